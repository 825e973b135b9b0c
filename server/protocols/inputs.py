"""All that a client can ask of the Server. Evennia makes each public function here an input.

None is carried out at once: it waits for its account's turn.
"""

import time
from functools import partial
from typing import Any

from django.conf import settings

from combat.live.telling import messages
from combat.words import plain
from server.protocols import dispatch, turns


def text(session: Any, typed: str, **_: Any) -> None:
    if session.sessionhandler.turns.add(session, partial(_run_line, session, typed)):
        return
    if time.monotonic() - session.warned_at > 1:
        session.warned_at = time.monotonic()
        session.msg(f"{_too_fast()} Some were not run.")


def message(session: Any, name: str, body: str, **_: Any) -> None:
    handler = messages.handlers().get(name.lower())
    if handler is None:
        return  # Clients send many packages on the off chance.
    receive = partial(messages.receive, session, handler, body)
    kind = handler.name if handler.replaceable else ""
    if not session.sessionhandler.turns.add(session, receive, kind):
        messages.refuse(session, handler.name, f"{_too_fast()} This one was not run.")


def caught_up(session: Any, **_: Any) -> None:
    """From the Portal, which left messages out while the client was behind."""
    send_afresh = partial(messages.wants_changed.send, type(session), session=session)
    session.sessionhandler.turns.add(session, send_afresh, "caught up")


def _too_fast() -> str:
    return f"Too fast: {turns.most_waiting()} of your commands are waiting, which is the limit."


def _run_line(session: Any, typed: str) -> None:
    """The line is made plain here, so that no command can forget to."""
    line = plain(typed)
    idle = line == settings.IDLE_COMMAND
    session.update_session_counters(idle=idle)
    if account := session.account:
        if line != typed and account.check_permstring("Developer"):
            line = typed.strip()  # Python needs its bars.
        line = account.expand_nick(line)
    if not idle:
        dispatch.run(session, line, typed)
