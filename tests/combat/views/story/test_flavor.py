"""A Flavor is a hint: what describes is woven in, and the rest gives only a tone and a mark."""

import re

import pytest

from combat.views.story.flavor import hint_of
from tests.combat.views.story.rounds import DETAILS, duel, flavored, recast, told


def story(flavor, orders="action attack Bo", who="Ash", **how):
    return told(flavored(recast(duel(orders), pronoun="she"), "Ash", flavor), who, **how)


@pytest.mark.parametrize(
    ("flavor", "description", "mark"),
    [
        ("circling, watching for an opening", "circling, watching for an opening", ""),
        ("focus on her wrist this time", "", "wrist"),
        ("savage, no restraint", "", ""),
        ("low and fast, like a heron fishing", "low and fast, like a heron fishing", ""),
        ("Low and fast. Go for the knee!", "Low and fast", "knee"),
        ("aiming at his left ankle, sleeves flying", "sleeves flying", "ankle"),
        ("her hands low, guard up", "her hands low, guard up", ""),
        ("carefully keep away from the edge", "", ""),
        ("grins and attacks", "", ""),
        ("I want to end this now", "", ""),
        ("She is tired of this", "", ""),
        ("don't hurt him", "", ""),
        ("hard-eyed,silent; hit him hard", "hard-eyed,silent", ""),
        ("ribs", "", "ribs"),
        ("don't go for her throat", "", ""),
        ("avoid the head", "", ""),
        ("protect my ribs", "", ""),
        ("a smile on his face", "a smile on his face", ""),
        ("slice her arm off", "", "arm"),
        ("kneecap him", "", ""),
        ("spins and delivers a roundhouse kick", "", ""),
        ("Ash leaps high, screaming like a hawk", "screaming like a hawk", ""),
        ("I spin and kick her in the head!; ha ha", "", "head"),
        (":grins wickedly", "", ""),
        ("like my father taught me", "like my father taught me", ""),
        ('"Is that all, you oaf?"', '"Is that all, you oaf?"', ""),
        ("watching her feet, behind his guard", "watching her feet, behind his guard", ""),
        ("is this working?", "", ""),
        ("hit him, ", "", ""),
    ],
)
def test_what_is_taken_for_description_and_for_a_mark(flavor, description, mark):
    assert hint_of(flavor, "Ash")[:2] == (description, mark)


@pytest.mark.parametrize(
    ("flavor", "shapes"),
    [
        ("focus on her wrist this time", r"(the|Bo's|her) wrist"),
        ("SAVAGE, no restraint", r"With a snarl|Holding nothing back"),
        ("keep circling and watch her", r"Seeing the opening|After a long, wary moment"),
        ("punch her in the gut", r"punch .*(the|Bo's|her) gut"),
        ("not angry, only calm", r"Unhurried|Between one breath"),
    ],
)
def test_an_instruction_shapes_the_blow_and_is_not_quoted(flavor, shapes):
    text = story(flavor, width=999)
    assert re.search(shapes, text) and " — " not in text
    assert not re.search(shapes, story("", width=999))
    assert story(flavor, who="Bo", spoken=True) == story("", who="Bo", spoken=True)


def test_a_description_is_made_to_fit_its_sentence():
    flavor = "Eyes on Bo, My sleeves flying."
    assert " — eyes on Bo, your sleeves flying — " in story(flavor, width=999)
    heard = story(flavor, who="Bo", spoken=True).splitlines()
    assert heard[-2:] == ["Ash hits you.", "Her manner: eyes on Bo, her sleeves flying."]


@pytest.mark.parametrize("flavor", ["{a} [are] %s $X() {0}", "静如处子。", "x" * 140])
def test_a_description_arrives_as_typed_and_never_begins_a_line(flavor):
    for orders in ("action attack Bo", "action defend", "action surrender"):
        for who in ("Bo", None):
            for how in [{"detail": d, "spoken": s} for d in DETAILS for s in (False, True)]:
                text = story(flavor, orders, who, **how)
                assert text.count(flavor) == 1 and f"\n{flavor}" not in text, text


def test_a_listener_is_not_read_their_own():
    assert "heron" not in story("like a heron", spoken=True, detail="full")


def test_names_in_a_description_keep_their_capitals():
    for flavor in ("Iron Palm blazing", "Mr. Li's trick"):
        assert f" — {flavor} — " in story(flavor, width=999)


def test_the_helpless_have_no_flavor():
    stunned = flavored(duel("", ash_has="conditions: stunned"), "Ash", "like a heron")
    assert "heron" not in told(stunned, "Bo") + told(stunned, "Bo", spoken=True)
