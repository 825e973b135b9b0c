"""The Mudlet package's panel and keys, in a stand-in for Mudlet that plays on the real server."""

import re

import pytest

from tests.e2e.harness import fetch
from tests.e2e.protocols.mudlet import Mudlet
from tests.e2e.schema import check_traffic
from web.mudlet.package import package

AS_IT_WAS = (0, 100)


@pytest.fixture
def mudlet(game):
    return Mudlet(game).install().connect()


def hexes_in(text):
    """The lines of a map, without any legend beside them."""
    return re.findall(r"^[ \d]{3}[ /\\].*[/\\]", text, re.MULTILINE)


def test_the_served_package_is_built_from_the_lua_files(game):
    served = fetch(game.network.web, "/static/clients/wulin.xml").text
    assert served == package(), "Build it again, as docs/mudlet.md says."


def test_a_spar_by_clicks_opens_the_panel_and_folds_it_away(mudlet):
    assert (mudlet.panel, mudlet.window, mudlet.gauge("hp")) == (None, AS_IT_WAS, "HP 6/6")
    mudlet.resize(1200, 700)
    opening = mudlet.type("spar trainer")
    assert "Round 1. Your move." in mudlet.panel
    # The opening came before the panel opened, and was fitted to it even so.
    assert 50 < max(map(len, opening.splitlines())) < mudlet.lua.screen.wrap
    assert mudlet.gauge("hp") == "Touches 0/6"
    assert "HP" not in mudlet.panel
    assert "Movement set" in mudlet.click("Move (A1")
    assert "X your stop" in mudlet.panel
    assert hexes_in(mudlet.panel) == hexes_in(mudlet.type("cb map")) != []
    assert "Tactic set" in mudlet.click("Attack (", choice=2)
    mudlet.click("Done")
    assert "Round 2." in mudlet.panel
    mudlet.type("cb action surrender, done")
    assert (mudlet.panel, mudlet.window, mudlet.gauge("hp")) == (None, AS_IT_WAS, "HP 6/6")
    check_traffic(mudlet.client.telnet.messages)


def test_the_panel_and_the_text_share_a_window_of_any_size(mudlet):
    lua, console = mudlet.lua, mudlet.console
    lua.screen.right = 50  # Another package's.
    mudlet.type("spar trainer")
    for size in [(1366, 700), (800, 520), (500, 200), (1024, 600), (3840, 2000), (1920, 1000)]:
        mudlet.resize(*size)
        if size == (500, 200):
            assert (mudlet.panel, mudlet.window) == (None, (50, 100))
            continue
        left, _, width, _ = console.box(console)
        assert (left, left + width) == (size[0] - lua.screen.right, size[0] - 50)
        assert lua.screen.wrap <= lua.columnsInView()
        columns, rows = console.size(console)
        lines = mudlet.panel.split("\n")
        assert "(@)" in mudlet.panel and len(lines) <= rows and max(map(len, lines)) <= columns
    assert lua.screen.wrap == 100  # There is room for both.


@pytest.mark.parametrize("name", ["wulin", "wulin (1)"])
def test_uninstalling_leaves_mudlet_as_it_was(game, name):
    mudlet = Mudlet(game, width=1100, right=50, wrap=90)
    lua = mudlet.lua
    handlers = list(lua.handlers)
    mudlet.install().connect().type("spar trainer")
    mudlet.happens("sysUninstall", "another package")
    assert mudlet.panel and mudlet.window != (50, 90)
    narrowed = max(map(len, mudlet.type("cb map").splitlines()))
    mudlet.uninstall(name)
    assert (mudlet.panel, mudlet.window) == (None, (50, 90))
    assert (list(lua.handlers), list(lua.seen["keys"]), lua.wulin) == (handlers, [], None)
    assert (list(lua.triggers.values()), lua.map.prompt.hash) == ([True], None)
    assert max(map(len, mudlet.type("cb map").splitlines())) > narrowed


def test_the_profile_is_saved_with_the_players_own_wrap(mudlet):
    mudlet.type("spar trainer")
    mudlet.lua.screen.wrap = 85  # In the preferences.
    mudlet.lua.raiseEvent("sysExitEvent")
    assert mudlet.window == (0, 85)


def test_the_fight_is_back_after_saving_reinstalling_and_reconnecting(mudlet):
    mudlet.type("spar trainer")
    shown, name = (mudlet.panel, mudlet.window, "Touches 0/6"), mudlet.client.name
    mudlet.save()
    assert (mudlet.panel, mudlet.window, mudlet.gauge("hp")) == shown
    mudlet.uninstall()
    mudlet.install()
    assert (mudlet.panel, mudlet.window, mudlet.gauge("hp")) == shown
    other = mudlet.game.login(name)
    mudlet.disconnect()
    mudlet.connect(name)
    assert (mudlet.panel, mudlet.window, mudlet.gauge("hp")) == shown
    mudlet.disconnect()
    other.ask("cb action surrender, done", "Defeat")
    mudlet.connect(name)
    assert (mudlet.panel, mudlet.window, mudlet.gauge("hp")) == (None, AS_IT_WAS, "HP 6/6")


def test_a_fight_whose_end_was_missed_is_put_away(mudlet):
    mudlet.type("spar trainer")
    heard = len(mudlet.client.telnet.messages)
    mudlet.client.ask("cb action surrender, done", "Defeat")
    mudlet.client.sync()
    for name, data in mudlet.client.telnet.messages[heard:]:
        if name.startswith("Char."):
            mudlet.receive(name, data)
    assert (mudlet.panel, mudlet.window) == (None, AS_IT_WAS)


def test_an_onlooker_has_the_panel_only_while_watching(game, mudlet):
    fighter = game.player()
    fighter.ask("spar trainer", "Round 1")
    mudlet.settle()
    assert mudlet.panel is None
    mudlet.type(f"watch {fighter.name}")
    assert "You are watching." in mudlet.panel and fighter.name in mudlet.panel
    assert (len(mudlet.console.links), mudlet.gauge("hp")) == (0, "HP 6/6")
    mudlet.type("watch off")
    assert mudlet.panel is None


def test_by_ear_there_is_no_panel(mudlet):
    mudlet.type("spar trainer")
    mudlet.type("screenreader on")
    mudlet.type("cb action dodge")
    assert (mudlet.panel, mudlet.window) == (None, AS_IT_WAS)


def test_a_double_click_plays_one_round_and_a_late_click_none(mudlet):
    mudlet.type("spar trainer")
    mudlet.click("Done")
    mudlet.link("Done")[1]()
    mudlet.settle()
    assert "Round 2." in mudlet.panel
    mudlet.client.ask("cb done", "Round 3")
    mudlet.click("Done")
    assert "Round 3." in mudlet.panel
    assert "Round 2 locked before that order came" in mudlet.lua.seen.echoed


def test_the_game_takes_each_hot_key_and_a_held_one_once(mudlet):
    lua = mudlet.lua
    mudlet.type("spar trainer")
    for wait in (0, 0.5, *[0.03] * 50):
        lua.now += wait
        lua.seen["keys"][lua.mudlet.key["F8"]]()
    mudlet.settle()
    assert "Round 2." in mudlet.panel
    answers = ("qi", "Trainer", "Trainer", "(@)", "Round 1", "set", "Round 3", "Action")
    for number, answer in enumerate(answers, 2):
        lua.seen["keys"][lua.mudlet.key[f"F{number}"]]()
        assert answer.lower() in mudlet.settle().lower(), f"F{number}"


def test_a_panel_of_no_sensible_size_is_refused(game):
    player = game.player()
    for size in ({"columns": 5}, {"columns": 50, "rows": 10**6}, {"columns": "wide"}):
        player.send_gmcp("Client.Panel", size)
        assert list(size)[-1] in player.expect_gmcp("Core.Error")["reason"]
