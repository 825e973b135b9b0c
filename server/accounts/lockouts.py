"""Limits on wrong passwords and on new accounts. The numbers are settings."""

import time
from collections.abc import Hashable
from math import ceil
from threading import Lock

from django.conf import settings

from combat.live.errors import Refused
from combat.words import counted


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
creations = Throttle(
    settings.CREATION_THROTTLE_LIMIT,
    settings.CREATION_THROTTLE_TIMEOUT,
    "Too many accounts have just been made from your address.",
)
