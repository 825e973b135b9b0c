"""How long a fight in turns waits, in each way of play."""

import pytest

from combat.live.signals import fight_ended
from combat.live.telling.audience import seconds_left
from tests.combat.live.d20.fixtures import arena

__all__ = ["arena"]


@pytest.fixture
def ash(arena):
    return arena.player("Ash")


@pytest.fixture
def bo(arena):
    return arena.player("Bo")


def hunt(arena, *party, **fight):
    arena.small = 1
    return arena.start(
        "wilds", dict(zip(("C3", "C5"), party, strict=False)), {"C4": "ogre"}, **fight
    )


def duel(arena, ash, bo):
    arena.start("duel", {"C3": ash}, {"C4": bo})
    arena.ask(ash, "end")
    arena.ask(bo, "end")


def left(arena, player):
    return seconds_left(arena.bout(player))


def test_in_the_wilds_each_order_has_three_seconds_and_then_one_attacks_unbidden(arena, ash):
    hunt(arena, ash)
    arena.wait(2)
    arena.ask(ash, "move D4")
    assert left(arena, ash) == 3
    arena.wait(2.75)
    assert arena.hp(ash, "f2") == 59
    arena.wait(0.5)
    assert (arena.hp(ash, "f2"), arena.turn(ash)) == (54, (2, "f1"))


def test_an_order_on_the_heels_of_a_time_out_is_not_spent_on_the_next_turn(arena, ash):
    hunt(arena, ash)
    arena.ask(ash, "attack")
    arena.wait(3.5)
    assert arena.turn(ash) == (2, "f1")
    assert "too late" in arena.ask(ash, "dodge")
    assert (arena.fight(ash).left.actions, left(arena, ash)) == (1, 10)
    arena.ask(ash, "dodge")
    assert arena.fight(ash).left.actions == 0


def test_one_who_is_ambushed_is_struck_again_and_keeps_the_turn(arena, ash):
    hunt(arena, ash, first_strike="blue")
    arena.let_minds_play()
    rolled = arena.fight(ash).fighters["f2"].rolled
    arena.wait(6)
    assert arena.heard(ash).count("Will you just stand there?") == 2
    assert arena.fight(ash).fighters["f2"].rolled == rolled + 2
    assert (arena.hp(ash, "f2"), arena.turn(ash)) == (59, (1, "f1"))


def test_the_long_timer_is_for_those_who_ask_and_for_those_who_listen(arena, ash, bo):
    bo.link.protocol_flags["SCREENREADER"] = True
    hunt(arena, ash)
    hunt(arena, bo)
    assert (left(arena, ash), left(arena, bo)) == (3, 60)
    assert arena.ask(ash, "timer long") == "Here you have 60 seconds for each order."
    arena.ask(bo, "timer normal", "dodge")
    assert (left(arena, ash), left(arena, bo)) == (60, 3)


def test_previews_lengthen_a_turn_but_not_without_end(arena, ash):
    hunt(arena, ash)
    arena.ask(ash, "dodge")
    for _ in range(7):
        arena.ask(ash, "preview move D4")
        arena.wait(8)
    arena.ask(ash, "preview move D4")
    assert (arena.turn(ash), left(arena, ash)) == ((1, "f1"), 4)


def test_a_claim_lapses_a_minute_after_a_timer_has_run_out_unanswered(arena, ash):
    ended = []

    def note(bout, **_):
        ended.append((bout.fight.outcome.termination, bout.fight.fighters["f1"].state))

    fight_ended.connect(note)
    hunt(arena, ash)
    arena.wait(30)
    arena.ask(ash, "preview dodge")
    arena.wait(10 + 59.5)
    assert ash.in_fight
    arena.wait(1)
    assert ended == [("called", "fled")] and ash.location.key == "Field"


def test_a_claim_lapses_with_the_link_and_the_rest_fight_on(arena, ash, bo):
    hunt(arena, ash, bo)
    arena.drop(ash)
    arena.wait(9.5)
    assert ash.in_fight
    arena.ask(bo, "timer long")
    arena.wait(1)
    assert not ash.in_fight and arena.turn(bo)[1] == "f2"


def test_a_hunt_stands_still_for_a_link_that_comes_back_within_ten_seconds(arena, ash):
    hunt(arena, ash)
    for _ in range(3):
        arena.drop(ash)
        arena.wait(9.5)
        arena.log_in(ash)
    assert (arena.turn(ash), left(arena, ash)) == ((1, "f1"), 3)


def test_the_long_timer_is_named_to_one_who_has_never_chosen(arena, ash, bo):
    arena.ask(bo, "timer normal")
    for each in ash, bo:
        hunt(arena, each)
        arena.ask(each, "dodge")
    arena.wait(7)
    heard = " ".join(arena.heard(ash).split())
    assert "Time is up, so your turn ends. 'timer long' gives you 60 seconds." in heard
    assert (heard.count("timer long"), heard.count("unbidden")) == (1, 1)
    assert "timer long" not in arena.heard(bo)


def test_after_a_crash_a_hunt_stands_still_for_a_minute_for_its_player(arena, ash):
    hunt(arena, ash)
    arena.ask(ash, "dodge")
    ash.link.connected = False
    arena.restart(down=600)
    arena.wait(50)
    assert arena.turn(ash) == (1, "f1")
    arena.log_in(ash)
    assert left(arena, ash) == 3
    ash.link.connected = False
    arena.wait(64)
    assert not ash.in_fight


def test_a_duellist_has_ninety_seconds_for_the_whole_turn(arena, ash, bo):
    duel(arena, ash, bo)
    arena.wait(60)
    arena.ask(ash, "attack")
    arena.wait(10)
    assert "20 seconds left" in arena.heard(ash)
    arena.restart(down=600)
    assert 20 <= left(arena, ash) <= 25  # A crash gives back what has gone since the last sweep.
    arena.wait(25)
    assert arena.turn(ash) == (1, "f2") and "Time is up." in arena.heard(ash)


def test_a_reaction_that_is_not_answered_is_not_taken_and_costs_the_mover_no_time(arena, ash, bo):
    arena.ask(bo, "combat reactions opportunity ask")
    duel(arena, ash, bo)
    arena.wait(10)
    arena.ask(ash, "move C1")
    assert (arena.fight(ash).question.who, left(arena, ash)) == ("f2", 15)
    arena.wait(15)
    assert arena.fight(ash).question is None and arena.fighter(bo).has_reaction
    assert (arena.turn(ash), left(arena, ash)) == ((1, "f1"), 80)


def test_a_duellist_who_stays_away_forfeits(arena, ash, bo):
    duel(arena, ash, bo)
    arena.drop(bo)
    for _ in range(5):
        if ash.in_fight:
            arena.ask(ash, "end")
            arena.skip(70)
            arena.skip(20)
    assert "Bo is away too long, and forfeits." in arena.heard(ash)


def test_a_pause_stops_orders_and_timers(arena, ash):
    mei = arena.player("Mei", builder=True)
    hunt(arena, ash)
    arena.wait(1)
    arena.ask(mei, "gm fight 1", "gm pause")
    arena.wait(100)
    assert "paused" in arena.ask(ash, "attack")
    arena.ask(mei, "gm resume")
    assert (arena.turn(ash), left(arena, ash)) == ((1, "f1"), 2)


def test_at_a_table_nobody_is_timed_until_its_master_has_gone_too(arena, ash, bo):
    mei = arena.player("Mei", builder=True)
    arena.start("table", {"C3": ash, "C5": bo}, {"C4": "ogre"}, master=mei)
    arena.ask(bo, "roll")
    arena.drop(ash)
    arena.wait(120)
    assert arena.fight(bo).order == ()
    arena.drop(mei)
    arena.wait(41)
    assert "The fight goes on without Ash." in arena.heard(bo) and arena.turn(bo)[1] == "f2"
    arena.ask(bo, "end")
    arena.wait(31)
    assert "The game master is away" in arena.heard(bo) and arena.turn(bo)[0] == 2


def test_an_end_that_is_sent_twice_does_not_end_the_next_turn_too(arena, ash):
    hunt(arena, ash)
    arena.ask(ash, "end")
    arena.skip(0.1)
    assert "not your turn" in arena.ask(ash, "end")
    arena.wait(1)
    assert arena.turn(ash) == (2, "f1")
