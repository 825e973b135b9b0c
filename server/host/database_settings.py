"""The settings for each kind of database."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url

from server.host.errors import HostError

LOCK_PATIENCE = 2  # Seconds. Every player waits while the Server does.


def chosen(sqlite_file: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    return postgres(url) if url else sqlite(sqlite_file)


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_PATIENCE,
        },
    }


def postgres(url: str) -> dict[str, Any]:
    try:
        found = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        found = {}
    if found.get("ENGINE") != "django.db.backends.postgresql" or not found.get("NAME"):
        # The URL is not quoted back, because it may hold a password.
        raise HostError("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE.")
    if not find_spec("psycopg"):
        raise HostError("PostgreSQL needs its driver: install Wulin with the extra [postgres].")
    given: Any = found.get("OPTIONS", {})
    # The operator's options come last, and so win.
    options = f"-c lock_timeout={LOCK_PATIENCE}s {given.get('options', '')}".strip()
    return found | {"OPTIONS": {"connect_timeout": 5} | given | {"options": options}}
