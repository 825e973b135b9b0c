"""Whole fights, and all that goes with them, in a browser against the real server."""

import re

from playwright.sync_api import expect

from combat.board.grid import DIRECTIONS, distance, parse_hex
from tests.e2e.browser.tabs import PHONE
from tests.e2e.harness import NAMES, PASSWORD

KEYS = dict(zip(DIRECTIONS.values(), "wedsaq", strict=True))


def attack_until_the_end(tab):
    foe = tab.fighter(own=False)
    tab.pick(foe["at"])
    expect(tab("#card")).to_contain_text(f"Attack {foe['name']}")
    tab.pick(foe["at"])
    expect(tab("#slot-action")).to_contain_text(f"Attack {foe['name']}")
    for _ in tab.rounds():
        tab.press("Done")
    expect(tab("#verdict")).to_have_text(re.compile("^(Victory|Defeat|Draw)"))


def test_a_newcomer_fights_by_mouse_and_shares_the_replay(open_tab):
    tab = open_tab().enter()
    tab.check_screen()
    tab.spar()
    step = tab.step()
    tab.pick(step)
    expect(tab("#card")).to_contain_text(re.compile(rf"to {step}, for 1 of \d+ points.*range"))
    tab.page.keyboard.press("Escape")
    expect(tab("#card")).to_be_empty()
    tab.pick(step)
    expect(tab("#confirm")).to_be_visible()
    expect(tab("#slot-move")).to_contain_text("not set")
    tab.pick(step)
    expect(tab("#slot-move")).to_contain_text(f"To {step}")
    tab.type("cb move clear")
    expect(tab("#slot-move")).to_contain_text("not set")
    tab.pick(tab.fighter(own=False)["at"])
    expect(tab("#card")).to_contain_text(re.compile(r"\d+% chance to land a touch"))
    tab.check_screen()
    tab.press("Cancel")
    attack_until_the_end(tab)
    tab.check_screen()

    replay = tab("#replay").get_attribute("href")
    tab.press("Carry on")
    expect(tab("#room-name")).to_be_focused()
    tab.go("/replays/")
    tab.check_screen()
    tab(f"a[href='{replay}']").click()
    expect(tab("#moment")).to_have_text("Round 1")
    tab("#scrubber").fill("99")
    expect(tab("#beat")).not_to_be_empty()
    tab.pick("A1")
    expect(tab("#status")).to_contain_text("A1")
    tab.press("Make a link to share")
    link = tab("#link").input_value()
    tab.check_screen()

    stranger = open_tab(PHONE, color_scheme="dark")
    assert stranger.page.request.get(tab.url + replay[1:]).status == 404
    stranger.page.goto(link)
    stranger.press("Skip")
    expect(stranger("#moment")).to_contain_text("After round")
    expect(stranger("form")).to_have_count(0)
    stranger.check_screen()
    tab.press("Stop sharing")
    expect(tab("#link")).to_have_count(0)
    assert stranger.page.request.get(link).status == 404


def test_a_fight_by_touch_on_a_phone(open_tab):
    tab = open_tab(PHONE, color_scheme="dark").enter()
    tab.check_screen()
    tab.spar().check_screen()
    expect(tab("#line")).to_be_in_viewport(ratio=1)
    tab.type("help combat")
    expect(tab("#story > :last-child")).to_contain_text("combat map")
    assert tab("#story > :last-child").bounding_box()["y"] >= tab("#story").bounding_box()["y"] - 1
    tab.press("Story")
    expect(tab("#map")).to_be_hidden()
    tab.press("Story")
    tab("#slot-tactic").tap()
    expect(tab("#page")).to_be_visible()
    tab.check_screen()
    tab.press(re.compile("^Qi Aura"))
    expect(tab("#slot-tactic")).to_contain_text("Qi Aura")
    tab.press("Legend")
    tab.check_screen()
    tab.press("Close")
    tab.page.set_viewport_size({"width": 844, "height": 390})
    tab("#roster button").last.tap()
    tab.press("Cancel")
    tab.page.set_viewport_size(PHONE["viewport"])
    expect(tab("#map")).to_be_in_viewport(ratio=1)

    def width_of_two_hexes():
        return tab.spot("C3")[0] - tab.spot("A3")[0]

    x, y = tab.spot("E4")
    before = width_of_two_hexes()
    tab.swipe([(x - 30, y), (x - 60, y)], [(x + 30, y), (x + 60, y)])
    expect(tab("#pan-ArrowLeft")).to_be_visible()
    assert width_of_two_hexes() > 1.3 * before
    expect(tab("#card")).to_be_empty()
    for _ in range(3):
        tab.press("Zoom out")
    attack_until_the_end(tab)


def test_a_fight_by_keyboard_alone_against_a_telnet_player(open_tab, game):
    tab, name = open_tab(), next(NAMES)
    keys = tab.page.keyboard
    tab.go("/webclient/")
    expect(tab("#name")).to_be_focused()
    tab.check_screen()
    keys.type(name)
    keys.press("Tab")
    keys.type(f"{PASSWORD}\n")
    expect(tab("#line")).to_be_focused()
    rival = game.player()
    rival.ask(f"spar {name}", "challenge")
    tab.tab_to("#waiting :text('Accept')")
    tab.end_rests()
    keys.press("Enter")
    tab.await_round(1)
    expect(tab("#map")).to_be_focused()
    expect(tab("#timer")).to_have_text(re.compile(r"\d:\d\d"))

    step = tab.step()
    keys.press(KEYS[parse_hex(step) - parse_hex(tab.fighter(own=True)["at"])])
    expect(tab("#status")).to_contain_text(re.compile(f"{step}, 1 hex (north|south)"))
    keys.press("Enter")
    expect(tab("#card")).to_contain_text(f"To {step}")
    keys.press("Enter")
    expect(tab("#slot-move")).to_contain_text(f"To {step}")
    tab.tab_to("#slot-qi")
    keys.press("Enter")
    expect(tab("#entries button").first).to_be_focused()
    keys.press("Enter")
    expect(tab("#slot-qi")).to_contain_text("1 die on attack")
    expect(tab("#slot-qi")).to_be_focused()

    onlooker = open_tab().enter()
    onlooker.press(f"Watch: {name}")
    expect(onlooker("#watching")).to_have_text("You are watching.")
    expect(onlooker("#done")).to_be_hidden()
    onlooker.check_screen()
    theirs = onlooker.page.request

    for number in tab.rounds():
        rival.send_gmcp("Combat.Orders", {"round": number, "orders": "action attack, done"})
        expect(tab("#roster .done")).to_contain_text(rival.name)
        tab.end_rests()
        keys.press("8")
    rival.expect("^(Victory|Defeat|Draw)")
    expect(onlooker("#verdict")).to_contain_text("The spar is over")
    expect(tab("#leave")).to_be_focused()
    assert theirs.get(tab.url + tab("#replay").get_attribute("href")[1:]).status == 404


def test_two_tabs_keep_in_step_through_a_refresh_and_a_dropped_connection(open_tab):
    one = open_tab().enter().spar()
    two, sockets = open_tab(beside=one), []

    def relay(socket):
        sockets.append((socket, socket.connect_to_server()))

    two.page.route_web_socket(re.compile("^ws:"), relay)
    two.go("/webclient/")
    two.await_round(1)
    one.type("cb action dodge")
    expect(two("#slot-action")).to_contain_text("Dodge")
    two("#slot-tactic").click()
    two.press(re.compile("^Qi Aura"))
    expect(one("#slot-tactic")).to_contain_text("Qi Aura")

    one.page.reload()
    expect(one("#slot-action")).to_contain_text("Dodge")
    for end in sockets[0]:
        end.close(code=4000)
    one.type("cb action defend")
    expect(two("#slot-action")).to_contain_text("Defend")
    expect(two("#offline")).to_be_empty()
    assert len(sockets) == 2

    two.press("Log out")
    expect(two("#login")).to_be_visible()
    expect(two("#story")).to_be_empty()
    two.page.get_by_label("Name", exact=True).fill(one.name)
    two.page.get_by_label("Password", exact=True).fill("not-the-password")
    two("#enter").click()
    expect(two("#login-error")).not_to_be_empty()
    two.page.get_by_label("Password", exact=True).fill(PASSWORD)
    two("#enter").click()
    expect(two("#slot-action")).to_contain_text("Defend")


def test_a_round_plays_out_without_holding_up_input(open_tab, game):
    tab, rival = open_tab(reduced_motion="no-preference").enter(), game.player()
    tab.type(f"spar {rival.name}")
    rival.expect("challenges you")
    rival.send("accept")
    tab.await_round(1)
    token, step = tab(f".token[data-name={tab.name}]"), tab.step()
    start = token.get_attribute("transform")
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(3600)
    rival.send("cb move stand, action defend, done")
    tab.type(f"cb move {step}, action defend, done")
    tab.await_round(2)
    expect(tab("#moment")).to_have_text("Round 1")
    assert token.get_attribute("transform") == start
    while token.get_attribute("transform") == start:
        tab.page.clock.run_for(400)
        assert tab("#moment").text_content() == "Round 1"

    tab.pick(tab.fighter(own=False)["at"])
    expect(tab("#card")).to_contain_text(f"Attack {rival.name}")
    reach = tab.last("Combat.Plan")["reach"]
    field = tab.last("Combat.Map")
    taken = [each["at"] for each in tab.last("Combat.State")["fighters"]]
    every = (f"{column}{row}" for column in "ABCDE" for row in range(1, field["rows"] + 1))
    beyond = [at for at in every if at not in reach and at not in taken]
    tab.pick(max(beyond, key=lambda at: distance(parse_hex(at), parse_hex(step))))
    expect(tab("#card")).to_contain_text(re.compile("stop short|must be within"))
    tab.press("Cancel")
    expect(tab("#moment")).to_have_text("After round 1")
    tab.press("Replay")
    expect(tab("#moment")).to_have_text("Round 1")
    tab.press("Skip")

    tab.page.emulate_media(reduced_motion="reduce")
    rival.send("cb action defend, done")
    tab.type("cb action defend, done")
    expect(tab("#moment")).to_have_text("After round 2")
    expect(tab("#play")).to_have_text("Replay")


def test_the_menu_shows_odds_and_areas_and_what_players_write_is_only_text(open_tab, game):
    tab, other = open_tab().enter(), game.player()
    markup = "<img src=x onerror=alert(1)><b>bold</b> &amp;"
    other.send(f"say {markup}")
    expect(tab("#story")).to_contain_text(markup)
    assert tab("#story").inner_text().count(markup) == 1
    expect(tab("#voice[aria-live=polite]")).to_contain_text(markup)
    tab.spar()
    tab("#slot-action").click()
    tab.press(re.compile("^Attack"))
    expect(tab("#standing")).to_contain_text(re.compile(r"If Trainer attacks: \d+%"))
    plain_odds = tab("#standing").text_content()
    tab.type("cb qi attack 1")
    expect(tab("#standing")).not_to_have_text(plain_odds)

    tab("#slot-action").click()
    tab.press(re.compile("^Item"))
    tab.press(re.compile("^smoke pellet"))
    step = tab.step()
    tab.pick(step)
    expect(tab("#card")).to_contain_text("It covers")
    expect(tab("#course .area")).to_be_visible()
    tab.press("Confirm")
    expect(tab("#slot-action")).to_contain_text(f"smoke pellet at {step}")

    tab("#slot-flavor").click()
    tab("#answer").fill(markup)
    tab.press("Set")
    expect(tab("#slot-flavor")).to_contain_text(markup)
    tab.press("Done")
    tab.await_round(2)
    tab("#scrubber").fill("70")
    expect(tab("main img, main b:text('bold')")).to_have_count(0)


def test_a_password_begun_before_the_game_answers_stays_in_its_field(open_tab):
    tab, held = open_tab(), []
    with tab.page.expect_request("**/webclient/session"):
        tab.page.route("**/webclient/session", lambda route: held.append(route))
        tab.go("/webclient/")
    expect(tab("#name")).to_be_focused()
    tab.page.keyboard.type("Lin")
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.type("plum-")
    held[0].continue_()
    expect(tab("body")).to_have_attribute("data-screen", "gate")
    tab.page.keyboard.type("blossom")
    expect(tab("#name")).to_have_value("Lin")
    expect(tab("#password")).to_have_value("plum-blossom")
