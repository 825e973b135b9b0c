import re

from playwright.sync_api import expect


def test_the_odds_say_what_they_assume_and_the_roster_how_one_left(open_tab):
    tab = open_tab().enter().spar()
    assumption = "Trainer has no style, since you have not studied theirs"
    tab.pick(tab.fighter(own=False)["at"])
    tab.press("Details")
    expect(tab("#details")).to_contain_text(assumption)
    tab.check_screen()
    tab.page.keyboard.press("Escape")
    tab.press("Study")
    expect(tab("#roster")).to_contain_text("Habit: ")
    tab.press("Confirm")
    expect(tab("#standing")).to_contain_text("If Trainer attacks")
    tab.press("Details")
    expect(tab("#details")).to_contain_text(re.compile(f"Your odds.*{assumption}"))
    tab.press("Close")
    tab.type("cb surrender, done")
    expect(tab("#roster .state").first).to_have_text("Surrendered")
