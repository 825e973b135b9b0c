"""What the ground would do to a fighter, read from the hazards' data."""

from collections.abc import Sequence
from typing import NamedTuple

from combat.board.grid import Hex
from combat.rules.book import Rulebook
from combat.rules.hazard_kinds import GroundEffect, GroundHarm, GroundInflict
from combat.rules.omens import gives_way
from combat.rules.preview import slide_of
from combat.rules.state import Fight, Fighter

# The raw damage that ground is taken to be as bad as, when it only gives a harmful condition.
_AILING = 5
# And that being put out of the fight is, off a platform or through the floor.
_OUT = 100


class HazardCost(NamedTuple):
    """Raw damage."""

    entering: int = 0
    standing: int = 0


def _raw(book: Rulebook, effects: Sequence[GroundEffect]) -> int:
    sure = [each for each in effects if not each.after]
    if harms := [each.raw for each in sure if isinstance(each, GroundHarm)]:
        return sum(map(book.numbers.whole, harms))
    given = (each.condition for each in sure if isinstance(each, GroundInflict))
    return 0 if all(book.all_conditions[name].helpful for name in given) else _AILING


def cost_of_kind(book: Rulebook, kind: str) -> HazardCost:
    hazard = book.hazards.get(kind)
    return (
        HazardCost(_raw(book, hazard.enter), _raw(book, hazard.stand)) if hazard else HazardCost()
    )


def hazard_cost(fight: Fight, at: Hex) -> HazardCost:
    """To stand there is to stand on what has been announced for it."""
    book = fight.book
    cost = cost_of_kind(book, fight.field.kind(at))
    for omen in fight.omens:
        if omen.terrain and at in omen.hexes:
            standing = cost_of_kind(book, omen.terrain).standing
            if gives_way(book, omen.terrain):
                standing = _OUT if fight.has_drop else book.numbers.long_fall
            cost = HazardCost(cost.entering, standing)
    return cost


def push_cost(fight: Fight, pusher: Hex, pushed: Fighter, at: Hex, hexes: int = 1) -> HazardCost:
    """For being forced from `at`, straight away from `pusher`, or toward them if negative."""
    hexes_entered, _, _, falls, ousts = slide_of(fight, pusher, pushed, at, hexes)
    if ousts:
        return HazardCost(_OUT)
    costs = [hazard_cost(fight, each) for each in hexes_entered]
    entering = sum(each.entering for each in costs)
    if falls:
        return HazardCost(entering + fight.book.numbers.long_fall)
    return HazardCost(entering, costs[-1].standing if costs else 0)
