"""What the menu's text, the queries and the cursor say in positions laid out by hand."""

import pytest
from msgspec import structs

from combat.orders.parser import parse
from combat.rules.legality import OrderError
from combat.rules.state import Affliction
from combat.views.cursor import walk
from combat.views.menu import confirmation, hub_text, next_round
from combat.views.queries import QUERIES
from tests.combat.orders.fights import at, courtyard, duel, field, fight_of, fighter, look_at

YARD = courtyard()


def asked(fight, line, who="Ash", spoken=True):
    word, _, args = line.partition(" ")
    return QUERIES[word].answer(look_at(fight, who, spoken=spoken), args)


def ordered(fight, line, **more):
    parsed = parse(fight, "Ash", line)
    assert parsed.error is None
    return look_at(fight, orders=parsed.orders, **more), parsed.slots


def test_status():
    fight = courtyard(hp=4, qi=1.5, conditions={"slowed": Affliction(2)})
    lines = asked(structs.replace(fight, round=3), "status", spoken=False).splitlines()
    assert lines[:2] == ["Round 3, choosing orders.", "HP 4/6, qi 1.5, slowed for 2 rounds."]
    assert lines[-1] == "You see 2 enemies and 1 ally."


def test_status_in_a_spar_has_the_touches_and_the_real_hp():
    look = look_at(structs.replace(courtyard(hp=4), spar=True), hp=(5, 6))
    assert "Touches 2/6, qi 3. A spar leaves you at HP 5/6." in QUERIES["status"].answer(look, "")


def test_actions_says_why_an_ability_is_missing():
    text = asked(courtyard(qi=0), "actions")
    assert "ability Iron Palm" not in text and "Iron Palm costs 1 qi, and you have 0." in text


def test_a_style_is_shown_only_when_studied():
    assert "Tiger" not in asked(YARD, "enemies") + asked(YARD, "where bandit")
    assert "Tiger style" in asked(courtyard(studied=("Bandit",)), "enemies")


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("enemies", "Bandit, 4 hexes north at E3, HP 6 of 6, qi 1, bare hands, out of range."),
        ("allies", "Lǐ Měi, 1 hex northeast at F6, HP 6 of 6, qi 1, bare hands."),
        ("hex a8", "hex A8, 4 hexes southwest: open ground, level 2."),
        ("hex hex A8", "hex A8, 4 hexes southwest: open ground, level 2."),
        ("cover", "Cover, 2 hexes northeast at G6, 3 points to reach."),
        ("exits", "Exit tea house, 4 hexes southeast at I9, 4 points to reach."),
        (
            "sight c8",
            "Stairs, 2 hexes southwest at C8. Sight and shots are blocked by the shut door at D7.",
        ),
        ("sight e9", "Open ground, 2 hexes south at E9. Shots are blocked by the window at E8."),
    ],
)
def test_the_nearest_comes_first(line, first):
    assert asked(YARD, line).splitlines()[0] == first


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("hazards", "There are no hazards on this field."),
        ("cover", "There is no cover on this field."),
        ("heights", "The ground is flat."),
        ("exits", "This field has no exits."),
        ("allies", "You have no ally standing."),
        ("scan", "Nothing but open ground within 3 hexes."),
        ("orders", "You have set nothing this round."),
    ],
)
def test_with_nothing_to_report_it_says_so(line, answer):
    assert answer in asked(duel(), line).splitlines()


def test_scan_along_a_line():
    assert asked(YARD, "scan north").splitlines() == [
        "Looking north from E7.",
        "1 to 3 hexes, E6 to E4: open ground.",
        "4 hexes, E3: Bandit, open ground.",
        "5 hexes, E2: fire.",
        "6 hexes, E1: open ground, exit north.",
        "Then the map's edge.",
    ]


def test_where_tells_what_lies_behind():
    assert "Behind Bandit at E2: fire." in asked(YARD, "where bandit")
    assert "is stopped by the map's edge" in asked(duel(bo="E1"), "where bo")
    assert "long fall at E2" in asked(duel(field(long_fall="E2")), "where bo")


def test_threats_come_most_pressing_first():
    foes = [("Far", "A1"), ("Light", "A11"), ("Near", "A15"), ("Next", "B20")]
    fight = fight_of(
        field(2, 21, fire="A21"),
        fighter("Ash", "red", "A20"),
        fighter("Bow", "blue", "B11", ranged="bow"),
        *(fighter(name, "blue", place) for name, place in foes),
    )
    lines = asked(fight, "threats").splitlines()
    assert [(line.split(",")[0], line.split(", ", 2)[2]) for line in lines[:4]] == [
        ("Next", "can strike you now."),
        ("Bow", "can shoot you now, with bow."),
        ("Near", "can reach you this round."),
        ("Light", "can reach you only with Qi Lightness."),
    ]
    assert lines[4].startswith("A shove from hex A19, to your north, ends in fire at hex A21.")
    assert "Far" not in "".join(lines)


def test_a_wall_stops_a_threat():
    fight = duel(field(3, 9, wall="A5 B5 C5"), "B7", "B3", ranged="bow")
    assert asked(fight, "threats").startswith("No enemy that you see can reach or shoot you")


@pytest.mark.parametrize(
    "word", ["status", "enemies", "map", "scan", "hazards", "hex c3", "where 2"]
)
def test_an_onlooker_can_ask(word):
    assert asked(YARD, word, None)


@pytest.mark.parametrize("line", ["threats", "orders", "path c3", "actions"])
def test_an_onlooker_is_told_what_needs_a_fighter(line):
    with pytest.raises(OrderError, match="only watching"):
        asked(YARD, line, None)


@pytest.mark.parametrize(
    ("fight", "line", "facts"),
    [
        (duel(), "move e5", ["To E5, 2 hexes north.", "go to E5 by E6, for 2 of 6 points."]),
        (duel(), "move a1", ["for 6 of 6 points", "your movement runs out"]),
        (duel(), "move e3", ["go to E4", "Bo stands at E3"]),
        (duel(field(wall="E5")), "move e5", ["nobody can stand on the wall at E5"]),
        (duel(field(fire="E6")), "move e6", ["you enter fire at E6, for 20 damage"]),
        (duel(field(1, 9, fire="A5"), "A7", "A1"), "move a3", ["'options reckless on'"]),
        (
            duel(field(1, 9, fire="A5"), "A7", "A1"),
            "options reckless on, move a3",
            ["for 5 of 6 points", "fire at hex A5, for 10 damage"],
        ),
        (YARD, "move cover", ["To G6, 2 hexes northeast, cover."]),
        (YARD, "attack bandit", ["Attack Bandit, out of range now. You get in range at E4 by"]),
        (duel(), "flee", ["to escape is 80%, or 50% if an enemy keeps up"]),
        (YARD, "move cloud e5", ["You land on E5."]),
        (YARD, "action dragon bandit 2", ["out of range now.", "would catch Bandit 2."]),
        (YARD, "attack 3, options ranged", ["in cover, in range."]),
        (YARD, "attack, tactic shove", ["Pushing them north from E4 ends in fire at E2."]),
        (YARD, "action dragon e6", ["would catch your ally Lǐ Měi."]),
        (YARD, "tactic detonate h5", ["would catch you, your ally Lǐ Měi and Bandit 2."]),
        (YARD, "qi attack 1, defend", ["wasted without an attack"]),
        (YARD, "flavor A4,  as I typed it", ["Flavor set: A4,  as I typed it"]),
        (YARD, "move clear", ["Movement cleared."]),
    ],
)
def test_an_order_is_confirmed_in_a_line_with_its_preview(fight, line, facts):
    look, slots = ordered(fight, line, spoken=True)
    text = confirmation(look, slots)
    assert len(text.splitlines()) == len(slots)
    assert [fact for fact in facts if fact not in text] == [], text


def test_the_hub_marks_what_is_set():
    more = {"done": frozenset({"Lǐ Měi"}), "seconds_left": 73.2}
    assert hub_text(ordered(YARD, "tactic aura, qi attack 1", **more)[0]).splitlines() == [
        "Round 1. HP 6/6, qi 3. 74 seconds left. Done: Lǐ Měi. Waiting for you.",
        " 1 Action     -                         5 Use Qi   ✓ 1 die on attack",
        " 2 Tactic   ✓ Qi Aura                   6 Options    (spear, careful)",
        " 3 Flavor     -                         7 Style      (White Crane)",
        " 4 Movement   -                         8 Done",
        " No action yet, so Done attacks Bandit.",
    ]
    assert "2, Tactic, set: Qi Aura." in hub_text(ordered(YARD, "tactic aura", spoken=True)[0])


def test_a_wide_window_does_not_stretch_the_hub():
    assert hub_text(look_at(YARD, reader={"width": 400})) == hub_text(look_at(YARD))


def test_a_spoken_hex_of_two_letters_can_be_typed_back():
    fight = duel(field(40, 3), "AL2", "AN2")
    assert "at hex A-N2" in asked(fight, "enemies")
    assert asked(fight, "hex hex A-N2") == asked(fight, "hex an2")


def test_a_listener_is_not_read_the_menu_again():
    assert next_round(look_at(duel(), spoken=True)) == "Round 1, qi 1."


@pytest.mark.parametrize("detail", ["brief", "normal"])
def test_the_next_round_warns_of_the_ground_and_has_the_hub(detail):
    text = next_round(look_at(duel(field(fire="E7")), reader={"detail": detail}))
    assert "You stand in fire: 10 damage" in text and "[2] Bo" in text and "8 Done" in text
    assert ("(@)" in text) == (detail == "normal")


def test_the_cursor_walks_and_becomes_a_move():
    cursor, heard = None, []
    for args in ("n", "north 3", "n", "n 5", "c5", "me", "bandit 2"):
        cursor, text, order = walk(look_at(YARD, spoken=True, cursor=cursor), args)
        heard.append(text.split(". ")[0])
        assert not order
    assert heard == [
        "E6, 1 hex north: open ground.",
        "E3, 4 hexes north: enemy Bandit, open ground.",
        "E2, 5 hexes north: fire",
        "Edge of the map",
        "C5, 3 hexes northwest: open ground.",
        "E7: you, open ground.",
        "H2, 6 hexes northeast: enemy Bandit 2, cover.",
    ]
    assert walk(look_at(YARD, cursor=at("C5")), "MOVE") == (at("C5"), "", "move C5")
