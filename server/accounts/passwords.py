"""Checking passwords: slowly, on purpose, and so never on the reactor, where fights would wait."""

import os
import sys
import time
from collections.abc import Callable, Hashable
from functools import cache
from math import ceil
from threading import Lock, get_native_id
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.contrib.auth.hashers import check_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from twisted.internet import reactor
from twisted.internet.defer import DeferredLock, DeferredSemaphore
from twisted.internet.threads import deferToThreadPool
from twisted.python.threadpool import ThreadPool

from combat.live.errors import Refused
from combat.words import counted
from typeclasses.accounts import Account


class Throttle:
    """Counts acts by key, and refuses those past a limit within a stretch of time."""

    def __init__(self, limit: int, seconds: float, refusal: str) -> None:
        self.limit, self.seconds, self.refusal = limit, seconds, refusal
        self._times: dict[Hashable, list[float]] = {}  # The stalest key first.
        self._lock = Lock()

    def check(self, key: Hashable) -> None:
        times = self._times.get(key, [])
        if len(times) >= self.limit and (left := times[0] + self.seconds - time.monotonic()) > 0:
            wait = counted(ceil(left / 60), "minute")
            raise Refused(f"{self.refusal} Try again in {wait}.")

    def count(self, key: Hashable) -> None:
        with self._lock:
            self.check(key)
            now = time.monotonic()
            self._times[key] = [*self._times.pop(key, []), now][-self.limit :]
            while self._times[stalest := next(iter(self._times))][-1] < now - self.seconds:
                del self._times[stalest]

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._times.pop(key, None)


# By address and account together, so that nobody's mistakes shut out their neighbours.
guesses = Throttle(
    settings.LOGIN_THROTTLE_LIMIT,
    settings.LOGIN_THROTTLE_TIMEOUT,
    "Too many wrong passwords for that name.",
)

_cores = DeferredSemaphore(max(1, (os.cpu_count() or 1) // 2))
_lines: WeakValueDictionary[str, Any] = WeakValueDictionary()  # A lock for each address.


@cache
def _pool() -> Any:
    pool = ThreadPool(0, _cores.limit, "passwords")
    pool.start()
    reactor.addSystemEventTrigger("during", "shutdown", pool.stop)
    return pool


def _gently[T](work: Callable[..., T], *args: Any) -> T:
    """The Server and the Portal come first for a core. Only Linux can say so of one thread."""
    if sys.platform == "linux":
        own = os.getpriority(os.PRIO_PROCESS, os.getpid())
        os.setpriority(os.PRIO_PROCESS, get_native_id(), own + 5)
    return work(*args)


async def in_turn[T](address: str, work: Callable[..., T], *args: Any) -> T:
    """Do slow work in a thread. Addresses take turns, so a busy one holds up no other."""
    line = _lines.setdefault(address, DeferredLock())
    async with line, _cores:
        result: T = await deferToThreadPool(reactor, _pool(), _gently, work, *args)
        return result


def is_right(address: str, number: int, stored: str, password: str) -> bool:
    """A guess is counted before it is checked, so that many at once gain nothing."""
    guesses.count((address, number))
    if not check_password(password, stored):
        return False
    guesses.forget((address, number))
    return True


def check_new(password: str, account: Account) -> None:
    try:
        validate_password(password, account)
    except ValidationError as error:
        raise Refused(" ".join(error.messages)) from None
