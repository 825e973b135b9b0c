"""Rooms on a grid, each as near as it can be to where its exits' directions put it."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal

from msgspec import Struct

from combat.board.exits import COMPASS, exit_name
from world.zonefile.model import World

Spot = tuple[int, int]

_CLOCKWISE = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_STEPS: dict[str, Spot] = dict(zip(COMPASS, _CLOCKWISE, strict=True))
_LEANINGS = {"up": (1, -1), "down": (-1, 1), "fall": (-1, 1)}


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


def arrange(rooms: Sequence[str], links: Sequence[Link]) -> dict[str, Spot]:
    """Compass exits are followed first. Parts that nothing joins stand side by side."""
    # Each room's neighbours: who, which way, and whether the exit is named for that way.
    near: dict[str, list[tuple[str, Spot, bool]]] = {}
    for link in links:
        x, y = link.step or _LEANINGS.get(link.name, (1, 1))
        is_true = link.name in _STEPS
        near.setdefault(link.source, []).append((link.target, (x, y), is_true))
        near.setdefault(link.target, []).append((link.source, (-x, -y), is_true))
    spots: dict[str, Spot] = {}
    taken: set[Spot] = set()
    edge = -1
    for root in rooms:
        sure: deque[tuple[str, Spot, Spot]] = deque([(root, (edge, 0), (1, 0))])
        unsure: deque[tuple[str, Spot, Spot]] = deque()
        while sure or unsure:
            room, origin, step = (sure or unsure).popleft()
            if room in spots:
                continue
            spots[room] = spot = next(each for each in _round(origin, step) if each not in taken)
            taken.add(spot)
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
