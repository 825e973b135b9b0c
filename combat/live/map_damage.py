"""Scenery that a fight broke or burnt stays so for some minutes afterwards."""

from collections.abc import Collection

from msgspec import Struct

from combat.board.field import Field
from combat.board.grid import Hex
from combat.live import clock, store
from combat.live.bout import Bout
from combat.live.protocols import Room, find_room
from combat.live.store.rulebooks import rulebook


class Damage(Struct, frozen=True):
    until: float
    hexes: dict[Hex, tuple[str, str]]  # the builder's terrain, and what it became


def _key(room: Room) -> str:
    return f"scars:{room.id}"


def field_of(room: Room, change: store.Change | None = None) -> Field:
    field = room.field
    damage = (change or store.Change()).record(_key(room), Damage)
    if damage is None or damage.until <= clock.now():
        return field
    # A hex that the builder has redrawn since is theirs again.
    changes = {
        at: now
        for at, (was, now) in damage.hexes.items()
        if field.has(at) and field.kind(at) == was
    }
    return field.changed(changes)


def _keep(change: store.Change, room: Room, now: Field, passing: Collection[Hex] = ()) -> None:
    built = room.field
    hexes = {
        at: (built.kind(at), now.kind(at))
        for at in {*built.terrain, *now.terrain} - set(passing)
        if now.has(at) and built.kind(at) != now.kind(at)
    }
    key = _key(room)
    if change.record(key, Damage) is not None or hexes:
        until = clock.now() + rulebook().numbers.scenery_seconds
        change.put_record(key, Damage(until, hexes) if hexes else None)


def keep_damage(change: store.Change, bout: Bout) -> None:
    room, fight = find_room(bout.room), bout.fight
    if room and not (fight.spar or bout.own_map):
        _keep(change, room, fight.field, fight.lingering)


def mark(change: store.Change, room: Room, hexes: dict[Hex, str]) -> None:
    """Changes some hexes outside a fight."""
    _keep(change, room, field_of(room, change).changed(hexes))
