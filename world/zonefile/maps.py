"""From a map as it is written to the Field that is fought on."""

import re
from collections.abc import Iterable, Iterator
from typing import Protocol

from msgspec import Struct

from combat.board.exits import exit_name, main_region
from combat.board.field import Field, Light, Plate
from combat.board.grid import MAX_SIDE, Hex, hex_at, hex_name, parse_hex
from combat.board.terrain import LONG_FALL, PLATE, SMASHED_WINDOW, word_for
from combat.board.terrain import Terrain as T
from combat.words import slug
from combat.yaml.documents import Step
from combat.yaml.faults import quoted, unknown
from world.zonefile.rooms import MAX_LEVEL, MapSpec, TerrainSpec

# The standard legend. Any other hazard needs a line in a map's own.
SYMBOLS: dict[str, str] = {
    ".": T.OPEN,
    "#": T.WALL,
    "=": T.LOW_WALL,
    "X": T.CHASM,
    "A": T.DOORWAY,
    "D": T.DOOR,
    "d": T.OPEN_DOOR,
    "G": T.GATE,
    "g": T.OPEN_GATE,
    "W": T.WINDOW,
    "w": SMASHED_WINDOW,
    "T": T.COVER,
    ":": T.RUBBLE,
    "m": T.MUD,
    "~": T.SHALLOW_WATER,
    "/": T.RAMP,
    ">": T.STAIRS,
    "H": T.LADDER,
    "%": T.DEBRIS,
    "C": T.CRATE,
    "S": T.STATUE,
    "M": T.MUNITIONS,
    "L": T.LAMP,
    "s": T.SMOKE,
    "F": "fire",
    "f": "fire_hazard",
    "o": "oil",
    "^": "sharp",
    "p": "puddle",
    "z": "frozen",
    "V": LONG_FALL,
    "P": "poison_cloud",
    "I": "ice_zone",
    "_": PLATE,
}
_STANDARD = {symbol: TerrainSpec(kind) for symbol, kind in SYMBOLS.items()}
_LEVEL = re.compile(r"\.|[+-]?[0-9]{1,3}")


class Battlefield(Struct, frozen=True, omit_defaults=True):
    field: Field
    by_hour: bool = False  # its light goes by the hour at which a fight begins


class Complain(Protocol):
    def __call__(self, cause: str, *path: Step, row: int | None = None) -> None: ...


def hex_of(name: str) -> Hex:
    """For a name that the format has already let through."""
    at = parse_hex(name)
    assert at is not None, name
    return at


def hexes_at(places: Iterable[str], field: Field) -> list[Hex]:
    """In order, each once. What the map does not have is left out."""
    found: list[Hex] = []
    for place in places:
        if (at := parse_hex(place)) is not None and field.has(at):
            found.append(at)
        else:
            words = {word for word in set(field.labels.values()) if slug(word) == slug(place)}
            found += sorted(at for at, word in field.labels.items() if word in words)
    return list(dict.fromkeys(found))


def not_on(place: str, field: Field) -> str:
    """Why the map has no such place; empty if it has."""
    if hexes_at([place], field):
        return ""
    if (at := parse_hex(place)) is not None:
        return off_map(at, field)
    if names := sorted(set(field.labels.values())):
        return unknown("place", place, names)
    return f"unknown place {quoted(place)}; give a hex such as C4, or a name from the map's legend"


def survey(spec: MapSpec, complain: Complain) -> Battlefield | None:
    """None if the map's very shape is in doubt."""
    ground = _ground(spec, complain)
    if ground is None:
        return None
    columns, rows, kinds = ground
    bare = Field(columns, rows)

    def on_map[V](table: dict[str, V], key: str) -> dict[Hex, V]:
        found: dict[Hex, V] = {}
        for name, value in table.items():
            if not bare.has(at := hex_of(name)):
                complain(off_map(at, bare), key, name)
            elif at in found:
                complain(f"{hex_name(at)} is given twice", key, name)
            else:
                found[at] = value
        return found

    kinds |= on_map(spec.hexes, "hexes")
    if isinstance(spec.heights, dict):
        heights = on_map(spec.heights, "heights")
    else:
        heights = dict(_heights(spec.heights, bare, complain))
    field = Field(
        columns,
        rows,
        terrain={at: each.terrain for at, each in kinds.items() if each.terrain != T.OPEN},
        heights={at: level for at, level in heights.items() if level},
        light="bright" if spec.light == "hour" else spec.light,
        exits={exit_name(name): hex_of(at) for name, at in spec.exits.items()},
        starts=tuple(map(hex_of, spec.starts)),
        below=spec.below,
        plates={
            at: Plate(trap.raw, trap.condition, trap.rounds, trap.text)
            for at, trap in on_map(spec.plates, "plates").items()
        },
        labels={at: each.name for at, each in kinds.items() if each.name},
    )
    if len(field.exits) < len(spec.exits):
        complain("one exit is marked twice, under two spellings", "exits")
    for cause, path in flaws(field):
        complain(cause, *path)
    return Battlefield(field, spec.light == "hour")


def flaws(field: Field) -> Iterator[tuple[str, tuple[Step, ...]]]:
    """What would spoil a fight on a map, each with its path in the written form."""
    marks: list[tuple[str, Hex, tuple[Step, ...]]] = [
        *((f'the exit "{name}"', at, ("exits", name)) for name, at in field.exits.items()),
        *(("the starting place", at, ("starts", index)) for index, at in enumerate(field.starts)),
    ]
    main = main_region(field)
    if not main:
        yield "there is no hex on this map where a fighter could stand", ("terrain",)
    for what, at, path in marks:
        if cause := unfit(what, at, field):
            yield cause, path
        elif not main & field.outline.mask([at]):
            cause = "walls, or a step of over 5 levels, cut it off from the rest of the map"
            yield f"{what} at {hex_name(at)} cannot be walked to: {cause}", path
    if len(set(field.starts)) < len(field.starts):
        yield "two starting places share a hex", ("starts",)
    for at in field.plates:
        if field.kind(at) != PLATE:
            cause = f"{hex_name(at)} has a plate's effect, but is {word_for(field.kind(at))}"
            yield f'{cause}; draw it as "_", for pressure', ("plates", hex_name(at))


def off_map(at: Hex, field: Field) -> str:
    return f"{hex_name(at)} is off the map, which runs from {field.extent}"


def unfit(what: str, at: Hex, field: Field) -> str:
    """Why nobody could stand at a hex; empty if they could."""
    if not field.has(at):
        return f"{what} at {off_map(at, field)}"
    if not field.has_footing(at):
        word = word_for(field.kind(at))
        return f"{what} at {hex_name(at)} is in a {word} hex, where nobody can stand"
    return ""


def _rows(drawing: str) -> list[tuple[int, list[str]]]:
    return [(line, row.split()) for line, row in enumerate(drawing.split("\n")) if row.strip()]


def _ground(spec: MapSpec, complain: Complain) -> tuple[int, int, dict[Hex, TerrainSpec]] | None:
    if spec.size:
        across, down = map(int, re.findall("[0-9]+", spec.size))
        return across, down, {}
    rows = [(line, "".join(row)) for line, row in _rows(spec.terrain)]
    widths = [len(row) for _, row in rows]
    if max(len(rows), *widths) > MAX_SIDE:
        limit = f"the limit is {MAX_SIDE}x{MAX_SIDE}"
        complain(f"the map is {max(widths)}x{len(rows)}; {limit}", "terrain")
        return None
    columns = max(widths, key=widths.count)
    legend = _STANDARD | spec.legend
    kinds = {}
    for number, (line, row) in enumerate(rows):
        if len(row) != columns:
            cause = f"row {number + 1} has {len(row)} hexes, where others have {columns}"
            complain(cause, "terrain", row=line)
        for column, symbol in enumerate(row):
            if symbol in legend:
                kinds[hex_at(column, number)] = legend[symbol]
            elif row.index(symbol) == column:
                other = symbol.swapcase()
                meant = legend.get(other)
                near = f'; did you mean "{other}" ({meant.terrain})?' if meant else ""
                where = f"{quoted(symbol)} at {hex_name(hex_at(column, number))}"
                complain(f"the symbol {where} is not in the legend{near}", "terrain", row=line)
    return (columns, len(rows), kinds) if len(set(widths)) == 1 else None


def _heights(drawing: str, field: Field, complain: Complain) -> Iterator[tuple[Hex, int]]:
    rows = _rows(drawing)
    if rows and len(rows) != field.rows:
        complain(f"heights has {len(rows)} rows, and the map has {field.rows}", "heights")
        return
    for number, (line, row) in enumerate(rows):
        # Levels of one digit need no spaces between them.
        levels = list(row[0]) if len(row) == 1 and field.columns > 1 else row
        wrong = [
            word
            for word in levels
            if not _LEVEL.fullmatch(word) or (word != "." and abs(int(word)) > MAX_LEVEL)
        ]
        if len(levels) != field.columns:
            cause = f"row {number + 1} has {len(levels)} heights, for {field.columns} columns"
            complain(cause, "heights", row=line)
        elif wrong:
            cause = f"{quoted(wrong[0])} is not a height from -{MAX_LEVEL} to {MAX_LEVEL}"
            complain(cause, "heights", row=line)
        else:
            for column, word in enumerate(levels):
                yield hex_at(column, number), 0 if word == "." else int(word)


def light_at(hour: int) -> Light:
    return "bright" if 7 <= hour < 18 else "dim" if 5 <= hour < 20 else "dark"
