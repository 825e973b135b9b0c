import base64
import gzip
import json
import re
import struct
import tracemalloc
import zlib
from itertools import combinations, product
from math import dist, isclose, sqrt
from pathlib import Path
from random import Random

import pytest
import zstandard
from typer.testing import CliRunner

from combat.board.grid import distance, hex_name
from combat.yaml.faults import FaultsError
from server.host.errors import HostError
from tests.support import OURS
from tools.cli.zone import app
from world.zonefile.assembly import load_world
from world.zonefile.tiled import kit
from world.zonefile.tiled.importing import import_map
from world.zonefile.tiled.placing import Box

TILES = """<tile id="0" type="Wall"/><tile id="1" class="shallow water"/>
<tile id="2" type="tree"><properties>
  <property name="Terrain" value="cover"/><property name="name" value="old pine"/>
</properties></tile>
<tile id="3"><properties><property name="height" type="int" value="2"/></properties></tile>
<tile id="4" type="forest"/><tile id="5"><image source="art/hill.png"/></tile>
<tile id="6" type="start"/>
<tile id="7"><properties><property name="exit" value="N"/></properties></tile>"""
EMBEDDED = f'<tileset firstgid="1" name="land">{TILES}</tileset>'
GIDS = [1, 2, 0, 3, 0, 1]
DRAWN = {"A1": "wall", "B1": "shallow water", "A2": "old pine", "C2": "wall"}
PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}


def layer(gids=GIDS, more="", inside=""):
    numbers = ",\n".join(map(str, gids))
    return f'<layer name="L" {more}>{inside}<data encoding="csv">\n{numbers}\n</data></layer>'


def tmx(layers=None, tilesets=EMBEDDED, **given):
    head = {"orientation": "hexagonal", "staggeraxis": "x", "width": 3, "height": 2} | given
    attributes = " ".join(f'{key}="{value}"' for key, value in head.items())
    return f'<?xml version="1.0"?>\n<map {attributes}>{tilesets}{layers or layer()}</map>'


def tmj(layers, tilesets=({"firstgid": 1, "source": "land.tsx"},), **given):
    head = {"orientation": "hexagonal", "staggeraxis": "x", "width": 3, "height": 2} | given
    return json.dumps(head | {"layers": layers, "tilesets": tilesets})


def packed(gids, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def packed_layer(text, compression):
    data = f'<data encoding="base64" compression="{compression}">\n  {text}\n </data>'
    return f'<layer name="L">{data}</layer>'


def words(made):
    field = made.field
    return {hex_name(at): field.labels.get(at) or OURS.word(field.kind(at)) for at in field.terrain}


@pytest.fixture
def bring(tmp_path):
    (tmp_path / "land.tsx").write_text(f'<tileset name="land">{TILES}</tileset>')

    def run(text, mapping=None, **options):
        (tmp_path / "map.tmx").write_bytes(text.encode() if isinstance(text, str) else text)
        (tmp_path / "tiles.yaml").write_text(mapping or "", "utf-8")
        return import_map(tmp_path / "map.tmx", tmp_path / "tiles.yaml", **options)

    return run


@pytest.mark.parametrize("compression", PACKERS)
def test_base64_in_both_formats(bring, compression):
    text = packed(GIDS, compression)
    assert words(bring(tmx(packed_layer(text, compression)))) == DRAWN
    stored = {"data": text, "encoding": "base64", "compression": compression}
    assert words(bring(tmj([stored]))) == DRAWN


def test_csv_xml_and_arrays(bring):
    elements = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)
    for text in (tmx(), tmx(f"<layer><data>{elements}</data></layer>"), tmj([{"data": GIDS}])):
        assert words(bring(text)) == DRAWN


def test_flips_and_turns_do_not_change_a_tile(bring):
    for flags in range(16):
        assert words(bring(tmx(layer([gid | flags << 28 for gid in GIDS])))) == DRAWN


def test_files_as_they_are_saved(bring):
    doctype = '?>\n<!DOCTYPE map SYSTEM "map.dtd">'
    for text in (tmx().replace("?>", doctype), tmj([{"data": GIDS}])):
        assert words(bring("\ufeff\n" + text.replace("\n", "  \r\n"))) == DRAWN


def centre(x, y, axis, index):
    """Where Tiled draws a cell of regular hexes, one unit apart."""
    along, across = (x, y) if axis == "x" else (y, x)
    is_shifted = along % 2 == (index == "odd")
    return along * sqrt(3) / 2, across + is_shifted / 2


@pytest.mark.parametrize(("axis", "index"), list(product("xy", ("odd", "even"))))
@pytest.mark.parametrize("form", ["fixed", "infinite", "cropped"])
def test_neighbours_stay_neighbours(bring, axis, index, form):
    luck = Random(f"{axis} {index} {form}")
    for _ in range(8):
        width, height = luck.randint(1, 6), luck.randint(1, 6)
        left, top = (luck.randint(-20, 20) * (form == "infinite") for _ in "xy")
        cells = [(left + x, top + y) for y in range(height) for x in range(width)]
        gids = list(range(1, len(cells) + 1))
        stored = {"data": gids}
        if form == "infinite":
            rows = [gids[y * width : (y + 1) * width] for y in range(height)]
            chunk = {"x": left, "width": width, "height": 1}
            stored = {"chunks": [chunk | {"y": top + y, "data": r} for y, r in enumerate(rows)]}
        crop = Box(*luck.choice(cells), 4, 4) if form == "cropped" else None
        head = {"staggeraxis": axis, "staggerindex": index, "width": width, "height": height}
        text = tmj([stored], (), infinite=form == "infinite", **head)
        names = "\n".join(f"{gid}: {{terrain: cover, name: {gid}}}" for gid in gids)
        labels = bring(text, names, crop=crop).field.labels
        placed = {cells[int(gid) - 1]: at for at, gid in labels.items()}
        assert placed.keys() == {cell for cell in cells if not crop or crop.has(cell)}
        for one, other in combinations(placed, 2):
            apart = dist(centre(*one, axis, index), centre(*other, axis, index))
            assert (distance(placed[one], placed[other]) == 1) == isclose(apart, 1)


def test_chunks_in_tmx_are_cut_down_to_their_tiles(bring):
    chunks = "".join(
        f'<chunk x="{x}" y="-2" width="2" height="2">{packed(gids, "zlib")}</chunk>'
        for x, gids in ((-2, [0, 0, 0, 1]), (0, [0, 0, 2, 0]))
    )
    empty = '<layer name="Empty" width="30" height="20"><data encoding="csv"/></layer>'
    made = bring(tmx(packed_layer(chunks, "zlib") + empty, infinite=1))
    assert words(made) == {"A1": "wall", "B1": "wall", "C1": "shallow water"}
    assert "Column A is an added wall" in made.notes[-1]


def test_layers_stack_and_groups_pass_on_their_properties(bring):
    high = '<properties><property name="elevation" type="float" value="5.0"/></properties>'
    made = bring(
        tmx(
            layer()
            + layer([5, 3, 4, 4, 0, 0])
            + f"<group>{high}<group>{layer([0, 0, 0, 0, 5, 0], 'class="mud"')}</group></group>"
            + f'<group name="Draft" visible="0">{layer([1] * 6)}</group>'
            + '<objectgroup name="Things"><object id="1"/></objectgroup><imagelayer/>'
        )
    )
    assert words(made) == DRAWN | {"B1": "old pine", "B2": "mud"}
    heights = {hex_name(at): level for at, level in made.field.heights.items()}
    assert heights == {"C1": 2, "A2": 2, "B2": 5}
    assert [note.split('"')[1] for note in made.notes] == ["Draft", "Things"]


def test_tilesets_of_every_kind(bring, tmp_path):
    modern = {"tiles": [{"id": 0, "properties": [{"name": "terrain", "value": "oil"}]}]}
    (tmp_path / "more.tsj").write_text(json.dumps(modern))
    old = {"tiles": {"0": {"type": "mud"}}, "tileproperties": {"1": {"terrain": "fire"}}}
    tilesets = [
        {"firstgid": 1, "source": "land.tsx"},
        {"firstgid": 10, "source": "more.tsj"},
        {"firstgid": 20, **old},
        {"firstgid": 30, "source": "../lost/swamp.tsx"},
    ]
    made = bring(tmj([{"data": [1, 10, 20, 21, 30, 31]}], tilesets), "swamp 1: puddle")
    assert list(words(made).values()) == ["wall", "fire", "oil", "mud", "puddle"]
    assert '"../lost/swamp.tsx" is missing' in made.notes[0]
    assert made.unknown == ['30: open  # tile 0 of "swamp": 1 hex']


def test_the_list_of_unknown_tiles_is_a_mapping_file(bring):
    text = tmx(layer([5, 5, 6, 0, 1, 99]))
    listed = bring(text).unknown
    assert listed == [
        '5: open  # tile 4 of "land", class "forest": 2 hexes',
        '6: open  # tile 5 of "land", image "hill.png": 1 hex',
        '99: open  # tile 98 of "land": 1 hex',
        "empty: open  # no tile: 1 hex",
    ]
    made = bring(text, "\n".join(listed).replace("open", "mud"))
    assert ([*words(made).values()].count("mud"), made.unknown) == (5, [])


def test_the_manual_s_mapping(bring):
    manual = (Path(__file__).parents[3] / "docs/tiled.md").read_text("utf-8")
    mapping = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    text = tmx(layer([14, 10, 5, 0, 21, 20, 6, 6]), EMBEDDED.replace("land", "Hex Mini"), width=4)
    made = bring(text, mapping + "forrest: mud")
    assert words(made) == {"A1": "shallow water", "B1": "wall", "C1": "pines", "D1": "wall"}
    assert [*map(hex_name, (*made.field.starts, made.field.exits["north"]))] == ["A2", "B2"]
    assert list(made.field.heights.values()) == [2, 2]
    assert made.notes == [
        'The mapping\'s "forrest" names no tile on this map; did you mean "forest"?'
    ]


def test_a_large_map_fits_if_its_tiles_do_or_when_cropped(bring):
    sparse = tmj([{"data": [3] + [0] * 9999}], width=100, height=100)
    assert words(bring(sparse)) == {"A1": "old pine"}
    full = tmj([{"data": [3] * 10_000}], width=100, height=100)
    with pytest.raises(FaultsError, match="limit is 99x99.*--crop"):
        bring(full)
    assert bring(full, crop=Box(10, 10, 4, 3)).field.extent == "A1 to D3"


def test_another_game_s_properties_are_noted_and_left_out(bring):
    theirs = """<properties><property name="height" value="tall"/>
    <property name="terrain" value="muddy"/><property name="light" value="0.5"/></properties>"""
    made = bring(tmx(layer(inside=theirs) + layer([0, 0, 8, 0, 8, 0]), theirs + EMBEDDED))
    assert (words(made), made.field.heights, made.field.light) == (DRAWN, {}, "bright")
    told = ('did you mean "mud"', 'height "tall"', 'light "0.5"', "at C1; its mark at B2")
    assert all(each in note for each, note in zip(told, made.notes, strict=True))


LAUGHS = '<!DOCTYPE map [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><map>&b;</map>'
REFUSALS = {
    "this map is square, and only hexagonal": tmx(orientation="orthogonal"),
    "this map is isometric": tmj([], orientation="isometric"),
    "this map is staggered isometric": tmx(orientation="staggered"),
    "needs 120x2 hexes": tmx(layer([1] * 240), width=120),
    "10,000,000,000 cells": tmx(width=100_000, height=100_000),
    "declares XML entities": LAUGHS,
    "this is a tileset": EMBEDDED,
    "not a Tiled map": "<html/>",
    "neither TMX nor JSON": "rooms: {}",
    "the file is empty": "\n",
    "not UTF-8": tmx().encode("utf-16"),
    "larger than 4 MB": tmx() + " " * 4_000_000,
    ":2: broken XML: mismatched tag": "\n<map></layer>",
    ":2: broken JSON": '{"width": 3,\n,}',
    "nested too deeply": tmx("<group>" * 5000 + "</group>" * 5000),
    "not as Tiled writes it.*width": tmx(width="wide"),
    "value 'tiles'.*type": tmj([{"type": "tiles", "data": GIDS}]),
    '"L" has 5 tiles, and 3x2 needs 6': tmx(layer([1] * 5)),
    'has "-1" where a tile': tmx(layer([-1] * 6)),
    "broken base64": tmx(packed_layer("é!", "")),
    "broken gzip": tmx(packed_layer(packed(GIDS, ""), "gzip")),
    "broken zstd": tmx(packed_layer(packed(GIDS, "gzip"), "zstd")),
    'compressed with "lzma"': tmx(packed_layer("", "lzma")),
    "off the edge": tmx(layer([1] * 8, 'width="4" height="2"')),
    "infinite, and has no tiles": tmj([], infinite=True),
    "no hex on this map where a fighter could stand": tmx(layer([1] * 6)),
    "starting place at A1 is in a wall": tmx(layer() + layer([7, 0, 0, 0, 0, 0])),
    "name has 99 characters": tmx(tilesets=EMBEDDED.replace("old pine", "pine " * 20)),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_file_and_the_cause(bring, cause):
    with pytest.raises(FaultsError, match=f"map.tmx.*{cause}"):
        bring(REFUSALS[cause])


def test_a_fault_in_the_mapping_has_its_line(bring):
    with pytest.raises(FaultsError, match='tiles.yaml:2: .*did you mean "wall"'):
        bring(tmx(), "1: mud\n2: wal")
    with pytest.raises(FaultsError, match="tiles.yaml:.*twice"):
        bring(tmx(), "Deep Sea: mud\ndeep_sea: wall")


@pytest.mark.parametrize("compression", ["gzip", "zlib", "zstd"])
def test_a_bomb_is_not_unpacked(bring, compression):
    bomb = base64.b64encode(PACKERS[compression](bytes(10_000_000))).decode()
    tracemalloc.start()
    try:
        with pytest.raises(FaultsError, match="unpacks to more than its 3x2 tiles"):
            bring(tmx(packed_layer(bomb, compression)))
        assert tracemalloc.get_traced_memory()[1] < 6_000_000
    finally:
        tracemalloc.stop()


def test_our_tileset_has_every_terrain_and_what_is_printed_loads(tmp_path):
    run = CliRunner().invoke
    assert run(app, ["tileset", str(tmp_path / "art")]).exit_code == 0
    drawn = tmp_path / "art/battlefield.tmx"
    assert import_map(drawn).field.extent == "A1 to K9"

    count = len(OURS.kinds)
    ground = layer([*range(1, count + 1), count + 1, count + 2, count + 16, 200] + [1] * 2)
    light = '<properties><property name="light" value="Hour"/></properties>'
    tileset = '<tileset firstgid="1" source="wulin.tsx"/>'
    drawn.write_text(tmx(ground, light + tileset, width=count + 6, height=1))
    done = run(app, ["import", str(drawn), "--name", "No: 1!"])
    assert '200: open  # tile 199 of "wulin": 1 hex' in done.stderr
    (tmp_path / "hill.yaml").write_text(done.stdout, "utf-8")
    loaded = load_world(extra=[tmp_path / "hill.yaml"]).maps["hill.no_1"]
    assert loaded.by_hour and loaded.field == import_map(drawn).field
    assert [loaded.field.kind(at) for at in sorted(loaded.field.hexes)[:count]] == list(OURS.kinds)
    assert (len(loaded.field.starts), [*loaded.field.exits]) == (1, ["north"])
    assert [*loaded.field.heights.values()] == [2]


def test_the_kit_never_replaces_a_builder_s_work(tmp_path):
    (tmp_path / "battlefield.tmx").write_text("mine")
    kit.write_kit(tmp_path)
    (tmp_path / "wulin.tsx").write_text("mine")
    with pytest.raises(HostError, match="wulin.tsx: a different one is there"):
        CliRunner().invoke(app, ["tileset", str(tmp_path)], catch_exceptions=False)
    assert {(tmp_path / name).read_text() for name in ("battlefield.tmx", "wulin.tsx")} == {"mine"}


def test_the_shipped_tileset_is_up_to_date():
    """If not, run scripts/tileset."""
    tileset = kit.IMAGE.with_suffix(".tsx").read_text("utf-8")
    assert tileset == kit.tileset()
    width, height = struct.unpack(">II", kit.IMAGE.read_bytes()[16:24])
    assert f'width="{width}" height="{height}"' in tileset
