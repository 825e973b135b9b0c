import pytest

from combat.board.grid import distance, hex_name
from combat.orders.parser import parse
from combat.rules.sight import in_sight
from tests.combat.orders.fights import at, duel, field, fight_of, fighter


def chosen(fight, line):
    parsed = parse(fight, "Ash", line)
    assert parsed.error is None
    return hex_name(parsed.orders.move.at)


def test_cover_is_the_cheapest_to_walk_to_and_free():
    ground = field(cover="E5 E3 A7", wall="D5 D6 E6 F5 F6 G6 C6 H5")
    assert chosen(duel(ground), "move cover") == "A7"


def test_high_ground_is_the_highest_in_reach_that_does_no_harm():
    ground = field(heights={"E6": 1, "C7": 2, "G7": 3, "A1": 5}, fire="G7")
    assert chosen(duel(ground), "move high ground") == "C7"


def test_high_ground_out_of_a_pit():
    ground = field(3, 3, heights={f"{c}{r}": -3 for c in "ABC" for r in "123"} | {"B1": -1})
    assert chosen(duel(ground, "A3", "C3"), "move high ground") == "B1"


def test_safe_gets_out_of_a_bowmans_line():
    fight = duel(field(5, 9, wall="A6 B6"), "C6", "A1", ranged="bow")
    there = at(chosen(fight, "move safe"))
    assert in_sight(fight.field, at("A1"), at("C6"))
    assert not in_sight(fight.field, at("A1"), there)


def test_safe_keeps_clear_of_hazards():
    fight = duel(field(fire="E7 A9 I9"))
    there = at(chosen(fight, "move safe"))
    assert all(distance(there, fire) > 1 for fire in fight.field.terrain)


def test_behind_is_the_far_side_unless_it_burns():
    assert chosen(duel(), "move behind bo") == "E2"
    assert chosen(duel(field(fire="E2")), "move behind bo") in {"D2", "F2"}


def test_range_is_beside_them_or_as_far_as_a_bow_allows():
    assert chosen(duel(), "move range bo") == "E4"
    archer = fighter("Ash", "red", "A9", ranged="bow", shooting=True)
    fight = fight_of(field(1, 20), archer, fighter("Bo", "blue", "A1"))
    assert chosen(fight, "move range bo") == "A11"


@pytest.mark.parametrize(("line", "words"), [("cover", "no free cover"), ("high", "no higher")])
def test_with_nothing_to_choose(line, words):
    assert words in str(parse(duel(), "Ash", f"move {line}").error)
