"""Pointing Django at a data folder, and making its database ready for play."""

import os
import secrets
import time
from collections.abc import Callable
from pathlib import Path

from server.host.folder import DataFolder, write_private

ADMIN = "admin"


def configure(folder: DataFolder) -> None:
    """Set Django up. Models can be imported after this, and typeclasses after `evennia._init`."""
    os.environ["WULIN_DATA"] = str(folder.path)
    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
    import django

    django.setup()


def open_game(data: Path | None) -> DataFolder:
    """For offline commands: set Django up on a game that exists, whether or not it is running."""
    folder = DataFolder.at(data)
    folder.require_game()
    os.umask(0o077)
    configure(folder)
    return folder


def prepare(folder: DataFolder, progress: Callable[[str], None]) -> None:
    """Make or migrate the tables, and found the game if it is new."""
    from django.db import connection
    from evennia.accounts.models import AccountDB

    from server.host import schema

    if schema.is_blank(connection):
        progress(f"Making the database: {schema.describe(connection)}")
        schema.create(connection)
    if schema.pending(connection):
        schema.migrate(connection)
    if not AccountDB.objects.exists():
        _found(folder)
        progress(f"Made the administrator, {ADMIN}. The password is in {folder.admin}")


def _found(folder: DataFolder) -> None:
    """Evennia's first start, as one transaction and without its restart."""
    import evennia
    from django.db import connection, transaction
    from evennia.utils.idmapper.models import flush_cache

    from server.host import schema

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
    flush_cache()
