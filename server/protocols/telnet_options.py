"""The options that MUD clients speak: MTTS, NAWS, CHARSET, ECHO, EOR, GMCP, MSSP, MCCP, MXP."""

import re
import zlib
from contextlib import suppress
from typing import Any

from twisted.conch import telnet
from twisted.conch.telnet import ECHO, NAWS

from server.protocols import charsets, mssp
from server.protocols.client_flags import NARROWEST, WIDEST
from server.protocols.portal import Connection

TTYPE, EOR, CHARSET, MSSP, MCCP, MXP, GMCP = (bytes([n]) for n in (24, 25, 42, 70, 86, 91, 201))
OFFERED = (EOR, CHARSET, MSSP, MCCP, MXP, GMCP)
SEND = REQUEST = b"\x01"
ACCEPTED, REJECTED = b"\x02", b"\x03"
MTTS_ANSI, MTTS_UTF8, MTTS_256, MTTS_SCREEN_READER = 1, 4, 8, 64
MXP_OPEN_MODE = b"\x1b[5z"

MANY_COLOURS = re.compile(r"256COLOR|TRUECOLOR|XTERM|MUDLET|MUSHCLIENT|TINTIN|CMUD|ATLANTIS|BEIP")
# It drops the top bit of every byte. The builds that know UTF-8 say so by CHARSET.
SEVEN_BITS = "TINYFUGUE"


class TelnetOptions(Connection, telnet.Telnet):
    def __init__(self) -> None:
        super().__init__()
        self.agreed: set[bytes] = set()
        self._terminals: list[str] = []
        self._charset_agreed = self._hiding = False
        self._echo_answers_due = 0
        self._compressor: Any = None

    @property
    def client_name(self) -> str:
        """In capitals, and perhaps with its version."""
        return self._terminals[0] if self._terminals else ""

    def open_negotiations(self) -> None:
        self.do(TTYPE).addErrback(lambda _: self.announce(IDENTIFIED=True))
        for request in [self.do(NAWS), *map(self.will, OFFERED)]:
            request.addErrback(lambda _: None)  # A client may refuse any of them.

    def _write(self, data: bytes) -> None:
        if self._compressor:
            data = self._compressor.compress(data) + self._compressor.flush(zlib.Z_SYNC_FLUSH)
        self.transport.write(data)
        self.note_sent(len(data))

    def enableLocal(self, option: bytes) -> bool:
        if option not in OFFERED:
            return False
        self.agreed.add(option)
        if option == GMCP:
            self.announce(OOB=True)
        elif option == MXP:
            self.requestNegotiation(MXP, b"")
            self._write(MXP_OPEN_MODE)
            self.announce(MXP=True)
        elif option == CHARSET:
            self.requestNegotiation(CHARSET, REQUEST + ";".join(("", *charsets.OFFERED)).encode())
        elif option == MSSP:
            self.requestNegotiation(MSSP, mssp.table(self.sessionhandler))
        elif option == MCCP and not self._compressor:
            self.requestNegotiation(MCCP, b"")
            self._compressor = zlib.compressobj()
        return True

    def do_no_false(self, state: Any, option: bytes) -> None:
        """A client changes its mind and asks: it must hear yes before the option's first use."""
        if option in OFFERED:
            state.us.state = "yes"
            self._will(option)
            self.enableLocal(option)
        else:
            self._wont(option)

    doMap = telnet.Telnet.doMap | {("no", False): do_no_false}

    def disableLocal(self, option: bytes) -> None:
        self.agreed.discard(option)
        self.announce(OOB=GMCP in self.agreed, MXP=MXP in self.agreed)
        if option == MCCP and self._compressor:
            self.transport.write(self._compressor.flush())
            self._compressor = None

    def enableRemote(self, option: bytes) -> bool:
        if option == TTYPE:
            self.requestNegotiation(TTYPE, SEND)
        return option in (TTYPE, NAWS, CHARSET)

    def disableRemote(self, option: bytes) -> None:
        pass

    def negotiate(self, data: list[bytes]) -> None:
        option, body = b"".join(data[:1]), b"".join(data[1:])
        if option == GMCP:
            name, *rest = body.split(maxsplit=1) or [b""]
            self.take_message(name.decode("ascii", "replace"), b"".join(rest))
        elif option == NAWS and len(body) == 4 and (width := int.from_bytes(body[:2])):
            self.announce(WIDTH=min(max(width, NARROWEST), WIDEST))
        elif option == TTYPE:
            self._terminal_is(body[1:100].decode("ascii", "replace").upper())
        elif option == CHARSET:
            self._settle_charset(body[:1], body[1:])

    def _settle_charset(self, verb: bytes, rest: bytes) -> None:
        if verb == REQUEST:
            usable = charsets.first_usable(rest)
            self.requestNegotiation(CHARSET, ACCEPTED + usable[0] if usable else REJECTED)
            if usable:
                self._use(usable[1])
        elif verb == ACCEPTED:
            with suppress(charsets.Unusable):
                self._use(charsets.named(rest[:100].decode("ascii", "replace")))
        if verb in (ACCEPTED, REJECTED) and not self._charset_agreed:
            self._use("ascii")

    def _use(self, encoding: str) -> None:
        self._charset_agreed = True
        self.announce(ENCODING=encoding)

    def _terminal_is(self, name: str) -> None:
        """Asked three times, a client gives its name, its terminal, and its MTTS bits."""
        if mtts := re.fullmatch(r"MTTS (\d+)", name):
            bits = int(mtts[1])
            colours = 256 if bits & MTTS_256 else 16 if bits & MTTS_ANSI else 0
            if not self._charset_agreed:
                self.announce(ENCODING="utf-8" if bits & MTTS_UTF8 else "ascii")
            by_ear = bool(bits & MTTS_SCREEN_READER)
            self.announce(COLOURS=colours, SCREENREADER=by_ear, IDENTIFIED=True)
        elif name not in self._terminals and len(self._terminals) < 3:
            self._terminals.append(name)
            if name.startswith(SEVEN_BITS) and not self._charset_agreed:
                self.announce(ENCODING="ascii")
            if name == "DUMB" or MANY_COLOURS.search(name):
                self.announce(COLOURS=0 if name == "DUMB" else 256)
            self.requestNegotiation(TTYPE, SEND)
        else:
            self.announce(IDENTIFIED=True)

    # ECHO. Twisted would not take back an offer that the client has yet to answer.

    def hide_typing(self, hiding: bool) -> None:
        """A client that is promised an echo shows nothing itself."""
        if hiding != self._hiding:
            self._hiding = hiding
            self._echo_answers_due += 1
            if hiding:
                self._will(ECHO)
            else:
                self.agreed.discard(ECHO)
                self._wont(ECHO)

    def telnet_DO(self, option: bytes) -> None:
        if option == ECHO:
            self._echo_wanted(True)
        else:
            super().telnet_DO(option)

    def telnet_DONT(self, option: bytes) -> None:
        if option == ECHO:
            self._echo_wanted(False)
        else:
            super().telnet_DONT(option)

    def _echo_wanted(self, wanted: bool) -> None:
        was_on, is_on = ECHO in self.agreed, wanted and self._hiding
        if self._echo_answers_due:
            self._echo_answers_due -= 1
        elif wanted != was_on:  # A request of its own.
            (self._will if is_on else self._wont)(ECHO)
        (self.agreed.add if is_on else self.agreed.discard)(ECHO)
