"""Move a stopped game from SQLite to the empty PostgreSQL database that DATABASE_URL names."""

import os

import typer
from django.db import connection

from server.database import backups, opening, release, schema, transfer
from server.host.errors import HostError
from server.host.folder import DataFolder
from tools.cli._options import Data

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def move(data: Data = None) -> None:
    os.umask(0o077)
    folder = DataFolder.at(data)
    if not os.environ.get("DATABASE_URL"):
        raise HostError("Set DATABASE_URL to the PostgreSQL database that the game is to move to.")
    folder.require_game()
    if not folder.has_sqlite_game():
        raise HostError(f"There is no SQLite game in {folder.path} to move.")
    with folder.claimed(), opening.explained():
        opening.configure(folder)
        opening.claim()
        if schema.applied(connection):
            raise HostError(f"{schema.describe(connection)} is not empty. Make a new database.")
        with transfer.sqlite_file(folder.database) as source:
            release.require_not_newer(source, f"The game in {folder.path}")
            rows = transfer.copy(source, connection)
        # Out of the way, so that a start without DATABASE_URL cannot go back to it unnoticed.
        old = folder.database.rename(backups.unused_name(folder.backups, "moved", ".sqlite3"))
    print(f"Moved {rows} rows to {schema.describe(connection)}. The SQLite file is now {old}")
    print("From now on, run every wulin command with this DATABASE_URL.")
