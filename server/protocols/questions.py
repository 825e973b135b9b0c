"""Asking for a line that is secret. It is not shown as it is typed, and no command sees it.

The open question is one of the session's flags. So the Portal knows to hide the line, and a new
Server knows not to run it.
"""

from collections.abc import Callable

from combat.live.errors import Refused, excuse
from commands.first_screen import HOW_TO_ENTER
from server.protocols.client_flags import QUESTION
from server.protocols.player_session import PlayerSession

type Taker = Callable[..., None]

_takers: dict[str, Taker] = {}


def takes_answer(kind: str) -> Callable[[Taker], Taker]:
    """For a function of the session, the answer and the question's facts."""

    def register(taker: Taker) -> Taker:
        _takers[kind] = taker
        return taker

    return register


def ask(session: PlayerSession, text: str, kind: str, *facts: str) -> None:
    """The facts hold no secret."""
    question: dict[str, object] = {"text": text, "kind": kind, "facts": facts}
    if session.ndb.answers and (last := session.protocol_flags.get(QUESTION)):
        question["first"] = last.get("first", last)
    session.update_flags(**{QUESTION: question})
    session.sessionhandler.prompter.after_answer(session)


def keep_open(session: PlayerSession) -> None:
    """For an answer that is yet to be checked."""
    session.protocol_flags[QUESTION] = dict(session.protocol_flags[QUESTION])


def resume(session: PlayerSession) -> None:
    """In a new Server, which has none of the earlier answers and may have lost the last."""
    if not (question := session.protocol_flags.get(QUESTION)):
        return
    if "first" in question and not session.ndb.answers:
        session.msg("The game restarted meanwhile, so it must ask again.")
        session.update_flags(**{QUESTION: question["first"]})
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
        taker = _takers.get(question.get("kind"))  # The code that asked may be gone.
        if not (taker and typed.strip()):
            raise Refused(_CANCELLED[bool(session.account)])
        taker(session, typed.strip(), *question["facts"])
    except Refused as refusal:
        session.msg(str(refusal))
    except Exception as error:
        session.msg(excuse(error))
    if session.protocol_flags[QUESTION] is question:
        withdraw(session)


_CANCELLED = {
    False: f"Cancelled. {HOW_TO_ENTER}",
    True: "Cancelled. Nothing has changed.",
}
