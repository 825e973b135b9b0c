"""The story says that a fighter moved, stood or had a bonus only where it was so."""

import re
from collections import Counter
from functools import cache

import pytest
from msgspec import structs

from combat.board.grid import parse_hex
from combat.rules import events as ev
from combat.rules.alarm import shouters
from combat.rules.secrecy import witnessed
from combat.views.reader import Reader
from combat.views.story import arithmetic, ending, tell
from combat.views.story.digest import Digest
from tests.combat.views.story.rounds import DETAILS, flavored, sample, set_pieces, told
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
    rounds = [*sample(), *guesses, *set_pieces()[::3]]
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
    assert "She is now too far off to hit you." in heard(transcript)
    assert not re.search("stood|slips", told(transcript, None))
    assert "You are now out of Tan's range." in heard(
        bout(f"{WAIT}, move back", f"{ATTACK}, stand")
    )


def test_one_who_is_blocked_or_late_is_not_said_to_stand():
    blocked = bout(SPIKE, f"{WAIT}, move in")
    late = bout(SPIKE, f"{WAIT}, move back", "", "conditions: slowed", map="hexes: {E3: mud}")
    for transcript in (blocked, late):
        assert "stand" not in story(transcript)
        assert re.search(r"Your Spike catches \w+\.", " ".join(heard(transcript, detail="full")))


def test_one_who_steps_in_too_is_not_said_to_give_no_ground():
    transcript = bout(f"{WAIT}, move in", f"{WAIT}, move in", at="E3")
    assert "that hex" in story(transcript)


def test_flavor_does_not_hold_the_ground_of_one_who_left_it():
    transcript = flavored(bout(ATTACK, f"{WAIT}, move E2"), "Tan", "humming")
    assert "on the move" in story(transcript, detail="brief")


def test_the_one_who_blocks_the_way_is_named():
    transcript = bout(f"{WAIT}, move E4", f"{WAIT}, move E4", at="E1")
    assert "You block her way." in heard(transcript)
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


@cache
def tellings():
    """Each round of the random set pieces as somebody saw it, and its story in one of six ways."""
    found = []
    for n, whole in enumerate(set_pieces()):
        reader = Reader(("id1", "id1", "id1", "id2", None)[n % 5], n % 2 == 1, DETAILS[n % 3], 9999)
        seen = witnessed(whole, reader.who)
        found.append((whole, seen, reader, tell(seen, structs.replace(reader, colour=False))))
    return found


def of_kind(transcript, kind):
    return [event for event in transcript.events if isinstance(event, kind)]


def test_a_builders_words_come_whole_and_in_order_to_those_they_are_for():
    counts = Counter()
    for whole, _, reader, text in tellings():
        said = [e.text for e in of_kind(whole, ev.Told) if e.who in ("", reader.who)]
        assert re.findall(r"^(?:A gong sounds|You alone hear a whisper)\.$", text, re.M) == said
        counts[len(said)] += 1
    assert counts[1] and counts[2]


def test_whatever_is_coming_is_told_and_truly_whether_to_the_readers_hex():
    met = set()
    for whole, _, reader, text in tellings():
        me = whole.after.fighters.get(reader.who)
        omens = [] if whole.after.outcome else list(whole.after.omens)
        if reader.spoken and me and me.is_fighting:
            omens.sort(key=lambda omen: me.at not in omen.hexes)  # the most urgent first
        lines = re.findall("^Coming .*", text, re.M)
        for line, omen in zip(lines, omens, strict=True):
            mine = me.at in omen.hexes if me and me.is_fighting else None
            assert ("to your hex" in line, "Not your hex" in line) == (mine is True, mine is False)
            named = set(map(parse_hex, re.findall(r"\b[A-Z]\d+", line)))
            assert named and named <= set(omen.hexes)
            met.add(mine)
    assert met == {True, False, None}


def test_nobody_is_told_that_they_went_unnoticed_who_was_seen_or_heard():
    met = set()
    for whole, _, reader, text in tellings():
        clues = {e.clue for e in of_kind(whole, ev.Noticed) if e.target == reader.who == "id1"}
        assert ("You are noticed." in text) == bool(clues - {"toss", "lamp"}), text
        if "You are noticed." in text:
            assert re.search(
                r"(glimpse|see)s? you|hears? (steps|the door|fighting)|feels? your", text
            )
        if "You go unnoticed." in text:
            assert whole.after.stealth and not shouters(whole.after)
        met.update(re.findall(r"You (?:are |go un)noticed", text))
        assert ("The alarm is raised" in text) == bool(of_kind(whole, ev.AlarmRaised))
    assert len(met) == 2


def test_neither_a_thing_nor_a_guard_on_watch_is_told_of_as_a_fighter():
    things = 0
    for whole, seen, _, text in tellings():
        idle = {f.id for f in whole.before.standing if f.is_thing or f.is_unalarmed}
        assert not [deed for deed in Digest(seen).deeds if deed.a in idle and deed.kind == "act"]
        assert not re.search(r"(Cart|Bell)( is knocked|, who| rolled|'s (ribs|side|legs))", text)
        things += "is wrecked" in text
    assert things


def test_set_pieces_read_cleanly_and_name_nobody_unseen():
    for whole, seen, reader, text in tellings():
        text += f"\n{ending(seen.after, Reader(reader.who, colour=False))}"
        text += "\n" + arithmetic(seen, structs.replace(reader, colour=False))
        assert not re.search(r"[][{}|?]|\.\.|\b(id|f)\d|\. [a-z]| ,|at \.", text), text
        known = {role.name for role in seen.cast.values()}
        known.update(name for omen in of_kind(seen, ev.Foretold) for name in omen.names)
        unseen = {role.name for role in whole.cast.values()} - known
        story = re.sub("(?im)^.*objective.*$", "", text)  # all know whom an objective names
        assert not any(re.search(rf"\b{name}\b(?! \d)", story) for name in unseen), text
