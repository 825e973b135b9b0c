"""Whether each objective is met or has failed (O3 to O9)."""

from msgspec import structs

from combat.board.terrain import LOUD, SCENERY
from combat.rules import events as ev
from combat.rules.purpose import KEPT, Objective, Purpose
from combat.rules.routines import has_come, leg_of, why_halted
from combat.rules.state import Fight, Fighter

# The scenery that an objective may ask to have broken.
BREAKS = frozenset(kind for tactic in LOUD for kind in SCENERY[tactic])
_MET_BY_LACK = ("hold", "survive", "fell", "break", "oust")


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
            there = [each.id in fight.fighters and each.at in objective.hexes for each in about]
            return any(there) and (all(there) or not objective.everyone)
        case "break" if objective.hexes:
            return BREAKS.isdisjoint(map(fight.field.kind, objective.hexes))
        case "oust" if about:
            return not any(each.is_fighting and each.at in objective.hexes for each in about)
        case "fell" | "break" if about:
            return not any(each.is_fighting for each in about)
        case "fell" | "break" | "oust":  # They never came.
            return _is_over_but_for_time(fight, purpose)
    return False


def _counted(before: Fight, fight: Fight, objective: Objective) -> Objective:
    """With the round from `before` to `fight` behind it."""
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
        for led in (each for each in subjects(before, objective) if each.id in before.fighters):
            leg = leg_of(objective, led)
            now, goal = fight.fighters[led.id], objective.hexes[leg]
            is_there = now.at == goal or (
                has_come(fight, now, goal) and not why_halted(before, led)
            )
            done = max(done, leg + 1 if is_there else leg)
    return structs.replace(objective, age=objective.age + 1, done=done)


def _judged(fight: Fight, purpose: Purpose, objective: Objective) -> Objective:
    if _has_failed(fight, objective):
        return structs.replace(objective, state="failed")
    if not any(each.side == purpose.side and not each.part for each in fight.standing):
        return (
            structs.replace(objective, state="failed") if objective.kind == "survive" else objective
        )
    is_late = objective.rounds_left is not None and objective.rounds_left <= 0
    if _is_met(fight, purpose, objective) or (is_late and objective.kind in KEPT):
        return structs.replace(objective, state="met")
    return structs.replace(objective, state="failed") if is_late else objective


def _woken(objective: Objective, others: list[Objective]) -> Objective:
    """One that waits follows the one that it waits for, in failure too."""
    states = {each.state for each in others if each.id == objective.after}
    if objective.state != "waiting" or states.isdisjoint(("met", "failed")):
        return objective
    return structs.replace(objective, state="open" if "met" in states else "failed")


def _with(fight: Fight, objectives: list[Objective], events: list[ev.Event]) -> Fight:
    assert fight.purpose is not None
    for was, now in zip(fight.purpose.objectives, objectives, strict=True):
        if now.state != was.state or (now.kind == "hold" and now.done != was.done):
            events.append(ev.Progressed(ev.END, "", now, was))
    purpose = structs.replace(fight.purpose, objectives=tuple(objectives))
    return structs.replace(fight, purpose=purpose)


def judge(fight: Fight, events: list[ev.Event], before: Fight | None = None) -> Fight:
    """The fight with its objectives brought up to date. What changed is added to `events`.

    `before` is given as a round ends, and is the fight as that round began.
    """
    purpose = fight.purpose
    if purpose is None:
        return fight
    objectives: list[Objective] = []
    for was in purpose.objectives:
        now = _counted(before, fight, was) if before and was.is_open else _woken(was, objectives)
        objectives.append(_judged(fight, purpose, now) if now.is_open else now)
    return _with(fight, objectives, events)


def reopen(fight: Fight, events: list[ev.Event]) -> Fight:
    """For a fight that was won as more enemies came: what their lack had met is open again (O4).

    One that another waited for has had its effect, and stays met.
    """
    purpose = fight.purpose
    if purpose is None:
        return fight
    awaited = {each.after for each in purpose.objectives if each.after}

    def is_undone(objective: Objective) -> bool:
        if objective.kind not in _MET_BY_LACK or objective.id in awaited:
            return False
        return objective.state == "met" and not _is_met(fight, purpose, objective)

    objectives = [
        structs.replace(each, state="open") if is_undone(each) else each
        for each in purpose.objectives
    ]
    return _with(fight, objectives, events)
