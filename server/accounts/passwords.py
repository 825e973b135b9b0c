"""Checking passwords: slowly, on purpose, and so never on the reactor, where fights would wait."""

import os
import sys
from collections.abc import Callable
from functools import cache
from threading import get_native_id
from typing import Any
from weakref import WeakValueDictionary

from django.contrib.auth.hashers import check_password
from django.contrib.auth.password_validation import (
    get_default_password_validators,
    validate_password,
)
from django.core.exceptions import ValidationError
from twisted.internet import reactor
from twisted.internet.defer import DeferredLock, DeferredSemaphore
from twisted.internet.threads import deferToThreadPool
from twisted.python.threadpool import ThreadPool

from combat.live.errors import Refused
from server.accounts.lockouts import guesses
from server.protocols.line_editing import is_typable
from typeclasses.accounts import Account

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


def shortest() -> int:
    """As AUTH_PASSWORD_VALIDATORS has it."""
    return max([1, *(getattr(each, "min_length", 1) for each in get_default_password_validators())])


def check_new(password: str, account: Account) -> None:
    if not is_typable(password):
        raise Refused("A password may not hold control characters, since they cannot be typed.")
    try:
        validate_password(password, account)
    except ValidationError as error:
        raise Refused(" ".join(error.messages)) from None
