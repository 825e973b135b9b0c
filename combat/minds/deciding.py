"""From what a fighter can see to their orders."""

from collections.abc import Iterator

from msgspec import Struct, structs

from combat.board.grid import distance
from combat.minds.advice_check import flaw
from combat.minds.blocked_routes import detours, leaps
from combat.minds.memory import Memory, informed
from combat.minds.positions import Footing, melee, ranged
from combat.minds.reasons import Reason
from combat.minds.scoring import Candidate, Scales
from combat.minds.scouting import search
from combat.minds.situation import Foe, Outlook
from combat.minds.targeting import choose_target
from combat.minds.teamwork import teamwork
from combat.minds.temperaments import SKILLS, TEMPERAMENTS
from combat.rules.dry_run import Trial
from combat.rules.legality import Judge
from combat.rules.orders import NO_ORDERS, Action, Move, Orders, Tactic
from combat.rules.state import Fight
from combat.rules.targets import open_exits

_FLIGHTS_TRIED = 2
_MOST_TRIALS = 40


class Decision(Struct, frozen=True):
    orders: Orders
    target: str = ""
    reasons: tuple[Reason, ...] = ()


def _giving_up(view: Outlook) -> Decision | None:
    fight, me, nature = view.fight, view.me, view.nature
    ours = me.hp + sum(ally.hp for ally in view.allies)
    outmatched = sum(enemy.hp for enemy in view.enemies) >= nature.beaten_at * ours
    if fight.spar or not nature.beaten_at or 3 * me.hp > me.max_hp or not outmatched:
        return None
    way_out = fight.escape and (open_exits(fight, me) or not fight.field.exits)
    if nature.flees and way_out and (me.failed_flights < _FLIGHTS_TRIED or view.allies):
        shield = view.book.best_shield
        tactic = Tactic(shield.key) if shield.key else None
        orders = Orders(Action("flee"), tactic, qi_defence=int(me.qi))
        return Decision(orders, reasons=(Reason("flee"),))
    if nature.surrenders and not view.allies:
        return Decision(Orders(Action("surrender")), reasons=(Reason("surrender"),))
    return None


def _footings(view: Outlook, foe: Foe) -> list[Footing]:
    stuck = view.cost(view.board.beside(foe.at)) is None
    shoots = bool(view.me.ranged) and not view.traits.disarmed
    # In a battle an archer whom nobody has reached gives no thought to charging.
    aloof = shoots and view.is_battle and distance(view.me.at, view.enemies[0].at) > 1
    footings = [] if aloof else [*melee(view, foe), *leaps(view, foe, stuck=stuck)]
    footings += teamwork(view, foe)
    if shoots:
        footings += ranged(view, foe)
    if stuck and not (aloof and any(footing.hits for footing in footings)):
        footings += detours(view, foe)
    return footings


def _promising(view: Outlook, scales: Scales, footings: list[Footing]) -> list[Footing]:
    """Of the footings that leave the same slots free, only the best is worth working out."""
    footings.sort(key=scales.glance)
    best = {
        (each.tactic and each.tactic.kind, each.leap and each.leap.name): each for each in footings
    }
    promising = sorted(best.values(), key=footings.index)[-view.breadth :]
    return [footing for footing in best.values() if footing in promising]


def _orders(view: Outlook, foe: Foe, plan: Candidate) -> Orders:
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
    )


def _qi_reason(view: Outlook, plan: Candidate) -> Reason | None:
    if plan.qi_attack or plan.qi_defence:
        return Reason("spend" if plan.qi_attack >= plan.qi_defence else "shield")
    spent = any(option.ability and option.ability.qi for option in (plan.action, plan.tactic))
    return Reason("save") if view.me.qi >= 1 and not spent else None


def _legal(
    view: Outlook, foe: Foe, chosen: Reason, *, thorough: bool
) -> Iterator[tuple[Candidate, Decision]]:
    """The plans that the rules allow, best first."""
    scales, footings = Scales(view, foe), _footings(view, foe)
    if not thorough:
        footings = _promising(view, scales, footings)
    plans = [plan for footing in footings for plan in scales.plans(footing)]
    judge = Judge(view.fight, view.me.id, set(view.fight.fighters))
    for plan in sorted(plans, key=lambda plan: -plan.worth):
        orders = _orders(view, foe, plan)
        if not judge.why_not(orders):
            parts = (plan.footing.reason, plan.action.reason, plan.tactic.reason)
            reasons = filter(None, (chosen, *parts, _qi_reason(view, plan)))
            yield plan, Decision(orders, foe.fighter.id, tuple(reasons))


def _best(view: Outlook, foe: Foe, chosen: Reason) -> Decision | None:
    return next((decision for _, decision in _legal(view, foe, chosen, thorough=False)), None)


def _soundest(view: Outlook, foe: Foe, chosen: Reason) -> Decision | None:
    """The best that a trial bears out. One that ends in a knock-out comes only if all do."""
    flawed: set[object] = set()
    fatal, trials = None, 0
    for plan, decision in _legal(view, foe, chosen, thorough=True):
        parts = {
            "action": (plan.footing, plan.action.choice),
            "tactic": (plan.footing, plan.tactic),
        }
        if flawed.intersection(parts.values()):
            continue
        trial = Trial(view.fight, view.me.id, decision.orders)
        slot = flaw(trial, decision.reasons)
        if not slot and not trial.course.knocked_out:
            return decision
        if not slot:
            fatal = fatal or decision
        flawed.add(parts[slot or "action"])
        trials += 1
        if trials == _MOST_TRIALS:
            break
    return fatal


def deliberate(view: Outlook, *, advising: bool = False) -> Decision:
    me = view.me
    if not me.is_fighting or view.traits.helpless:
        return Decision(NO_ORDERS, reasons=(Reason("held"),))
    if not view.enemies:
        orders, why = search(view)
        return Decision(
            structs.replace(orders, reckless=False if me.reckless else None), "", (why,)
        )
    if decision := _giving_up(view):
        return decision
    foe, chosen = choose_target(view)
    decision = _soundest(view, foe, chosen) if advising else _best(view, foe, chosen)
    return decision or Decision(
        Orders(Action("defend")), foe.fighter.id, (chosen, Reason("defend"))
    )


def decide(
    fight: Fight, who: str, memory: Memory, temperament: str, skill: int, salt: str
) -> Orders:
    """Legal orders for `who`, from `fight` as they see it. The same input gives the same orders."""
    view = Outlook(fight, who, memory, TEMPERAMENTS[temperament], SKILLS[skill], salt)
    return deliberate(view).orders


def recommend(fight: Fight, who: str, memory: Memory | None = None) -> Decision:
    """What a master would do in a player's place, and why. It never advises giving up."""
    nature = structs.replace(TEMPERAMENTS["tactician"], beaten_at=0)
    skill = structs.replace(SKILLS[3], misjudges=0)
    view = Outlook(informed(fight, memory), who, memory or Memory(), nature, skill, "")
    return deliberate(view, advising=True)
