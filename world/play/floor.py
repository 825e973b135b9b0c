"""What players have dropped in a room, for anybody to take."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from combat.live import clock
from combat.live.errors import Refused
from combat.live.store import Change
from world.protocols import Character, Room, room_of

PREFIX = "floor:"
SWEPT_AFTER_SECONDS = 30 * 60
MOST_KINDS = 30


class Floor(Struct, frozen=True):
    items: dict[str, int]
    until: float
    dropped_by: dict[str, int] = {}  # who last put each down


def _floor(room: Room, change: Change) -> Floor:
    floor = change.record(f"{PREFIX}{room.id}", Floor)
    return floor if floor and floor.until > clock.now() else Floor({}, 0)


def lying_in(room: Room) -> dict[str, int]:
    return _floor(room, Change()).items


def dropped_by(player: Character) -> dict[str, int]:
    """Of what lies where they stand."""
    floor = _floor(room_of(player), Change())
    return {item: n for item, n in floor.items.items() if floor.dropped_by.get(item) == player.id}


def put_down(change: Change, player: Character, items: Mapping[str, int]) -> None:
    floor = _floor(room := room_of(player), change)
    lying = Counter(floor.items) + Counter(items)
    if len(lying) > MOST_KINDS:
        raise Refused("There is no room on the floor here for anything else.")
    until, by = (
        clock.now() + SWEPT_AFTER_SECONDS,
        floor.dropped_by | dict.fromkeys(items, player.id),
    )
    change.put_record(f"{PREFIX}{room.id}", Floor(dict(lying), until, by))


def pick_up(change: Change, room: Room, items: Mapping[str, int]) -> None:
    floor = _floor(room, change)
    left = Counter(floor.items) - Counter(items)
    by = {item: who for item, who in floor.dropped_by.items() if item in left}
    change.put_record(f"{PREFIX}{room.id}", Floor(dict(left), floor.until, by) if left else None)
