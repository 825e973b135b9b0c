"""Where a room's exits lie on its map, and the map of a room that has none."""

from collections.abc import Mapping
from math import cos, radians, sin
from typing import Literal, get_args

from msgspec import structs

from combat.board.field import Field
from combat.board.grid import Hex, column_row, hex_at
from combat.board.masks import Board, Mask
from combat.board.routes import Ground
from combat.board.terrain import OPENED, SMASHED_WINDOW, Terrain
from combat.words import slug

Direction = Literal[
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"
]
Side = Direction | None

COMPASS: tuple[Direction, ...] = get_args(Direction)
_SHORT = ("n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d")
ABBREVIATIONS = dict(zip((*COMPASS, "up", "down"), _SHORT, strict=True))
SPELT_OUT = {word: full for full, short in ABBREVIATIONS.items() for word in (full, short)}

_WAYS_OUT = {*Terrain, SMASHED_WINDOW}  # an exit keeps off any other hazard

DEFAULT_FIELD = Field(9, 9, starts=(hex_at(2, 4), hex_at(6, 4)))


def exit_name(written: str) -> str:
    """`N` and `North` are `north`; any other name is kept, in lower case."""
    return SPELT_OUT.get(slug(written).replace("_", "")) or " ".join(written.lower().split())


def regions(field: Field) -> list[Mask]:
    """The parts of a map that can be walked about in, opening doors, the largest first."""
    opened = {at: OPENED.get(kind, kind) for at, kind in field.terrain.items()}
    board = Board(field.outline, opened, field.heights)
    ground = Ground(field.outline, board.footing, 0, board.ways)
    found = []
    left = board.footing
    while left:
        found.append(ground.reach(next(field.outline.hexes(left))))
        left &= ~found[-1]
    return sorted(found, key=int.bit_count, reverse=True)


def main_region(field: Field) -> Mask:
    """The part with the most exits and starting places; among equals, the first start's."""
    marks = field.outline.mask((*field.starts, *field.exits.values()))
    first = field.outline.mask(field.starts[:1])
    return max(
        regions(field), key=lambda part: ((part & marks).bit_count(), part & first), default=0
    )


def fitted(field: Field, sides: Mapping[str, Side]) -> Field:
    """`field` with just these exits. One with no mark goes as far its way as can be walked."""
    marks = {slug(exit_name(name)): at for name, at in field.exits.items()}
    placed = {name: marks[word] for name in sides if (word := slug(exit_name(name))) in marks}
    if unplaced := [name for name in sides if name not in placed]:
        ground = [at for at in field.outline.hexes(main_region(field)) if field.has_footing(at)]
        ground = [at for at in ground if field.kind(at) in _WAYS_OUT] or ground or field.hexes
        ways = {name: sides[name] or exit_name(name) for name in sides}
        spare = [way for way in (*COMPASS[::2], *COMPASS[1::2]) if way not in ways.values()]
        for name in sorted(unplaced, key=lambda name: (ways[name] not in COMPASS, name)):
            way = ways[name] if ways[name] in COMPASS else spare.pop(0) if spare else "north"
            taken = {*placed.values(), *field.starts}
            placed[name] = _furthest(field, way, [at for at in ground if at not in taken] or ground)
    return field if placed == field.exits else structs.replace(field, exits=placed)


def _furthest(field: Field, way: str, ground: list[Hex]) -> Hex:
    turn = radians(45 * list(ABBREVIATIONS).index(way))
    goal_column = (1 + round(sin(turn))) * (field.columns - 1) / 2
    goal_row = (1 - round(cos(turn))) * (field.rows - 1) / 2

    def gap(at: Hex) -> float:
        column, row = column_row(at)
        return (column - goal_column) ** 2 + (row - goal_row) ** 2

    return min(ground, key=gap)
