"""A way past the guards over several rounds, if they keep to their routines.

`way_search` proposes one by masks, and the engine then plays each round of it.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import structs

from combat.board.grid import Hex, distance, neighbours
from combat.board.masks import Mask
from combat.board.terrain import OPENED
from combat.minds.exposure import Exposure
from combat.minds.quiet_walks import Walks
from combat.minds.way_search import FAR, Stage, WaySearch
from combat.rules.dry_run import STILL
from combat.rules.guards import guards_of, in_view, post_facings
from combat.rules.legality import is_legal
from combat.rules.orders import Orders, Tactic
from combat.rules.state import Fight
from combat.rules.traits import traits_of

# The work is bounded by counts, so that one state of a fight always gets one answer.
_MOST_GUARDS = 12  # who are followed beyond this round: the nearest
_EFFORT = 400  # for a search, in rounds of one fighter in the engine


class Leg(NamedTuple):
    """One round of a way."""

    orders: Orders
    at: Hex  # where it ends


class Way(NamedTuple):
    legs: tuple[Leg, ...]
    is_sure: bool  # the engine has played all of it with every guard, and not just the first leg


def opening(door: Hex) -> Orders:
    return Orders(STILL.action, Tactic("open", at=door))


def _doors(fight: Fight) -> Mask:
    return fight.field.board.where(frozenset(OPENED))


class QuietWays:
    def __init__(self, walks: Walks) -> None:
        self.walks, self.me, self.outline = walks, walks.me, walks.fight.field.outline
        guards = sorted(guards_of(walks.fight), key=lambda each: distance(each.at, self.me.at))
        self._far = {each.id for each in guards[_MOST_GUARDS:]}
        # Partners will not stand where they are for long.
        self._unfollowed = self._far | walks.partners
        self._exposures = [walks.exposure]
        self._onward: dict[tuple[Walks, Orders], Walks] = {}
        self._gaps: dict[Mask, dict[Hex, int]] = {}
        self._ways: dict[Mask, Way | None] = {}

    def _thinned(self, fight: Fight) -> Fight:
        kept = {who: each for who, each in fight.fighters.items() if who not in self._unfollowed}
        return structs.replace(fight, fighters=kept, outcome=None)

    def exposure(self, rounds_on: int) -> Exposure:
        while len(self._exposures) <= rounds_on:
            self._exposures.append(Exposure(self._thinned(self._exposures[-1].after), self.me))
        return self._exposures[rounds_on]

    def onward(self, walks: Walks, orders: Orders) -> Walks:
        if (walks, orders) not in self._onward:
            after = self._thinned(walks.tried(orders).after)
            self._onward[walks, orders] = Walks(after, self.me.id)
        return self._onward[walks, orders]

    @cached_property
    def _never_quiet(self) -> Mask:
        """The hexes of sentries, and what they never look away from."""
        fight, shunned = self.walks.fight, 0
        shape = traits_of(fight.book, self.me)
        for guard in guards_of(fight):
            if facings := post_facings(guard):
                always, eyes = self.outline.everywhere, traits_of(fight.book, guard)
                for facing in facings:
                    always &= in_view(fight.book, fight.field, guard.at, facing, eyes, shape)
                shunned |= always | self.outline.mask([guard.at])
        return shunned

    def _gaps_round(self, goals: Mask, shunned: Mask) -> dict[Hex, int]:
        ground = self.walks.ground.with_free(_doors(self.walks.fight))
        ground.free = ground.free & ~shunned | self.outline.mask([self.me.at])
        rings = enumerate(ground.inward(goals))
        return {at: gap for gap, ring in rings for at in self.outline.hexes(ring)}

    def is_barred(self, goals: Mask) -> bool:
        """Whether no waiting would help: sentries never look away, or the ground has no way."""
        ground = self.walks.ground.with_free(_doors(self.walks.fight))
        ground.free &= ~self._never_quiet
        return not ground.reach(self.me.at) & goals

    def gaps(self, goals: Mask) -> dict[Hex, int]:
        """How far each hex is from the goals: through doors, and round sentries if it can be."""
        if goals not in self._gaps:
            shunned = 0 if self.is_barred(goals) else self._never_quiet
            self._gaps[goals] = self._gaps_round(goals, shunned)
        return self._gaps[goals]

    def doors_in_the_way(self, walks: Walks, goals: Mask) -> list[Hex]:
        """Those beside the walker that are nearer to the goals."""
        gaps, here = self.gaps(goals), walks.me.at
        doors = (at for at in neighbours(here) if walks.fight.field.kind(at) in OPENED)
        return [at for at in doors if gaps.get(at, FAR) < gaps.get(here, FAR)]

    def _sound_legs(self, stages: Sequence[Stage]) -> list[Leg]:
        """As many as the engine bears out."""
        walks, legs = self.walks, list[Leg]()
        for number, stage in enumerate(stages, 1):
            orders = walks.going(stage.to) if stage.door is None else opening(stage.door)
            if not is_legal(walks.fight, self.me.id, orders) or not walks.is_clean(orders):
                break
            is_last = number == len(stages)
            if not walks.tried(orders).after.stealth or (is_last and walks.is_dead_end(orders)):
                break
            legs.append(Leg(orders, stage.to))
            walks = self.onward(walks, orders)
        return legs

    def _holds_among_all(self, legs: list[Leg]) -> bool:
        walks = self.walks
        if len(legs) * len(walks.fight.standing) > _EFFORT:
            return False
        for leg in legs:
            if not walks.tried(leg.orders).is_clean:
                return False
            walks = walks.then(leg.orders)
        return True

    def _sought(self, goals: Mask) -> Way | None:
        walks, effort, gaps = self.walks, _EFFORT, self.gaps(goals)
        search = WaySearch(self.exposure, walks.ground, _doors(walks.fight), goals, gaps)
        everyone = len(walks.fight.standing)
        while effort > 0 and (stages := search.way_from(self.me.at)):
            legs = self._sound_legs(stages)
            if len(legs) == len(stages):
                return Way(tuple(legs), not self._far or self._holds_among_all(legs))
            search.rule_out(stages[len(legs)])
            effort -= everyone + len(legs) * min(everyone, _MOST_GUARDS)
        return None

    def to(self, goals: Mask) -> Way | None:
        """The quickest that it finds."""
        if goals not in self._ways:
            self._ways[goals] = None if self.is_barred(goals) else self._sought(goals)
        return self._ways[goals]


@lru_cache(maxsize=16)
def ways_from(walks: Walks) -> QuietWays:
    return QuietWays(walks)
