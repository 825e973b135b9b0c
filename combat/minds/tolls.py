"""What the ground would do to a fighter. The figures come from trying it in the engine."""

from functools import lru_cache
from typing import NamedTuple

from combat.rules.book import Rulebook
from combat.rules.field import Field
from combat.rules.grid import Hex, hex_at
from combat.rules.numbers import Numbers
from combat.rules.orders import Action, Orders
from combat.rules.preview import path, path_to
from combat.rules.pushes import is_fall, straight_back, what_stops
from combat.rules.state import Fight, Fighter
from combat.rules.terrain import HARMFUL, Terrain


class Toll(NamedTuple):
    """Raw damage."""

    entering: int = 0
    standing: int = 0


FREE = Toll()


@lru_cache(maxsize=256)
def toll_of(numbers: Numbers, terrain: Terrain) -> Toll:
    beside, there = hex_at(0, 0), hex_at(0, 1)
    field, still = Field(1, 2, {there: terrain}), Orders(Action("wait"))

    def alone(at: Hex) -> Fight:
        return Fight(field, {"a": Fighter("a", "a", "a", at, hp=99, max_hp=99)}, Rulebook(numbers))

    standing = path(alone(there), "a", still).raw
    return Toll(path_to(alone(beside), "a", still, there).raw - standing, standing)


def toll(fight: Fight, at: Hex) -> Toll:
    terrain = fight.field.terrain.get(at)
    return toll_of(fight.book.numbers, terrain) if terrain in HARMFUL else FREE


def push_toll(fight: Fight, pusher: Hex, pushed: Fighter, at: Hex, hexes: int = 1) -> Toll:
    """For being forced from `at`, straight away from `pusher`, or toward them if negative."""
    field = fight.field
    step = straight_back(pusher, at) * (1 if hexes > 0 else -1)
    entering = standing = 0
    for _ in range(abs(hexes)):
        to = at + step
        taken = to == pusher or fight.occupant(to) not in (None, pushed)
        stop = what_stops(field, at, to, taken, has_fallen=pushed.has_fallen)
        if stop == "brink" or (not stop and not pushed.has_fallen and is_fall(field, at, to)):
            return Toll(entering + fight.book.numbers.long_fall)
        if stop:
            break
        there = toll(fight, to)
        at, entering, standing = to, entering + there.entering, there.standing
    return Toll(entering, standing)
