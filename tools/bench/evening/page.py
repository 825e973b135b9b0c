"""A person in the webclient. It sends what web/static/js does, and when, but draws nothing."""

import asyncio
import os
import re
from collections import defaultdict, deque
from math import inf
from time import perf_counter
from typing import Any

import msgspec

from server.host.errors import HostError
from tools.bench.client import COLOUR
from tools.bench.crowd import PASSWORD
from tools.bench.crowd import PATIENCE as LOGIN_PATIENCE
from tools.bench.evening.person import Person
from tools.bench.evening.tally import REFRESH, Tally

# As in client/asking.js.
SOON, NOW_AND_THEN, BURST, IN_A_CROWD, ANSWERING = 0.15, 5, 5, 2.5, 1
CHANGES_NOTHING = ("say", "pose", "channel")
TAP_SECONDS = (0.5, 1.5)
_HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost:%d\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_NO_PART_IN_A_PLAN = re.compile(rb'"(?:seconds|done)":[^,}]*')
_ASK, _PANEL = "a page's ask", "a new room's panel"
_TEXT, _PING, _PONG = 1, 9, 10
# The asks that are always answered, by their answers.
_TIMED = {
    "Room.Map": "Room.Ask.Map",
    "Combat.Plan": "Combat.Ask.Plan",
    "Combat.Choices": "Combat.Ask.Choices",
    "Char.Company": "Char.Ask.Company",
}


class _Frame(msgspec.Struct, array_like=True):
    name: str
    data: list[msgspec.Raw]
    fields: dict[str, Any]


class _Facts(msgspec.Struct):
    """The few fields of any message that decide what the page sends."""

    fight: int = 0
    round: int = 0
    turn: str = ""
    takes_part: bool = False
    state: str = ""
    message: str = ""
    reason: str = ""
    exits: msgspec.Raw = msgspec.Raw()
    orders: msgspec.Raw = msgspec.Raw()


_frame, _facts = msgspec.json.Decoder(_Frame).decode, msgspec.json.Decoder(_Facts).decode


class Page(Person):
    def __init__(self, name: str, tally: Tally) -> None:
        super().__init__(name, tally)
        self._loop = asyncio.get_running_loop()
        self._unparsed, self._is_open = b"", False
        self._next_ask: asyncio.TimerHandle | None = None
        self._arrived_at: float | None = None  # in a room whose panel is yet to come
        self._paid_at = self._typed_at = -inf
        self._wants_map = False
        self._asked: dict[str, deque[tuple[str, float]]] = defaultdict(deque)
        self._answers: set[str] = set()
        self._dialog = self._status = self._turn = ""
        self._exits = b""
        self._basis: dict[str, bytes] = {}
        self._planned: dict[str, bytes] = {}
        self._fight = self._round = 0  # on the screen
        self._is_ordering = self._is_over = self._is_moving_on = False

    async def log_in(self, port: int) -> None:
        await self._loop.create_connection(lambda: self, "127.0.0.1", port + 2)
        self.transport.write(_HANDSHAKE % (port + 2))
        await self.until(lambda: self.text, LOGIN_PATIENCE)
        self._send("Char.Login", {"name": self.name, "password": PASSWORD})
        if not await self.until(lambda: "You become" in self.text, LOGIN_PATIENCE):
            raise HostError(f"{self.name} could not log in, and heard {self.text[-600:]!r}")
        self.due = perf_counter()
        self._ask_within(NOW_AND_THEN)

    # What the person does.

    def type(self, line: str) -> None:
        self._is_moving_on, self._typed_at = self._is_over, self._loop.time()
        self._send("text", line)
        if self._dialog:
            self._ask_dialog()
        self._dialog = ""

    def give(self, orders: str) -> None:
        turn = {"turn": self._turn} if self._turn else {}
        self._send("Combat.Orders", {"round": self._round, "orders": orders, **turn})

    async def weigh(self, orders: str) -> None:
        """They open a page of the menu, and preview the order before they confirm it."""
        if self._turn:
            await self._tap("Choices", {"path": [orders.split(maxsplit=1)[0]]})
        else:
            await self._tap("Page", {"slot": self.chance.choice(["action", "tactic", "move"])})
        await self._tap("Preview", {"hex": "", "orders": orders})

    def open(self, dialog: str) -> None:
        self._dialog = dialog
        self._ask_dialog()

    async def _tap(self, what: str, body: dict[str, Any]) -> None:
        ask, answer = f"Combat.Ask.{what}", f"Combat.{what}"
        self._answers.clear()
        await self.act("query", ask, lambda: self._send(ask, body), lambda: answer in self._answers)
        await self.pause(TAP_SECONDS)

    # What the page does by itself.

    def _take_cue(self, kind: object) -> None:
        now = self._loop.time()
        if now - self._typed_at < ANSWERING:
            self._ask_within(SOON)
        elif kind not in CHANGES_NOTHING:
            self._ask_within(max(SOON, self._paid_at - (BURST - 1) * IN_A_CROWD - now))

    def _ask_within(self, seconds: float) -> None:
        if self._next_ask:
            if self._loop.time() + seconds >= self._next_ask.when():
                return
            self._next_ask.cancel()
        self._next_ask = self._loop.call_later(seconds, self._ask_again)

    def _ask_again(self) -> None:
        now, self._next_ask = self._loop.time(), None
        self._paid_at = min(max(self._paid_at, now) + IN_A_CROWD, now + BURST * IN_A_CROWD)
        self._ask_within(NOW_AND_THEN)
        if self._status and not self._fight:
            self._ask_here()
        if self._dialog:
            self._ask_dialog(is_refresh=True)

    def _ask_here(self) -> None:
        self._ask("Room.Ask.Here", {"rich": True, "more": []})

    def _ask_map_soon(self) -> None:
        if not self._wants_map:
            self._wants_map = True
            self._loop.call_later(SOON, self._ask_map)

    def _ask_map(self) -> None:
        self._wants_map = False
        self._ask("Room.Ask.Map", {"changes": True})

    def _ask_dialog(self, *, is_refresh: bool = False) -> None:
        name = f"Char.Ask.{self._dialog}"
        self._ask(name, {})
        if is_refresh:
            _, now = self._asked[name].pop()
            if not self._asked[name]:  # Or one answer serves for both.
                self._asked[name].append((REFRESH, now))

    def _ask(self, name: str, body: dict[str, Any]) -> None:
        self.tally.counts["asks"] += 1
        self._send(name, body)

    def _note_wait(self, kind: str, since: float) -> None:
        self.tally.others[kind].append((perf_counter() - since) * 1000)

    def unanswered(self) -> list[tuple[str, float]]:
        asks = [each for asked in self._asked.values() for each in asked]
        return [*asks, (_PANEL, self._arrived_at)] if self._arrived_at else asks

    def _leave_fight(self) -> None:
        self._fight, self._turn = 0, ""
        self._is_over = self._is_moving_on = self._is_ordering = False
        self._ask_here()

    def _take(self, frame: _Frame) -> None:
        name, body = frame.name, frame.data[0]
        if name == "text":
            text = COLOUR.sub("", msgspec.json.decode(body, type=str))
            self.tally.counts["lines"] += text.count("\n") + 1
            self._take_cue(frame.fields.get("type"))
            self.hear(f"{text}\n")
            return
        self.tally.counts["messages"] += 1
        if asked := self._asked.get(_TIMED.get(name, "")):
            self._note_wait(*asked.popleft())
        self._answers.add(name)
        self._follow(name, body)
        self.notice()

    def _follow(self, name: str, body: msgspec.Raw) -> None:
        match name:
            case "Room.Info":
                if self._status != "fighting":
                    self._arrived_at = self._arrived_at or perf_counter()
                self._ask_here()
                self._ask_map_soon()
                if self._is_moving_on:
                    self._leave_fight()
            case "Room.Here":
                if self._arrived_at:
                    self._note_wait(_PANEL, self._arrived_at)
                self._arrived_at = None
                was, self._exits = self._exits, bytes(_facts(body).exits)
                if was != self._exits:
                    self._ask_map_soon()
            case "Char.Status":
                was_fighting, self._status = self._status == "fighting", _facts(body).state
                self._ask_within(SOON)
                if self._status == "fighting" and not was_fighting:
                    self._arrived_at = None
                    self._ask("Char.Ask.Company", {"panels": bool(self._dialog)})
            case "Combat.State":
                self._show_state(body)
            case "Combat.Menu":
                self._is_ordering = True
                self._ask_plan(name, _facts(body).orders)
            case "Combat.Turn":
                turn = _facts(body)
                if turn.turn != self._turn and turn.takes_part:
                    self._ask("Combat.Ask.Choices", {"path": []})
                self.is_prompted |= turn.turn != self._turn
                self._turn = turn.turn
            case "Combat.End":
                self._is_over, self._is_ordering = True, False
            case "Core.Error":
                self._show_error(_facts(body))

    def _show_state(self, body: msgspec.Raw) -> None:
        state = _facts(body)
        if state.fight != self._fight:
            self._leave_fight()
        if state.round != self._round:
            self._planned = {}
        self._ask_plan("Combat.State", body, is_due=state.round == self._round)
        self._fight, self._round = state.fight, state.round

    def _ask_plan(self, name: str, news: msgspec.Raw, *, is_due: bool = True) -> None:
        self._basis[name] = _NO_PART_IN_A_PLAN.sub(b"", bytes(news))
        if is_due and self._is_ordering and self._planned != self._basis:
            self._planned = dict(self._basis)
            self._ask("Combat.Ask.Plan", {})

    def _show_error(self, error: _Facts) -> None:
        if asked := self._asked.get(error.message):
            asked.popleft()
            self.tally.counts["asks refused"] += 1
        else:
            self.refused(error.reason)

    # The websocket. A library's would cost several times as much.

    def _send(self, name: str, body: object) -> None:
        if name in _TIMED.values():
            self._asked[name].append((_ASK, perf_counter()))
        self._write(_TEXT, msgspec.json.encode([name, [body], {}]))

    def _write(self, kind: int, data: bytes) -> None:
        size, key = len(data), os.urandom(4)
        length = bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        masked = int.from_bytes(data) ^ int.from_bytes((key * (size // 4 + 1))[:size])
        if not self.transport.is_closing():
            self.transport.write(bytes([128 | kind]) + length + key + masked.to_bytes(size))

    def data_received(self, data: bytes) -> None:
        self.tally.counts["bytes"] += len(data)
        data, at = self._unparsed + data, 0
        if not self._is_open and b"\r\n\r\n" in data:
            self._is_open, at = True, data.index(b"\r\n\r\n") + 4
        while self._is_open and len(data) >= at + 2:
            kind, size, start = data[at] & 15, data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if len(data) < start + size:
                break
            at = start + size
            if kind == _TEXT:
                self._take(_frame(data[start:at]))
            elif kind == _PING:
                self._write(_PONG, data[start:at])
        self._unparsed = data[at:]
