"""Doing the lists that an `after` put off, for those who are away too."""

from msgspec import structs

from combat.live import clock, store
from combat.live.errors import NotStored, excuse
from combat.live.store import Change
from world.protocols import Character, find_character, find_room
from world.runtime.zone_objects import start_room
from world.triggers import fights, postponed
from world.triggers.live_host import LiveHost
from world.triggers.postponed import Postponed
from world.triggers.scene import Scene
from world.zonefile.effects import TriggerEffect, battles_after, opened
from world.zonefile.staging.effects import fights_now_or_later, perform
from world.zonefile.staging.once import Once

TICK_SECONDS = 1


def _must_wait(player: Character, effect: TriggerEffect) -> bool:
    if effect.battle:
        return not fights.can_begin(effect.battle, player, Once())
    return player.in_fight and bool(effect.teleport or effect.harm or effect.heal)


def _do(key: str, waiting: Postponed) -> None:
    """For those who are free. One who has been deleted is struck off."""
    found = {each: find_character(each) for each in waiting.players}
    effects = list(opened(waiting.effect.do))
    free = [n for n, p in found.items() if not (p and any(_must_wait(p, e) for e in effects))]
    if not free:
        return
    due, change = store.record(key, Postponed) or waiting, Change()
    postponed.strike(change, key, free)
    players, once = [each for each in free if found[each]], due.cause.once
    # An activity's own room goes when the activity ends.
    room = find_room(due.room)
    owners = tuple(each for each in due.cause.owners if each in free or each not in due.players)
    scene = Scene(room or start_room(), private=due.private or not room)
    host = LiveHost(scene, change, structs.replace(due.cause, owners=owners))
    is_for_a_battle = bool(battles_after(due.effect)) and not due.cause.path
    if is_for_a_battle:  # Somebody else may have used up the world's `once` since.
        players = [each for each in players if not once.is_used_up(change, each)]
    for player, done in perform(due.effect.do, host, players).items():
        if is_for_a_battle and not fights_now_or_later(done):
            once.use_up(change, player)
    host.commit()


def tick() -> None:
    clock.after("later", TICK_SECONDS, tick)
    for key, due in postponed.ripe().items():
        try:
            _do(key, due)
        except NotStored:
            return
        except Exception as error:
            postponed.set_aside(key)
            excuse(error)


def resume() -> None:
    postponed.resume()
    tick()
