"""Accounts take turns with their input, and the one who is costly is the one who waits.

Every line and message joins its account's queue, or before login its connection's. Of those who
are waiting, the one who has lately cost least goes next. See `input_costs` for what counts.
What a client asks again by itself gives way to what people send.
"""

from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from heapq import heappop, heappush
from itertools import count
from time import thread_time
from typing import Any

from django.conf import settings
from evennia.utils import logger

from combat.live import weight
from combat.live.telling import audience, backlog
from server.protocols.input_costs import AFRESH_SECONDS, Costs, TextToOthers, seconds_charged
from server.protocols.input_pause import Pause
from server.protocols.player_session import PlayerSession

# After so many seconds of work, the answers go out and the new input is read.
SLICE = 0.002
# One who must wait for longer than this is told why, but not again for a while.
LONG_REST, TOLD_SECONDS = 0.25, 30
# How often to look whether one who has much still to be told has caught up.
BACKLOG_SECONDS = 0.05
# For so long at most, other accounts' input passes a refresh.
REFRESH_SECONDS = 3


@dataclass(eq=False, slots=True, repr=False)  # It may hold a password.
class Input:
    session: PlayerSession
    run: Callable[[], object]
    kind: str
    came_at: float
    is_refresh: bool = False


@dataclass(eq=False, slots=True)
class Queue:
    waiting: deque[Input] = field(default_factory=deque)
    costs: Costs = field(default_factory=Costs)
    called: bool = False  # It has its place among the ready, or is resting.
    yields: bool = False  # It lets the timers that are due go first.
    told_at: float = float("-inf")
    pause: Pause | None = None
    # The body of each connection's last poll of each kind, since the account's last command.
    polled: dict[PlayerSession, dict[str, str]] = field(default_factory=dict)
    ticket: int = 0  # of its place among the ready
    only_refreshes: bool = False  # It has that place for refreshes alone.


def most_waiting() -> int:
    """As many as the Portal takes from one connection at a stroke."""
    return int(2 * settings.MAX_COMMAND_RATE)


class Turns:
    def __init__(
        self, clock: Any, answering: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        self._clock = clock
        self._answering = answering
        self._of_accounts: dict[int, Queue] = defaultdict(Queue)
        self._of_strangers: dict[PlayerSession, Queue] = defaultdict(Queue)
        self._ready: list[tuple[float, int, Queue]] = []
        self._tickets = count()
        self._serving = False
        self._running: PlayerSession | None = None
        self.text_to_others: TextToOthers | None = None  # Of the input that is being run.

    def add(
        self,
        session: PlayerSession,
        run: Callable[[], object],
        kind: str = "",
        poll: str | None = None,
    ) -> bool:
        """False if the queue is full.

        An input with a `kind` is one that a newer of its kind makes needless, such as a preview.
        While the account is held back it takes the place of those, and so always finds room.

        `poll` is the body of one that clients send again and again. The same again, with no command
        between, is a refresh, for which nobody is waiting.
        """
        queue = self._queue_of(session)
        full = len(queue.waiting) >= most_waiting()
        now = self._clock.seconds()
        if kind and (full or queue.costs.rest(now) or queue.costs.worker.wait(now)):
            _remove(queue, lambda each: each.session is session and each.kind == kind)
        elif full:
            return False
        is_refresh = poll is not None and _repeats(queue, session, kind, poll)
        if poll is not None:
            queue.polled.setdefault(session, {})[kind] = poll
        elif not kind:
            queue.polled.clear()
        queue.waiting.append(Input(session, run, kind, now, is_refresh))
        if queue.only_refreshes and not is_refresh:
            self._make_ready(queue)
        self._call(queue)
        return True

    def is_needless(self, session: PlayerSession, kind: str, poll: str) -> bool:
        """Whether that would be a refresh of what has yet to be answered."""
        queue = self._queue_of(session)
        is_waiting = any(each.session is session and each.kind == kind for each in queue.waiting)
        return is_waiting and _repeats(queue, session, kind, poll)

    def go_on(self, session: PlayerSession, rest: Callable[[], object] | None) -> None:
        """For the input that is being run: its `rest` is the account's next, after due timers."""
        queue = self._queue_of(session)
        if rest:
            queue.waiting.appendleft(Input(session, rest, "", self._clock.seconds()))
        queue.yields = bool(queue.waiting)

    def pause(self, character: int) -> Pause | None:
        """Stops the input that is being run, if it is that character's, and all behind it."""
        if not (session := self._running_for(character)):
            return None
        queue = self._queue_of(session)
        costs = Costs() if is_developer(session) else queue.costs
        pause = queue.pause = Pause(
            session,
            costs,
            self._clock,
            fullness=lambda: len(queue.waiting) / most_waiting(),
            first_came=lambda asks: next(
                (each.came_at for each in queue.waiting if asks or not each.kind), None
            ),
        )
        rest = Input(
            session,
            session.receipts.rest(partial(_finish, queue, pause)),
            "",
            self._clock.seconds(),
        )
        pause.on_end = partial(self._put_back, queue, pause, rest)
        return pause

    def paused(self, character: int) -> Pause | None:
        return self.pause_of(session) if (session := self._running_for(character)) else None

    def pause_of(self, session: PlayerSession) -> Pause | None:
        pause = self._of_accounts[session.uid].pause if session.account else None
        return pause if pause and pause.session is session else None

    def _running_for(self, character: int) -> PlayerSession | None:
        session = self._running
        return session if session and session.puppet and session.puppet.id == character else None

    def _put_back(self, queue: Queue, pause: Pause, rest: Input) -> None:
        if queue.pause is pause:
            queue.pause = None
            queue.waiting.appendleft(rest)
            self._call(queue)

    def charge_afresh(self, session: PlayerSession, **_: Any) -> None:
        """For a connection that is to be sent again all that it takes."""
        bout = audience.followed(session.puppet) if session.puppet else None
        if bout and weight.is_large(bout.fight):
            self._queue_of(session).costs.add(AFRESH_SECONDS, 0, self._clock.seconds())

    def admit(self, account: int) -> float:
        """Charges for a login, which others are told of. Gives the seconds that it must wait."""
        costs, now = self._of_accounts[account].costs, self._clock.seconds()
        costs.logins.spend(1, now)
        return costs.logins.wait(now)

    def has_waiting(self, session: PlayerSession) -> bool:
        waiting = self._queue_of(session).waiting
        return bool(self.pause_of(session)) or any(each.session is session for each in waiting)

    def forget(self, session: PlayerSession) -> None:
        """For a connection that closes. What its account has cost is remembered."""
        queue = self._queue_of(session)
        _remove(queue, lambda each: each.session is session)
        self._of_strangers.pop(session, None)
        queue.polled.pop(session, None)
        if queue.pause and queue.pause.session is session:
            _drop_pause(queue)
        self._call(queue)

    def abandon(self) -> None:
        """Runs what it can in a second, and drops the rest."""
        self._run_ready(1)
        for queue in [*self._of_accounts.values(), *self._of_strangers.values()]:
            queue.waiting.clear()
            _drop_pause(queue)

    def _queue_of(self, session: PlayerSession) -> Queue:
        if not session.account:
            return self._of_strangers[session]
        queue = self._of_accounts[session.uid]
        if before_login := self._of_strangers.pop(session, None):
            queue.waiting += before_login.waiting
            before_login.waiting.clear()
            self._call(queue)
        return queue

    def _call(self, queue: Queue) -> None:
        """Gives the queue a place among the ready, now or as soon as it may have one."""
        if queue.called or queue.pause or not queue.waiting:
            return
        session, now = queue.waiting[0].session, self._clock.seconds()
        if session.held is not None:
            # What is typed straight after `connect` is meant for the game, so it waits for that.
            session.held[:] = [lambda: self._call(self._queue_of(session))]
            return
        queue.called = True
        if (rest := queue.costs.rest(now)) and not is_developer(session):
            self._clock.callLater(rest, partial(self._make_ready, queue))
            if rest > LONG_REST and now - queue.told_at > TOLD_SECONDS:
                queue.told_at = now
                session.msg(f"{queue.costs.reason(now)}, so they now wait their turn.")
        elif session.puppet and backlog.is_long(session.puppet.id):
            self._clock.callLater(BACKLOG_SECONDS, partial(self._call_again, queue))
        elif queue.yields:
            self._clock.callLater(0, partial(self._make_ready, queue))
        else:
            self._make_ready(queue)
        queue.yields = False

    def _call_again(self, queue: Queue) -> None:
        queue.called = False
        self._call(queue)

    def _make_ready(self, queue: Queue) -> None:
        """In place of any place that it has."""
        queue.only_refreshes = bool(queue.waiting) and all(
            each.is_refresh for each in queue.waiting
        )
        queue.ticket = next(self._tickets)
        place = queue.costs.place(now := self._clock.seconds())
        if queue.only_refreshes:
            place += max(0, queue.waiting[0].came_at + REFRESH_SECONDS - now)
        heappush(self._ready, (place, queue.ticket, queue))
        if not self._serving:
            self._serving = True
            self._clock.callLater(0, self._serve)

    def _serve(self) -> None:
        try:
            self._run_ready(SLICE)
        finally:
            self._serving = bool(self._ready)
            if self._serving:
                self._clock.callLater(0, self._serve)

    def _run_ready(self, seconds: float) -> None:
        while self._ready and seconds > 0:
            _, ticket, queue = heappop(self._ready)
            if ticket != queue.ticket:
                continue
            queue.only_refreshes = False
            if queue.waiting and queue.waiting[0].session.held is None:
                seconds -= self._run(queue.waiting.popleft(), queue)
            queue.called = False
            self._call(queue)

    def _run(self, first: Input, queue: Queue) -> float:
        began, cpu_before, characters = self._clock.seconds(), thread_time(), 0
        try:
            self.text_to_others, self._running = TextToOthers(first.session), first.session
            with self._answering():
                first.run()
            characters = self.text_to_others.most()
        except Exception:
            logger.log_trace()
        self.text_to_others = self._running = None
        now = self._clock.seconds()
        seconds = seconds_charged(thread_time() - cpu_before, now - began)
        queue.costs.add(seconds, characters, now, len(queue.waiting))
        return seconds


def _repeats(queue: Queue, session: PlayerSession, kind: str, poll: str) -> bool:
    return queue.polled.get(session, {}).get(kind) == poll


def _remove(queue: Queue, unwanted: Callable[[Input], bool]) -> None:
    queue.waiting = deque(each for each in queue.waiting if not unwanted(each))


def _finish(queue: Queue, pause: Pause) -> None:
    while pause.acts and not queue.pause:
        pause.acts.popleft()()
    if queue.pause:  # for another answer
        queue.pause.acts += pause.acts


def _drop_pause(queue: Queue) -> None:
    pause, queue.pause = queue.pause, None
    if pause:
        pause.on_drop()


def is_developer(session: PlayerSession) -> bool:
    """They can stop the game outright, and may be mending it."""
    return bool(session.account and session.account.check_permstring("Developer"))
