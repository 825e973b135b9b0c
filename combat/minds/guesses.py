"""Where an enemy is likely to step and strike, going by what they have done."""

from collections.abc import Callable
from functools import lru_cache
from math import sumprod
from random import Random
from typing import NamedTuple

from combat.minds.conduct import Conduct, Hold, Step
from combat.rules.book import Spot
from combat.rules.orders import FOOTWORK


class Guess(NamedTuple):
    step: Step
    spot: Spot | None = None  # where their form falls; None for an attack that needs none
    hold: Hold = ""


# What is expected of a stranger: about what masters do on open ground.
_CLOSE = {
    Guess("chase"): 0.13,
    Guess("chase", None, "shoves"): 0.015,
    Guess("stand"): 0.005,
    Guess("stand", "front"): 0.03,
    Guess("stand", "front", "denies"): 0.17,
    Guess("stand", "left"): 0.02,
    Guess("in", "front"): 0.09,
    Guess("in", "left"): 0.03,
    Guess("in", "beyond"): 0.01,
    Guess("circle left"): 0.025,
    Guess("circle right"): 0.025,
    Guess("circle left", "front"): 0.05,
    Guess("circle right", "front"): 0.05,
    Guess("circle left", "front", "light"): 0.115,
    Guess("circle right", "front", "light"): 0.115,
    Guess("back"): 0.05,
    Guess("round"): 0.04,
    Guess("walk"): 0.03,
}
_APART = {
    Guess("chase"): 0.35,
    Guess("stand", "front"): 0.08,
    Guess("stand", "left"): 0.08,
    Guess("in", "beyond"): 0.08,
    Guess("round"): 0.2,
    Guess("walk"): 0.21,
}

Rut = Callable[[Guess], bool]


def _steps(*steps: Step) -> Rut:
    return lambda guess: guess.step in steps


# The ruts that a fighter may be in, and how likely each is thought to be at first.
_RUTS: tuple[tuple[Rut, float], ...] = (
    (_steps("stand", "chase"), 0.15),
    (_steps("chase"), 0.12),
    (_steps("stand"), 0.05),
    (_steps("chase", "in"), 0.04),
    (_steps("circle left", "circle right", "round"), 0.04),
    *((_steps(step), 0.025) for step in FOOTWORK),
    (_steps("walk"), 0.025),
    (lambda guess: guess.spot is None, 0.05),
    (lambda guess: guess.spot == "front", 0.04),
    (lambda guess: guess.spot == "left", 0.02),
    (lambda guess: guess.hold == "denies", 0.02),
    (lambda guess: guess.hold == "shoves", 0.02),
)
# How often one who is in a rut leaves it.
_STRAYS = 0.12
_EVIDENT = 0.88


def _as_guess(done: Conduct) -> Guess:
    assert done.step is not None
    return Guess(done.step, "left" if done.spot in ("right", "rear") else done.spot, done.hold)


@lru_cache(maxsize=256)
def _odds(guess: Guess, close: bool) -> tuple[float, ...]:
    """How much likelier than usual each rut makes a guess."""
    usual = _CLOSE if close else _APART
    shares = [sum(weight for each, weight in usual.items() if fits(each)) for fits, _ in _RUTS]
    return tuple(
        _STRAYS + ((1 - _STRAYS) / share if fits(guess) else 0) if share else 1
        for (fits, _), share in zip(_RUTS, shares, strict=True)
    )


@lru_cache(maxsize=256)
def _beliefs(history: tuple[Conduct, ...], close: bool) -> tuple[tuple[float, ...], float]:
    """By Bayes's rule, the chance of each rut, and of their being in none."""
    beliefs = [belief for _, belief in _RUTS]
    free = 1 - sum(beliefs)
    for done in history:
        # How they came on says nothing of their footwork, unless they came like a chaser.
        if done.step and (done.close == close or done.step == "chase"):
            odds = _odds(_as_guess(done), done.close)
            beliefs = [belief * each for belief, each in zip(beliefs, odds, strict=True)]
    total = free + sum(beliefs)
    return tuple(belief / total for belief in beliefs), free / total


def guesses(history: tuple[Conduct, ...], *, close: bool) -> dict[Guess, float]:
    beliefs, free = _beliefs(history, close)
    return {
        guess: chance * (free + sumprod(beliefs, _odds(guess, close)))
        for guess, chance in (_CLOSE if close else _APART).items()
    }


def freedom(history: tuple[Conduct, ...], *, close: bool) -> float:
    """The chance that they are in no rut."""
    return _beliefs(history, close)[1]


def drawn_rut(
    history: tuple[Conduct, ...], luck: Random, *, close: bool
) -> Callable[[Conduct], bool] | None:
    """If it is evident that they are in some rut, one that is drawn by its chance, as a test."""
    beliefs, free = _beliefs(history, close)
    if free > 1 - _EVIDENT:
        return None
    fits, _ = luck.choices(_RUTS, beliefs)[0]
    return lambda done: not done.step or fits(_as_guess(done))
