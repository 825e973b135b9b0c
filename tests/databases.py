"""Scratch databases. With WULIN_TEST_POSTGRES set to a server's URL, tests run on PostgreSQL."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

POSTGRES = os.environ.get("WULIN_TEST_POSTGRES", "")


@contextmanager
def scratch_database():
    """Yield a DATABASE_URL for one game: empty for SQLite."""
    if not POSTGRES:
        yield ""
        return
    import psycopg

    name = f"wulin_test_{secrets.token_hex(6)}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
