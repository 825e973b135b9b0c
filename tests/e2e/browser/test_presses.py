"""A press does what was meant, once: by mouse, by finger and by key."""

import re

import pytest
from playwright.sync_api import expect

from combat.minds.temperaments import TEMPERAMENTS
from combat.rules.orders import MAX_FLAVOR
from tests.e2e.browser.tabs import DESK, PHONE

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("device", [DESK, PHONE], ids=["mouse", "finger"])
def test_a_double_press_on_done_plays_one_round(open_tab, device):
    tab = open_tab(device).enter().spar()
    tab.press_twice(tab("#done"), between=lambda: tab.await_round(2))
    assert tab.orders_sent() == ["done"]
    tab.press("Done")
    tab.await_round(3)


def test_keys_that_are_held_or_make_one_number(open_tab):
    tab = open_tab().enter().spar()
    keys = tab.page.keyboard
    tab.end_rests()
    keys.down("8")
    tab.await_round(2)
    tab.end_rests()
    for _ in range(5):
        keys.down("8")
    keys.up("8")
    assert tab.orders_sent() == ["done"]

    # Typed before the page of moves has come. It has a 1 and an 11.
    tab("#map").focus()
    keys.type("411")
    expect(tab("#slot-move")).to_contain_text("To ")
    keys.type("41\n")
    expect(tab("#slot-move")).to_contain_text("Stand still")
    keys.type("451")
    expect(tab("#answer")).to_be_focused()
    expect(tab("#answer")).to_be_empty()
    assert tab.orders_sent() == ["done", "move range Trainer", "move stand"]


def test_done_gives_the_previewed_order(open_tab):
    tab = open_tab().enter().spar()
    step = tab.step()
    tab.pick(step)
    expect(tab("#needs")).to_contain_text(f"Done also confirms: To {step}. No action yet")
    tab("#slot-action").click()
    tab.press(re.compile("^Defend"))
    expect(tab("#slot-action")).to_contain_text("Defend")
    tab.press("Done")
    tab.await_round(2)
    assert tab.orders_sent() == ["action defend", f"move {step}, done"]

    # A later order for its slot takes a preview's place, even a typed one.
    tab.pick(tab.fighter(own=False)["at"])
    expect(tab("#card")).to_contain_text("Attack")
    tab.type("cb action dodge")
    expect(tab("#card")).to_be_empty()
    tab("#slot-move").click()
    tab("#answer").fill("Z99")
    tab.press("Show")
    expect(tab("#card")).to_contain_text("Not now")
    tab.press("Back")
    tab.press("Done")
    expect(tab("#status")).to_contain_text("You are not Done")
    assert len(tab.orders_sent()) == 2


def test_what_comes_under_the_pointer_is_not_pressed(open_tab):
    tab = open_tab().enter()
    tab.press("More: staff")
    tab.press_twice(tab.button("Drop: staff"), between=lambda: None)
    expect(tab("#sure")).to_contain_text("Drop the staff?")
    tab.press_twice(tab.button("Yes"), lambda: expect(tab("#offers")).to_contain_text("Loot staff"))
    expect(tab("#sure")).to_be_hidden()
    east = tab.button(re.compile("^East"))
    tab.press_twice(east, between=lambda: expect(tab("#room-name")).to_contain_text("west gate"))
    assert tab.lines_sent() == ['drop "staff"', 'go "east"']


def test_a_button_that_takes_anothers_place_rests(open_tab, game):
    tab, mate = open_tab().enter(), game.player()
    x, y = tab.middle_of(tab.button("Talk to Trainer"))
    with tab.at_a_standstill():
        tab.type("drop staff")
        expect(tab.button("Loot staff")).to_be_visible()
        box = tab.button("Loot staff").bounding_box()
        assert 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]
        tab.page.mouse.click(x, y)
    assert tab.lines_sent() == ["drop staff"]

    # A question goes when what it asked about is gone.
    mate.send(f"party invite {tab.name}")
    tab.press(re.compile("^Accept"))
    tab.press("Leave the party")
    mate.send("party leave")
    expect(tab("#sure")).to_be_hidden()
    expect(tab("#story")).to_contain_text("nothing was done")


@pytest.mark.parametrize("device", [DESK, PHONE], ids=["mouse", "finger"])
def test_slots_are_cleared_and_done_is_taken_back(open_tab, game, device):
    tab, rival = open_tab(device).enter(), game.player()
    tab.type(f"spar {rival.name}")
    rival.expect("challenges you")
    rival.send("accept")
    tab.await_round(1)
    orders = "defend, tactic aura, move stand, qi defence 1, options reckless on, flavor calm"
    tab.type(f"cb {orders}")
    expect(tab("#given [data-set]")).to_have_count(6)
    # On a phone the next order comes under the finger.
    tab.press_twice(
        tab.button("Clear Action: Defend"),
        lambda: expect(tab("#slot-action")).to_contain_text("not set"),
    )
    assert tab.orders_sent() == ["action clear"]
    tab.press("Clear Flavor: calm")
    expect(tab("#slot-flavor")).to_contain_text("not set")

    tab.press("Done")
    rival.expect("is done")
    tab.press("Take back Done")
    expect(tab("#undone")).to_be_hidden()
    rival.ask("cb done", f"Waiting for {tab.name}")
    expect(tab("#slot-tactic")).to_contain_text("Qi Aura")

    # A press beside a sheet only closes it.
    done = tab("#done").bounding_box()
    tab.press("More")
    (tab.page.touchscreen.tap if tab.touch else tab.page.mouse.click)(
        done["x"] + done["width"] - 1, done["y"] + done["height"] / 2
    )
    expect(tab("#more")).to_be_hidden()
    assert tab.orders_sent().count("done") == 1
    tab.press("More")
    tab.press("Clear all")
    expect(tab("#given [data-set]")).to_have_count(0)


def test_a_flavor_that_is_too_long_is_kept_for_editing(open_tab):
    tab, long = open_tab().enter().spar(), "🐉" * (MAX_FLAVOR + 3)
    tab("#slot-flavor").click()
    tab("#answer").fill(long)
    tab.press("Set")
    expect(tab("#length")).to_have_text("143 of 140 characters. Cut 3 to set it.")
    expect(tab("#answer")).to_be_focused()
    tab.check_screen()
    # A new round closes the page.
    tab.type("cb defend, done")
    tab.await_round(2)
    tab("#slot-flavor").click()
    expect(tab("#answer")).to_have_value(long)
    tab("#answer").fill(long[3:])
    tab.press("Set")
    expect(tab("#slot-flavor")).to_contain_text(long[3:])
    assert tab.orders_sent() == [f"flavor {long[3:]}"]


def test_each_button_of_the_sheets_is_a_line_that_the_game_knows(open_tab, game):
    tab = open_tab(PHONE).enter().spar()
    lines = tab(".sheet .buttons button").evaluate_all(
        "all => all.map(({dataset}) => dataset.command ?? dataset.order)"
    )
    asked = [line.split()[1:] for line in lines if line.startswith("combat ")]
    known = game.player().ask("combat help", "double quotes")
    assert {words[0] for words in asked} <= set(re.findall(r"^combat (\w+)", known, re.MULTILINE))
    assert {words[1] for words in asked if words[0] == "auto"} == {*TEMPERAMENTS, "off"}
    tab.press("More")
    expect(tab.button("Allies")).to_be_hidden()
    tab.check_screen()
    tab.press("Enemies")
    expect(tab("#story > :last-child")).to_contain_text("Trainer")
    expect(tab("#story > :last-child")).to_be_in_viewport(ratio=1)
    tab.press("Story")
    expect(tab("#done")).to_be_in_viewport(ratio=1)
