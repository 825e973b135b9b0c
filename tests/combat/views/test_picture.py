"""The map that is drawn for a client's panel."""

import pytest
from msgspec import structs

from combat.board.grid import hex_name
from combat.orders.parser import parse
from combat.rules.interludes import with_purpose
from combat.rules.purpose import Objective, Purpose
from combat.rules.secrecy import seen_by
from combat.rules.state import Windup
from combat.views.markup import COLOURS, columns, paint
from combat.views.messages.picture import _letters, picture_of
from combat.views.reader import Look, Reader
from combat.views.textmap import map_text
from tests.combat.orders.fights import SLAM, at, close_duel, duel, field, look_at, random_fight
from tests.combat.views.test_textmap import cell
from tests.set_pieces import played_pieces


def pictured(fight, line="", width=60, height=50):
    seen = seen_by(fight, "Ash")
    look = Look(Reader("Ash", width=width), seen, parse(seen, "Ash", line).orders)
    return picture_of(look, height)


def text_of(picture):
    return "\n".join("".join(piece.text for piece in line) for line in picture.lines)


def under(picture, click):
    """What there is to click on, line by line."""
    lines = ("".join(each.text for each in line if each.click == click) for line in picture.lines)
    return tuple(filter(None, lines))


@pytest.mark.parametrize("seed", range(10))
def test_each_hex_has_the_text_maps_signs_and_is_its_own_link(seed):
    fight = random_fight(seed)
    picture, text = pictured(fight, width=64, height=80), map_text(look_at(fight))
    for name in map(hex_name, fight.field.hexes):
        top, bottom = cell(text, name)
        assert under(picture, name) == (f"/{top}", f"\\{bottom}")


def test_a_map_that_is_cut_round_the_reader_keeps_its_links_in_place():
    for place in ("T20", "U20", "A1", "AN40"):
        picture = pictured(duel(field(40, 40), place, "E3"), width=41, height=24)
        assert under(picture, place)[0] == "/(@)"


def test_it_fits_any_panel_and_every_link_has_its_orders():
    for n, played in enumerate(played_pieces(200)[:300:12]):
        width, height = 30 + n * 7 % 60, 12 + n * 5 % 50
        look = Look(Reader("id1", width=width), seen_by(played.whole.after, "id1"))
        picture = picture_of(look, height)
        lines = text_of(picture).split("\n")
        assert len(lines) <= height and max(map(columns, lines)) <= width
        assert "|" not in "".join(lines)
        clicks = {piece.click for line in picture.lines for piece in line} - {""}
        assert all(picture.choices[click] for click in clicks)


def test_it_shows_orders_forms_wind_ups_objectives_and_exits():
    ground = field(exits={"north": "E1"}, oil="C3", ice_zone="G3")
    fight = close_duel(ground, bo={"windup": Windup(SLAM, at("E4"), (at("E6"),))})
    hold = Objective("hold", "hold", hexes=(at("B7"),), rounds=2)
    picture = pictured(with_purpose(fight, Purpose("red", "blue", (hold,))), "action form wide")
    signs = {name: "".join(under(picture, name)) for name in ("E1", "C3", "G3", "E6", "B7", "D4")}
    wanted = {"E1": "out", "C3": "oil", "G3": "***", "E6": "<!>", "B7": "$", "D4": "+"}
    assert [name for name, sign in wanted.items() if sign not in signs[name]] == []
    for words in (
        "Orders: Wide Paw",
        "[Long Paw] if foe steps back",
        "Bo's Slam will fall on E6",
        "Objective: Hold B7",
        "out exit: north E1",
    ):
        assert words in text_of(picture)


def test_a_click_means_what_it_does_in_the_browser():
    picture = pictured(close_duel(field(crate="D5")))
    first = {name: picture.choices[name][0].command for name in ("E4", "E5", "E6", "A1", "D5")}
    assert first == {
        "E4": "action attack Bo",
        "E5": "move stand",
        "E6": "move back",
        "A1": "move A1",
        "D5": "tactic break D5",
    }


def test_colours_are_those_of_the_text_map_and_a_name_is_never_markup():
    fight = duel(field(fire="C3"))
    bo = structs.replace(fight.fighters["Bo"], name="|500Bo|n " + "long" * 30)
    picture = pictured(structs.replace(fight, fighters=fight.fighters | {"Bo": bo}))
    inks = {each.text.strip(): (each.colour, each.bold) for line in picture.lines for each in line}
    assert (inks["^^^"], inks["[2]"]) == (("#ff5f00", False), ("#ff0000", True))
    assert "¦500Bo¦n" in text_of(picture)
    assert max(map(columns, text_of(picture).split("\n"))) <= 60


@pytest.mark.parametrize("role", COLOURS)
def test_every_colour_of_the_text_has_its_ink_in_the_picture(role):
    (letter,) = _letters(paint(Reader("Ash"), "x", role))
    assert letter.text == "x"
    assert letter.bold or letter.colour
