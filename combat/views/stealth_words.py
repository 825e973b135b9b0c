"""Stealth in words: the alarm's clock, and whether orders would be noticed."""

from combat.board.grid import hex_name
from combat.board.terrain import DISTRACT
from combat.minds.notice import LURES, notice_in, partners_of
from combat.minds.quiet_walks import walks_of
from combat.orders.menu_hub import ALARM
from combat.rules import events as ev
from combat.rules.alarm import rounds_to_alarm, shouters
from combat.rules.dry_run import Trial
from combat.rules.guards import guards_of
from combat.rules.state import Fight, Fighter
from combat.views import people
from combat.views.reader import Look
from combat.words import abridged, counted, plain

_MOST_NAMED = 3

_CLUES: dict[ev.Clue, str] = {
    "sight": "see you at {at}",
    "body": "see the body at {at}",
    "steps": "hear you at {at}",
    "door": "hear the door at {at}",
    "fighting": "hear the fighting at {at}",
    "blow": "feel your attack",
    "toss": "be drawn to {at}",
    "lamp": "see the lamp go out, and come to {at}",
}
_ALARMS: dict[ev.AlarmCause, str] = {
    "crash": ALARM,
    "shout": "The alarm is raised as this round ends, unless every alarmed guard is stopped.",
    "escape": "A guard's escape would raise the alarm.",
    "late": "Time runs out, and the alarm is raised as this round ends.",
}


def alarm_clock(fight: Fight, *, short: bool = False) -> str:
    """Empty in a fight that has had no guards on watch. `short` is for hearing every round."""
    if not fight.stealth:
        had_guards = any(each.watch for each in fight.fighters.values())
        raised = "Alarm raised." if short else "The alarm has been raised."
        return raised if had_guards else ""
    rounds = rounds_to_alarm(fight)
    if rounds is None:
        return "No alarm yet." if short else "The alarm's clock is not running."
    when = "as this round ends" if rounds == 1 else f"in {counted(rounds, 'round')}"
    names = [plain(each.name) for each in shouters(fight)]
    if names and fight.round + rounds - 1 != fight.alarm.limit:
        return f"The alarm comes {when}, unless you stop {abridged(names, _MOST_NAMED)}."
    return f"The alarm comes {when}."


def guards_against(fight: Fight, me: Fighter) -> list[Fighter]:
    return [each for each in guards_of(fight) if each.side != me.side]


def _deed(event: ev.Noticed) -> str:
    deed = _CLUES[event.clue].format(at=hex_name(event.at))
    if event.clue in LURES:
        return deed
    if event.alert == "alarmed":
        return f"{deed}, and be alarmed"
    return f"{deed.replace('see ', 'glimpse ')}, and be suspicious"


def noticing(look: Look, noticed: tuple[ev.Noticed, ...]) -> list[str]:
    """A sentence for each thing that is noticed, with all who notice it."""
    by_deed: dict[str, list[str]] = {}
    for event in noticed:
        name = people.name_of(look, look.fight.fighters[event.who])
        by_deed.setdefault(_deed(event), []).append(name)
    return [f"{abridged(names, _MOST_NAMED)} would {deed}." for deed, names in by_deed.items()]


def _attack(look: Look, trial: Trial, taken_down: tuple[str, ...]) -> str:
    fighters, action = look.fight.fighters, trial.orders.action
    if taken_down:
        return f"It is a takedown: {people.name_of(look, fighters[taken_down[0]])} drops silently."
    target = fighters.get(action.who) if action and action.kind == "attack" else None
    return "It is no takedown." if target and target.is_unalarmed else ""


def _partners_noticed(look: Look, trial: Trial) -> list[str]:
    clues = (each for each in trial.events if isinstance(each, ev.Noticed))
    seen = sorted({each.target for each in clues} & partners_of(look.fight, trial.me.id))
    if not seen:
        return []
    names = abridged([people.name_of(look, look.fight.fighters[who]) for who in seen], _MOST_NAMED)
    return [f"{names} would be noticed without moving, which may turn a guard."]


def notice_words(look: Look, trial: Trial) -> str:
    """Empty but in a stealth fight."""
    fight, me, tactic = look.fight, trial.me, trial.orders.tactic
    if not fight.stealth:
        return ""
    notice, guards = notice_in(trial), guards_against(fight, me)
    alarm = _ALARMS[notice.alarm] if notice.alarm else ""
    if not guards:
        return alarm
    parts = [_attack(look, trial, notice.taken_down)]
    told = noticing(look, notice.noticed)
    if told and not notice.is_unnoticed:
        told[0] = f"Warning: {told[0]}"
    parts += told
    heard = any(isinstance(each, ev.Noticed) and each.clue == "toss" for each in trial.events)
    if tactic and tactic.kind == DISTRACT and not heard:
        parts.append("The throw would draw nobody.")
    found = any(not each.is_unalarmed and each.id not in notice.taken_down for each in guards)
    if notice.is_unnoticed:
        parts.append("No other guard would notice you." if found else "You would go unnoticed.")
        if not found and walks_of(fight, me.id).is_dead_end(trial.orders):
            parts.append("But next round you would be noticed, wherever you walked.")
        parts += _partners_noticed(look, trial)
    return " ".join(filter(None, [*parts, alarm]))


def exposure(look: Look) -> list[str]:
    """For the menu: a warning if the orders so far, or none, would be noticed."""
    me = look.me
    if me is None or not me.is_fighting or not guards_against(look.fight, me):
        return []
    orders = look.orders
    trial = Trial(look.fight, me.id, orders)
    notice = notice_in(trial)
    if notice.is_unnoticed or not notice.noticed:
        return []
    lead = "With these orders" if orders.action or orders.move or orders.tactic else "If you stay"
    if lead == "If you stay" and trial.course.path.cost:
        lead = "If you go to attack, as Done would"
    if all(each.clue in ("body", *LURES) for each in notice.noticed):
        lead = "This round"
    return [f"{lead}, {' '.join(noticing(look, notice.noticed))}"]
