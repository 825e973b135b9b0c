"""Which names a player may take, and whose a typed name is."""

import re
import unicodedata

from django.conf import settings
from django.utils.module_loading import import_string
from evennia.accounts.models import AccountDB

from combat.board.grid import DIRECTION_WORDS, parse_hex
from combat.live.errors import Refused
from combat.orders.parser import SLOTS
from combat.orders.slot_parser import ACTIONS
from combat.words import fold
from typeclasses.accounts import Account
from world import runtime
from world.ladder.minds import MINDS
from world.runtime.namesakes import are_alike, npc_like, spelling

SHORTEST, LONGEST = 2, 24
JOINTS = re.compile(r"[-_' ]")
# Alphabets with letters that look like each other's.
LOOKALIKES = {"LATIN", "CYRILLIC", "GREEK", "ARMENIAN", "CHEROKEE", "COPTIC", "LISU", "CANADIAN"}
INVISIBLE = re.compile("FILLER|JOINER|VARIATION|INHERENT")  # In the names of letters and marks.

_OTHER_ORDER_WORDS = """
    done clear none denial aura lightness guard back shove assist open shut smash break detonate
    toward towards away stand cover high safe behind range defence defense weapon melee ranged
    reckless on off flavour movement northwest southwest east west
"""
_WORDS_FOR_PEOPLE = "me myself self you here all everyone someone nobody public trainer bandit"
RESERVED = frozenset(
    [*SLOTS, *ACTIONS, *DIRECTION_WORDS, *DIRECTION_WORDS.values()]
    + f"{_OTHER_ORDER_WORDS} {_WORDS_FOR_PEOPLE}".split()
)


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).replace("’", "'").split())


def account_named(typed: str) -> Account | None:
    """Whatever the letter case, accents and spaces. None if there is no such account."""
    name = tidy(typed)
    if not name.isprintable() or len(name) > 150:
        return None
    wanted, taken = spelling(name), AccountDB.objects.values_list("username", flat=True)
    if not taken.filter(username=name).exists():
        name = next((each for each in taken if spelling(each) == wanted), name)
    account: Account | None = AccountDB.objects.filter(username=name).first()
    return account


def could_be_one(typed: str) -> bool:
    """By its shape alone, which tells nothing of who has an account."""
    name = tidy(typed)
    return SHORTEST <= len(name) <= LONGEST and _is_spelt_right(name)


def is_exactly_one(typed: str) -> bool:
    """Capitals and all."""
    return bool(AccountDB.objects.filter(username=tidy(typed)).exists())


def _first_screen_words() -> set[str]:
    commands = import_string(settings.CMDSET_UNLOGGEDIN)()
    return {settings.IDLE_COMMAND, *commands.get_all_cmd_keys_and_aliases()}


def _is_spelt_right(name: str) -> bool:
    return name[0].isalpha() and all(word and all(map(_fits, word)) for word in JOINTS.split(name))


def check_new(name: str) -> None:
    if not SHORTEST <= len(name) <= LONGEST:
        raise Refused(f"A name has {SHORTEST} to {LONGEST} characters.")
    if not _is_spelt_right(name):
        raise Refused(
            "A name starts with a letter, and has only letters and digits, "
            "with single spaces, hyphens, underscores or apostrophes between them."
        )
    if len(LOOKALIKES & {unicodedata.name(char, " ").split(" ")[0] for char in name}) > 1:
        raise Refused("A name may not mix alphabets that look alike, as Latin and Greek do.")
    first, *others = fold(name).split()
    if parse_hex(spelling(name)) is not None or any(word.isdigit() for word in others):
        raise Refused(f"In a fight, {name} would read as a hex or a number. Choose another.")
    if first in RESERVED or spelling(name) in RESERVED:
        raise Refused(f"In a fight, {name} would read as part of an order. Choose another.")
    if name.lower().split()[0] in _first_screen_words():
        raise Refused(f"At the first screen, {name} would read as a command. Choose another.")
    minds = (each.name for each in MINDS if are_alike(name, each.name))
    if npc := npc_like(runtime.current(), name) or next(minds, None):
        raise Refused(f"That would be taken for {npc}, who lives here. Choose another name.")
    for taken in AccountDB.objects.values_list("username", flat=True):
        if are_alike(name, taken):
            raise Refused(
                f"There is already a player called {taken}. "
                "Choose another name, or if that is you, type the name alone."
            )


def _fits(char: str) -> bool:
    is_letter = char.isalnum() or unicodedata.category(char) in ("Mn", "Mc")
    return is_letter and not INVISIBLE.search(unicodedata.name(char, ""))
