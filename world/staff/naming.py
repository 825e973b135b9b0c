"""What staff call the entries of zones: `zone.name`, or the name where only one zone has it."""

from collections.abc import Iterable

from combat.live.errors import Refused
from combat.orders.names import matches, pick, quoted
from combat.words import abridged, listed, slug
from world import runtime
from world.zonefile.model import zone_of

MOST_NAMED = 8


def zone_called(text: str) -> str:
    return pick(text, {zone: zone for zone in runtime.current().zones}, "zone")


def name_in(key: str) -> str:
    """Within its zone, and with no sign for a synthesiser to read out."""
    words = key.partition(".")[2]
    return " ".join("".join(each if each.isalnum() else " " for each in words).split()) or words


def in_full(key: str) -> str:
    return f"{zone_of(key)}.{name_in(key)}"


def keys_called(text: str, keys: Iterable[str], *, whole: bool = False) -> list[str]:
    """Those that `text` fits best. Unless it must be `whole`, some of a name's words will do."""
    keys, (zone, _, rest) = list(keys), text.partition(".")
    if rest and slug(zone) in runtime.current().zones:
        keys, text = [key for key in keys if zone_of(key) == slug(zone)], rest
    if exact := [key for key in keys if key.partition(".")[2] == slug(text)]:
        return exact
    names, typed = {key: name_in(key) for key in keys}, name_in(f".{text}")
    fitting = [name for name in names.values() if slug(name) == slug(typed)]
    found = set(fitting or ([] if whole else matches(typed, names.values())))
    return [key for key, name in names.items() if name in found]


def key_called(text: str, keys: Iterable[str], what: str) -> str:
    keys = list(keys)
    found = keys_called(text, keys)
    if len(found) == 1:
        return found[0]
    if found:
        some = listed([in_full(key) for key in found[:MOST_NAMED]], "or")
        raise Refused(f"{quoted(text)} could be {some}. Type more of it.")
    names = abridged([in_full(key) for key in keys], MOST_NAMED)
    known = f"Choose from {names}." if keys else "There is none."
    asked = f"No {what} is called {quoted(text)}." if text else f"Which {what}?"
    raise Refused(f"{asked} {known}")
