from typing import Annotated, ClassVar, Literal

import pytest
from msgspec import Meta, Struct

from combat.board.terrain import Terrain
from combat.rules.effects import Effect, Inflict, Strike
from combat.yaml.documents import load, read_all, read_text
from combat.yaml.faults import FaultsError


class Way(Struct):
    shorthand: ClassVar[str] = "to"
    to: str
    locked: bool = False


class Place(Struct):
    name: str
    about: str = ""
    light: Literal["bright", "dim"] = "bright"
    floor: Terrain | None = None
    size: Annotated[int, Meta(ge=1, le=9)] = 1
    ways: dict[str, Way] = {}
    effects: tuple[Effect, ...] = ()
    either: int | str | list[int] = 0


def faults_in(text):
    faults = []
    read_text(text, Place, faults, "f")
    return [str(fault) for fault in sorted(faults)]


def place(text):
    faults = []
    [document] = read_text(text, Place, faults, "f")
    assert faults == []
    return document.value


@pytest.mark.parametrize("word", ["no", "1e3", "null", "007", "12:30", "2024-01-02", "竹湾"])
def test_text_stays_text(word):
    assert place(f"name: {word}\nways: {{{word}: {word}}}") == Place(word, ways={word: Way(word)})


def test_keywords_take_any_case_and_spacing():
    read = place("NAME: A\nLight: DIM\nfloor: Low Wall\neffects: {DO: Strike, Pierce: Yes}")
    assert read == Place("A", light="dim", floor=Terrain.LOW_WALL, effects=(Strike(pierce=True),))


@pytest.mark.parametrize(("text", "value"), [("3", 3), ("x", "x"), ("[1, 2]", [1, 2])])
def test_a_union_goes_by_form(text, value):
    assert place(f"name: A\neither: {text}").either == value


def test_every_fault_is_told_at_once():
    text = "nmae: A\nlight: dimm\nsize: 12\nways:\n  n: {locked: maybe}\nsize: 2\nabout: [a]"
    assert faults_in(text) == [
        'f:1: unknown key "nmae"; did you mean "name"?',
        'f:2: unknown word "dimm" for light; did you mean "dim"?',
        'f:3: size must be at least 1 and at most 9, not "12"',
        'f:5: locked must be yes or no, not "maybe"',
        'f:5: n needs the key "to"',
        'f:6: duplicate key "size"; it is already on line 3',
        "f:7: about must be text, not a list; put text that holds a colon or brackets in quotes",
    ]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("name: A\nways:\n\tn: B", "f:3: a tab in the indentation"),
        ("name: A\nName: B", 'f:2: duplicate key "Name"'),
        ("name: A\nabout: Look: a crane", "f:2: not valid YAML"),
        ('name: "A\nabout: B\n', "f:1: not valid YAML"),
        ("name: A\nsize:\u00a03\nlight: dim", "f:2: a no-break space after the colon"),
        ("name: A\nsize:", "f:2: size must be a whole number, not empty"),
        ("name: A\nlight:", "f:2: light must be one of bright, dim, not empty"),
        ("name: A\0", "f:1: a control character"),
        ("name: &a [*a]", "f:1: no &a comes before *a"),
        ("name: " + "[" * 100_000, "f:1: nested more than 30 deep"),
        ("name: A\nsize: " + "9" * 5000, "f:2: size must be a whole number"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
            "f:17: aliases expand to more than",
        ),
    ],
    ids=lambda text: text[:20],
)
def test_the_cause_is_named(text, told):
    [fault] = faults_in(text)
    assert fault.startswith(told)


@pytest.mark.parametrize(
    ("text", "told"),
    [("```yaml\nname: A\n```", "Markdown"), ("name: A\nsize\uff1a3\nlight: dim", "a wide colon")],
)
def test_what_only_looks_like_yaml(text, told):
    assert told in faults_in(text)[0]


def test_aliases_and_merges():
    ways = place("name: A\nways: {n: &n {to: B, locked: yes}, s: *n, e: {<<: *n, to: C}}").ways
    assert ways == {"n": Way("B", True), "s": Way("B", True), "e": Way("C", True)}


def test_a_file_as_windows_saves_it(tmp_path):
    (file := tmp_path / "f").write_bytes(
        "\ufeff\r\nname: Zhu\u0304  \r\nabout: |\r\n  a \t\r\n  b".encode()
    )
    assert load(file, Place) == Place("Zhū", "a b")


@pytest.mark.parametrize(
    ("raw", "told"),
    [
        ("name: A\nabout: café".encode("cp1252"), ":2: the encoding is not UTF-8"),
        ("name: A".encode("utf-16"), ":1: the encoding is not UTF-8"),
        (b"#" * 4_000_001, "larger than 4 MB"),
        (b"# nothing\n", "is empty"),
        (b"name: A\n---\nname: B", ":3: a second document"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_a_file_that_cannot_be_taken(tmp_path, raw, told):
    (file := tmp_path / "f").write_bytes(raw)
    with pytest.raises(FaultsError, match=told):
        load(file, Place)


def test_lines_by_path_hold_after_a_faulty_entry(tmp_path):
    (file := tmp_path / "f").write_text(
        "name: A\n---\n---\nname: B\neffects:\n- do: nothing\n- do: inflict\n  Condition: x\n"
    )
    _, second = read_all(file, Place, [])
    assert second.value.effects == (Inflict("x"),)
    assert second.line("effects", 0, "condition") == 8
    assert second.line("effects", 0, "rounds") == 7
