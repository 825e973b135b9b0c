"""Spellings for a synthesiser, and the way back from them."""

import re
import shutil
import subprocess

import pytest

from combat import respelling
from combat.orders.names import matches
from combat.respelling import KEEP, Spellings, as_typed, respelt
from tests.world.zonefile.worlds import faults_of, world_of
from world.zonefile.assembly import load_world

TABLE = {"qi": "chee", "Qian": "Chee-en", "Zhūwān": "Joo-wahn", "Shi": "Sher", "She": "Sher"}

# As espeak-ng writes the nearest English sounds, without stress.
SOUNDS = {
    "qi": "tSi:",
    "Cuìquán": "tsu:eItSu:En",
    "Kuang": "kwA:N",
    "Luo": "lu:O:",
    "Meng": "mVN",
    "Qian": "tSi:En",
    "Qing": "tSIN",
    "Que": "tSu:eI",
    "Shi": "S3:",
    "Yan": "jEn",
    "Ye": "jeI",
    "Zhūwān": "dZu:wA:n",
}


@pytest.fixture(autouse=True)
def _spellings(monkeypatch):
    monkeypatch.setattr(respelling, "_spellings", Spellings(TABLE))


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Qi Aura costs 1 qi. QI!", "Chee Aura costs 1 chee. Chee!"),
        ("Type 'qi attack 1'; qi: 3", "Type 'chee attack 1'; chee: 3"),
        ("Zhūwān's gate, and Qian.", "Joo-wahn's gate, and Chee-en."),
        ("|wQi|n |500qi |[rqi |=mqi", "|wChee|n |500chee |[rchee |=mchee"),
        ("|lccb qi|ltqi|le", "|lccb qi|ltchee|le"),
        ("Iraqi Qigong qi_attack 0qi4 zhuwan.gate yard.qi qian", None),
        ("https://example.org/a-qi-b?x=qi qi.example.org qi@example.org docs/qi", None),
    ],
)
def test_whole_words_are_respelt_and_no_address_id_or_command(written, spoken):
    assert respelt(written) == (spoken or written)


def test_a_players_own_words_are_left_be():
    said = respelt(f"Qi. Flavor: {as_typed('my qi, for Zhūwān')}")
    assert said.replace(KEEP, "") == "Chee. Flavor: my qi, for Zhūwān"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("CHEE aura", ["Qi Aura"]),
        ("chee-en", ["Accountant Qian"]),
        ("chee en", ["Accountant Qian"]),
        ("gate of joowahn", ["The gate of Zhūwān"]),
        ("sher", ["Sheriff"]),
        ("old sher", ["Old She"]),
        ("chees", []),
    ],
)
def test_what_is_heard_can_be_typed_but_a_true_name_comes_first(typed, meant):
    names = ["Qi Aura", "Accountant Qian", "The gate of Zhūwān", "Sheriff", "Shi", "Old She"]
    assert matches(typed, names) == meant


def test_a_zone_gives_its_own_spellings_and_no_markup_in_them():
    zone = "pronounce: {Xi'an: %s}\nrooms: {gate: {name: Gate, description: High.}}"
    assert world_of(z=zone % "Shee-ahn").spellings == {"qi": "chee", "Xi'an": "Shee-ahn"}
    (fault,) = faults_of(z=zone % "Shee|lcquit")
    assert "letters, hyphens and spaces" in fault.cause


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
@pytest.mark.parametrize("voice", ["en-gb", "en-us"])
def test_espeak_says_each_shipped_spelling_as_it_should_and_none_is_needless(voice):
    def sounds(words):
        lines = "\n".join(f"{word}." for word in words)
        command = ["espeak-ng", "-x", "-q", "-v", voice]
        out = subprocess.run(command, input=lines, capture_output=True, text=True).stdout
        return dict(zip(table, re.sub("[',;_ -]", "", out).split(), strict=True))

    table = load_world().spellings
    assert sounds(table.values()) == SOUNDS
    assert not sounds(table).items() & SOUNDS.items()
