"""When a telnet client is sent its prompt: once, after all the text that came together.

It follows the answer to a line, and each round. Other text brings it only if it has changed, so
a busy room does not fill the screen with prompts. An open question takes its place.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from combat.live.errors import contained
from combat.live.protocols import is_page
from combat.live.telling import backlog, prompts
from server.protocols.client_flags import QUESTION
from server.protocols.player_session import PlayerSession

_TALK = [({"type": kind},) for kind in ("say", "channel")]


class Prompter:
    def __init__(self, clock: Any, answering: Callable[[], AbstractContextManager[None]]) -> None:
        self._clock, self._answering = clock, answering
        self._due: dict[PlayerSession, bool] = {}  # Whether it goes even if it has not changed.

    def after_answer(self, session: PlayerSession) -> None:
        self._note(session, anyway=True)

    def watch(self, session: PlayerSession, outputs: dict[str, Any]) -> None:
        """Sees all that is sent. It takes a round's prompt out, as more text may follow."""
        match outputs.get("prompt"):
            case (_, {"type": prompts.KIND}):
                del outputs["prompt"]
                self._note(session, anyway=True)
            case None:
                text = outputs.get("text")
                if text and (not _is_talk(text) or session.protocol_flags.get(QUESTION)):
                    self._note(session, anyway=False)
            case _:  # An operator's own stands in place of ours.
                self._due.pop(session, None)

    def _note(self, session: PlayerSession, *, anyway: bool) -> None:
        if is_page(session) and not (anyway and session.protocol_flags.get(QUESTION)):
            return
        if not self._due:
            self._clock.callLater(0, self._send_all)
        self._due[session] = anyway or self._due.get(session, False)

    def _send_all(self) -> None:
        due, self._due = self._due, {}
        for session, anyway in due.items():
            again = partial(self._note, session, anyway=anyway)
            if pause := session.sessionhandler.turns.pause_of(session):
                pause.later(again)
            elif session.puppet and backlog.is_behind(session.puppet.id):
                backlog.in_turn(session.puppet.id, again)
            elif session.is_open and session.held is None:
                with contained(), self._answering():
                    _send(session, anyway)


def _is_talk(text: object) -> bool:
    """It changes nothing, and goes to many."""
    return isinstance(text, tuple) and text[1:] in _TALK


def _send(session: PlayerSession, anyway: bool) -> None:
    if question := session.protocol_flags.get(QUESTION):
        if anyway or not session.protocol_flags["SCREENREADER"]:
            session.data_out(question=question["text"])
        return
    if is_page(session):  # It has gauges in place of a prompt.
        return
    text = prompts.text_for(session.puppet, session) if session.puppet else ""
    last, session.last_prompt = session.last_prompt, text
    if text and (anyway or text != last):
        session.data_out(prompt=text)
