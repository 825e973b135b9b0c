"""Our weapons, styles, conditions, items, stances and hazards, and the rulebook's loader."""

from combat.rulebook.entries import named
from combat.rulebook.loading import (
    SHIPPED,
    decode_rulebook,
    id_of,
    load_rulebook,
    operators_content,
    read_rulebook,
    references,
)

__all__ = [
    "SHIPPED",
    "decode_rulebook",
    "id_of",
    "load_rulebook",
    "named",
    "operators_content",
    "read_rulebook",
    "references",
]
