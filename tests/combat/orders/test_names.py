"""Whatever a thing is called, its entry in the menu orders that thing."""

import re

import pytest
from msgspec import structs

from combat.board.exits import exit_name
from combat.orders.menu_numbers import follow
from combat.orders.menu_pages import page
from combat.orders.names import literal
from combat.orders.parser import parse, parse_all
from combat.orders.phrases import typed
from combat.rules.book import Ability, Style
from combat.rules.effects import Heal, Leap, Strike
from combat.rules.orders import NO_ORDERS
from combat.views.messages.previews import choices_at
from tests.combat.orders.fights import BOOK, at, field, fight_of, fighter

NAMES = [
    *("Road to Ruin", "Stop", "clear", "none", "guard", "Attack", "ability", "item", "done", "me"),
    *("Strike, then run", "3 Ruin", "2", "north", "n", "C5", "x=y", 'the "Ruin"', '"Ruin"'),
    *("To Ruin", "on Bo", "the exit", "still", "Rúin", "Ruin Bo", "a b c d e f g h i", "flee"),
]


def as_exit(name):
    return exit_name(re.sub('[,="]', "", name))


def fight_with(name, slot):
    """An ability, an item, a style, an exit and a foe of that name, each beside one called Ruin."""
    kind = {
        "action": {"effects": (Strike(),)},
        "tactic": {"effects": (Heal(),), "target": "self"},
        "move": {"effects": (Leap(),), "target": "place", "range": 3},
    }[slot]
    abilities = tuple(Ability(each, slot=slot, **kind) for each in (name, "Ruin"))
    styles = {name: Style(name), "Ruin": Style("Ruin", abilities=abilities)}
    items = {each: Ability(each, (Strike(),), range=9) for each in (name, "Ruin")}
    fight = fight_of(
        field(exits={as_exit(name): "A1", "ruin two": "I9"}),
        fighter("Ash", "red", "E7", style="Ruin", styles=(name,), items=dict.fromkeys(items, 1)),
        fighter("Bo", "blue", "E3"),
        fighter(name, "blue", "F3"),
    )
    return structs.replace(fight, book=structs.replace(BOOK, styles=styles, items=items))


def chosen(fight, slot, *labels, then=""):
    """The orders that a click gives. The entry's keys, and the orders as typed, give the same."""
    entry = page(fight, "Ash", NO_ORDERS, slot)
    keys = [entry.key]
    for label in labels:
        entry = [each for each in entry.entries if each.label == label][-1]
        keys.append(entry.key)
    parsed = parse(fight, "Ash", f"{entry.order} {then}, done")
    assert (entry.why_not, parsed.error, parsed.done) == ("", None, True)
    by_keys = follow(fight, "Ash", NO_ORDERS, (), " ".join([*keys, then])).order
    assert parse(fight, "Ash", by_keys).orders == parsed.orders
    assert parse_all(fight, "Ash", typed(fight, parsed.orders)) == parsed.orders
    return parsed.orders


@pytest.mark.parametrize("name", NAMES)
def test_an_entry_orders_what_it_shows(name):
    fight, way = fight_with(name, "action"), as_exit(name)
    for kind in ("ability", "item"):
        for used in (name, "Ruin"):
            for foe in (name, "Bo"):
                action = chosen(fight, "action", kind.capitalize(), used, foe).action
                assert (action.kind, action.name, action.who) == (kind, used, foe)
    assert chosen(fight, "action", "Attack", name).action.who == name
    assert chosen(fight, "action", "Flee", way).action.name == way
    assert chosen(fight, "move", "Toward", name).move.who == name
    assert chosen(fight, "move", "Toward the exit", way).move.name == way
    assert chosen(fight, "style", name).style == name
    assert parse(fight, "Ash", f"action attack {literal(name)}").orders.action.who == name
    for offer in choices_at(fight, "Ash", NO_ORDERS, at("F3")):
        orders = parse(fight, "Ash", offer.command).orders
        assert (orders.action or orders.move).who == name

    fight = fight_with(name, "tactic")
    assert chosen(fight, "tactic", name).tactic.name == name
    assert chosen(fight, "tactic", "None").tactic.kind == "none"
    fight = fight_with(name, "move")
    move = chosen(fight, "move", name, then="E5").move
    assert (move.name, move.at) == (name, at("E5"))
    assert chosen(fight, "move", "Stand still").move.kind == "stand"
