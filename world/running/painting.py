"""A room's map as it stands in the game: the file's, or a builder's painting over it."""

import time
from typing import Any

from msgspec import Struct

from combat.rules.field import Field
from combat.rules.grid import Hex
from combat.rules.terrain import Terrain
from world import running
from world.running import notes
from world.zoning.fields import DEFAULT_FIELD
from world.zoning.maps import Battlefield


class Painting(Struct, frozen=True):
    now: Battlefield
    over: Battlefield  # the file's map when painting began
    before: Battlefield  # for taking back the last stroke


class Changed(Struct, frozen=True):
    """Scenery that a trigger changed outside a fight."""

    hexes: dict[Hex, Terrain] = {}
    until: float = 0


def filed(room: Any) -> Battlefield:
    return running.current().battlefield(room.zone_key) if room.spec else Battlefield(DEFAULT_FIELD)


def painting_of(room: Any) -> Painting | None:
    return notes.recall(room, "painting", Painting)


def battlefield_of(room: Any) -> Battlefield:
    """A painting that has been taken back no longer hides the file's map."""
    painting = painting_of(room)
    return painting.now if painting and painting.now != painting.over else filed(room)


def paint(room: Any, battlefield: Battlefield) -> None:
    was, before = painting_of(room), battlefield_of(room)
    over = was.over if was and filed(room) not in (before, battlefield) else filed(room)
    notes.keep(room, "painting", Painting(battlefield, over, before))


def strip(room: Any) -> None:
    notes.forget(room, "painting")


def is_edited(room: Any) -> bool:
    """Whether a room holds a builder's work that is in no file."""
    return bool(room.zone_key and room.db.desc) or is_painted(room)


def is_painted(room: Any) -> bool:
    return battlefield_of(room) != filed(room)


def changes_in(room: Any) -> dict[Hex, Terrain]:
    changed = notes.recall(room, "changed", Changed)
    return changed.hexes if changed and changed.until > time.time() else {}


def change(room: Any, hexes: dict[Hex, Terrain]) -> None:
    until = time.time() + running.rulebook().numbers.scenery_seconds
    notes.keep(room, "changed", Changed(changes_in(room) | hexes, until))


def with_changes(field: Field, hexes: dict[Hex, Terrain]) -> Field:
    on_map = {at: kind for at, kind in hexes.items() if field.has(at)}
    return field.changed(on_map) if on_map else field
