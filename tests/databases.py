"""Scratch databases. With WULIN_TEST_POSTGRES set to a server's URL, tests run on PostgreSQL."""

import os
import secrets
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from server.host.folder import DataFolder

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


@cache
def _migrated():
    with TemporaryDirectory() as scratch:
        folder = DataFolder(Path(scratch))
        folder.furnish()
        env = {"WULIN_DATA": scratch, "DATABASE_URL": "", "TYPEGUARD_DISABLE": "1"}
        migrate = ["migrate", "-v0", "--skip-checks", "--settings=server.conf.settings"]
        subprocess.run([sys.executable, "-m", "django", *migrate], env=os.environ | env, check=True)
        return folder.database.read_bytes()


def lay_tables(folder):
    """Gives a new SQLite game its empty tables, which would otherwise cost each some seconds."""
    folder.path.mkdir(parents=True, exist_ok=True)
    if not folder.database.exists():
        folder.database.touch(0o600)
        folder.database.write_bytes(_migrated())
