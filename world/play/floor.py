"""What players have dropped in a room, for anybody to take."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from combat.live import clock
from combat.live.errors import Refused
from combat.live.store import Change
from world.protocols import Room

PREFIX = "floor:"
SWEPT_AFTER_SECONDS = 30 * 60
MOST_KINDS = 30


class Floor(Struct, frozen=True):
    items: dict[str, int]
    until: float


def _floor(room: Room, change: Change) -> Floor:
    floor = change.record(f"{PREFIX}{room.id}", Floor)
    return floor if floor and floor.until > clock.now() else Floor({}, 0)


def lying_in(room: Room) -> dict[str, int]:
    return _floor(room, Change()).items


def put_down(change: Change, room: Room, items: Mapping[str, int]) -> None:
    lying = Counter(_floor(room, change).items) + Counter(items)
    if len(lying) > MOST_KINDS:
        raise Refused("There is no room on the floor here for anything else.")
    change.put_record(f"{PREFIX}{room.id}", Floor(dict(lying), clock.now() + SWEPT_AFTER_SECONDS))


def pick_up(change: Change, room: Room, items: Mapping[str, int]) -> None:
    floor = _floor(room, change)
    left = Counter(floor.items) - Counter(items)
    change.put_record(f"{PREFIX}{room.id}", Floor(dict(left), floor.until) if left else None)
