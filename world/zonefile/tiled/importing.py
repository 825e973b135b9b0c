"""A Tiled map's tiles, laid on a Field and written as a zone file."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args

from msgspec import Struct

from combat.board.exits import exit_name
from combat.board.field import Field, Light
from combat.board.grid import MAX_SIDE, Hex, hex_at, hex_name
from combat.board.terrain import Terrain
from combat.rulebook.loading import load_rulebook
from combat.rules.book import Rulebook
from combat.words import counted, slug
from combat.yaml.documents import read_text
from combat.yaml.faults import Fault, FaultsError, quoted, unknown
from world.zonefile.map_text import map_text
from world.zonefile.maps import flaws
from world.zonefile.model import ZoneFile
from world.zonefile.tiled.layers import Cell, painted
from world.zonefile.tiled.meanings import EMPTY, NOTHING, Meaning, Palette, read_mapping
from world.zonefile.tiled.model import TiledError, TiledMap
from world.zonefile.tiled.placing import Box, Placing, place, too_large
from world.zonefile.tiled.reading import read_map

_LIGHTS: dict[str, Light] = {light: light for light in get_args(Light)} | {"hour": "bright"}


class Imported(Struct, frozen=True):
    field: Field
    text: str  # a zone file
    notes: list[str]  # what the builder should know
    unknown: list[str]  # the tiles taken as open ground, as lines for a mapping file


def import_map(
    path: Path,
    mapping: Path | None = None,
    name: str = "",
    crop: Box | None = None,
    book: Rulebook | None = None,
) -> Imported:
    """`book` has the hazards that it may use; by default ours. Raises FaultsError."""
    book = book or load_rulebook()
    meanings = read_mapping(mapping, book) if mapping else {}
    name = re.sub(r"\W+", "_", slug(name or path.stem))[:60].strip("_") or "map"
    notes: list[str] = []
    try:
        drawn = read_map(path, notes)
        palette = Palette(drawn, book, meanings, notes)
        cells, strangers = _stacked(drawn, palette, crop, notes)
        placing = place(drawn, cells, crop, notes)
        light = slug(drawn.property("light")) or "bright"
        if light not in _LIGHTS:
            notes.append(f"The map was left bright: {unknown('light', light, _LIGHTS)}")
        field = _field(
            placing, cells, meanings.get(EMPTY, NOTHING), _LIGHTS.get(light, "bright"), notes
        )
    except TiledError as error:
        raise FaultsError([Fault(str(path), 0, str(error))]) from None
    text = map_text(field, name, by_hour=light == "hour")
    _check(field, text, path)

    missed = {
        f"{gid}: open  # {palette.tile(gid).about}": n for gid, n in sorted(strangers.items())
    }
    if EMPTY not in meanings:
        missed[f"{EMPTY}: open  # no tile"] = placing.box.width * placing.box.height - len(cells)
    lines = [f"{line}: {counted(n, 'hex', 'hexes')}" for line, n in missed.items() if n]
    return Imported(field, text, notes + palette.idle_keys(), lines)


def _stacked(
    drawn: TiledMap, palette: Palette, crop: Box | None, notes: list[str]
) -> tuple[dict[Cell, Meaning], Counter[int]]:
    """What each cell's tiles add up to, and how often each tile without terrain was met."""
    cells: dict[Cell, Meaning] = {}
    strangers: Counter[int] = Counter()
    for cell, gid, nest in painted(drawn, notes):
        if crop and not crop.has(cell):
            continue
        if not drawn.infinite and not (0 <= cell[0] < drawn.width and 0 <= cell[1] < drawn.height):
            raise TiledError(f"the layer {quoted(nest[0].name)} has tiles off the edge of the map")
        meaning = palette.tile(gid).meaning.over(palette.layer(nest))
        if meaning == NOTHING:
            strangers[gid] += 1
        cells[cell] = meaning.over(cells.get(cell, NOTHING))
        if len(cells) > MAX_SIDE**2:
            raise too_large(f"over {MAX_SIDE**2:,}")
    return cells, strangers


def _field(
    placing: Placing, cells: dict[Cell, Meaning], empty: Meaning, light: Light, notes: list[str]
) -> Field:
    hexes = {hex_at(0, row): Meaning(Terrain.WALL) for row in range(placing.rows)}
    hexes |= {at: cells.get(cell, empty) for cell, at in placing.hexes().items()}
    exits: dict[str, Hex] = {}
    for at, each in hexes.items():
        if each.exit and exits.setdefault(way := exit_name(each.exit), at) != at:
            kept = f"is at {hex_name(exits[way])}; its mark at {hex_name(at)} was left out"
            notes.append(f"The exit {quoted(way)} {kept}.")
    return Field(
        placing.columns,
        placing.rows,
        terrain={
            at: each.terrain
            for at, each in hexes.items()
            if each.terrain and each.terrain != Terrain.OPEN
        },
        heights={at: each.height for at, each in hexes.items() if each.height},
        light=light,
        exits=exits,
        starts=tuple(sorted(at for at, each in hexes.items() if each.start)),
        labels={at: each.name for at, each in hexes.items() if each.name},
    )


def _check(field: Field, text: str, path: Path) -> None:
    """What is printed must load: a name may be too long, or a start lie in a wall."""
    faults: list[Fault] = []
    read_text(text, ZoneFile, faults, str(path))
    causes = [*(fault.cause for fault in faults), *(cause for cause, _ in flaws(field))]
    if causes:
        raise FaultsError(Fault(str(path), 0, cause) for cause in causes)
