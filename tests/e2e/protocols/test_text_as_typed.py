"""Whatever a player says arrives as it was typed, by every way of talking and on every client."""

import random

import pytest

from tests.e2e.harness import NAMES, PASSWORD
from tests.e2e.protocols.sockets import Browser, said
from tools.bench.client import COLOUR, SCREEN_READER, UTF8

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
KEPT = [
    *["می\u200cخواهم", "👩\u200d👩\u200d👧", "क्\u200dष", "❤\ufe0f", SCOTLAND, "武林", "Zhūwān"],
    *["{{y}}", "{", "}", "{0}", "$You()", "%s", "%r", "\\", "\\\\n", "<b>", "&lt;", '"', "'"],
    *["=", "=)", "==", "a = b", "a=b", "--", "***", "~~~", "+-+", "___", "──", "a  b", ",", "C4"],
]
# Each as it is typed, and as it is shown.
DEFUSED = {
    "|r": "¦r",
    "|/": "¦/",
    "|||": "¦¦¦",
    "|lcquit|ltx|le": "¦lcquit¦ltx¦le",
    "\x1b[31m": "[31m",
    "x\u202e\u2066\u200b": "x",
    "x\u2028\x07\x85": "x",
    "x\U000e0067": "x",
}
PIECES = [*zip(KEPT, KEPT, strict=True), *DEFUSED.items()]


def texts(seed, each):
    """Every piece is in one of them. Those that could pass for syntax also come first."""
    dice = random.Random(seed)
    pieces = dice.sample(PIECES, len(PIECES))
    groups = [pieces[at : at + each] for at in range(0, len(pieces), each)]
    groups += [[(first, first), dice.choice(PIECES)] for first in ("=)", "==", "--", "{{y}}")]
    for group in groups:
        gap = dice.choice(["", " "])
        yield tuple(gap.join(side) for side in zip(*group, strict=True))


class Tab:
    """A browser that answers to the telnet client's `send` and `sync`."""

    def __init__(self, game):
        self.browser, self.name = Browser(game), next(NAMES)
        self.browser.send("Char.Create", {"name": self.name, "password": PASSWORD})
        self.browser.expect("text", "You become")

    def send(self, line):
        self.browser.send("text", line)

    def sync(self):
        self.send("syncx")
        lines = []
        while "syncx" not in str((frame := self.browser.receive())[1]):
            if frame[0] == "text":
                lines.append(COLOUR.sub("", frame[1]))
        return "\n".join(lines)


@pytest.fixture(params=["telnet", "ear", "websocket"])
def pair(request, game):
    if request.param == "websocket":
        return Tab(game), Tab(game)
    options = {"mtts": UTF8 | SCREEN_READER} if request.param == "ear" else {}
    return game.player(**options), game.player(**options)


def test_speech_arrives_as_typed(pair):
    ash, bo = pair
    said(ash, f"party invite {bo.name}")
    said(bo, "accept")
    said(bo, f"page {ash.name} hello")
    routes = {
        "say": '{} says, "{}"',
        "pose grins": "{} grins {}",
        f"whisper {bo.name}": '{} whispers: "{}"',
        f"page {bo.name}": "{} pages: {}",
        f"page {bo.name} =": "{} pages: {}",
        "reply": "{} pages: {}",
        "chat": "Public, {}: {}",
        "channel public": "Public, {}: {}",
        "party chat": "{} to the party: {}",
    }
    ash.sync()
    for seed, (route, form) in enumerate(routes.items()):
        cases = list(texts(seed, 8))
        for typed, _ in cases:
            # Straight after a name, a sign that stands alone only ends the name.
            ends_name = route.endswith((bo.name, "public")) and typed.startswith("= ")
            ash.send(f"{route} = {typed}" if ends_name else f"{route} {typed}")
        echo = ash.sync()
        assert all(shown in echo for _, shown in cases), route
        heard = [line for line in bo.sync().splitlines() if line.startswith((ash.name, "Public"))]
        assert heard == [form.format(ash.name, shown) for _, shown in cases], route


def test_flavor_arrives_as_typed(pair):
    ash, bo = pair
    for typed, shown in texts(0, 8):
        said(ash, f"spar {bo.name}")
        said(bo, "accept")
        assert shown in said(ash, f"cb action wait, done, flavor {typed}")
        assert shown in said(bo, "cb surrender, done")


@pytest.mark.parametrize("unseen", ["\u200c", "\u200d", "\u0600", "\u180e", "\ufe0f"])
def test_a_name_takes_no_character_that_cannot_be_seen(game, unseen):
    answer = said(game.client(), f"create Me{unseen}ilin {PASSWORD}")
    assert "only letters and digits" in answer
