"""The command line's focus and its secrets, and the choice of the spoken view."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.tabs import PHONE
from tests.e2e.harness import PASSWORD

pytestmark = pytest.mark.slow

NEW_PASSWORD = "heron-under-ice"


def test_a_password_that_is_asked_for_is_neither_shown_nor_kept(open_tab, game):
    tab = open_tab().enter()
    line = tab("#line")
    expect(line).to_be_focused()
    tab.type("con trainer")
    tab.type("password")
    expect(line).to_have_attribute("type", "password")
    line.fill("half typed")
    tab("#self").click()
    expect(line).to_have_attribute("type", "text")
    expect(line).to_have_value("")
    expect(tab("#story")).to_contain_text("Cancelled")
    expect(tab("#story")).to_contain_text("Style:")

    tab.type("password")
    for answer in (PASSWORD, NEW_PASSWORD, NEW_PASSWORD):
        expect(line).to_have_attribute("type", "password")
        tab.type(answer)
    expect(tab("#story")).to_contain_text("Password changed")
    game.login(tab.name, NEW_PASSWORD)
    tab.type(f"look;password {NEW_PASSWORD} = short")
    assert PASSWORD not in tab.page.content()
    assert NEW_PASSWORD not in tab.page.content()
    assert "> " not in tab("#story").inner_text(), "A prompt is shown."
    line.press("ArrowUp")
    expect(line).to_have_value("con trainer")


def test_a_phone_is_given_no_keyboard_even_in_the_spoken_view(open_tab):
    tab = open_tab(PHONE)
    tab.go("/")
    tab.page.get_by_role("link", name="Play with a screen reader").tap()
    expect(tab("#spoken")).to_be_checked()
    tab.enter()
    expect(tab("#room-name")).to_be_focused()
    tab.spar()
    expect(tab("#map")).to_be_focused()
    tab.page.reload()
    tab.await_round(1)
    expect(tab("#line")).not_to_be_focused()
    tab.type("screenreader")
    expect(tab("#story")).to_contain_text("Screen reader mode is on")


def test_an_empty_box_leaves_the_spoken_view_on_and_an_unticked_one_ends_it(open_tab, game):
    player = game.player()
    player.ask("screenreader on", "is on")
    tab = open_tab()
    tab.go("/webclient/")
    tab.press("I have played")

    def log_in_and_find(mode):
        tab("#name").fill(player.name)
        tab("#password").fill(PASSWORD)
        tab("#enter").click()
        expect(tab("#own-name")).to_have_text(player.name)
        tab.type("screenreader")
        expect(tab("#story")).to_contain_text(f"Screen reader mode is {mode}")
        with tab.page.expect_event("load"):
            tab.press("Log out")

    log_in_and_find("on")
    expect(tab("#spoken")).to_be_checked()
    tab("#spoken").uncheck()
    log_in_and_find("off")
    expect(tab("#spoken")).not_to_be_checked()

    tab.page.get_by_label("Name", exact=True).fill(player.name)
    tab("#enter").click()
    expect(tab("#login-error")).to_have_text("Type a password.")
