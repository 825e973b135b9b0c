"""What a fight's ending sets off: `won`, `lost` and `fled`, and the branches of its `battle`.

They are judged on the world as the fight has left it, so they follow its last round. They are
stored with that round and struck out with their effects: no crash loses one or pays it twice.
"""

from functools import partial
from itertools import groupby
from typing import Literal

from msgspec import Struct, field

from combat.live import clock, store
from combat.live.bout import Bout
from combat.live.store import Change
from combat.rules.state import Fighter
from world import runtime
from world.play import spoils
from world.play.encounters import setting_of
from world.protocols import find_character, find_room
from world.triggers import barriers, fights, postponed
from world.triggers.delayed import work_off
from world.triggers.fights import Cause
from world.triggers.live_host import LiveHost
from world.triggers.scene import Scene
from world.zonefile.effects import TriggerEffect
from world.zonefile.staging.effects import perform
from world.zonefile.staging.firing import act, judge
from world.zonefile.triggers import Trigger

_PREFIX = "due:"


class Due(Struct, frozen=True):
    """A trigger that is to go off, or one of its branches that is to be done."""

    room: int
    players: tuple[int, ...]
    trigger: str = ""
    effects: tuple[TriggerEffect, ...] = field(default=(), name="deeds")
    cause: Cause = Cause()  # of the branch
    wins: bool = False  # the last of the trigger's fights, once the branch is done
    is_retry: bool = False  # an earlier try has paid them for this fight
    kept: Trigger | None = None  # `trigger` as the fight had it; with None, as the zone has it


def _ending(fighter: Fighter, bout: Bout) -> Literal["won", "lost", "fled", ""]:
    """A draw, or a fight that was called off, is none of the three."""
    outcome = bout.fight.outcome
    if not outcome or outcome.termination == "called":
        return ""
    if fighter.state == "fled":
        return "fled"
    if fighter.side == outcome.winner and fighter.state != "surrendered":
        return "won"
    return "lost" if outcome.winner or not fighter.is_fighting else ""


def note_what_is_due(change: Change, before: Bout, bout: Bout) -> None:
    if bout.fight.spar or not bout.is_over:
        return
    cause, setting = fights.cause_of(bout), setting_of(bout)
    fights.record_win(change, bout, winners := spoils.victors(bout))
    if cause.trigger:
        paid = [each for each in winners if each in cause.owners]
        postponed.call_off_battle(change, cause.trigger, setting.encounter, paid)
    for fighter in bout.players:
        player, how = bout.bodies[fighter.id], _ending(fighter, bout)
        if not how:
            continue
        due = partial(Due, bout.room, (player,), is_retry=player in spoils.unpaid_in(bout))
        triggers = setting.triggers(how).items()
        if setting.is_intruder(fighter):
            dues = [due(key, kept=each) for key, each in triggers if not each.encounter]
        else:
            dues = [due(key, kept=each) for key, each in triggers]
            effects = fights.branch_for(change, bout, player, how)
            wins = how == "won" and fights.is_last(bout)
            if effects or (wins and cause.once.scope):
                dues.append(due(effects=effects, cause=cause.after(how), wins=wins))
            if wins or how == "fled":
                barriers.lift(change, bout, player)
        if dues:
            key = f"{_PREFIX}{bout.id}:{player}"
            change.put_record(key, dues)
            change.then(partial(clock.after, key, 0, partial(work_off, key, _do_and_strike)))


def _do_branch(due: Due, scene: Scene, player: int, change: Change) -> None:
    cause = due.cause
    if perform(due.effects, LiveHost(scene, change, cause), [player]) and player in cause.owners:
        if due.wins:
            cause.once.use_up(change, player)
        else:
            cause.once.mark_done(change, player, cause.path)


def _do(dues: list[Due], change: Change) -> None:
    """One player's ending, which is one event."""
    room = find_room(dues[0].room)
    players = list(filter(find_character, dues[0].players))
    if not (room and players):
        return
    scene, known = Scene(room, private=True), runtime.current().triggers
    triggers = {due.trigger: each for due in dues if (each := due.kept or known.get(due.trigger))}
    retrying = dues[0].players if dues[0].is_retry else ()
    host = LiveHost(scene, change)
    act(judge(triggers, host, players), host, retrying)
    for due in dues:
        if not due.trigger:
            _do_branch(due, scene, players[0], change)


def _do_and_strike(key: str) -> None:
    change = Change()
    change.put_record(key, None)
    for _, dues in groupby(store.record(key, list[Due]) or [], lambda due: due.players):
        _do(list(dues), change)
    change.commit()


def resume() -> None:
    for key in store.record_keys(_PREFIX):
        work_off(key, _do_and_strike)
