"""The browser's connection. Every frame is JSON, `[name, [data], {}]`, as in Evennia."""

from contextlib import suppress
from enum import IntEnum
from math import ceil
from typing import Any
from urllib.parse import urlsplit

import evennia
import msgspec
from autobahn.websocket.types import ConnectionDeny
from django.conf import settings
from django.core import signing
from django.http.request import validate_host
from evennia.server.portal.webclient import WebSocketClient

from server.protocols.client_flags import WIDEST
from server.protocols.portal import Connection
from server.protocols.rendering import for_terminal

SUBPROTOCOL = "v1.evennia.com"
SIGN_IN = "SIGN_IN"  # The flag of a page's socket: the key of its browser's sign-in, or "".
TICKET_SECONDS = 60


class Closing(IntEnum):
    """Why a socket is closed, which tells the page what to do next."""

    QUIT = 1000  # The player logged out here.
    SIGNED_OUT = 4001  # The password is needed again.
    SET_ASIDE = 4002  # It must not come back by itself, or it would only push out another.
    GAME_STOPPED = 4012
    NO_ROOM = 4013


def ticket_for(key: str) -> str:
    """What a page puts in its socket's address. Proxies log addresses, so it soon expires."""
    return str(signing.TimestampSigner(salt=SIGN_IN).sign(key))


class Frame(msgspec.Struct, array_like=True):
    name: str
    data: list[msgspec.Raw] = []
    fields: msgspec.Raw = msgspec.Raw(b"{}")


class WebSocketProtocol(Connection, WebSocketClient):
    # Past this size we would have to hold too much just to refuse it, so Autobahn hangs up.
    maxFramePayloadSize = maxMessagePayloadSize = 1 << 20
    failByDrop = False
    autoPingInterval, autoPingTimeout = max(0, ceil(settings.KEEPALIVE_SECONDS)), 60
    # Autobahn would reset the socket within a second, and a browser that has not answered by then
    # never learns the code.
    closeHandshakeTimeout = 30

    def onConnect(self, request: Any) -> str | None:
        """A browser says whose page is calling. Other programs do not, and carry no cookies."""
        origin = request.headers.get("origin")
        if origin is not None and not _is_ours(origin):
            raise ConnectionDeny(ConnectionDeny.FORBIDDEN, "That page is not part of this game.")
        return SUBPROTOCOL if SUBPROTOCOL in request.protocols else None

    def onOpen(self) -> None:
        forwarded = self.http_headers.get("x-forwarded-for", "").split(",")
        hops = [self.transport.getPeer().host, *filter(None, map(str.strip, reversed(forwarded)))]
        address = next((hop for hop in hops if hop not in settings.UPSTREAM_IPS), hops[0])
        # A page wraps its own lines, and is told what it missed before it could say so.
        if refusal := self.admit("websocket", address, OOB=True, COLOURS=256, WIDTH=WIDEST):
            self._close(Closing.NO_ROOM, refusal)
            return
        if ticket := self.http_request_uri.partition("?")[2]:
            self.protocol_flags[SIGN_IN] = ""
            with suppress(signing.BadSignature):
                signer = signing.TimestampSigner(salt=SIGN_IN)
                self.protocol_flags[SIGN_IN] = signer.unsign(ticket, max_age=TICKET_SECONDS)
        self.sessionhandler.connect(self)

    def at_login(self) -> None:
        """Evennia's would sign in the cookie that came before the password."""

    def onClose(self, *_: Any) -> None:
        """The browser stays signed in, so a reloaded page or another tab plays on."""
        self.leave()

    def disconnect(self, reason: str | None = None) -> None:
        if evennia.EVENNIA_PORTAL_SERVICE.leaving:
            self._close(Closing.GAME_STOPPED, reason or "")
        else:
            self._close(self.protocol_flags.get("CLOSING", Closing.SET_ASIDE), reason or "")

    def _close(self, code: int, reason: str) -> None:
        self.send_text(reason, type="parting")
        self.leave()
        self.sendClose(int(code))

    def dataReceived(self, data: bytes) -> None:
        super().dataReceived(data)
        self.rest_after(data)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.closed:
            return
        try:
            frame = msgspec.json.decode(payload, type=Frame)
            body = bytes(frame.data[0] if frame.data else frame.fields)
            if frame.name == "text":
                self.take_line(msgspec.json.decode(body, type=str))
            else:
                self.take_message(frame.name, body)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            self.refuse_message("", "A frame is JSON of the form [name, [data], {}].")

    def send_text(self, text: str = "", *_: Any, **kwargs: Any) -> None:
        self._show("text", str(text), kwargs)

    def send_prompt(self, text: str = "", *_: Any, **kwargs: Any) -> None:
        if not self.repeats(text):
            self._show("prompt", text, kwargs)

    def send_question(self, text: str, **_: Any) -> None:
        """The page hides the next line."""
        self.send_text(text.strip(), type="password")

    def send_message(self, name: str, body: str, **_: Any) -> None:
        self._send(f'["{name}",[{body}],{{}}]'.encode())

    def _show(self, name: str, text: str, fields: dict[str, Any]) -> None:
        if text:
            shown = for_terminal(text, self.protocol_flags, fields.pop("options", None))
            if self.protocol_flags["SCREENREADER"]:
                fields["spoken"] = True
            self._send(msgspec.json.encode([name, [shown], fields], enc_hook=str))

    def _send(self, frame: bytes) -> None:
        if self.state == self.STATE_OPEN:
            self.sendMessage(frame)
            self.note_sent(len(frame))


def _is_ours(origin: str) -> bool:
    try:
        host = urlsplit(origin).hostname or ""
    except ValueError:
        return False
    return bool(validate_host(f"[{host}]" if ":" in host else host, settings.ALLOWED_HOSTS))
