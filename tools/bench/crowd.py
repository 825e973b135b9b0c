"""Many telnet clients in one event loop, each of which times the answers that it gets."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable
from time import perf_counter
from typing import Any

from server.host.errors import HostError
from tools.bench.client import Telnet

PATIENCE = 60
PASSWORD = "crane-over-water"


class Bot(asyncio.Protocol):
    """Text is read once: each `expect` goes on from where the last one stopped."""

    transport: asyncio.Transport

    def __init__(self, name: str, *, gmcp: bool) -> None:
        self.name = name
        self.unread = ""
        self.heard_at = 0.0
        self._telnet = Telnet(gmcp=gmcp)
        self._wanted: tuple[re.Pattern[str], asyncio.Future[str]] | None = None

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        now = perf_counter()
        text, reply = self._telnet.feed(data)
        self._telnet.raw.clear()
        self._telnet.messages.clear()
        self.transport.write(reply)
        self.unread += text
        if self._look():
            self.heard_at = now

    def _look(self) -> bool:
        if not self._wanted or self._wanted[1].done():
            return False
        pattern, found = self._wanted
        if match := pattern.search(self.unread):
            found.set_result(self.unread[: match.end()])
            self.unread = self.unread[match.end() :]
        return bool(match)

    def send(self, line: str) -> float:
        """Gives the time of sending."""
        sent = perf_counter()
        self.transport.write(line.encode() + b"\r\n")
        return sent

    async def expect(self, pattern: str) -> str:
        """The text up to the end of a match."""
        found: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._wanted = re.compile(pattern, re.MULTILINE), found
        self._look()
        try:
            return await asyncio.wait_for(found, PATIENCE)
        except TimeoutError:
            heard = self.unread[-600:]
            raise HostError(
                f"{self.name} waited in vain for {pattern!r}, after {heard!r}"
            ) from None

    async def ask(self, line: str, pattern: str) -> float:
        """Milliseconds from sending the line until the pattern has come."""
        self.unread = ""
        sent = self.send(line)
        await self.expect(pattern)
        return (self.heard_at - sent) * 1000

    def close(self) -> None:
        self.transport.close()


async def log_in(port: int, name: str, password: str = PASSWORD, *, gmcp: bool = False) -> Bot:
    loop = asyncio.get_running_loop()
    _, bot = await loop.create_connection(lambda: Bot(name, gmcp=gmcp), "127.0.0.1", port)
    await bot.expect("connect ")
    await bot.ask(f"connect {name} {password}", "You become")
    return bot


async def together[T](work: Iterable[Awaitable[T]]) -> list[T]:
    """Like `gather`, but the first failure stops the rest."""
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def a_few_at_a_time[T, R](act: Callable[[T], Awaitable[R]], items: Iterable[T]) -> list[R]:
    turns = asyncio.Semaphore(25)

    async def in_turn(item: T) -> R:
        async with turns:
            return await act(item)

    return await together(map(in_turn, items))
