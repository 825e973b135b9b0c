"""The game as it is installed outside the checkout."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from server.host.folder import CODE_DIR
from tests.e2e.harness import SETTINGS, Game, fetch

pytestmark = pytest.mark.deployment
PACKAGES = ("combat", "commands", "server", "tools", "typeclasses", "web", "world")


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
