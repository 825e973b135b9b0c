"""A zone's own hazard, in each of the builders' tools."""

import json

import jsonschema

from combat.board.grid import parse_hex
from tests.world.zonefile.worlds import faults_of, world_of
from world.zonefile.brush import Brush
from world.zonefile.map_text import map_text
from world.zonefile.render import pictures
from world.zonefile.render.svg import document
from world.zonefile.schema.shapes import schema_text
from world.zonefile.tiled.importing import import_map
from world.zonefile.tiled.kit import write_kit

CONTENT = {"content/hazards.yaml": "- {name: Acid pool, about: it burns}"}
ROOM = "rooms: {bog: {name: Bog}}\n"
MAP = "maps: {bog: {size: 3x3, hexes: {B2: acid-pool}}}"
WORLD = world_of(z=CONTENT | {"zone.yaml": ROOM + MAP})


def test_it_is_placed_painted_and_written_back():
    brush = Brush(WORLD.maps["z.bog"], [], WORLD, "z")
    assert brush.stroke("A1 acid pool as green water") == "A1: Acid pool, called green water."
    assert brush.field.terrain == {parse_hex("A1"): "acid_pool", parse_hex("B2"): "acid_pool"}
    again = world_of(z=CONTENT | {"zone.yaml": ROOM + map_text(brush.field, "bog")})
    assert again.maps["z.bog"].field == brush.field


def test_without_it_the_map_has_a_fault():
    (fault,) = faults_of(z=ROOM + MAP)
    assert fault.line == 2 and 'unknown terrain "acid-pool"' in fault.cause


def test_it_is_drawn_and_named():
    drawing = document([pictures(WORLD, ["z"])["z.bog"]])
    assert 'href="#t-hazard"' in drawing and 'id="t-hazard"' in drawing and "Acid pool" in drawing


def test_an_editor_takes_it():
    editor = jsonschema.Draft7Validator(json.loads(schema_text(WORLD.book)))
    for word, valid in (("acid pool", True), ("lava", False)):
        assert editor.is_valid({"maps": {"m": {"size": "3x3", "hexes": {"B2": word}}}}) is valid


def test_it_is_imported_from_tiled(tmp_path):
    write_kit(tmp_path)
    (tmp_path / "tiles.yaml").write_text("open: Acid Pool")
    made = import_map(tmp_path / "battlefield.tmx", tmp_path / "tiles.yaml", book=WORLD.book)
    assert set(made.field.terrain.values()) == {"acid_pool"} and "acid_pool" in made.text
