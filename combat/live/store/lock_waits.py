"""How long the game waits for a database that someone else has locked. Every player waits too."""

from contextlib import suppress
from typing import Any

from django.db import DEFAULT_DB_ALIAS, Error, OperationalError, connections
from django.db.backends.signals import connection_created

from combat.live import clock

PATIENT_MS = 300
# Once it has waited in vain, it hardly waits at all, until nothing has failed for this long.
IMPATIENT_MS, IMPATIENT_SECONDS = 1, 15

_waits_ms = PATIENT_MS


def start() -> None:
    """For the game's own thread. The site's and the operator's tools can afford to wait."""
    ours = connections[DEFAULT_DB_ALIAS]
    ours.execute_wrappers.append(_watch)
    connection_created.connect(_connected)
    _connected(ours)


def _connected(connection: Any, **_: Any) -> None:
    if _watch in connection.execute_wrappers:
        connection.close_at = None  # On a full disk, SQLite could not even be opened again to read.
        _wait(_waits_ms)


def _wait(ms: int) -> None:
    global _waits_ms
    _waits_ms, ours = ms, connections[DEFAULT_DB_ALIAS]
    setting = "PRAGMA busy_timeout" if ours.vendor == "sqlite" else "SET lock_timeout"
    with suppress(Error), ours.cursor() as cursor:
        cursor.execute(f"{setting} = {ms}")


def _watch(execute: Any, *statement: Any) -> Any:
    try:
        return execute(*statement)
    except OperationalError:
        if _waits_ms != IMPATIENT_MS:
            # Not at once: PostgreSQL takes nothing more in a transaction that has failed.
            clock.after("impatient", 0, lambda: _wait(IMPATIENT_MS))
        clock.after("patient", IMPATIENT_SECONDS, lambda: _wait(PATIENT_MS))
        raise


def mend() -> None:
    """Between transactions, after one has failed: ready for the very next."""
    ours = connections[DEFAULT_DB_ALIAS]
    if _watch in ours.execute_wrappers and not ours.in_atomic_block:
        ours.close_if_unusable_or_obsolete()
        _wait(IMPATIENT_MS)
        clock.after("patient", IMPATIENT_SECONDS, lambda: _wait(PATIENT_MS))
