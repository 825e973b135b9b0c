import re

import pytest

from tests.e2e.harness import NAMES, PASSWORD
from tests.e2e.protocols.sockets import said
from tools.bench.client import ANSI, SCREEN_READER, UTF8


def test_the_first_screen_is_plain_words_and_soon_mentions_screen_readers(game):
    lines = game.client().expect("connect NAME").splitlines()
    assert "screenreader on" in lines[1]
    assert all(line[0].isalpha() for line in lines)


def test_evennias_habit_of_create_yes_connect_works_typed_in_one_go(game):
    name, client = next(NAMES), game.client()
    client.send(f"create {name} {PASSWORD}\r\ny\r\nconnect {name} {PASSWORD}\r\nsay hello")
    text = client.expect('You say, "hello"')
    assert text.count("You become") == 1
    assert PASSWORD not in text
    assert "not available" not in text


@pytest.mark.parametrize(
    ("name", "typed"), [("Zhūlín", "ZHULIN"), ("李慕白", "李慕白"), ("Yu Shu-lien", "yushulien")]
)
def test_a_name_keeps_its_letters_and_is_found_without_them(game, name, typed):
    game.player(f'"{name}"')
    assert f"{name} nods" in said(game.login(typed), "pose nods")
    assert "already a player" in said(game.client(), f"create {typed} {PASSWORD}")


def test_names_that_could_forge_or_be_misread_are_refused(game):
    client = game.client()
    for names, reason in {
        (
            "|rRed",
            "<b>x</b>",
            "{oops}",
            "$You()",
            "a\x1b[31m",
            "Ab\u202ec",
            "Ab\u3164",
            "12",
            "a,b",
        ): ("only letters and digits"),
        ("C4", "ab12", '"Road Bandit 2"'): "a hex or a number",
        ("Done", "ÀTTACK", "north", "trainer", '"Guard Li"'): "part of an order",
        ("\u0410sh",): "may not mix",
        ('"Champion Lei"', "champion-le1"): "taken for Champion Lei",
        ("Pupil",): "taken for Senior pupil",
        ("A", "A" * 25): "2 to 24",
        ("ADMÍN", "Ad-min", "Ａdmin", "adrnin"): "already a player called admin",
    }.items():
        for name in names:
            assert reason in said(client, f"create {name} {PASSWORD}"), name


def test_a_weak_password_is_refused_with_the_reason(game):
    assert "too short" in said(game.client(), f"create {next(NAMES)} crane")


def test_a_password_may_hold_any_signs_and_can_be_changed(game):
    name, old, new = next(NAMES), "a|b {c} d=e $f", "other|crane=1"
    player = game.client()
    player.create(name, old)
    assert "incorrect" in said(player, f"password wrong = {new}")
    assert "Password changed" in said(player, f"password {old} = {new}")
    client = game.client()
    assert "incorrect" in said(client, f"connect {name} {old}")
    assert "incorrect" in said(client, f"connect {name} {new.replace('|', '¦')}")
    game.login(name, new)


def test_a_mistyped_login_is_not_repeated_back(game):
    client = game.client()
    for line in (f"conect Ash {PASSWORD}", f"{PASSWORD}!", f"{PASSWORD} and more"):
        assert "not available" in said(client, line)
    client.ask(f"{PASSWORD}\r\nwrong", "incorrect")  # It could be a name.
    client.ask("", "Cancelled")
    client.ask(f"create {next(NAMES)} {PASSWORD}", "You become")
    assert "was not run" in said(client, PASSWORD)
    assert PASSWORD not in client.transcript + game.logs()


def test_wrong_guesses_at_one_name_lock_out_nobody_else(game):
    target, friend, guesser = game.player(), game.player(), game.client()
    for _ in range(5):
        assert "incorrect" in said(guesser, f"connect {target.name} wrong")
    assert "Too many wrong passwords" in said(game.client(), f"connect {target.name} {PASSWORD}")
    game.login(friend.name)
    game.player()
    assert "still here" in said(target, "say still here")


def test_a_connection_that_only_fails_is_closed(game):
    client = game.client()
    client.send("\r\n".join(f"connect Nobody{number} wrong" for number in range(25)))
    text = client.expect_close()
    assert text.count("incorrect") == 20
    assert "Too many failed logins" in text


def test_two_at_once_cannot_both_have_a_name(game):
    name, clients = next(NAMES), [game.client(), game.client()]
    for client in clients:
        client.send(f"create {name} {PASSWORD}")
    assert sorted("You become" in client.sync() for client in clients) == [False, True]


def test_sessions_on_one_character_stay_in_step_and_leave_one_by_one(game):
    first = game.player()
    second = game.login(first.name)
    first.send("say both")
    second.expect('You say, "both"')
    second.send("quit")
    second.expect_close()
    assert 'You say, "alone"' in said(first, "say alone")


def test_the_oldest_of_too_many_sessions_gives_way(game):
    first = game.player()
    later = [game.login(first.name) for _ in range(8)]
    assert "too many connections" in first.expect_close()
    assert "here" in said(later[0], "say here")


def test_screen_reader_mode_chosen_before_login_is_remembered(game):
    name, client = next(NAMES), game.client()
    assert "mode is on" in said(client, "screenreader on")
    client.ask(f"create {name} {PASSWORD}", "You become")
    other = game.login(name)
    assert "mode is on" in said(other, "option")
    said(other, "screenreader off")
    assert "mode is off" in said(client, "screenreader")


def test_a_choice_overrules_the_client_until_it_is_taken_back(game):
    player = game.player(mtts=ANSI | UTF8 | SCREEN_READER, width=100)
    assert "mode is on" in said(player, "screenreader")
    said(player, "option/save screenreader = off")
    said(player, "option width 60")
    again = game.login(player.name, mtts=ANSI | UTF8 | SCREEN_READER, width=100)
    assert re.search(r"(?s)mode is off.*Colour is 16.\nWidth is 60", said(again, "option"))
    assert "mode is on" in said(again, "screenreader auto")
    assert "Width is 100" in said(again, "option width auto")
    assert "20 to 500" in said(again, "option width 3")
