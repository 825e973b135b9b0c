"""The chance of each HP loss in a round between two fighters.

The engine is run to learn which blows land and what modifies them. The dice's whole
distribution is then put through the engine's own arithmetic.
"""

from collections import defaultdict
from math import inf
from typing import Literal

from msgspec import Struct, structs

from combat.minds.rehearsal import Ordeal, ordeal, rehearse
from combat.minds.spread import NOTHING, Spread, hand_of, main_roll, qi_dice
from combat.rules import damage
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.effects import Strike
from combat.rules.opening import actor_for, completed
from combat.rules.orders import Action, Orders, Tactic
from combat.rules.state import Fight, Fighter
from combat.rules.targets import ability_in
from combat.rules.terrain import Terrain
from combat.rules.traits import traits_of

Choice = Literal["attack", "aura", "defend", "dodge", "helpless"]
Assumption = Literal["style", "others", "slips", "contest"]

_SLIPPERY = (Terrain.PUDDLE, Terrain.FROZEN)
# A knock-out less likely than this is not followed through to the blows that it would prevent.
_REMOTE = 1e-6


class Case(Struct, frozen=True):
    """Against one choice of the target's. Each chance stands at the index of its HP loss."""

    choice: Choice
    orders: Orders  # the target's
    dealt: tuple[float, ...]
    taken: tuple[float, ...]
    lands: bool  # whether any of one's own blows reach the target
    takes_hold: float | None = None  # the chance for an ability that the target may resist


class Odds(Struct, frozen=True):
    target: str
    orders: Orders  # one's own, with the defaults filled in
    cases: tuple[Case, ...]
    # `style`: the target's is unknown, and taken as none. `others`: the rest do nothing.
    # `slips`: nobody does. `contest`: the higher roll changes the course of the round, and is
    # taken to say nothing of how high the rolls were.
    assumptions: tuple[Assumption, ...]


def _roll(actor: Actor) -> Spread:
    return main_roll(hand_of(actor.traits), actor.was.wounds, actor.traits.roll)


class _Suffering:
    """What one fighter's ordeal costs them."""

    def __init__(self, fight: Fight, victim: Actor, opponent: Actor, ordeal: Ordeal) -> None:
        self.victim, self.ordeal, self.rider_raw = victim, ordeal, fight.book.numbers.rider_raw
        dice = _roll(opponent) + qi_dice(opponent.orders.qi_attack)
        self.value = dice.through(lambda roll: damage.attack_value((roll, ordeal.edge)))
        traits = victim.traits
        self.defence = qi_dice(victim.orders.qi_defence)
        if victim.action == "defend":
            self.defence += _roll(victim).through(lambda r: damage.defended(r, traits.defend))
        elif victim.action == "dodge":
            # With one attacker it makes no difference that Dodge comes off the figure itself.
            self.defence += _roll(victim).through(lambda r: damage.dodged(r, traits.dodge))

    def hp(self, until: int = ev.END) -> int:
        return self.victim.hp + sum(hp for segment, hp in self.ordeal.heals if segment <= until)

    def cost(self, until: int = ev.END, opposed_until: int = ev.END) -> Spread:
        """By the end of segment `until`, if the opponent falls in segment `opposed_until`."""
        ordeal, last = self.ordeal, min(until, opposed_until)
        lands = [segment is not None and segment <= last for segment in ordeal.blows]
        hurts = [h for h in ordeal.hurts if h.segment <= until and h.needs <= opposed_until]
        hp, wounds = self.hp(until), self.victim.was.wounds
        needed = self.rider_raw if until == ev.END else inf

        def figure(value: int) -> int:
            blows = damage.blows(value, len(lands), 0) if lands else []
            landed = sum(carries for (_, carries), hit in zip(blows, lands, strict=True) if hit)
            return damage.figure(landed, ordeal.modifiers)

        def cost(value: Spread, hazards: int) -> Spread:
            def lost(net: int) -> int:
                raw = damage.raw_damage(net, 0, hazards + ordeal.riders * (net >= needed))
                return min(hp, damage.hp_cost(raw, wounds))

            return (value.through(figure) - self.defence).through(lost)

        hazards, unpushed = sum(h.raw for h in hurts), sum(h.raw for h in hurts if not h.pushed)
        carries = self.value.at_least(1)
        if hazards == unpushed or carries == 1:
            return cost(self.value, hazards)
        chances: dict[int, float] = defaultdict(float)
        some = Spread.of({value: chance for value, chance in self.value if value})
        for spread, weight in ((cost(some, hazards), 1), (cost(NOTHING, unpushed), 1 - carries)):
            for lost, chance in spread:
                chances[lost] += weight * chance
        return Spread.of(chances)

    def falls(self) -> dict[int, float]:
        """The chance of being knocked out in each segment (H4); at END, that of lasting."""
        chances, so_far = {}, 0.0
        if self.cost().at_least(self.victim.hp) > _REMOTE:
            segments = {*self.ordeal.blows, *(hurt.segment for hurt in self.ordeal.hurts)}
            for segment in sorted(each for each in segments if each and each < ev.SEGMENTS):
                down = max(so_far, self.cost(segment).at_least(self.hp(segment)))
                chances[segment], so_far = down - so_far, down
        return chances | {ev.END: 1 - so_far}


def _add(losses: dict[int, float], weight: float, own: _Suffering, other: _Suffering) -> None:
    for segment, falls in other.falls().items():
        for lost, chance in own.cost(opposed_until=segment):
            losses[lost] += weight * falls * chance


def _listed(losses: dict[int, float]) -> tuple[float, ...]:
    return tuple(losses[lost] for lost in range(max(losses) + 1))


def _is_contested(events: list[ev.Event], target: str) -> bool:
    return any(
        isinstance(e, ev.Resisted) and e.who == target and e.segment < ev.END for e in events
    )


def _case(
    fight: Fight, me: Actor, foe: Fighter, choice: Choice, orders: Orders
) -> tuple[Case, bool]:
    """And whether the higher roll changes the course of the round."""
    them = actor_for(fight, foe, completed(fight, foe, orders, set(fight.fighters)))
    everyone = dict.fromkeys(fight.fighters, Orders(Action("wait")))
    everyone |= {me.id: me.orders, foe.id: them.orders}
    won, lost = (rehearse(fight, everyone, winner) for winner in (me.id, foe.id))
    contested = _is_contested(lost, foe.id)
    braced = fight.book.numbers.braced * (contested and them.action in ("defend", "dodge"))
    higher = (_roll(me) - _roll(them)).at_least(braced)
    riders = ordeal(fight, won, foe.id, me.id).riders  # a higher Defend would hide them
    courses: dict[tuple[Ordeal, Ordeal], float] = defaultdict(float)
    for events, weight in ((won, higher), (lost, 1 - higher)):
        mine, theirs = ordeal(fight, events, me.id, foe.id), ordeal(fight, events, foe.id, me.id)
        courses[mine, theirs._replace(riders=riders)] += weight
    dealt: dict[int, float] = defaultdict(float)
    taken: dict[int, float] = defaultdict(float)
    for (mine, theirs), weight in courses.items():
        own, other = _Suffering(fight, me, them, mine), _Suffering(fight, them, me, theirs)
        _add(dealt, weight, other, own)
        _add(taken, weight, own, other)
    lands = any(any(theirs.blows) for _, theirs in courses)
    takes_hold = higher if contested else None
    return Case(choice, orders, _listed(dealt), _listed(taken), lands, takes_hold), len(courses) > 1


def _aimed_at(fight: Fight, me: Fighter, orders: Orders, target: str) -> Orders:
    action = orders.action or Action("attack")
    ability = ability_in(fight, me, action)
    strikes = ability and ability.target == "enemy" and ability.parts(Strike) and action.at is None
    if action.kind == "attack" or strikes:
        return structs.replace(orders, action=structs.replace(action, who=target))
    return orders


def _choices(fight: Fight, foe: Fighter, who: str) -> dict[Choice, Orders]:
    if traits_of(fight.book, foe).helpless:
        return {"helpless": Orders()}
    attack, qi = Action("attack", who=who), int(foe.qi)
    return {
        "attack": Orders(attack, qi_attack=qi),
        "aura": Orders(attack, Tactic("aura"), qi_attack=qi),
        "defend": Orders(Action("defend")),
        "dodge": Orders(Action("dodge")),
    }


def odds(fight: Fight, who: str, orders: Orders, target: str) -> Odds:
    """For `orders`, with any attack in them turned on `target`, against their main choices."""
    me, foe = fight.fighters[who], fight.fighters[target]
    orders = completed(fight, me, _aimed_at(fight, me, orders, target), set(fight.fighters))
    actor = actor_for(fight, me, orders)
    worked = [_case(fight, actor, foe, *each) for each in _choices(fight, foe, who).items()]
    assumed: dict[Assumption, bool] = {
        "style": not foe.style and target not in me.studied,
        "others": len(fight.standing) > 2,
        "slips": any(kind in _SLIPPERY for kind in fight.field.terrain.values()),
        "contest": any(forked for _, forked in worked),
    }
    cases = tuple(case for case, _ in worked)
    return Odds(target, orders, cases, tuple(name for name, holds in assumed.items() if holds))
