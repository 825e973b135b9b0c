"""Small positions, written briefly."""

from combat.board.field import Field
from combat.board.grid import parse_hex
from combat.minds.deciding import decide
from combat.minds.memory import Memory
from combat.rulebook.loading import load_rulebook
from combat.rules.dice import Dice
from combat.rules.round import resolve
from combat.rules.secrecy import seen_by, whole_transcript
from combat.rules.state import Fight, Fighter

BOOK = load_rulebook()


def field(size=(9, 9), heights=None, light="bright", **terrain):
    """As in `field(fire="C5 C6", heights={"C3": 2})`."""
    kinds = {parse_hex(at): kind for kind, ats in terrain.items() for at in ats.split()}
    levels = {parse_hex(at): level for at, level in (heights or {}).items()}
    return Field(*size, kinds, levels, light)


def red(name, at, **details):
    return Fighter(name, name, "red", parse_hex(at), **details)


def blue(name, at, **details):
    return Fighter(name, name, "blue", parse_hex(at), **details)


def position(*fighters, on=None, **details):
    return Fight(on or field(), {each.id: each for each in fighters}, BOOK, **details)


def orders_of(fight, who, temperament="tactician", skill=3, memory=None, salt=""):
    return decide(seen_by(fight, who), who, memory or Memory(), temperament, skill, salt)


def choices(fight, who="Npc", times=20, **how):
    """A mind mixes its orders, so they are asked for again and again."""
    return [orders_of(fight, who, salt=str(salt), **how) for salt in range(times)]


def played(fight, orders, dice=None):
    return whole_transcript(fight, *resolve(fight, orders, dice or Dice("seed", fight.round)))
