"""What veterans of other games type, over a real connection. The lines are in reflexes.txt."""

import re
from pathlib import Path

import pytest

from tests.e2e.harness import NAMES, PASSWORD
from tests.e2e.protocols.sockets import said
from tests.e2e.protocols.test_turns import hand_over, server_stopped
from tools.bench.client import SCREEN_READER, UTF8

pytestmark = pytest.mark.slow

_, *PARTS = re.split(r"(?m)^\[(.+)\]$", Path(__file__).with_name("reflexes.txt").read_text("utf-8"))
SECTIONS = dict(zip(PARTS[::2], PARTS[1::2], strict=True))

GAUNTLET = """
npcs: {wolf: {name: Wolf, hostile: yes}}
rooms:
  first: {name: First, exits: {north: {to: den, back: south}}}
  den: {name: Den, exits: {north: {to: far, back: south}}, spawns: [wolf, wolf]}
  far: {name: Far side}
"""


def answer(client, *lines):
    """Nothing else is typed between the lines."""
    client.send("\r\n".join(lines))
    return " ".join(client.sync().split())


@pytest.mark.parametrize("section", SECTIONS)
def test_a_reflex_does_the_thing_or_names_the_command_that_does(game, section):
    me, friend = game.player(), game.player()
    rows = SECTIONS[section].replace("FRIEND", friend.name).replace("MYSELF", me.name)
    misses, last = [], None
    for row in rows.strip().splitlines():
        line, pattern = row.split(" => ")
        client = friend if line.startswith(f"{friend.name}> ") else me
        if client is not last:
            (last := client).sync()
        got = answer(client, line.removeprefix(f"{friend.name}> "))
        if not re.search(pattern, got):
            misses.append(f"{row}\n    {got}")
    assert not misses, "\n".join(misses)


def test_the_last_line_is_repeated_whole(game):
    player = game.player()
    assert answer(player, "eq;rest", "!", "idle", "!!").count("fully rested") == 3
    assert answer(player, "say one; two", "!").count('You say, "one; two"') == 2


def test_a_prompt_follows_the_last_step_of_a_walk(game):
    player = game.player()
    player.sync()
    player.ask("e;w;exits", "north: The lane")
    player._until(
        lambda: b"HP 6/6>" in player.telnet.raw.rpartition(b"north: ")[2], "a prompt", None
    )


@pytest.mark.parametrize(
    "line",
    [
        "password {0} = sec;ret",
        "score;password {0} = sec;ret",
        "u;password {0} = sec;ret",
        "pasword {0} = sec;ret",
        "connect Ash sec;ret",
        "con {1} sec;ret",
        "{0}",
        "rest;{0}",
        "{0} sec;ret",
        "password;{0};sec;ret",
        "pasword;{0};sec;ret",
        "connect;{0}",
        "password\r\n{0}\r\nsec;ret one\r\nsec;ret two\r\n",
    ],
)
def test_a_password_is_never_cut_shown_or_repeated(game, line):
    player = game.player()
    player.sync()
    got = answer(player, "rest", line.format(PASSWORD, player.name), "!")
    assert got.endswith("There is no command to repeat.")
    assert not re.search(r"crane-|\bsec\b|\bret\b", got)


@pytest.mark.parametrize(
    ("password", "line", "reply"),
    [
        (";crane-water7", ";bows", "bows"),
        ("say my secret", "say hello", 'You say, "hello"'),
        ("wear the red hat", "wear;rest", "fully rested"),
        ("look at the moon", "look me;rest", "fully rested"),
        ("sco;re it high", "sco", "Style: Crane"),
    ],
)
def test_a_password_is_not_run_and_the_command_that_it_begins_with_is(game, password, line, reply):
    player = game.client()
    player.create(next(NAMES), password)
    player.sync()
    assert answer(player, password) == "That was a password, so it was not run."
    assert answer(player, line, "!").count(reply) == 2


def test_no_alias_makes_a_line_longer_than_can_be_typed(game):
    player = game.client()
    player.create(next(NAMES), "zz crane-water")
    answer(player, f"alias zz say {'$*' * 900}", "alias ww say $*$*", "alias x ww")
    for line in (f"zz {'x' * 300}", f"ww {'x' * 1000}", f"ww {'x' * 600};{'y' * 900}"):
        assert answer(player, line) == "That alias makes too long a line."
    assert "'ww' is not available" in answer(player, "x 1")


def test_an_alias_leaves_a_password_as_it_was_typed(game):
    player = game.player()
    player.ask(f"alias pp password\r\npp {PASSWORD} = heron|over;ice", "Password changed")
    game.login(player.name, "heron|over;ice")


def test_what_follows_quit_is_not_run(game):
    player, other = game.player(), game.player()
    player.send("quit;say still here")
    player.expect_close()
    assert "still here" not in said(other, "rest")


def test_aliases_neither_loop_nor_multiply(game):
    player = game.player()
    answer(player, "alias a a;a", "alias b rest;a", f"alias c {'rest;' * 20}", "alias s say")
    assert answer(player, "a").count("not available") == 1
    assert answer(player, "b").count("fully rested") == 1
    many = answer(player, "c;c;c")
    assert many.count("fully rested") == 50
    assert many.endswith("A line holds 50 commands at most. The rest were not run.")
    assert answer(player, "s one;two") == 'You say, "one;two"'
    answer(player, f"alias d say {'$* ' * 500}")
    assert answer(player, f"d {'x' * 1000}") == "That alias makes too long a line."


def test_a_stack_counts_toward_the_rate_and_others_go_between(game):
    flooder, bystander = game.player(), game.player()
    with server_stopped(game):
        hand_over(flooder, "help damage;" * 45 + "say at last")
        hand_over(bystander, "say meanwhile")
    assert 'You say, "meanwhile"' in bystander.expect("at last")
    assert "Too fast: the limit is 100" in answer(flooder, *["rest;" * 50] * 80)


def test_a_walk_stops_where_a_foe_lies_in_wait(game):
    """The attack comes a moment after the step, and so after a next step that did not wait."""
    zone = game.folder.path / "zones/gauntlet"
    zone.mkdir(parents=True)
    (zone / "zone.yaml").write_text(GAUNTLET)
    admin, stacker, paster = game.admin(), game.player(), game.player()
    admin.ask("zone load gauntlet", "[Ll]oaded")
    for player, lines in ((stacker, ["3n"]), (paster, ["n", "n", "n"])):
        said(admin, f"scene move {player.name} gauntlet.first")
        got = answer(player, *lines)
        assert "Wolf attacks!" in got
        assert "Far side" not in got
    assert "The rest of the line was not run." in stacker.transcript


def test_a_fight_is_told_of_a_link_that_drops_and_comes_back(game):
    ash, bo = game.player(), game.player()
    said(ash, f"spar {bo.name}")
    said(bo, "accept")
    bo.close()
    ash.expect(f"{bo.name} has left the game, but stays in the fight")
    said(game.login(bo.name), "cb surrender, done")
    ash.expect(f"{bo.name} is back")
    said(ash, "cb wait, done")


def test_the_staff_keep_their_semicolons(game):
    admin, builder = game.admin(), game.player()
    said(admin, f"perm/account {builder.name} = Builder")
    assert "42" in said(admin, "py x = 6; print(x * 7)")
    assert "one; two" in said(builder, "scene say trainer one; two")
    said(builder, "@dig/teleport Closet")
    said(builder, "open hatch;ht = here")
    assert "Closet" in said(builder, "ht")
    said(builder, "@open 2e = here")
    assert said(builder, "2e").count("Exits:") == 1


def test_settings_are_kept_and_the_map_can_be_heard(game):
    player = game.player()
    answer(player, "brief", "alias there 2e;map")
    player.send("quit")
    player.expect_close()
    heard = said(game.login(player.name, mtts=UTF8 | SCREEN_READER), "there")
    assert "Awnings" not in heard
    assert "The smithy: northeast." in heard
    assert not re.search(r"[^\w\s]{2}|  |[\[\]@/]", heard.partition("places near")[2])
