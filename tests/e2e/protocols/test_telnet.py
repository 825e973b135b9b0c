import random
import re
import zlib

import pytest

from tests.e2e.harness import NAMES, PASSWORD
from tests.e2e.protocols.sockets import Negotiator, said
from tools.bench.client import ANSI, COLOURS_256, EOR, GMCP, SCREEN_READER, UTF8, subnegotiation

CHARSET, MSSP, MCCP, MXP, NAWS = 42, 70, 86, 91, 31


@pytest.fixture
def shown(game):
    """The bytes that a client with these options gets when the game sends it something."""
    admin = game.admin()

    def show(arguments, *options, **facts):
        client = Negotiator(game, *options, **facts)
        client.create(next(NAMES), PASSWORD)
        start = len(client.telnet.raw)
        said(admin, f"py evennia.search_account('{client.name}')[0].msg({arguments})")
        client.sync()
        return bytes(client.telnet.raw[start:]).rpartition(b"Command 'sync")[0]

    return show


def test_colour_suits_the_client(shown):
    assert b"\x1b[38;5;196mfire" in shown("'|500fire'", mtts=ANSI | UTF8 | COLOURS_256)
    assert b"\x1b[31mfire" in shown("'|500fire'", mtts=ANSI | UTF8)
    assert b"\x1b" not in shown("'|500fire'", mtts=UTF8)
    assert b"\x1b" not in shown("'|500fire'", mtts=ANSI | UTF8 | SCREEN_READER)


def test_a_client_without_utf8_gets_letters_it_has(shown):
    assert b"Zhuwan\r\n" in shown("'Zhūwān'", mtts=ANSI)
    assert "Zhūwān".encode() in shown("'Zhūwān'", mtts=ANSI | UTF8)


def test_an_agreed_charset_counts_for_more_than_mtts(game):
    client = Negotiator(game, CHARSET, mtts=ANSI)
    client.expect("connect")
    assert b"\xff\xfa*\x01;UTF-8" in client.telnet.raw + client.bytes_of("look")
    client.subnegotiate(CHARSET, b"\x02UTF-8")
    assert "Encoding is utf-8" in said(client, "option")


def test_charset_takes_any_encoding_whichever_side_names_it(game):
    client = Negotiator(game, CHARSET)
    said(client, "look")
    client.subnegotiate(CHARSET, b"\x02KOI8-U")
    assert "Encoding is koi8-u" in said(client, "option")
    client.subnegotiate(CHARSET, b"\x01 UTF-16 nonsense IBM437 UTF-8")
    assert "Encoding is cp437" in said(client, "option")
    assert subnegotiation(CHARSET, b"\x02IBM437") in client.telnet.raw
    client.subnegotiate(CHARSET, b"\x01;base64")
    assert "Encoding is cp437" in said(client, "option")
    assert subnegotiation(CHARSET, b"\x03") in client.telnet.raw


def test_tinyfugue_gets_ascii_unless_it_agrees_to_more(game):
    client = Negotiator(game, CHARSET, terminals=[b"TINYFUGUE", b"ANSI-ATTR", b"ANSI", b"UNKNOWN"])
    client.create(next(NAMES), PASSWORD)
    assert 'You say, "Zhuwan"' in said(client, "say Zhūwān")
    client.subnegotiate(CHARSET, b"\x02UTF-8")
    assert 'You say, "Zhūwān"' in said(client, "say Zhūwān")


def test_any_encoding_can_be_chosen_and_its_characters_are_erased_whole(game):
    player = game.player()
    assert "cannot go over telnet" in said(player, "option encoding utf-16")
    for encoding, word in [("Shift-JIS", "表示"), ("windows-1251", "моя")]:
        said(player, f"option encoding {encoding}")
        keys = f"say {word}{word[0]}\b\r\n".encode(encoding)
        player.socket.sendall(keys.replace(b"\xff", b"\xff\xff"))
        player.expect("You say")
        assert f'"{word}"'.encode(encoding).replace(b"\xff", b"\xff\xff") in player.telnet.raw


def test_keys_and_telnets_own_erasures_edit_a_line_that_runs_at_its_cr(game):
    player = game.player()
    for byte in b"quit\xff\xf8sat\by \x1b[Aon" + "白".encode() + b"\xff\xf7e\r":
        player.socket.sendall(bytes([byte]))
    player.expect('You say, "one"')
    player.socket.sendall(b"\npassword\r")
    player.expect_prompt("Old password")
    player.socket.sendall(f"\n{player.password}\r\0".encode())  # An empty line would cancel.
    player.expect_prompt("New password")
    player.socket.sendall(b"\xff\xf6")
    player.expect("The game is here")


def test_a_resized_window_is_noticed(game):
    client = Negotiator(game)
    said(client, "look")
    client.subnegotiate(NAWS, bytes([0, 255, 0, 40]))
    assert "Width is 255" in said(client, "option")


def test_by_ear_sums_are_left_whole_and_tables_lose_their_borders(shown):
    heard = shown(r"'2+-1 a||b\n+----+----+\n|| Ash || red ||'", mtts=UTF8 | SCREEN_READER)
    assert b"2+-1 a|b\r\nAsh, red\r\n" in heard


def test_a_prompt_ends_with_eor_or_else_ga(shown):
    assert b"HP 4> \xff\xef" in shown("prompt='HP 4> '", EOR)
    assert b"HP 4> \xff\xf9" in shown("prompt='HP 4> '")


def test_by_ear_a_prompt_is_not_repeated(game):
    admin = game.admin(mtts=UTF8 | SCREEN_READER)
    said(admin, "py [self.msg(prompt='HP ' + hp) for hp in '443']")
    assert admin.telnet.prompts == ["HP 4", "HP 3"]


def test_links_go_only_to_clients_with_mxp(shown):
    link = "'|lccb done|ltDone|le'"
    assert b'\x1b[4z<SEND HREF="cb done">Done\x1b[4z</SEND>' in shown(link, MXP)
    assert b"Done\r\n" in (plain := shown(link))
    assert b"cb done" not in plain


def test_a_player_cannot_write_mxp(game):
    speaker, hearer = game.player(), Negotiator(game, MXP, mtts=ANSI)
    hearer.create(next(NAMES), PASSWORD)
    speaker.send(f"page {hearer.name} <send>quit</send> ‹b› &lt; ¦lcquit¦ltx¦le end")
    hearer.expect(" end")
    page = bytes(hearer.telnet.raw).partition(b"pages:")[2]
    assert b"&lt;send&gt;quit&lt;/send&gt; &lt;b&gt; &amp;lt; |lcquit|ltx|le end" in page


def test_mssp_describes_the_game(game):
    game.player()
    client = Negotiator(game, MSSP)
    said(client, "look")
    table = re.search(rb"\xff\xfaF(.*?)\xff\xf0", client.telnet.raw)[1].decode()
    facts = dict(fact.split("\x02") for fact in table.split("\x01")[1:])
    assert (facts["NAME"], facts["PORT"], facts["GMCP"]) == ("Wulin", str(game.port), "1")
    assert int(facts["PLAYERS"]) >= 1
    assert int(facts["UPTIME"]) > 0


def test_mccp_compresses(game):
    link = game.client().socket
    link.sendall(bytes([255, 253, MCCP]) + b"quit\r\n")
    packed = link.makefile("rb").read().partition(b"\xff\xfaV\xff\xf0")[2]
    assert b"Goodbye" in zlib.decompressobj().decompress(packed)


def test_a_line_in_another_encoding_is_refused_until_that_is_chosen(game):
    player = game.player()
    player.socket.sendall("say café\r\n".encode("latin-1"))
    player.expect("not in utf-8")
    said(player, "option encoding latin-1")
    player.socket.sendall("say café\r\n".encode("latin-1"))
    player.expect("You say")
    assert "café".encode("latin-1") in player.telnet.raw


def test_a_web_page_cannot_type_at_the_telnet_port(game):
    client = game.client()
    client.send(f"POST / HTTP/1.1\r\n\r\ncreate {next(NAMES)} {PASSWORD}")
    assert "was created" not in client.expect_close()


def test_bad_messages_are_refused_or_dropped_and_play_goes_on(game):
    client = Negotiator(game, GMCP)
    said(client, "look")
    for body, reason in {
        b"Core.Supports.Set {": "Expected `array`",
        b'Core.Supports.Set ["a",': "truncated",
        b"core.supports.set [1]": "Expected `str`",
        b"Core.Ping \xc3": "not UTF-8",
        b"Core.Ping " + b"1" * 100_000: "too long",
        b'Client.Options {"width": 1}': ">= 20",
    }.items():
        client.subnegotiate(GMCP, b"No.Such.Thing {}")
        client.subnegotiate(GMCP, body)
        assert reason in client.expect_gmcp("Core.Error")["reason"]
    client.send_gmcp("Core.Ping")
    assert client.expect_gmcp("Core.Ping") is None


def test_evennias_own_input_functions_are_gone(game):
    client = Negotiator(game, GMCP)
    said(client, "look")
    for name in ("Monitored", "Char.Monitor.Update", "Repeat", "Echo", "Core.Commands.Get", "Text"):
        client.send_gmcp(name, "look")
    assert client.sync() == ""
    assert client.telnet.messages == []


def test_core_supports_chooses_what_is_sent(game):
    admin = game.admin()

    def wanted():
        names = ("Char.Vitals", "Combat.Map", "Combat.End")
        asks = f"[int(m.wants(self.sessions.get()[-1], name)) for name in {names}]"
        code = f"py import combat.live.telling.messages as m; self.msg(str({asks}))"
        return re.search(r"\[\d, \d, \d\]", said(admin, code))[0]

    assert wanted() == "[1, 1, 1]"
    admin.send_gmcp("Core.Supports.Set", ["char 1", "Room 1"])
    assert wanted() == "[1, 0, 0]"
    admin.send_gmcp("Core.Supports.Add", ["Combat 1"])
    admin.send_gmcp("Core.Supports.Remove", ["Combat.Map", "Char"])
    assert wanted() == "[0, 0, 1]"


def test_arbitrary_bytes_never_end_the_connection(game):
    dice = random.Random(5)
    pieces = [bytes([n]) for n in (0, 1, 2, 10, 13, 24, 25, 31, 42, 70, 91, 201, *range(239, 256))]
    pieces += [b"\xff"] * 12 + [b"\xff\xfa\xc9", b"\xff\xf0", b"MTTS 9", b"look", b"Core.Ping"]
    for _ in range(30):
        link = game.client().socket
        link.sendall(b"".join(dice.choices(pieces, k=150)) + b"  \xff\xf0  ")
        heard = b""
        while b"'marker'" not in heard:  # What follows bytes that are not telnet may be lost.
            link.sendall(b"\r\nhelp marker\r\n")
            heard += (more := link.recv(65536))
            assert more
