"""When two names would be taken for one, and which of the world's people a name would pass for."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii

from combat.words import fold
from world.zonefile.model import World

# Cyrillic and Greek letters, and digits, with the Latin letters that they are drawn like.
_TWINS = str.maketrans(
    "АВЕЗІЈКМНОРСЅТУХԚԜӀаеіјорсѕухһԁԛԝӏ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχ" + "I10",  # noqa: RUF001
    "ABE3lJKMHOPCSTYXQWlaeijopcsyxhdqwl" + "ABEZHlKMNOPTYXaikvopux" + "llO",
)


@lru_cache(maxsize=50_000)
def spelling(name: str) -> str:
    """The same for names that differ only in letter case, accents, spaces and other signs."""
    return re.sub(r"[-_'’ ]", "", fold(name))


@lru_cache(maxsize=50_000)
def _outline(name: str) -> str:
    """The same for names that look alike, such as Elm, EIm and E1rn."""
    letters = unicodedata.normalize("NFKD", name)
    latin = "".join(anyascii(char) if _is_latin_or_digit(char) else char for char in letters)
    return spelling(latin.translate(_TWINS)).replace("rn", "m")


def _is_latin_or_digit(char: str) -> bool:
    return char.isdigit() or unicodedata.name(char, "").startswith("LATIN")


def are_alike(one: str, other: str) -> bool:
    return spelling(one) == spelling(other) or _outline(one) == _outline(other)


def _loosely(name: str) -> str:
    """NPCs are few, so a name can be kept further from theirs than from another player's."""
    return _outline(re.sub("^the[-_ ]", "", name, flags=re.IGNORECASE)).replace("i", "l")


def npc_like(world: World, name: str) -> str:
    """The name of an NPC for whom a player so called could be taken. Empty if there is none."""
    wanted = _loosely(name)
    for npc in world.npcs.values():
        if wanted in map(_loosely, (npc.name, *npc.aliases)):
            return npc.name
    return ""


def new_namesakes(old: World, new: World, players: Iterable[str]) -> list[str]:
    """The players who could be taken for an NPC of the new world, but for none of the old."""
    added = _called(new) - _called(old)
    return sorted(name for name in players if _loosely(name) in added) if added else []


def _called(world: World) -> set[str]:
    return {_loosely(name) for npc in world.npcs.values() for name in (npc.name, *npc.aliases)}
