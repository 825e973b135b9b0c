"""What an enemy is likely to do, going by what they have done."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from combat.minds.conduct import Conduct

# What is expected of a stranger. It weighs about as much as two rounds witnessed.
_USUAL = (
    (Conduct("attack"), 1.5),
    (Conduct("attack", sheltered=True), 0.4),
    (Conduct("defend"), 0.1),
)
_FADING = 0.8
# People act differently when their qi is full, so a round of the other kind says little.
_UNLIKE = 0.15
_UNLIKELY = 0.1
# One who is likelier than this to make off is taken for a runner.
RUNNER = 0.3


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
def forecast(history: tuple[Conduct, ...], brimming: bool) -> Forecast:
    weighed = list(_USUAL)
    for age, done in enumerate(reversed(history)):
        weighed.append((done, _FADING**age * (1 if done.brimming == brimming else _UNLIKE)))
    total = sum(weight for _, weight in weighed)
    attacks = spends = 0.0
    postures: dict[Posture, float] = defaultdict(float)
    for done, weight in weighed:
        guard = done.action if done.action in ("defend", "dodge") else ""
        postures[Posture(guard, done.sheltered, done.shielded)] += weight / total
        if done.action == "attack":
            attacks += weight
            if done.spent:
                spends += weight
    likely = {posture: chance for posture, chance in postures.items() if chance >= _UNLIKELY}
    likely = likely or postures
    kept = sum(likely.values())
    return Forecast(
        attacks / total,
        spends / attacks,
        tuple((posture, chance / kept) for posture, chance in likely.items()),
        sum(weight for done, weight in weighed if done.ran) / total,
    )
