"""What orders would do for the objectives, read from the events of a trial."""

from combat.rules import events as ev
from combat.rules.dry_run import Trial
from combat.rules.objectives import subjects
from combat.rules.purpose import KEPT, Objective
from combat.rules.secrecy import is_murky
from combat.rules.state import Fight
from combat.views.objective_words import tally, title


def _is_sure(fight: Fight, objective: Objective) -> bool:
    """A trial knocks nobody out, and has nobody in it whom the reader cannot see."""
    kind = objective.kind
    by_blows = kind in ("fell", "oust", "break") and (kind != "break" or not objective.hexes)
    if objective.state == "failed":
        return not by_blows
    if kind == "hold":
        return objective.done >= objective.rounds
    if by_blows:
        return bool(subjects(fight, objective)) and (bool(objective.who) or not is_murky(fight))
    return kind not in ("survive", *KEPT)


def _change(fight: Fight, event: ev.Progressed) -> str:
    now, name = event.objective, title(fight, event.objective)
    if now.state in ("met", "failed") and _is_sure(fight, now):
        return f"you {'meet' if now.state == 'met' else 'fail'} the objective: {name}"
    if now.kind == "hold" and now.is_open and event.was and now.done != event.was.done:
        count = tally(fight, now)
        return f"the count {'rises' if now.done else 'falls'} to {count}: {name}"
    return ""


def _hangs_on_dice(trial: Trial, event: ev.Progressed) -> bool:
    now = event.objective
    assert trial.fight.purpose
    number = trial.fight.purpose.objectives.index(event.was or now)
    others = (end.purpose.objectives[number] for end in trial.other_ends if end.purpose)
    return any(each.done != now.done if now.is_open else each.state != now.state for each in others)


def objective_change(trial: Trial) -> str:
    """Empty if they would do nothing for any, or against any."""
    fight, me = trial.fight, trial.me
    if fight.purpose is None or fight.purpose.side != me.side:
        return ""
    events = [each for each in trial.events if isinstance(each, ev.Progressed)]
    if events := [each for each in events if _change(fight, each)]:
        open_ = [each for each in events if _hangs_on_dice(trial, each)]
        changes = "; and ".join(_change(fight, each) for each in events if each not in open_)
        parts = [f"If the others stand still, {changes}."] if changes else []
        parts += [f"The dice may decide: {title(fight, each.objective)}." for each in open_]
        return " ".join(parts)
    holds = (each for each in fight.open_objectives("hold") if me.at in each.hexes)
    left = next((each for each in holds if trial.course.path.end not in each.hexes), None)
    return f"That takes you off the objective: {title(fight, left)}." if left else ""
