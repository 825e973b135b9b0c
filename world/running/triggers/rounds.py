"""Triggers about fights.

What a round sets off is stored with that round, and struck out with its effects, so that a crash
between the two neither loses a reward nor pays it twice.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from combat.live import clock, signals, store
from combat.live.bout import Bout
from combat.live.errors import NotStored
from combat.live.readers import find
from combat.live.store import Change
from combat.rules.events import Account, Pushed, Reshaped, Stepped
from combat.rules.grid import Hex
from combat.rules.state import Fighter
from combat.rules.terrain import Terrain
from world import running
from world.running.triggers.deeds import perform
from world.running.triggers.firing import fire
from world.running.triggers.scene import Scene
from world.zoning.maps import hex_of
from world.zoning.scripts import Battle, Deed, Trigger

RETRY_SECONDS = 3
_PREFIX = "due:"


class Due(Struct, frozen=True):
    """A trigger that is to go off, or a battle's branch that is to be done."""

    room: int
    players: tuple[int, ...]
    trigger: str = ""
    deeds: tuple[Deed, ...] = ()
    is_personal: bool = False
    is_ending: bool = False


def _triggers(when: str, bout: Bout) -> dict[str, Trigger]:
    # An activity's fight only borrows the room that its party waits in.
    room = "" if bout.tags.get("apart") else getattr(find(bout.room), "zone_key", "")
    return running.current().triggers_for(when, room, bout.tags.get("encounter", ""))


def _due(bout: Bout, key: str, who: str = "") -> Due:
    if who in bout.table.seats:
        return Due(bout.room, (bout.bodies[who],), key, is_personal=True)
    standing = [each for each in bout.players if each.is_fighting] or bout.players
    return Due(bout.room, tuple(bout.bodies[each.id] for each in standing), key)


def _is_about(trigger: Trigger, bout: Bout, who: str) -> bool:
    return bout.origins.get(who) == trigger.who if trigger.who else who in bout.table.seats


def _is_at(trigger: Trigger, at: Hex) -> bool:
    return not trigger.hex or at in map(hex_of, trigger.hex)


def _round_begins(bout: Bout) -> Iterator[Due]:
    for key, trigger in _triggers("round", bout).items():
        if trigger.round == bout.fight.round:
            yield _due(bout, key)


def _on_the_field(bout: Bout, account: Account) -> Iterator[Due]:
    plates, breakages = _triggers("pressure", bout), _triggers("broken", bout)
    for event in account.events if plates or breakages else ():
        if isinstance(event, Stepped | Pushed):
            who = event.target if isinstance(event, Pushed) else event.who
            if account.before.field.kind(event.to) is Terrain.PRESSURE:
                for key, trigger in plates.items():
                    if _is_at(trigger, event.to) and _is_about(trigger, bout, who):
                        yield _due(bout, key, who)
        elif isinstance(event, Reshaped) and event.cause in ("smash", "break", "detonate"):
            for key, trigger in breakages.items():
                if _is_at(trigger, event.at):
                    yield _due(bout, key, event.who)


def _wounds(change: Change, before: Bout, bout: Bout) -> Iterator[Due]:
    """Each is met once by a fighter in a fight, though they are healed or revived."""
    record = f"met:{bout.id}"
    triggers = _triggers("hp_under", bout) | _triggers("down", bout)
    for was in before.fight.standing if triggers else ():
        now = bout.fight.fighters[was.id]
        for key, trigger in triggers.items():
            met = now.hp < trigger.hp <= was.hp if trigger.hp else now.state == "down"
            if met and _is_about(trigger, bout, was.id):
                earlier = change.record(record, list[tuple[str, str]]) or []
                if (key, was.id) not in earlier:
                    change.put_record(record, [*earlier, (key, was.id)])
                    yield _due(bout, key, was.id)
    if bout.is_over and triggers:
        change.put_record(record, None)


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


def _endings(bout: Bout) -> Iterator[Due]:
    stored = bout.tags.get("branches")
    battle = msgspec.json.decode(stored, type=Battle) if stored else None
    for fighter in bout.players:
        if how := _ending(fighter, bout):
            due = partial(
                Due, bout.room, (bout.bodies[fighter.id],), is_personal=True, is_ending=True
            )
            yield from (due(key) for key in _triggers(how, bout))
            if battle and getattr(battle, how):
                yield due(deeds=getattr(battle, how))


def _queue(change: Change, number: int, dues: list[Due]) -> None:
    waiting = change.record(f"{_PREFIX}{number}", list[Due]) or []
    change.put_record(f"{_PREFIX}{number}", [*waiting, *dues])
    change.then(partial(clock.after, (_PREFIX, number), 0, partial(_work_off, number)))


@signals.on(signals.fight_started)
def _started(bout: Bout, **_: Any) -> None:
    if not bout.fight.spar and (dues := list(_round_begins(bout))):
        _queue(change := Change(), bout.id, dues)
        change.commit()


@signals.on(signals.settling)
def _settling(change: Change, before: Bout, bout: Bout, account: Account | None, **_: Any) -> None:
    if bout.fight.spar:
        return
    dues = [*(_on_the_field(bout, account) if account else ()), *_wounds(change, before, bout)]
    dues += _endings(bout) if bout.is_over else _round_begins(bout) if account else ()
    if dues:
        _queue(change, bout.id, dues)
    # A battle that happens once has happened to all who were in it, whoever set it off.
    for player in bout.players if bout.is_over and bout.tags.get("once") else ():
        change.put_record(f"once:{bout.tags['once']}:{bout.bodies[player.id]}", True)


def _work_off(number: int) -> None:
    """One at a time, so that nothing that a fight sets off can hold up the server."""
    if not (dues := store.record(f"{_PREFIX}{number}", list[Due])):
        return
    first, *rest = dues
    change = Change()
    change.put_record(f"{_PREFIX}{number}", rest or None)
    room, players = find(first.room), list(filter(None, map(find, first.players)))
    try:
        if room and players:
            player = players[0] if first.is_personal else None
            scene = Scene(room, player, 0 if first.is_ending else number, private=first.is_ending)
            perform(first.deeds, scene, players, change)
            fire(first.trigger, scene, players, change)
        else:
            change.commit()
    except NotStored:
        clock.after((_PREFIX, number), RETRY_SECONDS, partial(_work_off, number))
    else:
        clock.after((_PREFIX, number), 0, partial(_work_off, number))


def resume() -> None:
    for key in store.record_keys(_PREFIX):
        _work_off(int(key.removeprefix(_PREFIX)))
