"""I1, I2 and I4, with a clock that the tests move."""

import pytest

from combat.live import lifecycle, store
from combat.live.store import history
from combat.rules.events import Declared


@pytest.fixture
def pair(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    dojo.ask(ash, "attack bo")
    return ash, bo


def last_action(bout, player):
    events = history.last_rounds(bout, 1)[0].events
    who = bout.who_is(player.id)
    return next(e.orders.action.kind for e in events if isinstance(e, Declared) and e.who == who)


def drop(player):
    player.link.connected = False
    lifecycle.departed(player)


@pytest.mark.parametrize("back", ["attack", "cb undone"])
def test_the_round_waits_for_every_done_which_can_be_taken_back(dojo, pair, back):
    ash, bo = pair
    assert "Waiting for Bo" in dojo.ask(ash, "cb action defend, done")
    assert "no longer Done" in dojo.ask(ash, back)
    dojo.ask(bo, "done")
    assert dojo.bout(ash).fight.round == 1
    dojo.ask(ash, "done")
    assert dojo.bout(ash).fight.round == 2
    assert [last_action(dojo.bout(ash), each) for each in pair] == ["defend", "attack"]


def test_one_warning_then_the_slots_that_are_set_stand_and_an_unset_action_defends(dojo, pair):
    ash, bo = pair
    dojo.ask(ash, "cb action dodge")
    dojo.wait(69)
    assert "seconds left" not in dojo.heard(bo)
    dojo.wait(20)
    assert dojo.heard(bo).count("20 seconds left") == 1
    assert dojo.bout(ash).fight.round == 1
    dojo.wait(1)
    assert [last_action(dojo.bout(ash), each) for each in pair] == ["dodge", "defend"]


def test_an_order_just_after_the_lock_is_refused_once(dojo, pair):
    ash, _ = pair
    dojo.wait(90)
    assert "Round 1 locked" in dojo.ask(ash, "cb action surrender, done")
    assert dojo.bout(ash).planning.seats["f1"].orders.action is None
    assert "Action set" in dojo.ask(ash, "cb action defend")


def test_three_extensions_a_round(dojo, pair):
    ash, _ = pair
    for left in (150, 210, 270):
        assert f"{left} seconds left" in dojo.ask(ash, "combat extend")
    assert "the most" in dojo.ask(ash, "combat extend")
    dojo.wait(269)
    assert dojo.bout(ash).fight.round == 1
    dojo.wait(1)
    assert dojo.bout(ash).fight.round == 2


def test_a_longer_timer_is_asked_for_once_and_capped(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    assert "90 to 300" in dojo.ask(bo, "combat timer 301")
    dojo.ask(bo, "combat timer 200")
    dojo.ask(ash, "attack bo")
    dojo.wait(199)
    assert dojo.bout(ash).fight.round == 1
    dojo.wait(1)
    assert dojo.bout(ash).fight.round == 2


def test_a_player_alone_has_no_timer_until_they_fall_idle(dojo):
    ash = dojo.player("Ash")
    dojo.ask(ash, "attack thug")
    dojo.wait(15 * 60 - 1)
    assert dojo.bout(ash).fight.round == 1
    dojo.wait(40)
    assert dojo.bout(ash).fight.round == 2


def test_one_who_drops_holds_up_one_timer_defends_thrice_and_then_flees(dojo, pair):
    ash, bo = pair
    drop(bo)
    dojo.ask(ash, "cb action defend, done")
    dojo.wait(90)
    actions = [last_action(dojo.bout(ash), bo)]
    for _ in range(3):
        dojo.ask(ash, "cb action defend, done")
        actions.append(last_action(dojo.bout(ash), bo))
    assert actions == ["defend", "defend", "defend", "flee"]


def test_coming_back_finds_the_orders_and_stops_the_absent_timer(dojo):
    ash = dojo.player("Ash")
    dojo.ask(ash, "attack thug", "cb tactic aura")
    drop(ash)
    dojo.wait(20)
    ash.link.connected = True
    lifecycle.arrived(ash)
    dojo.wait(60)
    assert dojo.bout(ash).fight.round == 1
    assert "Qi Aura" in dojo.ask(ash, "combat orders")


@pytest.mark.storage
def test_time_that_the_server_was_down_does_not_count(dojo, pair):
    ash, _ = pair
    dojo.ask(ash, "cb action dodge, flavor low and slow")
    dojo.wait(60)
    dojo.restart(down=3600)
    assert "low and slow" in dojo.ask(ash, "combat orders")
    dojo.wait(29)
    assert dojo.bout(ash).fight.round == 1
    dojo.wait(1)
    assert dojo.bout(ash).fight.round == 2


def test_a_mind_plays_every_five_seconds_until_an_order_is_given(dojo):
    ash = dojo.player("Ash")
    dojo.npc_orders = "action defend"
    dojo.ask(ash, "attack thug", "combat auto brute")
    dojo.wait(10)
    assert dojo.bout(ash).fight.round == 3
    assert "take over" in dojo.ask(ash, "cb action dodge")
    dojo.wait(60)
    assert store.bout_of(ash.id).fight.round == 3
