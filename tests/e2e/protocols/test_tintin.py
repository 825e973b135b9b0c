"""The script that we ship for TinTin++, as the site serves it, in the real program."""

import os
import pty
import re
import select
import subprocess
import termios

import pytest

from tests.e2e.harness import NAMES, PASSWORD, fetch, wait_until

F2, F7, F8 = "\x1bOQ", "\x1b[18~", "\x1b[19~"
ENDING = r"(Victory|Defeat|Draw)\."


class TinTin:
    """The real program, on a terminal."""

    def __init__(self, script):
        self.terminal, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (50, 100))
        home = {"TERM": "xterm", "HOME": str(script.parent), "LANG": "C.UTF-8"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self.process = subprocess.Popen(["tt++", "-G", script], env=os.environ | home, **streams)
        os.close(theirs)
        self.script, self.screen, self._read_to = script, "", 0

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


@pytest.fixture
def tintin(game, tmp_path):
    script = tmp_path / "wulin.tin"
    script.write_text(fetch(game.network.web, "/static/clients/wulin.tin").text)
    game.clients.append(tintin := TinTin(script))
    tintin.type("", "(?s).")
    return tintin


@pytest.mark.parametrize("screen_reader", ["off", "on"])
def test_a_spar_in_tintin_by_its_hot_keys(game, tintin, screen_reader):
    tintin.type(f"#config {{screen reader}} {screen_reader}\r", "SCREEN READER")
    tintin.type(f"wulin 127.0.0.1 {game.port}\r", "Been before")
    tintin.type(f"create {next(NAMES)} {PASSWORD}\r", "You become")
    # The login may overtake what TinTin++ says of itself.
    wait_until(lambda: tintin.type("screenreader\r", "mode is (on|off)").endswith(screen_reader))
    tintin.type("spar trainer\r" + F2 + "marker\r", "'marker'")
    for _ in range(100):  # The rules end any fight well before this.
        tintin.type(F7 + F8, r"Round \d+\.")
        tintin.type("marker\r", "'marker'")
        if re.search(ENDING, tintin.screen):
            break
    assert re.search(ENDING, tintin.screen)
    bar = re.search(r"Touches 0/6  Qi 1/3  Round 1  Your orders", tintin.screen)
    assert bool(bar) == (screen_reader == "off")
    assert bool(re.search(r"HP \d+ of \d+|touches \d+ of \d+", tintin.screen)) == (
        screen_reader == "on"
    )
    assert not re.search(r"#ERROR|HP \d+/\d+  Qi \S+  Round|Qi \d\.0", tintin.screen)


def test_a_held_key_in_tintin_plays_one_round(game, tintin):
    tintin.type(f"wulin 127.0.0.1 {game.port}\r", "Been before")
    tintin.type(f"create {next(NAMES)} {PASSWORD}\r", "You become")
    tintin.type("spar trainer\r" + F8 * 5 + "marker\r", "'marker'")
    assert max(re.findall(r"Round (\d+)", tintin.screen)) == "2"
    # As if a second had passed.
    tintin.type("#math wulin_last[at] $wulin_last[at] - 1000000\r" + F8, "Round 3")


def bar_after(tintin, keys):
    """The last that was drawn, once the game has answered."""
    tintin.type(keys + "marker\r", "'marker'")
    return re.findall(r"(?:HP|Touches) \d+/\d+  Qi [^\x1b\r\n]*", tintin.screen)[-1].strip()


def test_the_bar_keeps_no_fight_that_is_over(game, tintin):
    other = game.player()
    tintin.type(f"wulin 127.0.0.1 {game.port}\r", "Been before")
    tintin.type(f"connect {other.name} {PASSWORD}\r", "You become")
    assert "Round 1" in bar_after(tintin, "spar trainer\r")
    other.ask('cb flavor with }};#show {BROKEN};{{ "$wulin" \\', "Flavor set")
    assert "Round 1" in bar_after(tintin, "")
    assert "BROKEN" not in re.sub("#show {BROKEN", "", tintin.screen)
    tintin.screen, tintin._read_to = "", 0
    tintin.type(f"#read {tintin.script}\r", "Touches 0/6  Qi 1/3  Round 1")
    tintin.type("#unevent {IAC SB GMCP Combat.End IAC SE}\r", "NO LONGER")  # As if it were missed.
    assert bar_after(tintin, "cb action surrender, done\r") == "HP 6/6  Qi 1/3"
