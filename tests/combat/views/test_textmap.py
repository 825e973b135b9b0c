import re

import pytest
from msgspec import structs

from combat.board.grid import column_name, column_row
from combat.board.terrain import Terrain
from combat.orders.parser import parse
from combat.rules.secrecy import seen_by
from combat.rules.state import Outcome
from combat.views.markup import columns
from combat.views.reader import Look, Reader
from combat.views.textmap import glyph_of, map_text
from tests.combat.orders.fights import at, duel, field, fight_of, fighter, look_at, random_fight
from tests.support import OURS, case

PLAIN = {"ascii": True}

GLYPHS = {kind: glyph for kind in OURS.kinds if (glyph := glyph_of(OURS, kind))}


def cell(text, name):
    """The two lines of a hex, found as a reader would: by its column's letter and row's number."""
    column, row = column_row(at(name))
    lines = text.splitlines()
    x = re.search(rf"\b{column_name(column)}\b", lines[0]).start() - 1
    first = column_row(at(lines[0].split()[0] + "1"))[0]
    y = next(n for n, line in enumerate(lines) if line[:2].strip() == str(row + 1))
    y += (column & 1) - (first & 1)
    return lines[y][x : x + 3], lines[y + 1][x : x + 3]


def test_a_small_map_in_full():
    ground = field(4, 2, {"A2": 2}, {"west": "A1"}, fire="C1 D2", wall="B1")
    look = look_at(duel(ground, "A2", "D2"), reader=PLAIN)
    assert map_text(look).splitlines() == [
        r"     A   B   C   D",
        r"    ___     ___         (@) Ash A2 HP 6/6",
        r" 1 /out\___/^^^\___     [2] Bo D2 HP 6/6, in fire, 2 levels below you",
        r"   \___/###\___/   \ 1  Hazards: ^^^ fire",
        r" 2 /(@)\###/   \___/    +2 height   ### wall",
        r"   \_+2/   \___/[2]\ 2  out exit: west A1",
        r"       \___/   \^^^/",
    ]


def test_every_terrain_has_a_glyph_of_its_own():
    assert GLYPHS.keys() == set(OURS.kinds) - {Terrain.OPEN}
    assert len({glyph.plain.strip() for glyph in GLYPHS.values()}) == len(GLYPHS)
    assert {columns(shape) for g in GLYPHS.values() for shape in (g.plain, g.drawn or g.plain)} == {
        3
    }


@pytest.mark.parametrize("seed", range(10))
def test_each_thing_is_drawn_on_its_own_hex(seed):
    look = look_at(random_fight(seed), reader=PLAIN)
    text, ground = map_text(look), look.fight.field
    for place in ground.hexes:
        column, row = column_row(place)
        top, bottom = cell(text, f"{column_name(column)}{row + 1}")
        there, kind = look.fight.occupant(place), ground.kind(place)
        if there:
            assert top[1] == ("@" if there.id == "Ash" else str(there.number))
        elif place in ground.exits.values():
            assert "out" in (top, bottom) or ground.height(place)
        elif kind != Terrain.OPEN:
            assert top == GLYPHS[kind].plain and OURS.word(kind) in text
        elif ground.height(place):
            assert int(bottom.strip("_")) == ground.height(place)


def test_sides_differ_without_colour():
    sides = [("Ash", "red"), ("Bo", "blue"), ("Cy", "red"), ("Di", "green")]
    fight = fight_of(field(), *(fighter(*each, f"C{n}") for n, each in enumerate(sides, 1)))
    text = map_text(look_at(fight))
    assert [cell(text, f"C{n}")[0] for n in range(1, 5)] == ["(@)", "[2]", "(3)", "{4}"]


@pytest.mark.parametrize("width", [40, 80, 132])
def test_a_large_map_scrolls_round_the_reader_or_a_hex(width):
    look = look_at(duel(field(60, 60, fire="C3"), "AF30", "B2"), reader={"width": width})
    text = map_text(look)
    assert cell(text, "AF30")[0] == "(@)"
    assert "out of view" in text and "A1 to BH60" in text and "fire" not in text
    assert max(map(columns, text.splitlines())) < width and len(text.splitlines()) < 35
    assert cell(map_text(look, at("A1")), "C3")[0] == "^^^"


def test_the_close_view_keeps_to_the_fighters():
    text = map_text(look_at(duel(field(30, 30), "P15", "P16")), close=True)
    assert (cell(text, "P15")[0], cell(text, "P16")[0]) == ("(@)", "[2]")
    assert len(text.splitlines()) <= 11


def test_an_ordered_walk_is_drawn():
    fight = duel()
    text = map_text(look_at(fight, reader=PLAIN, orders=parse(fight, "Ash", "move e5").orders))
    assert (cell(text, "E6")[0], cell(text, "E5")[0]) == (" o ", " X ")


def test_light_is_drawn():
    text = map_text(look_at(duel(field(light="dark", lamp="A1"))))
    assert (cell(text, "A3")[0], cell(text, "A4")[0]) == (" . ", "   ")
    assert "The light is dark." in text and "Bo" not in text


def test_wide_names_leave_the_grid_alone():
    fight = fight_of(field(), fighter("Ash", "red", "E7"), fighter("李小龙" * 4, "blue", "E3"))
    wide, narrow = (map_text(look_at(each)).splitlines() for each in (fight, duel()))
    assert [line[:42].rstrip() for line in wide] == [line[:42].rstrip() for line in narrow]
    assert max(map(columns, wide)) < 80


@pytest.mark.parametrize("ascii", [False, True])
def test_a_windups_hexes_are_marked_under_whatever_is_on_them(ascii):
    fight = case("""
        map: {hexes: {E6: fire}, heights: {D5: 2}}
        fighters:
          - {name: Mei, side: red, at: E5}
          - {name: Tan, side: blue, at: E4, style: Mantis, windup: Reap}
    """).fight

    def drawn(fight):
        return map_text(Look(Reader("Mei", colour=False, ascii=ascii, width=120), fight))

    text = drawn(seen_by(fight, "Mei"))
    assert [cell(text, name) for name in ("E5", "E6", "D5", "F5", "D4")] == [
        ("(@)", "<!>"),
        ("^^^", "<!>"),
        ("   ", "<!>"),
        ("   ", "<!>"),
        ("   ", "___"),
    ]
    assert "<!> Tan's Reap will fall on D5, E5, E6 and F5" in text
    assert "<!>" not in drawn(structs.replace(fight, outcome=Outcome("truce")))
    assert "<!>" not in {glyph.plain for glyph in GLYPHS.values()}
