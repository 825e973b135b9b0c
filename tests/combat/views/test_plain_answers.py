"""Answers that name the thing, and never sound surer or safer than the fight is."""

import pytest
from msgspec import structs

from combat.board.grid import hex_name
from combat.minds.deciding import recommend
from combat.minds.openings import openings
from combat.orders.parser import parse
from combat.rules.book import Repertoire
from combat.rules.effects import Traits
from combat.rules.legality import OrderError
from combat.rules.purpose import Objective
from combat.rules.state import Omen, Phase
from combat.views import advice, menu
from combat.views.messages.openings import openings_of
from combat.views.openings import openings_text
from tests.combat.orders.fights import close_duel, duel, field, fighter, look_at
from tests.combat.orders.pieces import aiming, arena, bridge, changed, hexes, post, road
from tests.combat.views.test_set_pieces import ask, preview


def with_ground(fight, ground):
    return structs.replace(fight, field=fight.field.changed(ground))


def test_the_way_off_a_platform_is_the_gap_in_its_rail():
    rail = dict.fromkeys(set(arena().field.hexes) - set(arena().field.platform), "low_wall")
    walled = with_ground(arena(), rail)
    assert "No shove can put anybody off it." in ask(walled, "objective")
    gap = with_ground(walled, dict.fromkeys(hexes("E3 E7"), "open"))
    assert "nearest to a foe is 2 hexes north at E3." in ask(gap, "objective")
    behind_me = changed(gap, "Ash", at=hexes("E6")[0])
    assert "at E3." in ask(behind_me, "objective")
    assert "ends off the platform" in preview(gap, "attack, tactic shove")


def test_a_boss_who_cannot_be_put_off_yet_is_named():
    boss = changed(arena(), "Bo", phases=(Phase(4), Phase(2)), pronoun="she")
    said = ask(boss, "objective")
    assert "Bo cannot be put off or beaten before the last phase, at HP 2 of 6." in said
    assert "Shove her off it" in said
    assert "cannot" not in ask(arena(), "objective")


@pytest.mark.parametrize("lesson", [True, False])
def test_advice_in_a_lesson_points_to_the_hint(lesson):
    look = look_at(structs.replace(arena(), lesson=lesson), spoken=True)
    found = openings(look.fight, "Ash", None)
    assert found
    texts = [advice.recommendation_text(look, recommend(look.fight, "Ash", None))]
    for some in (found, []):
        texts += [openings_text(look, some), openings_of(look, "Ash", some).says]
    assert {"'lesson hint'" in text for text in texts} == {lesson}


def test_one_in_fire_is_never_told_that_they_are_clear():
    coming = structs.replace(bridge(), omens=(Omen(hexes("A1"), "fire"),))
    assert "You are clear of it." in ask(coming, "menu")
    burning = with_ground(coming, dict.fromkeys(hexes("E7"), "fire"))
    said = menu.next_round(look_at(burning, spoken=True))
    assert said.splitlines()[-2] == "You are in fire now. 'move E5' gets you clear."
    assert "Warning" not in preview(burning, "wait, move E5")
    twice = structs.replace(coming, omens=(*coming.omens, Omen(hexes("E7"), "fire")))
    for fight in (burning, twice):
        assert "clear of it" not in ask(fight, "menu") + ask(fight, "threats")


def test_no_failure_is_foretold_that_a_knock_out_would_turn_into_a_win():
    fight = bridge("E5", bo="F5", within=1)
    assert "you fail" not in preview(changed(fight, "Bo", hp=1), "attack")
    assert "The dice may decide: Hold" in preview(changed(fight, "Bo", hp=1), "attack")
    assert "you fail the objective" in preview(changed(fight, "Bo", hp=1), "defend")


@pytest.mark.parametrize("fight", [bridge(), aiming(duel(), Objective("survive", rounds=3))])
def test_felling_everybody_is_told_as_a_way_to_win(fight):
    assert "also met when no enemy stands and nothing more is to come" in ask(fight, "objective")


def test_an_escort_is_told_by_its_pronoun_and_its_end_is_no_turn():
    said = ask(road(), "objective")
    assert "The route's end, " in said
    assert "The route goes by F5." in said
    assert "It moves in each round that begins with one of your party beside it" in said
    assert "The route's end, " in ask(road(), "map")


def test_a_partners_distance_is_told_as_theirs():
    alone = aiming(duel(), Objective("reach", hexes=hexes("A1")))
    assert "nearest" not in ask(alone, "menu")
    party = alone.with_fighter(fighter("Cai", "red", "A3"))
    assert "Reach hex A1: nearest is Cai, 2 hexes away." in ask(party, "menu")


def landmarks(fight=None):
    fight = fight or duel()
    names = {"C7 C6 B6": "deck", "H2": "the chimney", "G8": "back alley"}
    labels = {at: name for places, name in names.items() for at in hexes(places)}
    ground = fight.field.changed(dict.fromkeys(hexes("H2"), "cover"))
    return structs.replace(fight, field=structs.replace(ground, labels=labels))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("where deck", "at C6, also C7 and B6."),
        ("where chimney", "At H2: the chimney (cover)."),
        ("hex the chim", "H2, "),
        ("path back alley", "You go to G8"),
        ("map", "Named places: "),
    ],
)
def test_a_named_place_can_be_asked_for(line, words):
    assert words in ask(landmarks(), line)


def test_a_named_place_can_be_sneaked_to_and_is_told_to_one_who_must_last():
    assert "A quiet way to G8" in ask(landmarks(post()), "sneak back alley")
    tide = landmarks(aiming(duel(), Objective("survive", rounds=3)))
    assert "Deck, 2 hexes " in ask(tide, "objective")
    with pytest.raises(OrderError, match="Places here: back alley, deck and the chimney"):
        ask(tide, "where mast")


@pytest.mark.parametrize(
    ("line", "to"),
    [("deck", "C6"), ("to the deck", "C6"), ("toward chim", "H2"), ("back alley", "G8")],
)
def test_a_named_place_can_be_moved_to(line, to):
    assert hex_name(parse(landmarks(), "Ash", f"move {line}").orders.move.at) == to


def test_a_place_takes_no_word_from_a_step_or_a_fighter():
    fight = changed(landmarks(close_duel()), "Bo", name="Alley cat")
    for line in ("move back", "move back a"):
        assert parse(fight, "Ash", line).orders.move.kind == "back"
    assert ask(fight, "where alley").startswith("Alley cat")


def test_the_hex_of_a_place_is_one_that_no_harm_is_coming_to():
    fight = structs.replace(landmarks(), omens=(Omen(hexes("C6 C7"), "fire"),))
    assert hex_name(parse(fight, "Ash", "move deck").orders.move.at) == "B6"


@pytest.mark.parametrize("line", ["open", "open door", "open the door at E6", "open e6"])
def test_the_one_door_in_reach_need_not_be_named(line):
    parsed = parse(duel(field(door="E6 A1")), "Ash", f"tactic {line}")
    assert hex_name(parsed.orders.tactic.at) == "E6"


@pytest.mark.parametrize(
    ("doors", "line", "words"),
    [
        ("E6 E8", "open", "Which shut door? Name E6 or E8."),
        ("A1", "open", "No shut door is in reach."),
        ("E6", "open sesame", "'sesame' is no hex."),
        ("E6", "distract", "Throw the pebble where?"),
        ("E6", "throw pebble", "Throw the pebble where?"),
    ],
)
def test_a_tactic_says_what_it_lacks(doors, line, words):
    assert words in str(parse(post(ground=field(door=doors)), "Ash", f"tactic {line}").error)


@pytest.mark.parametrize("line", ["move E2", "move toward Bo", "attack Bo"])
def test_the_door_that_bars_a_walk_is_named(line):
    wall = "A5 B5 C5 D5 F5 G5 H5 I5"
    assert "the shut door at E5 needs 'tactic open E5'" in preview(
        duel(field(wall=wall, door="E5")), line
    )
    assert "there is no way there" in preview(duel(field(wall=f"{wall} E5", door="A9")), line)


@pytest.mark.parametrize(("spar", "out"), [(True, "touched out"), (False, "knocked out")])
def test_a_spar_foretells_no_knock_out(spar, out):
    fight = changed(structs.replace(duel(field(fire="E6")), spar=spar), "Ash", hp=1)
    assert f"You would be {out}." in preview(fight, "wait, move E6")


def test_no_win_is_foretold_that_needs_a_good_roll():
    said = preview(
        changed(arena(), "Ash", own=Repertoire(Traits(attack=-12))), "attack, tactic shove"
    )
    assert "The dice may decide: Put every enemy off the platform." in said
    assert "you meet" not in said


def test_steps_that_are_shut_to_both_are_told_once():
    fight = duel(field(wall="E6 E3"), ash="E5", bo="E4")
    assert "Neither of you can step back." in menu.next_round(look_at(fight, spoken=True))
    in_full = look_at(fight, spoken=True, reader={"detail": "full"})
    assert "Neither of you can step back: wall." in menu.next_round(in_full, before=fight)


def test_a_survey_names_a_goal_once():
    fight = landmarks(aiming(duel(), Objective("reach", hexes=hexes("G8"))))
    assert "Named places: deck and the chimney." in ask(fight, "map")
