"""What an enemy is likely to do, going by what they have done."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from combat.minds.memory import Habit

# What is expected of a stranger. It weighs about as much as one round witnessed.
_USUAL = (
    (Habit("attack"), 0.45),
    (Habit("attack", sheltered=True), 0.45),
    (Habit("defend"), 0.15),
)
_FADING = 0.8
# People act differently when their qi is full, so a round of the other kind says little.
_UNLIKE = 0.15
_UNLIKELY = 0.1


class Posture(NamedTuple):
    action: str  # defend, dodge or neither
    sheltered: bool
    shielded: bool


class Forecast(NamedTuple):
    attacks: float
    spends: float  # given that they attack, the chance that all their qi goes into it
    postures: tuple[tuple[Posture, float], ...]
    runs: float = 0


HELPLESS = Forecast(0, 0, ((Posture("", False, False), 1),))


@lru_cache(maxsize=1024)
def forecast(habits: tuple[Habit, ...], brimming: bool) -> Forecast:
    weighed = list(_USUAL)
    for age, habit in enumerate(reversed(habits)):
        weighed.append((habit, _FADING**age * (1 if habit.brimming == brimming else _UNLIKE)))
    total = sum(weight for _, weight in weighed)
    attacks = spends = 0.0
    postures: dict[Posture, float] = defaultdict(float)
    for habit, weight in weighed:
        guard = habit.action if habit.action in ("defend", "dodge") else ""
        postures[Posture(guard, habit.sheltered, habit.shielded)] += weight / total
        if habit.action == "attack":
            attacks += weight
            if habit.spent:
                spends += weight
    likely = {posture: chance for posture, chance in postures.items() if chance >= _UNLIKELY}
    likely = likely or postures
    kept = sum(likely.values())
    return Forecast(
        attacks / total,
        spends / attacks,
        tuple((posture, chance / kept) for posture, chance in likely.items()),
        sum(weight for habit, weight in weighed if habit.ran) / total,
    )
