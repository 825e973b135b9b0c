"""Connections, as the Server sees them."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import evennia
from django.conf import settings
from django.dispatch import Signal
from evennia.server.portal.amp import MsgServer2Portal
from evennia.server.serversession import ServerSession
from evennia.server.sessionhandler import DUMMYSESSION, ServerSessionHandler
from twisted.internet import reactor

from combat.live.telling.messages import wants_changed
from server.protocols.dispatch import SharedSets
from server.protocols.flags import settle
from server.protocols.link import post
from server.protocols.turns import Turns

# Sent with `session=` when its screen reader, width, colours or encoding change.
options_changed = Signal()

_SHOWN = ("SCREENREADER", "WIDTH", "COLOURS", "ENCODING")

# For so long, what a client sent just before it hung up may still have its turn.
LAST_WORDS_SECONDS = 1


class Session(ServerSession):
    # While a password is checked its input waits, and this is what to call afterwards.
    held: list[Callable[[], None]] | None = None
    failed_logins = 0
    warned_at = float("-inf")

    # Evennia takes two sessions from one address for the same session.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__

    def __init__(self) -> None:
        super().__init__()
        self.cmdset = SharedSets(self, False)

    def __str__(self) -> str:
        """Without the address, which Evennia would show wherever a session is printed."""
        return f"session {self.sessid}"

    def get_display_name(self, *args: Any, **kwargs: Any) -> str:
        return str(super().get_display_name(*args, **kwargs) if self.account else self)

    @property
    def is_open(self) -> bool:
        return self.sessionhandler.get(self.sessid) is self

    def at_login(self, account: Any) -> None:
        """Evennia's, without its write to the database: see typeclasses.presence."""
        self.account, self.uid, self.uname = account, account.id, account.username
        self.logged_in, self.conn_time = True, time.time()
        self.puid = self.puppet = None
        self.cmdset_storage = settings.CMDSET_SESSION
        self.cmdset = SharedSets(self)

    def load_sync_data(self, sessdata: dict[str, Any]) -> None:
        before = dict(getattr(self, "protocol_flags", {}))
        super().load_sync_data(sessdata)
        if before:
            self._settle(before)

    def update_flags(self, **flags: Any) -> None:
        """Change flags here and in the Portal, which keeps them through a reload or a crash."""
        before = dict(self.protocol_flags)
        self.protocol_flags.update(flags)
        self.sessionhandler.session_portal_partial_sync({self.sessid: {"protocol_flags": flags}})
        self._settle(before)

    def _settle(self, before: dict[str, Any]) -> None:
        flags = self.protocol_flags
        settle(flags)
        if flags["OOB"] != before.get("OOB"):
            wants_changed.send(type(self), session=self)
        if any(flags[name] != before.get(name) for name in _SHOWN):
            options_changed.send(type(self), session=self)


class Sessions(ServerSessionHandler):
    def __init__(self) -> None:
        super().__init__()
        self._outbox: list[tuple[int, dict[str, Any]]] = []
        self.turns = Turns(reactor, self.flush)

    def portal_connect(self, portalsessiondata: dict[str, Any]) -> None:
        from server.accounts import logins  # It needs the typeclasses, which load after this class.

        session = Session()
        session.sessionhandler = self
        session.load_sync_data(portalsessiondata)
        session.at_sync()
        self[session.sessid] = session
        logins.greet(session)

    def portal_session_sync(self, portalsessiondata: dict[str, Any]) -> None:
        """A new width or a new protocol has a player's screen drawn again, so it takes a turn."""
        sync = partial(super().portal_session_sync, portalsessiondata)
        session = self.get(portalsessiondata.get("sessid"))
        if session and session.account:
            self.turns.add(session, sync, "sync")
        else:
            sync()

    def portal_disconnect(self, session: Any) -> None:
        hang_up = partial(super().portal_disconnect, session)
        if self.turns.has_waiting(session):
            self.turns.add(session, hang_up, "hang up")
            reactor.callLater(LAST_WORDS_SECONDS, hang_up)
        else:
            hang_up()

    def data_out(self, session: Any, **kwargs: Any) -> None:
        """All that one turn of the reactor has to say crosses to the Portal in one message."""
        if not self._outbox:
            reactor.callLater(0, self.flush)
        if type(text := kwargs.get("text")) is str and text and len(kwargs) == 1:
            kwargs = {"text": ([text], {})}  # The commonest output needs no cleaning.
        elif "message" not in kwargs:
            kwargs = self.clean_senddata(session, kwargs)
        if (others := self.turns.text_to_others) and "text" in kwargs:
            others.count(session, "".join(map(str, kwargs["text"][0])))
        self._outbox.append((session.sessid, kwargs))

    def flush(self) -> None:
        batch, self._outbox = self._outbox, []
        if batch and not settings.TEST_ENVIRONMENT:
            link = evennia.EVENNIA_SERVER_SERVICE.amp_protocol
            post(link, MsgServer2Portal, DUMMYSESSION.sessid, {"batch": (batch, {})})

    def disconnect(self, session: Any, reason: str = "", sync_portal: bool = True) -> None:
        self.flush()
        self.turns.forget(session)
        super().disconnect(session, reason, sync_portal)

    def disconnect_all_sessions(self, *args: Any, **kwargs: Any) -> None:
        self.flush()
        super().disconnect_all_sessions(*args, **kwargs)


def abandon_input() -> None:
    """As the Server stops."""
    sessions = evennia.SESSION_HANDLER
    for session in sessions.turns.abandon():
        session.msg("The game is stopping. Your commands that were waiting were not run.")
    sessions.flush()
