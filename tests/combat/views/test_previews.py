"""Previews of orders that bear on one another, and of what the reader cannot know."""

import pytest
from msgspec import structs

from combat.minds.chances import odds
from combat.minds.deciding import recommend
from combat.minds.memory import Memory, informed, remember
from combat.orders.menu_hub import needs
from combat.orders.menu_pages import page
from combat.orders.parser import parse
from combat.rules.orders import NO_ORDERS, Action, Orders, Tactic
from combat.rules.secrecy import seen_by, witnessed
from combat.views.menu import confirmation
from combat.views.messages.previews import plan_of, preview_of
from combat.views.queries import QUERIES
from combat.views.reader import Look, Reader
from tests.combat.minds.positions import blue, field, played, position, red

SHOVE = "action attack Bo, tactic shove"
DOUBT = "But Bo may stand firm, in a style that you have not studied."


def look(fight, memory=None, orders=NO_ORDERS):
    return Look(Reader("Ash", colour=False), informed(seen_by(fight, "Ash"), memory), orders)


def replies(fight, *lines, memory=None):
    """What is said to each line in turn."""
    said, seen = [], look(fight, memory)
    for line in lines:
        parsed, before = parse(seen.fight, "Ash", line, seen.orders), seen.orders
        assert not parsed.error
        seen = structs.replace(seen, orders=parsed.orders)
        said.append(" ".join(confirmation(seen, parsed.slots, before=before).split()))
    return said


def by_the_fire(style, studied=(), **more):
    return position(
        red("Ash", "C3", studied=studied),
        blue("Bo", "C4", style=style, **more),
        on=field(fire="C5"),
    )


def after_a_shove(fight, memory=None, **theirs):
    orders = {
        "Ash": Orders(Action("attack"), Tactic("shove")),
        "Bo": Orders(Action("wait"), **theirs),
    }
    transcript = played(fight, orders)
    return remember(memory or Memory(), witnessed(transcript, "Ash"), "Ash")


def test_an_unstudied_style_is_doubted_and_not_given_away():
    firm, loose = by_the_fire("Mountain"), by_the_fire("Tiger")
    assert replies(firm, SHOVE) == replies(loose, SHOVE)
    assert replies(firm, SHOVE)[0].endswith(f"ends in fire at C5. You follow to C4. {DOUBT}")
    preview = preview_of(look(firm), "Ash", SHOVE)
    assert preview == preview_of(look(loose), "Ash", SHOVE)
    assert DOUBT in preview.says and preview.course.doubts == ["style"]
    assert DOUBT in " ".join(QUERIES["where"].answer(look(firm), "Bo").split())


def test_a_studied_style_leaves_no_doubt():
    (firm,), (loose,) = (replies(by_the_fire(s, ("Bo",)), SHOVE) for s in ("Mountain", "Tiger"))
    assert firm.endswith("cannot budge one so steady.")
    assert loose.endswith("ends in fire at C5. You follow to C4.")


def test_a_shove_that_was_seen_to_fail_is_promised_no_more():
    fight = by_the_fire("Mountain")
    memory = after_a_shove(fight)
    seen = look(fight, memory)
    assert replies(fight, SHOVE, memory=memory)[0].endswith("cannot budge one so steady.")
    assert preview_of(seen, "Ash", SHOVE).course.shove.stopped_by == "steadfast"
    assert "cannot budge" in " ".join(QUERIES["where"].answer(seen, "Bo").split())
    assert "Mountain" not in repr(seen.fight.fighters)
    shoving, plain = (Orders(Action("attack"), each) for each in (Tactic("shove"), None))
    cases = [odds(seen.fight, "Ash", each, "Bo").cases for each in (shoving, plain)]
    assert cases[0] == cases[1]
    assert recommend(seen_by(fight, "Ash"), "Ash", memory).orders.tactic != Tactic("shove")


def test_a_shove_that_was_seen_to_work_is_doubted_no_more():
    fight = by_the_fire("Tiger")
    assert "But" not in replies(fight, SHOVE, memory=after_a_shove(fight))[0]


@pytest.mark.parametrize(("old", "new"), [("Mountain", "Tiger"), ("Tiger", "Mountain")])
def test_a_change_of_style_brings_the_doubt_back(old, new):
    fight = by_the_fire(old, styles=(new,))
    assert replies(fight, SHOVE, memory=after_a_shove(fight, style=new))[0].endswith(DOUBT)


def test_a_shove_warns_of_the_hazard_that_it_follows_into():
    fight = position(red("Ash", "C3"), blue("Bo", "C4"), on=field(fire="C4"))
    warning = "You follow to C4. Warning: you enter fire at C4, for 20 damage."
    assert warning in replies(fight, "tactic shove")[0]
    assert warning in replies(fight, "action attack", "tactic shove")[1]


@pytest.mark.parametrize("turn", [1, -1])
def test_a_blast_catches_whoever_walks_into_it(turn):
    fight = position(red("Ash", "E9", ranged="bow"), blue("Bo", "A1"), on=field(munitions="E4"))
    lines = ["action defend", *["tactic detonate E4", "move E5"][::turn]]
    last = replies(fight, *lines)[-1]
    assert "would catch you." in last and "the blast deals you 5 damage" in last


@pytest.mark.parametrize("turn", [1, -1])
def test_a_door_that_the_move_leaves_behind_is_said_to_fail(turn):
    fight = position(red("Ash", "E5"), blue("Bo", "A1"), on=field(door="E4"))
    lines = ["action defend", *["tactic open E4", "move E9"][::turn]]
    *_, failing, mended = replies(fight, *lines, "move clear")
    assert "would fail: by then you are at E7, out of reach." in failing
    assert mended.endswith("Open E4 now works.")
    orders = parse(fight, "Ash", ", ".join(lines)).orders
    assert any("Open E4 fails" in note for note in needs(fight, "Ash", orders))
    assert plan_of(look(fight, orders=orders), "Ash").course.fails == ["tactic"]


def test_an_order_that_changes_nothing_else_repeats_nothing():
    fight = position(red("Ash", "E9"), blue("Bo", "E5"))
    assert replies(fight, "action attack", "tactic aura")[1] == "Tactic set: Qi Aura."


@pytest.mark.parametrize("stealth", [True, False])
@pytest.mark.parametrize(
    ("terrain", "tactic"),
    [("window", "smash"), ("crate", "break"), ("munitions", "detonate"), ("door", "open")],
)
def test_what_raises_the_alarm_says_so(terrain, tactic, stealth):
    ground = field(**{terrain: "E4"})
    fight = position(red("Ash", "E5"), blue("Bo", "A1"), on=ground, stealth=stealth)
    line = f"action defend, tactic {tactic} E4"
    views = (
        replies(fight, line)[0],
        preview_of(look(fight), "Ash", line).says,
        str(needs(fight, "Ash", parse(fight, "Ash", line).orders)),
        str(page(fight, "Ash", NO_ORDERS, "tactic")),
    )
    assert {"raises the alarm" in each for each in views} == {stealth and tactic != "open"}


def test_the_odds_come_with_what_they_assume():
    seen = look(by_the_fire("Mountain"), orders=Orders(Action("attack")))
    for message in (plan_of(seen, "Ash"), preview_of(seen, "Ash", SHOVE)):
        assert "Bo has no style, since you have not studied theirs" in message.assumes
