"""Ways past the guards by masks alone, the quickest first, for the engine to try."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from combat.board.grid import Hex, distance, neighbours
from combat.board.masks import Mask
from combat.board.routes import Ground
from combat.minds.exposure import Exposure

MOST_ROUNDS = 20
FAR = 1000
_MOST_ROUTES = 600  # that one search follows step by step
_ROUTES_A_LENGTH = 120  # before it seeks a way that is a round longer


class Stage(NamedTuple):
    """One round of a way: a walk, a wait, or the opening of a door."""

    number: int  # from 0
    shut: Mask  # the doors, as it begins
    at: Hex
    to: Hex
    door: Hex | None = None


class WaySearch:
    """Depth first, for a way of one round, then of two, and so on.

    `exposure` is by the rounds from now, and `gaps` say which hexes to try first.
    """

    def __init__(
        self,
        exposure: Callable[[int], Exposure],
        ground: Ground,
        doors: Mask,
        goals: Mask,
        gaps: Mapping[Hex, int],
    ) -> None:
        self.exposure, self.ground, self.outline = exposure, ground, ground.outline
        self.doors, self.goals, self.gaps = doors, goals, gaps
        self.is_quiet: dict[Stage, bool] = {}
        self.rounds = 0
        self._lengthen()

    def _lengthen(self) -> None:
        self.rounds += 1
        self.limit = min(_MOST_ROUTES, len(self.is_quiet) + _ROUTES_A_LENGTH)
        self.in_time: dict[Mask, list[Mask]] = {}
        self.failed: dict[tuple[int, Mask], Mask] = {}

    def _ground(self, shut: Mask) -> Ground:
        return self.ground.with_free(self.doors & ~shut)

    def _in_time(self, shut: Mask) -> list[Mask]:
        """For each round, the hexes from which the goal might still be reached as it begins."""
        if shut not in self.in_time:
            ground, through = self._ground(shut), self._ground(0)
            found, beyond = [self.goals], self.goals
            for number in reversed(range(self.rounds)):
                exposure = self.exposure(number)
                able = exposure.starts(ground, found[-1] & ground.free)
                if shut:
                    able |= exposure.stays(self.outline.grown(exposure.unheard(shut)) & beyond)
                    beyond = exposure.starts(through, beyond & through.free)
                found.append(able)
            self.in_time[shut] = found[::-1]
        return self.in_time[shut]

    def _hopes(self, number: int, shut: Mask) -> Mask:
        return self._in_time(shut)[number] & ~self.failed.get((number, shut), 0)

    def _stages(self, number: int, shut: Mask, at: Hex) -> Iterator[Stage]:
        exposure, gap = self.exposure(number), self.gaps.get
        ends = exposure.ends(self._ground(shut), at) & self._hopes(number + 1, shut)
        stages = [Stage(number, shut, at, to) for to in self.outline.hexes(ends)]
        if shut:
            doors = self.outline.hexes(exposure.unheard(shut) & self.outline.mask(neighbours(at)))
            stages += [Stage(number, shut, at, at, door) for door in doors]
        stages.sort(key=lambda each: (gap(each.door or each.to, FAR), distance(at, each.to)))
        for stage in stages:
            if stage not in self.is_quiet:
                if len(self.is_quiet) >= self.limit:
                    continue
                self.is_quiet[stage] = exposure.is_quiet(self._ground(shut), at, stage.to)
            if self.is_quiet[stage]:
                yield stage

    def _from(self, number: int, shut: Mask, at: Hex) -> list[Stage] | None:
        here = self.outline.mask([at])
        if not self._hopes(number, shut) & here:
            return None
        if number == self.rounds:
            return []
        for stage in self._stages(number, shut, at):
            left = shut if stage.door is None else shut & ~self.outline.mask([stage.door])
            if (rest := self._from(number + 1, left, stage.to)) is not None:
                return [stage, *rest]
        self.failed[number, shut] = self.failed.get((number, shut), 0) | here
        return None

    def way_from(self, start: Hex) -> list[Stage] | None:
        while self.rounds <= MOST_ROUNDS:
            if stages := self._from(0, self.doors, start):
                return stages
            if len(self.is_quiet) >= _MOST_ROUTES:
                break
            self._lengthen()
        return None

    def rule_out(self, stage: Stage) -> None:
        self.is_quiet[stage] = False
