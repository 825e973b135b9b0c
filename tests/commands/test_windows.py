"""Long lines are broken between words, but only for a terminal that has told its width."""

from types import SimpleNamespace

import pytest

from combat.live.telling.wrapping import fitted
from server.protocols.client_flags import settle

TEXT = (
    "|cThe yard|n of the Plum Blossom School\n\n"
    "  staff: three blows a round\n- keep your qi for later"
)


def session(protocol="telnet", chosen=None, **announced):
    flags = {"ANNOUNCED": announced, "CHOSEN": chosen or {}}
    settle(flags)
    return SimpleNamespace(protocol_key=protocol, protocol_flags=flags)


@pytest.mark.parametrize(
    "sessions",
    [
        [session(WIDTH=21)],
        [session(WIDTH=99, chosen={"WIDTH": 21})],
        [session(WIDTH=99), session(WIDTH=21)],
    ],
)
def test_lines_break_between_words_and_items_hang(sessions):
    assert fitted(TEXT, *sessions).split("\n") == [
        "|cThe yard|n of the Plum",
        "Blossom School",
        "",
        "  staff: three blows",
        "    a round",
        "- keep your qi for",
        "  later",
    ]


@pytest.mark.parametrize(
    "other", [session(), session(WIDTH=21, SCREENREADER=True), session("websocket", WIDTH=21), None]
)
def test_other_clients_get_whole_lines(other):
    text = f"{TEXT} {'and more ' * 20}"
    assert fitted(text, other) == fitted(text, other, session(WIDTH=21)) == text
