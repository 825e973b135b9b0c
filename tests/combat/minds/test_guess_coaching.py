import pytest

from combat.minds.coaching import coach
from combat.rules.secrecy import whole_transcript, witnessed
from combat.views.lessons import lessons_text
from combat.views.reader import Look, Reader
from tests.combat.rules.bout import Bout

WAIT = "action wait"


def review(rounds, mei="style: Mantis", tan="style: Mantis"):
    """What is said to Mei after these rounds, each of them her orders and Tan's."""
    bout = Bout("size: 15x15", Mei=f"H8, max_hp: 30, {mei}", Tan=f"H7, max_hp: 30, {tan}")
    seen = []
    for mine, theirs in rounds:
        before = bout.fight
        bout.play(Mei=mine, Tan=theirs)
        seen.append(witnessed(whole_transcript(before, bout.fight, bout.events), "Mei"))
    return lessons_text(Look(Reader("Mei"), bout.fight), coach(seen, "Mei"), "Shu")


def test_standing_still_under_forms():
    said = review([("action attack", "action form Spike")] * 2)
    assert "You stood still, and forms such as Spike caught you twice." in said
    assert "You stood still" not in review([("action attack", "action form Spike")])
    circling = ("action attack, move circle left", "action form Scythe")
    assert "You stood still" not in review([circling] * 3)


@pytest.mark.parametrize(
    ("mine", "theirs", "said"),
    [
        ("action attack", "move stand", "Tan stood still 3 times. The form Spike catches that."),
        (
            "action attack",
            "move circle left",
            "Tan circled left 3 times. The form Scythe catches that.",
        ),
        (
            "action attack",
            "move back",
            "Tan stepped back 3 times. The form Lunge catches that, with 'move in'.",
        ),
        ("action attack", "move in", "Tan stepped in 3 times. The form Spike catches that."),
        (
            "action dodge, move back",
            "move in",
            "Tan stepped in 3 times. The form Spike catches that.",
        ),
    ],
)
def test_a_foes_habit_and_the_form_that_catches_it(mine, theirs, said):
    assert said in review([(mine, f"action defend, {theirs}")] * 3)


def test_no_habit_is_taught_to_one_who_punished_it_or_has_no_form_for_it():
    circler = "action defend, move circle left"
    assert "catches that" not in review([("action form Scythe", circler)] * 3)
    assert "form" not in review([("action attack", circler)] * 3, mei="style: Ox")
    mixed = [("action attack", f"action defend, move circle {way}") for way in ("left", "right")]
    assert "catches that" not in review(mixed * 2)


def test_staying_under_a_windup():
    said = review([("action attack", WAIT)], tan="style: Mantis, windup: Reap")
    assert "In round 1, you were still under Reap when it fell, for 20 raw damage." in said
    stepped = review([("action attack, move circle left", WAIT)], tan="style: Mantis, windup: Reap")
    assert "under Reap" not in stepped


def test_never_trying_a_form():
    assert "You never tried a form" in review([("action attack", WAIT)] * 2)
    assert "never tried" not in review([("action attack", WAIT), ("action form Trap", WAIT)])


def test_a_form_that_missed_is_neither_a_want_of_contact_nor_a_blow_that_never_came():
    assert "never reached" not in review([("action form Scythe, qi attack 1", WAIT)])
    assert "never came" not in review([("action defend", "action form Scythe")])
