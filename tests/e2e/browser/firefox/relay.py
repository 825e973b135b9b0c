"""Stands between Playwright and Firefox, so that the tests can speak WebDriver BiDi as well."""

import itertools
import json
import threading
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

# Playwright sends it for every context, and Debian's Firefox does not know it yet.
_UNKNOWN = "emulation.setMediaFeaturesOverride"
_PLAIN = {"compression": None, "max_size": None, "ping_interval": None}


class Relay:
    def __init__(self, find_firefox):
        self.newest_tab = None
        self._find_firefox = find_firefox
        self._numbers = itertools.count(10**9)  # Far above Playwright's own.
        self._answers = {}
        self._opening = None

    @contextmanager
    def listening(self):
        """Gives the address for Playwright."""
        with serve(self._carry_commands, "127.0.0.1", 0, **_PLAIN) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"

    def ask(self, method, params):
        number = next(self._numbers)
        waiting = self._answers[number] = Future()
        self._firefox.send(json.dumps({"id": number, "method": method, "params": params}))
        answer = waiting.result(timeout=30)
        assert answer["type"] == "success", answer
        return answer["result"]

    def _carry_commands(self, playwright):
        with (
            connect(self._find_firefox(), proxy=None, **_PLAIN) as self._firefox,
            suppress(ConnectionClosed),
        ):
            threading.Thread(target=self._carry_answers, args=[playwright], daemon=True).start()
            for frame in playwright:
                command = json.loads(frame)
                if command["method"] == "browsingContext.create":
                    self._opening = command["id"]
                if command["method"] == _UNKNOWN:
                    done = {"type": "success", "id": command["id"], "result": {}}
                    playwright.send(json.dumps(done))
                else:
                    self._firefox.send(frame)

    def _carry_answers(self, playwright):
        with playwright, suppress(ConnectionClosed):
            for frame in self._firefox:
                answer = json.loads(frame)
                number = answer.get("id", 0)
                if number == self._opening and "result" in answer:
                    self.newest_tab = answer["result"]["context"]
                if number in self._answers:
                    self._answers.pop(number).set_result(answer)
                else:
                    playwright.send(frame)
