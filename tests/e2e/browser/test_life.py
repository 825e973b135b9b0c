"""Life between fights, by tapping on a phone."""

import re

from playwright.sync_api import expect

from tests.e2e.browser.tabs import PHONE


def test_a_veterans_typing_works_in_the_page(open_tab):
    tab = open_tab().enter()
    tab.type("2e;map")
    expect(tab("#room-name")).to_have_text("The market square")
    drawing = tab("#story .table").last
    expect(drawing).to_contain_text("(@)---")
    expect(drawing).to_have_css("font-family", re.compile("mono"))
    tab.type("w")
    expect(tab("#room-name")).to_contain_text("The west gate")
    tab.type("!")
    expect(tab("#room-name")).to_have_text("The practice yard")
    tab.type("duel trainer;shove;cb clear, defend, done")
    tab.await_round(2)


def test_shopping_a_party_and_an_adventure_need_no_typing(open_tab, game):
    tab, mate = open_tab(PHONE).enter(), game.player()
    mate.send(f"party invite {tab.name}")
    tab.press(re.compile("^Accept"))
    tab.press(f"Follow: {mate.name}")
    expect(tab("#own")).to_contain_text("Stop following")
    for way in ("east", "east", "northeast"):
        mate.send(way)
    expect(tab("#room-name")).to_have_text("The smithy")
    expect(tab("#room-name")).to_be_in_viewport()
    lent = tab.button(re.compile("^Sell for .*: staff$"))
    expect(lent).to_be_disabled()
    tab.end_rests()
    lent.tap(force=True)
    expect(tab("#story")).to_contain_text("The staff was only lent")
    purse = f"evennia.search_object('{tab.name}')[0].id, coin=20"
    game.admin().ask(f"py from combat.live import store; store.update({purse}); print(6 * 7)", "42")
    tab.type("score")
    expect(tab("#own")).to_contain_text("20 Gold Dollars")
    tab.press(re.compile("^Buy for .*: dagger$"))
    tab.press("Wield: dagger")
    expect(tab("#own")).to_contain_text("dagger, wielded")
    tab.press("Leave the party")
    tab.check_screen()
    tab.press("No")
    tab.check_screen()

    mate.send("southwest")
    mate.send("west")
    tab.press("Begin The tea cart")
    tab.await_round(1)
    assert tab.fighter(own=True)["weapon"] == "dagger"
    expect(tab("#roster li").nth(3)).to_be_in_viewport(ratio=0.9)
    mate.send("cb action surrender, done")
    tab("#slot-action").tap()
    tab.press(re.compile("^Surrender"))
    tab.press("Done")
    # The game carries them back to the gate, which must not sweep the ending away.
    expect(tab("#place")).to_contain_text("west gate")
    expect(tab("#verdict")).to_be_visible()
    tab.press("Carry on")
    expect(tab("#exits")).to_contain_text("The market square")


def test_one_who_is_knocked_out_watches_their_ally(open_tab, game):
    tab, mate, master = open_tab().enter(), game.player(), game.admin()
    mate.send(f"party invite {tab.name}")
    tab.press(re.compile("^Accept"))
    mate.expect("joins the party")
    for each in (mate, master):
        each.ask("east", "west gate")
    tab.press(re.compile("^East"))
    expect(tab("#room-name")).to_contain_text("west gate")
    master.ask(f"gm start straggler on {mate.name}", "begins")
    tab.await_round(1)
    master.send(f"gm hp {tab.name} 0")
    expect(tab("#watching")).to_contain_text("You are out of the fight")
    expect(tab("#done")).to_be_hidden()
    master.ask("gm orders footpad action defend", "(?i)footpad")
    mate.send("cb action defend, done")
    expect(tab("#moment")).to_have_text("After round 1")
    tab.press("Stop watching")
    expect(tab("#pressing")).to_contain_text("Knocked out")
    tab.press("Watch your fight")
    expect(tab("#round")).to_have_text("Round 2")
    master.send("gm end")
    expect(tab("#verdict")).to_be_visible()
    master.ask("west", "practice yard")
