"""Doing the lists that an `after` put off, for those who are away too."""

from combat.live import clock
from combat.live.errors import NotStored, excuse
from combat.live.store import Change
from world.protocols import Character, find_character, find_room
from world.runtime.zone_objects import start_room
from world.triggers import fights, postponed
from world.triggers.live_host import LiveHost
from world.triggers.postponed import Postponed
from world.triggers.scene import Scene
from world.zonefile.conditions import ALWAYS
from world.zonefile.effects import TriggerEffect, opened
from world.zonefile.staging.firing import act
from world.zonefile.staging.host import Verdict
from world.zonefile.staging.once import Once

TICK_SECONDS = 1


def _must_wait(player: Character, effect: TriggerEffect) -> bool:
    if effect.battle:
        return not fights.can_begin(effect.battle, player, Once())
    return player.in_fight and bool(effect.teleport or effect.harm or effect.heal)


def _do(key: str, due: Postponed) -> None:
    players = list(filter(None, map(find_character, due.players)))
    if any(_must_wait(each, effect) for each in players for effect in opened(due.effects)):
        return
    # An activity's own room goes when the activity ends.
    room, change = find_room(due.room), Change()
    postponed.strike(change, key)
    host = LiveHost(Scene(room or start_room(), private=due.private or not room), change)
    act([Verdict(due.trigger, "after", ALWAYS, due.effects, [each.id for each in players])], host)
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
