"""A room's map as it stands in the game: the file's, or a builder's painting over it."""

from msgspec import Struct

from combat.board.exits import DEFAULT_FIELD
from combat.live import store
from world import runtime
from world.protocols import Room, find_room
from world.zonefile.maps import Battlefield

_PREFIX = "painting:"


class Painting(Struct, frozen=True):
    now: Battlefield
    over: Battlefield  # the file's map when painting began
    before: Battlefield  # for taking back the last stroke


def filed(room: Room) -> Battlefield:
    return runtime.current().battlefield(room.zone_key) if room.spec else Battlefield(DEFAULT_FIELD)


def painting_of(room: Room) -> Painting | None:
    return store.record(f"{_PREFIX}{room.id}", Painting)


def has_painting(room: int) -> bool:
    return store.record(f"{_PREFIX}{room}", Painting) is not None


def battlefield_of(room: Room) -> Battlefield:
    """A painting that has been taken back no longer hides the file's map."""
    painting = painting_of(room)
    return painting.now if painting and painting.now != painting.over else filed(room)


def paint(room: Room, battlefield: Battlefield) -> None:
    was, before = painting_of(room), battlefield_of(room)
    over = was.over if was and filed(room) not in (before, battlefield) else filed(room)
    keep(room, Painting(battlefield, over, before))


def keep(room: Room, painting: Painting | None) -> None:
    change = store.Change()
    change.put_record(f"{_PREFIX}{room.id}", painting)
    change.commit()


def painted_rooms() -> list[Room]:
    numbers = sorted(int(key.removeprefix(_PREFIX)) for key in store.record_keys(_PREFIX))
    return list(filter(None, map(find_room, numbers)))


def is_edited(room: Room) -> bool:
    """Whether a room holds a builder's work that is in no file."""
    return bool(room.zone_key and room.db.desc) or is_painted(room)


def is_painted(room: Room) -> bool:
    return battlefield_of(room) != filed(room)
