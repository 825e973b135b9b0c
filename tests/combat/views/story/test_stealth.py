"""A round among guards is short, and says who noticed what."""

import pytest

from combat.rules.secrecy import witnessed
from combat.views.reader import Reader
from combat.views.story import arithmetic
from tests.combat.views.story.rounds import DETAILS
from tests.combat.views.story.stages import guard, heard, ours, play, read, stage

ASH, BACK_TURNED = ours("Ash", "B8"), guard("Watchman", "B5", "n")
WALKERS = (guard("Porter", "E5", "n", "E1"), guard("Clerk", "L3", "n", "L1"))


def test_a_quiet_round_has_no_idle_guards_no_far_ones_and_no_dice():
    transcript = play(stage(ASH, BACK_TURNED, *WALKERS), Ash="action wait, move C9")
    text = read(transcript)
    assert "Porter" in text and text.endswith("\n\nYou go unnoticed.")
    assert not any(word in text for word in ("Watchman", "Clerk", "roll"))
    assert heard(transcript, detail="brief") == [
        "Round 1.",
        "You go unnoticed.",
        "Watchman, 4 hexes north at B5, facing north.",
        "Porter, 7 hexes north at E3, facing north.",
    ]
    sums = arithmetic(witnessed(transcript, "Ash"), Reader("Ash"))
    assert "Watchman" not in sums and "Porter" not in sums


@pytest.mark.parametrize("detail", DETAILS)
def test_from_a_glimpse_to_the_alarm(detail):
    first = play(stage(ours("Ash", "B9"), guard("Wu", "B2", "s"), guard("Yan", "C2", "s")))
    assert heard(first, detail=detail)[1] == "You are noticed."
    assert "Wu and Yan glimpse you at B9: suspicious." in heard(first, detail=detail)
    second = play(first.after)
    assert "Wu and Yan see you at B9, and are alarmed." in read(second, detail=detail)
    assert "unnoticed" not in read(second)
    rounds = [third := play(second.after, Ash="action defend"), play(third.after)]
    alarm = "The alarm is raised: a guard shouts for help."
    assert sum(alarm in heard(each, detail=detail) for each in rounds) == 1


def test_a_pebble_draws_a_guard_off_until_he_gives_up():
    transcript = play(stage(ASH, BACK_TURNED, light="dark"), Ash="action wait, tactic distract E6")
    assert heard(transcript, detail="brief")[1:4] == [
        "You go unnoticed.",
        "You throw a pebble to E6.",
        "Watchman hears something land at E6: suspicious.",
    ]
    for _ in range(3):
        transcript = play(transcript.after)
    assert "Watchman is unaware again." in heard(transcript, detail="brief")


def test_a_takedown_is_no_blow():
    transcript = play(stage(ASH, BACK_TURNED, WALKERS[1]), Ash="action attack Watchman")
    assert heard(transcript, detail="brief")[1:5] == [
        "You go unnoticed.",
        "You move to B6.",
        "You take Watchman down.",
        "Watchman is knocked out.",
    ]
    text = read(transcript)
    assert ("without a sound" in text or "silently" in text) and "roll" not in text


def test_a_guard_who_hears_steps_and_is_taken_down_has_noticed_nobody():
    fight = stage(ours("Ash", "B9"), BACK_TURNED, WALKERS[1], terrain={"B7": "rubble"})
    transcript = play(fight, Ash="action attack Watchman")
    assert {"Noticed", "TakenDown"} <= {type(event).__name__ for event in transcript.events}
    assert heard(transcript, detail="brief")[1] == "You go unnoticed."


def test_a_lamp_is_put_out():
    fight = stage(ASH, BACK_TURNED, terrain={"B9": "lamp"}, light="dark")
    assert "You put out the lamp at B9." in heard(play(fight, Ash="action wait, tactic douse B9"))


def test_one_who_gives_up_is_not_told_that_they_go_unnoticed():
    transcript = play(stage(ASH, BACK_TURNED), Ash="action surrender")
    assert "unnoticed" not in read(transcript) + "".join(heard(transcript))
