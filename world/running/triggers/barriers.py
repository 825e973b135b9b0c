"""A battle that meets a player in a room bars the way on until they win it or flee.

Else to surrender, or to come while nobody may attack them, would take them past any guard.
"""

from collections.abc import Sequence

from msgspec import Struct

from combat.live import store
from combat.live.bout import Bout
from combat.live.readers import Character, Room
from combat.live.store import Change
from world import running
from world.life.standing import why_protected
from world.running.triggers import battles
from world.running.triggers.firing import Verdict, judge
from world.running.triggers.scene import Scene


class Barrier(Struct, frozen=True):
    """The last one that a player met. It counts while they are in its room."""

    room: int
    came_from: int
    trigger: str


def _key(player: int) -> str:
    return f"barrier:{player}"


def barrier_for(player: Character) -> Barrier | None:
    barrier = store.record(_key(player.id), Barrier)
    return barrier if barrier and barrier.room == player.db_location_id else None


def _bars(verdict: Verdict, player: Character) -> bool:
    brought = [battle.encounter for battle in battles.battles_in(verdict.deeds)]
    if not brought or verdict.trigger.test.chance < 100:
        return False
    # One who has just lost elsewhere may get home, past any fight that they could have fled.
    is_sealed = not all(running.current().encounters[key].escape for key in brought)
    return is_sealed or not why_protected(player) or barrier_for(player) is not None


def entered(change: Change, player: Character, source: Room, verdicts: Sequence[Verdict]) -> None:
    guard = next((verdict for verdict in verdicts if _bars(verdict, player)), None)
    if guard and source:
        barrier = Barrier(player.location.id, source.id, guard.cause.trigger)
        change.put_record(_key(player.id), barrier)
    elif barrier_for(player):
        change.put_record(_key(player.id), None)


def lift(change: Change, bout: Bout, player: int) -> None:
    barrier = change.record(_key(player), Barrier)
    if barrier and barrier.trigger == battles.cause_of(bout).trigger:
        change.put_record(_key(player), None)


def guards(player: Character, destination: Room) -> list[Verdict]:
    """The battle that stands between them and `destination`, if its trigger still holds."""
    barrier, triggers = barrier_for(player), running.current().triggers
    if not barrier or destination.id == barrier.came_from or barrier.trigger not in triggers:
        return []
    bout = store.bout_of(player.id)
    if bout and battles.cause_of(bout).trigger == barrier.trigger:
        return []  # Whether they can flee it, and where to, is for the fight to say.
    trigger = {barrier.trigger: triggers[barrier.trigger]}
    verdicts = judge(trigger, Scene(player.location, player), [player], Change())
    return [verdict for verdict in verdicts if battles.battles_in(verdict.deeds)]
