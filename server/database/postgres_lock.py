"""Keeping every other server off a PostgreSQL database.

Each would cache the world, and overwrite what the other had stored. The claim is an advisory lock,
which lasts only as long as its connection, so the Server takes it again whenever that is lost.
"""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from django.db.backends.signals import connection_created

from server.database import schema
from server.host.database_settings import LOCK_PATIENCE
from server.host.errors import HostError

ADVISORY_LOCK = int.from_bytes(b"wulin")
WATCH_SECONDS = 0.25

_LAST_SERVER = "last_server"  # In Evennia's ServerConfig.


class PostgresLock:
    def __init__(self, connection: Any) -> None:
        self._driver = connection.Database
        self._address = connection.get_connection_params()
        self._database = schema.describe(connection)
        self._checking = threading.Lock()
        self._holder = self._lock()

    def _lock(self) -> Any:
        holder = self._driver.connect(**self._address, autocommit=True)
        try:
            holder.execute(f"SET lock_timeout = '{LOCK_PATIENCE}s'")
            holder.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        except self._driver.Error as error:
            holder.close()
            # The second, if the operator's statement_timeout is shorter than our patience.
            errors = self._driver.errors
            if isinstance(error, errors.LockNotAvailable | errors.QueryCanceled):
                raise HostError(f"A server is already running on {self._database}.") from None
            raise
        return holder

    def keep(self, give_up: Callable[[str], NoReturn]) -> None:
        """From now on, no connection opens without the lock. Call it once the tables are made."""
        from evennia.server.models import ServerConfig

        self._give_up = give_up
        ServerConfig.objects.conf(_LAST_SERVER, secrets.token_hex(16))
        self._our_mark = self._mark_seen_by(self._holder)
        connection_created.connect(self._admit)
        threading.Thread(target=self._watch, daemon=True).start()

    @staticmethod
    def _mark_seen_by(holder: Any) -> Any:
        query = "SELECT db_value FROM server_serverconfig WHERE db_key = %s"
        return holder.execute(query, [_LAST_SERVER]).fetchone()

    def _watch(self) -> None:
        """An idle game opens no connection, and must still be first to the lock."""
        while True:
            time.sleep(WATCH_SECONDS)
            with suppress(self._driver.Error):  # The database is still away.
                self._check()

    def _admit(self, connection: Any, **_: Any) -> None:
        try:
            self._check()
        except self._driver.Error:
            connection.close()
            raise

    def _check(self) -> None:
        with self._checking:
            with suppress(self._driver.Error):
                self._holder.execute("SELECT 1")
                return
            self._holder.close()
            try:
                holder = self._lock()
            except HostError:
                self._give_up(f"Another server has taken {self._database}.")
            if self._mark_seen_by(holder) != self._our_mark:
                self._give_up(f"Another server has used {self._database} meanwhile.")
            self._holder = holder
