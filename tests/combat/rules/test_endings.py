"""What carries from round to round, and how a fight ends. A die given no face shows 2."""

import pytest
from msgspec import structs

from combat.rules import events as ev
from combat.rules.legality import OrderError
from combat.rules.state import Outcome
from combat.rules.tunable_numbers import Numbers
from tests.combat.rules.bout import Bout


def test_the_last_side_standing_wins():
    bout = Bout(Mei="E5", Tan="E6", Wen="A1").play(Mei="action attack", Tan="action surrender")
    assert bout.fight.outcome is None
    assert bout.play(Wen="action flee", luck=0).fight.outcome == Outcome("victory", "red")


def test_nobody_wins_when_the_last_two_fall_together():
    bout = Bout(Mei="E5, hp: 1", Tan="E6, hp: 1")
    bout.play({"Mei": [7], "Tan": [7]}, Mei="action attack", Tan="action attack")
    assert bout.fight.outcome == Outcome("nobody")


def test_a_truce_takes_everybody():
    bout = Bout(Mei="E5", Tan="E6", Wen="A1")
    assert bout.play(Wen="action defend").fight.outcome is None
    assert bout.play().fight.outcome == Outcome("truce")


def test_ten_rounds_running_with_no_hp_lost_are_a_draw():
    bout = Bout(Mei="E5", Tan="E6")
    for face in [2] * 9 + [5] + [2] * 9:
        assert bout.play({"Mei": [face]}, Mei="action attack").fight.outcome is None
    assert bout.play(Mei="action attack").fight.outcome == Outcome("stalemate")


def test_qi_gathers_by_halves_up_to_three():
    bout = Bout(Mei="E5", Tan="E6")
    assert [bout.play(Mei="action dodge")["Mei"].qi for _ in range(5)] == [1.5, 2, 2.5, 3, 3]


def test_lost_hp_add_up_to_a_lower_maximum():
    bout, seen = Bout(Mei="E5", Tan="E6, tally: 3"), []
    for _ in range(4):
        tan = bout.play({"Mei": [5]}, Mei="action attack")["Tan"]
        seen.append((tan.hp, tan.max_hp, tan.tally))
    assert seen == [(5, 6, 4), (4, 6, 5), (3, 5, 0), (2, 5, 1)]


def test_each_failed_flight_helps_the_next():
    bout = Bout(Mei="E5", Tan="E6")
    tries = [bout.play(Mei="action flee", luck=0.65).told(ev.Fled)[0] for _ in range(3)]
    assert [(each.chance, each.escaped) for each in tries] == [(0.5, 0), (0.6, 0), (0.7, 1)]


def test_a_locked_exit_is_refused():
    bout = Bout("exits: {north: E1, south: E9}", Mei="E5, barred: north", Tan="E6")
    with pytest.raises(OrderError, match="north is locked.*south"):
        bout.orders("Mei", "action flee north")


def test_a_surrender_goes_to_the_last_attacker():
    bout = Bout(Mei="E5", Lu="E7", Tan="E6").play(Mei="action attack").play(Lu="action attack")
    assert bout.play(Tan="action surrender").told(ev.Surrendered)[0].target == "Lu"


def test_target_weapon_and_recklessness_stay_and_the_stance_does_not():
    bout = Bout(Mei="E5, weapon: [pike, bow]", Tan="E7", Wen="E1")
    bout.play(Mei="action attack Wen, options weapon ranged, options reckless on, tactic aura")
    mei = bout.play(Mei="done")["Mei"]
    assert (bout.raw("Wen"), bout.at("Mei"), mei.reckless, mei.stance) == (4, "E5", True, "")


def test_fire_runs_along_oil_a_hex_a_round():
    bout = Bout("size: 1x9, hexes: {A1: fire, A2: oil, A3: oil, A4: oil}", Mei="A4", Tan="A9")
    assert [bout.play(Mei="action dodge").raw("Mei") for _ in range(3)] == [0, 0, 10]


@pytest.mark.parametrize(
    ("map", "order", "cause"),
    [
        ("", "move A9", "points"),
        ("hexes: {A3: wall}", "move A5", "no_way"),
        ("hexes: {A3: fire}", "move A5", "hazard"),
        ("hexes: {A3: oil}", "move A5, options reckless on", "prone"),
        ("", "move A12", "fighters"),
    ],
)
def test_a_move_that_stops_short_says_why(map, order, cause):
    bout = Bout(f"size: 1x12, {map}", Mei="A1", Tan="A10").play(Mei=f"action dodge, {order}")
    assert [halt.cause for halt in bout.told(ev.Halted)] == [cause]


def test_the_rules_table_decides_the_numbers():
    bout = Bout("size: 1x12, hexes: {A3: fire}", Mei="A1", Tan="A12")
    book = structs.replace(bout.fight.book, numbers=Numbers(points=4, fire=1, qi_per_round=0.25))
    bout.fight = structs.replace(bout.fight, book=book)
    bout.play(Mei="action dodge, move A9, options reckless on")
    assert (bout.at("Mei"), bout.raw("Mei"), bout["Mei"].qi) == ("A4", 1, 1.25)
