"""A telnet connection: lines in, and text and prompts out."""

import re
import socket
from contextlib import suppress
from typing import Any

from django.conf import settings
from evennia.server.session import Session
from twisted.conch.telnet import AYT, EC, ECHO, EL, GA, IAC, IP, NOP
from twisted.internet.task import LoopingCall

from server.protocols import charsets, line_editing
from server.protocols.client_flags import QUESTION
from server.protocols.rendering import for_terminal
from server.protocols.telnet_options import EOR, GMCP, TelnetOptions

END_OF_RECORD = bytes([239])
KEYS = {EC: line_editing.ERASE, EL: line_editing.KILL, IP: line_editing.KILL}
AFTER_CR = re.compile(rb"(?<=\r)")
HTTP_REQUEST = re.compile(rb"[A-Z]+ \S+ HTTP/1\.[01]")
# These take a prompt off its line themselves, so to end that line would leave a blank one.
ENDS_PROMPTS = ("MUDLET", "TINYFUGUE")


class TelnetProtocol(TelnetOptions, Session):
    state: str  # Of Twisted's parser.

    def connectionMade(self) -> None:
        self._lines = line_editing.Lines(4 * settings.MAX_CHAR_LIMIT)  # Bytes to a character.
        self._at_prompt = self._heard = self._speaks_telnet = False
        self._pulse = LoopingCall(self._keep_alive)
        if refusal := self.admit("telnet", self.transport.getPeer().host):
            self.disconnect(refusal)
            return
        self.sessionhandler.connect(self)
        self.open_negotiations()
        self._start_keeping_alive(settings.KEEPALIVE_SECONDS)

    def connectionLost(self, reason: Any = None) -> None:
        if self._pulse.running:
            self._pulse.stop()
        self.leave()

    def disconnect(self, reason: str | None = None) -> None:
        self.hide_typing(False)
        self.send_text(reason or "")
        self.leave()
        self.transport.loseConnection()

    def at_login(self) -> None:
        pass

    def load_sync_data(self, sessdata: dict[str, Any]) -> None:
        super().load_sync_data(sessdata)
        self.hide_typing(bool(self.protocol_flags.get(QUESTION)))

    def _start_keeping_alive(self, seconds: float) -> None:
        """Routers and proxies forget a connection that is silent."""
        if seconds > 0:
            self._pulse.start(seconds, now=False)
            with suppress(AttributeError, OSError):  # Not every system has it.
                idle = max(1, round(seconds))
                self.transport.getHandle().setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, idle)

    def _keep_alive(self) -> None:
        """A bare socket would show this as garbage, so it has only TCP's own probes."""
        if self._speaks_telnet and not self.closed:
            self._write(IAC + NOP)

    # Input

    def dataReceived(self, data: bytes) -> None:
        self._speaks_telnet |= IAC in data
        try:
            for piece in AFTER_CR.split(data):
                super().dataReceived(piece)
                if self.state == "newline":  # Twisted would wait to see what follows the CR.
                    self.state = "data"
                    self.applicationDataReceived(b"\r")
        except ValueError:  # Twisted met a byte 255 that starts no telnet command.
            self.state = "data"
            self._lines.discard()
            self.refuse_line("Your client sent bytes that are not telnet. That line was not run.")
        if self.state.startswith("subnegotiation"):
            del self.commands[settings.MAX_MESSAGE_BYTES + 100 :]  # Enough to be refused.
        self.rest_after(data)

    def unhandledCommand(self, command: bytes, argument: bytes | None) -> None:
        if command in KEYS:
            self.applicationDataReceived(KEYS[command])
        elif command == AYT:
            self.send_text("The game is here.")

    def applicationDataReceived(self, data: bytes) -> None:
        for line in self._lines.feed(data):
            if line is None:
                self.refuse_long_line()
            elif not self.closed:
                self._line_received(line)

    def _line_received(self, line: bytes) -> None:
        first, self._heard = not self._heard, True
        self._at_prompt &= ECHO in self.agreed  # Otherwise the client has shown the line's end.
        if first and HTTP_REQUEST.fullmatch(line):
            # Or any web page could have a visitor's browser type commands here.
            self.disconnect("This is the game's telnet port. Its site is on another.")
            return
        encoding = self.protocol_flags["ENCODING"].replace("ascii", "utf-8")
        text = line_editing.edited(charsets.decoded(line, encoding))
        if charsets.is_sound(text):
            self.take_line(text)
        else:
            self.refuse_line(
                f"That line is not in {encoding}, so it was not run. "
                "Change your client's encoding, or see: option encoding"
            )

    # Output

    def _show(self, text: str, options: dict[str, Any] | None, end: bytes) -> None:
        encoding = self.protocol_flags["ENCODING"]
        shown = charsets.spelt(for_terminal(text, self.protocol_flags, options), encoding)
        data = shown.replace("\r\n", "\n").replace("\n", "\r\n").encode(encoding)
        is_mid_line = self._at_prompt and not self.client_name.startswith(ENDS_PROMPTS)
        start = b"\r\n" if is_mid_line else b""
        self._write(start + data.replace(IAC, IAC + IAC) + end)

    def send_text(self, text: str = "", *_: Any, **kwargs: Any) -> None:
        if text:
            self._show(str(text).removesuffix("\n"), kwargs.get("options"), b"\r\n")
            self._at_prompt = False

    def send_prompt(self, text: str = "", *_: Any, **kwargs: Any) -> None:
        if text and not self.repeats(text):
            self._prompt(text, kwargs.get("options"))

    def send_question(self, text: str, **_: Any) -> None:
        self._prompt(text, None)

    def _prompt(self, text: str, options: dict[str, Any] | None) -> None:
        self._show(text, options, IAC + (END_OF_RECORD if EOR in self.agreed else GA))
        self._at_prompt = True

    def send_message(self, name: str, body: str, **_: Any) -> None:
        if GMCP in self.agreed:
            self.requestNegotiation(GMCP, (name if body == "null" else f"{name} {body}").encode())
