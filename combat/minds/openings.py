"""The best uses of the ground that a fighter has now."""

from msgspec import Struct, structs

from combat.minds.advice_check import flaw
from combat.minds.deciding import adviser
from combat.minds.errands import errand_alone
from combat.minds.memory import Memory
from combat.minds.plans import ranked
from combat.minds.reasons import Reason, Why
from combat.minds.scoring import Candidate
from combat.minds.situation import Foe, Outlook
from combat.minds.sneaking import sneak
from combat.minds.targeting import choose_target
from combat.rules.dry_run import Trial
from combat.rules.foe_steps import by_step
from combat.rules.footwork import safe_steps
from combat.rules.orders import Orders
from combat.rules.state import Fight

MOST_OPENINGS = 3
_LEAST_GAIN = 0.05
_MOST_TRIALS = 12
_OF_THE_GROUND: frozenset[Why] = frozenset([
    "shove", "spoil", "detonate", "evade", "off hazard", "position", "high ground", "cover",
    "doorway", "corner", "room", "footing",
])  # fmt: skip
_FOR_OBJECTIVES: frozenset[Why] = frozenset(["objective", "break"])


class Opening(Struct, frozen=True):
    orders: Orders
    target: str
    reason: Reason  # what it makes of the ground
    gain: float  # in HP, over a plain attack


def _use_of_ground(view: Outlook, foe: Foe, plan: Candidate) -> Reason | None:
    """Only for a plan with nothing else in it, so that its gain is not an ability's or Aura's."""
    footing, action, tactic = plan.footing, plan.action, plan.tactic
    is_windup = tactic.ability is not None and tactic.ability.windup
    if footing.reason and footing.reason.why in _FOR_OBJECTIVES and not action.ability:
        return footing.reason if tactic.choice == footing.tactic else None
    if action.ability or not action.strike or (tactic.choice != footing.tactic and not is_windup):
        return None
    if footing.move and footing.at == view.me.at and footing.step == "in" and action.hits > 0.5:
        return None  # standing does much the same, and is easier to follow
    left = safe_steps(view.book, view.field, foe.at, view.me.at).keys() - {"in"}
    is_hemmed = view.touches(view.me.at, foe.at) and (len(left) < 3 or not foe.points)
    if is_windup:
        return tactic.reason if is_hemmed else None
    if footing.reason and footing.reason.why in _OF_THE_GROUND:
        return footing.reason
    if is_hemmed and action.reason and action.hits >= 0.6:
        return footing.reason if footing.reason and footing.reason.why == "deny" else action.reason
    return None


def _is_plain(plan: Candidate) -> bool:
    action, footing = plan.action.choice, plan.footing
    is_attack = action is not None and action.kind == "attack" and not plan.tactic.choice
    return is_attack and (footing.move is None or footing.step == "stand")


def _may_land(view: Outlook, orders: Orders) -> bool:
    outcomes = by_step(view.fight, view.me.id, orders)
    return not outcomes or any(outcome.lands != "none" for outcome in outcomes)


def openings(fight: Fight, who: str, memory: Memory | None = None) -> list[Opening]:
    """The best first, and no two alike. `fight` is as `who` sees it."""
    view = adviser(fight, who, memory, whim=0)
    if not view.me.is_fighting or view.traits.helpless:
        return []
    if view.sneaks and (quiet := sneak(view.fight, view.me.id)):
        return [Opening(quiet.orders, quiet.target, quiet.reasons[0], 0)]
    if not view.enemies:
        errand = errand_alone(view)
        return [Opening(errand[0], "", errand[1], 0)] if errand else []
    foe, chosen = choose_target(view)
    plans = list(ranked(view, foe, chosen, thorough=True))
    plain = [plan for plan, _ in plans if _is_plain(plan)]
    # One who could give chase is measured by that, and anybody else by standing.
    baseline = next((plan for plan in plain if plan.footing.move is None), next(iter(plain), None))
    found: dict[tuple[Why, object], Opening] = {}
    trials = 0
    for plan, decision in plans:
        gain = plan.worth - baseline.worth if baseline else 0
        if gain < _LEAST_GAIN or len(found) == MOST_OPENINGS or trials == _MOST_TRIALS:
            break
        reason = _use_of_ground(view, foe, plan)
        if reason is None:
            continue
        kind = reason.why, reason.name if reason.why in ("windup", "position") else plan.footing.at
        if reason.why == "objective":
            kind = reason.why, reason.number
        if kind in found:
            continue
        orders = structs.replace(decision.orders, style="")
        trial = Trial(view.fight, who, orders)
        trials += 1
        is_apt = reason.why in _FOR_OBJECTIVES or _may_land(view, orders)
        if is_apt and not flaw(trial, (reason,)) and not trial.course.knocked_out:
            found[kind] = Opening(orders, decision.target, reason, gain)
    return list(found.values())
