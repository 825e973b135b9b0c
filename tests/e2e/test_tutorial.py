"""Follows docs/tutorial.md from top to bottom: its files, its commands and its play."""

import re

import pytest

from tests.e2e.pages import blocks


@pytest.mark.slow
def test_the_tutorial_leads_from_nothing_to_an_ambush_and_a_quest(game, tmp_path):
    admin, builder = game.admin(), game.player()
    admin.send(f"perm *{builder.name} = Builder")
    admin.sync()
    steps = blocks("tutorial.md")
    assert {kind for kind, _ in steps} == {"yaml", "console", "text"}
    for kind, (first, *rest) in steps:
        if first.startswith("# zones/"):
            file = game.folder.path / first.removeprefix("# ")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text("\n".join([first, *rest, ""]), "utf-8")
        elif kind == "console":
            words = first.removeprefix("$ wulin ").split()
            done = game.wulin(*(tmp_path / w if w.endswith(".svg") else w for w in words))
            assert done.returncode == 0, done.stdout + done.stderr
            assert "\n".join(rest) in done.stdout
        else:
            for line in (first, *rest):
                if line.startswith("> "):
                    builder.send(line[2:])
                else:
                    builder.expect(re.escape(line))
    assert "flour sacks" in (tmp_path / "mill.svg").read_text("utf-8")
    builder.ask("combat enemies", "Floury thug")
