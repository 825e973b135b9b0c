"""The chance of each HP loss in a round between two fighters.

The engine is run to learn which blows land and what modifies them. The dice's whole
distribution is then put through the engine's own arithmetic.
"""

from collections import defaultdict
from typing import Literal

from msgspec import Struct, structs

from combat.board.terrain import Terrain
from combat.minds.damage_odds import Suffering, roll_of
from combat.minds.rehearsal import Ordeal, ordeal, rehearse
from combat.rules import damage
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.effects import Strike
from combat.rules.orders import Action, Orders, Tactic
from combat.rules.round_start import actor_for, completed
from combat.rules.state import Fight, Fighter
from combat.rules.targets import ability_in
from combat.rules.traits import traits_of

# `aura` is an attack in the rulebook's best shield.
Reply = Literal["attack", "aura", "defend", "dodge", "helpless"]
Assumption = Literal["style", "others", "slips", "contest"]


class OddsRow(Struct, frozen=True):
    """Against one choice of the target's. Each chance stands at the index of its HP loss."""

    choice: Reply
    orders: Orders  # the target's
    dealt: tuple[float, ...]
    taken: tuple[float, ...]
    lands: bool  # whether any of one's own blows reach the target
    takes_hold: float | None = None  # the chance for an ability that the target may resist


class DuelOdds(Struct, frozen=True):
    target: str
    orders: Orders  # one's own, with the defaults filled in
    cases: tuple[OddsRow, ...]
    # `style`: the target's is unknown, and taken as none. `others`: the rest do nothing.
    # `slips`: nobody does. `contest`: the higher roll changes the course of the round, and is
    # taken to say nothing of how high the rolls were.
    assumptions: tuple[Assumption, ...]


def _listed(losses: dict[int, float]) -> tuple[float, ...]:
    return tuple(max(0.0, losses[lost]) for lost in range(max(losses) + 1))


def _is_contested(events: list[ev.Event], target: str) -> bool:
    return any(
        isinstance(e, ev.Resisted) and e.who == target and e.segment < ev.END for e in events
    )


def _case(
    fight: Fight, me: Actor, foe: Fighter, choice: Reply, orders: Orders
) -> tuple[OddsRow, bool]:
    """And whether the higher roll changes the course of the round."""
    them = actor_for(fight, foe, completed(fight, foe, orders, set(fight.fighters)))
    everyone = dict.fromkeys(fight.fighters, Orders(Action("wait")))
    everyone |= {me.id: me.orders, foe.id: them.orders}
    won = lost = rehearse(fight, everyone, me.id)
    # The higher roll matters only to an ability that may be resisted, and to a race for a hex.
    if any(isinstance(event, ev.Used | ev.Stepped) for event in won):
        lost = rehearse(fight, everyone, foe.id)
    contested = _is_contested(lost, foe.id)
    braced = damage.braced(fight.book.numbers, them.action) if contested else 0
    higher = 1.0 if lost is won else (roll_of(me) - roll_of(them)).at_least(braced)
    riders = ordeal(fight, won, foe.id, me.id).riders  # a higher Defend would hide them
    courses: dict[tuple[Ordeal, Ordeal], float] = defaultdict(float)
    for events, weight in ((won, higher), (lost, 1 - higher)):
        mine, theirs = ordeal(fight, events, me.id, foe.id), ordeal(fight, events, foe.id, me.id)
        courses[mine, theirs._replace(riders=riders)] += weight
    dealt: dict[int, float] = defaultdict(float)
    taken: dict[int, float] = defaultdict(float)
    for (mine, theirs), weight in courses.items():
        own, other = Suffering(fight, me, them, mine), Suffering(fight, them, me, theirs)
        for losses, victim, opponent in ((dealt, other, own), (taken, own, other)):
            for hp, chance in victim.against(opponent):
                losses[hp] += weight * chance
    lands = any(any(theirs.blows) for _, theirs in courses)
    takes_hold = higher if contested else None
    row = OddsRow(choice, orders, _listed(dealt), _listed(taken), lands, takes_hold)
    return row, len(courses) > 1


def _aimed_at(fight: Fight, me: Fighter, orders: Orders, target: str) -> Orders:
    action = orders.action or Action("attack")
    ability = ability_in(fight, me, action)
    strikes = ability and ability.target == "enemy" and ability.parts(Strike) and action.at is None
    if action.kind == "attack" or strikes:
        return structs.replace(orders, action=structs.replace(action, who=target))
    return orders


def _choices(fight: Fight, foe: Fighter, who: str) -> dict[Reply, Orders]:
    if traits_of(fight.book, foe).helpless:
        return {"helpless": Orders()}
    attack, qi = Action("attack", who=who), int(foe.qi)
    choices: dict[Reply, Orders] = {"attack": Orders(attack, qi_attack=qi)}
    if shield := fight.book.best_shield.key:
        choices["aura"] = Orders(attack, Tactic(shield), qi_attack=qi)
    return choices | {"defend": Orders(Action("defend")), "dodge": Orders(Action("dodge"))}


def odds(fight: Fight, who: str, orders: Orders, target: str) -> DuelOdds:
    """For `orders`, with any attack in them turned on `target`, against their main choices."""
    me, foe = fight.fighters[who], fight.fighters[target]
    orders = completed(fight, me, _aimed_at(fight, me, orders, target), set(fight.fighters))
    actor = actor_for(fight, me, orders)
    worked = [_case(fight, actor, foe, *each) for each in _choices(fight, foe, who).items()]
    kinds = {Terrain.OPEN, *fight.field.terrain.values()}
    assumed: dict[Assumption, bool] = {
        "style": not foe.style and target not in me.studied,
        "others": len(fight.standing) > 2,
        "slips": any(
            0 < fight.book.slip_chance(kind, origin) < 1 for kind in kinds for origin in kinds
        ),
        "contest": any(forked for _, forked in worked),
    }
    cases = tuple(case for case, _ in worked)
    return DuelOdds(target, orders, cases, tuple(name for name, holds in assumed.items() if holds))
