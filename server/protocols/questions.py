"""Asking for a line that is secret. It is not shown as it is typed, and no command sees it.

The open question is one of the session's flags. So the Portal knows to hide the line, and a new
Server knows not to run it.
"""

from collections.abc import Callable

from django.utils.module_loading import import_string

from combat.live.errors import Refused, excuse
from server.protocols.client_flags import QUESTION
from server.protocols.player_session import PlayerSession


def ask(session: PlayerSession, text: str, then: Callable[..., None], *facts: str) -> None:
    """Has `then(session, answer, *facts)` called, by its name. The facts hold no secret."""
    question = {"text": text, "then": f"{then.__module__}.{then.__name__}", "facts": facts}
    session.update_flags(**{QUESTION: question})
    session.sessionhandler.prompter.after_answer(session)


def is_open(session: PlayerSession) -> bool:
    return bool(session.protocol_flags.get(QUESTION))


def earlier_answers(session: PlayerSession) -> dict[str, str]:
    """For what must be kept from one question to the next. A restart empties it."""
    answers: dict[str, str] = session.ndb.answers or {}
    session.ndb.answers = answers
    return answers


def withdraw(session: PlayerSession) -> None:
    session.ndb.answers = None
    if is_open(session):
        session.update_flags(**{QUESTION: None})


def answer(session: PlayerSession, typed: str) -> None:
    question = session.protocol_flags[QUESTION]
    session.update_session_counters()
    try:
        if not typed.strip():
            raise Refused(_CANCELLED[bool(session.account)])
        import_string(question["then"])(session, typed.strip(), *question["facts"])
    except Refused as refusal:
        session.msg(str(refusal))
    except Exception as error:
        session.msg(excuse(error))
    if session.protocol_flags[QUESTION] is question:
        withdraw(session)


_CANCELLED = {
    False: "Cancelled. Type your name, or if you are new: create NAME",
    True: "Cancelled. Nothing has changed.",
}
