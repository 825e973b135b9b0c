"""A mind's quick estimate of what blows will cost. For exact figures see `chances`."""

from functools import cache, lru_cache
from itertools import count, pairwise
from typing import NamedTuple

from combat.board.terrain import Terrain
from combat.minds.dice_odds import Hand, Spread, hand_of, main_roll, qi_dice
from combat.rules import damage
from combat.rules.book import Rulebook
from combat.rules.effects import Harm, Inflict, Traits
from combat.rules.stances import NO_STANCE, Stance
from combat.rules.state import Windup
from combat.rules.traits import PLAIN

# Minds weigh everything in HP. A knock-out is worth this much beyond the HP that it takes.
KNOCK_OUT = 1.5
# About what one point on an attack costs its target.
POINT = 0.085
# What each round of a cooldown is taken to cost, so that nothing is thrown away for a trifle.
COOLDOWN = 0.02

PLAIN_HAND = hand_of(PLAIN)
_TYPICAL_ROLL = 10


class Onset(NamedTuple):
    """The dice that come at one fighter."""

    hand: Hand
    qi: int
    attackers: int = 1


class Guard(NamedTuple):
    """The dice that meet them."""

    action: str = ""  # defend, dodge or neither
    hand: Hand = PLAIN_HAND
    qi: int = 0


OPEN = Guard()


@lru_cache(maxsize=512)
def margin(onset: Onset, guard: Guard) -> Spread:
    """Attack dice less defence dice, before any modifier."""
    if guard.qi:
        return margin(onset, guard._replace(qi=0)) - qi_dice(guard.qi)
    if guard.action == "defend":
        return margin(onset, OPEN) - main_roll(guard.hand).through(damage.defended)
    if guard.action == "dodge":
        dodged = main_roll(guard.hand).through(lambda roll: damage.dodged(roll) * onset.attackers)
        return margin(onset, OPEN) - dodged
    if onset.attackers > 1:
        return margin(onset._replace(attackers=onset.attackers - 1), OPEN) + main_roll(onset.hand)
    return main_roll(onset.hand) + qi_dice(onset.qi)


def guard_bonus(action: str, traits: Traits, wounds: int, attackers: int = 1) -> int:
    """What style, wounds and conditions add to the plain dice of a Defend or a Dodge."""
    roll = _TYPICAL_ROLL + traits.roll - wounds
    if action == "defend":
        return damage.defended(roll, traits.defend) - damage.defended(_TYPICAL_ROLL)
    if action == "dodge":
        return (damage.dodged(roll, traits.dodge) - damage.dodged(_TYPICAL_ROLL)) * attackers
    return 0


def exposure(
    book: Rulebook,
    traits: Traits = PLAIN,
    action: str = "",
    stance: Stance = NO_STANCE,
    shot_on: str = Terrain.OPEN,
    *,
    pierce: bool = False,
) -> int:
    """What a defender adds to each attacker's blows, but for Dodge, whose dice are a `Guard`."""
    action = "" if action == "dodge" else action
    terms = damage.share_terms(book, traits, action, stance, shot_on, 0, apart=2, pierce=pierce)
    return sum(terms.values())


@cache
def _steps(wounds: int) -> tuple[int, ...]:
    """The least raw damage that costs 1, 2 and 3 HP."""
    return tuple(
        next(raw for raw in count(1) if damage.hp_cost(raw, wounds) >= hp) for hp in (1, 2, 3)
    )


def _at_least(
    onset: Onset, guard: Guard, modifier: int, hazards: int, wounds: int, hp: int
) -> list[float]:
    """The chances of losing at least 1, 2 and 3 HP."""
    spread = margin(onset, guard)
    return [
        1.0 if hazards >= step else spread.at_least(step - hazards - modifier)
        for step in _steps(wounds)[:hp]
    ]


@lru_cache(maxsize=1 << 12)
def losses(
    onset: Onset, guard: Guard, modifier: int, hazards: int, wounds: int, hp: int
) -> tuple[float, ...]:
    """The chance of each loss of HP, from none."""
    chances = [1.0, *_at_least(onset, guard, modifier, hazards, wounds, hp), 0.0]
    return tuple(more - most for more, most in pairwise(chances))


@lru_cache(maxsize=1 << 13)
def loss(onset: Onset, guard: Guard, modifier: int, hazards: int, wounds: int, hp: int) -> float:
    """The HP that a fighter can expect to lose, a knock-out counting for more."""
    chances = _at_least(onset, guard, modifier, hazards, wounds, hp)
    knocked_out = chances[-1] if len(chances) == hp else 0
    return sum(chances) + KNOCK_OUT * knocked_out


def windup_raw(windup: Windup) -> int:
    """About what it is as bad as."""
    ability = windup.ability
    return sum(harm.raw for harm in ability.parts(Harm)) + 5 * len(ability.parts(Inflict))


def sure_loss(raw: int, wounds: int, hp: int) -> float:
    lost = min(hp, damage.hp_cost(raw, wounds))
    return lost + KNOCK_OUT if lost == hp else lost


@lru_cache(maxsize=1024)
def outrolls(hand: Hand, theirs: Hand, lead: int) -> float:
    """The chance that one main roll, with `lead` added, is at least the other."""
    return margin(Onset(hand, 0), Guard("defend", theirs)).at_least(-lead)
