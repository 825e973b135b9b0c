"""Follows docs/own-game.md with the installed wheel, and then breaks that game."""

import re
import subprocess

import pytest

from tests.e2e.harness import SETTINGS, Game, fetch, refusal
from tests.e2e.pages import apply_diff, blocks
from tools.bench.instance import toml

pytestmark = pytest.mark.deployment


@pytest.fixture(scope="module")
def willow(installed, tmp_path_factory):
    parent, wulin = tmp_path_factory.mktemp("own"), installed / "bin/wulin"
    kind, (new, serve) = blocks("own-game.md")[0]
    assert (kind, serve) == ("console", "$ wulin serve --data willow")
    told = subprocess.check_output([wulin, *new.split()[2:]], cwd=parent, text=True)
    assert serve[2:] in told
    game = Game(parent / "willow", env={"PYTHONPATH": ""}, command=[str(wulin)])
    quick = "".join(f"{name} = {toml(value)}\n" for name, value in SETTINGS.items())
    game.folder.settings.write_text(quick + game.folder.settings.read_text())
    yield game
    game.stop()


def test_the_page_from_top_to_bottom(willow):
    player, edited = willow.start().client(), False
    for kind, lines in blocks("own-game.md")[1:]:
        if kind == "diff":
            apply_diff(willow.folder.path, lines)
        elif kind != "text":
            (willow.folder.path / lines[0].removeprefix("# ")).write_text("\n".join(lines))
        else:
            if edited:
                willow.reload()
            for line in lines:
                player.send(line[2:]) if line.startswith("> ") else player.expect(re.escape(line))
        edited = kind != "text"
    assert "Wulin" not in player.transcript and "dollar" not in player.transcript.lower()
    zones = willow.admin().ask("zone list", "ferry") + willow.clients[-1].sync()
    assert "yard" not in zones
    front = fetch(willow.network.web, "/").text
    assert "Willow Ferry" in front and "yard" not in front
    assert fetch(willow.network.web, "/manual/world/").status == 404
    willow.end_test()


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("game/commands.py", "CmdSet):", "CmdSet)", r"commands.py:\d+: expected ':'"),
        ("game/commands.py", "super().at", "super().no", r"commands.py:\d+: AttributeError"),
        ("game/typeclasses.py", "characters import", "nowhere import", r"py:\d+: ModuleNotFound"),
        ("game/typeclasses.py", "class Hero", "class Character", "Conflicting 'character' models"),
        ("game/login_screen.py", "SERVERNAME", "NAME", r"login_screen.py:\d+: AttributeError"),
        ("game/login_screen.py", "CONNECTION_SCREEN =", "_SCREEN =", "holds no screen"),
        ("settings.toml", "typeclasses.Hero", "typeclasses.Hiro", "BASE_CHARACTER.*'Hiro'"),
        ("settings.toml", "typeclasses.Hero", "commands.GameCmdSet", "must be a subclass of"),
        ("settings.toml", "commands.GameCmdSet", "commands.Set", "CMDSET_CHARACTER.*'Set'"),
        ("settings.toml", "game.login_screen", "game.screen", "No module named 'game.screen'"),
        ("settings.toml", "GAME_SLOGAN =", 'COMBAT_STEPS = "game.X" #', "COMBAT_STEPS.*'X'"),
        ("settings.toml", "ZONES = []", 'ZONES = ["yrad"]', 'SHIPPED_ZONES.*"yrad".*"yard"'),
        ("settings.toml", '"Mountain"', '"Montain"', "STARTING_STYLE.*Montain"),
        ("settings.toml", "[own]", '[own]\nPUBLIC_URL = ""', r"Put it above \[own\]"),
    ],
)
def test_a_fault_stops_the_start_with_its_cause(willow, file, old, new, cause):
    willow.stop()
    path = willow.folder.path / file
    sound = path.read_text()
    assert old in sound
    path.write_text(sound.replace(old, new, 1))
    try:
        assert re.search(cause, refusal(willow.wulin("serve", f"--port={willow.port}")))
    finally:
        path.write_text(sound)


def test_a_folder_that_holds_anything_is_left_alone(willow):
    before = willow.folder.settings.read_text()
    again = subprocess.run(
        [*willow.command, "new", willow.folder.path], capture_output=True, text=True
    )
    assert "is not an empty folder" in refusal(again)
    assert willow.folder.settings.read_text() == before
