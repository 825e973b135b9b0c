"""All that a client can ask of the Server. Evennia makes each public function here an input."""

from collections.abc import Callable
from typing import Any

from django.conf import settings

from combat.words import plain
from server.wire import dispatch, messages


def text(session: Any, typed: str, **_: Any) -> None:
    """Run a typed line. It is made plain here, so that no command can forget to."""
    if _held(session, lambda: text(session, typed)):
        return
    line = plain(typed)
    idle = line == settings.IDLE_COMMAND
    session.update_session_counters(idle=idle)
    if account := session.account:
        if line != typed and account.check_permstring("Developer"):
            line = typed.strip()  # Python needs its bars.
        line = account.expand_nick(line)
    if not idle:
        dispatch.run(session, line, typed)


def message(session: Any, name: str, body: str, **_: Any) -> None:
    if not _held(session, lambda: message(session, name, body)):
        messages.receive(session, name, body)


def _held(session: Any, again: Callable[[], None]) -> bool:
    """What is typed straight after `connect` is meant for the game, so it waits for the login."""
    if session.held is None:
        return False
    if len(session.held) < settings.MAX_COMMAND_RATE:
        session.held.append(again)
    else:
        session.msg("Your password is still being checked. That was not run.")
    return True
