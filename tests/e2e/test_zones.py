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
    builder.ask("@dig Hollow = down, up", "Created room")
    builder.ask("down", "Hollow")
    builder.ask("zone export pines", "now the zone's: pines.hollow")
    builder.ask("up", "A path through the pines")
    assert "down: {to: hollow, back: up}" in (folder / "zone.yaml").read_text("utf-8")
    assert "name: old pine" in (folder / "zone.yaml").read_text("utf-8")

    (folder / "ambush.yaml").write_text(AMBUSH.replace("outlaw", "outlw"))
    builder.ask("zone reload pines", r'ambush.yaml:2: .*did you mean "outlaw"')
    (folder / "ambush.yaml").write_text(AMBUSH.replace("Eyes open in the dark.", '"Run, {plyer}"'))
    builder.ask("zone reload pines", r"ambush.yaml:2: \{plyer\} is no placeholder")
    (folder / "ambush.yaml").write_text(AMBUSH)
    builder.ask("zone reload pines", "Triggers added: pines.call")
    builder.ask("zone reload pines now", "Reloaded")
    builder.ask("say Who goes there?", "Eyes open in the dark")
    builder.ask("combat enemies", "Outlaw")


CELL = """\
rooms:
  hall: {name: Hall, rule: safe, exits: {north: {to: cell, back: south, key: key}}}
  cell: {name: A bare cell}
items: {key: {name: NAME, kind: key}}
triggers: {ask: {when: say, room: hall, words: please, do: {give: key}}}
"""


def test_a_key_fits_under_its_new_name(game):
    (folder := game.folder.path / "zones" / "gaol").mkdir(parents=True)
    (folder / "zone.yaml").write_text(CELL.replace("NAME", "gaol key"))
    admin, builder = game.admin(), game.player()
    admin.send(f"perm *{builder.name} = Builder")
    admin.sync()
    builder.ask("zone load gaol", "Loaded")
    builder.ask("zone visit gaol", "Hall")
    builder.ask("say please", "gaol key")
    (folder / "zone.yaml").write_text(CELL.replace("NAME", "Rusty Key"))
    builder.ask("zone reload gaol", "Renamed for all who hold them: gaol key to Rusty Key")
    builder.ask("zone reload gaol now", "Reloaded")
    builder.ask("inventory", "Rusty Key")
    builder.send("unlock north")
    builder.send("open north")
    builder.ask("north", "A bare cell")
