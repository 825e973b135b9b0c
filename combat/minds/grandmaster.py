"""The grandmaster tries both sides' likely orders in the engine, and mixes its own.

It is not told how its foe chooses. It lists what it might do in their place, and takes them to
choose among that mostly as well as can be, unless they have shown themselves to be in a rut.
"""

from collections.abc import Iterable
from functools import partial

from msgspec import structs

from combat.minds.bystanders import keep_clear
from combat.minds.conduct import conduct_of
from combat.minds.equilibrium import Game
from combat.minds.guesses import drawn_rut
from combat.minds.memory import Memory
from combat.minds.plans import Decision, ranked
from combat.minds.prospects import Prospects
from combat.minds.reasons import Reason
from combat.minds.scoring import Candidate
from combat.minds.situation import Foe, Outlook
from combat.minds.targeting import choose_target
from combat.minds.temperaments import BEST, BYSTANDER, TEMPERAMENTS
from combat.minds.vantage import Vantage
from combat.rules.orders import NO_ORDERS, Orders
from combat.rules.routines import is_bound
from combat.rules.state import Fight

_MOST_GUESSES = 10


def _varied(plans: Iterable[tuple[Candidate, Decision]]) -> list[Decision]:
    """The best plan for each guess at the other's footwork, and for each action and tactic."""
    by_guess: dict[object, Decision] = {}
    by_slot: dict[object, Decision] = {}
    for plan, decision in plans:
        orders, action = decision.orders, decision.orders.action
        strike = action if action and action.kind == "form" else plan.action.hits > 0
        if len(by_guess) < _MOST_GUESSES:
            by_guess.setdefault((orders.move, plan.footing.tactic, strike), decision)
        by_slot.setdefault(orders.action, decision)
        by_slot.setdefault(orders.tactic, decision)
    return list(dict.fromkeys([*by_guess.values(), *by_slot.values()]))


def _imagined(view: Outlook) -> Fight:
    """With a style for each enemy: the one that they have shown, or else any."""
    fight, styles = view.fight, sorted(view.book.styles)
    for enemy in view.enemies:
        style = enemy.style or view.memory.styles.get(enemy.id, "")
        if styles and not style and enemy.id not in view.me.studied:
            style = view.luck.choice(styles)
        cooldowns = view.memory.cooldowns.get(enemy.id, {})
        fight = fight.with_fighter(structs.replace(enemy, style=style, cooldowns=cooldowns))
    return fight


def _in_place_of(view: Outlook, fight: Fight, who: str) -> Outlook:
    return Outlook(fight, who, Memory(), TEMPERAMENTS[BEST[0]], view.skill, str(view.luck.random()))


def _has_no_choice(other: Outlook) -> bool:
    """The engine gives one who is bound their own orders."""
    return other.traits.helpless or is_bound(other.fight, other.me) or not other.enemies


def _likeliest(other: Outlook) -> Orders:
    if other.me.mind == BYSTANDER:
        return keep_clear(other)
    if _has_no_choice(other):
        return NO_ORDERS
    plans = ranked(other, *choose_target(other), thorough=False)
    return next((decision.orders for _, decision in plans), NO_ORDERS)


def _open_to(view: Outlook, other: Outlook, foe: Foe) -> list[Orders]:
    """What `foe`, as whom `other` sees the fight, might do."""
    if other.me.mind == BYSTANDER or _has_no_choice(other):
        return [_likeliest(other)]
    plans = list(ranked(other, *choose_target(other), thorough=True))
    if fits := drawn_rut(foe.history, view.luck, close=view.touches(view.me.at, foe.at)):
        shown = partial(conduct_of, view.book, other.me, watcher=view.me.at)
        plans = [(plan, each) for plan, each in plans if fits(shown(each.orders))] or plans
    orders = [each.orders for each in _varied(plans)] or [NO_ORDERS]
    view.luck.shuffle(orders)  # its own liking for them says nothing of the foe's
    return orders


def searched(view: Outlook, foe: Foe, chosen: Reason) -> Decision | None:
    ours = _varied(ranked(view, foe, chosen, thorough=True))
    if not ours:
        return None
    me, them, fight = view.me.id, foe.fighter.id, _imagined(view)
    theirs = _open_to(view, _in_place_of(view, fight, them), foe)
    others = (each.id for each in fight.standing if each.id not in (me, them))
    rest = {who: _likeliest(_in_place_of(view, fight, who)) for who in others}
    prospects = Prospects(fight, Vantage(view, view.foe(fight.fighters[them])))

    def sample(row: int, column: int) -> float:
        return prospects.of(rest | {me: ours[row].orders, them: theirs[column]})

    # A sample costs the more, the more there are in the fight.
    samples = view.skill.samples * 4 // max(4, len(fight.standing))
    mix = Game(sample, len(ours), len(theirs)).best_mix(samples)
    return ours[view.luck.choices(list(mix), list(mix.values()))[0]]
