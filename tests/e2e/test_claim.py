"""One game to a PostgreSQL database, also after the database has been away."""

from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from server.database.postgres_lock import ADVISORY_LOCK
from tests.databases import POSTGRES
from tests.e2e.harness import refusal, wait_until
from tests.e2e.protocols.sockets import said

pytestmark = pytest.mark.postgres

HOLDERS = """SELECT pid FROM pg_locks JOIN pg_database ON oid = database
    WHERE locktype = 'advisory' AND granted AND datname = current_database()"""


@pytest.fixture(scope="module")
def server(module_game):
    return module_game()


@pytest.fixture
def ours(server):
    """The test's own connection to the game's database."""
    import psycopg

    with psycopg.connect(server.env["DATABASE_URL"], autocommit=True) as connection:
        yield connection


@contextmanager
def outage(server, ours):
    """To the game it is a restart: its connections end, and new ones are refused."""
    import psycopg

    name = urlsplit(server.env["DATABASE_URL"]).path[1:]
    with psycopg.connect(POSTGRES, autocommit=True) as owner:
        owner.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        owner.execute(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity "
            "WHERE datname = %s AND pid <> %s",
            [name, ours.info.backend_pid],
        )
        yield
        owner.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


def test_an_idle_game_takes_its_lock_again_and_plays_on(server, ours, own_game):
    player, pid = server.player(), server.pid()
    with outage(server, ours):
        assert ours.execute(HOLDERS).fetchall() == []
    wait_until(lambda: ours.execute(HOLDERS).fetchall())
    second = own_game(start=False)
    second.env["DATABASE_URL"] = server.env["DATABASE_URL"]
    assert "already running" in refusal(second.wulin("serve", f"--port={second.port}"))
    wait_until(lambda: "Exits" in said(player, "west"))
    assert server.pid() == pid


def test_a_game_that_lost_its_lock_to_another_waits_for_it(server, ours):
    player = server.player()
    with outage(server, ours):
        ours.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    server.wait_for("Another server has taken")
    server.wait_for("A server is already running")
    ours.close()
    server.wait_for("Ready")
    assert "You say" in said(player, "say back")


def test_a_game_reads_everything_again_if_another_came_and_went(server, ours):
    with outage(server, ours):
        ours.execute("DELETE FROM server_serverconfig WHERE db_key = 'last_server'")
    server.wait_for("Another server has used")
    server.wait_for("Ready")
