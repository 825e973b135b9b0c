"""A builder's text loads as it was typed, or gives a fault."""

from itertools import product
from typing import ClassVar

import pytest
from msgspec import Struct

from combat.rulebook.loading import load_rulebook
from combat.yaml.documents import read_text
from combat.yaml.faults import FaultsError
from tests.world.zonefile.worlds import faults_of, world_of


class Sign(Struct):
    shorthand: ClassVar[str] = "text"
    text: str = ""
    note: str = ""
    size: int = 0
    lines: tuple[str, ...] = ()
    words: dict[str, str] = {}
    inner: "Sign | None" = None


def read(text):
    faults = []
    documents = read_text(text, Sign, faults, "f")
    return documents[0].value if documents else None, [str(fault) for fault in sorted(faults)]


PLACES = {
    "text: TEXT": lambda sign: sign.text,
    "text:\n  TEXT": lambda sign: sign.text,
    "lines: TEXT": lambda sign: " ".join(sign.lines),
    "lines:\n  - TEXT": lambda sign: sign.lines[0],
    "words:\n  a: TEXT": lambda sign: sign.words["a"],
    "words: {a: TEXT}": lambda sign: sign.words["a"],
    "inner: TEXT": lambda sign: sign.inner.text,
    "inner: {text: TEXT, size: 1}": lambda sign: sign.inner.text,
}
SYMBOLS = "!&*#>?-%@`,:=<~'\"[]{}\\"
SHAPES = ("Sx y", "SSx y", "S y z.", "x Sy", "x S y.", "xS y", "xS note", "S1 y", "x S1")


@pytest.mark.parametrize("place", PLACES)
def test_no_symbol_is_dropped_in_silence(place):
    for symbol, shape in product(SYMBOLS, SHAPES):
        typed = shape.replace("S", symbol)
        sign, faults = read(f"size: 1\n{place.replace('TEXT', typed)}\nnote: end")
        if faults:
            assert faults[0].startswith(("f:2: ", "f:3: ", "f:4: ")), typed
        elif not is_plain_yaml(place, typed):
            assert PLACES[place](sign) == typed


def is_plain_yaml(place, typed):
    """What cannot be told from a comment, a list or a table that was meant."""
    is_comment = typed.startswith(("# ", "##")) or (typed[0] == "#" and "\n  TEXT" in place)
    return is_comment or (place.startswith("inner: TEXT") and typed.startswith("? "))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("text: !Danger ahead", 'f:1: YAML takes "!Danger" for a tag'),
        ("text: ! Danger", 'f:1: YAML takes "!" for a tag'),
        ("text: !!Danger ahead", 'f:1: YAML takes "!!Danger" for a tag'),
        ("size: 1\nlines: !paid", 'f:2: YAML takes "!paid" for a tag'),
        ("text: &sons of Li", 'f:1: YAML takes "&sons" for an anchor'),
        ("text: &c", 'f:1: YAML takes "&c" for an anchor'),
        ("text: Cell #4 is empty", 'f:1: YAML takes "#4 is empty" for a comment'),
        ("text: Press the # key.", 'f:1: YAML takes "# key." for a comment'),
        ("text: #1 in the land", 'f:1: YAML takes "#1 in the land" for a comment'),
        ("text:\n  It is marked\n  #4 in chalk.", 'f:1: YAML takes "#4 in chalk." for a comment'),
        ("text: |\n    a\n  #4\nsize: 1", 'f:1: YAML takes "#4" for a comment'),
        ("words: {a: Hello, world}", 'f:1: the comma before "world" ends the text'),
        ("inner: {text: Take, note}", 'f:1: the comma before "note" ends the text'),
        ("lines:\n  - bows\n   - waves", 'f:2: YAML joins "- waves" to this entry'),
        ("text: 'Tis cold\nnote: the boys'", 'f:1: the quotation mark here runs on over "note:'),
    ],
)
def test_the_fault_names_what_would_be_lost(text, told):
    [fault] = read(text)[1]
    assert fault.startswith(told)


@pytest.mark.parametrize(
    "text",
    [
        "text: A gate # the east one",
        "text: A gate # The east one.",
        "text: A gate  # 2 guards stand here.",
        "text: A gate  #east",
        "text: A gate\n#note: off\n  # an indented comment\nsize: 1 #one",
        "text: 'A gate' #4",
        "text: !!str A gate",
        "note: &gate A gate\ntext: *gate\nsize: &unused 1",
        "text: |\n  A gate\n#off\nwords: #none",
        "text: A\u2028gate",
        "text: 'A\ngate'",
        "lines:\n- a\n#- b\ntext: A gate\ninner: {text: a, note: }",
    ],
)
def test_comments_and_anchors_that_were_meant_still_load(text):
    sign, faults = read(text)
    assert (sign.text, faults) == ("A gate", [])


def test_a_legend_that_redraws_the_wall():
    zone = "rooms: {a: {name: A}}\nmaps:\n  a:\n    terrain: '.#.'\n    legend:\n      KEY: mud"
    [fault] = faults_of(z=zone.replace("KEY", "#"))
    assert 'write "#" in quotes' in str(fault)
    assert list(world_of(z=zone.replace("KEY", '"#"')).field("z.a").terrain.values()) == ["mud"]


def test_content_is_read_the_same_way(tmp_path):
    (tmp_path / "weapons.yaml").write_text("- name: hook\n  about: !Sharp at both ends")
    with pytest.raises(FaultsError, match=r'weapons\.yaml:2: YAML takes "!Sharp"'):
        load_rulebook(brought=[tmp_path])


def test_what_follows_a_finished_sentence_is_a_comment():
    world = world_of(z="rooms:\n  a:\n    name: A\n    description: Dark. #TODO more")
    assert world.rooms["z.a"].description == "Dark."
