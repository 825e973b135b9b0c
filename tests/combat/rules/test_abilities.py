"""Styles, abilities, areas and items. A die that is given no face shows 2."""

import pytest

from combat.board.grid import hex_name
from combat.rules import events as ev
from combat.rules.dry_run import Trial
from combat.rules.legality import OrderError
from tests.combat.rules.bout import Bout

HIGH = {"Mei": [6]}


def test_a_style_adds_to_the_attack_and_tilts_the_defences():
    bout = Bout(Mei="E5, style: Ox", Tan="E6, style: Heron")
    assert bout.play(HIGH, Mei="action attack", Tan="action dodge").raw("Tan") == 12 + 1 - (2 + 2)
    assert bout.play({"Tan": [6]}, Mei="action defend", Tan="action attack").raw("Mei") == 12 - 6


@pytest.mark.parametrize(
    ("faces", "raw"), [([7, 3, 5], 15), ([1, 6, 1, 5], 11), ([1, 1, 2], 6), ([8, 1, 4], 13)]
)
def test_a_style_explodes_sooner_rerolls_once_and_has_a_minimum(faces, raw):
    bout = Bout(Mei="E5, style: Fox", Tan="E6").play({"Mei": faces}, Mei="action attack")
    assert bout.raw("Tan") == raw
    assert [blow.segment for blow in bout.told(ev.Struck)] == [15, 30, 45, 60]


def test_an_ability_costs_its_qi_and_sits_out_its_cooldown():
    bout = Bout(Mei="E5, style: Ox, qi: 2", Tan="E6").play(Mei="action ability Gore")
    assert (bout.raw("Tan"), bout["Mei"].qi) == (4 + 1 + 4, 1.5)
    for left in ("2 rounds", "1 round"):
        with pytest.raises(OrderError, match=f"ready again in {left}"):
            bout.orders("Mei", "action ability Gore")
        bout.play(Mei="action defend")
    assert bout.play(Mei="action ability Gore").raw("Tan") == 9


def test_an_ability_shares_the_pool_with_the_qi_dice():
    with pytest.raises(OrderError, match="2 qi dice"):
        Bout(Mei="E5, style: Ox", Tan="E6").orders("Mei", "action ability Gore, qi defence 1")


def test_a_stealth_fight_keeps_only_quiet_abilities_that_do_not_kill():
    bout = Bout(extra="stealth: true", Mei="E5, style: Heron", Tan="E6")
    assert [ability.name for ability in bout.fight.abilities(bout["Mei"])] == ["Needle"]


def test_a_piercing_strike_ignores_qi_aura_and_a_boost_lasts_its_round():
    bout = Bout(Mei="E5, style: Heron", Tan="E6, style: Ox")
    assert bout.play(Mei="action ability Needle", Tan="action wait, tactic aura").raw("Tan") == 4
    assert bout.play(Mei="action attack", Tan="action wait, tactic Brace").raw("Tan") == 1
    assert bout.play(Mei="action attack").raw("Tan") == 4


def test_a_strike_carries_its_condition_only_if_five_raw_get_through():
    def dazed(answer):
        bout = Bout(Mei="E5, style: Ox", Tan="E6").play(Mei="action ability Daze", Tan=answer)
        return "stunned" in bout["Tan"].conditions

    assert dazed("action wait")
    assert not dazed("action dodge")


@pytest.mark.parametrize(
    ("face", "answer", "holds"),
    [(2, "wait", True), (1, "wait", False), (3, "defend", False), (4, "dodge", True)],
)
def test_with_no_blow_it_takes_an_equal_roll_and_four_more_against_a_defence(face, answer, holds):
    bout = Bout(Mei="E5, style: Moth", Tan="E8")
    bout.play({"Mei": [face]}, Mei="action wait, tactic Hush", Tan=f"action {answer}")
    assert ("silenced" in bout["Tan"].conditions) == holds


def test_a_tactical_ability_pairs_with_an_attack_and_fizzles_out_of_range():
    bout = Bout(Mei="E5, style: Moth", Tan="E6").play(Mei="action attack, tactic Hush")
    assert bout.raw("Tan") == 4 and [used.segment for used in bout.told(ev.Used)] == [20]
    bout = Bout(Mei="E1, style: Moth", Tan="E5")
    bout.play(Mei="action wait, tactic Hush", Tan="action wait, move E9")
    assert [fizzle.cause for fizzle in bout.told(ev.Fizzled)] == ["range"]


def test_an_ability_as_the_action_walks_into_range_first():
    bout = Bout(Mei="E1, style: Moth", Tan="E7").play(Mei="action ability Sap", Tan="action wait")
    assert (bout.at("Mei"), bout.raw("Tan"), bout["Tan"].qi) == ("E5", 4, 0.5)
    assert [used.segment for used in bout.told(ev.Used)] == [40]


def test_pushes_and_pulls_cross_hazards_and_stop_at_what_is_in_the_way():
    bout = Bout("hexes: {E7: fire}", Mei="E5, style: Ox", Tan="E6")
    bout.play(Mei="action ability Toss, move stand")
    assert (bout.at("Mei"), bout.at("Tan"), bout.raw("Tan")) == ("E5", "E8", 2 + 10)
    bout = Bout(Mei="E5, style: Heron", Tan="E7").play(Mei="action wait, tactic Hook")
    assert bout.at("Tan") == "E6"


def test_the_steadfast_are_not_shoved():
    bout = Bout(Mei="E5", Tan="E6, style: Ox").play(Mei="action attack, tactic shove")
    assert bout.at("Tan") == "E6" and bout.told(ev.Unmoved)[0].cause == "steadfast"


def test_a_recoil_stops_short_of_harm():
    bout = Bout("hexes: {E3: fire}", Mei="E5, style: Heron", Tan="E6")
    assert bout.play(Mei="action ability Recoil").at("Mei") == "E4"


def test_a_leap_clears_a_gap_and_a_flip_needs_a_wall():
    bout = Bout("size: 1x9, hexes: {A2: chasm, A3: fire}", Mei="A1, style: Heron", Tan="A9")
    assert (bout.play(Mei="action dodge, move Vault A4").at("Mei"), bout.raw("Mei")) == ("A4", 0)
    with pytest.raises(OrderError, match="needs a wall"):
        bout.orders("Mei", "move Flip A6")
    bout = Bout("hexes: {E4: wall}, heights: {E7: 6}", Mei="E5, style: Heron", Tan="A9")
    assert bout.play(Mei="action dodge, move Flip E7").at("Mei") == "E7"


def test_a_protecting_ability_takes_the_blows_from_two_hexes_off():
    bout = Bout(Mei="E5", Tan="E6", Wen="E8, style: Ox")
    bout.play(Mei="action attack Tan", Wen="action wait, tactic Shelter Tan")
    assert (bout.raw("Tan"), bout.raw("Wen")) == (0, 4)


def test_healing_stops_at_the_maximum_and_raises_nobody():
    bout = Bout(Mei="E5, style: Heron", Lu="E4, hp: 5, conditions: {poisoned: 3}", Tan="A9")
    bout.play(Mei="action dodge, tactic Mend Lu")
    assert (bout["Lu"].hp, bout["Lu"].conditions) == (6, {})
    bout = Bout(Mei="E5, style: Heron", Lu="E4, hp: 1", Tan="E3, weapon: knife")
    bout.play({"Tan": [8, 7, 7]}, Mei="action dodge, tactic Mend Lu", Tan="action attack Lu")
    assert (bout["Lu"].hp, bout["Lu"].state, bout.told(ev.Healed)) == (0, "down", [])


@pytest.mark.parametrize(("healer", "hexer"), [("E4", "E7"), ("E6", "E3")])
def test_a_cure_beats_a_curse_of_the_same_segment_wherever_they_stand(healer, hexer):
    bout = Bout(Mei="E5", Lu=f"{healer}, style: Heron", Tan=f"{hexer}, style: Moth")
    bout.play(Lu="action dodge, tactic Mend Mei", Tan="action dodge, tactic Hush Mei")
    assert bout.told(ev.Afflicted) and bout["Mei"].conditions == {}


@pytest.mark.parametrize(
    ("style", "order", "hexes"),
    [
        ("Ox", "Stamp", "D4 D5 E4 E5 E6 F4 F5"),
        ("Heron", "Gust E6", "D6 E6 E7 F6"),
        ("Heron", "Lance E6", "E6 E7 E8"),
        ("Heron", "Lance F4", "F4 G4 H3"),
    ],
)
def test_an_area_covers_what_its_preview_showed(style, order, hexes):
    bout = Bout(Mei=f"E5, style: {style}", Tan="A9")
    line = f"action ability {order}"
    previewed = Trial(bout.fight, "Mei", bout.orders("Mei", line)).course.areas["action"].hexes
    (used,) = bout.play(Mei=line).told(ev.Used)
    assert sorted(map(hex_name, used.area)) == sorted(map(hex_name, previewed)) == hexes.split()


def test_an_area_catches_allies_but_not_its_user_and_stops_at_a_wall():
    bout = Bout(Mei="E5, style: Ox", Lu="E4", Tan="E6").play(Mei="action ability Stamp")
    assert [bout.raw(who) for who in ("Mei", "Lu", "Tan")] == [0, 5, 5]
    bout = Bout("hexes: {E7: wall}", Mei="E5, style: Heron", Tan="E6", Wen="E8")
    bout.play(Mei="action ability Lance Tan")
    assert (bout.raw("Tan"), bout.raw("Wen")) == (4, 0)


def test_smoke_stops_arrows_until_it_thins_and_the_pellet_is_spent():
    bout = Bout(Mei="E5, items: pellet", Tan="E9, weapon: bow")
    shoot = "action attack, move stand"
    assert bout.play(Mei="action item pellet E6", Tan=shoot).raw("Mei") == 0
    assert bout["Mei"].items == {}
    assert [bout.play(Tan=shoot).raw("Mei") for _ in range(3)] == [0, 0, 4]


@pytest.mark.parametrize(("mei", "smoke", "tan"), [("E3", "E4", "E6"), ("E6", "E5", "E3")])
def test_smoke_does_not_stop_an_ability_of_its_own_segment(mei, smoke, tan):
    bout = Bout(Mei=f"{mei}, items: pellet", Tan=f"{tan}, style: Moth")
    bout.play(Mei=f"action item pellet {smoke}", Tan="action wait, tactic Hush")
    assert "silenced" in bout["Mei"].conditions


def test_spilt_oil_catches_from_a_fire_beside_it():
    bout = Bout("hexes: {E8: fire}", Mei="E5, items: flask", Tan="E7")
    bout.play(Mei="action item flask E6")
    assert (bout.ground("E6"), bout.ground("E7"), bout.raw("Tan")) == ("oil", "fire", 10)


def test_an_antidote_cures_a_neighbour_of_poison_alone():
    bout = Bout(Mei="E5, items: antidote", Lu="E4, conditions: {poisoned: 3, slowed: 3}", Tan="A9")
    assert list(bout.play(Mei="action item antidote Lu")["Lu"].conditions) == ["slowed"]


def test_a_change_of_style_counts_from_the_next_round():
    bout = Bout(Mei="E5, style: [Moth, Ox]", Tan="E6")
    assert bout.play(Mei="action attack, style Ox").raw("Tan") == 4
    assert bout.play(Mei="action attack").raw("Tan") == 5
