"""What a fight's ending sets off: `won`, `lost` and `fled`, and a battle's branches.

They are judged on the world as the fight has left it, so they follow its last round. They are
stored with that round and struck out with their effects: no crash loses one or pays it twice.
"""

from functools import partial
from typing import Any

from msgspec import Struct

from combat.live import clock, signals, store
from combat.live.bout import Bout
from combat.live.errors import NotStored
from combat.live.readers import find
from combat.live.store import Change
from combat.rules.state import Fighter
from world import running
from world.running.triggers import barriers, battles
from world.running.triggers.battles import Cause
from world.running.triggers.deeds import can_pay, perform
from world.running.triggers.firing import act, judge
from world.running.triggers.rounds import triggers_in
from world.running.triggers.scene import Scene
from world.zoning.scripts import Deed

RETRY_SECONDS = 3
_PREFIX = "due:"


class Due(Struct, frozen=True):
    """A trigger that is to go off, or a battle's branch that is to be done."""

    room: int
    players: tuple[int, ...]
    trigger: str = ""
    deeds: tuple[Deed, ...] = ()
    cause: Cause = Cause()  # of the battle, for any that follows from its branch


def _ending(fighter: Fighter, bout: Bout) -> str:
    """A draw, or a fight that was called off, is none of the three."""
    outcome = bout.fight.outcome
    if not outcome or outcome.termination == "called":
        return ""
    if fighter.state == "fled":
        return "fled"
    if fighter.side == outcome.winner and fighter.state != "surrendered":
        return "won"
    return "lost" if outcome.winner or not fighter.is_fighting else ""


@signals.on(signals.settling)
def _settling(change: Change, bout: Bout, **_: Any) -> None:
    if bout.fight.spar or not bout.is_over:
        return
    endings = {bout.bodies[f.id]: how for f in bout.players if (how := _ending(f, bout))}
    branches, dues = battles.take_branches(change, bout, endings), []
    for player, how in endings.items():
        dues += [Due(bout.room, (player,), key) for key in triggers_in(bout, how)]
        if deeds := branches.get(player):
            dues.append(Due(bout.room, (player,), deeds=deeds, cause=battles.cause_of(bout)))
        if how == "fled" or (how == "won" and battles.is_last(bout)):
            barriers.lift(change, bout, player)
    if dues:
        change.put_record(f"{_PREFIX}{bout.id}", dues)
        change.then(partial(_work_off_soon, bout.id, 0))


def _do(dues: list[Due], change: Change) -> None:
    """One player's ending is one event."""
    room, players = find(dues[0].room), list(filter(None, map(find, dues[0].players)))
    if not (room and players):
        return
    scene, known = Scene(room, players[0], private=True), running.current().triggers
    triggers = {due.trigger: known[due.trigger] for due in dues if due.trigger in known}
    act(judge(triggers, scene, players, change), scene, change)
    for due in dues:
        if due.deeds and can_pay(due.deeds, players[0], change):
            perform(due.deeds, scene, players, change, due.cause)


def _work_off(number: int) -> None:
    """A player at a time, so that no large fight's ending holds up the server."""
    if not (dues := store.record(f"{_PREFIX}{number}", list[Due])):
        return
    change, players = Change(), dues[0].players
    change.put_record(f"{_PREFIX}{number}", [due for due in dues if due.players != players] or None)
    _do([due for due in dues if due.players == players], change)
    try:
        change.commit()
    except NotStored:
        _work_off_soon(number, RETRY_SECONDS)
    else:
        _work_off_soon(number, 0)


def _work_off_soon(number: int, seconds: float) -> None:
    clock.after((_PREFIX, number), seconds, partial(_work_off, number))


def resume() -> None:
    for key in store.record_keys(_PREFIX):
        _work_off(int(key.removeprefix(_PREFIX)))
