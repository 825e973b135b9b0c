"""From what a fighter can see to their orders."""

from msgspec import structs

from combat.minds.advice_check import flaw
from combat.minds.bystanders import keep_clear
from combat.minds.errands import errand_alone
from combat.minds.grandmaster import searched
from combat.minds.memory import Memory, informed
from combat.minds.plans import Decision, Sift, ranked
from combat.minds.reasons import Reason
from combat.minds.scouting import search
from combat.minds.situation import Foe, Outlook
from combat.minds.sneaking import sneak
from combat.minds.targeting import choose_target
from combat.minds.temperaments import BEST, BYSTANDER, MASTER, SKILLS, TEMPERAMENTS
from combat.rules.dry_run import Trial
from combat.rules.orders import NO_ORDERS, Action, Orders, Tactic
from combat.rules.routines import routine
from combat.rules.state import Fight
from combat.rules.targets import open_exits

_FLIGHTS_TRIED = 2
_MOST_TRIALS = 40


def _giving_up(view: Outlook) -> Decision | None:
    fight, me, nature = view.fight, view.me, view.nature
    ours = me.hp + sum(ally.hp for ally in view.allies)
    outmatched = sum(enemy.hp for enemy in view.enemies) >= nature.beaten_at * ours
    # The last of a party plays its objectives out, and a boss their phases.
    is_held = fight.open_objectives() and (me.is_player or me.id in view.duty.wards)
    if is_held or me.phases:
        return None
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


def _best(view: Outlook, foe: Foe, chosen: Reason, sift: Sift) -> Decision | None:
    return next((each for _, each in ranked(view, foe, chosen, sift, thorough=False)), None)


def _soundest(view: Outlook, foe: Foe, chosen: Reason) -> Decision | None:
    """The best that a trial bears out. One that ends in a knock-out comes only if all do."""
    flawed: set[object] = set()
    fatal, trials = None, 0
    for plan, decision in ranked(view, foe, chosen, thorough=True):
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


def deliberate(view: Outlook, sift: Sift = list, *, advising: bool = False) -> Decision:
    me = view.me
    if not me.is_fighting or view.traits.helpless:
        return Decision(NO_ORDERS, reasons=(Reason("held"),))
    if view.sneaks and (decision := sneak(view.fight, view.me.id)):
        return decision
    if not view.enemies:
        orders, why = errand_alone(view) or search(view)
        return Decision(
            structs.replace(orders, reckless=False if me.reckless else None), "", (why,)
        )
    if decision := _giving_up(view):
        return decision
    foe, chosen = choose_target(view)
    if advising:
        decision = _soundest(view, foe, chosen)
    elif view.skill.samples and not view.is_battle:
        decision = searched(view, foe, chosen)
    else:
        decision = _best(view, foe, chosen, sift)
    return decision or Decision(
        Orders(Action("defend")), foe.fighter.id, (chosen, Reason("defend"))
    )


def decide(
    fight: Fight, who: str, memory: Memory, temperament: str, skill: int, salt: str
) -> Orders:
    """Legal orders for `who`, from `fight` as they see it. The same input gives the same orders."""
    if orders := routine(fight, fight.fighters[who]):
        return orders
    if temperament == BYSTANDER:
        return keep_clear(Outlook(fight, who, memory, TEMPERAMENTS[BEST[0]], SKILLS[skill], salt))
    view = Outlook(fight, who, memory, TEMPERAMENTS[temperament], SKILLS[skill], salt)
    return deliberate(view).orders


def adviser(fight: Fight, who: str, memory: Memory | None, whim: float) -> Outlook:
    """A master in a player's place, who never thinks of giving up."""
    nature = structs.replace(TEMPERAMENTS["tactician"], beaten_at=0)
    skill = structs.replace(SKILLS[MASTER], misjudges=0, whim=whim)
    return Outlook(informed(fight, memory), who, memory or Memory(), nature, skill, "")


def recommend(fight: Fight, who: str, memory: Memory | None = None) -> Decision:
    """What a master would do in a player's place, and why."""
    return deliberate(adviser(fight, who, memory, SKILLS[MASTER].whim), advising=True)
