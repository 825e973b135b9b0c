"""Weapons, styles, conditions and items as data, and the rulebook that is made from them."""

from combat.rulebook.loading import (
    SHIPPED,
    id_of,
    load_rulebook,
    named,
    operators_content,
    read_rulebook,
    references,
)

__all__ = [
    "SHIPPED",
    "id_of",
    "load_rulebook",
    "named",
    "operators_content",
    "read_rulebook",
    "references",
]
