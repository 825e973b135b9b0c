import pytest

from combat.board.field import Field
from combat.board.grid import parse_hex
from combat.board.terrain import Terrain
from combat.yaml.faults import FaultsError
from tests.world.zonefile.worlds import world_of
from world.zonefile.maps import Battlefield
from world.zonefile.rewriting import Edit, rewritten
from world.zonefile.rooms import ExitSpec

PAINTED = Battlefield(Field(3, 2, {parse_hex("B1"): Terrain.WALL}, {parse_hex("A2"): 10}), True)
LAYOUTS = {
    "blocks": """\
        rooms:
          A:
            name: 竹  # keep 1
            description: >
              Old
              words.

            exits: {up: b}
          b: {name: B}
        maps:
          a:
            terrain: |
              ...

          # keep 2
          b: {size: 2x2}
        """,
    "no maps, no last newline": "rooms:\n  b:\n    name: B  # keep 1\n    exits: {up: a}\n"
    "  a:\n    name: A  # keep 2",
    "flow": "{rooms: {a: {name: 竹, exits: {up: b}}, b: {name: B}}, maps: {a: {size: 1x1}}}",
    "a shared map": "rooms:\r\n  a: {name: A, exits: {up: b}}\r\n  b: {name: B, map: a}\r\n"
    "maps:\r\n  a: {size: 4x4}\r\n",
    "a pasted break": 'rooms:\n  b: {name: "竹\u2028B", exits: {up: a}}\n  a:\n    name: A\n',
    "empty maps": "maps:\nrooms: {a: {name: A}}\n",
    "two documents": "rooms: {a: {name: A, map: m}}\n---\nmaps:\n  m:\n    size: 2x2\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_edits_load_back_and_leave_the_rest(layout):
    before = world_of(z=LAYOUTS[layout])
    after = rewritten(before, "z", {"z.a": Edit(PAINTED, 'New: "words"\nhere')}, "z")
    assert after.battlefield("z.a") == PAINTED
    assert after.rooms["z.a"].description == 'New: "words"\nhere'
    text = after.sources.zones["z"].files["zone.yaml"].decode()
    assert text.count("# keep") == LAYOUTS[layout].count("# keep")
    assert ("\r\n" in text) == ("\r\n" in LAYOUTS[layout])


def test_a_new_room_goes_after_an_alias_and_not_after_its_anchor():
    before = world_of(
        z="""\
        rooms:
          a:
            name: 竹
            exits: {up: b}
            description: &dark It is dark.
            things: {chest: {coin: 5}}
          b:
            name: B
            description: *dark
        """
    )
    edits = {"z.a": Edit(exits={"east": ExitSpec("z.shed")}), "z.shed": Edit(name="Shed")}
    after = rewritten(before, "z", edits, "z")
    assert (list(after.rooms["z.a"].things), after.rooms["z.shed"].things) == (["chest"], {})


def test_an_edit_that_would_change_another_room_is_refused():
    text = (
        "rooms: {a: {name: A, exits: {up: b}}, b: {name: B}}\nmaps:\n  a: &m {size: 2x2}\n  b: *m\n"
    )
    with pytest.raises(FaultsError):
        rewritten(world_of(z=text), "z", {"z.a": Edit(PAINTED)}, "z")
    after = rewritten(world_of(z=text), "z", {"z.b": Edit(PAINTED)}, "z")
    assert (after.battlefield("z.a").field.columns, after.battlefield("z.b")) == (2, PAINTED)


@pytest.mark.parametrize(
    "text",
    [*LAYOUTS.values(), *(f"rooms:\n  a:\n    exits:{none}\n    name: A" for none in ("", " {}"))],
)
def test_new_exits_and_rooms_load_back(text):
    gate = ExitSpec("z.no", "out", ("g",), description="Two\nlines: here")
    edits = {
        "z.a": Edit(exits={"1e3": gate}),
        "z.no": Edit(PAINTED, "# Dug", {"down": ExitSpec("z.pit")}, "yes", "safe"),
        "z.pit": Edit(name="{Pit}"),
    }
    after = rewritten(world_of(z=text), "z", edits, "z")
    assert after.rooms["z.a"].exits["1e3"] == gate
    room = after.rooms["z.no"]
    assert (room.name, room.description, room.rule) == ("yes", "# Dug", "safe")
    assert {name: way.to for name, way in room.exits.items()} == {"down": "z.pit", "out": "z.a"}
    assert (after.battlefield("z.no"), after.rooms["z.pit"].name) == (PAINTED, "{Pit}")
    assert after.sources.zones["z"].files["zone.yaml"].count(b"# keep") == text.count("# keep")
