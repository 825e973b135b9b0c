"""Somebody at a client: what they send and when, what they notice, and how long they wait."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from random import Random
from time import perf_counter
from typing import Any

from tools.bench.evening.tally import Tally

PATIENCE = 15  # seconds, after which an order has failed
_TALK = re.compile(r"^.* \"?\d+ has anybody.*\n?", re.MULTILINE)
# Refusals that any hunter meets, since the room changes while they read. Each is an answer.
_OVERTAKEN = re.compile(
    r"is engaged by|Nobody here is called|You are beside .* already|Not in the middle of a fight"
    r"|You are (?:dead|unconscious), and (?:wake|come)"
)
_KEPT = 8000  # characters of the latest text
# What a person acts on, whenever it comes. It is in the text of every kind of client.
_CUES = {
    "round": re.compile(r"seconds\s+left"),
    "turn": re.compile(r"Your turn[.,]"),
    "over": re.compile(r"'combat replay"),
    "told": re.compile(r"^Round \d+\.$", re.MULTILINE),
    "out": re.compile(r"You are knocked out\.|You\s+fall\s+from\s+the\s+field"),
    "rest": re.compile(r"A rest\. 'activity"),
    "vote": re.compile(r"'activity vote"),
    "won": re.compile(r" is complete\."),
    "lost": re.compile(r" ends in failure"),
    "fallen": re.compile(r"You are (?:dead|unconscious), and will"),
    "woke": re.compile(r"You wake, whole"),
    "came round": re.compile(r"You come round"),
}


class Failed(Exception):
    """An order was refused or went unanswered, or what should have followed did not."""


class Person(asyncio.Protocol):
    transport: Any = None
    is_hunting = is_down = False

    def __init__(self, name: str, tally: Tally) -> None:
        self.name, self.tally = name, tally
        self.chance = Random(name)
        self.text = ""  # since they last sent anything
        self.is_prompted = False  # since then too: by a prompt, or a page's bar of turns
        self.cues: dict[str, float] = {}  # when each came, until it is acted on
        self.due = perf_counter()  # when they mean to send their next
        self.waiting: tuple[str, float] | None = None  # for what kind of order, and since when
        self.watched_for: tuple[str, ...] = ()  # of the cues
        self._awaited: tuple[Callable[[], object], asyncio.Future[float]] | None = None
        self._refusal = ""

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def close(self) -> None:
        if self.transport:
            self.transport.abort()

    def type(self, line: str) -> None:
        raise NotImplementedError

    def give(self, orders: str) -> None:
        """In a fight."""
        self.type(f"cb {orders}")

    async def weigh(self, orders: str) -> None:
        """Whatever their client has them do before they give those."""

    def open(self, dialog: str) -> None:
        """Only a browser has any."""

    def unanswered(self) -> list[tuple[str, float]]:
        """What their client has asked by itself, by its key in the tally, and since when."""
        return []

    def hear(self, text: str) -> None:
        self.text = self.text[-_KEPT:] + text
        for cue in self.watched_for:
            if _CUES[cue].search(text):
                self.cues[cue] = perf_counter()
        self.notice()

    def refused(self, reason: str) -> None:
        self._refusal = reason
        self.notice()

    def notice(self) -> None:
        if self._awaited and not self._awaited[1].done() and self._awaited[0]():
            self._awaited[1].set_result(perf_counter())

    async def until(self, found: Callable[[], object], seconds: float) -> float | None:
        """When it came, if it did."""
        if found():
            return perf_counter()
        self._awaited = found, asyncio.get_running_loop().create_future()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return await self._awaited[1]
        return None

    async def cue(self, *cues: str, seconds: float = 120) -> str:
        """Waits for one of them, the first that is named if several have come, and takes it."""
        if not await self.until(lambda: any(each in self.cues for each in cues), seconds):
            raise self._failure("stuck", f"waited for one of {cues}")
        cue = next(each for each in cues if each in self.cues)
        self.due = max(self.due, self.cues.pop(cue))
        return cue

    async def pause(self, seconds: tuple[float, float]) -> None:
        """From when the last was due, so that a slow game does not thin its own load."""
        self.due += self.chance.uniform(*seconds)
        await asyncio.sleep(self.due - perf_counter())

    async def order(self, kind: str, line: str, answer: str, *, or_prompt: bool = False) -> None:
        send = self.give if kind == "fight" else self.type
        pattern = re.compile(answer, re.MULTILINE)

        def answered() -> object:
            return (or_prompt and self.is_prompted) or pattern.search(self._answer(kind))

        await self.act(kind, line, lambda: send(line), answered)

    def _answer(self, kind: str) -> str:
        """So that nobody's talk is taken for it."""
        return self.text if kind == "speech" else _TALK.sub("", self.text)

    async def act(
        self, kind: str, what: str, send: Callable[[], object], answered: Callable[[], object]
    ) -> None:
        self.text = self._refusal = ""
        self.is_prompted = False
        self.waiting = kind, self.due
        self.tally.active.add(self.name)
        send()
        came = await self.until(
            lambda: self._refusal or answered() or self._is_overtaken(), PATIENCE
        )
        self.waiting = None
        if came and (self._is_overtaken() or not self._refusal):
            self.tally.orders[kind].append((came - self.due) * 1000)
            if self._refusal or not answered():
                self.tally.counts["overtaken"] += 1
                raise Failed
            return
        self.tally.orders[kind].append(max(PATIENCE, perf_counter() - self.due) * 1000)
        # Any other refusal in text is an unexpected answer, from a game that is not behind.
        heard = self._refusal or self.text
        self.text = ""
        self.type("score")
        is_answering = await self.until(lambda: "HP" in self.text, 1)
        self.text = heard
        raise self._failure("refused" if is_answering else "stuck", f"sent {what!r}")

    def _is_overtaken(self) -> bool:
        return self.is_hunting and bool(_OVERTAKEN.search(self._refusal or self.text))

    def _failure(self, how: str, what: str) -> Failed:
        self.tally.counts[how] += 1
        heard = _TALK.sub("", self.text)[-600:]
        self.tally.failures.append(f"{self.name}, {how}, {what}, and heard {heard!r}")
        self.due = perf_counter()
        return Failed()
