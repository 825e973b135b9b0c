"""Follows docs/tutorial.md from top to bottom: its files, its commands and its play."""

import re
from pathlib import Path

TUTORIAL = (Path(__file__).parents[2] / "docs/tutorial.md").read_text("utf-8")


def test_the_tutorial_leads_from_nothing_to_an_ambush(game, tmp_path):
    admin, builder = game.admin(), game.player()
    admin.send(f"perm *{builder.name} = Builder")
    admin.sync()
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL)
    assert {kind for kind, _ in blocks} == {"yaml", "console", "text"}
    for kind, block in blocks:
        first, *rest = block.splitlines()
        if kind == "yaml":
            file = game.folder.path / first.removeprefix("# ")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(block, "utf-8")
        elif kind == "console":
            words = first.removeprefix("$ wulin ").split()
            done = game.wulin(*(tmp_path / w if w.endswith(".svg") else w for w in words))
            assert done.returncode == 0, done.stderr
            assert "\n".join(rest) in done.stdout
        else:
            for line in (first, *rest):
                if line.startswith("> "):
                    builder.send(line[2:])
                else:
                    builder.expect(re.escape(line))
    assert "flour sacks" in (tmp_path / "mill.svg").read_text("utf-8")
    builder.ask("combat enemies", "Floury thug")
