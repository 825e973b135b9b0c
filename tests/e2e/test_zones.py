"""A builder's evening, over telnet: write, load, paint, export, and be ambushed."""

AMBUSH = """\
encounters:
  wolves: {text: Eyes open in the dark., foes: outlaw}
triggers:
  call: {when: say, room: path, words: who goes there, do: {battle: wolves}}
"""


def test_a_builder_loads_paints_and_exports_a_zone(game):
    game.wulin("zone", "new", "pines")
    folder = game.folder.path / "zones" / "pines"
    admin, builder = game.admin(), game.player()
    admin.send(f"perm *{builder.name} = Builder")
    admin.sync()
    builder.ask("zone load pines", "Loaded")
    builder.ask("zone visit pines", "A path through the pines")
    builder.ask("paint B2 cover as old pine", "B2: cover, called old pine")
    builder.ask("zone export pines", "Wrote pines.path")
    assert "name: old pine" in (folder / "zone.yaml").read_text("utf-8")

    (folder / "ambush.yaml").write_text(AMBUSH.replace("outlaw", "outlw"))
    builder.ask("zone reload pines", r'ambush.yaml:2: .*did you mean "outlaw"')
    (folder / "ambush.yaml").write_text(AMBUSH)
    builder.ask("zone reload pines", "Triggers added: pines.call")
    builder.ask("zone reload pines now", "Reloaded")
    builder.ask("say Who goes there?", "Eyes open in the dark")
    builder.ask("combat enemies", "Outlaw")
