"""A player whose browser reaches the game through the nginx of docs/hosting.md."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.test_first_load import MOST_BYTES
from tests.e2e.proxy import make_public, nginx_before

pytestmark = pytest.mark.deployment

_LOADED = """() => document.fonts.ready.then(() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .map((each) => [each.name, each.encodedBodySize, each.decodedBodySize]))"""


@pytest.fixture(scope="module")
def public(module_game):
    return make_public(module_game(start=False)).start()


@pytest.fixture
def game(public, tmp_path):
    with nginx_before(public, tmp_path):
        yield public
    public.end_test()


@pytest.fixture
def tab(open_tab):
    return open_tab(ignore_https_errors=True)  # Nobody has signed the test's certificate.


def test_a_whole_spar_over_tls_with_a_reload_half_way(tab, game):
    socket = f"{game.url.replace('https', 'wss')}ws"
    policy = tab.go("/webclient/").headers["content-security-policy"]
    assert f"default-src 'self'; connect-src 'self' {socket};" in policy
    expect(tab("#main")).to_have_attribute("data-socket", socket)
    tab.enter().spar()
    (cookie,) = (each for each in tab.page.context.cookies() if each["name"] == "sessionid")
    assert cookie["secure"] and cookie["httpOnly"]

    tab.type("cb defend, done")
    tab.await_round(2)
    tab.page.reload()  # Only the cookie says who this is.
    tab.await_round(2)
    for _ in tab.rounds(first=2):
        tab.press("Done")
    expect(tab("#verdict")).to_have_text(re.compile("^(Victory|Defeat|Draw)"))
    assert tab.go(tab("#replay").get_attribute("href")).status == 200


def test_the_first_load_arrives_compressed_and_small(tab):
    loaded = tab.enter().spar().page.evaluate(_LOADED)
    sizable = [each for each in loaded if each[2] > 1000 and not each[0].endswith(".woff2")]
    assert len(sizable) > 20
    assert [name for name, sent, whole in sizable if sent >= whole] == []
    sent, whole = (sum(each[column] for each in loaded) for column in (1, 2))
    print(f"{len(loaded)} files, {sent / 1000:.0f} KB sent for {whole / 1000:.0f} KB")
    assert sent < MOST_BYTES
