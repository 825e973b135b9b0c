"""The dice as exact distributions (D3, Q1)."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import accumulate
from math import sumprod

from combat.rules.dice import SIDES, roll_terms
from combat.rules.effects import Traits

# Exploding dice have no highest result. Tails less likely than this are cut off.
NEGLIGIBLE = 1e-8

# All of a fighter's traits that shape the dice: `explode_on`, `reroll` and `minimum`.
Hand = tuple[int, int, int]


class Spread:
    """The chance of each whole number from `low` upward."""

    __slots__ = ("_tails", "chances", "low")

    def __init__(self, low: int, chances: list[float]) -> None:
        kept = [index for index, chance in enumerate(chances) if chance > NEGLIGIBLE]
        self.low = low + kept[0]
        self.chances = chances[kept[0] : kept[-1] + 1]
        self._tails = list(accumulate(reversed(self.chances)))[::-1]

    @classmethod
    def of(cls, chances: Mapping[int, float]) -> "Spread":
        low = min(chances)
        return cls(low, [chances.get(value, 0.0) for value in range(low, max(chances) + 1)])

    def __iter__(self) -> Iterator[tuple[int, float]]:
        return enumerate(self.chances, self.low)

    def __add__(self, other: "Spread") -> "Spread":
        if other is NOTHING:
            return self
        ours, theirs = self.chances, other.chances[::-1]
        sums = [
            sumprod(ours[max(0, lag) : lag + len(theirs)], theirs[max(0, -lag) : len(ours) - lag])
            for lag in range(1 - len(theirs), len(ours))
        ]
        return Spread(self.low + other.low, sums)

    def __sub__(self, other: "Spread") -> "Spread":
        return self + Spread(1 - other.low - len(other.chances), other.chances[::-1])

    def through(self, rule: Callable[[int], int]) -> "Spread":
        chances: dict[int, float] = defaultdict(float)
        for value, chance in self:
            chances[rule(value)] += chance
        return Spread.of(chances)

    def at_least(self, value: int) -> float:
        index = value - self.low
        if index <= 0:
            return 1.0
        return self._tails[index] if index < len(self._tails) else 0.0


NOTHING = Spread(0, [1.0])


def hand_of(traits: Traits) -> Hand:
    return traits.explode_on, traits.reroll, traits.minimum


@cache
def _die(explode_on: int, reroll: int = 0) -> Spread:
    faces = range(1, SIDES + 1)
    totals: dict[int, float] = defaultdict(float)
    rolling = {0: 1.0}
    chances = {face: ((face > reroll) + reroll / SIDES) / SIDES for face in faces}
    while sum(rolling.values()) > NEGLIGIBLE:
        exploded: dict[int, float] = defaultdict(float)
        for so_far, chance in rolling.items():
            for face in faces:
                (exploded if face >= explode_on else totals)[so_far + face] += (
                    chance * chances[face]
                )
        rolling, chances = exploded, dict.fromkeys(faces, 1 / SIDES)
    return Spread.of(totals)


@cache
def qi_dice(count: int) -> Spread:
    return qi_dice(count - 1) + _die(SIDES) if count else NOTHING


@lru_cache(maxsize=256)
def main_roll(hand: Hand, wounds: int = 0, modifier: int = 0) -> Spread:
    explode_on, reroll, minimum = hand
    die, traits = _die(explode_on, reroll), Traits(minimum=minimum, roll=modifier)
    return (die + die).through(
        lambda shown: shown + sum(roll_terms(shown, wounds, traits).values())
    )
