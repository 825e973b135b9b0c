"""Rulebooks: the one in force, and those under which stored fights were fought."""

from functools import cache, lru_cache
from hashlib import sha256

import msgspec
from django.conf import settings
from django.utils.module_loading import import_string

from combat.live.models import StoredRulebook, require_readable
from combat.rulebook.loading import load_rulebook
from combat.rules.book import Rulebook
from combat.rules.sameness import Same
from combat.rules.state import Fight
from combat.rulesets import RULESETS, load_book

_NO_BOOK = Rulebook()
_default_rulebook = cache(load_rulebook)
_built: dict[str, tuple[Rulebook, Rulebook]] = {}  # by ruleset: what it was built on, and its book


def rulebook() -> Rulebook:
    """The setting COMBAT_RULEBOOK is the dotted path of a function that gives a game's own."""
    path = getattr(settings, "COMBAT_RULEBOOK", "")
    book: Rulebook = import_string(path)() if path else _default_rulebook()
    return book


def rulebook_of(ruleset: str) -> Rulebook:
    """COMBAT_RULEBOOK_OF names a function like this one. Without it, our own content serves."""
    path = getattr(settings, "COMBAT_RULEBOOK_OF", "")
    base = rulebook()
    if path:
        book: Rulebook = import_string(path)(ruleset)
        return book
    if ruleset not in _built or _built[ruleset][0] is not base:
        _built[ruleset] = base, load_book(ruleset, base)
    return _built[ruleset][1]


def digest_of(book: Rulebook) -> str:
    return _digest(Same(book))


@lru_cache(maxsize=4)
def _digest(book: Same[Rulebook]) -> str:
    return sha256(msgspec.json.encode(book.value)).hexdigest()


def write(digest: str, book: Rulebook) -> None:
    if not StoredRulebook.objects.filter(digest=digest).exists():
        StoredRulebook.put(digest=digest, data=msgspec.json.encode(book).decode())


@lru_cache(maxsize=16)
def stored_book(digest: str, ruleset: str) -> Rulebook:
    row = StoredRulebook.objects.get(digest=digest)
    require_readable("That fight's rulebook", row.format)
    return RULESETS[ruleset].decode_book(row.data)


def without_book(fight: Fight) -> Fight:
    """For storing: its digest stands for the book."""
    return msgspec.structs.replace(fight, book=_NO_BOOK)


def with_book(fight: Fight, digest: str) -> Fight:
    return msgspec.structs.replace(fight, book=stored_book(digest, fight.ruleset))
