"""The game's database, as another program on the host finds it."""

import json
import sqlite3
from contextlib import closing, contextmanager


@contextmanager
def database(game):
    if url := game.env["DATABASE_URL"]:
        import psycopg

        connection = psycopg.connect(url, autocommit=True)
    else:
        connection = sqlite3.connect(game.folder.database, timeout=30, isolation_level=None)
    with closing(connection):
        yield connection


@contextmanager
def locked(game):
    """Others can read, and nobody can write."""
    with database(game) as connection:
        if game.env["DATABASE_URL"]:
            tables = connection.execute(
                "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
            )
            connection.execute("BEGIN")
            connection.execute(f"LOCK {', '.join(name for (name,) in tables)} IN EXCLUSIVE MODE")
        else:
            connection.execute("BEGIN IMMEDIATE")
        yield


def documents(connection, query):
    """Each row's first column, with the JSON in the others."""
    return [(key, *map(json.loads, rest)) for key, *rest in connection.execute(query)]
