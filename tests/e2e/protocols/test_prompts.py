import re

import pytest

from tests.e2e.harness import NAMES, PASSWORD
from tests.e2e.protocols.sockets import Negotiator, said
from tools.bench.client import EOR, SCREEN_READER, UTF8

MARK = re.compile(rb"\xff[\xef\xf9]")


def test_only_a_prompt_is_marked(game):
    for options, mark in [([EOR], b"\xff\xef"), ([], b"\xff\xf9")]:
        client = Negotiator(game, *options)
        client.create(next(NAMES), PASSWORD)
        client.expect_prompt(r"^HP (\d+)/\1> $")
        said(client, "look")
        raw = bytes(client.telnet.raw)
        assert len(MARK.findall(raw)) == len(re.findall(rb"HP \d+/\d+> " + mark, raw))


@pytest.mark.parametrize(
    ("terminal", "gap"), [(b"XTERM", b"\r\n"), (b"Mudlet 4.18", b""), (b"TINYFUGUE", b"")]
)
def test_a_prompts_line_is_ended_unless_the_client_does_that(game, terminal, gap):
    admin, client = game.admin(), Negotiator(game, EOR, terminals=[terminal])
    client.create(next(NAMES), PASSWORD)
    said(admin, f"py evennia.search_account('{client.name}')[0].msg(prompt='#')")
    client.expect_prompt("#")
    said(admin, f"py evennia.search_account('{client.name}')[0].msg('Next.')")
    client.expect("Next")
    assert re.search(rb"#\xff\xef" + gap + rb"\w", client.telnet.raw)


def set_prompt(player, text):
    """Gives the first prompt that is made from it, after which none is on its way."""
    player.send(f"prompt {text}")
    return player.expect_prompt("#")


def test_a_prompt_follows_an_answer_or_a_change_but_not_chatter(game):
    player, talker = game.player(), game.player()
    assert re.fullmatch(
        r"#(\d+) of \1, 100% Crane; \w.+ \[\w.+\] ",
        set_prompt(player, '"#%hp of %H, 100%% %style; %room [%exits] "'),
    )
    set_prompt(player, "#%coin")
    before = len(player.telnet.prompts)
    for word in ("one", "two"):
        talker.send(f"page {player.name} {word}")
        player.expect(f"pages:.*{word}")
    player.send("")
    assert player.expect_prompt("#") == "#0 "
    assert len(player.telnet.prompts) == before + 1
    who = f"evennia.search_object('{player.name}')[0]"
    pay = f"from combat.live import store; store.update({who}.id, coin=7); {who}.msg('Paid.')"
    said(game.admin(), f"py {pay}")
    assert player.expect_prompt("#") == "#7 "


def test_a_round_has_one_prompt_and_a_fight_may_have_its_own(game):
    player = game.player()
    player.send("spar trainer")
    player.expect_prompt(r"^Touches 0/\d+ Qi \S+> $")
    assert set_prompt(player, "fight #%round") == "#1 "
    before = len(player.telnet.prompts)
    player.send("cb defend, done")
    player.expect_prompt("#2")
    player.send("cb surrender, done")
    player.expect_prompt("^HP")
    assert len(player.telnet.prompts) == before + 2


def test_a_prompt_can_be_turned_off_and_a_bad_one_changes_nothing(game):
    player = game.player()
    set_prompt(player, "#%xp")
    assert "no %foo" in said(player, "prompt %foo")
    assert "at most 200" in said(player, "prompt " + "x" * 201)
    assert "is off" in said(player, "prompt off")
    again = game.login(player.name)
    said(again, "spar trainer")
    said(again, "cb surrender, done")
    assert again.telnet.prompts == []
    again.send("prompt on")
    assert again.expect_prompt("") == "#0 "


def test_by_ear_there_is_none_unasked_and_then_it_is_said_once(game):
    listener = game.player(mtts=UTF8 | SCREEN_READER)
    said(listener, "look")
    assert listener.telnet.prompts == []
    for line in ("prompt on", "look", "look"):
        said(listener, line)
    (heard,) = listener.telnet.prompts
    assert re.fullmatch(r"HP \d+ of \d+ ", heard)
