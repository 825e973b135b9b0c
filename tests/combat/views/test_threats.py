"""`combat threats` counts the abilities that the reader could know of, and no others."""

from msgspec import structs

from combat.views.queries import QUERIES
from tests.combat.orders.fights import field, fight_of, fighter, look_at
from tests.support import BOOK

UNKNOWN = "An ability of a style that you have not studied might reach farther."


def threats(ground, place, style, studied=("Bo",), **more):
    ash = fighter("Ash", "red", "A1", studied=studied)
    fight = fight_of(ground, ash, fighter("Bo", "blue", place, style=style, **more))
    look = look_at(structs.replace(fight, book=BOOK), spoken=True)
    return QUERIES["threats"].answer(look, "")


def test_abilities_are_named_beside_the_weapon_if_the_qi_is_there():
    line = "can strike you now, and may use Gore, Toss, Daze or Stamp."
    assert line in threats(field(), "A2", "Ox")
    assert "may use Toss, Daze or Stamp." in threats(field(), "A2", "Ox", qi=0)


def test_an_ability_that_outreaches_the_weapon_is_a_threat():
    assert "only with Gust, Lance or Qi Lightness." in threats(field(1, 20), "A10", "Heron")
    assert "only with Lance or Qi Lightness." in threats(field(1, 20), "A11", "Heron")


def test_a_leap_over_a_gap_is_a_threat():
    text = threats(field(1, 9, chasm="A3 A4"), "A5", "Heron")
    assert "only with Vault." in text and UNKNOWN not in text


def test_a_style_that_was_not_studied_stays_secret_and_the_gap_is_admitted():
    ground = field(1, 9, chasm="A3 A4")
    text = threats(ground, "A5", "Heron", studied=())
    assert text == threats(ground, "A5", "Ox", studied=())
    assert text.startswith("No enemy that you see") and UNKNOWN in text
