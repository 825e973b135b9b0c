"""From a zone's words to a fight, and through its triggers, with no server."""

from textwrap import dedent

import pytest

from combat.board.grid import DIRECTIONS, hex_name
from combat.rules import events as ev
from combat.rules.events import Told
from combat.rules.interludes import MOST_OBJECTIVES
from combat.rules.loaded_dice import SteadyDice
from combat.rules.placement import NoRoom, enlist
from combat.rules.round import resolve
from combat.rules.state import Fight, Fighter
from tests.world.zonefile.worlds import world_of
from tools.simulation.triggering import MemoryHost
from world.zonefile.staging.lessons import PUPIL, played
from world.zonefile.staging.occasions import MOST_FOLLOWING, Occasions
from world.zonefile.staging.positions import Setting, orders_of, staged

KIT = """
rooms: {yard: {name: Yard}}
maps:
  yard:
    terrain: |
      . . . . . . .
      . . . b . . .
      . . . b . . .
      . C . . . . .
      . . . . . . .
      . . . . . . .
      F . . . . . .
    legend: {b: {terrain: open, name: bridge}}
npcs:
  thug: {name: Thug}
  girl: {name: Girl, temperament: bystander}
  cart: {name: Cart, thing: yes}
  lurker: {name: Lurker, ambusher: yes}
  ogre:
    name: Ogre
    hp: 8
    forms: {name: Backhand, falls: left}
    phases:
      - {hp: 5, traits: {attack: 3}, do: [{tell: Second.}, {spawn: thug}]}
      - {hp: 2, forms: [], do: {tell: Third.}}
"""
ONE_FOE = "starts: A1, foes: {who: thug, at: G7, orders: wait}"


class Stage:
    """An encounter in the yard."""

    def __init__(self, encounter, *triggers, party=("Ash",), ambush=None, activity=False):
        start = "activities: {a: {name: A, start: yard, rounds: {fight: it}}}\n"
        text = f"{KIT}encounters: {{it: {{{encounter}}}}}\n{start}triggers:\n"
        text += "".join(f"  t{n}: {{encounter: it, {each}}}\n" for n, each in enumerate(triggers))
        world = world_of(z=text)
        self.setting = Setting(world, "us", "them", "" if activity else "z.yard", "z.it")
        fight = Fight(world.field("z.yard"), {}, world.book)
        for name in party:
            fight = enlist(fight, Fighter(name, name, "us", 0))
        self.fight = staged(self.setting, world.encounters["z.it"], fight, ambush=ambush)
        self.host = MemoryHost(self.setting, self.fight, "seed")
        self.occasions = Occasions(self.host, [])
        self.told = []
        self._go_on()

    def _go_on(self):
        self.occasions.begin_round()
        self.fight, self.events = self.host.fight, list(self.host.events)
        self.told += [each.text for each in self.events if isinstance(each, Told)]

    def play(self, *lines):
        for line in lines or ["defend"]:
            orders = {"Ash": orders_of(self.fight, "Ash", line)}
            after, events = resolve(self.fight, orders, SteadyDice())
            self.host.fight, self.host.events = after, ()
            self.occasions.follow(self.fight, events)
            self._go_on()
        return self

    def __getitem__(self, name):
        return next(each for each in self.fight.fighters.values() if each.name == name)

    @property
    def places(self):
        return {each.name: hex_name(each.at) for each in self.fight.standing}

    def hexes_of(self, kind):
        return sorted(hex_name(at) for at, each in self.fight.field.terrain.items() if each == kind)


def doing(effects, encounter=ONE_FOE, **terms):
    return Stage(encounter, f"when: round, round: 1, do: {effects}", **terms)


def test_everybody_stands_where_the_encounter_says():
    stage = Stage(
        "starts: [A1, A3], allies: [{who: girl, at: B2}, {who: cart, at: C2}],"
        " foes: {who: thug, count: 2, at: [G1, G3]}, objectives: {hold: bridge, rounds: 2}",
        party=("Ash", "Bo", "Cy"),
    )
    assert stage.places == {
        **{"Ash": "A1", "Bo": "A3", "Cy": "A2", "Girl": "B2", "Cart": "C2"},
        **{"Thug": "G1", "Thug 2": "G3"},
    }
    assert [(stage[name].side, stage[name].part) for name in ("Girl", "Cart", "Thug")] == [
        ("us", "ally"),
        ("us", "thing"),
        ("them", ""),
    ]
    [hold] = stage.fight.purpose.objectives
    assert (list(map(hex_name, hold.hexes)), hold.rounds) == (["D2", "D3"], 2)


def test_all_begin_on_a_platform_and_too_many_find_no_room():
    bout = "foes: thug, objectives: {oust: bridge}"
    assert set(Stage(bout).places.values()) == {"D2", "D3"}
    with pytest.raises(NoRoom):
        Stage(bout, party=("Ash", "Bo"))


@pytest.mark.parametrize(("ambush", "qi"), [(None, [1, 1]), (False, [1, 2]), (True, [2, 2])])
def test_who_lies_in_wait(ambush, qi):
    stage = Stage("foes: [thug, {who: lurker, at: G1}]", ambush=ambush)
    assert ([stage["Thug"].qi, stage["Lurker"].qi], stage.places["Lurker"]) == (qi, "G1")


GUARDS = {
    "at: G1": ("ne", ["G1"]),
    "at: G1, faces: [south, sw]": ("s", ["G1"]),
    "route: [G1, G5]": ("s", ["G1", "G5"]),
    "at: G5, route: [G1, G5]": ("n", ["G1", "G5"]),
    "at: G7, route: [G1, G5]": ("n", ["G1", "G5", "G7"]),
}


@pytest.mark.parametrize("spawned", [False, True])
@pytest.mark.parametrize("entry", GUARDS)
def test_a_guard_looks_along_the_route_or_else_away(entry, spawned):
    facing, route = GUARDS[entry]
    watch, guard = "stealth: yes, starts: F1, objectives: {reach: A5}", f"{{who: thug, {entry}}}"
    stage = doing(f"{{spawn: {guard}}}", watch) if spawned else Stage(f"{watch}, foes: {guard}")
    thug = stage["Thug"]
    assert (thug.watch.facing, thug.watch.alert) == (DIRECTIONS[facing], "unaware")
    assert list(map(hex_name, thug.route.hexes)) == route


def test_a_guard_who_is_given_no_hex_faces_away_from_where_they_come_to():
    stage = doing("{spawn: girl}", "stealth: yes, starts: G1, foes: {who: thug, at: G7}")
    assert (stage.places["Girl"], stage["Girl"].watch.facing) == ("F6", DIRECTIONS["s"])


def test_an_announced_guard_walks_the_route_on_coming():
    watch = "stealth: yes, starts: A1, objectives: {reach: A5}"
    stage = doing("{spawn: {who: thug, route: [G3, G7], warning: Steps.}}", watch)
    assert "Thug" not in stage.places
    assert [stage.play().places["Thug"] for _ in range(4)] == ["G3", "G5", "G7", "G5"]


@pytest.mark.parametrize(("warning", "first"), [("''", 3), ("Steps.", 4)])
def test_a_newcomer_s_orders_begin_with_their_first_round(warning, first):
    girl = f"{{who: girl, at: G1, orders: ['wait, move G2', 'wait, move F2'], warning: {warning}}}"
    stage = Stage(ONE_FOE, f"when: round, round: 3, do: {{spawn: {girl}}}")
    seen = [stage.play().places.get("Girl") for _ in range(first + 2)]
    assert seen[first - 2 :] == ["G1", "G2", "F2", "F2"]


def test_a_spawn_may_be_an_ally():
    girl = doing("{spawn: {who: girl, ally: yes}}")["Girl"]
    assert (girl.side, girl.part, hex_name(girl.at)) in {("us", "ally", "A2"), ("us", "ally", "B1")}


@pytest.mark.parametrize(
    ("change", "hexes"),
    [
        ("hex: [bridge, C1]", ["C1", "D2", "D3"]),
        ("beside: fire", ["A6", "B6", "B7"]),
        ("only: crate", ["B4"]),
        ("hex: [B4, B5], only: open", ["B5"]),
        ("hex: [B6, C6], beside: fire", ["B6"]),
    ],
)
def test_a_change_takes_the_hexes_that_fit_all_it_says(change, hexes):
    assert doing(f"{{change: {{{change}, to: mud}}}}").hexes_of("mud") == hexes
    stage = doing(f"{{change: {{{change}, to: mud, warning: Rain.}}}}")
    assert (stage.hexes_of("mud"), stage.play().hexes_of("mud")) == ([], hexes)


@pytest.mark.parametrize("activity", [False, True])
def test_a_place_outlasts_a_change_of_its_ground(activity):
    stage = Stage(
        ONE_FOE,
        "when: round, round: 1, do: {change: {hex: bridge, to: mud}}",
        "when: reached, hex: bridge, do: {change: {hex: bridge, to: rubble}}",
        activity=activity,
    )
    assert stage.play("defend, move D2").hexes_of("rubble") == ["D2", "D3"]


@pytest.mark.parametrize(
    ("effects", "hp"),
    [
        ("{harm: 2}", [4, 4, 6, 6]),
        ("{harm: {hp: 2, who: thug}}", [6, 6, 4, 4]),
        ("{harm: {hp: 2, hex: bridge}}", [6, 4, 4, 6]),
        ("{harm: {hp: 2, hex: bridge, who: thug}}", [6, 6, 4, 6]),
        ("[{harm: 3}, {heal: 1}, {heal: {hp: 1, who: thug}}]", [4, 4, 6, 6]),
        ("{remove: {hex: A1}}", [6, 6, 6]),
        ("{remove: {}}", [6, 6]),
        ("{remove: thug}", [6, 6]),
    ],
)
def test_whom_an_effect_falls_on(effects, hp):
    cast = "starts: [A1, D2], foes: {who: thug, count: 2, at: [D3, G7]}"
    stage = doing(effects, cast, party=("Ash", "Bo"))
    assert [each.hp for each in stage.fight.standing] == hp


@pytest.mark.parametrize(("end", "winner"), [("won", "us"), ("lost", "them"), ("draw", "")])
def test_an_effect_ends_the_fight(end, winner):
    assert doing(f"{{end: {end}}}").fight.outcome.winner == winner


def test_an_added_objective_can_be_met():
    stage = doing("{objective: {reach: bridge}}")
    assert not stage.play().fight.outcome
    assert stage.play("defend, move D2").fight.outcome.winner == "us"


@pytest.mark.parametrize(
    ("details", "rounds"),
    [
        ("round: 2", [2]),
        ("round: 2, every: 2", [2, 4, 6, 8]),
        ("round: 1, every: 3, until: 4", [1, 4]),
    ],
)
def test_the_rounds_in_which_a_trigger_goes_off(details, rounds):
    stage = Stage(ONE_FOE, f"when: round, {details}, do: {{tell: Now.}}")
    seen = []
    while stage.fight.round <= 8:
        seen += [stage.fight.round] * len(stage.told)
        stage.told.clear()
        stage.play()
    assert seen == rounds


def test_triggers_go_off_as_things_happened_then_what_they_cause_and_then_the_next_round():
    stage = Stage(
        f"{ONE_FOE}, objectives: [{{reach: A3, id: there}}, {{survive: 9}}]",
        "when: round, round: 2, do: {tell: round}",
        "when: hp_under, hp: 6, do: {tell: hurt}",
        "when: met, objective: there, do: {tell: met}",
        "when: broken, hex: B4, do: {tell: elsewhere}",
        "when: reached, hex: A3, do: {tell: second}",
        "when: reached, hex: A2, do: [{tell: first}, {harm: 1}]",
        "when: reached, hex: A2, who: thug, do: {tell: another}",
    )
    assert stage.play("defend, move A3").told == ["first", "second", "met", "hurt", "round"]
    assert stage.play("defend, move A1").told[5:] == []


def test_a_failure_a_breakage_and_the_alarm_set_triggers_off():
    stage = Stage(
        "stealth: yes, starts: A4, foes: {who: thug, at: G1},"
        " objectives: {reach: G7, within: 1, enough: yes, id: dash}",
        "when: alarm, do: {tell: alarm}",
        "when: failed, objective: dash, do: {tell: failed}",
        "when: met, objective: dash, do: {tell: met}",
        "when: broken, hex: B4, do: {tell: broken}",
    )
    assert stage.play("defend, tactic break B4").told == ["broken", "failed", "alarm"]


def test_triggers_that_feed_each_other_are_cut_off_and_reported():
    again = "[{harm: {who: thug, hp: 99}}, {spawn: thug}, {tell: again}]"
    stage = Stage(
        "starts: A1, foes: thug",
        f"when: round, round: 1, do: {again}",
        f"when: down, who: thug, do: {again}",
    )
    assert len(stage.told) == 1 + MOST_FOLLOWING
    assert stage.host.faults == ["A loop of triggers was cut off: z.t0, z.t1."]


@pytest.mark.parametrize("spec", ["{survive: 9}", "{id: a, survive: 9}"])
def test_an_objective_that_the_fight_has_is_passed_over(spec):
    again = f"when: round, round: 1, every: 1, do: [{{objective: {spec}}}, {{tell: again}}]"
    stage = Stage(ONE_FOE, again).play("defend", "defend")
    assert [each.done for each in stage.fight.purpose.objectives] == [2]
    assert stage.told == ["again"] * 3


def test_a_list_with_an_objective_too_many_is_not_done():
    adding = "when: round, round: 1, do: [{{tell: more}}, {{objective: {{survive: {}}}}}]"
    stage = Stage(ONE_FOE, *map(adding.format, range(1, MOST_OBJECTIVES + 3)))
    assert len(stage.fight.purpose.objectives) == len(stage.told) == MOST_OBJECTIVES


def test_each_phase_does_its_part_once_and_keeps_what_it_leaves_out():
    blow = "when: round, round: 1, every: 1, until: 2, do: {harm: {who: ogre, hp: 9}}"
    stage = Stage("starts: A1, foes: {who: ogre, at: G7, orders: wait}", blow)
    ogre = stage["Ogre"]
    assert (stage.told, ogre.hp, "Thug" in stage.places) == (["Second."], 5, True)
    assert (ogre.own.traits.attack, len(ogre.own.forms)) == (3, 1)
    ogre = stage.play("defend", "defend")["Ogre"]
    assert (stage.told, ogre.hp) == (["Second.", "Third."], 2)
    assert (ogre.own.traits.attack, ogre.own.forms) == (3, ())


def test_a_lesson_lends_its_kit_and_reads_a_line_as_a_typed_one_is_read():
    lesson = """
        lessons:
          behind:
            room: yard
            stealth: yes
            starts: G1
            foes: {who: thug, at: G4, faces: south}
            objectives: {beat: all, within: 1}
            style: crane
            weapon: staff
            hp: 3
            hint: From behind.
            solution: takedown thug
    """
    world = world_of(z=KIT + dedent(lesson))
    [only] = played(world, world.lessons["z.behind"], ["takedown thug", "done"])
    pupil = only.after.fighters[PUPIL]
    assert (pupil.style, pupil.melee, pupil.max_hp) == ("Crane", "staff", 3)
    assert any(isinstance(each, ev.TakenDown) for each in only.events)
