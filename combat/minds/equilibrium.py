"""A mixed strategy for a game in which one side's gain is the other's loss."""

from collections.abc import Callable, Sequence
from heapq import nlargest
from itertools import product
from math import sumprod

_ITERATIONS = 100
_NEGLIGIBLE = 0.03
# How often the other side is taken to pick any of its choices, and not the best.
_SLIPS = 0.35
_MOST_MIXED = 4
_FIRST_TRIED = 5  # of each side's choices

Mix = dict[int, float]  # the chance of each choice, by its number


def _shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [each / total for each in weights] if total else [1 / len(weights)] * len(weights)


def _regrets(so_far: list[float], table: list[list[float]], other: list[float]) -> list[float]:
    gains = [sumprod(row, other) for row in table]
    had = sumprod(_shares(so_far), gains)
    return [max(0.0, regret + gain - had) for regret, gain in zip(so_far, gains, strict=True)]


def equilibrium(gains: list[list[float]]) -> tuple[list[float], list[float]]:
    """The chance of each row and of each column, by regret matching."""
    losses = [[-gain for gain in column] for column in zip(*gains, strict=True)]
    ours, theirs = [0.0] * len(gains), [0.0] * len(losses)
    our_sum, their_sum = ours, theirs
    for step in range(1, _ITERATIONS + 1):
        columns = [(1 - _SLIPS) * each + _SLIPS / len(theirs) for each in _shares(theirs)]
        ours = _regrets(ours, gains, columns)
        rows = _shares(ours)
        theirs = _regrets(theirs, losses, rows)
        our_sum = [had + step * now for had, now in zip(our_sum, rows, strict=True)]
        their_sum = [had + step * now for had, now in zip(their_sum, columns, strict=True)]
    return _shares(our_sum), _shares(their_sum)


def _trimmed(choices: Sequence[int], chances: Sequence[float]) -> Mix:
    kept = nlargest(_MOST_MIXED, zip(chances, choices, strict=True))
    total = sum(chance for chance, _ in kept if chance >= _NEGLIGIBLE)
    return {each: chance / total for chance, each in kept if chance >= _NEGLIGIBLE}


class Game:
    """A table of gains that is too dear to fill, so only the cells that matter are sampled."""

    def __init__(self, sample: Callable[[int, int], float], rows: int, columns: int) -> None:
        self._sample, self._rows, self._columns = sample, range(rows), range(columns)
        self.cells: dict[tuple[int, int], float] = {}

    def _gain(self, row: int, column: int) -> float:
        if (row, column) not in self.cells:
            self.cells[row, column] = self._sample(row, column)
        return self.cells[row, column]

    def _mixes(self, rows: list[int], columns: list[int]) -> tuple[Mix, Mix]:
        ours, theirs = equilibrium([[self._gain(row, each) for each in columns] for row in rows])
        return _trimmed(rows, ours), _trimmed(columns, theirs)

    def _best_rows(self, theirs: Mix) -> list[int]:
        def gain(row: int) -> float:
            return sum(chance * self._gain(row, column) for column, chance in theirs.items())

        return sorted(self._rows, key=gain, reverse=True)[:2]

    def _best_columns(self, ours: Mix) -> list[int]:
        def loss(column: int) -> float:
            return sum(chance * self._gain(row, column) for row, chance in ours.items())

        return sorted(self._columns, key=loss)[:2]

    def _needed(self, ours: Mix, theirs: Mix) -> int:
        return len({*self.cells, *product(self._rows, theirs), *product(ours, self._columns)})

    def best_mix(self, samples: int) -> Mix:
        """From the first few choices, each side adds its best answers to the other's mix.

        That ends when neither has a new one, or when looking would take more than `samples`.
        """
        rows, columns = [*self._rows[:_FIRST_TRIED]], [*self._columns[:_FIRST_TRIED]]
        ours, theirs = self._mixes(rows, columns)
        while self._needed(ours, theirs) <= samples:
            more_rows = [row for row in self._best_rows(theirs) if row not in rows]
            more_columns = [each for each in self._best_columns(ours) if each not in columns]
            if not more_rows and not more_columns:
                break
            rows, columns = rows + more_rows, columns + more_columns
            ours, theirs = self._mixes(rows, columns)
        return ours
