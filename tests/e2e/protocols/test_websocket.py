import json
import random
import re
import select

import pytest

from tests.e2e.harness import NAMES, PASSWORD
from tests.e2e.protocols.sockets import Browser, said


@pytest.mark.parametrize(
    ("origin", "welcome"),
    [
        ("http://localhost:4001", True),
        ("https://other.example", False),
        ("http://localhost.other.example", False),
        ("http://[", False),
        ("null", False),
    ],
)
def test_only_our_own_pages_may_connect(game, origin, welcome):
    assert (Browser(game, origin).status == 101) == welcome


def signed_up(game):
    browser, name = Browser(game), next(NAMES)
    assert browser.expect("Char.Login.Result") == {"success": False, "message": ""}
    browser.send("Char.Create", {"name": name, "password": PASSWORD})
    assert browser.expect("Char.Login.Result")["success"]
    return browser, name


def test_a_browser_that_is_slow_to_answer_a_closing_is_not_cut_off(game):
    """It would never learn the code."""
    browser, _ = signed_up(game)
    browser.send("text", "quit")
    assert browser.expect("close") == 1000
    assert not select.select([browser.socket], [], [], 1.1)[0]


def test_a_form_is_told_why_not(game):
    browser = Browser(game)
    browser.send("Char.Login", {"name": "admin\u0000", "password": "wrong"})
    assert not browser.expect("Char.Login.Result", "incorrect")["success"]
    browser.send("Char.Create", {"name": "<b>x</b>", "password": PASSWORD})
    assert not browser.expect("Char.Login.Result", "only letters")["success"]


def test_a_socket_and_telnet_share_a_character(game):
    browser, name = signed_up(game)
    said(game.login(name), "say <b>both</b>")
    browser.expect("text", "<b>both</b>")


def test_a_frame_cannot_set_anything_on_a_command(game):
    browser, _ = signed_up(game)
    browser.send("text", "say mine", args=" forged", caller=None, callertype="account")
    assert "mine" in browser.expect("text", "You say")


def test_size_is_limited(game):
    browser = Browser(game)
    browser.send("text", "x" * 2001)
    browser.expect("text", "limit is 2000 characters")
    browser.send("Core.Ping", "x" * 20_000)
    browser.expect("Core.Error", "limit is 16384 bytes")
    browser.send_header(2_000_000)
    assert browser.expect("close") == 1009


def anything(dice, depth=0):
    words = ["name", "password", "width", "round", "orders", "slot", "hex", "move", "C4", "Char 1"]
    texts = [
        *words,
        "",
        "\0",
        "\ud800",
        "|/",
        "{x}",
        "%s",
        "done",
        "say ",
        "help ",
        "武",
        "x" * 300,
    ]
    simple = [None, True, -1, 1, 10**30, 1e308, "".join(dice.choices(texts, k=dice.randint(1, 3)))]
    if depth > 2 or dice.random() < 0.4:
        return dice.choice(simple + simple[-1:] * 4)
    parts = [anything(dice, depth + 1) for _ in range(dice.randint(0, 3))]
    return parts if dice.random() < 0.3 else {dice.choice(words): part for part in parts}


@pytest.mark.parametrize("logged_in", [False, True])
def test_arbitrary_frames_end_in_an_answer_or_a_refusal(game, logged_in):
    code = (
        "py import combat.live.telling.messages as m; self.msg('Names ' + ' '.join(m.handlers()))"
    )
    names = re.search(r"^Names (.*)", said(game.admin(), code), re.MULTILINE)[1].split()
    names += ["text"] * 4 + ["message", "monitored", "default", "options", "batch", ""]
    dice = random.Random(9)
    for _ in range(4):
        browser = signed_up(game)[0] if logged_in else Browser(game)
        for _ in range(95):
            frame = [dice.choice(names), [anything(dice)], {}]
            data = json.dumps(frame if dice.random() < 0.85 else anything(dice)).encode()
            browser.send_bytes(data if dice.random() < 0.95 else data[: len(data) // 2])
        browser.send_bytes(b'["Core.Ping",[' + b"[" * 5000 + b"]" * 5000 + b"]]")
        browser.send("text", "help marker")
        browser.expect("text", "'marker'")
