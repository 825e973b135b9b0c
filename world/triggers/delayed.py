"""The effects that cannot be part of their list's transaction: a teleport, a fight, new guests.

Each is written down with the rest of its list and struck out once done, so that no crash takes a
toll and leaves the player outside.
"""

from collections.abc import Callable
from functools import partial
from uuid import uuid4

from msgspec import Struct, field

from combat.live import clock, store
from combat.live.errors import NotStored, Refused, contained
from combat.live.store import Change
from world.play.availability import ARRIVAL_SECONDS
from world.protocols import Character, find_character, find_room
from world.runtime import zone_objects
from world.triggers import fights, spawned_npcs
from world.triggers.fights import Cause
from world.triggers.scene import Scene
from world.zonefile.effects import TriggerEffect

_PREFIX = "owed:"


class Delayed(Struct, frozen=True):
    player: int
    effect: TriggerEffect = field(name="deed")
    cause: Cause = Cause()
    room: int = 0  # where a spawn's guests come


def afterwards(change: Change, scene: Scene, act: partial[None]) -> None:
    """After the commit; and in a fight, after the whole round has been told."""
    change.then(partial(clock.after, uuid4(), 0, act) if scene.bout else act)


def delay(
    change: Change, scene: Scene, player: Character, effect: TriggerEffect, cause: Cause
) -> None:
    key = f"{_PREFIX}{player.id}:{uuid4().hex}"
    change.put_record(key, Delayed(player.id, effect, cause, scene.room.id))
    afterwards(change, scene, partial(work_off, key, _do_and_strike))


def work_off(key: str, do_and_strike: Callable[[str], None]) -> None:
    """Until the database takes it. After any other fault it stays stored, for the next start."""
    with contained():
        store.until_stored(key, partial(do_and_strike, key))


def _do_and_strike(key: str) -> None:
    if delayed := store.record(key, Delayed):
        _do(key, delayed)
    if store.record(key, Delayed):
        _striking(key).commit()


def _striking(key: str) -> Change:
    change = Change()
    change.put_record(key, None)
    return change


def _do(key: str, delayed: Delayed) -> None:
    effect, player = delayed.effect, find_character(delayed.player)
    if effect.spawn and (room := find_room(delayed.room)):
        spawned_npcs.bring(room, effect.spawn)
    elif player and effect.teleport:
        _teleport(effect.teleport, player)
    elif player and effect.battle:
        try:
            fights.begin(effect.battle, player, delayed.cause, _striking(key))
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
        delayed = store.record(key, Delayed)
        if delayed and (player := find_character(delayed.player)) and player.sessions.count():
            work_off(key, _do_and_strike)


def logged_in(character: Character) -> None:
    for key in store.record_keys(f"{_PREFIX}{character.id}:"):
        delayed = store.record(key, Delayed)
        wait = ARRIVAL_SECONDS + 1 if delayed and delayed.effect.battle else 0
        clock.after(key, wait, partial(work_off, key, _do_and_strike))
