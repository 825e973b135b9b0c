"""A quiet round, for one whom no guard has found. Each is first tried in the engine."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from combat.board.grid import Hex, distance
from combat.board.masks import Mask
from combat.board.terrain import DISTRACT
from combat.minds.duties import Duty
from combat.minds.plans import Decision
from combat.minds.quiet_walks import walks_of
from combat.minds.quiet_ways import Way, opening, ways_from
from combat.minds.reasons import Reason, Why
from combat.minds.way_search import FAR
from combat.rules import events as ev
from combat.rules.dry_run import STILL
from combat.rules.guards import behind, guards_of, post_facings
from combat.rules.legality import is_legal
from combat.rules.orders import Action, Move, Orders, Tactic
from combat.rules.routines import coming_steps
from combat.rules.state import Fight, Fighter

_MOST_TRIALS = 10  # of each kind
_EFFORT = 300  # for all of them, in rounds of one fighter in the engine


class Counsel(NamedTuple):
    decision: Decision
    way: Way | None = None  # of which the decision is the first round


class Sneak:
    """`aim` is a hex to head for, in place of the objectives."""

    def __init__(self, fight: Fight, who: str, aim: Hex | None = None) -> None:
        self.fight, self.me, self.aim = fight, fight.fighters[who], aim
        self.outline = fight.field.outline
        guards = (guard for guard in guards_of(fight) if guard.side != self.me.side)
        self.guards = sorted(guards, key=lambda guard: distance(guard.at, self.me.at))
        self.walks = walks_of(fight, who)
        self.ways = ways_from(self.walks)
        self.goals = self._goals()
        self.effort = _EFFORT

    def _goals(self) -> Mask:
        if self.aim is not None:
            there = self.outline.mask([self.aim])
            is_free = self.fight.occupant(self.aim) in (None, self.me)
            is_open = is_free and there & self.walks.ground.free
            return there if is_open else self.outline.grown(there) & self.walks.ground.free & ~there
        goals = 0
        for errand in Duty(self.fight, self.me).errands:
            goals |= errand.hexes
        return goals

    def _is_safe(self, orders: Orders, wanted: type | None = None) -> bool:
        """It is unnoticed, leaves a way on, and brings about that kind of event."""
        if self.effort <= 0 or not is_legal(self.fight, self.me.id, orders):
            return False
        self.effort -= len(self.fight.standing)
        walks = self.walks
        if wanted and not any(isinstance(each, wanted) for each in walks.tried(orders).events):
            return False
        return walks.is_clean(orders) and not walks.is_dead_end(orders)

    def _quarry(self) -> list[Fighter]:
        """The guards whom the objectives name; or all, if they name none."""
        named = Duty(self.fight, self.me).quarry
        return [guard for guard in self.guards if guard.id in named] or self.guards

    def _backs(self, guards: Iterable[Fighter]) -> Mask:
        hexes = (at for guard in guards if guard.watch for at in behind(guard.at, guard.watch))
        return self.outline.mask(hexes) & self.walks.ground.free

    def _takedown(self, *, sentries: bool = False) -> Counsel | None:
        ends = self.walks.ground.reach(self.me.at, self.walks.exposure.points)
        for guard in [each for each in self.guards if not sentries or post_facings(each)][:2]:
            assert guard.watch is not None
            if not self.outline.disc(guard.at, guard.pace + 2) & ends:
                continue
            attack = Action("attack", who=guard.id)
            spots = self.outline.hexes(self.outline.mask(behind(guard.at, guard.watch)) & ends)
            for move in (None, *(Move("to", at=at) for at in spots)):
                orders = Orders(attack, move=move, shooting=False if self.me.shooting else None)
                if self._is_safe(orders, ev.TakenDown):
                    return Counsel(Decision(orders, guard.id, (Reason("takedown", guard.id),)))
        return None

    def _steps(self, hexes: Iterable[Hex], why: Why) -> Counsel | None:
        for at in islice(hexes, _MOST_TRIALS):
            if self._is_safe(orders := self.walks.going(at)):
                return Counsel(Decision(orders, reasons=(Reason(why, at=at),)))
        return None

    def _along(self, goals: Mask) -> Counsel | None:
        if not goals or not (way := self.ways.to(goals)):
            return None
        orders, at = way.legs[0]
        reason = Reason("bide" if at == self.me.at else "sneak", at=at)
        if orders.tactic:
            reason = Reason("scenery", at=orders.tactic.at)
        return Counsel(Decision(orders, reasons=(reason,)), way)

    def _nearer(self, goals: Mask) -> Counsel | None:
        """With no whole way in sight."""
        gaps = self.ways.gaps(goals)
        here = gaps.get(self.me.at, FAR)
        nearer = (at for at in self.walks.likely() if gaps.get(at, FAR) < here)
        if counsel := self._steps(sorted(nearer, key=gaps.__getitem__), "sneak"):
            return counsel
        for at in self.ways.doors_in_the_way(self.walks, goals):
            if self._is_safe(orders := opening(at)):
                return Counsel(Decision(orders, reasons=(Reason("scenery", at=at),)))
        return None

    def _throw(self) -> Counsel | None:
        """Past a guard who would never move otherwise, so that they turn their back."""
        me, numbers, disc = self.me, self.fight.book.numbers, self.outline.disc
        if any(guard.watch and guard.watch.alert != "unaware" for guard in self.guards):
            return None
        for guard in islice((g for g in self.guards if not coming_steps(self.fight, g)), 2):
            near = disc(guard.at, numbers.toss_noise) & disc(me.at, numbers.thrown_range)
            spots = sorted(self.outline.hexes(near), key=lambda at: -distance(me.at, at))
            throws = ((at, Orders(STILL.action, Tactic(DISTRACT, at=at))) for at in spots)
            legal = (each for each in throws if is_legal(self.fight, me.id, each[1]))
            for at, orders in islice(legal, _MOST_TRIALS):
                if self._is_safe(orders, ev.Noticed):
                    return Counsel(Decision(orders, reasons=(Reason("distract", guard.id, at),)))
        return None

    def _lie_low(self) -> Counsel | None:
        self.effort = _EFFORT
        return self._steps(self.walks.likely(), "lie low")

    def counsel(self) -> Counsel | None:
        """None once a guard is alarmed, or if whatever they do will be noticed."""
        if not self.guards or not all(guard.is_unalarmed for guard in self.guards):
            return None
        goals = self.goals
        if not goals:
            backs = self._backs(self._quarry())
            counsel = self._takedown() or self._along(backs) or self._nearer(backs)
        elif self.aim is None and self.ways.is_barred(goals):
            backs = self._backs(guard for guard in self.guards if post_facings(guard))
            counsel = self._takedown(sentries=True) or self._along(backs) or self._nearer(goals)
        else:
            counsel = self._along(goals) or self._nearer(goals) or self._takedown()
        return counsel or self._throw() or self._lie_low()


def sneak(fight: Fight, who: str) -> Decision | None:
    counsel = Sneak(fight, who).counsel() if guards_of(fight) else None
    return counsel.decision if counsel else None
