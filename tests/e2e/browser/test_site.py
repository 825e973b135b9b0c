"""The site's pages: what they load, how much, and what is not served."""

import gzip
import re
import socket
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.layout import SIDEWAYS, UPRIGHT, faults_at
from tests.e2e.browser.tabs import PHONE
from tests.e2e.browser.test_first_load import MOST_BYTES


def fetched(url):
    try:
        with urlopen(url, timeout=30) as response:
            return response.status, response.read()
    except HTTPError as error:
        with error:
            return error.code, error.read()


def check_load(tab, path):
    tab.requested.clear()
    policy = tab.go(path).headers["content-security-policy"]
    tab.page.evaluate("document.fonts.ready.then(() => null)")
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert any(url.endswith(".woff2") for url in tab.requested)
    assert sum(len(gzip.compress(fetched(url)[1])) for url in set(tab.requested)) < MOST_BYTES


def test_the_front_page_is_small_says_how_to_connect_and_leads_to_the_manual(open_tab, game):
    tab = open_tab(color_scheme="light")
    check_load(tab, "/")
    expect(tab("main")).to_contain_text(f"localhost, port {game.port}")
    tab.check_screen()
    light = tab("body").evaluate("body => getComputedStyle(body).backgroundColor")
    tab.press("Dark theme")
    tab.page.set_viewport_size(PHONE["viewport"])
    tab.check_screen()
    tab.page.get_by_role("link", name="player's manual").click()
    expect(tab("nav [aria-current]")).to_have_text(tab("h1").inner_text())
    expect(tab("body")).not_to_have_css("background-color", light)
    tab.check_screen()


def test_a_visitor_who_leaves_before_the_answer_is_no_fault(game):
    for _ in range(10):
        with socket.create_connection(("127.0.0.1", urlsplit(game.url).port)) as visitor:
            visitor.sendall(b"GET /replays/ HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert fetched(game.url + "manual/")[0] == 200
    assert game.new_tracebacks() == []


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


def test_the_manual_is_navigated_and_its_map_read_on_a_phone(open_tab):
    tab = open_tab(PHONE)
    tab.go("/manual/")
    tab.press("All pages")
    tab("#shelves").get_by_text("Life between fights").tap()
    tab("[rel=next]").tap()
    expect(tab("[rel=prev]")).to_contain_text("Life between fights")
    expect(tab(".chart .here title")).to_have_text("The practice yard")
    expect(tab(".chart text").first).to_have_css("font-size", "13px")
    expect(tab(".room-list")).to_contain_text("The ford: ")
    whole = tab.page.get_by_role("link", name="See it whole.").evaluate("link => link.href")
    assert fetched(whole)[1].startswith(b"\x89PNG")
    tab.check_screen()
    assert faults_at(tab, [UPRIGHT, SIDEWAYS], ".pocket") == {}
    assert tab("table").first.evaluate("table => table.scrollWidth <= table.clientWidth")
    tab.press("On this page")
    tab("#sections").get_by_text("Set pieces").tap()
    expect(tab("#sections")).to_be_hidden()
    expect(tab("#set-pieces")).to_be_in_viewport(ratio=1)
    expect(tab.button("All pages")).to_be_in_viewport()
