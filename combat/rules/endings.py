"""When a fight is over, and who has won it (E3, O1, O2)."""

from combat.rules.guards import guards_of
from combat.rules.objectives import everyone
from combat.rules.purpose import Objective, Purpose
from combat.rules.secrecy import known
from combat.rules.state import Fight, Outcome


def _failure(purpose: Purpose) -> Objective | None:
    lost = (each for each in purpose.objectives if each.state == "failed" and not each.enough)
    return next(lost, None)


def _success(purpose: Purpose) -> Objective | None:
    for objective in purpose.objectives:
        if objective.enough and objective.state == "met":
            return objective
    needed = [each for each in purpose.objectives if each.is_needed]
    return needed[-1] if needed and all(each.state == "met" for each in needed) else None


def decided(fight: Fight) -> Outcome | None:
    """The outcome, if an objective settles it or at most one side stands."""
    sides = {each.side for each in everyone(fight) if each.is_fighting and not each.part}
    if purpose := fight.purpose:
        if purpose.side not in sides:
            # The last side that stands may be one that came in before there was an objective.
            return Outcome("victory", sides.pop() if len(sides) == 1 else purpose.against)
        if failure := _failure(purpose):
            return Outcome("victory", purpose.against, failure)
        if success := _success(purpose):
            return Outcome("victory", purpose.side, success)
        if any(each.is_needed for each in purpose.objectives):
            return None
    if len(sides) > 1:
        return None
    return Outcome("victory", sides.pop()) if sides else Outcome("nobody")


def is_sneaking(fight: Fight) -> bool:
    """Whether there are guards on watch, and somebody whom they do not see."""
    guards = {guard.side for guard in guards_of(fight)}
    if not guards:
        return False
    sneaks = {each.id for each in fight.standing if each.side not in guards and not each.part}
    return not all(sneaks <= known(fight, side) for side in guards)


def can_be_drawn(fight: Fight) -> bool:
    """By a truce, or by rounds in which nothing happens."""
    return not fight.open_objectives() and not is_sneaking(fight)
