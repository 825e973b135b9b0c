"""Channels, mail and the rest, over real connections."""

import re

import pytest

from tests.e2e.harness import PASSWORD, wait_until
from tests.e2e.protocols.sockets import said
from tools.bench.client import SCREEN_READER, UTF8

PARTS = ["channels", "mail", "notices", "finger", "afk", "socials", "titles"]


def test_the_staff_make_a_channel_close_it_to_a_player_and_destroy_it(game):
    admin, ash, bo = game.admin(), game.player(), game.player()
    assert "not available" in said(ash, "moderate create Tea")
    assert "one word" in said(admin, "moderate create T|ea")
    assert "is taken" in said(admin, "moderate create newbie")
    for word in ("look", "north", "kill", "bow"):
        assert "is taken" in said(admin, f"moderate create {word}")
    said(admin, "moderate create Tea Leaves and water.")
    assert "Tea, off. Leaves and water." in said(ash, "channels")
    assert "First type: channel join Tea" in said(ash, "tea unheard")
    said(ash, "channel join tea")
    said(admin, "tea one; two")
    assert "Tea, admin: one; two" in ash.sync()
    assert (
        b'Text {"channel":"tea","talker":"admin","text":"Tea, admin: one; two"}' in ash.telnet.raw
    )
    assert said(bo, "channel who tea") == f"On Tea: admin and {ash.name}."
    assert said(ash, "tea who") == f"On Tea: admin and {ash.name}."
    assert said(ash, "tea history") == "Tea, admin: one; two"
    said(ash, "ignore admin")
    said(admin, "tea ignored")
    assert "ignored" not in said(ash, "channel tea")
    assert b"ignored" not in ash.telnet.raw + bo.telnet.raw
    said(admin, f"moderate ban tea {ash.name}")
    for line in ("channel join tea", "channel tea", "channel tea = hello", "tea hello"):
        assert said(ash, line).endswith("The Tea channel is closed to you.")
    said(admin, f"moderate unban tea {ash.name}")
    assert "You hear the Tea channel" in said(ash, "channel join tea")
    said(admin, "moderate destroy tea")
    assert "Tea" not in said(ash, "channels")


def test_what_is_meant_for_a_closed_channel_does_not_go_to_the_public_one(game):
    admin, ash = game.admin(), game.player()
    said(admin, f"moderate ban newbie {ash.name}")
    for line in ("newbie hi", "newbie off"):
        assert said(ash, line).endswith("The Newbie channel is closed to you.")


def test_the_staffs_channel_and_their_unseen_logout_are_kept_from_players(game):
    admin, ash, warden = game.admin(), game.player(), game.player()
    said(admin, f"perm/account {warden.name} = Builder")
    again = game.login(warden.name)
    said(again, "scene unseen")
    said(admin, "staff secret")
    assert "Staff, admin: secret" in again.sync()
    assert "No channel is called" in said(ash, "channel staff")
    assert warden.name not in said(ash, "channel who public")
    again.close()
    warden.close()
    wait_until(lambda: warden.name not in said(admin, "who"))
    assert not ash.sync()
    back = game.login(warden.name)
    said(admin, f"perm/account/del {warden.name} = Builder")
    said(admin, "staff secret")
    assert b"secret" not in ash.telnet.raw + back.telnet.raw


def test_being_away_ends_with_any_command_or_a_second_afk(game):
    ash, bo = game.player(), game.player()
    for line in ("afk", "afk off", "east"):
        bo.ask("afk tea", "away from the keyboard")
        bo.send("idle")
        assert "away from the keyboard: tea" in said(ash, f"page {bo.name} hello")
        bo.ask(line, "You are back")
        assert "away" not in said(ash, f"finger {bo.name}")


@pytest.mark.slow
def test_all_of_it_outlasts_a_restart_and_a_time_with_every_part_off(own_game):
    game = own_game()
    admin, ash, bo = game.admin(), game.player(), game.player()
    said(admin, "moderate create Tea")
    said(bo, "channel join tea;channel leave duels")
    give = "from world.play.titles import *; c = Change(); grant(c, {}, 'Tea Guard'); c.commit()"
    said(admin, f"py {give.format(f'self.search({ash.name!r}).id')}")
    said(ash, f"mail {bo.name} Meet me at noon.")
    said(ash, "notice post Bouts on Friday.")
    game.stop()

    settings = game.folder.settings.read_text()
    game.folder.settings.write_text(
        re.sub(r"(?m)^TURNED_OFF.*$", "", settings) + f"\nTURNED_OFF = {PARTS}\n"
    )
    quiet = game.start().login(bo.name)
    for line in ("chat hi", "channels", "newbie hi", "mail", "notices", "finger me", "afk", "bow"):
        assert "not available" in said(quiet, line), line
    for word in ("newbie", "gossip", "whois", "board"):
        assert f"Command '{word}' is not available" in said(quiet, f"{word} x")
    for line in (f"page {ash.name} hi", "help", "help newbie", "bug", "write", "title"):
        said(quiet, line)
    said(game.login(ash.name), "look")
    said(quiet, "who")
    assert not re.search("unread|letter|Ask on|chat TEXT|socials|Tea Guard", quiet.transcript)
    game.stop()

    game.folder.settings.write_text(settings)
    ear = game.start().login(bo.name, mtts=UTF8 | SCREEN_READER)
    ear.sync()
    assert "1 unread letter" in ear.transcript and "1 unread notice" in ear.transcript
    lines = ("mail", "mail next", "notices", "notice 1", "channels", f"finger {ash.name}", "who")
    heard = "\n".join(said(ear, line) for line in lines)
    for words in (
        "Meet me at noon.",
        "on Friday.",
        "Duels, off",
        "Tea, on",
        "Tea Guard.\nLast seen",
    ):
        assert words in heard
    assert not re.search(r"[^\w\s]{2}|  |[\[\]@/*#]", heard)


def test_who_follows_each_coming_and_going(game):
    ash, bo = game.player(), game.player()
    assert f"\n{bo.name}." in said(ash, f"who {bo.name}")
    bo.close()
    wait_until(lambda: "Nobody online" in said(ash, f"who {bo.name}"))
    back = game.client()
    assert "Nobody online" in said(ash, f"who {bo.name}")
    back.ask(f"connect {bo.name} {PASSWORD}", "You become")
    assert f"\n{bo.name}." in said(ash, f"who {bo.name}")
