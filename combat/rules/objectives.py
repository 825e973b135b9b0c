"""Whether each objective is met or has failed (O3 to O9)."""

from msgspec import structs

from combat.board.terrain import LOUD, SCENERY
from combat.rules import events as ev
from combat.rules.purpose import KEPT, Objective, Purpose
from combat.rules.routines import has_come
from combat.rules.state import Fight, Fighter

# The scenery that an objective may ask to have broken.
BREAKS = frozenset(kind for tactic in LOUD for kind in SCENERY[tactic])


def everyone(fight: Fight) -> list[Fighter]:
    """With those who have been announced, and have yet to come."""
    return [*fight.fighters.values(), *(each for omen in fight.omens for each in omen.fighters)]


def subjects(fight: Fight, objective: Objective) -> list[Fighter]:
    """Those whom it is about, standing or not."""
    assert fight.purpose is not None
    side = fight.purpose.side
    if objective.who:
        ours = objective.kind in ("protect", "escort", "reach")
        named = (each for each in everyone(fight) if each.origin == objective.who)
        return [each for each in named if (each.side == side) == ours]
    if objective.kind in ("fell", "oust"):
        return [each for each in everyone(fight) if each.side != side and not each.is_thing]
    if objective.kind == "reach":
        return [each for each in fight.standing if each.side == side and not each.part]
    return []


def holders(fight: Fight, objective: Objective) -> tuple[list[Fighter], list[Fighter]]:
    """Those of the objective's side who stand on its hexes, and the others who do."""
    assert fight.purpose is not None
    there = [each for each in fight.standing if each.at in objective.hexes and not each.is_thing]
    ours = [each for each in there if each.side == fight.purpose.side]
    return ours, [each for each in there if each not in ours]


def _is_over_but_for_time(fight: Fight, purpose: Purpose) -> bool:
    """Nobody stands against them, and nothing more is to come."""
    enemies = (each for each in fight.standing if each.side != purpose.side and not each.is_thing)
    return not any(enemies) and not fight.omens and fight.round > purpose.busy_until


def _has_failed(fight: Fight, objective: Objective) -> bool:
    about = subjects(fight, objective)
    match objective.kind:
        case "protect" | "escort" | "reach":
            return not all(each.is_fighting for each in about)
        case "bar":
            return bool(holders(fight, objective)[1])
        case "fell" if objective.who:
            return any(each.state == "fled" and not fight.fell_out(each) for each in about)
    return False


def _is_met(fight: Fight, purpose: Purpose, objective: Objective) -> bool:
    about = subjects(fight, objective)
    match objective.kind:
        case "hold" | "survive":
            return objective.done >= objective.rounds or _is_over_but_for_time(fight, purpose)
        case "escort":
            return objective.done == len(objective.hexes)
        case "reach":
            there = [each.at in objective.hexes for each in about]
            return any(there) and (all(there) or not objective.everyone)
        case "break" if objective.hexes:
            return BREAKS.isdisjoint(map(fight.field.kind, objective.hexes))
        case "fell" | "break" | "oust" if about:
            return not any(each.is_fighting for each in about)
        case "fell" | "break" | "oust":  # They never came.
            return _is_over_but_for_time(fight, purpose)
    return False


def _counted(fight: Fight, objective: Objective) -> Objective:
    """With one more round behind it."""
    done = objective.done
    if objective.kind == "survive":
        done += 1
    elif objective.kind == "hold":
        ours, theirs = holders(fight, objective)
        if ours and not theirs:
            done += 1
        elif theirs and not ours:
            done = 0
    elif objective.kind == "escort":
        led = (each for each in subjects(fight, objective) if each.id in fight.fighters)
        if any(has_come(fight, each, objective.hexes[done]) for each in led):
            done += 1
    return structs.replace(objective, age=objective.age + 1, done=done)


def _judged(fight: Fight, purpose: Purpose, objective: Objective) -> Objective:
    if _has_failed(fight, objective):
        return structs.replace(objective, state="failed")
    is_late = objective.rounds_left is not None and objective.rounds_left <= 0
    if _is_met(fight, purpose, objective) or (is_late and objective.kind in KEPT):
        return structs.replace(objective, state="met")
    return structs.replace(objective, state="failed") if is_late else objective


def judge(fight: Fight, events: list[ev.Event], *, round_ended: bool = False) -> Fight:
    """The fight with its objectives brought up to date. What changed is added to `events`."""
    purpose = fight.purpose
    if purpose is None:
        return fight
    objectives: list[Objective] = []
    for was in purpose.objectives:
        now = _counted(fight, was) if round_ended and was.is_open else was
        met = (each.id for each in objectives if each.state == "met")
        if now.state == "waiting" and now.after in met:
            now = structs.replace(now, state="open")
        if now.is_open:
            now = _judged(fight, purpose, now)
        if now.state != was.state or (now.kind == "hold" and now.done != was.done):
            events.append(ev.Progressed(ev.END, "", now, was))
        objectives.append(now)
    return structs.replace(fight, purpose=structs.replace(purpose, objectives=tuple(objectives)))
