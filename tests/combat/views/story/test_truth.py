"""The story says that a fighter moved, stood or had a bonus only where it was so."""

import re
from collections import Counter
from functools import cache

import pytest

from combat.rules import events as ev
from combat.rules.secrecy import witnessed
from combat.views.story.digest import Digest
from tests.combat.views.story.rounds import flavored, sample, told
from tests.combat.views.story.test_guesses import SPIKE, WAIT, bout, heard, story

ATTACK = "action attack"
STEPS = ("stand", "back", "in", "circle left", "circle right")


@cache
def digests():
    """Random rounds, and neighbours who try every pair of steps; whole, and as one saw them."""
    guesses = [
        bout(f"{ATTACK}, move {mine}", f"{action}, move {theirs}", map="hexes: {E3: wall}" * walled)
        for mine in STEPS
        for theirs in STEPS
        for action in (ATTACK, SPIKE, f"{ATTACK}, tactic shove")
        for walled in (0, 1)
        if not (walled and theirs == "back")
    ]
    rounds = [*sample(), *guesses]
    seen = [witnessed(each, next(iter(each.cast))) for each in rounds]
    return [Digest(each) for each in (*rounds, *seen)]


def movers(transcript, until):
    """Who has walked by that segment, and who has been pushed."""
    events = [each for each in transcript.events if each.segment <= until]
    pushes = [each for each in events if isinstance(each, ev.Pushed)]
    walked = {each.who for each in events if isinstance(each, ev.Stepped)}
    walked |= {each.who for each in pushes if each.who == each.target}
    return walked, {each.target for each in pushes if each.who != each.target}


def test_whoever_is_said_to_move_did_and_whoever_is_said_to_stand_did_not():
    met = set()
    for digest in digests():
        halted = {e.who for e in digest.transcript.events if isinstance(e, ev.Halted)}
        for deed in digest.deeds:
            walked, pushed = movers(digest.transcript, deed.segment)
            ever = set.union(*movers(digest.transcript, ev.END))
            claims = {
                "miss.range.evaded": deed.b in walked,
                "miss.range.foe_forced": deed.b in pushed,
                "miss.range.left": deed.a in walked,
                "miss.range.forced": deed.a in pushed,
                "whiff.vacated": deed.b in walked | pushed,
                "release.vacated": set(deed.under) <= walked | pushed,
                "balk.fighters.in": deed.b not in walked | pushed,
                "standing": deed.b not in walked | halted,
                **dict.fromkeys(("circling", "retreating", "advancing"), deed.b in ever),
            }
            claim = deed.values.get("motion", deed.key)
            assert claims.get(claim, True), (claim, digest.transcript.events)
            met.add(claim)
    assert {"miss.range.evaded", "miss.range.left", "balk.fighters.in", "standing"} <= met


def test_an_attacker_who_steps_away_is_the_one_who_moved():
    transcript = bout(f"{WAIT}, move stand", f"{ATTACK}, move back")
    assert re.search("(Her|Tan's) own step takes her too far from you", story(transcript))
    assert "Tan moves too far off to hit you." in heard(transcript)
    assert not re.search("stood|slips", told(transcript, None))
    assert "You move out of Tan's range." in heard(bout(f"{WAIT}, move back", f"{ATTACK}, stand"))


def test_one_who_is_blocked_or_late_is_not_said_to_stand():
    blocked = bout(SPIKE, f"{WAIT}, move in")
    late = bout(SPIKE, f"{WAIT}, move back", "", "conditions: slowed", map="hexes: {E3: mud}")
    for transcript in (blocked, late):
        assert "stand" not in story(transcript)
        assert "Your Spike catches Tan." in heard(transcript)


def test_one_who_steps_in_too_is_not_said_to_give_no_ground():
    transcript = bout(f"{WAIT}, move in", f"{WAIT}, move in", at="E3")
    assert "that hex" in story(transcript)


def test_flavor_does_not_hold_the_ground_of_one_who_left_it():
    transcript = flavored(bout(ATTACK, f"{WAIT}, move E2"), "Tan", "humming")
    assert "on the move" in story(transcript, detail="brief")


def test_the_one_who_blocks_the_way_is_named():
    transcript = bout(f"{WAIT}, move E4", f"{WAIT}, move E4", at="E1")
    assert "You block Tan's way." in heard(transcript)
    assert "finds you in the way" in story(transcript)


def test_a_fighter_has_one_bonus_told_at_most_and_an_attack_only_if_it_hurt():
    credited = 0
    for digest in digests():
        deeds = [deed for deed in digest.deeds if deed.position]
        credited += len(deeds)
        assert set(Counter(deed.a for deed in deeds).values()) <= {1}
        assert all(digest.reckonings[deed.b].lost for deed in deeds if deed.kind == "blow")
    assert credited


@pytest.mark.parametrize("roll", range(2, 17))
def test_a_bonus_is_told_exactly_if_the_round_would_go_otherwise_without_it(roll):
    def played(map):
        return bout(SPIKE, WAIT, map=map, dice=[roll // 2, roll - roll // 2])

    cornered, free = played("hexes: {E3: wall}"), played("")
    counted = cornered.after.fighters["Tan"].hp != free.after.fighters["Tan"].hp
    assert ("cornered" in story(cornered)) == counted
    assert ("Your bonus: Tan is cornered." in heard(cornered)) == counted
