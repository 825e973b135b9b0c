"""What the ground would do to a fighter. The figures come from trying it in the engine."""

from functools import lru_cache
from typing import NamedTuple

from combat.board.field import Field
from combat.board.grid import Hex, hex_at
from combat.board.terrain import HARMFUL, Terrain
from combat.rules.book import Rulebook
from combat.rules.numbers import Numbers
from combat.rules.preview import slide_of
from combat.rules.state import Fight, Fighter
from combat.rules.trial import STILL, Trial, trial_of_move


class Toll(NamedTuple):
    """Raw damage."""

    entering: int = 0
    standing: int = 0


FREE = Toll()


@lru_cache(maxsize=256)
def toll_of(numbers: Numbers, terrain: Terrain) -> Toll:
    beside, there = hex_at(0, 0), hex_at(0, 1)
    field = Field(1, 2, {there: terrain})

    def alone(at: Hex) -> Fight:
        return Fight(field, {"a": Fighter("a", "a", "a", at, hp=99, max_hp=99)}, Rulebook(numbers))

    standing = Trial(alone(there), "a", STILL).course.path.raw
    return Toll(
        trial_of_move(alone(beside), "a", STILL, there).course.path.raw - standing, standing
    )


def toll(fight: Fight, at: Hex) -> Toll:
    terrain = fight.field.terrain.get(at)
    return toll_of(fight.book.numbers, terrain) if terrain in HARMFUL else FREE


def push_toll(fight: Fight, pusher: Hex, pushed: Fighter, at: Hex, hexes: int = 1) -> Toll:
    """For being forced from `at`, straight away from `pusher`, or toward them if negative."""
    hexes_entered, _, _, falls = slide_of(fight, pusher, pushed, at, hexes)
    tolls = [toll(fight, each) for each in hexes_entered]
    entering = sum(each.entering for each in tolls)
    if falls:
        return Toll(entering + fight.book.numbers.long_fall)
    return Toll(entering, tolls[-1].standing if tolls else 0)
