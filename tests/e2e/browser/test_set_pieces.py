"""An objective on a changing field, a stealth fight and a lesson, each in a small zone."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.scenes import scrub_to
from tests.e2e.browser.tabs import PHONE
from tests.e2e.schema import check_traffic

ZONE = """
rooms:
  ford: {name: The ford, mark: [start], exits: {out: yard.yard, north: bridge, south: store}}
  bridge: {name: The bridge, rule: open, exits: {south: ford}}
  store: {name: The store, rule: open, exits: {north: ford}}
maps:
  ford: {size: 7x7}
  bridge: {size: 7x7}
  store: {size: 9x9, light: dim, hexes: {B9: lamp}}
npcs:
  cart: {name: Cart, thing: yes, hp: 6}
  ogre: {name: Ogre, hp: 8, phases: [{hp: 4, name: Cracked}]}
  robber: {name: Robber}
  sentry: {name: Sentry}
encounters:
  bridge:
    text: Let no ogre cross.
    starts: B2
    allies: {who: cart, at: A2}
    foes: {who: ogre, at: G7, orders: action defend}
    objectives: {hold: [C2, C3], rounds: 2, name: Hold the <b>bridge}
  store:
    stealth: yes
    starts: C9
    foes: {who: sentry, at: C6, faces: north}
    objectives: {reach: C1}
triggers:
  bridge: {when: enter, room: bridge, do: {battle: {encounter: bridge}}}
  store: {when: enter, room: store, do: {battle: {encounter: store}}}
  kiln:
    when: round
    encounter: bridge
    round: 1
    do:
      - change: {hex: [B2, B3], to: fire, warning: The kiln cracks.}
      - spawn: {who: robber, at: G1, orders: action defend, warning: Boots ring.}
lessons:
  edge:
    name: The edge
    room: ford
    text: Put him off the platform.
    starts: C3
    foes: {who: robber, at: C2, orders: action defend}
    objectives: {oust: [C2, C3, C4], within: 1}
    hint: Which tactic moves a foe?
    solution: ["action attack, tactic shove"]
"""


@pytest.fixture(scope="module")
def ford(module_game):
    return module_game(start=False).start_with({"zones/ford.yaml": ZONE})


@pytest.fixture
def game(ford):
    yield ford
    ford.end_test()


def token(tab, name):
    return tab(f'.token[data-name="{name}"]')


def test_a_bridge_is_held_while_what_was_announced_comes(open_tab):
    tab = open_tab().walk_into_fight("north")
    expect(tab("#objectives li")).to_contain_text("Hold the <b>bridge 0 of 2 rounds")
    expect(tab("#map .objective-mark use")).to_have_count(2)
    expect(tab("#map .coming-art")).to_have_count(3)
    expect(tab("#notices .on-you")).to_contain_text("Fire")
    expect(tab(".plate[data-name=Ogre] .phase-mark")).to_have_count(1)
    tab.check_screen()
    tab.press("Legend")
    expect(tab("#legend-list")).to_contain_text("The kiln cracks.")
    tab.page.keyboard.press("Escape")

    tab.type("cb defend, move C2, done")
    tab.await_round(2)
    expect(tab("#objectives li")).to_contain_text("1 of 2 rounds")
    expect(tab("#map .coming")).to_have_count(0)
    expect(tab('#ground use[href="#t-fire"]')).to_have_count(2)
    expect(token(tab, "Robber")).to_be_visible()
    tab.type("cb defend, done")
    expect(tab("#objectives .met")).to_be_visible()

    tab.go(tab("#replay[href^='/replay/']").get_attribute("href"))
    expect(tab("#objectives li")).to_contain_text("0 of 2 rounds")
    expect(token(tab, "Robber")).to_have_count(0)
    scrub_to(tab, "#calls", "Arrives")
    expect(token(tab, "Robber")).to_be_visible()
    tab("#scrubber").fill("99")
    expect(tab("#objectives li")).to_contain_text("1 of 2 rounds")
    tab.check_screen()


def test_a_phone_shows_the_briefing_the_command_line_and_a_map_with_no_button_on_it(open_tab):
    tab = open_tab(PHONE | {"viewport": {"width": 375, "height": 667}}).walk_into_fight("north")
    expect(tab("#done")).to_be_visible()
    expect(tab("#story").get_by_text("Let no ogre cross.")).to_be_in_viewport(ratio=1)
    expect(tab("#done")).to_be_in_viewport(ratio=1)
    expect(tab("#line")).to_be_in_viewport(ratio=1)
    tab.press("Zoom in")
    expect(tab(".pan:visible")).to_have_count(4)
    field = tab("#map").bounding_box()
    for button in tab(".field button:visible").all():
        assert button.bounding_box()["x"] >= field["x"] + field["width"]


def test_a_lamp_is_put_out_and_a_guard_taken_down_by_clicks(open_tab):
    tab = open_tab(color_scheme="dark").walk_into_fight("south")
    expect(tab("#alarm")).to_be_visible()
    expect(tab("#map .cone.plain")).to_be_visible()
    expect(tab("#roster")).to_contain_text("Unaware, facing north")
    expect(tab("#reach .noticed")).to_have_count(len(tab.last("Combat.Plan")["noticed"]))
    tab.pick("C5")
    expect(tab("#card .tags")).to_contain_text("Noticed: alarmed")
    tab.check_screen()
    tab.pick("D8")
    tab.press("Throw a pebble")
    expect(tab("#card h3")).to_contain_text("Distract")
    expect(tab("#map .picked")).to_be_visible()
    tab.pick("B9")
    expect(tab("#card h3")).to_contain_text(re.compile("Douse.*Unnoticed"))
    tab.press("Done")
    tab.await_round(2)
    expect(tab('#ground use[href="#t-lamp"]')).to_have_count(0)

    tab.pick("C6")
    expect(tab("#card .tags")).to_have_text("A takedown Unnoticed")
    tab.press("Done")
    tab.await_round(3)
    expect(token(tab, "Sentry")).to_have_class(re.compile("down"))
    expect(tab("#map .cone")).to_have_count(0)


def test_a_lesson_is_failed_tried_again_and_solved_on_a_phone(open_tab):
    tab = open_tab(PHONE).enter()
    tab.press(re.compile("The edge"))
    tab.await_round(1)
    expect(tab("#map .platform-rope")).to_be_visible()
    expect(tab("#story").get_by_text("Put him off the platform.")).to_be_in_viewport()
    tab.press("Hint")
    expect(tab("#story").get_by_text("Which tactic moves a foe?")).to_be_in_viewport()
    tab.check_screen()
    tab.press("Done")
    expect(tab("#objectives .failed")).to_be_visible()
    tab.press("Retry")
    expect(tab("#objectives .open")).to_be_visible()
    tab.await_round(1)
    tab.pick("C2")
    tab.press("Attack and shove")
    expect(tab("#card .tags")).to_contain_text("Off the platform")
    tab.press("Confirm")
    tab.press("Done")
    expect(tab("#objectives .met")).to_be_visible()
    expect(token(tab, "Robber")).to_have_count(0)
    tab.check_screen()


def test_a_mud_client_is_sent_the_same_over_gmcp(game):
    player = game.player()
    player.send("south")
    state = player.expect_gmcp("Combat.State")
    assert (state["alarm"]["rounds"], state["objectives"][0]["hexes"]) == (None, ["C1"])
    assert "C5" in state["fighters"][1]["watch"]["plain"]
    player.send_gmcp("Combat.Ask.Plan", None)
    assert player.expect_gmcp("Combat.Plan")["noticed"]["C5"] == "alarmed"
    player.send_gmcp("Combat.Orders", {"round": 1, "orders": "move C5, done"})
    events = player.expect_gmcp("Combat.Events")["events"]
    assert ("noticed", "alarmed") in [(each["event"], each.get("name")) for each in events]
    player.sync()
    state = next(body for name, body in reversed(player.telnet.messages) if name == "Combat.State")
    assert (state["alarm"]["rounds"], state["alarm"]["shouters"]) == (2, ["Sentry"])
    check_traffic(player.telnet.messages)
