"""A person on telnet."""

import asyncio
import json
from time import perf_counter

from server.host.errors import HostError
from tools.bench.client import ANSI, GMCP, SCREEN_READER, UTF8, Telnet, subnegotiation
from tools.bench.crowd import PASSWORD
from tools.bench.crowd import PATIENCE as LOGIN_PATIENCE
from tools.bench.evening.guests import Kind
from tools.bench.evening.person import Person
from tools.bench.evening.tally import Tally

_PANEL = {"columns": 52, "rows": 40, "beside": 72}  # Our Mudlet package asks for one.


class _Counting(Telnet):
    """Nobody reads its GMCP, which would cost the cores that the game is using."""

    taken = 0

    def _subnegotiate(self, option: int, body: bytes) -> bytes:
        self.taken += option == GMCP
        return b"" if option == GMCP else super()._subnegotiate(option, body)


class Terminal(Person):
    def __init__(self, name: str, kind: Kind, tally: Tally) -> None:
        super().__init__(name, tally)
        self._kind, gmcp = kind, kind in ("GMCP", "Mudlet")
        by_ear = {"mtts": ANSI | UTF8 | SCREEN_READER} if kind == "ear" else {}
        self._telnet = _Counting(gmcp=gmcp, **by_ear)

    async def log_in(self, port: int) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        await self.until(lambda: self._telnet.has_negotiated and self.text, LOGIN_PATIENCE)
        if self._kind == "Mudlet":
            panel = f"Client.Panel {json.dumps(_PANEL)}"
            self.transport.write(subnegotiation(GMCP, panel.encode()))
        self.type(f"connect {self.name} {PASSWORD}")
        if not await self.until(lambda: "You become" in self.text, LOGIN_PATIENCE):
            raise HostError(f"{self.name} could not log in, and heard {self.text[-600:]!r}")
        self.due = perf_counter()

    def type(self, line: str) -> None:
        self.transport.write(line.encode() + b"\r\n")

    def data_received(self, data: bytes) -> None:
        telnet, counts = self._telnet, self.tally.counts
        text, reply = telnet.feed(data)
        if reply:
            self.transport.write(reply)
        counts["bytes"] += len(data)
        counts["lines"] += text.count("\n")
        counts["messages"] += telnet.taken
        telnet.taken = 0
        telnet.raw.clear()
        self.is_prompted |= bool(telnet.prompts)
        telnet.prompts.clear()
        self.hear(text)
