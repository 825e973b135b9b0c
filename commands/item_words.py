"""Which of some items a player means, and how many: `2 caltrops`, `all.tea`, `staff to Mei`."""

import re
from collections.abc import Collection
from contextlib import suppress

from combat.live.errors import Refused
from combat.live.telling.readers import tell
from combat.orders.names import literal, matches, pick, quoted, splits, whole_matches
from combat.words import abridged, first_and_rest, fold, plain
from world import runtime
from world.play import npcs
from world.play.availability import name_of
from world.play.people import anyone_called, is_whole_name, people_here, someone_here
from world.play.spare_items import spare
from world.protocols import Character
from world.stories import subjects
from world.stories.subjects import Subject

MOST_AT_ONCE = 9999
_MOST_WORDS, _MOST_NAMED = 16, 8
NUMBER = r"[-+]?[0-9][0-9.,]*"
_ALL = re.compile(r"(?i)(?:all|everything)(?:[. ] *(?:the |my )?(.+))?")
_TIMES = re.compile(r"^([0-9]+) ?\* ?")  # as on ROM
_TO = re.compile(r"(?<=\s)to(?=\s)|=", re.IGNORECASE)
_GAP = re.compile(" +")


def with_count(text: str) -> tuple[int, str]:
    """As in `2 caltrops`."""
    first, rest = first_and_rest(_TIMES.sub(r"\1 ", text))
    if not re.fullmatch(NUMBER, first):
        return 1, text
    if not (first.isdigit() and len(first) < 9 and 1 <= int(first) <= MOST_AT_ONCE):
        raise Refused(f"Give a whole number from 1 to {MOST_AT_ONCE}.")
    return int(first), rest


def named(text: str, names: Collection[str], what: str) -> tuple[str, int | None]:
    """A thing, and how many if that is said. Its own name may start with a number or `the`."""
    choices, known = {plain(each): each for each in names}, runtime.current().items
    aliases = {alias: each for each in names if each in known for alias in known[each].aliases}
    choices |= {alias: each for alias, each in aliases.items() if not whole_matches(alias, choices)}
    first, rest = first_and_rest(text)
    # `3 section` is the start of the 3 Section Staff, unless there is a Section to have three of.
    starts_one = first.isdigit() and rest and matches(text, choices)
    if whole_matches(text, choices) or (starts_one and not whole_matches(rest, choices)):
        return pick(text, choices, what), None
    count, name = with_count(text)
    said = None if name == text else count
    if not whole_matches(name, choices):
        name = re.sub(r"(?i)^(an?|the) ", "", name)
    return pick(name, choices, what), said


def carried_item(holder: Character, text: str) -> tuple[str, int | None]:
    return named(text, holder.sheet.items, "item that you carry")


def after_all(text: str) -> str:
    """The `knife` of `all.knife` or `all my knife`, if that is its form."""
    found = _ALL.fullmatch(text.strip())
    return (found and found[1]) or ""


def all_of(text: str, things: list[Subject]) -> list[Subject] | None:
    """Those that `all` or `all.knife` means. None for other text, or a name that starts so."""
    found = _ALL.fullmatch(text.strip())
    if not found or subjects.is_whole_name(text, things):
        return None
    if found[1] and not (things := subjects.all_called(found[1], things)):
        raise Refused(f"You find nothing called {quoted(found[1])}.")
    return things


def spare_of(holder: Character, text: str, verb: str) -> dict[str, int]:
    """What `all` or `all.knife` parts with. Empty for other text."""
    if (things := all_of(text, subjects.carried(holder))) is None:
        return {}
    items, is_sale = [each.item for each in things if each.item], verb == "sell"
    found = spare(holder, items, keeps_gear=is_sale and fold(text) in ("all", "everything"))
    found = {item: n for item, n in found.items() if not is_sale or runtime.current().worth(item)}
    if not found:
        raise Refused(f"You have nothing spare to {verb}. {_kept(things)}".strip())
    return found


def _kept(things: list[Subject]) -> str:
    names = abridged([plain(each.name) for each in things], _MOST_NAMED)
    return f"You keep {names}. To part with one, name it." if things else ""


def tell_kept(holder: Character, text: str) -> None:
    with suppress(Refused):  # None of that name is left.
        if things := all_of(text, subjects.carried(holder)):
            tell(holder, _kept(things))


def _readings(giver: Character, text: str) -> list[tuple[str, str]]:
    """Each way to read it as a gift and a taker. With no `to`, either may come first."""
    pairs = splits(text, _TO) or splits(text, _GAP)[:_MOST_WORDS]
    readings = [(what.strip(), whom.strip()) for what, whom in pairs if what and whom]
    if not splits(text, _TO):
        named = [pair for pair in readings if anyone_called(giver, pair[1])][:1]
        return named or [(what, whom) for whom, what in readings if _is_here(giver, whom)][-1:]
    if "=" in text and not any(anyone_called(giver, whom) for _, whom in readings):
        return [(what, whom) for whom, what in readings if _is_here(giver, whom)] or readings
    return readings


def _is_here(giver: Character, text: str) -> bool:
    return any(is_whole_name(text, name) for name in people_here(giver))


def gift_and_taker(giver: Character, text: str) -> tuple[str, Character]:
    """Either name may have a `to` of its own. A gift is for good, so the taker's must be whole."""
    readings = _readings(giver, text)
    if not readings:
        raise Refused("Give what to whom? As in 'give staff to Mei', or 'give 2 coin to Mei'.")
    fitting = [pair for pair in readings if _is_here(giver, pair[1])]
    if not fitting:
        nearest = someone_here(giver, readings[-1][1])
        if npcs.is_npc(nearest):  # who takes only what they are waiting for
            return readings[-1][0], nearest
        raise Refused(
            f"Do you mean {name_of(nearest)}? A gift is for good, so type the whole name."
        )
    if len(fitting) > 1:
        raise Refused('That could be read in two ways. Use quotes, as in: give staff to "Mei"')
    [(what, whom)] = fitting
    name = next(name for name in people_here(giver) if is_whole_name(whom, name))
    return what, someone_here(giver, literal(name))
