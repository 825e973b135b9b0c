"""A way past the guards over several rounds, if they keep to their routines."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from combat.board.grid import Hex, heading
from combat.board.masks import Mask
from combat.rules.dry_run import STILL
from combat.rules.ground import ground_of
from combat.rules.guards import guards_of, watched
from combat.rules.loaded_dice import LoadedDice
from combat.rules.round import resolve
from combat.rules.routines import coming_steps
from combat.rules.state import Fight, Fighter

_MOST_ROUNDS = 12
# Each place and way in which a guard is seen to stand costs a look at all the hexes round them.
_MOST_POSES = 60


class _Exposure(NamedTuple):
    """Where not to be in one round."""

    steps: list[Mask]  # as each step is taken, by everybody at once
    end: Mask


def _exposures(fight: Fight) -> Iterator[_Exposure]:
    outline, numbers = fight.field.outline, fight.book.numbers
    guards = {each.id: each for each in guards_of(fight)}
    fight = structs.replace(fight, fighters=guards, purpose=None, omens=())
    poses: dict[tuple[str, Hex, int], Mask] = {}

    def view(guard: Fighter, at: Hex, facing: int) -> Mask:
        assert guard.watch is not None
        if (guard.id, at, facing) not in poses:
            posed = structs.replace(guard, at=at, watch=structs.replace(guard.watch, facing=facing))
            poses[guard.id, at, facing] = outline.mask([at, *watched(fight, posed)])
        return poses[guard.id, at, facing]

    for _ in range(_MOST_ROUNDS):
        after = resolve(fight, dict.fromkeys(guards, STILL), LoadedDice({}))[0]
        steps, end = [0] * numbers.points, 0
        for guard in guards_of(fight):
            coming, then = coming_steps(fight, guard), after.fighters[guard.id]
            assert guard.watch is not None and then.watch is not None
            at, facing = guard.at, guard.watch.facing
            for number in range(numbers.points):
                if number < len(coming):
                    at, facing = coming[number], heading(at, coming[number])
                steps[number] |= view(guard, at, facing)
            end |= view(guard, then.at, then.watch.facing)
        yield _Exposure(steps, end)
        if len(poses) > _MOST_POSES:
            return
        fight = structs.replace(after, outcome=None)


class QuietWays:
    """By steps that make no noise."""

    def __init__(self, fight: Fight) -> None:
        self.ground = ground_of(fight.book, fight.field)
        self.floor = self.ground.free & ~self.ground.heavy
        self.most_steps = fight.book.numbers.quiet_steps
        self.exposures = list(_exposures(fight))

    def _after(self, starts: Mask, exposure: _Exposure) -> Mask:
        """One who stops does not go on in that round."""
        walking, stopped = starts, 0
        for number, seen in enumerate(exposure.steps):
            stopped = (stopped | walking) & ~seen
            onward = self.ground.outline.onward(walking, self.ground.ways) & self.floor
            walking = onward & ~seen if number < self.most_steps else 0
        return (stopped | walking) & ~exposure.end

    def _rounds_on(self, at: Hex, goals: Mask) -> int | None:
        reached = self.ground.outline.mask([at])
        for rounds, exposure in enumerate(self.exposures[1:]):
            if reached & goals:
                return rounds
            reached = self._after(reached, exposure)
        return None

    def first_steps(self, start: Hex, goals: Mask) -> dict[Hex, int]:
        """The hexes on which to end this round, with the rounds that are then still to go."""
        outline = self.ground.outline
        ends = outline.hexes(self._after(outline.mask([start]), self.exposures[0]))
        return {at: rounds for at in ends if (rounds := self._rounds_on(at, goals)) is not None}
