"""One step round, from or toward another fighter (F1)."""

from functools import cache

from combat.board.field import Field
from combat.board.grid import Hex, angle, distance, heading, neighbours
from combat.rules.book import Rulebook
from combat.rules.orders import Footwork


@cache
def _offsets(target: int) -> dict[Footwork, int]:
    """From hex 0, facing `target`."""
    ring = [at for at in neighbours(0) if distance(at, target) == distance(0, target)]
    # To one's own left is clockwise round the target.
    left, right = sorted(ring, key=lambda at: (angle(target, at) - angle(target, 0)) % 360)
    ahead = heading(0, target)
    return {"circle left": left, "circle right": right, "back": -ahead, "in": ahead}


def step_to(at: Hex, target: Hex, footwork: Footwork) -> Hex:
    """Where it leads, whether or not the map has that hex."""
    return at + _offsets(target - at)[footwork]


def can_step(field: Field, at: Hex, to: Hex, *, light: bool = False) -> bool:
    return field.has_footing(to) and (light or not field.board.is_cliff(at, to))


def is_safe_step(book: Rulebook, field: Field, at: Hex, to: Hex) -> bool:
    if to not in field.outline.index or field.terrain.get(to) in book.shunned:
        return False
    if field.platform and to not in field.platform:
        return False
    return not field.heights or not field.board.is_cliff(at, to)


def safe_steps(book: Rulebook, field: Field, at: Hex, target: Hex) -> dict[Footwork, Hex]:
    """The footwork that the ground leaves to a careful fighter, whoever stands where."""
    steps = ((word, at + offset) for word, offset in _offsets(target - at).items())
    return {word: to for word, to in steps if is_safe_step(book, field, at, to)}
