"""To whom Client.GUI offers the Mudlet package, and when."""

from hashlib import sha256

import pytest

from tests.e2e.harness import fetch
from tests.e2e.protocols.mudlet import enter, introduce
from tests.e2e.protocols.sockets import said
from tools.bench.client import ANSI, IAC, SCREEN_READER, TTYPE, WONT, subnegotiation


def offers(client):
    client.sync()
    return [data for name, data in client.telnet.messages if name == "Client.GUI"]


def mudlet(game, name=None, **options):
    introduce(client := game.client(**options))
    assert offers(client) == []
    enter(client, name)
    return client


def test_mudlet_is_offered_what_the_site_serves_once(game):
    client = mudlet(game)
    client.send_gmcp("Combat.Ask.State")
    client.send_gmcp("Core.Supports.Add", ["Combat 1"])
    served = fetch(game.network.web, "/static/clients/wulin.xml").text
    url = f"http://localhost:{game.network.web}/static/clients/wulin.xml"
    assert offers(client) == [{"version": sha256(served.encode()).hexdigest()[:12], "url": url}]


def test_another_client_is_told_where_the_package_is(game):
    client = game.player()
    for hello in (None, [], {"client": None}, {"Client": "BeipMU"}):
        client.send_gmcp("Core.Hello", hello)
    assert "/static/clients/wulin.xml" in said(client, "mudlet")
    assert not {"Client.GUI", "Core.Error"} & {name for name, _ in client.telnet.messages}


def test_a_screen_reader_is_offered_it_only_on_asking(game):
    client = mudlet(game, mtts=ANSI | SCREEN_READER)
    said(client, "screenreader off")  # They still have one.
    client.send_gmcp("Combat.Ask.State")
    assert "'mudlet on'" in said(client, "mudlet")
    assert offers(client) == []
    said(client, "mudlet on")
    assert len(offers(client)) == 1
    assert len(offers(mudlet(game, client.name, mtts=ANSI | SCREEN_READER))) == 1


@pytest.mark.parametrize("line", ["screenreader on", "mudlet off"])
def test_a_stored_choice_holds_it_back(game, line):
    said(first := game.player(), line)
    client = mudlet(game, first.name)
    assert offers(client) == []
    said(client, "screenreader auto")
    said(client, "mudlet auto")
    assert len(offers(client)) == 1


@pytest.mark.parametrize(
    ("answer", "count"),
    [
        (subnegotiation(TTYPE, b"\0MTTS 65"), 0),
        (subnegotiation(TTYPE, b"\0MTTS 1"), 1),
        (subnegotiation(TTYPE, b"\0MUDLET") * 2, 1),
        (bytes([IAC, WONT, TTYPE]), 1),
    ],
    ids=["screen reader", "none", "no MTTS", "no terminal type"],
)
def test_a_login_that_outruns_mtts_waits_for_it(game, answer, count):
    client = game.client()
    negotiate = client.telnet._negotiate
    client.telnet._negotiate = lambda verb, to: b"" if to == TTYPE else negotiate(verb, to)
    introduce(client)
    enter(client)
    assert offers(client) == []
    client.socket.sendall(answer)
    assert len(offers(client)) == count
