"""Rooms on a grid, each as near as it can be to where its exits' directions put it."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Literal

from msgspec import Struct

from combat.board.exits import COMPASS, exit_name
from world.zonefile.model import World

Spot = tuple[int, int]

_CLOCKWISE = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_STEPS: dict[str, Spot] = dict(zip(COMPASS, _CLOCKWISE, strict=True))
_LEANINGS = {"up": (1, -1), "down": (-1, 1), "fall": (-1, 1)}


def step_toward(direction: str) -> Spot | None:
    return _STEPS.get(direction)


def leaning_of(name: str) -> Spot:
    """Where the room behind an exit with no direction is put, if there is room."""
    return _LEANINGS.get(name, (1, 1))


class Link(Struct, frozen=True):
    source: str
    target: str
    name: str
    kind: Literal["exit", "fall"] = "exit"
    step: Spot | None = None  # its direction, if it has one


def links_of(world: World, rooms: Sequence[str]) -> list[Link]:
    """Every exit and fall with an end among these rooms."""
    wanted = set(rooms)
    links = []
    for key, room in world.rooms.items():
        for name, way in room.exits.items():
            links.append(Link(key, way.to, name, step=_STEPS.get(way.direction or exit_name(name))))
        if below := world.battlefield(key).field.below:
            links.append(Link(key, below, "fall", "fall"))
    return [link for link in links if link.source in wanted or link.target in wanted]


def arrange(
    rooms: Sequence[str], links: Sequence[Link], onward: Mapping[str, list[Spot]] | None = None
) -> dict[str, Spot]:
    """Compass exits are followed first. Parts that nothing joins stand side by side.

    `onward` has each room's steps to rooms that are not shown. No guess is put where those lead.
    """
    # Each room's neighbours: who, which way, and whether the exit is named for that way.
    near: dict[str, list[tuple[str, Spot, bool]]] = {}
    for link in links:
        x, y = link.step or leaning_of(link.name)
        is_true = link.name in _STEPS
        near.setdefault(link.source, []).append((link.target, (x, y), is_true))
        near.setdefault(link.target, []).append((link.source, (-x, -y), is_true))
    spots: dict[str, Spot] = {}
    taken: set[Spot] = set()
    spoken_for: set[Spot] = set()
    edge = -1
    for root in rooms:
        sure: deque[tuple[str, Spot, Spot]] = deque([(root, (edge, 0), (1, 0))])
        unsure: deque[tuple[str, Spot, Spot]] = deque()
        while sure or unsure:
            shunned = () if sure else spoken_for
            room, origin, step = (sure or unsure).popleft()
            if room in spots:
                continue
            free = (at for at in _round(origin, step) if at not in taken and at not in shunned)
            spots[room] = spot = next(free)
            taken.add(spot)
            spoken_for.update((spot[0] + x, spot[1] + y) for x, y in (onward or {}).get(room, ()))
            edge = max(edge, spot[0])
            for other, way, is_true in near.get(room, ()):
                (sure if is_true else unsure).append((other, spot, way))
    left, top = min(x for x, _ in taken), min(y for _, y in taken)
    return {room: (x - left, y - top) for room, (x, y) in spots.items()}


def _round(origin: Spot, step: Spot) -> Iterator[Spot]:
    """Ring after ring, and in each the spots that lie most nearly in the direction of `step`."""
    for radius in count(1):
        span = range(-radius, radius + 1)
        ring = {(a, b) for a in span for b in (-radius, radius)}
        ring |= {(b, a) for a, b in ring}
        goal_x, goal_y = step[0] * radius, step[1] * radius
        for x, y in sorted(
            ring, key=lambda at: ((at[0] - goal_x) ** 2 + (at[1] - goal_y) ** 2, at)
        ):
            yield origin[0] + x, origin[1] + y
