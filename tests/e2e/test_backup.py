"""Backups, upgrades and the move to PostgreSQL."""

import pickle
import sqlite3
import zipfile
from base64 import b64encode
from contextlib import closing

import pytest

from tests.e2e.harness import refusal

pytestmark = [pytest.mark.storage, pytest.mark.slow]
KEEPSAKE = "py me.db.keepsake = {'from': me, 'words': '武林'}"
RECALL = "py me.db.keepsake['from'].key + me.db.keepsake['words']"


@pytest.fixture(scope="module")
def backup(shared_game, tmp_path_factory):
    """Taken from a running game, with a zone's file in its folder."""
    game, file = shared_game, tmp_path_factory.mktemp("backup") / "saved.zip"
    admin = game.admin()
    admin.send(KEEPSAKE)
    admin.ask(RECALL, "admin武林")
    notes = game.folder.path / "zones" / "notes.txt"
    notes.parent.mkdir(exist_ok=True)
    notes.write_text("a builder's notes")
    assert game.wulin("backup", file).stdout == f"{file}\n"
    notes.unlink()
    return file


def altered(backup, path, *statements):
    """A copy of a backup, after some SQL on its database."""
    with zipfile.ZipFile(backup) as old, zipfile.ZipFile(path / "altered.zip", "w") as new:
        database = old.extract("game.sqlite3", path)
        with closing(sqlite3.connect(database)) as connection, connection:
            for statement in statements:
                connection.execute(statement)
        new.write(database, "game.sqlite3")
        for name in set(old.namelist()) - {"game.sqlite3"}:
            new.writestr(name, old.read(name))
    return path / "altered.zip"


def data_format(number):
    value = b64encode(pickle.dumps(number, 2)).decode()
    return f"UPDATE server_serverconfig SET db_value = '{value}' WHERE db_key = 'data_format'"


def test_an_older_game_is_restored_then_backed_up_upgraded_and_played(
    backup, shared_game, own_game, tmp_path
):
    assert backup.stat().st_mode & 0o077 == 0
    older = altered(
        backup,
        tmp_path,
        "DROP TABLE django_session",
        "DELETE FROM django_migrations WHERE app = 'sessions'",
    )
    game = own_game(start=False)
    assert "but no game" in refusal(game.wulin("restore", older, "--replace"))
    game.folder.settings.unlink()
    assert game.wulin("restore", older).returncode == 0
    assert game.folder.settings.read_text() == shared_game.folder.settings.read_text()
    assert (game.folder.path / "zones" / "notes.txt").read_text() == "a builder's notes"

    game.start()
    game.admin().ask(RECALL, "admin武林")
    newcomer = game.player()
    (saved,) = game.folder.backups.glob("before-upgrade-*.zip")
    assert any(str(saved) in line for line in game.output)
    with closing(sqlite3.connect(zipfile.ZipFile(saved).extract("game.sqlite3", tmp_path))) as old:
        tables = {name for (name,) in old.execute("SELECT name FROM sqlite_master")}
    assert "objects_objectdb" in tables
    assert "django_session" not in tables

    assert "already running" in refusal(game.wulin("restore", backup, "--replace"))
    game.stop()
    assert "Add --replace" in refusal(game.wulin("restore", backup))
    assert "it replaced" in game.wulin("restore", backup, "--replace").stdout
    (replaced,) = game.folder.backups.glob("replaced-*/game.sqlite3")
    with closing(sqlite3.connect(replaced)) as old:
        assert (newcomer.name,) in old.execute("SELECT username FROM accounts_accountdb")


def test_a_damaged_backup_is_refused(backup, own_game, tmp_path):
    whole = backup.read_bytes()
    game, file = own_game(start=False), tmp_path / "damaged.zip"
    for damaged in (whole[:-100], whole[:2000] + bytes(8) + whole[2008:], b"not a backup"):
        file.write_bytes(damaged)
        assert "is damaged" in refusal(game.wulin("restore", file, "--replace"))
    with zipfile.ZipFile(file, "w") as zipped:
        zipped.writestr("secret.key", "key")
        zipped.writestr("game.sqlite3", "This is no database." * 100)
    assert "is damaged" in refusal(game.wulin("restore", file, "--replace"))
    assert sorted(path.name for path in game.folder.path.iterdir()) == ["run", "settings.toml"]


def test_a_backup_from_a_newer_release_is_refused(backup, own_game, tmp_path):
    newer = altered(backup, tmp_path, data_format(999))
    assert "its data format is 999" in refusal(own_game(start=False).wulin("restore", newer))


def on_sqlite(backup, game):
    """Lay a backup out as a SQLite game, and give the DATABASE_URL that the game had."""
    zipfile.ZipFile(backup).extractall(game.folder.path)
    url, game.env["DATABASE_URL"] = game.env["DATABASE_URL"], ""
    return url


def test_a_game_from_a_newer_release_is_not_served(backup, own_game, tmp_path):
    later = "INSERT INTO django_migrations VALUES (NULL, 'objects', '9999_later', '2030-01-01')"
    game = own_game(start=False)
    on_sqlite(altered(backup, tmp_path, later), game)
    assert "newer release" in refusal(game.wulin("serve", f"--port={game.port}"))


@pytest.mark.postgres
def test_a_game_moves_to_postgres_and_cannot_be_left_behind(backup, own_game, tmp_path):
    game = own_game(start=False)
    deleted = "UPDATE sqlite_sequence SET seq = 70000 WHERE name = 'objects_objectdb'"
    game.env["DATABASE_URL"] = on_sqlite(altered(backup, tmp_path, deleted), game)
    assert "wulin move" in refusal(game.wulin("serve", f"--port={game.port}"))
    assert "Moved" in game.wulin("move").stdout

    assert game.wulin("backup", tmp_path / "after.zip").returncode == 0
    (before,) = game.folder.backups.glob("moved-*.sqlite3")
    after = zipfile.ZipFile(tmp_path / "after.zip").extract("game.sqlite3", tmp_path / "after")
    assert contents(after) == contents(before)

    admin = game.start().admin()
    admin.ask(RECALL, "admin武林")
    admin.ask("py evennia.create_object(key='cup').id > 70000", "^True")
    game.stop()
    game.env["DATABASE_URL"] = ""
    assert "Check DATABASE_URL" in refusal(game.wulin("serve", f"--port={game.port}"))


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = lambda cursor, row: dict(sqlite3.Row(cursor, row))
        listing = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        tables = {row["name"] for row in listing} - {"django_migrations", "sqlite_sequence"}
        return {t: database.execute(f"SELECT * FROM {t} ORDER BY 1").fetchall() for t in tables}
