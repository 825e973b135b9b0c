"""A builder's markup, in the browser, in a terminal and by ear."""

import json

import pytest
from playwright.sync_api import expect

from tools.bench.client import SCREEN_READER

WORDS = "A red gold green blue purple grey flag, very <b>old</b>, hangs limp in the windless air."
ZONE = """
markup: yes
rooms:
  hall:
    name: The hall
    mark: start
    exits: {north: {to: porch, back: south}, out: yard.yard}
    description: >
      A [red]red[/] [gold]gold[/] [green]green[/] [blue]blue[/] [purple]purple[/] [grey]grey[/]
      flag, *very* [red]*<b>old</b>*, hangs limp in the windless air[/].
  porch: {name: The porch, description: A bare porch.}
"""


@pytest.fixture
def game(own_game):
    game = own_game(start=False)
    (game.folder.path / "zones").mkdir(parents=True, exist_ok=True)
    (game.folder.path / "zones/flags.yaml").write_text(ZONE)
    return game.start()


def test_markup_reaches_each_kind_of_client_as_it_can_take_it(game, open_tab):
    tab = open_tab().enter()
    for place in ("#room-desc", "#story"):
        expect(tab(place)).to_contain_text(WORDS)
        expect(tab(f"{place} .red.strong")).to_have_text("<b>old</b>")
        expect(tab(f"{place} .red.strong")).to_have_css("font-weight", "700")
        hues = "nodes => nodes.map(node => [node.textContent, getComputedStyle(node).color])"
        colours = dict(tab(f"{place} span").evaluate_all(hues))
        assert len({colours[word] for word in (*WORDS.split()[1:7], "very")}) == 7
    for scheme in ("light", "dark"):
        tab.page.emulate_media(color_scheme=scheme)
        tab.check_screen()
    tab.type("north")
    expect(tab("#room-desc")).to_have_text("A bare porch.")
    tab.type("south")
    expect(tab("#room-desc .gold")).to_have_text("gold")

    terminal = game.player(width=40)
    lines = terminal.ask("look", "Exits").split("\n")
    assert WORDS in " ".join(lines)
    assert "A red gold green blue purple grey flag," in lines  # Codes take up no room.
    assert b"\x1b[38;5;196m\x1b[1m<b>old</b>\x1b[0m" in terminal.telnet.raw
    assert terminal.expect_gmcp("Room.Info")["desc"] == WORDS
    assert "\\u206" not in json.dumps(terminal.telnet.messages)

    listener = game.player(mtts=SCREEN_READER)
    listener.telnet.raw.clear()
    assert WORDS in listener.ask("look", "exits").split("\n")
    assert b"\x1b" not in listener.telnet.raw
