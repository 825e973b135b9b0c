import pytest

from tests.e2e.browser.tabs import DESK, Tab
from tests.e2e.schema import check_traffic
from tools.bench.browser import chromium


@pytest.fixture(scope="module")
def browser():
    # Not for the session: while Playwright's event loop runs, Django refuses the database.
    with chromium() as running:
        yield running


@pytest.fixture
def open_tab(browser, game):
    """Call it for a tab in a browser of its own, or `beside` another in theirs.

    The test fails on a console error, a request to another host, or a message outside the schema.
    """
    tabs = []

    def open_one(device=DESK, *, beside=None, reduced_motion="reduce", **options):
        if beside:
            context = beside.page.context
        else:
            context = browser.new_context(**device, reduced_motion=reduced_motion, **options)
        tabs.append(Tab(context, game.url, device.get("has_touch", False)))
        return tabs[-1]

    yield open_one
    for context in browser.contexts:
        context.close()
    for tab in tabs:
        assert tab.errors == []
        assert [url for url in tab.requested if not url.startswith(game.url)] == []
        check_traffic(tab.received)
