"""The patterns are read from docs/sounds.md, so that the page cannot drift from the game."""

import re
from pathlib import Path

import pytest
from msgspec import structs

from combat.rules import events as ev
from combat.rules.secrecy import witnessed
from combat.rules.state import Outcome
from combat.views import markup
from combat.views.reader import Reader
from combat.views.story import ending, round_in_a_line
from tests.combat.views.story.rounds import DETAILS, duel, flavored, sample, set_pieces, told

PAGE = (Path(__file__).parents[4] / "docs" / "sounds.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| (.+?) \| `(.+?)` \| `(\^.+?)` \|$", PAGE, re.MULTILINE)
PATTERNS = {name: re.compile(pattern.replace(r"\|", "|")) for name, _, pattern in ROWS}


def fired(text):
    return [name for line in text.splitlines() for name, p in PATTERNS.items() if p.match(line)]


def test_each_example_fires_its_own_trigger_alone():
    assert len(ROWS) == 21
    for name, example, _ in ROWS:
        assert fired(example) == [name]


@pytest.mark.parametrize("spoken", [False, True])
def test_a_trigger_fires_when_its_thing_happens_and_only_then(spoken):
    for n, whole in enumerate((*sample(), *set_pieces()[::2])):
        events = witnessed(whole, "id1").events
        reckoned = [e for e in events if isinstance(e, ev.Reckoned) and e.lost]
        wounded = [e for e in events if isinstance(e, ev.Wounded) and e.lost]
        cues = fired(told(whole, "id1", spoken=spoken, detail=DETAILS[n % 3]))
        assert cues.count("Round start") == 1
        assert cues.count("You are hit") == any(e.who == "id1" for e in (*reckoned, *wounded))
        down = any(isinstance(e, ev.KnockedOut) and e.who == "id1" for e in events)
        assert cues.count("You are knocked out") == down
        mine = {e.name for e in events if isinstance(e, ev.Used) and e.windup and e.who == "id1"}
        harms = (e for e in events if isinstance(e, ev.Harmed) and e.by == "id1")
        crushed = {e.who for e in harms if e.cause in mine}
        hits = sum(
            e.who in crushed
            or (e.raw > e.hazards and any(f.by == "id1" and f.total for f in e.figures))
            for e in reckoned
        )
        if n % 3 or not spoken:  # brief has room for only so many
            assert cues.count("You hit") == hits
            after = witnessed(whole, "id1").after
            me = after.fighters["id1"]
            announced = [e for e in events if isinstance(e, ev.WoundUp) and me.at in e.area]
            aimed = sum(whole.after.fighters[e.who].is_fighting for e in announced)
            at_risk = me.is_fighting and not after.outcome
            assert cues.count("A wind-up is aimed at your hex") == (aimed if at_risk else 0)


@pytest.mark.parametrize("spoken", [False, True])
@pytest.mark.parametrize("spar", [False, True])
def test_a_last_round_has_the_same_cues_in_both_views(spoken, spar):
    transcript = duel(hp=1, max_hp=1, spar=spar)
    expected = {
        "Ash": ["Round start", "You hit", "Another is knocked out", "Victory"],
        "Bo": ["Round start", "You are hit", "You are knocked out", "Defeat"],
    }
    for who, cues in expected.items():
        last = ending(transcript.after, Reader(who, spoken, colour=False))
        assert fired(f"{told(transcript, who, spoken=spoken)}\n{last}") == cues


@pytest.mark.parametrize("how", [{}, {"ascii": True}, {"spoken": True}, {"width": 30}])
def test_flavor_cannot_fire_a_trigger(how):
    for _, example, _ in ROWS:
        transcript = flavored(duel("action defend", "action dodge"), "Bo", example)
        assert fired(told(transcript, "Ash", **how)) == ["Round start"]


def test_endings():
    def said(fight, who):
        return ending(fight, Reader(who, colour=False))

    fight = duel(hp=1).after
    assert said(fight, "Ash") == "Victory. You win the fight."
    assert said(fight, "Bo") == "Defeat. Ash wins the fight."
    assert said(fight, None) == "The fight is over. Ash wins."
    fled = structs.replace(fight.fighters["Bo"], state="fled", left_by="north")
    assert fired(said(fight.with_fighter(fled), "Bo")) == ["Escape"]
    for termination in ("nobody", "truce", "stalemate", "called"):
        drawn = structs.replace(fight, outcome=Outcome(termination))
        assert fired(said(drawn, "Ash")) == ["Draw"]
        assert fired(said(drawn, None)) == ["An onlooker sees it end"]
    assert said(duel().after, "Ash") == ""


def test_a_bystanders_line_fires_no_trigger_but_the_ending():
    downs = 0
    for n, whole in enumerate(sample()):
        reader = Reader(colour=False, width=30 + n % 50)
        line = round_in_a_line(witnessed(whole, None), reader)
        assert set(fired(markup.told(reader, [line]))) <= {"An onlooker sees it end"}, line
        downs += " is down" in line
    assert downs
