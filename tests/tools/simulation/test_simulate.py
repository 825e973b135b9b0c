import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from server.host.errors import HostError
from tools.cli.simulate import app
from tools.simulation.balance import TARGETS, missed
from tools.simulation.encounters import field_of, homes_of
from tools.simulation.matches import Tally
from world.zonefile.assembly import load_world

ZONE = """\
name: Test Ford
rooms:
  ford: {name: The ford, description: Water.}
maps:
  ford: {size: 5x12}
triggers:
  toll: {when: enter, room: ford, do: {battle: easy}}
npcs:
  boy: {name: Boy, hp: 1, skill: 1}
  ogre: {name: Ogre, hp: 20, style: Tiger, skill: 3}
encounters:
  easy: {foes: boy}
  hard: {foes: [{who: ogre, count: 3}], ambush: true, escape: false}
"""


@pytest.fixture
def simulate(tmp_path):
    def run(*words):
        options = ["--data", str(tmp_path / "data"), "--jobs", "1", *map(str, words)]
        return CliRunner().invoke(app, options)

    return run


def test_styles_are_compared_in_a_table_and_a_picture(simulate, tmp_path):
    picture = tmp_path / "matrix.svg"
    result = simulate(
        "--styles", "crane,TIGER", "--fights", 6, "--map", "hill", "--picture", picture
    )
    assert result.exit_code == 0
    row = next(
        line for line in result.stdout.splitlines() if line.startswith("Crane against Tiger")
    )
    rate = row.split()[4]
    assert "95% interval" in result.stdout and "6/6" in result.stderr
    assert {"Crane", "Tiger", rate} <= {node.text for node in ElementTree.parse(picture).iter()}


def test_the_command_needs_no_django_and_its_results_do_not_depend_on_the_cores(simulate, tmp_path):
    words = ["--party", "none+brute", "--against", "none+aura", "--fights", "30", "--json"]
    script = "import sys; sys.modules['django'] = None; from tools.cli import main; main()"
    command = [sys.executable, "-c", script, "simulate", "--data", tmp_path, "--jobs", "2", *words]
    out = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert json.loads(out) == json.loads(simulate(*words).stdout)


@pytest.mark.slow
def test_balance_prints_one_object_and_fails_on_a_miss(simulate):
    result = simulate("--balance", "--json", "--fights", 1)
    figures = json.loads(result.stdout)
    assert list(figures) == [*TARGETS, "grandmaster_choices"]
    assert list(figures)[:5] == [
        "styles",
        "draws",
        "median_rounds",
        "best_vs_plain",
        "best_vs_random",
    ]
    chosen = figures["grandmaster_choices"]["duels"]
    assert sum(chosen["actions"].values()) == pytest.approx(1, abs=0.01)
    assert len(chosen["stances"]) == 7 and len(chosen["forms"]) == 18
    assert sum(figures["styles"].values()) == pytest.approx(len(figures["styles"]) / 2)
    assert bool(result.exit_code) == bool(missed(figures))


def test_fixed_orders_and_single_abilities_can_be_tried(simulate):
    fixed = json.loads(simulate("--fixed", "--fights", 1, "--json").stdout)
    assert len(fixed) == 60 and fixed["bow, tactic lightness, move away, qi attack"]["fights"] == 1
    each = json.loads(
        simulate("--abilities", "--style", "mountain", "--fights", 2, "--json").stdout
    )
    assert len(each) == 5 and each["Mountain: Sheltering Cliff"]["fights"] == 2


def test_a_figure_outside_its_target_is_a_miss():
    figures = {"styles": {"A": 0.5, "B": 0.61}, "draws": 0.1, "median_rounds": 3}
    figures |= {"best_vs_plain": 0.7, "best_vs_random": 0.94}
    figures |= {"no_footwork": 0.31, "no_footwork_open": 0.36, "no_ground": 0.35, "macro": 0.3}
    figures |= {"best_vs_habit": 0.65, "grandmaster": 0.64, "newcomer": 0.45}
    assert missed(figures) == [
        "styles",
        "median_rounds",
        "best_vs_random",
        "no_footwork",
        "grandmaster",
    ]


def test_a_draw_is_half_a_win_and_the_interval_is_wilsons():
    tally = Tally(wins=45, draws=10, rounds=[5] * 100)
    assert (tally.rate, tally.reversed().rate) == (0.5, 0.5)
    assert tally.interval == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_an_encounter_is_tried_against_a_party(simulate, tmp_path):
    (tmp_path / "ford").mkdir()
    (tmp_path / "ford/zone.yaml").write_text(ZONE)

    def against(encounter):
        words = ["--zone", tmp_path / "ford", "--encounter", encounter, "--fights", 6, "--json"]
        return json.loads(simulate(*words, "--party", "Crane+brute,Tiger+untaught+brute").stdout)

    world = load_world(extra=[tmp_path / "ford"])
    assert [field_of(world, "ford.easy", each).rows for each in homes_of(world, "ford.easy")] == [
        12
    ]
    easy, hard = against("ford.easy"), against("ford.hard")
    assert (easy["win_rate"], easy["knocked_out"]) == (1, 0)
    assert (hard["win_rate"], hard["knocked_out"], hard["hp_lost"]) == (0, 2, 12)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--style Crane --style Tigre", 'did you mean "Tiger"'),
        ("--style Crane", "two styles or more"),
        ("--mind brute:7", "a skill is 1, 2, 3 or 4"),
        ("--map hil", 'did you mean "hill"'),
        ("--party Crane", "--against and --encounter"),
        ("--party Crane+swrod --against Tiger", 'did you mean "sword"'),
        ("--balance --style Crane", "--balance does not go with --style"),
        ("--picture matrix.png", "must be an .svg file"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(simulate, words, cause):
    error = simulate(*words.split()).exception
    assert isinstance(error, HostError) and cause in str(error)


def test_a_wrong_style_file_is_refused_with_its_name_line_and_cause(simulate, tmp_path):
    (tmp_path / "data/content/styles").mkdir(parents=True)
    (tmp_path / "data/content/styles/ox.yaml").write_text("name: Ox\ntraits: {atack: 1}\n")
    message = str(simulate().exception)
    assert "ox.yaml:2:" in message and 'did you mean "attack"' in message
