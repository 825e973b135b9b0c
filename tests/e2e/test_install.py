"""The game as it is installed outside the checkout."""

import json
import os
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from server.host.folder import CODE_DIR
from tests.e2e.harness import SETTINGS, Game, fetch

pytestmark = pytest.mark.deployment
PACKAGES = ("combat", "commands", "server", "tools", "typeclasses", "web", "world")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "pip", "wheel", "-qq", "--no-deps", "-w", folder, CODE_DIR]
    subprocess.run(build, check=True)
    (file,) = folder.glob("*.whl")
    return file


def test_the_wheel_holds_every_file_of_the_game(wheel):
    tracked = subprocess.check_output(["git", "ls-files", *PACKAGES], cwd=CODE_DIR, text=True)
    assert set(tracked.splitlines()) <= set(zipfile.ZipFile(wheel).namelist())


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_game_plays_and_writes_only_to_its_data_folder(
    source, wheel, tmp_path, monkeypatch
):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    subprocess.run([sys.executable, "-m", "venv", "venv"], check=True)
    what = wheel if source == "wheel" else f"git+file://{CODE_DIR}"
    locked = CODE_DIR / "requirements" / "game.txt"
    subprocess.run(["venv/bin/pip", "install", "-qq", "-c", locked, what], check=True)

    def files():
        return {p: p.stat().st_mtime_ns for p in tmp_path.rglob("*") if p.is_file()}

    before = files()
    elsewhere = {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "PATH": os.defpath}
    command = [str(tmp_path / "venv" / "bin" / "wulin")]
    with Game(tmp_path / "data", SETTINGS, elsewhere, command) as game:
        game.player().ask("say well met", "You say.*well met")
        game.admin().ask("py __import__('combat').__file__", "/venv/lib/")
        assert fetch(game.network.web, "/").status == 200
    game.end_test()
    bench = [*command, "bench", "rounds", "commands", "--players=4", "--window=2", "--json"]
    ratios = json.loads(subprocess.check_output(bench, env=elsewhere))["ratios"]
    assert ratios.keys() == {"round_cpu", "command_latency"}
    changed = {path for path, _ in files().items() - before.items()}
    assert {path.relative_to(tmp_path).parts[0] for path in changed} == {"data"}


def test_the_quick_first_start_makes_the_tables_that_the_migrations_do(game, tmp_path):
    migrate = [sys.executable, "-m", "django", "migrate", "--skip-checks"]
    env = {"WULIN_DATA": str(tmp_path), "DJANGO_SETTINGS_MODULE": "server.conf.settings"}
    (tmp_path / "secret.key").write_text("key")
    (tmp_path / "logs").mkdir()
    subprocess.run(migrate, env=game.env | env, check=True)
    assert layout(game.folder.database) == layout(tmp_path / "game.sqlite3")


def layout(path):
    """Every column, index and foreign key by its meaning, since their names and order may vary."""
    tables = "FROM sqlite_master t, pragma_{}(t.name) p"
    queries = (
        # To SQLite a bigint is an integer, and its migrations leave some of each.
        "SELECT t.name, p.name, replace(lower(p.type), 'bigint', 'integer'), p.'notnull', p.pk "
        + tables.format("table_info"),
        f"SELECT t.name, p.'from', p.'table', p.'to' {tables.format('foreign_key_list')}",
        "SELECT t.name, p.'unique', (SELECT group_concat(name) FROM pragma_index_info(p.name)) "
        + tables.format("index_list"),
        "SELECT app, name FROM django_migrations",
    )
    with closing(sqlite3.connect(path)) as database:
        return {row for query in queries for row in database.execute(query)}
