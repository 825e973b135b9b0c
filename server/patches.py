"""Evennia's private names that we touch, each for a protection or a saving with no hook.

Beside these, the service, session and protocol classes that our settings name replace some of
Evennia's public methods. tests/server/test_patches.py fails when Evennia changes any of them.
"""

import sys
from collections import Counter
from typing import Any

from evennia.commands import cmdhandler
from evennia.locks import lockfuncs, lockhandler
from evennia.server.service import EvenniaServerService
from twisted.protocols import amp

from combat.live.errors import excuse

_evennias_check = lockhandler.LockHandler.check


def guard_command_handler() -> None:
    cmdhandler._msg_err = _tell_of_error
    cmdhandler._COMMAND_NESTING = _Nesting()


def hasten_locks() -> None:
    """Each command and each look checks a lock on everybody in the room. Most are constant, and
    Evennia would compile an expression for each.
    """
    lockhandler.LockHandler.check = _check_lock


def _check_lock(
    locks: Any,
    accessing_obj: Any,
    access_type: str,
    default: bool = False,
    no_superuser_bypass: bool = False,
    session: Any = None,
) -> Any:
    if lock := locks.locks.get(access_type):
        formula, function = lock[0], lock[1][0][0]
        if formula == "%s" and function in (lockfuncs.all, lockfuncs.true):
            return True
        if formula == "%s" and function is lockfuncs.false and no_superuser_bypass:
            return False
    elif default is True:
        return True
    return _evennias_check(locks, accessing_obj, access_type, default, no_superuser_bypass, session)


def _tell_of_error(receiver: Any, *_: object, **__: object) -> None:
    """Even with IN_GAME_ERRORS off, Evennia shows the player the last line of the traceback."""
    error = sys.exception()
    if isinstance(error, Exception) and not isinstance(error, cmdhandler.ErrorReported):
        receiver.msg(excuse(error))


class _Nesting(Counter[object]):
    """Evennia's count of commands within commands would keep every connection for ever."""

    def __setitem__(self, caller: object, depth: int) -> None:
        super().__setitem__(caller, depth)
        if not depth:
            del self[caller]


def save_for_stop(service: EvenniaServerService, mode: str) -> Any:
    """Evennia's shutdown, without the second for which it would then go on taking input."""
    return EvenniaServerService.shutdown(service, mode, _reactor_stopping=True)


class WholeStream:
    """Evennia hangs up on any read that does not look like the start of a message, taking it for
    a stray browser. A busy link splits its messages anywhere, and no browser can reach this one.
    """

    def dataReceived(self: Any, data: bytes) -> None:
        amp.AMP.dataReceived(self, data)
