"""Each test that opens a tab runs in Chromium, and with `-m firefox` in Firefox."""

from functools import partial

import pytest

from tests.e2e.browser.firefox.tabs import FirefoxTab
from tests.e2e.browser.tabs import DESK, Tab
from tests.e2e.schema import check_traffic
from tools.bench.browser import chromium


@pytest.fixture(
    scope="package", params=["chromium", pytest.param("firefox", marks=pytest.mark.firefox)]
)
def engine(request, tmp_path_factory):
    """The browser, and what makes a tab in it."""
    # Not for the whole session: while Playwright's event loop runs, Django refuses the database.
    if request.param == "chromium":
        with chromium() as running:
            yield running, lambda context, url, touch, _: Tab(context, url, touch)
    else:
        from tests.e2e.browser.firefox.launching import firefox

        with firefox(tmp_path_factory.mktemp("firefox")) as (running, relay):
            yield running, partial(FirefoxTab, relay=relay)


@pytest.fixture
def open_tab(engine, game):
    """Call it for a tab in a browser of its own, or `beside` another in theirs.

    The test fails on a console error, a request to another host, or a message outside the schema.
    """
    (browser, new_tab), tabs = engine, []

    def open_one(device=DESK, *, beside=None, **options):
        options = {"reduced_motion": "reduce", "color_scheme": "light"} | device | options
        context = beside.page.context if beside else browser.new_context(**options)
        tabs.append(new_tab(context, game.url, options.get("has_touch", False), options))
        return tabs[-1]

    yield open_one
    for context in browser.contexts:
        context.close()
    for tab in tabs:
        assert tab.errors == []
        assert [url for url in tab.requested if not url.startswith(game.url)] == []
        check_traffic(tab.received)
