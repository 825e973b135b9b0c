"""A field under a rulebook: which hexes are safe, and where a walker may step."""

from combat.board.field import Field
from combat.board.masks import Mask
from combat.board.routes import Ground
from combat.rules.book import Rulebook


def safe_hexes(book: Rulebook, field: Field) -> Mask:
    return field.board.footing & field.bounds & ~field.board.where(book.harmful)


def ground_of(
    book: Rulebook, field: Field, *, light: bool = False, reckless: bool = False
) -> Ground:
    board = field.board
    free = board.footing & field.bounds if reckless else safe_hexes(book, field)
    if light:
        return Ground(board.outline, free, 0, board.outline.any_way)
    return Ground(board.outline, free, board.where(book.heavy), board.ways)
