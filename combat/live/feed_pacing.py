"""Keeps one player's questions, such as previews, to a small share of the game's time."""

from collections.abc import Callable
from time import thread_time

from combat.live import clock
from combat.live.readers import Session

SHARE = 0.05
# Seconds of work that are done at once, which is more than anybody asks for by hand.
BURST = 0.25


def in_turn(session: Session, question: str, answer: Callable[[], None]) -> None:
    """Past their share the answer waits, and a newer question of the same kind takes its place."""
    asker, key = session.puppet, ("question", id(session), question)
    clock.cancel(key)
    if asker is None:
        return
    # The time by which all that they have asked for will have been paid off.
    paid_at = max(asker.ndb.questions_paid_at or 0, clock.now())
    if (wait := paid_at - clock.now() - BURST / SHARE) > 0.001:
        clock.after(key, wait, lambda: in_turn(session, question, answer))
        return
    began = thread_time()
    answer()
    asker.ndb.questions_paid_at = paid_at + (thread_time() - began) / SHARE
