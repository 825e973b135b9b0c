"""Advice is tried out before it is given, so that its reasons hold if the enemy stands still."""

from typing import Literal

from combat.minds.reasons import Reason
from combat.rules import events as ev
from combat.rules.dry_run import Trial

_PLACES = (
    "high ground", "cover", "doorway", "distance", "off hazard", "footing", "leap", "position",
    "room", "evade", "objective",
)  # fmt: skip


def _bears_out(trial: Trial, reason: Reason) -> bool:
    course, me, action = trial.course, trial.me, trial.orders.action
    if reason.why in _PLACES and reason.at not in (course.path.end, *course.path.hexes):
        return False
    if reason.why in ("shoot", "distance") and action and action.kind == "attack":
        return course.reaches
    if reason.why == "shove":
        if any(push.target == reason.who and push.ousts for push in course.pushes):
            return True
        moved = any(push.target == reason.who and not push.stopped_by for push in course.pushes)
        harms = (event for event in trial.events if isinstance(event, ev.Harmed))
        ailments = trial.fight.book.all_conditions
        return moved and any(
            harm.who == reason.who and harm.cause not in ailments for harm in harms
        )
    if reason.why == "spoil":
        return reason.who in course.spoilt
    if reason.why == "detonate":
        caught = course.areas["tactic"].caught if "tactic" in course.areas else ()
        return any(trial.fight.fighters[who].side != me.side for who in caught)
    return True


def flaw(trial: Trial, reasons: tuple[Reason, ...]) -> Literal["action", "tactic"] | None:
    """The slot that does not do what `reasons` say, while the others stand still."""
    course = trial.course
    if "tactic" in course.failures:
        return "tactic"
    # A push may take the target out of reach of the later blows, and be worth it.
    loses_blows = course.misses and not (course.reaches and course.pushes)
    if course.failures or loses_blows or not all(_bears_out(trial, each) for each in reasons):
        return "action"
    return None
