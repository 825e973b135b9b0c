"""Pointing Django at a data folder, and making its database ready for play."""

import os
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from server.host.claim import Claim
from server.host.errors import HostError
from server.host.folder import DataFolder, write_private

ADMIN = "admin"
_claims: list[Claim] = []


def configure(folder: DataFolder, *, own_settings: bool = True) -> None:
    """Set Django up. Models can be imported after this, and typeclasses after `evennia._init`."""
    os.environ["WULIN_DATA"] = str(folder.path)
    import django
    from django.conf import settings

    from server.conf import layers

    settings.configure(**layers.merged(folder.settings if own_settings else None))
    _spare_inflect_its_checks()
    with explained():
        django.setup()


def _spare_inflect_its_checks() -> None:
    """Evennia imports inflect, which has typeguard recompile it: a third of a warm start."""
    with suppress(ImportError):
        vars(import_module("typeguard"))["typechecked"] = lambda target: target


def open_game(data: Path | None) -> DataFolder:
    """For offline commands: set Django up on a game that exists, whether or not it is running."""
    folder = DataFolder.at(data)
    folder.require_game()
    os.umask(0o077)
    configure(folder)
    from django.db import connection

    from server.host import release, schema

    with explained():
        if not schema.applied(connection):
            raise HostError(_astray(folder, connection))
        release.require_not_newer(connection, f"The game in {folder.path}")
    return folder


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure of the disk or the database into one line."""
    from django.db import DatabaseError

    try:
        yield
    except (DatabaseError, sqlite3.Error) as error:
        raise HostError(f"Cannot use the database: {str(error).splitlines()[0]}") from error
    except OSError as error:
        raise HostError(f"Cannot use {error.filename or 'the disk'}: {error.strerror}.") from error


def claim(connection: Any) -> Claim | None:
    """Keep other servers off a PostgreSQL database until this process ends."""
    if connection.vendor == "sqlite":
        return None  # The data folder's lock covers its file.
    with connection.wrap_database_errors:
        _claims.append(Claim(connection))
    return _claims[-1]


def prepare(folder: DataFolder, progress: Callable[[str], None]) -> None:
    """Make or migrate the tables, and found the game if it is new."""
    from django.db import connection
    from evennia.accounts.models import AccountDB

    from server.host import backups, release, schema

    def give_up(reason: str) -> NoReturn:
        """As in a crash: what we hold in memory is stale, and must not be saved."""
        progress(reason)
        os._exit(1)

    with explained():
        claimed = claim(connection)
        if not schema.applied(connection):
            if folder.founded.exists():
                raise HostError(_astray(folder, connection))
            progress(f"Making the database: {schema.describe(connection)}")
            schema.create(connection)
        else:
            release.require_not_newer(connection, f"The game in {folder.path}")
            if release.is_older(connection):
                file = backups.unused_name(folder.backups, "before-upgrade", ".zip")
                progress(f"Upgrading the game's data, after a backup to {file}")
                backups.take(folder, file)
                schema.migrate(connection)
                release.stamp()
        if not AccountDB.objects.exists():
            _found(folder)
            progress(f"Made the administrator, {ADMIN}. The password is in {folder.admin}")
        if not folder.founded.exists():
            write_private(folder.founded, "While this file is here, no new game is begun.\n")
        if claimed:
            claimed.keep(give_up)


def _astray(folder: DataFolder, connection: Any) -> str:
    """Why a folder's game is not in the database that we were given."""
    from server.host import schema

    if not folder.founded.exists():
        return f"The game in {folder.path} has never started. Run wulin serve first."
    problem = f"This folder's game is not in {schema.describe(connection)}."
    if connection.vendor != "sqlite" and folder.has_sqlite_game():
        return f"{problem} Take it there with wulin move, or unset DATABASE_URL."
    return (
        f"{problem} Check DATABASE_URL, restore a backup, or delete {folder.founded} to begin anew."
    )


def _found(folder: DataFolder) -> None:
    """Evennia's first start, as one transaction and without its restart."""
    import evennia
    from django.db import connection, transaction
    from evennia.utils.idmapper.models import flush_cache

    from server.host import release, schema

    evennia._init()
    from evennia.server import initial_setup

    password = secrets.token_hex(12)
    write_private(folder.admin, f"name: {ADMIN}\npassword: {password}\n")
    with transaction.atomic():
        schema.reset_sequences(connection)  # Evennia counts on the first ids being 1 and 2.
        evennia.AccountDB.objects.create_superuser(ADMIN, "", password)
        initial_setup.create_objects()
        evennia.ServerConfig.objects.conf("server_epoch", time.time())
        evennia.ServerConfig.objects.conf("last_initial_setup_step", "done")
        release.stamp()
    flush_cache()
