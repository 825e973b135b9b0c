"""A builder's colour and emphasis, from the file to its runs and back."""

from random import Random

import pytest

from combat.board.grid import parse_hex
from combat.words import plain
from tests.world.zonefile.worlds import assert_marked_faults, faults_of, world_of
from world.zonefile.markup import MarkupError, Run, marked, runs, unmarked, written
from world.zonefile.rewriting import Edit, rewritten
from world.zonefile.rooms import ExitSpec


def test_colours_and_emphasis_nest():
    assert list(runs(marked("A [Gray]dim *and [red]hot[/red]*\nday[/]."))) == [
        Run("A "),
        Run("dim ", "grey"),
        Run("and ", "grey", strong=True),
        Run("hot", "red", strong=True),
        Run("\nday", "grey"),
        Run("."),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("un*believ*able, [red]no[/]?", "unbelievable, no?"),
        ("a [red] b [/] c", "a b c"),
        ("a[red] b [/]c", "a b c"),
        ("[red]\nOne.\nTwo.\n[/]\n", "One.\nTwo."),
        ("One.\n\n[red]\nTwo.\n[/]\n\nThree.", "One.\n\nTwo.\n\nThree."),
        ("3 * 4\n* * *", "3 * 4\n* * *"),
        ("[*]sigh[*] [[sic]] [[sic] *[*]*", "*sigh* [sic] [sic] *"),
    ],
)
def test_the_words_alone_have_no_stray_sign_or_space(text, words):
    assert unmarked(marked(text)) == words
    assert plain(marked(text)) == plain(words)


def test_whatever_can_be_read_can_be_written_and_read_again():
    rng, read = Random(1), 0
    parts = ["*", "[*]", "[[", "]", "[red]", "[blue]", "[/]", "a", "b", "c", " ", "\n"]
    for _ in range(20_000):
        text = "".join(rng.choices(parts, k=rng.randint(1, 8)))
        assert marked(written(text)) == text
        try:
            once = marked(text)
        except MarkupError:
            continue
        read += 1
        assert list(runs(marked(written(once)))) == list(runs(once)), text
    assert read > 2000


def test_the_heading_holds_for_all_of_one_zone_s_files():
    rooms = "rooms: {a: {name: A, description: '*Hush* [red]now[/] \u206a[oops'}}"
    world = world_of(y=rooms, z={"a.yaml": rooms.replace("[oops", ""), "zone.yaml": "markup: yes"})
    assert world.rooms["y.a"].description == "*Hush* [red]now[/] [oops"
    assert list(runs(world.rooms["z.a"].description)) == [
        Run("Hush", strong=True),
        Run(" "),
        Run("now", "red"),
    ]


def test_wrong_markup_is_a_fault_on_its_line():
    assert_marked_faults("""
        markup: yes
        rooms:
          a:
            name: The *old* hall  #! a name or a choice takes none
            description: |
              Fine *so* far.
              But [rde]not[/] here.  #! unknown colour "rde"; did you mean "red"?
            details:
              b: A *lone star.  #! "*lone star.": no star closes this
              c: A [red]long day.  #! no [/] closes this
              d: A day[/].  #! no colour is open
              e: A [red]day[/blue].  #! the colour that is open is red
              f: A **bold** day.  #! one star on each side
              g: A note* here.  #! this star closes nothing
              h: A [ alone.  #! write [[
              i: A [red][/] day.  #! no words to colour
        items:
          gem: A [red]red[/] gem  #! a name or a choice takes none
        triggers:
          t:
            when: enter
            room: a
            do:
              - tell: Fine.
              - tell: Not *fine * at all.  #! no star closes this
    """)


@pytest.mark.parametrize(
    "entry",
    [
        "description: *Very* quiet.",
        "description: *Very quiet.*",
        "description: [red]Hot[/] coals.",
        "description: [red] Hot[/]",
        "details: {coals: Some [red]hot[/] coals.}",
        "details: {coals: [red]Hot[/]}",
    ],
)
def test_forgotten_quotes_are_named_as_the_cause(entry):
    [fault] = faults_of(z=f"markup: yes\nrooms:\n  a:\n    name: A\n    {entry}\n    rule: safe")
    assert fault.line == 5
    assert 'put text in quotes if it starts with "*" or "["' in fault.cause


def test_export_keeps_markup_and_makes_none_of_what_was_typed():
    before = world_of(
        z="""
        markup: yes
        rooms: {a: {name: A, exits: {down: b}}, b: {name: B}}
        maps:
          a: {size: 3x3, hexes: {B2: pressure}, plates: {B2: {text: '[red]*Snap* [[sic]][/]'}}}
        """
    )
    typed = "A *star* and [red]brackets]]."
    edit = Edit(before.battlefield("z.a"), typed, {"hole": ExitSpec("z.b", description=typed)})
    after = rewritten(before, "z", {"z.a": edit}, "z")
    room = after.rooms["z.a"]
    assert room.description == room.exits["hole"].description == typed
    assert b"[red]*Snap* [[sic]][/]" in after.sources.zones["z"].files["zone.yaml"]
    plate = after.battlefield("z.a").field.plates[parse_hex("B2")]
    assert next(runs(plate.text)) == Run("Snap", "red", strong=True)
