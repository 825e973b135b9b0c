"""Douse, Distract and takedowns, and an NPC's own forms and abilities, as orders."""

import pytest
from msgspec import structs

from combat.orders.menu_hub import needs
from combat.orders.menu_numbers import follow
from combat.orders.menu_pages import page
from combat.orders.parser import parse, parse_all
from combat.orders.phrases import typed
from combat.rules import events as ev
from combat.rules.book import Ability, Form, Repertoire
from combat.rules.dice import Dice
from combat.rules.effects import Heal, Strike
from combat.rules.orders import NO_ORDERS, Action, Move, Orders, Tactic
from combat.rules.round import resolve
from combat.rules.state import Phase
from combat.rules.watch import Watch
from tests.combat.orders.fights import at, courtyard, duel, field, fight_of, fighter
from tests.combat.orders.pieces import changed, guard, post, thing


def given(fight, line, who="Ash"):
    parsed = parse(fight, who, line)
    assert parsed.error is None, parsed.error
    return parsed.orders


def refusal(fight, line):
    parsed = parse(fight, "Ash", line)
    assert (parsed.orders, parsed.done) == (NO_ORDERS, False)
    return str(parsed.error)


def keys(fight, slot, who="Ash"):
    return {entry.label: entry.key for entry in page(fight, who, NO_ORDERS, slot).entries}


@pytest.mark.parametrize(
    "words", ["douse E8", "douse", "put out", "put out the lamp", "snuff", "snuff the lamp at E8"]
)
def test_a_lamp_is_put_out(words):
    fight = post(ground=field(lamp="E8 A1"))
    assert given(fight, f"tactic {words}").tactic == Tactic("douse", at=at("E8"))


def test_a_lamp_is_named_unless_just_one_is_in_reach():
    assert refusal(post(ground=field(lamp="E8 D7")), "tactic douse") == "Which lamp? Name D7 or E8."
    assert "No lamp is in reach" in refusal(post(ground=field(lamp="A1")), "tactic douse")


@pytest.mark.parametrize("words", ["distract C7", "throw C7", "toss at C7"])
def test_a_pebble_is_thrown(words):
    assert given(post(), f"tactic {words}").tactic == Tactic("distract", at=at("C7"))


def test_a_stance_keeps_its_name_and_an_ability_its_abbreviation():
    fight = post()
    stances = fight.book.stances | {
        "throw": structs.replace(fight.book.stances["aura"], id="throw", name="Throw")
    }
    fight = structs.replace(fight, book=structs.replace(fight.book, stances=stances))
    assert given(fight, "tactic throw").tactic == Tactic("throw")
    dispel = Ability("Dispel", (Heal(),), slot="tactic", target="self")
    fight = changed(duel(), "Ash", own=Repertoire(abilities=(dispel,)))
    assert given(fight, "tactic dis").tactic.name == "Dispel"


def test_douse_and_distract_shift_no_released_number():
    assert keys(courtyard(), "tactic")["Guardian Bond"] == "14"
    fight = post(ground=field(lamp="E8"), style="White Crane")
    assert (keys(fight, "tactic")["Douse E8"], keys(fight, "tactic")["Distract"]) == ("16", "17")
    assert follow(fight, "Ash", NO_ORDERS, (), "2 17 c7").order == "tactic distract c7"
    assert "Distract" not in keys(duel(), "tactic")


@pytest.mark.parametrize("words", ["takedown guard", "take down guard", "action take down", "1 10"])
def test_a_takedown_is_a_plain_attack(words):
    order = follow(post(), "Ash", NO_ORDERS, (), words).order
    orders = given(post(), order)
    assert (orders.action.kind, orders.move) == ("attack", None)


def takes_down(fight, orders):
    events = resolve(fight, {"Ash": orders}, Dice("seed", 1))[1]
    return any(isinstance(event, ev.TakenDown) for event in events)


def test_a_takedown_brings_the_move_that_it_needs():
    needing = 0
    for facing in ("n", "ne", "se", "s", "sw", "nw"):
        for start in ("G3", "G4", "G5", "H4", "C4", "E7", "E1"):
            fight = post(start, facing, field(light="dark"))
            parsed = parse(fight, "Ash", "takedown guard")
            if not parsed.error:
                assert takes_down(fight, parsed.orders)
                is_needed = not takes_down(fight, Orders(Action("attack", who="Guard")))
                assert parsed.slots == (("action", "move") if is_needed else ("action",))
                needing += is_needed
    assert needing


def test_a_takedown_puts_the_bow_away():
    fight = post(ranged="bow", shooting=True)
    assert takes_down(fight, given(fight, "takedown guard"))


def test_a_takedown_that_would_be_none_is_refused_with_its_line():
    assert refusal(post("E1"), "takedown guard, done") == (
        "You cannot come at Guard from behind this round. Get nearer to F4, E5 or D4 first."
        " None of the line was taken."
    )
    assert "With 'move E5' it is." in refusal(post(), "takedown guard, move E8")
    assert "Only a guard on watch" in refusal(duel(), "takedown bo")
    assert "too strong" in refusal(changed(post(), "Guard", phases=(Phase(3),)), "takedown")
    alarmed = changed(post(), "Guard", watch=Watch(-1, alert="alarmed"))
    assert "is alarmed" in refusal(alarmed, "takedown")


def test_the_menu_tells_the_truth_about_an_unset_action():
    assert needs(post(), "Ash", NO_ORDERS) == ["No action yet, so Done is Wait: you attack nobody."]
    assert "wasted" in needs(post(), "Ash", Orders(qi_attack=1))[1]
    found = post().with_fighter(guard("Guard", "E4", "n", alert="alarmed"))
    assert needs(found, "Ash", NO_ORDERS) == ["No action yet, so Done attacks Guard."]


def test_a_thing_is_a_target_and_is_named_as_one():
    fight = fight_of(field(), fighter("Ash", "red", "E7"), thing("Bell", "blue", "E5"))
    assert given(fight, "attack bell").action == Action("attack", who="Bell")
    assert "a thing, 2 hexes north" in page(fight, "Ash", NO_ORDERS, "action").entries[0].note


def test_an_npcs_own_arts_are_offered_spelt_and_read_back():
    own = Repertoire(
        abilities=(
            Ability("Bell", (Strike(),)),
            Ability("Bell Toll", (Strike(),)),
            Ability("Wait, Child", (Heal(),), slot="tactic", target="self"),
        ),
        forms=(Form("Long Sleeve", ("beyond",), 8),),
    )
    fight = duel(ash="E4", own=own)
    fight = changed(fight, "Ash", name="Toll")
    for orders in (
        Orders(Action("ability", name="Bell", who="Ash"), Tactic("ability", name="Wait, Child")),
        Orders(Action("form", name="Long Sleeve", who="Ash")),
        Orders(Action("form", name="Long Sleeve"), move=Move("in")),
    ):
        assert parse_all(fight, "Bo", typed(fight, orders)) == orders
        assert given(fight, ", ".join(typed(fight, orders)), "Bo") == orders
    assert keys(fight, "tactic", "Bo")["Wait, Child"] == "14"
    assert keys(fight, "action", "Bo")["Long Sleeve"] == "10"
