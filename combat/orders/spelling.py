"""How an order spells a name, so that it is read back as that and nothing else."""

import re

from combat.orders.compass import WAYS
from combat.orders.names import literal
from combat.rules.book import Repertoire, Style
from combat.rules.state import Fight
from combat.words import fold

_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,7}")
# A name that starts with one of these could be read as a part of the order.
_ORDER_WORDS = """
    ability at attack away back backward backwards behind break circle clear close cover defend
    detonate dodge flee for form forward forwards from high in into item left none of on open qi
    range right safe safety shut smash sprint stand step surrender the to toward towards wait with
"""
_TAKEN = frozenset([*_ORDER_WORDS.split(), *WAYS])


def _first(name: str) -> str:
    return re.split("[ -]", fold(name))[0]


def repertoires(fight: Fight) -> list[Style | Repertoire]:
    """Every style, and all that the fighters have of their own."""
    own = (each.own for each in fight.fighters.values() if each.own)
    return [*fight.book.styles.values(), *own]


def spelt(fight: Fight, name: str) -> str:
    """In quotes, unless it is plain words with which no other name in the fight begins."""
    book, arts = fight.book, repertoires(fight)
    abilities = (each.name for art in arts for each in art.abilities)
    forms = (each.name for art in arts for each in art.forms)
    rivals = (*abilities, *forms, *book.items, *book.styles)
    lead = f"{fold(name)} "
    overlaps = any(other != name and f"{fold(other)} ".startswith(lead) for other in rivals)
    stances = (word for each in book.stances.values() for word in (each.word, each.name))
    is_taken = _first(name) in _TAKEN or _first(name) in map(_first, stances)
    is_plain = _WORDS.fullmatch(name) and not is_taken and not overlaps
    return name if is_plain or not name else literal(name)
