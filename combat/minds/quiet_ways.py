"""A way past the guards over several rounds, if they keep to their routines."""

from collections.abc import Iterator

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


def _in_view(fight: Fight) -> Iterator[Mask]:
    """For each round to come, the hexes that a guard will stand on or look at in it."""
    outline = fight.field.outline
    fight = structs.replace(
        fight, fighters={each.id: each for each in guards_of(fight)}, purpose=None, omens=()
    )
    poses: dict[tuple[str, Hex, int], Mask] = {}

    def view(guard: Fighter, at: Hex, facing: int) -> Mask:
        assert guard.watch is not None
        if (guard.id, at, facing) not in poses:
            posed = structs.replace(guard, at=at, watch=structs.replace(guard.watch, facing=facing))
            poses[guard.id, at, facing] = outline.mask([at, *watched(fight, posed)])
        return poses[guard.id, at, facing]

    for _ in range(_MOST_ROUNDS):
        after, seen = resolve(fight, dict.fromkeys(fight.fighters, STILL), LoadedDice({}))[0], 0
        for guard in guards_of(fight):
            steps, then = coming_steps(fight, guard), after.fighters[guard.id]
            assert guard.watch is not None and then.watch is not None
            for origin, to in zip([guard.at, *steps], steps, strict=False):
                seen |= view(guard, to, heading(origin, to))
            seen |= 0 if steps else view(guard, guard.at, guard.watch.facing)
            seen |= view(guard, then.at, then.watch.facing)
        yield seen
        if len(poses) > _MOST_POSES:
            return
        fight = structs.replace(after, outcome=None)


def first_steps(fight: Fight, start: Hex, goals: Mask) -> list[Hex]:
    """Where to end this round, on the quickest way to `goals` that keeps out of all view."""
    ground = ground_of(fight.book, fight.field)
    outline, floor = ground.outline, ground.free & ~ground.heavy

    def within_a_round(hexes: Mask, free: Mask) -> Mask:
        for _ in range(fight.book.numbers.quiet_steps):
            hexes |= outline.onward(hexes, ground.ways) & free
        return hexes & free

    reached, rounds = outline.mask([start]), []
    for seen in _in_view(fight):
        reached = within_a_round(reached, floor & ~seen)
        rounds.append((reached, floor & ~seen))
        if reached & goals:
            break
    wanted = reached & goals
    for (earlier, _), (_, free) in zip(rounds[-2::-1], rounds[::-1], strict=False):
        wanted = earlier & within_a_round(wanted, free | earlier)
    return list(outline.hexes(wanted))
