import re

import pytest

from tests.e2e.protocols.sockets import said
from tools.bench.client import SCREEN_READER, UTF8

FORGERY = "a|/b|r|lcquit|ltc|le||r\x1b[31m\u202e\x07\u2028$You(){oops}z"
AS_SHOWN = "a¦/b¦r¦lcquit¦ltc¦le¦¦r[31m$You(){oops}z"


@pytest.mark.parametrize("ear", [0, SCREEN_READER])
def test_players_text_stays_text_on_every_route(game, ear):
    hearer = game.player(mtts=UTF8 | ear)
    speaker, admin = game.player(), game.admin()
    for route in ("say", "pose", "chat", f"page {hearer.name} ="):
        assert AS_SHOWN in said(admin, f"{route} {FORGERY}"), route
        hearer.sync()
        said(speaker, f"{route} {FORGERY}")
        assert AS_SHOWN in hearer.sync(), route
    said(speaker, f"nick forge = whisper {hearer.name} {FORGERY}")
    said(speaker, f"describe {FORGERY}")
    said(speaker, "forge")
    assert f'whispers: "{AS_SHOWN}"' in hearer.sync()
    assert AS_SHOWN in said(hearer, f"look {speaker.name}")
    assert b"\x1b" not in hearer.telnet.raw.partition(b"You become")[2]


def test_a_whisper_or_a_page_reaches_one_person(game):
    ash, bo, third = game.player(), game.player(), game.player()
    said(ash, f"whisper {bo.name.lower()} secret x = 1")
    said(ash, f"tell {bo.name} = secret two")
    assert re.search(r'whispers: "secret x = 1"\n.*pages: secret two', bo.sync(), re.DOTALL)
    said(bo, "reply secret three")
    assert f"{bo.name} pages: secret three" in ash.sync()
    assert "secret" not in third.sync()
    assert "No player is called 'Nobody" in said(ash, "page Nobody hello")


def test_the_channel_can_be_turned_off_and_read_back(game):
    ash, bo = game.player(), game.player()
    said(bo, "chat off")
    said(ash, "pub unheard")
    assert "unheard" not in bo.sync()
    said(bo, "chat on")
    said(ash, "channel public = heard")
    assert f"Public, {ash.name}: heard" in bo.sync()
    assert f"Public, {ash.name}: unheard" in said(bo, "chat")


def test_a_nick_is_expanded_once_and_kept(game):
    player = game.player()
    said(player, "nick say = say well,")
    assert 'You say, "well, yes"' in said(game.login(player.name), "say yes")
    said(player, "nick say =")
    assert 'You say, "yes"' in said(player, "say yes")


def test_the_world_hears_of_a_pose(game):
    admin, player = game.admin(), game.player()
    study, listen = "py from world.play import study;", "lambda who, me=self: me.msg(f'Saw {who}')"
    said(admin, f"{study} study.real, study.emoted = study.emoted, {listen}")
    said(player, "emote bows")
    assert f"Saw {player.name}" in admin.sync()
    said(admin, f"{study} study.emoted = study.real")


def test_who_names_the_players_once_each(game):
    player = game.player()
    game.login(player.name)
    assert said(player, "who").count(player.name) == 1


def listed_commands(client):
    lines = said(client, "help").splitlines()
    groups = [line.partition(": ")[2] for line in lines if re.match(r"[A-Z]\w+: ", line)]
    return re.findall(r"[^,.]+", ",".join(groups).replace(", ", ","))


def test_help_lists_only_what_one_may_use(game):
    names = listed_commands(game.player(mtts=UTF8 | SCREEN_READER))
    assert {"say", "look", "screenreader"} <= set(names)
    assert not {"@py", "@teleport", "ban", "connect"} & set(names)


def test_every_page_of_help_fits_the_window_and_can_be_heard(game):
    ear, eye = game.admin(mtts=UTF8 | SCREEN_READER), game.admin(width=60)
    for name in ["", *listed_commands(ear)]:
        page = said(ear, f"help {name}")
        assert not re.search(r"There is no help|Help on which|[-=+*_|~#]{3}|  ", page), page
        assert max(map(len, said(eye, f"help {name}").splitlines())) <= 60, name


def test_the_channel_and_its_history_leave_out_one_who_is_ignored(game):
    ash, bo, cai = game.player(), game.player(), game.player()
    said(ash, "chat before")
    said(bo, f"ignore {ash.name}")
    said(ash, "chat after")
    assert "after" in cai.sync()
    assert f"Public, {ash.name}" not in bo.sync() + said(bo, "chat")
    assert f"Public, {ash.name}: before" in said(cai, "chat")


def test_an_admin_hears_of_a_report_on_logging_in(game):
    ash, bo = game.player(), game.player()
    said(ash, f"page {bo.name} a rude word")
    said(bo, f"report {ash.name} rudeness")
    admin = game.admin()
    assert "1 open report" in admin.transcript
    assert f"Heard: {ash.name} pages: a rude word" in said(admin, "reports 1")
    said(admin, "reports close 1")


@pytest.mark.parametrize("ear", [0, SCREEN_READER])
def test_the_flavor_of_one_who_is_ignored_is_left_out_of_every_view(game, ear):
    ash, bo = game.player(), game.player(mtts=UTF8 | ear)
    said(ash, f"spar {bo.name}")
    said(bo, "accept")
    said(bo, f"ignore {ash.name}")
    said(ash, "cb action wait, done, flavor with a sneer")
    for line in ("cb surrender, done", "cb last full", "cb replay"):
        assert "Round 1" in said(bo, line)
    assert "sneer" in ash.sync()
    assert b"Combat.Events" in bo.telnet.raw
    assert b"sneer" not in bo.telnet.raw
