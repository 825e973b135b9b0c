"""Telnet, with the options that MUD clients speak: MTTS, NAWS, CHARSET, EOR, GMCP, MSSP, MXP."""

import re
import zlib
from typing import Any

from django.conf import settings
from evennia.server.session import Session
from twisted.conch import telnet
from twisted.conch.telnet import GA, IAC, NAWS

from server.protocols import mssp
from server.protocols.client_flags import NARROWEST, WIDEST
from server.protocols.portal import Connection
from server.protocols.rendering import for_terminal

TTYPE, EOR, CHARSET, MSSP, MCCP, MXP, GMCP = (bytes([n]) for n in (24, 25, 42, 70, 86, 91, 201))
OFFERED = (EOR, CHARSET, MSSP, MCCP, MXP, GMCP)
ASKED = (TTYPE, NAWS)
END_OF_RECORD = bytes([239])
SEND = REQUEST = b"\x01"
ACCEPTED, REJECTED = b"\x02", b"\x03"
MTTS_ANSI, MTTS_UTF8, MTTS_256, MTTS_SCREEN_READER = 1, 4, 8, 64
MXP_OPEN_MODE = b"\x1b[5z"

LINE_END = re.compile(rb"\r\n|[\r\n]")
MANY_COLOURS = re.compile(r"256COLOR|TRUECOLOR|XTERM|MUDLET|MUSHCLIENT|TINTIN|CMUD|ATLANTIS|BEIP")
HTTP_REQUEST = re.compile(rb"[A-Z]+ \S+ HTTP/1\.[01]")


class TelnetProtocol(Connection, telnet.Telnet, Session):
    def connectionMade(self) -> None:
        self._line = b""
        self._overlong = self._at_prompt = self._heard = self._charset_agreed = False
        self._speaks_telnet = False  # A bare socket would show those as garbage.
        self._terminals: list[str] = []
        self._agreed: set[bytes] = set()
        self._compressor: Any = None
        if refusal := self.admit("telnet", self.transport.getPeer().host):
            self.disconnect(refusal)
            return
        self.sessionhandler.connect(self)
        self.do(TTYPE).addErrback(lambda _: self.announce(IDENTIFIED=True))
        for request in [self.do(NAWS), *map(self.will, OFFERED)]:
            request.addErrback(lambda _: None)  # A client may refuse any of them.

    def connectionLost(self, reason: Any = None) -> None:
        self.leave()

    def disconnect(self, reason: str | None = None) -> None:
        self.send_text(reason or "")
        self.leave()
        self.transport.loseConnection()

    def at_login(self) -> None:
        pass

    # Negotiation

    def enableLocal(self, option: bytes) -> bool:
        if option not in OFFERED:
            return False
        self._agreed.add(option)
        if option == GMCP:
            self.announce(OOB=True)
        elif option == MXP:
            self.requestNegotiation(MXP, b"")
            self._write(MXP_OPEN_MODE)
            self.announce(MXP=True)
        elif option == CHARSET:
            self.requestNegotiation(CHARSET, REQUEST + b";UTF-8;US-ASCII")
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
        self._agreed.discard(option)
        self.announce(OOB=GMCP in self._agreed, MXP=MXP in self._agreed)
        if option == MCCP and self._compressor:
            self.transport.write(self._compressor.flush())
            self._compressor = None

    def enableRemote(self, option: bytes) -> bool:
        if option == TTYPE:
            self.requestNegotiation(TTYPE, SEND)
        return option in ASKED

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
        elif option == CHARSET and body[:1] in (ACCEPTED, REJECTED):
            self._charset_agreed = True
            self.announce(ENCODING="utf-8" if body[1:].upper() == b"UTF-8" else "ascii")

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
            if name == "DUMB" or MANY_COLOURS.search(name):
                self.announce(COLOURS=0 if name == "DUMB" else 256)
            self.requestNegotiation(TTYPE, SEND)
        else:
            self.announce(IDENTIFIED=True)

    # Input

    def dataReceived(self, data: bytes) -> None:
        self._speaks_telnet |= IAC in data
        try:
            super().dataReceived(data)
        except ValueError:  # Twisted met a byte 255 that starts no telnet command.
            self.state = "data"
            self._line = b""
            self.send_text("Your client sent bytes that are not telnet. That line was not run.")
        if self.state.startswith("subnegotiation"):
            del self.commands[settings.MAX_MESSAGE_BYTES + 100 :]  # Enough to be refused.
        self.rest_after(data)

    def applicationDataReceived(self, data: bytes) -> None:
        *lines, self._line = LINE_END.split(self._line + data)
        for line in lines:
            if self._overlong:
                self._overlong = False
            elif not self.closed:
                self._line_received(line)
        if len(self._line) > 4 * settings.MAX_CHAR_LIMIT:  # No character takes more bytes.
            if not self._overlong:
                self.refuse_long_line()
            self._line, self._overlong = b"", True

    def _line_received(self, line: bytes) -> None:
        first, self._heard, self._at_prompt = not self._heard, True, False
        if first and HTTP_REQUEST.fullmatch(line):
            # Or any web page could have a visitor's browser type commands here.
            self.disconnect("This is the game's telnet port. Its site is on another.")
            return
        encoding = self.protocol_flags["ENCODING"].replace("ascii", "utf-8")
        try:
            self.take_line(line.decode(encoding))
        except UnicodeDecodeError:
            self.send_text(
                f"That line is not in {encoding}, so it was not run. "
                "Change your client's encoding, or see: option encoding"
            )

    # Output

    def _write(self, data: bytes) -> None:
        if self._compressor:
            data = self._compressor.compress(data) + self._compressor.flush(zlib.Z_SYNC_FLUSH)
        self.transport.write(data)
        self.note_sent(len(data))

    def _show(self, text: str, options: dict[str, Any] | None, end: bytes) -> None:
        flags = self.protocol_flags
        data = for_terminal(text, flags, options).encode(flags["ENCODING"], "spell")
        data = data.replace(IAC, IAC + IAC).replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        self._write(b"\r\n" + data + end if self._at_prompt else data + end)

    def send_text(self, text: str = "", *_: Any, **kwargs: Any) -> None:
        if text:
            self._show(str(text).removesuffix("\n"), kwargs.get("options"), b"\r\n")
            self._at_prompt = False

    def send_prompt(self, text: str = "", *_: Any, **kwargs: Any) -> None:
        if text and not self.repeats(text):
            self._show(text, kwargs.get("options"), self._end_mark())
            self._at_prompt = True

    def _end_mark(self) -> bytes:
        return bytes(IAC + (END_OF_RECORD if EOR in self._agreed else GA))

    def send_message(self, name: str, body: str, **_: Any) -> None:
        if GMCP in self._agreed:
            self.requestNegotiation(GMCP, (name if body == "null" else f"{name} {body}").encode())
