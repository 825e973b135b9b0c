"""What triggers and game masters do between rounds, and how the fight is judged after it."""

import pytest
from msgspec import structs

from combat.board.grid import hex_name, parse_hex
from combat.rules import events as ev
from combat.rules.alarm import rounds_to_alarm
from combat.rules.interludes import Interlude, extended
from combat.rules.omens import coming_ground
from combat.rules.placement import NoRoom
from combat.rules.purpose import Objective, Purpose
from combat.rules.secrecy import in_hindsight, whole_transcript, witnessed
from combat.rules.state import Fighter, Outcome
from tests.combat.rules.bout import Bout

A1, A2, E5 = map(parse_hex, ("A1", "A2", "E5"))
WEN = Fighter("", "Wen", "blue", 0, mind="brute", origin="wen", style="Ox")


def kinds(events):
    return [type(event) for event in events]


def states(fight):
    return [each.state for each in fight.purpose.objectives]


def won(objectives=""):
    """The round in which Mei fells the only enemy, and the interlude after it."""
    bout = Bout(extra=objectives and f"objectives: {objectives}", Mei="E5", Tan="E6, hp: 1")
    before = bout.fight
    bout.play({"Mei": [5]}, Mei="action attack")
    assert bout.fight.outcome.winner == "red"
    return whole_transcript(before, bout.fight, bout.events), Interlude(bout.fight)


def test_harm_needs_no_table_goes_on_the_tally_and_can_end_the_fight():
    interlude = Interlude(Bout(Mei="E5, tally: 5", Tan="E6").fight)
    interlude.harm("Mei", 2)
    interlude.harm("Tan", 9)
    mei, tan = interlude.fight.fighters.values()
    assert (mei.hp, mei.max_hp, mei.tally, tan.hp, tan.state) == (4, 5, 1, 0, "down")
    assert ev.Wounded(ev.END, "Tan", 6, 0) in interlude.events
    assert interlude.fight.outcome == Outcome("victory", "red")


def test_harm_skips_no_phase():
    interlude = Interlude(Bout(Mei="E5", Tan="E6, phases: [{hp: 4}, {hp: 2}]").fight)
    left = []
    for _ in range(3):
        interlude.harm("Tan", 9)
        left.append(interlude.fight.fighters["Tan"].hp)
    assert left == [4, 2, 0]
    assert [e.number for e in interlude.events if isinstance(e, ev.PhaseBegan)] == [2, 3]


def test_a_boss_who_comes_already_under_a_threshold_is_not_healed_by_a_blow():
    bout = Bout(Mei="E5", Tan="E6, phases: {hp: 4}")
    bout.fight = bout.fight.with_fighter(structs.replace(bout["Tan"], hp=2))
    bout.play({"Mei": [7]}, Mei="action attack")
    assert (bout["Tan"].hp, bout["Tan"].phase) == (2, 2)


def test_healing_stops_at_the_maximum_and_one_who_is_removed_is_unhurt():
    interlude = Interlude(Bout(Mei="E5, hp: 5", Tan="E6").fight)
    interlude.heal("Mei", 3)
    interlude.remove("Tan")
    assert interlude.events == [ev.Healed(ev.END, "Mei", 1, ""), ev.Removed(ev.END, "Tan")]
    assert [(each.hp, each.state) for each in interlude.fight.fighters.values()] == [
        (6, "fighting"),
        (6, "out"),
    ]


def test_those_who_are_out_are_passed_over():
    fight = Bout(Mei="E5", Tan="E6, hp: 0", Wen="A1").fight
    interlude = Interlude(fight)
    interlude.harm("Tan", 1)
    interlude.heal("Tan", 1)
    interlude.remove("Tan")
    assert (interlude.fight, interlude.events) == (fight, [])


def test_the_first_decree_stands_whatever_follows():
    interlude = Interlude(Bout(Mei="E5", Tan="E6").fight)
    interlude.end("blue")
    interlude.end("red")
    interlude.harm("Tan", 6)
    interlude.bring([(WEN, None)])
    assert interlude.fight.outcome == Outcome("victory", "blue", decreed=True)


def test_new_ground_spares_the_footing_under_a_fighter_and_can_meet_an_objective():
    bout = Bout("hexes: {A1: crate}", "objectives: {smash: A1}", Mei="E5", Tan="E6")
    interlude = Interlude(bout.fight)
    interlude.reshape({E5: "wall", A1: "fire"})
    assert interlude.fight.field.terrain == {A1: "fire"}
    assert interlude.fight.outcome.winner == "red"


@pytest.mark.parametrize("announced", [False, True])
@pytest.mark.parametrize(
    "objectives", ["", "{beat: all}", "{survive: 6}", "{hold: A1, rounds: 3}", "{protect: Mei}"]
)
def test_more_enemies_take_back_a_win_that_came_of_their_lack(objectives, announced):
    transcript, interlude = won(objectives)
    if announced:
        interlude.foretell_arrival([(WEN, A2)], "Boots.")
    else:
        interlude.bring([(WEN, A2)])
    whole = extended(transcript, interlude.fight, interlude.events)
    assert whole.after.outcome is None
    assert not objectives or states(whole.after) == ["open"]
    assert not {ev.Ended, ev.Progressed} & set(kinds(whole.events))


@pytest.mark.parametrize("objectives", ["{fell: Tan}", "{survive: 1}", "{reach: E5}"])
def test_but_not_one_that_was_earned(objectives):
    transcript, interlude = won(objectives)
    interlude.bring([(WEN, A2)])
    *_, arrived, ended = extended(transcript, interlude.fight, interlude.events).events
    assert isinstance(arrived, ev.Arrived) and ended.outcome.winner == "red"


def test_a_wave_that_another_waited_for_stays_beaten():
    _, interlude = won("[{beat: all, id: wave}, {survive: 3, after: wave}]")
    interlude.bring([(WEN, A2)])
    assert (states(interlude.fight), interlude.fight.outcome) == (["met", "open"], None)


def test_a_draw_outlasts_a_healing_but_not_a_new_objective():
    interlude = Interlude(Bout(Mei="E5, hp: 5", Tan="E6").play().fight)
    interlude.heal("Mei", 1)
    assert interlude.fight.outcome == Outcome("truce")
    objective = Objective("oust", hexes=(E5, parse_hex("E6")))
    interlude.set_objectives(Purpose("red", "blue", (objective,)))
    assert (interlude.fight.outcome, interlude.fight.quiet_rounds) == (None, 0)
    assert interlude.events[-1] == ev.Progressed(ev.END, "", objective)
    assert interlude.fight.field.is_out_of_bounds(A1)
    interlude.set_objectives(Purpose("red", "blue"))
    assert interlude.fight.purpose is None and not interlude.fight.field.is_out_of_bounds(A1)


def test_later_ground_takes_the_place_of_what_was_announced_for_a_hex():
    bout = Bout(Mei="A1", Tan="A2")
    interlude = Interlude(bout.fight)
    interlude.foretell_ground([A1, A2, E5], "fire", "")
    interlude.foretell_ground([A1], "open", "")
    interlude.foretell_ground([A2, E5], "fire", "")
    interlude.foretell_ground([E5], "mud", "")
    assert kinds(interlude.events) == [ev.Foretold] * 3
    assert [omen.hexes for omen in interlude.fight.omens] == [(A2,), (A1,), (E5,)]
    bout.fight = interlude.fight
    bout.play()
    assert (bout.raw("Mei"), bout.raw("Tan"), bout.ground("E5")) == (0, 10, "mud")
    assert coming_ground(bout.fight) == {}


def test_two_announced_for_one_hex_are_given_one_each_and_come_to_them():
    bout = Bout("size: 1x5", Mei="A5", Tan="A4")
    interlude = Interlude(bout.fight)
    interlude.foretell_arrival([(WEN, A1)], "")
    interlude.foretell_arrival([(WEN, A1)], "")
    assert [event.hexes for event in interlude.events] == [(A1,), (A2,)]
    bout.fight = interlude.fight
    came = [(bout[e.who].name, hex_name(e.at)) for e in bout.play().told(ev.Arrived)]
    assert came == [("Wen", "A1"), ("Wen 2", "A2")]


def test_with_no_room_nothing_changes():
    fight = Bout("size: 1x3", Mei="A1", Tan="A2").fight
    interlude = Interlude(fight)
    with pytest.raises(NoRoom):
        interlude.bring([(WEN, None)] * 2)
    with pytest.raises(NoRoom):
        interlude.foretell_arrival([(WEN, None)] * 2, "")
    assert (interlude.fight, interlude.events) == (fight, [])


def test_the_clock_stops_when_the_alarmed_guard_is_taken_away():
    guards = {"Tan": "E1, faces: south, alert: alarmed", "Wen": "A1, faces: north"}
    interlude = Interlude(Bout(extra="stealth: yes\nalarm_in: 1", Mei="E5", **guards).fight)
    interlude.remove("Tan")
    assert rounds_to_alarm(interlude.fight) is None


def test_in_the_dark_a_warning_is_for_all_an_arrival_for_who_sees_it_and_a_whisper_for_one():
    bout = Bout("light: dark", Mei="I9", Lu="I8", Tan="A2")
    before = bout.fight
    interlude = Interlude(bout.play(Mei="action defend").fight)
    interlude.tell("Psst.", "Mei")
    interlude.bring([(WEN, A1)])
    interlude.foretell_arrival([(WEN, E5)], "Boots.")
    transcript = whole_transcript(before, bout.fight, bout.events)
    whole = extended(transcript, interlude.fight, interlude.events)

    def news(view, who):
        told = kinds(view(whole, who).events)
        return [kind for kind in told if kind in (ev.Told, ev.Arrived, ev.Foretold)]

    assert news(witnessed, "Mei") == [ev.Told, ev.Foretold]
    assert news(witnessed, "Lu") == news(witnessed, None) == [ev.Foretold]
    assert news(witnessed, "Tan") == news(in_hindsight, "Lu") == [ev.Arrived, ev.Foretold]
    assert witnessed(whole, "Mei").after.omens[0].fighters[0].style == ""
