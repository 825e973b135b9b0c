"""How an order spells a name, so that it is read back as that and nothing else."""

import re

from combat.orders.compass import WAYS
from combat.orders.names import literal
from combat.rules.state import Fight
from combat.words import fold

_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,7}")
# A name that starts with one of these could be read as a part of the order.
_ORDER_WORDS = """
    ability area assist at attack aura away back behind break clear close companion cover defend
    denial detonate dodge flee for from guard high into item lightness none of on open qi range safe
    safety shove shut smash sprint stand surrender the to toward towards wait with
"""
_TAKEN = frozenset([*_ORDER_WORDS.split(), *WAYS])


def spelt(fight: Fight, name: str) -> str:
    """In quotes, unless it is plain words with which no other name in the fight begins."""
    book = fight.book
    abilities = (each.name for style in book.styles.values() for each in style.abilities)
    rivals = (*abilities, *book.items, *book.styles)
    lead = f"{fold(name)} "
    overlaps = any(other != name and f"{fold(other)} ".startswith(lead) for other in rivals)
    is_plain = _WORDS.fullmatch(name) and re.split("[ -]", lead)[0] not in _TAKEN and not overlaps
    return name if is_plain or not name else literal(name)
