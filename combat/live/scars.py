"""Scenery that a fight broke or burnt stays so for some minutes afterwards."""

from collections.abc import Collection

from msgspec import Struct

from combat.live import clock, store
from combat.live.bout import Bout
from combat.live.editions import rulebook
from combat.live.readers import Room, find
from combat.rules.field import Field
from combat.rules.grid import Hex
from combat.rules.terrain import Terrain


class Scars(Struct, frozen=True):
    until: float
    hexes: dict[Hex, tuple[Terrain, Terrain]]  # the builder's terrain, and what it became


def field_of(room: Room, change: store.Change | None = None) -> Field:
    field: Field = room.field
    scars = (change or store.Change()).record(f"scars:{room.id}", Scars)
    if scars is None or scars.until <= clock.now():
        return field
    # A hex that the builder has redrawn since is theirs again.
    changes = {
        at: now for at, (was, now) in scars.hexes.items() if field.has(at) and field.kind(at) is was
    }
    return field.changed(changes)


def _keep(change: store.Change, room: Room, now: Field, passing: Collection[Hex] = ()) -> None:
    built = room.field
    hexes = {
        at: (built.kind(at), now.kind(at))
        for at in {*built.terrain, *now.terrain} - set(passing)
        if now.has(at) and built.kind(at) is not now.kind(at)
    }
    key = f"scars:{room.id}"
    if change.record(key, Scars) is not None or hexes:
        until = clock.now() + rulebook().numbers.scenery_seconds
        change.put_record(key, Scars(until, hexes) if hexes else None)


def leave_scars(change: store.Change, bout: Bout) -> None:
    room, fight = find(bout.room), bout.fight
    if room and not (fight.spar or bout.tags.get("own map")):
        _keep(change, room, fight.field, fight.lingering)


def mark(change: store.Change, room: Room, hexes: dict[Hex, Terrain]) -> None:
    """Changes some hexes outside a fight."""
    _keep(change, room, field_of(room, change).changed(hexes))
