"""Passwords that are asked for."""

import re

from tests.e2e.harness import NAMES, PASSWORD
from tests.e2e.protocols.sockets import Browser, Negotiator, said
from tools.bench.client import EOR, GMCP, SCREEN_READER, UTF8

ECHO = 1
HIDE, SHOW = b"\xff\xfb\x01", b"\xff\xfc\x01"
AWKWARD = '!n;s "2e" = a|b $1'


def switches(client):
    return re.findall(b"|".join((HIDE, SHOW)), client.telnet.raw)


def answer(client, *exchanges):
    for question, line in exchanges:
        client.expect_prompt(f"^{question}")
        assert switches(client)[-1] == HIDE
        client.send(line)


def test_a_name_alone_is_asked_for_its_password_unseen(game):
    name = game.player(f'"{next(NAMES)} Li"').name.strip('"')
    for line, options in [(name, [ECHO, EOR]), (f'connect "{name}"', [])]:
        client = Negotiator(game, *options)
        client.send(line)
        answer(client, ("Password: ", PASSWORD))
        client.expect(f"You become {name}")
        assert switches(client) == [HIDE, SHOW]


def test_name_and_password_may_come_together_and_be_corrected(game):
    name, client = game.player().name, game.client()
    client.send(f"{name}x\b\r\n{PASSWORD}z\x7f\x1b[D\r\nsay in")
    client.expect('You say, "in"')
    assert switches(client) == [HIDE, SHOW]


def test_an_account_that_is_older_than_a_command_logs_in_by_its_name(game):
    admin, last = game.admin(), next(NAMES)
    names = [f"Co {last}", f"Cr {last}", "Braille", "Guest", "a.b@c"]
    like = f"evennia.search_account('{game.player().name}')[0]"
    for name in names:
        said(admin, f"py like = {like}; like.enrol({name!r}, like.password)")
    for name in names:
        for line in (name, f'connect "{name.lower()}"'):
            client = game.client()
            client.send(line)
            answer(client, ("Password", PASSWORD))
            client.expect(f"You become {name}")
            client.close()
    assert "spelling is off" in said(game.client(), "braille")


def test_no_new_name_reads_as_a_command_of_the_first_screen(game):
    client = game.client()
    for name in ('"Con Lin"', '"Cre Wu"', "Mudlet", "New", "Idle"):
        assert "would read as a command" in said(client, f"create {name}")


def test_another_games_first_word_does_not_swallow_the_next_line(game):
    client = game.client()
    client.expect("connect NAME")
    for word in ("new", "WHO", "guest", "register", "what?"):
        assert said(client, word).endswith("if you are new: create NAME")
    assert switches(client) == []


def test_what_was_taken_for_a_name_is_not_kept(game):
    client = game.client()
    client.send("Ash heron-on-ice")
    client.expect_prompt("Password")
    flags = "[each.protocol_flags.get('QUESTION') for each in evennia.SESSION_HANDLER.values()]"
    kept = said(game.admin(), f"py {flags}")
    assert "Password: " in kept
    assert "heron" not in kept


def test_the_shortest_password_is_the_validators(game):
    admin = game.admin()
    rules = (
        "__import__('django').contrib.auth.password_validation.get_default_password_validators()"
    )
    said(admin, f"py {rules}[1].min_length = 11")
    try:
        assert "at least 11 characters" in game.client().ask(f"create {next(NAMES)}", "cancel")
    finally:
        said(admin, f"py {rules}[1].min_length = 8")


def test_a_known_and_an_unknown_name_are_answered_alike(game):
    def told(name):
        client = game.client(mtts=UTF8 | SCREEN_READER)
        client.expect("connect NAME")
        client.send(name)
        for _ in range(2):
            answer(client, ("Password", "wrong"))
            client.expect("incorrect")
        client.ask("", "Cancelled")
        said(client, "option")
        assert switches(client) == [HIDE, SHOW]
        return client.transcript, client.telnet.prompts

    assert told(game.player().name) == told(next(NAMES))


def test_a_second_try_is_unseen_too(game):
    name, client = game.player().name, game.client()
    client.send(name)
    answer(client, ("Password", "wrong"), ("Password", PASSWORD))
    assert "Try the password again" in client.expect("You become")
    assert switches(client) == [HIDE, SHOW]


def test_the_limits_hold_for_asked_passwords_and_echo_comes_back(game):
    name, client = game.player().name, game.client()
    client.send(f"{name}\r\n" + "wrong\r\n" * 5 + PASSWORD)
    assert client.expect("Too many wrong passwords").count("incorrect") == 5
    client.send("\r\nNobody" + "\r\nwrong" * 15)
    assert "Too many failed logins" in client.expect_close()
    assert switches(client)[-1] == SHOW


def test_an_empty_line_cancels_and_a_refused_line_does_not(game):
    client = game.client()
    client.send("Nobody")
    answer(client, ("Password", "x" * 2001), ("Password", ""))
    client.expect("Cancelled")
    assert switches(client) == [HIDE, SHOW]
    assert "Encoding" in said(client, "option")


def test_create_and_password_ask_twice_and_no_command_sees_the_answers(game):
    name, client = next(NAMES), game.client()
    assert "already a player" in said(client, "create admin")
    assert 'create "TWO WORDS"' in said(client, f"create {name} Wei")
    client.send(f"create {name}")
    answer(client, ("New", "short"), ("New", AWKWARD), ("Repeat", "another"))
    answer(client, ("New", AWKWARD), ("Repeat", AWKWARD))
    assert re.search("(?s)too short.*not the same", client.expect("You become"))
    assert switches(client) == [HIDE, SHOW]
    new = "say my secret;look"
    client.send("password")
    answer(client, ("Old", "mistaken"))
    client.expect("old password is incorrect")
    answer(client, ("Old", AWKWARD), ("New", new), ("Repeat", new))
    client.expect("Password changed")
    assert switches(client) == [HIDE, SHOW] * 2
    said(client, "!")
    assert not re.search("my secret|n;s", client.transcript + game.logs())
    game.login(name, new)


def test_a_connection_that_is_closed_at_a_question_gets_its_echo_back(game):
    player = game.player()
    player.send("password")
    player.expect_prompt("Old")
    said(game.admin(), f"boot {player.name}")
    player.expect_close()
    assert switches(player) == [HIDE, SHOW]


def test_a_password_that_was_stored_with_a_backspace_in_it_can_be_put_right(game):
    name, admin, client = game.player().name, game.admin(), game.client()
    old = "heron-undr\b-ice"
    said(admin, f"py a = evennia.search_account('{name}')[0]; a.set_password({old!r}); a.save()")
    assert "incorrect" in said(client, f"connect {name} {old}")
    client.send_gmcp("Char.Login", {"name": name, "password": old})
    client.expect("You become")
    admin.send(f"userpassword {name}")
    answer(admin, ("New", AWKWARD), ("Repeat", AWKWARD))
    admin.expect("Password changed")
    game.login(name, AWKWARD)
    maker = game.client()
    maker.send_gmcp("Char.Create", {"name": next(NAMES), "password": old})
    assert "control characters" in maker.expect_gmcp("Char.Login.Result")["message"]


def test_the_page_is_told_to_hide_the_line(game):
    browser, name = Browser(game), next(NAMES)
    browser.send("Char.Create", {"name": name, "password": PASSWORD})
    browser.expect("text", "You become")
    for line, question in [("password", "Old"), (PASSWORD, "New"), (AWKWARD, "Repeat")]:
        browser.send("text", line)
        browser.expect("text", question)
        assert browser.fields["type"] == "password"
    browser.send("text", AWKWARD)
    browser.expect("text", "Password changed")


def test_mudlets_login_by_gmcp(game):
    name, client = game.player().name, Negotiator(game, GMCP, ECHO)
    said(client, "look")
    client.send_gmcp("Core.Supports.Set", ["Char 1", "Char.Login 1"])
    assert client.expect_gmcp("Char.Login.Default") == {"type": ["password-credentials"]}
    client.send_gmcp("Char.Login.Credentials", {})
    client.send_gmcp("Char.Login.Credentials", {"account": name, "password": "wrong"})
    refusal = {"success": False, "message": "That name or password is incorrect."}
    assert client.expect_gmcp("Char.Login.Result") == refusal
    client.send_gmcp("Core.Supports.Add", ["Room 1"])
    client.send(name)
    client.expect_prompt("Password")
    given = {"account": f"{name}:{name}", "password": PASSWORD, "version": 1}
    client.send_gmcp("Char.Login.Credentials", given)
    assert client.expect_gmcp("Char.Login.Result")["success"]
    assert "You say" in said(client, "say in")
    assert switches(client) == [HIDE, SHOW]
    assert [each for each, _ in client.telnet.messages].count("Char.Login.Default") == 1
