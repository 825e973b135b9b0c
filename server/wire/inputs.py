"""All that a client can ask of the Server. Evennia makes each public function here an input."""

from typing import Any

from django.conf import settings
from evennia.commands.cmdhandler import cmdhandler

from combat.words import plain
from server.wire import messages


def text(session: Any, typed: str, **_: Any) -> None:
    """Run a typed line. It is made plain here, so that no command can forget to."""
    line = plain(typed)
    if line == settings.IDLE_COMMAND:
        session.update_session_counters(idle=True)
        return
    if line != typed and session.account and session.account.check_permstring("Developer"):
        line = typed  # Python needs its bars.
    cmdhandler(session, line, callertype="session", session=session, typed=typed)
    session.update_session_counters()


def message(session: Any, name: str, body: str, **_: Any) -> None:
    messages.receive(session, name, body)
