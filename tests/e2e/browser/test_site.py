"""The site's pages: what they load, how much, and what is not served."""

import gzip
import re
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.tabs import DESK, PHONE

MOST_BYTES = 300_000


def fetched(url):
    try:
        with urlopen(url, timeout=30) as response:
            return response.status, response.read()
    except HTTPError as error:
        with error:
            return error.code, error.read()


@pytest.mark.parametrize(("device", "theme"), [(DESK, "light"), (PHONE, "dark")])
def test_the_front_page_says_how_to_connect_and_leads_to_the_manual(open_tab, game, device, theme):
    tab = open_tab(device, color_scheme=theme)
    tab.go("/")
    expect(tab("main")).to_contain_text(f"localhost, port {game.port}")
    tab.check_screen()
    tab.page.get_by_role("link", name="player's manual").click()
    expect(tab("nav [aria-current]")).to_have_text(tab("h1").inner_text())
    tab.check_screen()


def test_the_theme_can_be_chosen_and_is_remembered(open_tab):
    tab = open_tab(color_scheme="light")
    tab.go("/")
    light = tab("body").evaluate("body => getComputedStyle(body).backgroundColor")
    tab.press("Dark theme")
    tab.go("/replays/")
    expect(tab("body")).not_to_have_css("background-color", light)


def test_every_link_within_the_site_leads_somewhere(game):
    seen, waiting = set(), ["/", "/webclient/"]
    while waiting:
        path = waiting.pop()
        status, body = fetched(game.url + path[1:])
        assert status == 200, path
        if path.endswith("/"):
            links = set(re.findall(r'(?:href|src)="((?:/|\.\./)[^"#]*)', body.decode()))
            found = {re.sub(r"^\.\./", "/manual/", link) for link in links} - seen
            seen |= found
            waiting += found
    assert {"/manual/messages/", "/static/clients/wulin.tin"} <= seen


@pytest.mark.parametrize("path", ["/", "/webclient/"])
def test_the_first_load_is_small_and_runs_nothing_inline(open_tab, path):
    tab = open_tab()
    policy = tab.go(path).headers["content-security-policy"]
    tab.page.wait_for_load_state("networkidle")
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert any(url.endswith(".woff2") for url in tab.requested)
    assert sum(len(gzip.compress(fetched(url)[1])) for url in set(tab.requested)) < MOST_BYTES


@pytest.mark.parametrize(
    "path",
    [
        "admin/",
        "api/",
        "auth/register/",
        "characters/",
        "static/webclient/js/evennia.js",
        "manual/nothing/",
        "manual/..%2Fpyproject.png",
        "replay/1/",
        "replay/99999999999999999999999/",
        "replay/nosuchtoken/hex?hex=A1&round=1",
    ],
)
def test_what_is_not_ours_or_not_theirs_is_not_found(game, path):
    assert fetched(game.url + path)[0] == 404
