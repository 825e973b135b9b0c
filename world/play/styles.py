"""Which styles a player may hear of. One that a zone brings is its own until it is taught."""

from msgspec import structs

from combat.rulebook.loading import read_rulebook
from combat.rules.book import Rulebook
from world import runtime
from world.protocols import Character
from world.zonefile.model import World

# Of the world that was last asked about: the styles that are common, and those that are taught.
_latest: tuple[World, set[str], set[str]] | None = None


def _common_and_taught() -> tuple[set[str], set[str]]:
    global _latest
    world = runtime.current()
    if _latest is None or _latest[0] is not world:
        common = set(read_rulebook(world.sources.own, (), []).styles)
        _latest = world, common, {name for npc in world.npcs.values() for name in npc.teaches}
    return _latest[1:]


def common() -> set[str]:
    """Those that the yard offers: the game's own and the operator's."""
    return _common_and_taught()[0]


def book_for(character: Character | None) -> Rulebook:
    """The rulebook, with only the styles that are common, taught by somebody, or known to them."""
    book = runtime.rulebook()
    heard_of = set(character.sheet.styles if character else ()).union(*_common_and_taught())
    styles = {name: style for name, style in book.styles.items() if name in heard_of}
    return structs.replace(book, styles=styles)
