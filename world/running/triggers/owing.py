"""The two effects that move a player on: a teleport and a battle.

Each is written down with the rest of its list and struck out once done, so that no crash takes a
toll and leaves the player outside, or uses up an ambush that never came.
"""

from functools import partial
from typing import Any
from uuid import uuid4

import msgspec
from msgspec import Struct

from combat.live import clock, signals, store
from combat.live.errors import NotStored, Refused
from combat.live.readers import Character, find
from combat.live.store import Change
from typeclasses.characters import logged_in
from world import running
from world.life import encounters, parties
from world.life.standing import ARRIVAL_SECONDS, why_protected
from world.running import pieces
from world.running.showing import narrate
from world.running.triggers.scene import players_in
from world.zoning.scripts import Battle, Deed

RETRY_SECONDS = 3
_PREFIX = "owed:"


class Owed(Struct, frozen=True):
    player: int
    deed: Deed
    once: str


def owe(change: Change, player: Character, deed: Deed, once: str) -> None:
    key = f"{_PREFIX}{player.id}:{uuid4().hex}"
    change.put_record(key, Owed(player.id, deed, once))
    change.then(partial(_make_good, key))


def _make_good(key: str) -> None:
    if not (owed := store.record(key, Owed)):
        return
    change, player = Change(), find(owed.player)
    change.put_record(key, None)
    try:
        if player and owed.deed.teleport:
            _teleport(owed.deed.teleport, player)
        elif player and owed.deed.battle:
            _battle(owed.deed.battle, player, owed.once, change)
        if store.record(key, Owed):
            (struck := Change()).put_record(key, None)
            struck.commit()
    except NotStored:
        clock.after(key, RETRY_SECONDS, partial(_make_good, key))


def _teleport(key: str, player: Character) -> None:
    if (room := pieces.room_for(key)) and not player.in_fight:
        if not player.location:
            player.db.prelogout_location = room
        elif not player.move_to(room, quiet=True, move_type="teleport") and store.is_refusing():
            raise NotStored


def can_battle(battle: Battle, player: Character) -> bool:
    """Not one who is busy or protected, nor a second time for a party that is already at it."""
    bouts = filter(None, map(store.bout_of, parties.party_of(player.id).members))
    begun = any(bout.tags.get("encounter") == battle.encounter for bout in bouts)
    return not (begun or player.in_fight or why_protected(player))


def _battle(battle: Battle, player: Character, once: str, change: Change) -> None:
    spec = running.current().encounters.get(battle.encounter)
    if not spec or not can_battle(battle, player):
        return
    foes, options = encounters.encounter(player.location, battle.encounter)
    # The branches go with the fight, and so outlast a restart and a reload.
    options["tags"] |= {"branches": msgspec.json.encode(battle).decode(), "once": once}
    for hearer in players_in(player.location) if spec.text else ():
        change.then(partial(narrate, hearer, spec.text))
    try:
        encounters.ambush(player, foes, change, **options)
    except NotStored:
        raise
    except Refused:
        return  # The field is full.


def resume() -> None:
    """What is owed to one who is away waits until they log in."""
    for key in store.record_keys(_PREFIX):
        owed = store.record(key, Owed)
        if owed and (player := find(owed.player)) and player.sessions.count():
            _make_good(key)


@signals.on(logged_in)
def _logged_in(character: Character, **_: Any) -> None:
    for key in store.record_keys(f"{_PREFIX}{character.id}:"):
        owed = store.record(key, Owed)
        wait = ARRIVAL_SECONDS + 1 if owed and owed.deed.battle else 0
        clock.after(key, wait, partial(_make_good, key))
