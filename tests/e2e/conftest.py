import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from server.host.folder import CODE_DIR
from tests.databases import scratch_database
from tests.e2e.harness import QUIET, SETTINGS, YARD_ONLY, Game


@contextmanager
def _game(tmp_path_factory, settings):
    with scratch_database() as url:
        data = tmp_path_factory.mktemp("game")
        game = Game(data, SETTINGS | settings, env={"DATABASE_URL": url})
        try:
            yield game
        finally:
            game.stop()
        game.end_test()


@pytest.fixture(scope="session")
def shared_game(tmp_path_factory):
    with _game(tmp_path_factory, QUIET) as game:
        game.lay_quiet_code()
        yield game.start()


@pytest.fixture
def game(shared_game):
    """The server that tests share. The test fails if it leaves a traceback in the log."""
    yield shared_game
    sweeper = shared_game.client()
    sweeper.send_gmcp("Tests.Tidy")
    sweeper.expect("Tidied")
    shared_game.end_test()


def _own_games(tmp_path_factory):
    with ExitStack() as stack:

        def make(*, start=True, **settings):
            game = stack.enter_context(_game(tmp_path_factory, YARD_ONLY | settings))
            return game.start() if start else game

        yield make


@pytest.fixture
def own_game(tmp_path_factory):
    """Call it, with any settings as keywords, for a server of the test's own.

    Of our zones it has only the yard, unless `SHIPPED_ZONES` is among them.
    """
    yield from _own_games(tmp_path_factory)


@pytest.fixture(scope="module")
def module_game(tmp_path_factory):
    """The same, for a fixture that keeps its server until the end of the module."""
    yield from _own_games(tmp_path_factory)


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "pip", "wheel", "-qq", "--no-deps", "-w", folder, CODE_DIR]
    subprocess.run(build, check=True)
    (file,) = folder.glob("*.whl")
    return file


@pytest.fixture(scope="session")
def installed(wheel, tmp_path_factory):
    """A virtual environment with the built wheel in it. For tests marked `deployment`."""
    venv = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    locked = CODE_DIR / "requirements" / "game.txt"
    subprocess.run([venv / "bin/pip", "install", "-qq", "-c", locked, wheel], check=True)
    return venv
