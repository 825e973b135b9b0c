"""East and west, which the grid lacks and people expect."""

import pytest

from combat.orders.parser import parse_all
from combat.views.cursor import walk
from combat.views.queries import QUERIES
from tests.combat.orders.fights import at, duel, look_at


@pytest.mark.parametrize(
    ("place", "heard"),
    [
        ("I5", "4 hexes east"),
        ("H5", "3 hexes east"),
        ("H4", "3 hexes east"),
        ("A5", "4 hexes west"),
        ("F5", "1 hex southeast"),
        ("G4", "2 hexes northeast"),
        ("D4", "1 hex northwest"),
    ],
)
def test_a_fighter_is_placed_by_the_nearest_of_eight_words(place, heard):
    look = look_at(duel(ash="E5", bo=place), spoken=True)
    assert QUERIES["enemies"].answer(look, "").startswith(f"Bo, {heard} at ")


@pytest.mark.parametrize(
    ("start", "words", "end"),
    [("C3", "east 4", "G3"), ("D1", "3 hexes west", "A1"), ("B9", "e", "C9")],
)
def test_east_and_west_can_be_typed_back_and_keep_to_the_row(start, words, end):
    fight = duel(ash=start, bo="I9")
    assert parse_all(fight, "Ash", [f"move {words}"]).move.at == at(end)
    assert walk(look_at(fight), words)[0] == at(end)


def test_a_scan_east_finds_whoever_is_said_to_be_east():
    for place, line in (("H5", "3 hexes, H5: Bo"), ("H4", "Off the line: Bo")):
        look = look_at(duel(ash="E5", bo=place), spoken=True)
        assert line in QUERIES["scan"].answer(look, "east")


def test_a_shove_keeps_to_the_six_directions():
    look = look_at(duel(ash="C5", bo="G5"), spoken=True)
    assert "a shove southeast ends on open ground at H5" in QUERIES["where"].answer(look, "Bo")
