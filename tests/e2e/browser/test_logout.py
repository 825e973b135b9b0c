"""What a browser keeps of a player, and when a tab comes back by itself."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import PASSWORD, wait_until
from tests.e2e.protocols.sockets import said

pytestmark = pytest.mark.slow


def beside(open_tab, first):
    tab = open_tab(beside=first)
    tab.go("/webclient/")
    expect(tab("#own-name")).to_have_text(first.name)
    return tab


def log_in(tab, name):
    tab("#name").fill(name)
    tab("#password").fill(PASSWORD)
    tab("#enter").click()
    expect(tab("#own-name")).to_have_text(name)


def test_logging_out_leaves_nothing_in_any_tab(open_tab, game):
    one, follower = open_tab().enter(), game.player()
    two = beside(open_tab, one)
    two.type("say a private word")
    expect(two("#story")).to_contain_text("You say")
    two("#line").fill("half typed")
    one.press("Log out")
    for tab in (one, two):
        expect(tab("#login")).to_be_visible()
        assert one.name not in tab.page.content()
        assert "private" not in tab.page.content()
    expect(two("#parting")).to_contain_text("another tab")
    follower.expect(f"{one.name} has left the game")
    log_in(two, follower.name)
    two("#line").press("ArrowUp")
    expect(two("#line")).to_have_value("")


def test_logging_out_works_while_the_game_is_out_of_reach(open_tab):
    tab, sockets = open_tab(), []
    tab.page.route_web_socket(
        re.compile("^ws:"), lambda socket: sockets.extend((socket, socket.connect_to_server()))
    )
    tab.enter()
    tab.page.route("**/webclient/session", lambda route: route.fulfill(body="no answer"))
    for end in sockets:
        end.close(code=4000)
    expect(tab("#offline")).to_contain_text("Reconnecting")
    tab.press("Log out")
    expect(tab("#login")).to_be_visible()
    expect(tab("#story")).to_be_empty()
    later = open_tab(beside=tab)
    tab.page.close()
    later.go("/replays/")
    expect(later("main")).to_contain_text("Log in in this browser")


def is_refused(tab):
    tab.page.wait_for_timeout(10)  # Frames are noted only while the browser is being driven.
    return not tab.last("Char.Login.Result")["success"]


def test_a_new_password_keeps_this_browsers_tabs_and_a_boot_does_not(open_tab, game):
    one = open_tab().enter()
    two = beside(open_tab, one)
    with two.page.expect_event("load"):
        one.type(f"password {PASSWORD} = heron-under-ice")
    expect(two("#own-name")).to_have_text(one.name)
    one.page.reload()
    expect(one("#own-name")).to_have_text(one.name)
    said(game.admin(), f"boot {one.name}: rudeness")
    for tab in (one, two):
        expect(tab("#login")).to_be_visible()
        expect(tab("#parting")).to_contain_text("rudeness")
        wait_until(partial(is_refused, tab))  # The form is there before the new socket's answer.


def test_a_tab_that_gave_way_waits_to_be_asked(open_tab, game):
    tab = open_tab()
    tab.page.clock.install()
    tab.enter()
    others = [game.login(tab.name) for _ in range(8)]
    expect(tab("#parked")).to_contain_text("too many connections")
    tab.requested.clear()
    tab.page.clock.run_for(60_000)
    tab.check_screen()
    assert tab.requested == []
    tab.press("Play in this tab")
    assert "too many connections" in others[0].expect_close()
    expect(tab("#exits button").first).to_be_visible()
