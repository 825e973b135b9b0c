"""What triggers do in a fight is part of its story."""

import re

import pytest

from combat.board.grid import parse_hex
from combat.live import store
from combat.live.map_damage import field_of

MILL = """
rooms:
  lane: {name: Lane, exits: {north: {to: mill, back: south}}}
  mill: {name: Mill}
maps: {mill: {size: 7x7, hexes: {A7: fire}}}
npcs:
  robber: {name: Robber}
  ogre: {name: Ogre, hp: 8, phases: [{hp: 4, text: It cracks., do: {spawn: robber}}]}
items: {gem: gem}
encounters: {raid: {starts: [C1, D1], foes: {who: ogre, at: G7}, objectives: {survive: 9}}}
triggers:
  raid: {when: enter, room: mill, do: {battle: raid}}
"""
ROUND_2 = "when: round, round: 2, encounter: raid"
MENU = "8 Done"


@pytest.fixture
def mill(dojo):
    def walk_in(*triggers):
        dojo.site.load(mill=MILL + "".join(f"  t{n}: {{{t}}}\n" for n, t in enumerate(triggers)))
        ash, bo = (dojo.player(name, "mill.lane", items={}) for name in ("Ash", "Bo"))
        dojo.party(ash, bo)
        dojo.ask(bo, "party follow ash")
        dojo.walk(ash, "north")
        return ash, bo

    return walk_in


def play(dojo, *party):
    for each in party:
        dojo.ask(each, "cb defend, done")


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


def test_words_and_gifts_come_before_the_menu_and_private_words_stay_private(dojo, mill):
    words = '{tell: "A |rbell."}, {tell: {text: "Psst, {player}.", to: player}}'
    ash, bo = mill(f"{ROUND_2}, do: [{words}, {{give: gem}}]")
    play(dojo, ash, bo)
    for me, other in ((ash, bo), (bo, ash)):
        told = dojo.heard(me)
        assert in_order(told, "Round 1.", "A ¦rbell.", f"Psst, {me.key}.", "You receive", MENU)
        assert f"Psst, {other.key}" not in told


def test_one_who_was_away_hears_it_in_the_round_and_so_does_the_replay(dojo, mill):
    ash, bo = mill(f"{ROUND_2}, do: [{{tell: Smoke.}}, {{harm: {{who: ogre, hp: 9}}}}]")
    dojo.drop(bo)
    play(dojo, ash)
    dojo.wait(dojo.bout(ash).fight.book.numbers.round_seconds + 2)
    assert in_order(dojo.log_in(bo), "Round 1.", "Smoke.", "It cracks.", "Robber")
    for each in (ash, bo):
        dojo.ask(each, "cb surrender, done")
    assert in_order(dojo.ask(ash, "combat replay 1 1"), "Smoke.", "It cracks.", "Robber")


def test_announced_foes_come_once_and_then_fight(dojo, mill):
    ash, bo = mill(f"{ROUND_2}, do: {{spawn: {{who: robber, at: G1, warning: Boots.}}}}")
    play(dojo, ash, bo)
    assert in_order(dojo.heard(ash), "Boots.", MENU)
    dojo.restart()
    play(dojo, ash, bo)
    assert len(re.findall(r"Robber [a-z ]+ at G1", dojo.heard(ash))) == 1
    play(dojo, ash, bo)
    assert "f4" in dojo.bout(ash).memories


def test_what_is_done_as_it_opens_or_between_rounds_is_told_as_a_note(dojo, mill):
    ash, bo = mill(
        "when: round, round: 1, encounter: raid, do: {tell: A hush.}",
        "when: say, room: mill, words: ouch, do: [{tell: {text: Yours., to: player}}, {harm: 2}]",
    )
    assert in_order(dojo.heard(ash), "A hush.", MENU)
    assert "Yours." in dojo.ask(ash, "say ouch")
    assert "Yours." not in dojo.heard(bo) and "Ash loses 2 HP" in dojo.heard(bo)
    assert (ash.sheet.hp, bo.sheet.hp, dojo.bout(ash).untold) == (4, 6, ())


@pytest.mark.parametrize(
    "effect",
    [
        "{harm: {hp: 2, who: robber}}",
        "{heal: {hp: 1, hex: B2}}",
        "{remove: {}}",
        "{end: lost}",
        "{objective: {survive: 2}}",
        "{spawn: {who: robber, ally: yes}}",
        "{change: {beside: fire, to: fire, warning: Soon.}}",
    ],
)
def test_a_list_that_needs_a_fight_is_not_done_outside_one(dojo, mill, effect):
    effects = f"[{{give: gem}}, {{change: {{hex: B2, to: mud}}}}, {effect}]"
    ash, bo = mill(f"when: say, room: mill, words: burn, do: {effects}")
    for each in (ash, bo):
        dojo.ask(each, "cb surrender, done")
    assert "arrives" not in dojo.ask(ash, "say burn")
    assert (ash.sheet.hp, ash.sheet.items, store.bouts) == (6, {}, {})
    assert field_of(ash.location).terrain == {parse_hex("A7"): "fire"}


def test_a_loop_in_a_fight_is_cut_off_and_logged(dojo, mill, monkeypatch):
    logged = []
    monkeypatch.setattr("evennia.utils.logger.log_warn", logged.append)
    monkeypatch.setattr("world.zonefile.staging.occasions.MOST_FOLLOWING", 3)
    again = "do: [{harm: {who: robber, hp: 99}}, {spawn: robber}]"
    party = mill(
        "when: round, round: 1, encounter: raid, do: {spawn: robber}",
        f"{ROUND_2}, {again}",
        f"when: down, who: robber, encounter: raid, {again}",
    )
    play(dojo, *party)
    assert logged == ["A loop of triggers was cut off: mill.t1, mill.t2."]


def test_a_named_place_can_be_changed_and_changed_again(dojo):
    dojo.site.load(
        dam="""
        rooms: {dam: {name: Dam}}
        maps: {dam: {size: 3x3, hexes: {B2: {terrain: open, name: sluice}}}}
        triggers:
          up: {when: say, room: dam, words: flood, do: {change: {hex: sluice, to: shallow_water}}}
          down: {when: say, room: dam, words: drain, do: {change: {hex: sluice, to: mud}}}
        """
    )
    ash = dojo.player("Ash", "dam.dam")
    dojo.ask(ash, "say flood", "say drain")
    assert field_of(ash.location).kind(parse_hex("B2")) == "mud"


@pytest.mark.parametrize("number", [1, 2])
def test_a_listener_hears_once_what_is_coming_and_how_an_objective_stands(dojo, number):
    effects = (
        "[{change: {hex: C1, to: fire, warning: Sparks.}}, {objective: {hold: A1, rounds: 3}}]"
    )
    trigger = f"  t: {{when: round, round: {number}, encounter: raid, do: {effects}}}"
    dojo.site.load(mill=MILL + trigger)
    ash = dojo.player("Ash", "mill.lane")
    dojo.npc_orders = "action defend"
    ash.sessions.all()[0].protocol_flags["SCREENREADER"] = True
    told = dojo.walk(ash, "north")
    told = dojo.ask(ash, "cb defend, done") if number == 2 else told
    assert re.findall("Coming.*?:", told) == [f"Coming to your hex as round {number} ends:"]
    if number == 1:  # An opening has words left only for their names.
        assert "Objectives: Survive. Hold hex A1." in told
        told += dojo.ask(ash, "cb objective")
    assert [told.count(each) for each in ("Sparks.", "0 of 3 rounds", "gets you clear")] == [1] * 3
    assert f"{number - 1} of 9 rounds" in told
