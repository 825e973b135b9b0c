"""Orders given by a name alone, with no slot's word: `shove`, `iron shirt`, `use smoke`."""

import re

from combat.board.terrain import DISTRACT, SCENERY
from combat.orders.names import (
    MalformedOrder,
    leading,
    leading_runs,
    literal,
    matches,
    quoted,
    whole_matches,
)
from combat.orders.slot_parser import OTHER_SNEAKING
from combat.rules.orders import Orders
from combat.rules.state import Fight, Fighter
from combat.words import abridged, first_and_rest, fold, plain

# What other games put before the name of a skill or an item.
USING = ("use", "cast", "perform", "invoke", "throw", "toss", "drink", "quaff", "sip", "eat")
_IN_APOSTROPHES = re.compile(r"^'(.+?)'(?=\s|$)")
_MOST_NAMED = 12
_SHORTEST_PART = 3


def _own(fight: Fight, me: Fighter) -> dict[str, str]:
    """The order for each of their forms, items and abilities."""
    orders = {each.name: f"form {literal(each.name)}" for each in fight.forms(me)}
    items = (name for name in fight.book.items if name in me.items)
    orders |= {name: f"action item {literal(name)}" for name in items}
    for each in fight.abilities(me):
        slot = each.slot if each.slot in ("tactic", "move") else "action ability"
        orders[each.name] = f"{slot} {literal(each.name)}"
    return orders


def _tactics(fight: Fight) -> dict[str, str]:
    orders = {word: f"tactic {word}" for word in (*SCENERY, DISTRACT, *OTHER_SNEAKING, "close")}
    for stance in (each for each in fight.book.stances.values() if each.word):
        orders |= dict.fromkeys((stance.word, stance.name), f"tactic {stance.word}")
    return orders


def whole_name(fight: Fight, me: Fighter, text: str) -> tuple[str, str]:
    """The longest name of an order with which `text` begins, and the rest. Empty if none."""
    names, words = _own(fight, me) | _tactics(fight), text.split()
    for head in leading_runs(text):
        if found := whole_matches(head, names):
            return found[0], " ".join(words[len(head.split()) :])
    return "", text


def _with_target(fight: Fight, orders: Orders, order: str, rest: str) -> str:
    """A Shove goes with the attack, so to name whom to shove is to name whom to attack."""
    shoves = [f"tactic {each.word}" for each in fight.book.stances.values() if each.shoves]
    if rest and order in shoves and (orders.action is None or orders.action.kind == "attack"):
        return f"action attack {rest}, {order}"
    return f"{order} {rest}".strip()


def spelt_out(fight: Fight, me: Fighter, orders: Orders, text: str) -> str:
    """The orders that `text` stands for, or empty. Raises OrderError if it could be several."""
    own = _own(fight, me)
    known = own | _tactics(fight)
    verb, named = first_and_rest(text)
    name, rest = whole_name(fight, me, text)
    is_used = fold(verb) in USING and len(name.split()) < 2
    if is_used:
        own = {name: order for name, order in own.items() if not order.startswith("form")}
        named = _IN_APOSTROPHES.sub(r"\1", re.sub(r"(?i)^(the|an?|my) +", "", named))
        used = whole_name(fight, me, named)
        if used[0] or _is_part(named, own):
            (name, rest), text = used, named
    if name:
        return _with_target(fight, orders, known[name], rest)
    if _is_part(text, own):
        return " ".join(leading(text, own, "ability or item of yours")).strip()
    if is_used:
        raise MalformedOrder(_lack(own, named))
    return ""


def _lack(own: dict[str, str], text: str) -> str:
    names = [plain(name) for name in own]
    lead = f"You have no ability or item called {quoted(text)}." if text else "Use what?"
    return f"{lead} You have {abridged(names, _MOST_NAMED) or 'none'}."


def _is_part(text: str, names: dict[str, str]) -> bool:
    first = first_and_rest(text)[0]
    return len(first) >= _SHORTEST_PART and bool(matches(first, names))
