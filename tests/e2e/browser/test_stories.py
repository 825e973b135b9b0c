"""A conversation, a quest and a room's things, by tapping on a phone."""

from playwright.sync_api import expect

from tests.e2e.browser.tabs import PHONE
from tests.e2e.stories import write_inn


def test_a_story_needs_no_typing(open_tab, game):
    write_inn(game)
    tab, admin = open_tab(PHONE).enter(), game.admin()
    admin.ask("zone load inn", "Loaded|already matches")
    admin.ask("zone visit inn", "The taproom")
    admin.ask(f"@teleport {tab.name} to here", "Teleported")
    tab.press("Hearth")
    expect(tab("#story")).to_contain_text("hearth: Cold.")
    tab.press("Talk: Innkeeper Wen")
    expect(tab.button("1. Go on.")).to_be_in_viewport(ratio=1)
    expect(tab.button("1. Go on.")).to_be_focused()
    tab.check_screen()
    tab.press_twice(
        tab.button("1. Go on."), expect(tab.button("2. <i>Never</i> & no.")).to_be_visible
    )
    assert tab.lines_sent()[-2:] == ['talk "Innkeeper Wen"', 'answer "Go on."']
    tab.page.reload()
    tab.press("1. I will look.")
    expect(tab("#own")).to_contain_text("The lost letter Find the letter.")
    expect(tab.button("Open: trunk")).to_be_disabled()
    for label in ("Ring: brass bell", "Open: trunk", "Read: lost letter"):
        tab.press(label)
    expect(tab("#story")).to_contain_text("<b>Dear</b> Wen")
    tab.press("Give lost letter: Innkeeper Wen")
    expect(tab("#own")).to_contain_text("3 Gold Dollars")
    tab.check_screen()
