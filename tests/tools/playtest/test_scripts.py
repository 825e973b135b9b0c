"""Reading scripts, finding them, and telling whether words were heard."""

import pytest
from typer.testing import CliRunner

from combat.yaml.faults import FaultsError
from tools.cli.zone import app
from tools.playtest.finding import scripts_at
from tools.playtest.hearing import is_heard
from tools.playtest.script import read_script

CLEAN = """\
* players Ash, Mei Lin
* by ear Mei Lin
> say a > b  # c
I think not: go home
Mei Lin hears: not: so
Mei Lin as staff> zone list
not: zone
Ash does not hear: zone
* wait 90 seconds
* log out Ash
"""
UNTIDY = (
    "\ufeff *Players: Ash and Mei  Lin.\r\n*BY-EAR mei lin # she does\r\n\t>say a > b  # c \r\n"
    "I think not:\u00a0go home\r\nmei lin Hears : not: so\r\nMEI LIN as Staff > zone list\r\n"
    "\u200bNot : \x1b[32mzone\x1b[0m\r\n"
    "ash doesn’t hear:zone\r\n* Wait 1 min, 30s\r\n* logout ash\r\n\r\n# end"
)


@pytest.fixture
def data(tmp_path):
    (tmp_path / "zones/hill/tests").mkdir(parents=True)
    (tmp_path / "settings.toml").write_text("SHIPPED_ZONES = []")
    zone = "rooms: {foot: {name: Foot, exits: {up: top}}, top: {name: Top}}"
    (tmp_path / "zones/hill/zone.yaml").write_text(zone)
    return tmp_path


@pytest.mark.parametrize("text", [CLEAN, UNTIDY])
def test_a_script_is_read_the_same_however_it_is_typed(tmp_path, text):
    (file := tmp_path / "a.txt").write_bytes(text.encode())
    script = read_script(file)
    assert (script.players, script.by_ear) == (["Ash", "Mei Lin"], ["Mei Lin"])
    assert [(s.line, s.act, s.player, s.text, s.seconds) for s in script.steps[1:]] == [
        (3, "type", "Ash", "say a > b  # c", 0),
        (6, "type as staff", "Mei Lin", "zone list", 0),
        (9, "wait", "Mei Lin", "", 90),
        (10, "log out", "Ash", "", 0),
    ]
    assert [(e.player, e.words, e.is_wanted) for s in script.steps for e in s.expected] == [
        ("Ash", "I think not: go home", True),
        ("Mei Lin", "not: so", True),
        ("Mei Lin", "zone", False),
        ("Ash", "zone", False),
    ]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("> look", "a.txt: it expects nothing"),
        ("Foot\n* wiat 5 seconds", 'a.txt:2: unknown word "wiat"; did you mean "wait"?'),
        ("Foot\n* wait 5", "a.txt:2: say how long"),
        ("Foot\n* wait 5 months", 'a.txt:2: unknown unit "months"'),
        ("Foot\n* wait 9999 days", "a.txt:2: a wait is 1,000 days at most"),
        ("Foot\n* start top", 'a.txt:2: "start" belongs at the top'),
        ("* start tpo\nFoot", 'a.txt:1: unknown room "tpo"'),
        ("* players Ash, ash\nFoot", "a.txt:1: each player needs a name of their own"),
        ("Bo> look\nFoot", 'a.txt:1: unknown player "Bo"; begin with "* players'),
        ("* players Ash\nAhs does not hear: x", 'a.txt:2: unknown player "Ahs"; did you mean'),
        ("> look\nnot: ...", "a.txt:2: no words are given"),
        (">\nFoot", "a.txt:1: nothing is typed"),
        ("Foot\nCafé", "a.txt:2: the encoding is not UTF-8"),
    ],
)
def test_a_wrong_script_has_status_2_and_its_cause(data, text, told):
    (data / "zones/hill/tests/a.txt").write_bytes(text.encode("latin-1"))
    result = CliRunner().invoke(app, ["test", "--data", str(data)], catch_exceptions=False)
    assert result.exit_code == 2
    assert told in result.output


def test_scripts_are_found_by_zone_by_folder_and_by_file(data):
    hill = data / "zones/hill"
    with pytest.raises(FaultsError, match="there is no script"):
        scripts_at([hill], data)
    (deep := hill / "tests/act 1/B.TXT").parent.mkdir()
    for file in (deep, hill / "tests/._a.txt", hill / "notes.txt"):
        file.write_text("Foot")
    for paths in ([], [hill], [hill.relative_to(hill.parent)], [deep.parent], [deep, hill], [data]):
        scripts, zones = scripts_at(paths, data)
        assert ([(each.file, each.start) for each in scripts], zones) == (
            [(deep, "hill.foot")],
            [hill],
        )
    (loose := data / "loose.txt").write_text("* start Hill.Top\nTop")
    assert scripts_at([loose], data)[0][0].start == "hill.top"


@pytest.mark.parametrize(
    ("words", "heard"),
    [
        ("“zhuwan’s   GATE,”", True),
        ('gate," he says', True),
        ("15 taels", True),
        ("5 taels", False),
        ("tael", False),
        ("he says … taels", True),
        ("taels ... he says", False),
        ("竹林", True),
    ],
)
def test_words_are_heard_whole_in_any_spelling(words, heard):
    assert is_heard(words, '"Zhūwān\'s gate,"\nhe says. Pay 15 taels. 在竹林里') == heard
