"""All that a client can ask of the Server. None of it is carried out before its account's turn."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from django.conf import settings
from evennia.commands.cmdhandler import CMD_LOGINSTART
from evennia.utils import make_iter

from combat.live.telling import messages
from combat.views.messages.requests import GiveOrders
from server.protocols import interrupted, questions
from server.protocols.input_queue import most_waiting
from server.protocols.player_session import PlayerSession
from server.protocols.stacking import note_act, run_line
from server.protocols.unanswered import GREETING


def take(session: PlayerSession, number: int, name: str, *args: Any) -> None:
    is_queued = BY_NAME[name](session, number, *args)
    if not is_queued:
        session.receipts.done(number)


def _queue(
    session: PlayerSession,
    number: int,
    run: Callable[[], object],
    kind: str = "",
    poll: str | None = None,
) -> bool:
    begin = partial(session.receipts.begin, number, run)
    is_queued: bool = session.sessionhandler.turns.add(session, begin, kind, poll)
    if is_queued:
        session.receipts.queued(number)
    return is_queued


def text(session: PlayerSession, number: int, typed: str) -> bool:
    if _queue(session, number, partial(_take_line, session, typed)):
        return True
    if time.monotonic() - session.warned_at > 1:
        session.warned_at = time.monotonic()
        session.msg(f"{_too_fast()} Some were not run.")
    return False


def message(session: PlayerSession, number: int, name: str, body: str) -> bool:
    handler = messages.handlers().get(name.lower()) or _input_function(session, name)
    if handler is None:
        return False  # Clients send many packages on the off chance.
    if handler.polled and session.sessionhandler.turns.is_needless(session, handler.name, body):
        return False
    receive = partial(_take_message, session, handler, body)
    kind = handler.name if handler.replaceable else ""
    if _queue(session, number, receive, kind, body if handler.polled else None):
        return True
    messages.refuse(session, handler.name, f"{_too_fast()} This one was not run.")
    return False


def caught_up(session: PlayerSession, number: int) -> bool:
    """From the Portal, which left messages out while the client was behind."""
    return _queue(session, number, partial(messages.start_afresh, session), "caught up")


def greeting(session: Any, number: int) -> bool:
    """It takes no turn, as it comes before all else."""

    def greet() -> None:
        if not interrupted.stops_login(session):
            session.execute_cmd(CMD_LOGINSTART)

    session.receipts.begin(number, greet)
    return True


def in_turn(run: Callable[..., None]) -> Callable[..., bool]:
    """For BY_NAME: a function of the session and the request's values."""
    return lambda session, number, *args: _queue(session, number, partial(run, session, *args))


# Each gives whether it has taken the input on, and so will say when that is done.
BY_NAME: dict[str, Callable[..., bool]] = {
    "text": text,
    "message": message,
    "caught_up": caught_up,
    GREETING: greeting,
}


def _too_fast() -> str:
    return f"Too fast: {most_waiting()} of your commands are waiting, which is the limit."


def _take_line(session: PlayerSession, typed: str) -> None:
    if typed.strip() != settings.IDLE_COMMAND:
        if interrupted.stops_line(session, typed):
            return
        session.sessionhandler.prompter.after_answer(session)
        if questions.is_open(session):
            questions.answer(session, typed)
            return
    run_line(session, typed)


def _take_message(session: PlayerSession, handler: messages.Handler, body: str) -> None:
    if interrupted.stops_message(session, handler):
        return
    if handler.name == GiveOrders.gmcp:
        note_act(session)
    messages.receive(session, handler, body)


def _input_function(session: PlayerSession, name: str) -> messages.Handler | None:
    """One from INPUT_FUNC_MODULES. As in Evennia, `Guild.Join` calls `guild_join`."""
    key = name.lower().removeprefix("core.").replace(".", "_")
    function = session.sessionhandler.get_inputfuncs().get(key)
    if function is None or key == "text":  # A line has its own limits.
        return None

    def call(session: object, data: Any) -> None:
        if isinstance(data, dict):
            function(session, **data)
        else:
            function(session, *([] if data is None else make_iter(data)))

    return messages.Handler(name, msgspec.json.decode, call, before_login=True, replaceable=False)
