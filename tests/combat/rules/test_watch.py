"""Guards, the alarm and objectives over several rounds."""

from msgspec import structs

from combat.board.grid import DIRECTIONS, parse_hex
from combat.rules import events as ev
from combat.rules.alarm import rounds_to_alarm
from combat.rules.dry_run import Trial
from combat.rules.orders import NO_ORDERS
from combat.rules.placement import enlist
from combat.rules.secrecy import seen_by
from combat.rules.state import Fighter
from combat.rules.watch import Route, Watch
from tests.combat.rules.bout import Bout


def night(hexes="", extra="", **fighters):
    return Bout(f"light: dark, hexes: {{{hexes}}}", f"stealth: yes\n{extra}", **fighters)


def walk(bout, who, rounds):
    return [bout.play().at(who) for _ in range(rounds)]


def test_a_patrol_goes_round_and_round_and_nobody_calls_it_a_draw():
    bout = night(Mei="A9", Tan="E1, route: [E1, E4]")
    assert walk(bout, "Tan", 12) == ["E3", "E4", "E2", "E1"] * 3
    assert (bout.fight.outcome, bout.fight.quiet_rounds) == (None, 0)


def test_a_guard_whose_way_is_barred_turns_back():
    bout = Bout("size: 1x9, hexes: {A4: door}", "stealth: yes", Mei="A9", Tan="A1, route: [A1, A6]")
    assert walk(bout, "Tan", 4) == ["A3", "A1", "A3", "A1"]


def test_a_sentry_faces_each_way_in_turn():
    bout = night(Mei="A9", Tan="E1, faces: [n, se, sw]")
    ways = [bout.play()["Tan"].watch.facing for _ in range(4)]
    assert ways == [DIRECTIONS[way] for way in ("se", "sw", "n", "se")]


def test_a_guard_goes_to_a_noise_calms_down_and_is_back_at_his_post_as_he_was():
    bout = night(Mei="A5")
    guard = Fighter("Tan", "Tan", "blue", 0, watch=Watch(DIRECTIONS["se"]))
    bout.fight = enlist(bout.fight, guard, parse_hex("E1"))
    bout.play(Mei="action wait, tactic distract E5")
    rounds = [(bout.play().at("Tan"), bout["Tan"].watch.alert) for _ in range(5)]
    assert rounds == [
        ("E4", "suspicious"),
        ("E5", "suspicious"),
        ("E5", "unaware"),
        ("E3", "unaware"),
        ("E1", "unaware"),
    ]
    assert bout["Tan"].watch.facing == DIRECTIONS["se"]


def test_a_new_noise_starts_his_patience_again():
    bout = night(Mei="A5", Tan="E5, faces: n, alert: suspicious, lead: E5, patience: 1")
    bout.play(Mei="action wait, tactic distract E4")
    assert [bool(bout.play().told(ev.Calmed)) for _ in range(3)] == [False, False, True]


def test_a_guard_who_is_put_on_his_route_sets_out_at_once():
    bout, hexes = night(Mei="A9"), (parse_hex("E1"), parse_hex("E4"))
    guard = Fighter("Tan", "Tan", "blue", 0, watch=Watch(DIRECTIONS["s"]), route=Route(hexes))
    bout.fight = enlist(bout.fight, guard, hexes[0])
    assert walk(bout, "Tan", 1) == ["E3"]


def test_the_clock_runs_out_and_then_every_guard_is_free_and_every_ability_allowed():
    bout = night(Mei="E2, style: Ox", Tan="E1, faces: south", Wen="I9, route: [I9, I1]")
    assert bout.fight.abilities(bout["Mei"]) == []
    clock = [rounds_to_alarm(bout.play(Mei="action defend").fight) for _ in range(3)]
    assert clock == [2, 1, None]
    assert bout.told(ev.AlarmRaised) == [ev.AlarmRaised(ev.END, "", "shout")]
    assert bout.fight.abilities(bout["Mei"]) and bout["Wen"].watch.lead == bout["Mei"].at
    assert bout.play(Wen="action dodge, move I8").at("Wen") == "I8"
    assert "Wen" not in seen_by(bout.fight, "Mei").fighters


def test_the_clock_waits_in_each_round_that_ends_with_him_stunned():
    tan = "E1, faces: south, alert: alarmed, conditions: {stunned: 2}"
    bout = night(extra="alarm_in: 2", Mei="E2", Tan=tan)
    clock = [rounds_to_alarm(bout.play(Mei="action defend").fight) for _ in range(3)]
    assert clock == [2, 1, None]


def test_a_stealth_fight_stored_with_nobody_on_watch_is_fought_and_a_foes_escape_is_heard():
    bout = night(Mei="E5", Tan="E6", Wen="A1")
    bout.fight = bout.fight.with_fighter(structs.replace(bout["Wen"], mind="skirmisher"))
    assert bout.play({"Tan": [5]}, Tan="action attack").raw("Mei") == 10
    assert bout.fight.stealth and rounds_to_alarm(bout.fight) is None
    assert not bout.play(luck=0, Wen="action flee").fight.stealth


def test_a_cart_is_led_round_a_corner_to_its_end():
    route = "objectives: {escort: Cart, route: [E1, E4, G5]}"
    bout = Bout(extra=route, Mei="D1", Cart="E1, thing: yes", Tan="A9")
    stops = [bout.play(Mei=f"action wait, move {to}").at("Cart") for to in ("D3", "D4", "E5")]
    assert stops == ["E3", "E4", "G5"] and bout.fight.outcome.winner == "red"


def test_the_quiet_rounds_under_an_objective_do_not_count_once_it_is_lifted():
    bout = Bout(extra="objectives: {bar: A1, within: 10}", Mei="E5", Tan="I9")
    outcomes = [bout.play(Mei="action defend").fight.outcome for _ in range(20)]
    assert not any(outcomes[:19]) and outcomes[19].termination == "stalemate"


def test_a_trial_does_not_take_an_enemy_who_is_unseen_for_one_who_is_beaten():
    objectives = "objectives: [{fell: Tan}, {survive: 5}]"
    seen = seen_by(Bout("light: dark", objectives, Mei="A1", Tan="I9").fight, "Mei")
    events = Trial(seen, "Mei", NO_ORDERS).events
    assert not [event for event in events if isinstance(event, ev.Progressed | ev.Ended)]
