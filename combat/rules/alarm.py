"""The alarm's clock, and its end (N7)."""

from collections.abc import Sequence

from msgspec import structs

from combat.board.terrain import LOUD
from combat.rules import events as ev
from combat.rules.guards import guards_of
from combat.rules.state import Fight, Fighter
from combat.rules.traits import traits_of


def shouters(fight: Fight) -> list[Fighter]:
    """The guards who will raise the alarm unless they are stopped."""
    return [guard for guard in guards_of(fight) if not guard.is_unalarmed]


def rounds_to_alarm(fight: Fight) -> int | None:
    """With the one that is being ordered. None while no clock runs."""
    ends = [end for end in (fight.alarm.due, fight.alarm.limit) if end]
    return max(1, min(ends) - fight.round + 1) if fight.stealth and ends else None


def raised(fight: Fight) -> Fight:
    """Every guard makes for the place where one of them last noticed something."""
    guards = sorted(guards_of(fight), key=lambda guard: (guard.is_unalarmed, guard.at))
    leads = (guard.watch.lead for guard in guards if guard.watch)
    lead = next((at for at in leads if at is not None), None)
    for guard in guards:
        assert guard.watch is not None
        watch = structs.replace(guard.watch, alert="alarmed", lead=lead)
        fight = fight.with_fighter(structs.replace(guard, watch=watch))
    return structs.replace(fight, stealth=False, alarm=structs.replace(fight.alarm, due=0))


def _is_of_the_watch(fight: Fight, fighter: Fighter) -> bool:
    """Where nobody has a watch, as in a fight stored before there were any, it is any NPC foe."""
    sides = {each.side for each in fight.fighters.values() if each.watch}
    return fighter.side in sides if sides else bool(fighter.mind) and not fighter.part


def _can_shout(fight: Fight) -> bool:
    return any(not traits_of(fight.book, guard).helpless for guard in shouters(fight))


def last_shout(fight: Fight, events: list[ev.Event]) -> Fight:
    """If the fight has ended, in a round or between two, with a guard who can raise the alarm."""
    if not (fight.stealth and fight.outcome and _can_shout(fight)):
        return fight
    events.append(ev.AlarmRaised(ev.END, "", "shout"))
    return raised(fight)


def _cause(after: Fight, events: Sequence[ev.Event], can_shout: bool) -> ev.AlarmCause | None:
    number, alarm = after.round - 1, after.alarm
    for event in events:
        if isinstance(event, ev.Reshaped) and event.cause in LOUD:
            return "crash"
        has_fled = isinstance(event, ev.Fled) and event.escaped
        if has_fled and _is_of_the_watch(after, after.fighters[event.who]):
            return "escape"
    if can_shout and number >= alarm.due:
        return "shout"
    return "late" if alarm.limit and number >= alarm.limit and not after.outcome else None


def wind(after: Fight, events: list[ev.Event]) -> Fight:
    """For a round that has just ended, to whose `events` it may add."""
    if not after.stealth:
        return after
    number, alarmed = after.round - 1, shouters(after)
    can_shout = _can_shout(after)
    due = 0
    if alarmed and not after.alarm.due:
        due = number + after.book.numbers.alarm_rounds
    elif alarmed:
        due = after.alarm.due if can_shout else after.alarm.due + 1
    after = structs.replace(after, alarm=structs.replace(after.alarm, due=due))
    if cause := _cause(after, events, can_shout):
        events.append(ev.AlarmRaised(ev.END, "", cause))
        return raised(after)
    return last_shout(after, events)
