"""Connections, as the Server sees them."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import evennia
from django.conf import settings
from django.db import Error
from django.utils.module_loading import import_string
from evennia.server.serversession import ServerSession
from evennia.server.sessionhandler import ServerSessionHandler
from evennia.utils import logger
from twisted.internet import reactor

from combat.live.store import RETRY_SECONDS
from combat.live.telling.messages import start_afresh, wants_changed
from server.database.group_commits import GroupCommits
from server.protocols import chosen_options, inputs, listening, questions
from server.protocols.client_flags import settle
from server.protocols.held_output import HeldOutput
from server.protocols.input_queue import Turns
from server.protocols.prompting import Prompter
from server.protocols.receipts import Receipts
from server.protocols.unanswered import GREETING, NUMBER

# For so long, what a client sent just before it hung up may still have its turn.
LAST_WORDS_SECONDS = 1
_PLAIN = frozenset({str, int})
_PARSES_OUTPUT = settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED


class GameSession(ServerSession):
    # While a password is checked its input waits, and this is what to call afterwards.
    held: list[Callable[[], None]] | None = None
    failed_logins = 0
    warned_at = float("-inf")
    last_prompt = ""

    # Evennia takes two sessions from one address for the same session.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__

    def __str__(self) -> str:
        """Without the address, which Evennia would show wherever a session is printed."""
        return f"session {self.sessid}"

    def get_display_name(self, *args: Any, **kwargs: Any) -> str:
        return str(super().get_display_name(*args, **kwargs) if self.account else self)

    @property
    def is_open(self) -> bool:
        return self.sessionhandler.get(self.sessid) is self

    @cached_property
    def receipts(self) -> Receipts:
        return Receipts(self)

    def data_in(self, **kwargs: Any) -> None:
        number = kwargs.pop(NUMBER, 0)
        if number and evennia.EVENNIA_SERVER_SERVICE.leaving:
            return  # The Portal keeps it for the next Server.
        for name, (args, options) in kwargs.items():
            if name in inputs.BY_NAME:
                inputs.take(self, number, name, *args)
            else:
                super().data_in(**{name: (args, options)})

    def at_sync(self) -> None:
        super().at_sync()
        if self.account and not self.account.is_connected:
            self.account.is_connected = True
        questions.resume(self)

    def at_login(self, account: Any) -> None:
        listening.note_name(account.username)
        super().at_login(account)
        chosen_options.recall(self)

    def at_disconnect(self, reason: str | None = None) -> None:
        """The connection closes even while the database refuses to note it."""
        try:
            super().at_disconnect(reason)
        except Error as error:
            logger.log_err(f"The database refused a logout: {error}")
            self.logged_in = True  # Or Evennia would see nothing left to do.
            reactor.callLater(RETRY_SECONDS, self.at_disconnect, reason)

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
        settle(self.protocol_flags)
        if any(self.protocol_flags.get(flag) != before.get(flag) for flag in ("OOB", "IDENTIFIED")):
            start_afresh(self)


class ServerSessions(ServerSessionHandler):
    def __init__(self) -> None:
        super().__init__()
        self.commits = GroupCommits(reactor)
        self.held_output = HeldOutput(self.commits)
        self.turns = Turns(reactor, self.held_output.answering)
        wants_changed.connect(self.turns.charge_afresh)
        self.prompter = Prompter(reactor, self.held_output.answering)

    def portal_connect(self, portalsessiondata: dict[str, Any]) -> None:
        """Evennia greets after a delay, and so perhaps after the client's first lines."""
        session = import_string(settings.SERVER_SESSION_CLASS)()
        session.sessionhandler = self
        number = portalsessiondata.pop(NUMBER, 0)
        session.load_sync_data(portalsessiondata)
        session.at_sync()
        self[session.sessid] = session
        session.data_in(**{GREETING: ((), {}), NUMBER: number})

    def portal_session_sync(self, portalsessiondata: dict[str, Any]) -> None:
        """A new width or a new protocol has a player's screen drawn again, so it takes a turn."""
        sync = partial(super().portal_session_sync, portalsessiondata)
        session = self.get(portalsessiondata.get("sessid"))
        if session and session.account:
            self.turns.add(session, sync, "sync")
        else:
            sync()

    def portal_disconnect(self, session: GameSession) -> None:
        hang_up = partial(super().portal_disconnect, session)
        if self.turns.has_waiting(session):
            self.turns.add(session, hang_up, "hang up")
            reactor.callLater(LAST_WORDS_SECONDS, hang_up)
        else:
            hang_up()

    def data_out(self, session: GameSession, **kwargs: Any) -> None:
        if (others := self.turns.text_to_others) and (text := kwargs.get("text")):
            others.count(session, str(text[0] if isinstance(text, tuple | list) else text))
        self.prompter.watch(session, kwargs)
        if kwargs:
            listening.respell(kwargs, session.protocol_flags)
            super().data_out(session, **kwargs)

    def clean_senddata(self, session: GameSession, kwargs: dict[str, Any]) -> dict[str, Any]:
        """Evennia's searches every value for what cannot be pickled. Most output is plain text."""
        clean = {name: _as_sent(data) for name, data in kwargs.items() if name != "options"}
        if (
            len(clean) == 1
            and all(clean.values())
            and not (kwargs.get("options") or _PARSES_OUTPUT)
        ):
            return clean
        return dict(super().clean_senddata(session, kwargs))

    def disconnect(self, session: GameSession, reason: str = "", sync_portal: bool = True) -> None:
        self.turns.forget(session)
        super().disconnect(session, reason, sync_portal)


def _as_sent(data: Any) -> list[Any] | None:
    """Of a text, a text with a type, or a JSON message. A subclass of `str` is not plain."""
    words, fields = data if type(data) is tuple and len(data) == 2 else (data, {})
    if type(fields) is not dict or not _PLAIN.issuperset(map(type, fields.values())):
        return None
    words = list(words) if type(words) is tuple and words is not data else [words]
    if words and all(words) and _PLAIN.issuperset(map(type, words)):
        return [words, {**fields, "options": {}}]
    return None


def abandon_input() -> None:
    """As the Server stops. The Portal keeps what is left, for the next Server or to say so."""
    evennia.SESSION_HANDLER.turns.abandon()
