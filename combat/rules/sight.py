"""Who can see whom, and whom a blow can reach (G3, T5, T6)."""

from typing import Literal

from combat.board.field import Field
from combat.board.grid import Hex, distance
from combat.board.terrain import BLOCKS_SHOTS, BLOCKS_SIGHT
from combat.rules.book import Rulebook
from combat.rules.effects import Traits

Obstacle = Literal["range", "sight"]


def in_sight(field: Field, one: Hex, other: Hex) -> bool:
    """The line alone, whatever the light."""
    return field.is_clear(one, other, BLOCKS_SIGHT)


def makes_out(
    field: Field, book: Rulebook, at: Hex, eyes: Traits, there: Hex, shape: Traits
) -> bool:
    """Whether light, blindness and hiding let a fighter `at` keep track of one `there`.

    In bright light a wall stops blows but hides nobody: they are heard and glimpsed round it.
    """
    if field.light == "bright" and not eyes.blind and not shape.hidden:
        return True
    apart = distance(at, there)
    if apart <= 1:
        return True
    if eyes.blind or shape.hidden:
        return False
    farthest = book.numbers.dim_sight if field.light == "dim" else book.numbers.dark_sight
    lit = apart <= farthest or there in field.lit_by(book.lights)
    return lit and in_sight(field, at, there)


def obstacle(
    field: Field, at: Hex, there: Hex, within: int, blockers: frozenset[str] = BLOCKS_SHOTS
) -> Obstacle | None:
    """What keeps a blow, or anything else with a range of `within`, from reaching `there`."""
    if distance(at, there) > within:
        return "range"
    if within == 1:
        return "range" if field.board.is_steep(at, there) else None
    return None if field.is_clear(at, there, blockers) else "sight"
