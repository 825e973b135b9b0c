import json
import multiprocessing
import re
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest
from typer.testing import CliRunner

from combat.board.field import Field
from combat.board.grid import hex_at
from server.host.errors import HostError
from tools.cli.simulate import app
from tools.simulation import matches
from tools.simulation.heat_maps import heat_map

# The `far` foe is walled off, so that triggers and objectives alone decide those fights.
ZONE = """\
name: Test Ford
rooms:
  ford: {name: The ford, description: Water., map: cells, exits: {south: camp}}
  camp: {name: Camp, description: Tents., map: yard, spawns: [{who: lurker, encounter: camp}]}
maps:
  yard: {size: 5x5}
  cells:
    terrain: |
      . . # . .
      . . # . .
flags: {seen: player}
items:
  token: {name: token}
npcs:
  post: {name: Post, hp: 1, skill: 1}
  lurker: {name: Lurker, hp: 1, ambusher: yes}
  giant: {name: Giant, hp: 20, style: Tiger, skill: 3}
  cart: {name: Cart, thing: yes, hp: 2}
  ogre:
    name: Ogre
    hp: 20
    traits: {attack: -30}
    phases: [{hp: 19, name: Roused, traits: {attack: 30, armour: 30}}]
encounters:
  wait:
    name: The wait
    meant_for: none
    starts: A1
    foes: &far {who: post, at: E1, orders: action defend}
    objectives: {survive: 3}
  camp: {foes: *far}
  ogre: {map: yard, escape: no, foes: {who: ogre, orders: action attack}}
  lone:
    name: Alone
    meant_for: Tiger+brute:1
    map: yard
    escape: no
    foes: {who: post, orders: action attack}
  cart:
    map: cells
    starts: A1
    foes: *far
    allies: {who: cart, at: B2}
    objectives: [{survive: 3}, {protect: cart}]
  sneak: {name: The store, meant_for: none, map: cells, starts: A1, foes: *far, stealth: yes}
  raid: {map: cells, starts: A1, foes: *far, objectives: {survive: 2}}
activities:
  raid:
    name: The raid
    start: ford
    stealth: yes
    alarm: {after_rounds: 1, reinforcements: {who: lurker, at: E2}}
    rounds: [{fight: raid}]
triggers:
  begin: {when: enter, room: ford, do: {battle: {encounter: wait, won: {battle: ogre}}}}
"""
HOOKS = "CONDITIONS = {'moon': lambda scene: True}\nEFFECTS = {'gong': lambda scene: None}\n"


class Ford:
    def __init__(self, data):
        self.data = data
        (data / "zones/ford").mkdir(parents=True)
        (data / "hooks.py").write_text(HOOKS)
        self.has()

    def has(self, *triggers, zone=ZONE):
        lines = (f"  t{number}: {{{each}}}\n" for number, each in enumerate(triggers, 1))
        (self.data / "zones/ford/zone.yaml").write_text(zone + "".join(lines))

    def run(self, *words, fights=2, jobs=1):
        options = ["--data", self.data, "--jobs", jobs, "--fights", fights, *words]
        return CliRunner().invoke(app, list(map(str, options)), catch_exceptions=False).stdout

    def json(self, *words, **options):
        return json.loads(self.run(*words, "--json", **options))


@pytest.fixture
def ford(tmp_path):
    return Ford(tmp_path / "data")


def in_round(number, rest):
    return f"when: round, room: ford, round: {number}, {rest}"


def test_a_boss_is_rated_on_both_phases(ford):
    found = ford.json("ford.ogre", "--party", "Tiger+brute")
    assert found["phases"] == {"Ogre, phase 2 (Roused)": 1}
    assert found["endings"] == {
        "won": {},
        "lost": {"the party beaten": 1},
        "drawn": {},
        "unfinished": {},
    }
    assert sum(found["maps"][0]["fell"]["party"].values()) == 2


def test_a_phase_that_nobody_reaches_is_still_listed(ford):
    ford.has("when: round, encounter: ogre, round: 1, do: {end: draw}")
    found = ford.json("ford.ogre", "--party", "Tiger", fights=11)
    assert found["phases"] == {"Ogre, phase 2 (Roused)": 0}
    assert found["endings"]["drawn"] == {"ended by the trigger ford.t1": 1}


def test_a_triggers_spawn_changes_the_result(ford):
    assert ford.json("ford.lone")["endings"]["won"] == {"all foes beaten": 1}
    ford.has("when: down, encounter: lone, who: post, do: {spawn: {who: giant, count: 2}}")
    found = ford.json("ford.lone")
    assert (found["win_rate"], found["triggers"]) == (0, {"ford.t1": 1})


def test_a_lost_thing_fails_its_objective_and_is_no_loss_of_the_partys(ford):
    ford.has("when: round, encounter: cart, round: 2, do: {harm: {who: cart, hp: 2}}")
    found = ford.json("ford.cart", "--party", "none")
    assert found["endings"]["lost"] == {"Protect Cart: failed (the loss of Cart)": 1}
    assert found["objectives"]["Survive"] == {"met": 0, "kept": 0, "failed": 0, "open": 1}
    assert (found["hp_lost"], found["knocked_out"]) == (0, 0)
    assert found["maps"][0]["fell"] == {"party": {}, "allies": {"B2": 2}, "foes": {}}


@pytest.mark.parametrize(
    ("first", "then", "lost"),
    [
        ("do: {set: seen}", "if: {flag: seen}, do: {harm: 1}", 2),
        ("do: [{set: seen}, {clear: seen}]", "if: {flag: seen}, do: {harm: 1}", 0),
        ("do: {give: token}", "if: {has: token}, do: [{take: token}, {harm: 1}]", 1),
        ("do: {give: token}", "if: {lacks: token}, do: {harm: 1}, else: {harm: 2}", 4),
        ("do: {give: {coin: 3}}", "do: [{harm: 1}, {take: {coin: 2}}]", 1),
        ("do: {tell: Hush.}", "once: world, do: {harm: 1}", 1),
        ("do: {tell: Hush.}", "if: {absent: post}, do: {harm: 1}", 0),
    ],
)
def test_flags_belongings_and_once_last_for_one_fight(ford, first, then, lost):
    ford.has(in_round(1, first), in_round(2, f"every: 1, {then}"))
    assert ford.json("ford.wait")["hp_lost"] == lost


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_luck_is_seeded_and_the_same_with_any_number_of_jobs(ford, monkeypatch, start):
    pool = partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context(start))
    monkeypatch.setattr(matches, "ProcessPoolExecutor", pool)
    ford.has(in_round(2, "if: {chance: 50}, do: {end: won}, else: {end: lost}"))
    one, two = (ford.run("ford.wait", "--json", fights=21, jobs=jobs) for jobs in (1, 2))
    assert one == two and 0 < json.loads(one)["win_rate"] < 1


def test_what_is_not_run_is_named(ford):
    ford.has(
        in_round(1, "if: {hook: moon}, do: {end: lost}, else: {end: lost}"),
        in_round(1, "do: {hook: gong}"),
        "when: timer, room: ford, seconds: 60, do: {tell: Drip.}",
        "when: say, room: ford, words: help, do: {spawn: giant}",
        "when: say, room: camp, words: help, do: {spawn: giant}",
    )
    found = ford.json("ford.wait")
    assert found["win_rate"] == 1
    assert found["not_run"] == [
        "ford.t1, which asks the hook moon",
        "the hook gong of ford.t2",
        "ford.t3, a timer",
        'ford.t4, which waits for a "say"',
        "the battle ford.ogre of ford.begin",
    ]
    for words in (["ford.wait"], ["--set-pieces", "ford.wait"]):
        assert all(name in ford.run(*words) for name in found["not_run"])


def test_a_mission_has_its_time_limit_and_reinforcements_and_not_the_rooms_triggers(ford):
    ford.has(in_round(1, "do: {end: lost}"))
    found = ford.json("ford.raid", "--party", "none")
    assert (found["alarm"], found["alarm_causes"], found["win_rate"]) == (1, {"late": 1}, 1)
    assert sum(found["maps"][0]["stood"]["foes"].values()) == 2 * (1 + 2)  # announced first
    assert "by the time limit" in ford.run("ford.raid", "--party", "none")


def test_one_fight_is_told_with_the_rooms_own_npcs_and_its_triggers_words(ford):
    ford.has("when: round, room: camp, round: 1, do: {tell: '{player} smells smoke.'}")
    told = ford.run("ford.camp", "--party", "Tiger", "--tell", 2)
    assert told.startswith("Tiger smells smoke.")
    assert told.index("[2] Lurker") < told.index("[3] Post") < told.index("Round 1")
    assert told.splitlines()[-1].startswith("Won: all foes")


def test_the_report_draws_where_each_side_stood(ford):
    report = ford.run("The wait")
    assert "Survive: met" in report and "The foes stood, most at E1 (6)" in report
    assert "1 to 9 from seldom to most often   . open ground   # wall" in report


def test_the_report_says_who_fought(ford):
    doubled = ZONE.replace("camp: {foes: *far}", "camp: {foes: lurker, allies: cart}")
    ford.has("when: round, room: camp, round: 1, do: [{spawn: post}, {end: draw}]", zone=doubled)
    fought = ford.json("ford.camp", "--party", "none")["fought"]
    assert [(each["side"], each["name"], each["at_start"], each["in_all"]) for each in fought] == [
        ("allies", "Cart", 1, 1),
        ("foes", "Lurker", 2, 2),
        ("foes", "Post", 0, 1),
    ]
    assert re.search(r"Foes +Lurker +2 +2", ford.run("ford.camp", "--party", "none"))


def test_settings_that_differ_in_stealth_or_map_have_a_row_each(ford):
    ford.has(
        "when: say, room: [ford, camp], words: go, do: {battle: raid}",
        "when: round, room: [ford, camp], round: 1, do: {end: lost}",
    )
    words = "ford.raid", "--party", "none"
    found = ford.json(*words, fights=6)["settings"]
    assert [(s["places"], s["stealth"], s["fights"], s["win_rate"]) for s in found] == [
        (["ford.ford", "ford.camp"], False, 4, 0),
        (["ford.ford"], True, 2, 1),
    ]
    assert "in 2 settings that differ in stealth or map" in ford.run(*words, fights=3)
    assert "settings" not in ford.run(*words, "--map", "ford.camp")
    found = ford.json("ford.lone", "--map", "hill,open")["settings"]
    assert [each["places"] for each in found] == [["hill"], ["open"]]


def test_a_set_piece_that_is_left_out_for_its_mission_says_so(ford):
    ford.has(zone=ZONE.replace("raid: {map", "raid: {meant_for: none, map"))
    assert "ford.raid (a round of The raid)" in ford.run("--set-pieces", "ford.raid")


def test_a_draw_is_no_win_and_an_unfinished_fight_no_draw(ford, monkeypatch):
    def shares():
        found = ford.json("ford.wait")
        return found["win_rate"], found["interval"][0], found["draws"], found["unfinished"]

    ford.has(in_round(2, "do: {end: draw}"))
    assert shares() == (0, 0, 1, 0)
    monkeypatch.setattr("tools.simulation.accounts.play", lambda *_: iter(()))
    assert shares() == (0, 0, 0, 1)
    assert re.search(r"ford.ford +2 +0% +0% to 66% +0% +100%", ford.run("ford.wait"))


def test_what_can_only_fail_is_kept_and_a_failure_has_its_cause(ford):
    assert ford.json("ford.cart", "--party", "none")["objectives"]["Protect Cart"]["kept"] == 1
    objectives = """
      - {survive: 3}
      - {bar: A2}
      - {reach: A2, who: giant, within: 1, enough: yes, id: late}
      - {escort: cart, route: A2, after: late, enough: yes}
      - {protect: giant, enough: yes}"""
    zone = ZONE.replace(" [{survive: 3}, {protect: cart}]", objectives).replace(
        "{who: cart, at: B2}", "[{who: cart, at: B2}, {who: giant, at: B1, orders: action defend}]"
    )
    ford.has("when: round, encounter: cart, round: 3, do: {remove: giant}", zone=zone)
    found = ford.json("ford.cart", "--party", "none")
    assert found["objectives"]["Keep the enemy off A2"]["kept"] == 1
    assert found["failures"] == {
        "Get Giant to A2": {"time ran out": 1},
        "Escort Cart to A2": {"the one before it failed": 1},
        "Protect Giant": {"the loss of Giant": 1},
    }


def test_nothing_is_listed_twice_nor_the_trigger_that_starts_the_fight(ford):
    ford.has(
        "when: say, room: camp, words: go, do: {battle: ogre}",
        "when: round, encounter: ogre, round: 1, if: {hook: moon}, do: {end: won}",
        zone=ZONE.replace("name: Roused,", "name: Roused, do: {end: lost},"),
    )
    found = ford.json("ford.ogre", "--party", "Tiger+brute")
    assert (found["phases"], found["triggers"]) == ({"Ogre, phase 2 (Roused)": 1}, {})
    assert found["not_run"] == ["ford.t2, which asks the hook moon"]


def test_heat_is_drawn_on_the_terrain_by_the_hottest_hex():
    field = Field(3, 2).changed({hex_at(1, 0): "wall", hex_at(2, 1): "mud"})
    assert heat_map(field, {hex_at(0, 0): 90, hex_at(1, 1): 1, hex_at(2, 1): 45}) == [
        "   A  B  C",
        " 1 9     .",
        "      #",
        " 2 .     m5",
        "      1",
    ]


def test_set_pieces_count_no_draw_as_a_win_and_leave_stealth_out(ford):
    ford.has(in_round(2, "do: {end: draw}"))
    words = ["--set-pieces", "ford.wait", "ford.lone", "ford.sneak"]
    found = ford.json(*words)
    assert list(found) == ["The wait", "Alone"] and found["Alone"]["thoughtful"] == 1
    assert found["The wait"] == {
        "thoughtful": 0,
        "mindless": 0,
        "fights": 2,
        "party": "none",
        "encounter": "ford.wait",
    }
    assert "Left out, as stealth pieces: The store." in ford.run(*words)


def test_a_set_piece_is_played_by_masters_and_by_the_macro_whatever_its_party_says(
    ford, monkeypatch
):
    minds = []

    def play(fight, seed, sequel):
        minds.append((fight.standing[0].mind, fight.standing[0].skill))
        return iter(())

    monkeypatch.setattr("tools.simulation.accounts.play", play)
    report = ford.run("--set-pieces", "ford.lone", fights=1)
    assert minds == [("tactician", 3), ("macro", 3)]
    assert "Alone, mindless" in report and report.count("still going after 100 rounds") == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("ford.waat", 'did you mean "ford.wait"'),
        ("ford.ogre", 'has no "meant_for"; name a party'),
        ("ford.wait ford.lone", "name one encounter"),
        ("ford.wait --map hill", "written for its own map"),
        ("ford.wait --balance", "does not go with --balance"),
        ("--set-pieces ford.ogre", "ford.ogre is not a set piece"),
        ("--set-pieces --party Tiger", "--set-pieces does not go with --party"),
        ("--tell 1", "--tell goes with an encounter"),
    ],
)
def test_a_wrong_question_is_refused_with_its_cause(ford, words, cause):
    with pytest.raises(HostError, match=cause):
        ford.run(*words.split())


def test_a_loop_that_was_cut_off_is_named(ford, monkeypatch):
    monkeypatch.setattr("world.zonefile.staging.occasions.MOST_FOLLOWING", 2)
    again = "do: [{harm: {who: post, hp: 1}}, {spawn: post}]"
    ford.has(in_round(1, again), f"when: down, room: ford, who: post, {again}")
    assert "A loop of triggers was cut off: ford.t1, ford.t2." in ford.json("ford.wait")["not_run"]
