"""A map as bit masks, so that a whole ring of a route search is a handful of int operations."""

from collections.abc import Iterable, Iterator, Mapping

from combat.board.grid import STEPS, Hex, hex_at, neighbours
from combat.board.terrain import BLOCKS_FEET, CLIMBS, DIFFICULT, HARMFUL, HAZARDS, MAX_STEP, Terrain

Mask = int
# For each direction, the hexes that can be left that way.
Ways = tuple[Mask, ...]


class Outline:
    """The numbering of a map's hexes as bits. It depends on the map's size alone."""

    def __init__(self, columns: int, rows: int) -> None:
        # A spare bit between columns keeps a shift from wrapping from one into the next.
        self.stride = rows + 2
        self.index = {
            hex_at(column, row): column * self.stride + row - (column >> 1)
            for column in range(columns)
            for row in range(rows)
        }
        self._hexes = {index: at for at, index in self.index.items()}
        self.everywhere = self.mask(self.index)
        self.any_way: Ways = (self.everywhere,) * 6
        # Each step, and its bit when the hex that it leaves is shifted to bit `stride`.
        shifts = (-1, self.stride - 1, self.stride, 1, 1 - self.stride, -self.stride)
        self.around = [(s, 1 << self.stride + by) for s, by in zip(STEPS, shifts, strict=True)]

    def mask(self, hexes: Iterable[Hex]) -> Mask:
        mask = 0
        for at in hexes:
            if at in self.index:
                mask |= 1 << self.index[at]
        return mask

    def hexes(self, mask: Mask) -> Iterator[Hex]:
        while mask:
            lowest = mask & -mask
            yield self._hexes[lowest.bit_length() - 1]
            mask ^= lowest

    def grown(self, mask: Mask) -> Mask:
        """`mask` and its neighbours."""
        return (mask | self.onward(mask, self.any_way)) & self.everywhere

    def disc(self, centre: Hex, radius: int) -> Mask:
        mask = 1 << self.index[centre]
        for _ in range(radius):
            mask = self.grown(mask)
        return mask

    def onward(self, mask: Mask, ways: Ways) -> Mask:
        """The hexes one step from `mask`, with bits off the map that the caller must drop."""
        stride = self.stride
        if ways is self.any_way:
            south = mask << 1
            pair = mask | south
            return south | mask >> 1 | pair << stride - 1 | pair >> stride
        n, ne, se, s, sw, nw = ways
        return (
            (mask & n) >> 1
            | (mask & ne) << stride - 1
            | (mask & se) << stride
            | (mask & s) << 1
            | (mask & sw) >> stride - 1
            | (mask & nw) >> stride
        )

    def without_steps_inside(self, ways: Ways, ring: Mask) -> Ways:
        """`ways`, less every step from one hex of `ring` to another."""
        stride = self.stride
        before = (
            ring << 1,
            ring >> stride - 1,
            ring >> stride,
            ring >> 1,
            ring << stride - 1,
            ring << stride,
        )
        return tuple(way & ~(ring & mask) for way, mask in zip(ways, before, strict=True))


class Board:
    """What a map's terrain and heights mean for a walker, worked out once."""

    def __init__(
        self, outline: Outline, terrain: Mapping[Hex, Terrain], heights: Mapping[Hex, int]
    ) -> None:
        def of(kinds: frozenset[Terrain]) -> Mask:
            return outline.mask(at for at, kind in terrain.items() if kind in kinds)

        self.outline = outline
        self._heights = heights
        self._beside: dict[Hex, Mask] = {}
        # With two alone on the map, the step of one toward the other, and its cost, depend only
        # on where they stand and how that one walks. Most duels on a map start from the same hexes.
        self.chases: dict[tuple[Hex, Hex, bool, bool], tuple[Hex, int]] = {}
        self.footing = outline.everywhere & ~of(BLOCKS_FEET)
        self.safe = self.footing & ~of(HARMFUL)
        self.heavy = of(HAZARDS | DIFFICULT)
        cliffs: list[list[Hex]] = [[] for _ in STEPS]
        for at, height in heights.items():
            for way, step in enumerate(STEPS):
                steep = abs(height - heights.get(at + step, 0)) > MAX_STEP
                if steep and not {terrain.get(at), terrain.get(at + step)} & CLIMBS:
                    cliffs[way].append(at)
                    cliffs[way - 3].append(at + step)
        self.ways = outline.any_way
        if any(cliffs):
            self.ways = tuple(outline.everywhere & ~outline.mask(edge) for edge in cliffs)

    def beside(self, at: Hex) -> Mask:
        """The hexes from which a melee blow reaches `at` (T5)."""
        if at not in self._beside:
            height = self._heights.get
            level = height(at, 0)
            self._beside[at] = self.outline.mask(
                [near for near in neighbours(at) if abs(height(near, 0) - level) <= MAX_STEP]
            )
        return self._beside[at]
