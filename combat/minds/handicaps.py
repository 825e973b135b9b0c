"""Masters who lack one thing, to measure its worth. Each chooses the best that it has left."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from combat.board.field import Field
from combat.minds.conduct import Step
from combat.minds.deciding import deliberate
from combat.minds.memory import Memory
from combat.minds.positions import Footing
from combat.minds.situation import Outlook
from combat.minds.temperaments import BEST, MASTER, SKILLS, TEMPERAMENTS
from combat.rules.legality import Judge
from combat.rules.orders import FOOTWORK, Move, Orders
from combat.rules.state import Fight

Handicapped = Callable[[Fight, str, Memory, str], Orders]


def _outlook(fight: Fight, who: str, memory: Memory, salt: str) -> Outlook:
    return Outlook(fight, who, memory, TEMPERAMENTS[BEST[0]], SKILLS[MASTER], salt)


def _walks(move: Move | None) -> bool:
    return move is not None and move.kind not in ("stand", "ability")


def _without_footwork(fight: Fight, who: str, memory: Memory, salt: str) -> Orders:
    """It may still stand, give chase as an attacker does, and leap."""

    def is_left(footing: Footing) -> bool:
        return not _walks(footing.move) and not fight.book.stance_in(footing.tactic).shoves

    view = _outlook(fight, who, memory, salt)
    orders = deliberate(view, lambda found: [*filter(is_left, found)]).orders
    return structs.replace(orders, move=None) if _walks(orders.move) else orders


def _without_ground(fight: Fight, who: str, memory: Memory, salt: str) -> Orders:
    """Like a player who reads no map, it is told when a step is refused, and takes another."""
    field, judge = fight.field, Judge(fight, who, set(fight.fighters))
    level = structs.replace(fight, field=Field(field.columns, field.rows, light=field.light))

    def is_allowed(footing: Footing) -> bool:
        return not judge.move(Orders(tactic=footing.tactic, move=footing.move))

    view = _outlook(level, who, memory, salt)
    return deliberate(view, lambda found: [*filter(is_allowed, found)]).orders


def _with_one_step(
    steps: tuple[Step, ...], fight: Fight, who: str, memory: Memory, salt: str
) -> Orders:
    """With no `steps`, one is drawn. While apart it may also close in, or wait.

    Where the ground shuts its step, it is free.
    """
    view = _outlook(fight, who, memory, salt)

    def sift(found: list[Footing]) -> list[Footing]:
        offered = {footing.step for footing in found}
        drawn = view.luck.choice(["stand", *(step for step in FOOTWORK if step in offered)])
        left = {*(steps or [drawn])}
        if not view.touches(view.me.at, view.enemies[0].at):
            left |= {"chase", "stand"}
        return [each for each in found if each.step in left] or found

    return deliberate(view, sift).orders


ONE_STEP: dict[str, Handicapped] = {
    "stands": partial(_with_one_step, ("stand",)),
    "circles-left": partial(_with_one_step, ("circle left",)),
    "backs-off": partial(_with_one_step, ("back",)),
    "presses": partial(_with_one_step, ("chase", "in")),
    "random-footwork": partial(_with_one_step, ()),
}
HANDICAPS: dict[str, Handicapped] = {
    "no-footwork": _without_footwork,
    "no-ground": _without_ground,
    **ONE_STEP,
}
