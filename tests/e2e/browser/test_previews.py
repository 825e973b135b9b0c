"""The odds, previews and the roster, as a newcomer reads them."""

import re

from playwright.sync_api import expect


def test_the_odds_are_a_line_with_their_table_a_press_away(open_tab):
    tab = open_tab().enter().spar()
    assumption = "Trainer has no style, since you have not studied theirs"
    tab.pick(tab.fighter(own=False)["at"])
    expect(tab("#card .gist")).to_be_visible()
    preview = tab.last("Combat.Preview")
    hit, taken = (round(100 - 100 * preview["odds"][0][side][0]) for side in ("dealt", "taken"))
    line = f"If Trainer attacks: {hit}% chance to land a touch, {taken}% to take one."
    expect(tab("#card .gist")).to_have_text(line)
    expect(tab("table:visible")).to_have_count(0)
    tab.press("Details")
    expect(tab("#details tbody tr").first).to_contain_text(f"Attacks{hit}% 1 touch: ")
    expect(tab("#details")).to_contain_text(assumption)
    expect(tab("#details")).not_to_contain_text("HP")
    tab.check_screen()
    # It closes the sheet, and leaves the preview.
    tab.page.keyboard.press("Escape")
    tab.press("Study")
    expect(tab("#roster")).to_contain_text("Habit: ")
    tab.press("Confirm")
    expect(tab("#standing .gist")).to_have_text(line)
    tab.press("Details")
    expect(tab("#details")).to_contain_text(assumption)
    tab.press("Close")
    tab.type("cb surrender, done")
    expect(tab("#roster .state").first).to_have_text("Surrendered")


def test_a_spar_counts_touches_up_as_its_story_does(open_tab):
    tab = open_tab().enter()
    expect(tab("#hp")).to_have_text("HP 6/6")
    tab.spar()
    expect(tab("#hp")).to_have_text("Touches 0/6")
    for _ in tab.rounds():
        if touches := 6 - tab.fighter(own=True)["hp"]:
            break
        tab.type("cb wait, move toward Trainer, done")
    assert touches
    expect(tab("#story")).to_contain_text(f"touches {touches}/6")
    expect(tab("#roster .vitals").first).to_have_text(f"Touches {touches}/6")
    expect(tab("#hp")).to_have_text(f"Touches {touches}/6")
    assert tab.last("Char.Vitals")["hp"] == 6 - touches
    expect(tab("#roster")).not_to_contain_text(re.compile(r"HP \d"))
    tab.type("cb surrender, done")
    expect(tab("#hp")).to_have_text("HP 6/6")
