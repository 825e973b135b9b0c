"""Who is still let in after a login, a logout, a new password, a boot or a ban."""

import json
from http.cookies import SimpleCookie

import pytest

from tests.e2e.harness import NAMES, PASSWORD, fetch, wait_until
from tests.e2e.protocols.sockets import Browser, said

NEW = "heron-under-ice"
QUIT, SIGNED_OUT, SET_ASIDE = 1000, 4001, 4002


class Jar:
    """A browser's cookies, and what the webclient's page does with them."""

    def __init__(self, game, **cookies):
        self.game, self.cookies = game, cookies

    def copy(self):
        return Jar(self.game, **self.cookies)

    def fetch(self, path, **more):
        sent = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        response = fetch(self.game.network.web, path, Cookie=sent, **more)
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.value for name, each in SimpleCookie(header).items()}
        self.cookies = {name: value for name, value in self.cookies.items() if value}
        return response

    def ticket(self):
        return json.loads(self.fetch("/webclient/session").text)["key"]

    def tab(self, ticket=None):
        tab = Browser(self.game, key=ticket or self.ticket())
        tab.is_in = tab.expect("Char.Login.Result")["success"]
        return tab

    def keep_secret(self, tab, line):
        tab.expect("text", line)
        secret = tab.fields["secret"]
        assert self.fetch("/webclient/sign-in", method="POST", X_Secret=secret).status == 204

    def log_in(self, name, verb="Char.Login", tab=None):
        tab = tab or self.tab()
        tab.send(verb, {"name": name, "password": PASSWORD})
        self.keep_secret(tab, "stays logged in")
        assert tab.expect("Char.Login.Result")["success"]
        return tab

    def is_signed_in(self):
        on_site = "in this browser to see" not in self.fetch("/replays/").text
        assert self.tab().is_in == on_site
        return on_site


@pytest.fixture
def name():
    return next(NAMES)


@pytest.fixture
def jar(game):
    return Jar(game)


@pytest.fixture
def tab(jar, name):
    return jar.log_in(name, "Char.Create")


def test_nothing_that_was_known_before_a_login_is_let_in_by_it(game, jar, name):
    ticket, planted = jar.ticket(), jar.copy()
    jar.log_in(name, "Char.Create", jar.tab(ticket))
    assert jar.is_signed_in()
    assert not planted.is_signed_in()
    assert not planted.tab(ticket).is_in
    assert jar.cookies["sessionid"] not in jar.ticket()


def test_a_second_login_in_one_browser_ends_the_first_ones_cookie(game, jar, name):
    waiting = jar.tab()
    jar.log_in(name, "Char.Create")
    before = jar.copy()
    jar.log_in(next(NAMES), "Char.Create", waiting)
    assert jar.is_signed_in()
    assert not before.is_signed_in()


def test_a_ticket_is_no_cookie_and_cannot_be_made_up(game, jar, tab):
    key = jar.ticket().partition(":")[0]
    assert not Jar(game, sessionid=key).is_signed_in()
    assert not Jar(game).tab(key).is_in
    assert Jar(game).fetch("/webclient/sign-in", method="POST", X_Secret=key).status == 403


def test_quit_logs_out_this_browser_and_nothing_else(game, jar, name, tab):
    other_tab, ticket, elsewhere, telnet = jar.tab(), jar.ticket(), Jar(game), game.login(name)
    elsewhere.log_in(name)
    tab.send("text", "quit")
    assert (tab.expect("close"), other_tab.expect("close")) == (QUIT, SIGNED_OUT)
    assert not jar.is_signed_in()
    assert not jar.tab(ticket).is_in
    assert elsewhere.is_signed_in()
    assert "still" in said(telnet, "say still")


def test_a_logout_that_could_not_be_sent_takes_effect_with_the_next_page(jar, tab):
    copied = jar.copy()
    jar.cookies["logged_out"] = "1"
    assert "in this browser to see" in jar.fetch("/replays/").text
    assert jar.cookies == {}
    assert tab.expect("close") == SIGNED_OUT
    assert not copied.is_signed_in()


def test_a_new_password_leaves_only_the_browser_that_changed_it(game, jar, name, tab):
    copied, elsewhere, telnet = jar.copy(), Jar(game), game.login(name)
    others = [copied.tab(), elsewhere.log_in(name)]
    tab.send("text", f"password {PASSWORD} = {NEW}")
    jar.keep_secret(tab, "Password changed")
    assert [other.expect("close") for other in others] == [SIGNED_OUT] * 2
    assert "password was changed" in telnet.expect_close()
    assert [each.is_signed_in() for each in (jar, copied, elsewhere)] == [True, False, False]
    tab.send("text", "say still")
    tab.expect("text", "You say")


@pytest.mark.parametrize(
    ("line", "parting"),
    [
        (f"userpassword {{}} = {NEW}", "password was changed"),
        ("boot {}: rudeness", "disconnected by admin. Reason given: rudeness"),
        ("py evennia.search_account('{}')[0].delete()", "deleted"),
    ],
)
def test_staff_shut_out_every_connection_and_cookie(game, jar, name, tab, line, parting):
    away, telnet = Jar(game), game.login(name)
    away.log_in(name).close()
    said(game.admin(), line.format(name))
    tab.expect("text", parting)
    tab.expect("close")
    assert parting in telnet.expect_close()
    assert not jar.is_signed_in()
    assert not away.is_signed_in()


def test_quit_all_reaches_a_browser_that_is_not_connected(game, jar, name, tab):
    tab.close()
    telnet = game.login(name)
    telnet.send("quit all")
    telnet.expect_close()
    assert not jar.is_signed_in()


def test_a_password_set_outside_the_game_ends_sign_ins_too(game, jar, name, tab):
    find = f"a = evennia.search_account('{name}')[0]"
    said(game.admin(), f"py {find}; a.set_password('{NEW}'); a.save()")
    assert not jar.is_signed_in()


def test_a_ban_holds_at_once_under_any_spelling(game, jar):
    tab, admin = jar.log_in("Bái-hǔ", "Char.Create"), game.admin()
    admin.ask("ban baihu : rudeness", r"\[Y\]")
    admin.ask("y", "was added")
    tab.expect("text", "banned")
    assert tab.expect("close") == SIGNED_OUT
    assert not jar.is_signed_in()
    assert "banned" in said(game.client(), f"connect BaiHu {PASSWORD}")
    admin.ask("unban 1", r"\[Y\]")
    admin.ask("y", "[Cc]leared")


def test_a_tab_that_gives_way_is_told_to_stay_away(jar, tab):
    for _ in range(8):
        assert jar.tab().is_in
    assert tab.expect("close") == SET_ASIDE


@pytest.mark.storage
def test_an_account_keeps_only_its_newest_sign_ins(game, jar, name, tab):
    bystander = Jar(game)
    bystander.log_in(next(NAMES), "Char.Create")
    later = [Jar(game) for _ in range(20)]
    for each in later:
        each.log_in(name).close()
    assert [each.is_signed_in() for each in (jar, later[0], bystander)] == [False, True, True]


def test_a_login_under_way_does_not_outlive_its_password(game):
    owner, late, admin = game.player(), game.client(), game.admin()
    doorway = "py from server.accounts.logins import _doorway as way;"
    said(admin, f"{doorway} way.acquire()")
    try:
        late.send(f"connect {owner.name} {PASSWORD}")
        wait_until(
            lambda: (
                "Waiting: 1" in said(admin, f"{doorway} self.msg('Waiting: %d' % len(way.waiting))")
            )
        )
        assert "Password changed" in said(owner, f"password {PASSWORD} = {NEW}")
    finally:
        said(admin, f"{doorway} way.release()")
    late.expect("logged out just now")
    assert "You become" not in late.transcript
