"""A player who has a keyboard, and knows of the page only what Orca says."""

import re

from tests.e2e.harness import NAMES, PASSWORD

MOST_TABS = 60
COLOUR = re.compile(r"\x1b\[[\d;]*m")
CONTROL = re.compile(
    r"\b(link|button|entry|password text|check box|slider)\b|(?<!leaving) region( clickable)?\."
)


def words(*texts):
    return re.findall(r"\w+", COLOUR.sub("", " ".join(texts)))


class Listener:
    """Every word from a live region must be accounted for by `hear`."""

    def __init__(self, desktop, orca, wire):
        self.desktop, self.orca, self.wire = desktop, orca, wire
        self.name = next(NAMES)
        self._words_heard = self._frames_heard = self._pressed_at = 0

    def press(self, key):
        self._pressed_at = len(self.orca.said())
        self.desktop.run("xdotool", "key", key)

    def type(self, text, after=""):
        """No faster than Orca follows. `after` is what the field holds already."""
        for count, letter in enumerate(text, len(after) + 1):
            self.desktop.run("xdotool", "type", "--", letter)
            self.desktop.wait(lambda count=count: self.orca.caret() == count)

    def asides(self):
        """What Orca has said since the last `press`, other than from live regions."""
        return [each.text for each in self.orca.said()[self._pressed_at :] if not each.is_live]

    def notice(self, pattern):
        """Waits for such an aside."""
        self.desktop.wait(lambda: re.search(pattern, " ".join(self.asides())))

    def go_to(self, name, key="Tab"):
        for _ in range(MOST_TABS):
            self.press(key)
            self.notice(CONTROL)
            if name in " ".join(self.asides()):
                return
        raise AssertionError(f"The keyboard cannot reach {name}.")

    def _new_words(self):
        live = (each.text for each in self.orca.said() if each.is_live)
        return words(*live)[self._words_heard :]

    def hear(self, *texts):
        """These come next from live regions: every word, once, in order, and nothing between."""
        wanted = words(*texts)
        assert wanted

        def is_settled():
            heard = self._new_words()
            return len(heard) >= len(wanted) or heard != wanted[: len(heard)]

        self.desktop.wait(is_settled)
        assert " ".join(self._new_words()) == " ".join(wanted)
        self._words_heard += len(wanted)

    def send(self, key="Return"):
        """Presses a key on which the page sends something."""
        before = len(self.wire.to_game)
        self.press(key)
        asks = ("text", "Char.Create", "Char.Login", "Combat.Orders")
        self.desktop.wait(lambda: any(name in asks for name, *_ in self.wire.to_game[before:]))

    def await_login(self):
        def is_in():
            frames = self.wire.to_page[self._frames_heard :]
            return any(name == "Char.Login.Result" and body["success"] for name, body, _ in frames)

        self.desktop.wait(is_in)

    def next_message(self, name):
        self.desktop.wait(
            lambda: any(name == each for each, *_ in self.wire.to_page[self._frames_heard :])
        )
        body = self.wire.bodies(name)[-1]
        assert self.sent() == []
        return body

    def sent(self):
        """The passages for the story that the game has sent since this was last asked."""
        pongs = len(self.wire.bodies("Core.Ping"))
        self.wire.ping()
        self.desktop.wait(lambda: len(self.wire.bodies("Core.Ping")) > pongs)
        frames = self.wire.to_page[self._frames_heard :]
        self._frames_heard += len(frames)
        return [body for name, body, fields in frames if name == "text" and _is_told(body, fields)]

    def command(self, line):
        """Types it. Orca must say the game's answer, and nothing else. Gives the answer."""
        self.type(line)
        self.send()
        assert [body for name, body, _ in self.wire.to_game if name == "text"][-1] == line
        answer = self.sent()
        self.hear(*answer)
        assert self.asides() == []
        return answer

    def fill_in(self, password=PASSWORD):
        self.type(self.name)
        self.go_to("Password")
        self.type(password)


def _is_told(text, fields):
    """The page has a form in place of the welcome, and buttons in place of the coloured menu."""
    kind = fields.get("type")
    return kind != "welcome" and not (kind in ("opening", "menu") and COLOUR.search(text))
