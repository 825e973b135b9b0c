import re
from collections import Counter
from typing import get_args

import msgspec
import pytest
from msgspec import structs

from combat.rules import events as ev
from combat.rules.secrecy import witnessed
from combat.views.reader import Reader
from combat.views.story import arithmetic, blow_phrases, tell
from combat.views.story.prose import beats
from combat.views.story.prose_phrases import PHRASES
from combat.views.story.speech_phrases import BONUSES, FACTS, SHORT_FACTS
from combat.views.story.voice import Voice, lookup, third_person
from tests.combat.views.story.rounds import (
    DETAILS,
    battle,
    duel,
    recast,
    sample,
    set_pieces,
    sparred,
    told,
)
from tests.support import OURS


def story(transcript, who, **how):
    return told(transcript, who, width=9999, **how).splitlines()[1]


def test_two_shoves_that_cancel_are_told_once():
    transcript = duel("action attack Bo, tactic shove", "action attack Ash, tactic shove", (1, 2))
    assert told(transcript, "Ash", width=9999).count("shove") == 1
    assert told(transcript, "Ash", spoken=True).count("fails") == 1


def test_the_story_is_in_the_order_that_things_happened_and_the_numbers_follow():
    transcript = duel("action attack Bo, tactic shove", at="C6", hexes={"C7": "fire"})
    text = told(transcript, "Ash", width=9999)
    marks = ("Round 1.", "C5", " Bo", "back to C7", "You hit Bo", "roll 14", "HP 3/6", "34 damage")
    at = 0
    for mark in marks:
        at = text.index(mark, at)
    assert "C4" not in text, "three steps are one movement"


def test_an_onlooker_gets_the_story_and_its_cost_but_no_sums():
    text = told(duel(), None)
    assert text.endswith("\n\nBo loses 1 HP: Ash's attack.")
    assert not re.search(r"\byou|roll|damage", text, re.IGNORECASE)


@pytest.mark.parametrize(
    ("bo", "dice", "key"),
    [
        ("action wait", (2, 2), "blow.graze"),
        ("action wait", (6, 6), "blow.hurt.1"),
        ("action wait", (8, 7, 7), "blow.hurt.2"),
        ("action wait", (8, 8, 8, 7, 7), "blow.hurt.3"),
        ("action defend", (6, 6), "blow.stopped.defend"),
        ("action dodge", (3, 3), "blow.stopped.dodge"),
        ("action wait, tactic aura", (2, 2), "aura"),
    ],
)
def test_an_exchange_is_worded_by_what_it_finally_cost(bo, dice, key):
    text = story(duel(bo=bo, dice=dice, bo_dice=(7, 7)), "Bo")
    results = blow_phrases.RESULTS.get(key) or OURS.stances[key].shield_story.prose
    forms = [re.sub(r"\{[\w.]+\}|\[\w+\]", r"\\w+", form) for form in results]
    assert re.search(f"({'|'.join(forms)})\\.$", text), text


@pytest.mark.parametrize(
    ("pronoun", "reader", "expected"),
    [
        ("he", "Bo", "Ash whirls his staff and lashes out at you, but you are ready."),
        ("she", "Ash", "You whirl your staff and lash out at Bo, but she is ready."),
        ("they", "Ash", "You whirl your staff and lash out at Bo, but they are ready."),
        ("it", "Bo", "Ash whirls its staff and lashes out at you, but you are ready."),
        ("he", None, "Ash whirls his staff and lashes out at Bo, but Bo is ready."),
    ],
)
def test_grammar(pronoun, reader, expected):
    voice = Voice(recast(duel(), pronoun=pronoun), Reader(reader))
    template = "{a} [whirl] {a.their} staff and [$verb] at {b.o}, but {b} [are] ready"
    assert voice.line(template, "Ash", "Bo", verb="lash out") == expected


def test_builders_verbs_are_conjugated():
    verbs = ("slash", "parry", "sway", "go low", "press")
    assert [*map(third_person, verbs)] == ["slashes", "parries", "sways", "goes low", "presses"]


def test_every_template_agrees_with_the_reader_in_either_part():
    names = "name thing text verb weapon mark companion exit rounds level all stance hazard"
    names += " count more side step max_hp way where amount"
    values = dict.fromkeys(names.split(), "x")
    transcript = duel()
    values |= dict.fromkeys(("at", "there"), transcript.before.fighters["Bo"].at) | {"c": "?"}
    books = (PHRASES, blow_phrases.OPENINGS, blow_phrases.RESULTS)
    templates = [each for book in books for forms in book.values() for each in forms]
    own = [story for each in OURS.stances.values() for story in (each.story, each.shield_story)]
    own += [story for each in OURS.hazards.values() for story in (each.story, each.stand_story)]
    templates += [line for story in own if story for line in (story.speech, *story.prose)]
    templates += [f"{each}{{a}} [strike]" for each in blow_phrases.POSITION_LEAD_INS.values()]
    for template in (*templates, *FACTS.values(), *SHORT_FACTS.values(), *BONUSES.values()):
        for reader in ("Ash", "Bo"):
            line = Voice(transcript, Reader(reader)).line(template, "Ash", "Bo", **values)
            assert not re.search(r"[][{}]|you's|\b(Ash|Bo) (are|have)\b(?! both)", line), line
            assert not re.search(r"(^|but |and |, )[Yy]ou (is|has|\w+[^s ]s)\b", line), line


def test_every_cause_that_the_engine_can_give_has_words_in_both_views():
    def causes(event):
        return get_args(event.__annotations__["cause"])

    kinds = {"halt": ev.Halted, "miss": ev.Missed, "unmet": ev.Missed, "scene": ev.Reshaped}
    kinds |= {"unmoved": ev.Unmoved, "fizzle": ev.Fizzled, "relief": ev.Relieved, "balk": ev.Halted}
    for kind, event in kinds.items():
        assert causes(event)
        for cause in causes(event):
            assert lookup(PHRASES, f"{kind}.{cause}") and lookup(FACTS, f"{kind}.{cause}")


@pytest.mark.parametrize("spoken", [False, True])
def test_every_kind_of_event_is_told(spoken):
    """Leaving it out changes the story or the sums. The ending has its own view and tests."""
    untold = set(get_args(ev.Event)) - {ev.Ended}
    reader = Reader("id1", spoken, "full")
    for whole in (*sample(), *set_pieces()):
        transcript = witnessed(whole, "id1")
        for kind in untold & set(map(type, transcript.events)):
            without = structs.replace(
                transcript, events=[e for e in transcript.events if type(e) is not kind]
            )
            if any(
                view(without, reader) != view(transcript, reader) for view in (tell, arithmetic)
            ):
                untold.remove(kind)
    assert not untold


def test_random_rounds_read_cleanly_and_name_nobody_unseen():
    for n, whole in enumerate(sample()):
        who = (None, "id1", "id2")[n % 3]
        transcript = witnessed(whole, who)
        unseen = [role.name for each, role in whole.cast.items() if each not in transcript.cast]
        reader = Reader(who, detail=DETAILS[n // 3 % 3], colour=False, ascii=True)
        text = tell(transcript, reader)
        assert text.startswith(f"Round {whole.before.round}.\n") and text.isascii()
        text += arithmetic(transcript, reader) + tell(
            transcript, structs.replace(reader, spoken=True)
        )
        assert not re.search(r"[][{}|?]|\.\.|\bid\d|\. [a-z]", text), text
        assert not any(re.search(rf"\b{name}\b", text) for name in unseen), text


def test_the_story_fits_the_window():
    transcript = battle(5)
    assert max(map(len, told(transcript, None, width=50).splitlines())) < 50
    assert told(transcript, None, width=50).split() == told(transcript, None, width=9999).split()


def test_a_name_cannot_bring_in_markup():
    transcript = recast(duel(), name="|rEvil|/")
    assert "|" not in told(transcript, "Ash") + told(transcript, "Ash", spoken=True)


def test_the_same_blow_reads_differently_from_round_to_round():
    transcript = duel()
    rounds = (structs.replace(transcript.before, round=n) for n in range(1, 7))
    assert len({story(structs.replace(transcript, before=each), "Ash") for each in rounds}) == 6


def test_a_stored_account_reads_the_same():
    for whole in sample()[:30]:
        transcript, reader = witnessed(whole, "id1"), Reader("id1")
        stored = msgspec.json.decode(msgspec.json.encode(transcript), type=ev.Transcript)
        assert tell(stored, reader) == tell(transcript, reader)
        assert arithmetic(stored, reader) == arithmetic(transcript, reader)


def test_beats_are_the_prose_in_order_without_markup():
    for whole in sample()[:100]:
        transcript = witnessed(whole, "id1")
        segments, sentences, _ = zip(*beats(transcript, Reader("id1", spoken=True)), strict=True)
        assert list(segments) == sorted(segments)
        prose = tell(transcript, Reader("id1", colour=False, width=9999))
        assert all(sentence in prose for sentence in sentences)


def test_a_battle_tells_the_readers_part_and_sums_up_the_rest():
    transcript = battle(25)
    text = told(transcript, "red7", width=9999)
    attackers = {
        e.who for e in transcript.events if isinstance(e, ev.Struck) and e.target == "red7"
    }
    assert attackers and all(transcript.cast[who].name in text for who in attackers)
    assert re.search(r"Elsewhere, \d+ allies and \d+ enemies are hurt", text)
    assert len(text.split()) < 300
    assert "Elsewhere" not in told(transcript, "red7", detail="full")
    assert re.search("Monk|Bandit", story(transcript, None).partition("Elsewhere")[0])


def test_no_turn_of_phrase_fills_a_long_session():
    stories = [story(each, "Ash") for each in sparred()]
    turns = Counter(
        turn
        for text in stories
        for words in [re.findall(r"[a-z]+", text.lower())]
        for turn in set(zip(words, words[1:], words[2:], words[3:], strict=False))
        if not {"you", "trainer", "his", "him", "he", "your"} & set(turn)
    )
    assert len(stories) > 100 and turns.most_common(1)[0][1] < len(stories) / 6, turns.most_common(
        3
    )


@pytest.mark.parametrize("roll", range(2, 6))
def test_no_verb_repeats_the_name_of_the_weapon(roll):
    knife = "weapon: {name: throwing knife, kind: thrown, verbs: [throw, fling]}"
    transcript = duel(
        "options weapon ranged, action attack", at="C6", dice=(roll, 1), ash_has=knife
    )
    for n in range(1, 5):
        later = structs.replace(transcript, before=structs.replace(transcript.before, round=n))
        assert story(later, "Ash").count("throw") == 1
