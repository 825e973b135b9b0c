"""The hex of a tactic on the scenery, or of a throw."""

import re

from combat.board.grid import Hex, hex_name, parse_hex
from combat.board.terrain import SCENERY
from combat.orders import intents
from combat.orders.finding import find_hex, hex_of_place, place_called
from combat.orders.names import AmbiguousOrder, MalformedOrder, matches
from combat.rules.legality import IllegalOrder
from combat.rules.state import Fight, Fighter
from combat.words import fold, listed, plain

_NOUNS = {"open": "shut door", "shut": "open door", "smash": "window", "douse": "lamp"}
_THING_AT = re.compile(r"(?:the )?(?P<thing>.*?) ?(?:\b(?:at|to) )?(?P<hex>\b[a-z]{1,2} ?[0-9]+)?")
_PEBBLE = re.compile(r"^(?:(?:a |the )?(?:pebble|stone)\b ?)?(?:(?:at|to) )?")


def find_scenery(fight: Fight, me: Fighter, tactic: str, text: str) -> Hex:
    """`D4`, `the door at D4`, `door`, or nothing: the hex only chooses among several."""
    words = _THING_AT.fullmatch(fold(text))
    thing, named = (words["thing"], words["hex"]) if words else (text, "")
    if named:
        return find_hex(fight, named)

    def fits(at: Hex) -> bool:
        return not thing or bool(matches(thing, [plain(fight.word(at)), fight.kind_word(at)]))

    anywhere = [
        at for at, kind in fight.field.terrain.items() if kind in SCENERY[tactic] and fits(at)
    ]
    near = [at for at in intents.scenery_in_reach(fight, me, tactic) if at in anywhere]
    noun = _NOUNS.get(tactic, f"thing to {tactic}")
    if len(near) > 1:
        raise AmbiguousOrder(f"Which {noun}? Name {listed([*map(hex_name, near)], 'or')}.")
    if near:
        return near[0]
    if thing and not anywhere and not matches(thing, [noun]):
        return find_hex(fight, text)
    raise IllegalOrder(f"No {noun} is in reach. For one that you walk to, name its hex.")


def find_throw(fight: Fight, me: Fighter, text: str) -> Hex:
    text = _PEBBLE.sub("", fold(text))
    if not text:
        raise MalformedOrder("Throw the pebble where? Name a hex, as in 'tactic distract C5'.")
    place = place_called(fight, text, rivals=()) if parse_hex(text) is None else ""
    return hex_of_place(fight, me, place) if place else find_hex(fight, text)
