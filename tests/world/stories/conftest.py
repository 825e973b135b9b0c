import pytest

import tests.ingame  # noqa: F401
from tests.combat.live.fixtures import dojo as plain_dojo
from tests.combat.live.fixtures import site

__all__ = ["plain_dojo", "site"]


@pytest.fixture
def dojo(plain_dojo, monkeypatch):
    """Each line brings what follows from it a moment later, too."""
    ask = plain_dojo.ask

    def ask_and_wait(player, *lines):
        for line in lines:
            ask(player, line)
            plain_dojo.skip(0)
        return plain_dojo.heard(player)

    # These characters have no account, whose nicks Evennia would look up.
    monkeypatch.setattr(
        "evennia.DefaultObject.get_search_query_replacement", lambda _, text, **__: text
    )
    monkeypatch.setattr(plain_dojo, "ask", ask_and_wait)
    return plain_dojo
