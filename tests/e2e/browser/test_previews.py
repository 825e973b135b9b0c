from playwright.sync_api import expect


def test_the_odds_say_what_they_assume_and_the_roster_how_one_left(open_tab):
    tab = open_tab().enter().spar()
    assumption = "Trainer has no style, since you have not studied theirs"
    tab.pick(tab.fighter(own=False)["at"])
    expect(tab("#card")).to_contain_text(assumption)
    tab.check_screen()
    tab.press("Study")
    expect(tab("#roster")).to_contain_text("Habit: ")
    tab.press("Confirm")
    expect(tab("#standing")).to_contain_text(assumption)
    tab.type("cb surrender, done")
    expect(tab("#roster .state").first).to_have_text("Surrendered")
