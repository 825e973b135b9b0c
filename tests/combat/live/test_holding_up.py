"""How long one player can hold up another, or an NPC, and how much they can make the game keep."""

import pytest
from msgspec import structs

from combat.live.models import StoredFight, StoredHistoryEntry
from combat.live.store import history, retention
from world import runtime


def slow_attack(dojo, name, victim):
    bully = dojo.player(name)
    dojo.ask(bully, "cb timer 300", f"attack {victim.key}")
    return bully


@pytest.mark.storage
def test_a_surrender_waits_one_ordinary_timer_whatever_others_do(dojo):
    ash = dojo.player("Ash", coin=8)
    bo = slow_attack(dojo, "Bo", ash)
    dojo.ask(ash, "cb surrender, done")
    dojo.ask(bo, "cb extend")
    dojo.wait(60)
    cai = slow_attack(dojo, "Cai", ash)
    dojo.restart(down=50)
    dojo.wait(29)
    assert ash.in_fight
    dojo.wait(1)
    assert not ash.in_fight
    assert "Ash surrenders." in dojo.heard(ash)
    assert "Ash has surrendered to you" in dojo.heard(bo)
    assert "just lost a fight" in dojo.ask(dojo.player("Dee"), "attack ash")
    # Those who asked for longer still have it.
    dojo.wait(209)
    assert dojo.bout(cai).fight.round == 1
    dojo.wait(1)
    assert dojo.bout(cai).fight.round == 2


def test_a_late_surrender_is_at_once_and_one_taken_back_is_none(dojo):
    ash = dojo.player("Ash")
    slow_attack(dojo, "Bo", ash)
    dojo.ask(ash, "cb surrender, done", "attack")
    dojo.wait(200)
    assert ash.in_fight
    dojo.ask(ash, "done")
    dojo.skip(0)
    assert "Defeat" in dojo.heard(ash)


def test_no_round_passes_the_longest(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    dojo.ask(ash, "attack bo", *["cb extend"] * 3)
    assert "300 seconds left" in dojo.ask(bo, "cb extend")
    assert "No round lasts longer than 300 seconds" in dojo.ask(bo, "cb extend")
    dojo.wait(300)
    assert dojo.bout(ash).fight.round == 2


@pytest.mark.parametrize("trick", ["join", "auto", "drop"])
def test_nothing_starts_a_rounds_timer_again(dojo, trick):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    dojo.ask(ash, "attack bo")
    dojo.wait(80)
    if trick == "join":
        dojo.ask(dojo.player("Cai"), "attack ash")
    elif trick == "auto":
        for line in ("cb auto brute", "cb defend"):
            for each in (ash, bo):
                dojo.ask(each, line)
    else:
        for change in (dojo.drop, dojo.log_in):
            for each in (ash, bo):
                change(each)
            dojo.wait(2)
    dojo.wait(10)
    assert dojo.bout(ash).fight.round == 2


@pytest.mark.parametrize("room", ["town.field", "town.ring"])
def test_a_claim_lapses_when_no_rounds_are_fought(dojo, room):
    ash, bo = dojo.player("Ash", room), dojo.player("Bo", room)
    dojo.ask(ash, "attack thug")
    for line in ("cb status", "cb defend, done", "cb status", "cb status"):
        dojo.wait(140)
        dojo.ask(ash, line)
        assert "engaged by Ash" in dojo.ask(bo, "attack thug")
    dojo.restart(down=1000)
    assert "engaged by Ash" in dojo.ask(bo, "look")
    dojo.wait(25)
    assert "engaged" not in dojo.ask(bo, "look")
    assert ash.in_fight  # She has all the time that she likes, until somebody else wants him.
    dojo.ask(bo, "attack thug")
    assert "turn to somebody else" in dojo.heard(ash)
    assert (ash.in_fight, dojo.bout(bo).title) == (False, "Bo against Thug")


@pytest.fixture
def three_kept(dojo):
    world = runtime.current()
    numbers = structs.replace(world.book.numbers, replays_kept=3)
    runtime.adopt(structs.replace(world, book=structs.replace(world.book, numbers=numbers)))


@pytest.mark.storage
def test_a_loop_of_spars_keeps_only_the_latest_and_costs_nobody_else_a_replay(dojo, three_kept):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    dojo.ask(ash, "spar bo")
    dojo.ask(bo, "accept", "cb surrender, done")
    dojo.ask(ash, "done")
    dojo.ask(ash, "spar coach", "cb surrender, done", "cb share")
    for _ in range(10):
        dojo.ask(ash, "spar coach", "cb surrender, done")
    assert [row.number for row in history.finished(ash.id)] == [12, 11, 10, 2]
    assert "Fight 1:" in dojo.ask(bo, "cb replay 1")
    assert StoredFight.objects.count() == StoredHistoryEntry.objects.count() == 5
    for _ in range(10):
        dojo.ask(ash, "spar coach", "cb surrender, done", "cb share")
    assert history.finished(ash.id).count() <= 7


@pytest.mark.storage
def test_a_fight_that_never_ends_keeps_only_its_latest_rounds(dojo, monkeypatch):
    monkeypatch.setattr(retention, "MOST_ENTRIES", 3)
    ash = dojo.player("Ash")
    dojo.ask(ash, "spar coach", *["cb defend, done"] * 8)
    assert [each.transcript.before.round for each in history.entries(dojo.bout(ash))] == [6, 7, 8]


@pytest.mark.storage
def test_fights_are_forgotten_after_thirty_days(dojo):
    ash = dojo.player("Ash")
    dojo.ask(ash, "spar coach", "cb surrender, done")
    dojo.skip(30 * 24 * 3600 - 10)
    assert StoredFight.objects.count() == 1
    dojo.wait(15)
    assert StoredFight.objects.count() == StoredHistoryEntry.objects.count() == 0
