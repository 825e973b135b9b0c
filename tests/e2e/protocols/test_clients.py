"""The scripts that we ship for MUD clients, as the site serves them, in real fights."""

import json
import os
import pty
import re
import select
import subprocess
import termios
from pathlib import Path
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator
from lupa.lua51 import LuaRuntime

from tests.e2e.harness import NAMES, PASSWORD, fetch
from tests.e2e.protocols.sockets import said

F2, F7, F8 = "\x1bOQ", "\x1b[18~", "\x1b[19~"
ENDING = r"(Victory|Defeat|Draw)\."


def download(game, name):
    response = fetch(game.network.web, f"/static/{name}")
    assert response.status == 200
    return response.text


class TinTin:
    """The real program, on a terminal."""

    def __init__(self, script):
        self.terminal, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (50, 100))
        home = {"TERM": "xterm", "HOME": str(script.parent), "LANG": "C.UTF-8"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self.process = subprocess.Popen(["tt++", "-G", script], env=os.environ | home, **streams)
        os.close(theirs)
        self.screen, self._read_to = "", 0

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def type(self, keys, answer):
        os.write(self.terminal, keys.encode())
        while not (found := re.compile(answer).search(self.screen, self._read_to)):
            assert select.select([self.terminal], [], [], 30)[0], self.screen[self._read_to :]
            self.screen += os.read(self.terminal, 65536).decode(errors="replace")
        self._read_to = found.end()
        return found[0]


@pytest.mark.parametrize("screen_reader", ["off", "on"])
def test_a_spar_in_tintin_by_its_hot_keys(game, tmp_path, screen_reader):
    script = tmp_path / "wulin.tin"
    script.write_text(download(game, "clients/wulin.tin"))
    game.clients.append(tintin := TinTin(script))
    tintin.type("", "(?s).")
    tintin.type(f"#config {{screen reader}} {screen_reader}\r", "SCREEN READER")
    tintin.type(f"wulin 127.0.0.1 {game.port}\r", "Been before")
    tintin.type(f"create {next(NAMES)} {PASSWORD}\r", "You become")
    tintin.type("screenreader\r", f"mode is {screen_reader}")
    tintin.type("spar trainer\r" + F2 + "marker\r", "'marker'")
    for _ in range(100):  # The rules end any fight well before this.
        tintin.type(F7 + F8, r"Round \d+\.")
        tintin.type("marker\r", "'marker'")
        if re.search(ENDING, tintin.screen):
            break
    assert re.search(ENDING, tintin.screen)
    bar = re.search(r"HP \d+/\d+  Qi [\d.]+/\d+  Round 1  Your orders", tintin.screen)
    assert bool(bar) == (screen_reader == "off")
    assert bool(re.search(r"HP \d+ of \d+|touches \d+ of \d+", tintin.screen)) == (
        screen_reader == "on"
    )
    assert "#ERROR" not in tintin.screen


def test_a_held_key_in_tintin_plays_one_round(game, tmp_path):
    script = tmp_path / "wulin.tin"
    script.write_text(download(game, "clients/wulin.tin"))
    game.clients.append(tintin := TinTin(script))
    tintin.type("", "(?s).")
    tintin.type(f"wulin 127.0.0.1 {game.port}\r", "Been before")
    tintin.type(f"create {next(NAMES)} {PASSWORD}\r", "You become")
    tintin.type("spar trainer\r" + F8 * 5 + "marker\r", "'marker'")
    assert max(re.findall(r"Round (\d+)", tintin.screen)) == "2"
    # As if a second had passed.
    tintin.type("#math wulin_last[at] $wulin_last[at] - 1000000\r" + F8, "Round 3")


@pytest.fixture(scope="module")
def traffic(shared_game):
    """Every GMCP message of one spar."""
    player = shared_game.player()
    said(player, "spar trainer")
    while not any(name == "Combat.End" for name, _ in player.telnet.messages):
        player.send("cb take\r\ncb done")
        player.expect(r"^Round \d+\.")
        player.sync()
    player.send_gmcp("Combat.Orders", {"round": "one"})
    player.expect_gmcp("Core.Error")
    return player.telnet.messages


def test_real_traffic_fits_the_published_schema(game, traffic):
    schema = Draft202012Validator(json.loads(download(game, "messages.schema.json")))
    for name, data in traffic:
        schema.validate({name: data})
    names = "Char.Vitals Char.Status Room.Info Combat.Map Combat.State Combat.Menu Combat.Events"
    assert set(names.split()) <= {name for name, _ in traffic}


@pytest.fixture
def mudlet(game):
    lua = LuaRuntime()
    lua.execute(Path(__file__).with_name("mudlet.lua").read_text())
    script = ElementTree.fromstring(download(game, "clients/wulin.xml")).findtext(".//script")
    lua.execute(script)
    lua.execute(script)  # As when it is saved in Mudlet's editor.
    return lua


def test_the_mudlet_package_draws_recorded_traffic(mudlet, traffic):
    world = mudlet.globals()
    for name, data in traffic:
        world.receive(*name.split(".", 1), mudlet.table_from(data, recursive=True))
        if name == "Char.Vitals":
            assert world.seen.gauges["wulin.hp"] == f"HP {data['hp']}/{data['maxhp']}"
        elif name == "Combat.State":
            assert f"Round {data['round']}" in world.seen.text
            you = next(each for each in data["fighters"] if each["name"] == data["you"])
            if you["state"] == "fighting":
                assert world.seen.links[you["at"]].text.startswith(f"@{you['number']}")
    assert world.seen.text == ""


def test_the_mudlet_package_marks_a_wind_up(mudlet, traffic):
    world, first = mudlet.globals(), dict(reversed(traffic))
    one, other = first["Combat.State"]["fighters"]
    windup = {"name": "Reap", "about": "", "hexes": [other["at"]]}
    # Mudlet's JSON null is an opaque value, and so counts as true.
    fighters = [one | {"windup": windup}, other | {"windup": object()}]
    sent = {"Map": first["Combat.Map"], "State": first["Combat.State"] | {"fighters": fighters}}
    for name, data in sent.items():
        world.receive("Combat", name, mudlet.table_from(data, recursive=True))
    assert [at for at, link in world.seen.links.items() if "!" in link.text] == [other["at"]]
    assert f"Reap falls on {other['at']}" in world.seen.text


def test_the_mudlet_package_marks_objectives_and_what_is_coming(mudlet, traffic):
    world, first = mudlet.globals(), dict(reversed(traffic))
    one, other = (each["at"] for each in first["Combat.State"]["fighters"])
    hold = {"kind": "hold", "state": "open", "hexes": [one], "title": "Hold", "progress": "1 of 2"}
    more = {"objectives": [hold], "coming": [{"hexes": [other], "says": "Fire."}]}
    more["alarm"] = {"says": "The alarm comes."}
    for name, data in {"Map": first["Combat.Map"], "State": first["Combat.State"] | more}.items():
        world.receive("Combat", name, mudlet.table_from(data, recursive=True))
    assert [world.seen.links[at].text[3] for at in (one, other)] == ["*", "~"]
    assert re.search(r"Hold: 1 of 2\s+~\s+Fire.\s+The alarm comes.", world.seen.text)


def test_a_held_key_in_mudlet_counts_once(mudlet):
    world = mudlet.globals()
    for wait in (0, 0.5, *[0.03] * 50, 1):
        world.now += wait
        world.seen["keys"][world.mudlet.key["F8"]]()
    assert list(world.seen.sent.values()) == ["cb done", "cb done"]


def test_the_game_takes_what_the_mudlet_package_sends(game, mudlet, traffic):
    world, player = mudlet.globals(), game.player()
    player.send_gmcp("Core.Supports.Set", ["Char 1", "Room 1"])
    world.raiseEvent("sysProtocolEnabled", "GMCP")
    (request,) = world.seen.gmcp.values()
    name, _, packages = request.partition(" ")
    player.send_gmcp(name, json.loads(packages))
    said(player, "spar trainer")
    for message in ("Map", "State"):
        data = player.expect_gmcp(f"Combat.{message}")
        world.receive("Combat", message, mudlet.table_from(data, recursive=True))
    foe = next(each for each in data["fighters"] if each["npc"])
    world.seen.links[foe["at"]].click()
    assert foe["name"] in said(player, world.seen.sent[1])
    for key in sorted(world.seen["keys"]):
        world.seen["keys"][key]()
    for line in list(world.seen.sent.values())[1:]:
        assert "no order or query" not in said(player, line), line
    world.raiseEvent("sysUninstall", "wulin")
    assert (world.seen.border, list(world.seen["keys"])) == (0, [])
