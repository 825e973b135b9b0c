"""The rooms round a player, by the ways that they can see: for `exits`, `map` and `where`."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from combat.words import counted, listed
from world.play.availability import name_of
from world.play.seen_rooms import heading_of, is_in_view
from world.protocols import Character, Exit, Room, room_of

MOST_SEARCHED = 100
MAP_STEPS, MOST_MAPPED = 2, 16
MOST_SPOKEN = 8

# Columns and lines to the next room of the drawing, and the stroke that joins the two.
_STROKES = {
    **{"north": (0, -1, "¦"), "south": (0, 1, "¦"), "east": (1, 0, "-"), "west": (-1, 0, "-")},
    **{"northeast": (1, -1, "/"), "southwest": (-1, 1, "/")},
    **{"northwest": (-1, -1, "\\"), "southeast": (1, 1, "\\")},
}
_WIDE = 6


class Route(NamedTuple):
    room: Room
    ways: tuple[Exit, ...]

    @property
    def directions(self) -> str:
        runs = ((way, len(list(steps))) for way, steps in groupby(map(name_of, self.ways)))
        return ", ".join(f"{count} {way}" if count > 1 else way for way, count in runs)


def _ways_on(room: Room, looker: Character) -> list[Exit]:
    ways = room.exits_seen_by(looker) if hasattr(room, "exits_seen_by") else []
    return [way for way in ways if is_in_view(way, looker)]


def routes(looker: Character, steps: int = MOST_SEARCHED) -> Iterator[Route]:
    """Nearest first, without the one that they stand in."""
    found = [Route(room_of(looker), ())]
    known = {found[0].room}
    for here in islice(found, MOST_SEARCHED):
        for way in _ways_on(here.room, looker) if len(here.ways) < steps else ():
            if way.destination not in known:
                known.add(way.destination)
                found.append(Route(way.destination, (*here.ways, way)))
                yield found[-1]


def exits(looker: Character) -> str:
    lines = []
    for way in room_of(looker).exits_seen_by(looker):
        state = getattr(way, "door_state", None)
        if is_in_view(way, looker):
            beyond = name_of(way.destination)
        else:
            beyond = f"a {state} door" if state in ("shut", "locked") else "you cannot see where"
        lines.append(f"{name_of(way)}: {beyond}.")
    return "\n".join(lines) or "You see no way out."


def _spots(here: Room, near: list[Route]) -> dict[Room, tuple[int, int]]:
    """Without those that lie up or down, or on a spot that a nearer one has taken."""
    spots = {here: (0, 0)}
    for room, (*_, way) in near:
        if way.location in spots and heading_of(way) in _STROKES:
            (x, y), (dx, dy, _) = spots[way.location], _STROKES[heading_of(way)]
            if (x + dx, y + dy) not in spots.values():
                spots[room] = x + dx, y + dy
    return spots


def _drawing(looker: Character, near: list[Route]) -> list[str]:
    here, cells = room_of(looker), dict[tuple[int, int], str]()
    signs = {here: "(@)"} | {each.room: f"[{n}]" for n, each in enumerate(near, 1)}
    spots = _spots(here, near)
    for room, (x, y) in spots.items():
        for way in _ways_on(room, looker):
            dx, dy, stroke = _STROKES.get(heading_of(way), (0, 0, ""))
            if stroke and spots.get(way.destination) == (x + dx, y + dy):
                line, column = 2 * y + dy, _WIDE * x + _WIDE // 2 * dx + 1
                is_crossed = cells.get((line, column), stroke) != stroke
                cells[line, column] = "X" if is_crossed else stroke
                if not dy:
                    cells[line, column - 1] = cells[line, column + 1] = stroke
    for room, (x, y) in spots.items():
        cells |= {(2 * y, _WIDE * x + at): sign for at, sign in enumerate(signs[room])}
    lines, columns = (range(min(each), max(each) + 1) for each in zip(*cells, strict=True))
    rows = ("".join(cells.get((line, column), " ") for column in columns) for line in lines)
    return [f"  {row.rstrip().replace('¦', '||')}" for row in rows]


def map_text(looker: Character, *, spoken: bool) -> str:
    here = name_of(room_of(looker))
    near = list(islice(routes(looker, MAP_STEPS), MOST_MAPPED))
    if not near:
        return f"{here}. No way lies open from here."
    if spoken:
        lines = [f"{name_of(each.room)}: {each.directions}." for each in near[:MOST_SPOKEN]]
        if more := [name_of(each.room) for each in near[MOST_SPOKEN:]]:
            lines.append(f"Also {listed(more)}.")
        return "\n".join([f"{here}, with {counted(len(near), 'place')} near.", *lines])
    key = (f"{n:>3}   {name_of(each.room)}: {each.directions}" for n, each in enumerate(near, 1))
    return "\n".join([*_drawing(looker, near), "", f"  @   {here}", *key])
