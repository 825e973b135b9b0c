import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.e2e.browser.orca import browsers
from tests.e2e.browser.orca.desktop import Desktop
from tests.e2e.browser.orca.listener import Listener
from tests.e2e.browser.orca.reader import Orca
from tests.e2e.browser.orca.wire import Wire
from tests.e2e.harness import QUIET


@pytest.fixture(params=[browsers.chromium, browsers.firefox])
def visit(request, own_game, tmp_path):
    """Call it with a path for a listener there. A failure shows all that Orca said."""
    with ExitStack() as stack:
        wire = Wire()
        stack.callback(wire.close)
        # A key press cuts Orca short, so nothing may be said by chance while a test types.
        game = own_game(start=False, SHIPPED_ZONES=["all"], WEBSOCKET_CLIENT_URL=wire.url, **QUIET)
        game.lay_quiet_code()
        game.start()
        wire.game_port = game.network.websocket
        # Not pytest's folder, whose name is too long for the sockets that go in it.
        desktop = Desktop(Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="orca"))))
        stack.callback(desktop.close)
        desktop.open()
        orca = Orca(desktop, tmp_path / "orca.log")
        stack.callback(lambda: print(*(each.text for each in orca.said()), sep="\n"))

        def open_page(path):
            request.param(desktop, game.url + path.lstrip("/"))
            return Listener(desktop, orca, wire), game

        yield open_page
