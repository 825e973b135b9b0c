"""All the orders that a mind might give against one foe, the best first."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from msgspec import Struct

from combat.board.grid import distance
from combat.minds.blocked_routes import detours, leaps
from combat.minds.errands import errands
from combat.minds.exchange import Exchange
from combat.minds.melee import Melee
from combat.minds.positions import Footing, ranged
from combat.minds.reasons import Reason
from combat.minds.restyling import better_style
from combat.minds.scoring import Candidate, Scales
from combat.minds.situation import Foe, Outlook
from combat.minds.teamwork import teamwork
from combat.rules.legality import Judge
from combat.rules.orders import Move, Orders

# Keeps those of a mind's footings that it may choose from.
Sift = Callable[[list[Footing]], list[Footing]]


class Decision(Struct, frozen=True):
    orders: Orders
    target: str = ""
    reasons: tuple[Reason, ...] = ()


def _footings(melee: Melee) -> list[Footing]:
    view, foe = melee.view, melee.foe
    stuck = view.cost(view.board.beside(foe.at)) is None
    shoots = bool(view.me.ranged) and not view.traits.disarmed
    # In a battle an archer whom nobody has reached gives no thought to charging.
    aloof = shoots and view.is_battle and distance(view.me.at, view.enemies[0].at) > 1
    footings = [] if aloof else [*melee.footings(), *leaps(melee, stuck=stuck)]
    footings += teamwork(view, foe)
    if not view.duty.is_idle:
        footings += errands(melee)
    if shoots:
        footings += ranged(view, foe)
    if stuck and not (aloof and any(footing.plain.hits for footing in footings)):
        footings += detours(view, foe)
    return footings


def _promising(view: Outlook, scales: Scales, footings: list[Footing]) -> list[Footing]:
    """The few best, and the one from which an ability that follows its target would strike."""
    best = sorted(footings, key=scales.glance)[-min(3, view.breadth) :]
    chases = [each for each in footings if each.step == "chase" and each not in best]
    return best + chases[:1]


def _orders(view: Outlook, foe: Foe, plan: Candidate, style: str) -> Orders:
    footing, action, me = plan.footing, plan.action.choice, view.me
    assert action is not None
    move = footing.move
    if move is None and footing.at != me.at and action.who != foe.fighter.id:
        move = Move("toward", who=foe.fighter.id)
    return Orders(
        action,
        plan.tactic.choice,
        move=move,
        qi_attack=plan.qi_attack,
        qi_defence=plan.qi_defence,
        shooting=None if footing.shooting == me.shooting else footing.shooting,
        reckless=None if footing.reckless == me.reckless else footing.reckless,
        style=style,
    )


def _qi_reason(view: Outlook, plan: Candidate) -> Reason | None:
    if plan.qi_attack or plan.qi_defence:
        return Reason("spend" if plan.qi_attack >= plan.qi_defence else "shield")
    spent = any(option.ability and option.ability.qi for option in (plan.action, plan.tactic))
    return Reason("save") if view.me.qi >= 1 and not spent else None


def ranked(
    view: Outlook, foe: Foe, chosen: Reason, sift: Sift = list, *, thorough: bool
) -> Iterator[tuple[Candidate, Decision]]:
    """The plans that the rules allow, best first."""
    melee = Melee(Exchange(view, foe))
    scales, footings = Scales(melee.vantage), sift(_footings(melee))
    if not thorough:
        footings = _promising(view, scales, footings)
    plans = [plan for footing in footings for plan in scales.plans(footing)]
    style_at = cache(partial(better_style, melee.vantage))
    judge = Judge(view.fight, view.me.id, set(view.fight.fighters))
    for plan in sorted(plans, key=lambda plan: -plan.worth):
        style = style_at(plan.footing.at)
        orders = _orders(view, foe, plan, style)
        if not judge.why_not(orders):
            parts = (plan.footing.reason, plan.action.reason, plan.tactic.reason)
            change = Reason("restyle", name=style) if style else None
            reasons = filter(None, (chosen, *parts, _qi_reason(view, plan), change))
            yield plan, Decision(orders, foe.fighter.id, tuple(reasons))
