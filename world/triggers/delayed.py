"""The effects that cannot be part of their list's transaction: a teleport, a battle, new guests.

Each is written down with the rest of its list and struck out once done, so that no crash takes a
toll and leaves the player outside.
"""

from functools import partial
from uuid import uuid4

from msgspec import Struct

from combat.live import clock, store
from combat.live.errors import NotStored, Refused, contained
from combat.live.store import Change
from world import runtime
from world.play.availability import ARRIVAL_SECONDS
from world.protocols import Character, find
from world.runtime import zone_objects
from world.triggers import fights, spawned
from world.triggers.fights import Cause
from world.triggers.scene import Scene
from world.zonefile.triggers import TriggerEffect

_PREFIX = "owed:"


class Owed(Struct, frozen=True):
    player: int
    effect: TriggerEffect
    cause: Cause = Cause()
    room: int = 0  # where a spawn's guests come


def afterwards(change: Change, scene: Scene, act: partial[None]) -> None:
    """After the commit; and in a fight, after the whole round has been told."""
    change.then(partial(clock.after, uuid4(), 0, act) if scene.bout else act)


def owe(
    change: Change, scene: Scene, player: Character, effect: TriggerEffect, cause: Cause
) -> None:
    key = f"{_PREFIX}{player.id}:{uuid4().hex}"
    change.put_record(key, Owed(player.id, effect, cause, scene.room.id))
    afterwards(change, scene, partial(_make_good, key))


def _make_good(key: str) -> None:
    with contained():
        store.until_stored(key, partial(_do_and_strike, key))


def _do_and_strike(key: str) -> None:
    if owed := store.record(key, Owed):
        _do(key, owed)
    if store.record(key, Owed):
        _striking(key).commit()


def _striking(key: str) -> Change:
    change = Change()
    change.put_record(key, None)
    return change


def _do(key: str, owed: Owed) -> None:
    effect, player = owed.effect, find(owed.player)
    if effect.spawn and (room := find(owed.room)):
        world = runtime.current()
        spawned.bring(
            room, [each for each in world.muster([effect.spawn]) if each[0] in world.npcs]
        )
    elif player and effect.teleport:
        _teleport(effect.teleport, player)
    elif player and effect.battle:
        try:
            fights.begin(effect.battle, player, owed.cause, _striking(key))
        except NotStored:
            raise
        except Refused as refusal:
            player.msg(str(refusal))


def _teleport(key: str, player: Character) -> None:
    if (room := zone_objects.room_for(key)) and not player.in_fight:
        if not player.location:
            player.db.prelogout_location = room
        elif not player.move_to(room, quiet=True, move_type="teleport") and store.is_refusing():
            raise NotStored


def resume() -> None:
    """What is owed to one who is away waits until they log in."""
    for key in store.record_keys(_PREFIX):
        owed = store.record(key, Owed)
        if owed and (player := find(owed.player)) and player.sessions.count():
            _make_good(key)


def logged_in(character: Character) -> None:
    for key in store.record_keys(f"{_PREFIX}{character.id}:"):
        owed = store.record(key, Owed)
        wait = ARRIVAL_SECONDS + 1 if owed and owed.effect.battle else 0
        clock.after(key, wait, partial(_make_good, key))
