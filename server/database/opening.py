"""Pointing Django at a data folder and its database."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.conf import settings
from django.db import DatabaseError, connection

from server.database import release, schema
from server.database.postgres_lock import PostgresLock
from server.host.errors import HostError
from server.host.folder import DataFolder

_claims: list[PostgresLock] = []


def configure(folder: DataFolder, *, own_settings: bool = True) -> None:
    """Set Django up. Models can be imported after this, and typeclasses after `evennia._init`."""
    os.environ["WULIN_DATA"] = str(folder.path)
    # Or typeguard recompiles inflect, which Evennia imports: a third of a warm start.
    os.environ.setdefault("TYPEGUARD_DISABLE", "1")
    sys.path.append(str(folder.path))  # For the operator's own Python. Last, so it hides nothing.
    from server.conf import merging  # Only now: it reads WULIN_DATA as it is imported.

    settings.configure(**merging.merged(folder.settings if own_settings else None))
    with explained():
        django.setup()


def open_game(data: Path | None, *, older_too: bool = False) -> DataFolder:
    """For offline commands: set Django up on a game that exists, whether or not it is running."""
    folder = DataFolder.at(data)
    folder.require_game()
    os.umask(0o077)
    configure(folder)
    with explained():
        if not schema.holds_game(connection):
            raise HostError(why_astray(folder))
        release.require_not_newer(connection, f"The game in {folder.path}")
        if not older_too and release.is_older(connection):
            raise HostError(
                f"The game in {folder.path} is from an older release of Wulin. "
                "Start it once with wulin serve to upgrade it."
            )
    return folder


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure of the disk or the database into one line."""
    try:
        yield
    except (DatabaseError, sqlite3.Error) as error:
        raise HostError(f"Cannot use the database: {str(error).splitlines()[0]}") from error
    except OSError as error:
        raise HostError(f"Cannot use {error.filename or 'the disk'}: {error.strerror}.") from error


def claim() -> PostgresLock | None:
    """Keep other servers off a PostgreSQL database until this process ends."""
    if connection.vendor == "sqlite":
        return None  # The data folder's lock covers its file.
    with connection.wrap_database_errors:
        _claims.append(PostgresLock(connection))
    return _claims[-1]


def why_astray(folder: DataFolder) -> str:
    """Why a folder's game is not in the database that we were given."""
    if not folder.founded.exists():
        return f"The game in {folder.path} has never started. Run wulin serve first."
    problem = f"This folder's game is not in {schema.describe(connection)}."
    if connection.vendor != "sqlite" and folder.has_sqlite_game():
        return f"{problem} Take it there with wulin move, or unset DATABASE_URL."
    return (
        f"{problem} Check DATABASE_URL, restore a backup, or delete {folder.founded} to begin anew."
    )
