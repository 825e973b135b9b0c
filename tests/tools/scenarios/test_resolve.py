"""`wulin resolve`, as somebody with a scenario file meets it."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.support import OURS
from tools.cli.resolve import app

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "scenarios.md").read_text()
DUEL = """\
name: duel
map: {size: 9x9, hexes: {A1: fire}}
fighters:
  - {name: Mei, side: red, at: E5, orders: [action attack Tan], dice: [5, 5]}
  - name: Tan
    side: blue
    at: E6
    orders:
      - action wait
      - tactic none
expect: {Tan: {hp: 5}}
"""
WATCH = """\
stealth: yes
name: watch
coming: {A1: fire}
objectives: {hold: E5, rounds: 2}
fighters:
  - {name: Mei, side: red, at: E5}
  - {name: Tan, side: blue, at: E2, faces: north}
expect_objectives: [open]
expect_outcome: none
expect_alarm: quiet
"""


@pytest.fixture
def run(tmp_path):
    def run(text, *options):
        (tmp_path / "round.yaml").write_text(text)
        return CliRunner().invoke(app, [str(tmp_path / "round.yaml"), *options])

    return run


def fighters(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["fighters"]


def test_the_manuals_example_runs_from_the_command_line_without_django(tmp_path):
    (tmp_path / "a.yaml").write_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
    command = [sys.executable, "-X", "importtime", "-m", "tools.cli", "resolve"]
    done = subprocess.run([*command, tmp_path / "a.yaml"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0
    assert not re.search(r"\| +(django|evennia)", done.stderr)
    parts = (
        r"Before\n.*Mei C3.*Story\n.*Arithmetic\n.*8 \+ 1 \+ 2.*After\n.*Tan at C5: HP 4/6, raw 25"
    )
    assert re.search(parts, done.stdout, re.DOTALL)


def test_json_is_one_line_a_scenario_and_an_unmet_expect_is_status_1(run):
    result = run(DUEL.replace("hp: 5", "hp: 6") + "---\n" + DUEL, "--json")
    mei = {"hp": 6, "touches": 0, "raw": 0, "qi": 1.5, "at": "E5", "state": "fighting"}
    tan = mei | {"hp": 5, "raw": 10, "qi": 2, "at": "E6"}
    line = {"name": "duel", "fighters": {"Mei": mei, "Tan": tan}}
    assert [json.loads(each) for each in result.stdout.splitlines()] == [line, line]
    assert result.exit_code == 1
    assert result.stderr.endswith("round.yaml:11: duel: expected Tan's hp to be 6, but got 5\n")


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("fire", "fier", '2: unknown terrain "fier"; did you mean "fire"?'),
        ("A1", "J1", "2: J1 is off the map"),
        ("A1: fire", "E6: wall", "7: Tan cannot stand on E6"),
        ("9x9", "100x9", "2: size must be .* limit of 99x99"),
        ("9x9", "nine", "2: size must be columns x rows"),
        ("at: E6", "at: E5", "7: Mei and Tan are both on E5"),
        ("at: E6", "at: 6E", '7: "6E" is no hex'),
        ("name: Tan", "name: MEI", "5: two fighters are named"),
        ("dice:", "dcie:", '4: unknown key "dcie"; did you mean "dice"?'),
        ("[5, 5]", "[5, 9]", "4: dice must be at least 1 and at most 8"),
        ("dice: [5, 5]", "hp: 7", "4: Mei's hp of 7 is over the max_hp of 6"),
        ("dice: [5, 5]", "weapon: bwo", '4: unknown weapon "bwo"; did you mean "bow"?'),
        ("dice: [5, 5]", "touches: 1", "4: touches count only"),
        ("attack Tan", "attack Tann", "4: Mei's order .* Did you mean Tan?"),
        ("tactic none", "tactic shvoe", "10: Tan's order .* Did you mean shove?"),
        ("tactic none", "qi attack 2", "10: Tan's order .* you have 1"),
        ("{Tan: {hp", "{Tam: {hp", '11: unknown fighter "Tam"; did you mean "Tan"?'),
        ("5]}", "5]", r"\d+: not valid YAML"),
    ],
)
def test_a_wrong_file_gets_its_line_and_cause_and_resolves_nothing(run, right, wrong, fault):
    result = run(DUEL.replace(right, wrong) + "---\n" + DUEL, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.search(f"round.yaml:{fault}", result.stderr)


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("hold: E5", "hold: J5", "4: .*J5"),
        ("hold: E5", "fell: Tam, hold: E5", "4: put a dash before each"),
        ("hold: E5, rounds: 2", "fell: Tam", '4: unknown fighter or kind "Tam"; did you mean'),
        ("hold: E5, rounds: 2", "protect: Tan", '4: "protect" is about one on the side of Mei'),
        ("hold: E5, rounds: 2", "escort: Mei, route: Z9", "4: .*Z9"),
        ("rounds: 2", "rounds: 2, done: 2", "4: .* must leave one to go"),
        ("rounds: 2", "rounds: 2, after: gate", '4: no objective above this one has the id "gate"'),
        ("{A1: fire}", "{A1: fier}", '3: unknown terrain "fier"'),
        ("stealth: yes", "stealth: no", "7: Tan can be a guard only with"),
        ("stealth: yes", "stealth: yes\nalarm_in: 1", "2: the clock runs only for a guard"),
        ("faces: north", "alert: alarmed", "7: Tan is no guard without"),
        ("faces: north", "faces: n, alert: suspicious", "7: .* go together"),
        ("faces: north", "route: [E1, E10]", "7: E10 is off the map"),
        ("faces: north", "faces: n, orders: [action defend]", "7: Tan's orders would go unused"),
        ("faces: north", "phases: [{hp: 3}, {hp: 4}]", "7: .* under 3 HP, not at 4"),
        ("faces: north", "ally: yes, thing: yes", "7: Tan is an ally or a thing, not both"),
        ("objectives: [open]", "objectives: [open, met]", "8: .* one entry for each objective"),
        ("outcome: none", "outcome: rde", '9: unknown side or ending "rde"'),
        ("alarm: quiet", "alarm: loud", '10: expect_alarm is "quiet", "raised" or the rounds'),
    ],
)
def test_so_does_a_wrong_objective_guard_or_phase(run, right, wrong, fault):
    result = run(WATCH.replace(right, wrong), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.search(f"round.yaml:{fault}", result.stderr)


def test_objectives_the_outcome_and_the_alarm_are_reported(run):
    line = json.loads(run(WATCH, "--json").stdout)
    assert line["objectives"] == [{"state": "open", "done": 1}]
    assert (line["outcome"], line["alarm"]) == ("none", "quiet")
    result = run(WATCH)
    assert result.exit_code == 0
    assert re.search(r"unaware, facing north\nHold E5: 1 of 2 rounds\nAlarm: quiet", result.stdout)


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("[open]", "[met]", "8: .* objective 1's state to be met, but got open"),
        ("[open]", "[{done: 0}]", "8: .* objective 1's done to be 0, but got 1"),
        ("outcome: none", "outcome: Red", "9: .* the outcome to be red, but got none"),
        ("alarm: quiet", "alarm: 2", "10: .* the alarm to be 2, but got quiet"),
        ("expect_alarm: quiet", "expect: {Tan: {faces: se}}", "10: .* southeast, but got north"),
    ],
)
def test_and_can_fail_to_be_as_expected(run, right, wrong, fault):
    result = run(WATCH.replace(right, wrong), "--json")
    assert result.exit_code == 1 and re.search(f"round.yaml:{fault}", result.stderr)


def test_a_fault_is_also_given_for_a_file_that_is_empty_missing_or_too_crowded(run, tmp_path):
    crowd = "fighters:\n" + "  - {name: a, side: b, at: A1}\n" * 201
    missing = CliRunner().invoke(app, [str(tmp_path / "none.yaml")])
    for result, cause in ((run("# soon\n"), "no scenario"), (run(crowd), "200"), (missing, "read")):
        assert result.exit_code == 2 and cause in result.stderr


def test_a_file_may_be_typed_loosely(run):
    loose = DUEL.upper().replace("9X9", "9 × 9").replace("FIRE", "Munitions-Crate, a2: Tree")
    assert fighters(run("\ufeff" + loose.replace("\n", "\r\n"), "--json"))["TAN"]["raw"] == 10


def test_the_manual_names_every_terrain():
    assert [kind for kind in OURS.kinds if f"`{kind}`" not in MANUAL] == []


def test_missing_dice_come_from_the_seed_and_the_name_whatever_the_listing(run):
    mei, tan = "{name: Mei, side: a, at: E5, dice: [8]}", "{name: Tan, side: b, at: E6}"

    def outcome(seed, first, second):
        return fighters(run(f"seed: {seed}\nfighters: [{first}, {second}]", "--json"))

    outcomes = [outcome(seed, mei, tan) for seed in range(3)]
    assert outcomes == [outcome(seed, tan, mei) for seed in range(3)]
    assert len({each["Tan"]["raw"] for each in outcomes}) > 1
    assert all(each["Tan"]["raw"] >= 10 for each in outcomes)


def test_spare_faces_are_noted_and_ignored(run):
    result = run(DUEL.replace("[5, 5]", "[5, 5, 7]"), "--json")
    assert fighters(result)["Tan"]["raw"] == 10
    assert "4: note: 1 face of Mei's dice went unused" in result.stderr


def test_an_operators_numbers_apply_only_when_asked_for(run, tmp_path, monkeypatch):
    (tmp_path / "rules.yaml").write_text("qi_per_round: 1\n")
    monkeypatch.setenv("WULIN_DATA", str(tmp_path))
    assert fighters(run(DUEL, "--json"))["Mei"]["qi"] == 1.5
    assert fighters(run(DUEL, "--json", "--data", str(tmp_path)))["Mei"]["qi"] == 2
