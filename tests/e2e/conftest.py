from contextlib import ExitStack, contextmanager

import pytest

from tests.databases import scratch_database
from tests.e2e.harness import SETTINGS, Game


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
    with _game(tmp_path_factory, {}) as game:
        yield game.start()


@pytest.fixture
def game(shared_game):
    """The server that tests share. The test fails if it leaves a traceback in the log."""
    yield shared_game
    shared_game.end_test()


def _own_games(tmp_path_factory):
    with ExitStack() as stack:

        def make(*, start=True, **settings):
            game = stack.enter_context(_game(tmp_path_factory, settings))
            return game.start() if start else game

        yield make


@pytest.fixture
def own_game(tmp_path_factory):
    """Call it, with any settings as keywords, for a server of the test's own."""
    yield from _own_games(tmp_path_factory)


@pytest.fixture(scope="module")
def module_game(tmp_path_factory):
    """The same, for a fixture that keeps its server until the end of the module."""
    yield from _own_games(tmp_path_factory)
