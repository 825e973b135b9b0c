"""Where Tiled's cells lie on our grid, so that neighbours stay neighbours."""

from collections.abc import Collection

from msgspec import Struct

from combat.board.grid import MAX_SIDE, Hex, hex_at
from world.zonefile.tiled.layers import Cell
from world.zonefile.tiled.model import TiledError, TiledMap


class Box(Struct, frozen=True):
    """A rectangle of Tiled's cells."""

    x: int
    y: int
    width: int
    height: int

    @classmethod
    def round(cls, cells: Collection[Cell]) -> "Box":
        xs, ys = {x for x, _ in cells}, {y for _, y in cells}
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height


class Placing:
    """Our hexes are Tiled's with stagger axis X and index odd. The other three are made to fit.

    Pointy-topped rows become columns. Where the first column would be a low one, the map starts
    one column in.
    """

    def __init__(self, drawn: TiledMap, box: Box) -> None:
        self.box = box
        self.is_turned = drawn.staggeraxis == "y"
        first = box.y if self.is_turned else box.x
        self.margin = (first + (drawn.staggerindex == "even")) % 2
        across, self.rows = (box.height, box.width) if self.is_turned else (box.width, box.height)
        self.columns = across + self.margin

    @property
    def fits(self) -> bool:
        return max(self.columns, self.rows) <= MAX_SIDE

    def hexes(self) -> dict[Cell, Hex]:
        box = self.box
        return {
            (box.x + x, box.y + y): (
                hex_at(y + self.margin, x) if self.is_turned else hex_at(x + self.margin, y)
            )
            for y in range(box.height)
            for x in range(box.width)
        }


def place(drawn: TiledMap, cells: Collection[Cell], crop: Box | None, notes: list[str]) -> Placing:
    placing = Placing(drawn, crop or Box(0, 0, drawn.width, drawn.height))
    if not crop and (drawn.infinite or (cells and not placing.fits)):
        if not cells:
            raise TiledError("this map is infinite, and has no tiles on a visible layer")
        placing = Placing(drawn, Box.round(cells))
        box = placing.box
        notes.append(f"The map was cut down to its tiles, which start at {box.x},{box.y}.")
    if not placing.box.width * placing.box.height:
        raise TiledError("this map has no width or no height")
    if not placing.fits:
        raise too_large(f"{placing.columns}x{placing.rows}")
    if placing.is_turned:
        notes.append(
            "Its hexes are pointy-topped and ours are flat-topped, so its rows became columns: "
            "its top is now west, and its left north."
        )
    if placing.margin:
        notes.append("Column A is an added wall, which keeps the other columns' stagger.")
    return placing


def too_large(size: str) -> TiledError:
    return TiledError(
        f"this map needs {size} hexes, and the limit is {MAX_SIDE}x{MAX_SIDE}; "
        "take a part of it with --crop X,Y,WIDTH,HEIGHT"
    )
