"""A player at a browser."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from combat.board.grid import column_row, parse_hex
from tests.e2e.harness import NAMES, PASSWORD, wait_until

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
DESK = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MOST_ROUNDS = 150

expect.set_options(timeout=20_000)

_ON_SCREEN = """([x, y]) => {
    const toScreen = document.querySelector("#pieces").getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(toScreen);
    return [point.x, point.y];
}"""
_MARKER = ["Core.Ping", [None], {}]
_FRAME = "websocket frame: "
# Only Chromium reports a websocket's frames, so the page writes them to its console.
_REPORT_FRAMES = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({data}) => console.debug(`FRAME<${data}`));
    }
    send(data) {
        super.send(data);
        console.debug(`FRAME>${data}`);
    }
};""".replace("FRAME", _FRAME)
_SEND = """async ([name, [body]]) => (await import("/static/js/client/link.js")).send(name, body)"""
_END_RESTS = """() => {
    for (const each of document.getAnimations()) {
        const rests = each.id === "rest" || each.effect.target.matches(".shield");
        if (rests && each.playState === "running") each.finish();
    }
}"""
_HOLD_ANIMATIONS = """() => {
    const animate = Element.prototype.animate, held = [];
    Element.prototype.animate = function (...given) {
        held.push(animate.apply(this, given));
        held.at(-1).pause();
        return held.at(-1);
    };
    window.releaseAnimations = () => {
        Element.prototype.animate = animate;
        for (const each of held) if (each.playState === "paused") each.play();
    };
}"""
_VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"], rules: {
    "target-size": {enabled: true}}})).violations.map(
    (each) => `${each.id}: ${each.nodes.map((node) => node.target + node.failureSummary)}`)"""


class Tab:
    def __init__(self, context, url, touch=False):
        self.page, self.url, self.touch = context.new_page(), url, touch
        self.errors, self.received, self.requested, self.sent = [], [], [], []
        self.page.on("request", self._note_request)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_console)
        self.page.add_init_script(_REPORT_FRAMES)

    def _note_request(self, request):
        # Firefox counts the handshake of the game's websocket, which is on the next port.
        if not request.url.startswith(f"http://localhost:{urlsplit(self.url).port + 1}/"):
            self.requested.append(request.url)

    def _note_console(self, line):
        if line.type == "error":
            self.errors.append(line.text)
        elif line.text.startswith(f"{_FRAME}>"):
            self.sent.append(json.loads(line.text[len(_FRAME) + 1 :]))
        elif line.text.startswith(f"{_FRAME}<"):
            name, (body,), _ = json.loads(line.text[len(_FRAME) + 1 :])
            if name not in ("text", "prompt"):
                self.received.append((name, body))

    def until(self, condition):
        """For what `expect` cannot see. Frames are noted only while the browser is driven."""
        wait_until(lambda: self.page.wait_for_timeout(1) or condition())

    def last(self, name):
        return next(body for each, body in reversed(self.received) if each == name)

    def fighter(self, own):
        state = self.last("Combat.State")
        return next(each for each in state["fighters"] if (each["name"] == state["you"]) == own)

    def step(self):
        """A hex next to the player that they can walk to, and that is none of their footwork."""
        plan = self.last("Combat.Plan")
        taken = [at for each in plan["footwork"] for at in each["hexes"]]
        return next(at for at, cost in plan["reach"].items() if cost == 1 and at not in taken)

    def __call__(self, selector):
        return self.page.locator(selector)

    def go(self, path):
        return self.page.goto(self.url + path.lstrip("/"))

    def button(self, name):
        """By what a screen reader would call it."""
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        button = self.button(name)
        button.wait_for()
        self.end_rests()
        button.tap() if self.touch else button.click()

    def end_rests(self):
        """Runs every button's rest out at once. A click would wait for that, and a key not."""
        self.page.evaluate(_END_RESTS)

    @contextmanager
    def at_a_standstill(self):
        """No button's rest runs out meanwhile, however slow the machine is."""
        self.end_rests()
        self.page.evaluate(_HOLD_ANIMATIONS)
        yield
        self.page.evaluate("releaseAnimations()")

    def swipe(self, *fingers):
        """Each finger is the point where it comes down, and the point where it lifts."""
        starts, ends = zip(*fingers, strict=True)
        screen = self.page.context.new_cdp_session(self.page)
        for kind, places in (("touchStart", starts), ("touchMove", ends), ("touchEnd", [])):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def middle_of(self, button):
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press_twice(self, button, between):
        """On one spot, the second time after `between` has seen what the first did."""
        press = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        with self.at_a_standstill():
            spot = self.middle_of(button)
            press(*spot)
            between()
            press(*spot)

    def _all_sent(self, name):
        """Frames are reported in order, so once a marker is, so is all that went before it."""
        self.sent[:] = [frame for frame in self.sent if frame != _MARKER]
        self.page.evaluate(_SEND, _MARKER)
        self.until(lambda: _MARKER in self.sent)
        return [body for each, (body,), _ in self.sent if each == name]

    def sync(self):
        """Until the page has had all that the game sent before now."""
        self.received[:] = [each for each in self.received if each[0] != "Core.Ping"]
        self.page.evaluate(_SEND, _MARKER)
        self.until(lambda: "Core.Ping" in dict(self.received))

    def lines_sent(self):
        return self._all_sent("text")

    def orders_sent(self):
        return [body["orders"] for body in self._all_sent("Combat.Orders")]

    def enter(self):
        """Makes a character with the form."""
        self.name = next(NAMES)
        self.go("/webclient/")
        self.page.get_by_label("Name", exact=True).fill(self.name)
        self.page.get_by_label("Password", exact=True).fill(PASSWORD)
        self.press("Make my character")
        expect(self("#exits button").first).to_be_visible()
        return self

    def walk_into_fight(self, way):
        """As a new character, by an exit behind which one begins."""
        self.enter().type(way)
        self.await_round(1)
        return self

    def spar(self):
        self.press(re.compile("^Spar with"))
        self.await_round(1)
        return self

    def tab_to(self, selector):
        """By the Tab key alone, and it must show that it has the focus."""
        for _ in range(300):
            if self(selector).evaluate("node => node === document.activeElement"):
                return expect(self(selector)).to_have_css("outline-style", "solid")
            self.page.keyboard.press("Tab")
            self.leave_the_toolbar()
        raise AssertionError(f"The keyboard cannot reach {selector}.")

    def leave_the_toolbar(self):
        """Past the page's last stop the focus may be the browser's own. Chromium's has none."""

    def type(self, line):
        self("#line").fill(line)
        self("#line").press("Enter")

    def spot(self, name):
        column, row = column_row(parse_hex(name))
        return self.page.evaluate(_ON_SCREEN, [column * 45, (row + column % 2 / 2) * 52])

    def pick(self, name):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.spot(name))

    def await_round(self, number):
        """Whether the fight goes on."""
        expect(self("#round")).to_have_text(re.compile(rf"ound {number}$|is over"))
        # The end follows a round's state at once, and an answer to the page follows both.
        expect(self("#fight[data-role=over], #reach path").first).to_be_attached()
        return "over" not in self("#round").inner_text()

    def rounds(self, first=1):
        """Counts off the rounds until the fight is over."""
        for number in range(first, MOST_ROUNDS):
            if not self.await_round(number):
                return
            yield number
        raise AssertionError("The fight never ended.")

    def violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        return self.page.evaluate(_VIOLATIONS)

    def overflows(self):
        width = self.page.viewport_size["width"]
        return self.page.evaluate("document.documentElement.scrollWidth") > width

    def check_screen(self):
        assert self.violations() == []
        assert not self.overflows()
