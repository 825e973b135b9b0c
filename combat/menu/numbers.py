"""Driving the quickmenu by its numbers. They only ever spell out a text order."""

from msgspec import Struct

from combat.menu.hub import DONE_KEY
from combat.menu.names import MalformedOrder, matches, quoted
from combat.menu.pages import Entry, page
from combat.menu.parser import SLOTS
from combat.rules.legality import IllegalOrder
from combat.rules.orders import Orders
from combat.rules.state import Fight
from combat.words import fold, listed

BACK_KEY = "0"

Place = tuple[str, ...]  # the keys that lead from the hub to a page


class Turn(Struct, frozen=True):
    """Where some keys led: to an order, to a page, or (neither) back to the hub."""

    order: str = ""
    page: Entry | None = None
    place: Place = ()


def _entry(within: Entry, key: str) -> Entry | None:
    return next((entry for entry in within.entries if fold(entry.key) == fold(key)), None)


def follow(fight: Fight, who: str, orders: Orders, place: Place, line: str) -> Turn:
    """Follows `line` from the page at `place`: keys, a label, or what that page asks for."""
    if line.strip() == BACK_KEY:
        place, line = place[:-1], ""
    if not place:
        first, line = (*line.split(maxsplit=1), "", "")[:2]
        if not first or first == BACK_KEY:
            return Turn()
        if first == DONE_KEY:
            return Turn(f"done {line}")
        place = (first,)
    keys = [str(number) for number in range(1, len(SLOTS) + 1)]
    if place[0] not in keys:
        raise MalformedOrder(f"The menu has no {quoted(place[0])}. Choose 1 to {DONE_KEY}.")
    here = page(fight, who, orders, SLOTS[keys.index(place[0])])
    for key in place[1:]:
        here = _entry(here, key) or here
    while line := line.strip():
        key, rest = (*line.split(maxsplit=1), "")[:2]
        entry = _entry(here, key) if here.asks != "TEXT" or not rest else None
        if entry is None and here.asks != "TEXT":
            labels = {each.label: each for each in here.entries}
            if len(found := matches(line, labels)) == 1:
                entry, rest = labels[found[0]], ""
        if entry is None:
            if key.isdigit() and here.asks not in ("TEXT", "COUNT"):
                offered = [each.key for each in here.entries] + [here.asks] * bool(here.asks)
                choose = f"Choose {listed([*offered, f'{BACK_KEY} to go back'], 'or')}."
                raise MalformedOrder(f"{here.label} has no {quoted(key)}. {choose}")
            return Turn(f"{here.order} {line}")
        if entry.why_not:
            raise IllegalOrder(entry.why_not)
        if not entry.entries and not entry.asks:
            return Turn(f"{entry.order} {rest}".strip())
        here, place, line = entry, (*place, entry.key), rest
    return Turn(page=here, place=place)
