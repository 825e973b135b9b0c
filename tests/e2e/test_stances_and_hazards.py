"""Follows docs/stances-and-hazards.md on the installed game, by eye and by ear."""

import os
import re
import shutil

import pytest

from tests.e2e.harness import SETTINGS, Game
from tests.e2e.pages import blocks
from tools.bench.client import SCREEN_READER, UTF8

pytestmark = pytest.mark.deployment

PAGE = blocks("stances-and-hazards.md")
SHOWN = dict(PAGE)


def follow(player, steps):
    """All that they are told, with its lines joined."""
    start = len(player.transcript)
    for line in steps:
        if line.startswith("> "):
            player.send(line[2:])
        else:
            player.expect(r"\s+".join(map(re.escape, line.split())))
    player.sync()
    return " ".join(player.transcript[start:].split())


def test_a_builder_adds_a_stance_and_a_hazard_and_takes_them_out_again(installed, tmp_path):
    command, env = [str(installed / "bin/wulin")], {"PATH": os.defpath, "PYTHONPATH": ""}
    with Game(tmp_path / "data", SETTINGS, env, command) as game:
        for kind, lines in PAGE:
            if kind == "yaml":
                file = game.folder.path / lines[0].removeprefix("# ")
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text("\n".join(lines), "utf-8")
        typed, *printed = SHOWN["console"]
        checked = game.wulin(*typed.split()[2:])
        assert "\n".join(printed) in checked.stdout, checked.stdout + checked.stderr

        admin, reader = game.admin(), game.player()
        listener = game.player(mtts=UTF8 | SCREEN_READER)
        # The zone is loaded once.
        for view, player, first in (("eye", reader, 0), ("ear", listener, 2)):
            admin.send(f"perm *{player.name} = Builder")
            admin.sync()
            told = follow(player, SHOWN["text"][first:])
            assert [line for line in SHOWN[view] if line not in told] == [], told
            number = re.search(r"(\d+),? Iron Horse", told)[1]
            player.ask(f"2 {number}", "Tactic set: Iron Horse")

        admin.ask("paint E5 quicksand", "E5: quicksand")
        shutil.rmtree(game.folder.path / "zones/flats/content")
        zone = game.folder.path / "zones/flats/zone.yaml"
        zone.write_text(zone.read_text().replace("q: quicksand", "q: mud"))
        admin.ask("zone reload now", "eloaded|Loaded")
        admin.ask("paint E5", "no longer a hazard")
        admin.ask("spar trainer", "Round 1")
        admin.ask("combat hex E5", "open ground")
        admin.ask("cb tactic iron horse", "No tactic is called")
        listener.ask("cb action defend, done", "You sink into the Iron Horse")
        listener.ask("cb action surrender, done", "Defeat")
    game.end_test()
