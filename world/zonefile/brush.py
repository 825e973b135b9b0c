"""A builder's painting of a map, one typed line at a time, with its answers in plain words."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from msgspec import structs

from combat.board.exits import exit_name
from combat.board.field import Field, Plate
from combat.board.grid import (
    DIRECTION_WORDS,
    DIRECTIONS,
    MAX_SIDE,
    Hex,
    column_row,
    hex_at,
    hex_name,
    lines,
    parse_hex,
)
from combat.board.terrain import PLATE
from combat.rulebook.entries import named
from combat.rules.book import Rulebook
from combat.words import capital, counted, listed, slug
from combat.yaml.faults import unknown
from world.zonefile.maps import Battlefield, flaws, off_map
from world.zonefile.model import World
from world.zonefile.rooms import MAX_LEVEL

SETTINGS = ("height", "size", "exit", "start", "light", "below", "plate")

_HEXES = re.compile(r"([a-z]{1,2}0?[1-9][0-9]?)(?:([-:])([a-z]{1,2}0?[1-9][0-9]?))?", re.IGNORECASE)
_LIGHTS = ("bright", "dim", "dark", "hour")
_MOST_NAMED = 12


class StrokeError(ValueError):
    """Why a stroke cannot be made, as a sentence without its capital or full stop."""


class Brush:
    def __init__(self, on: Battlefield, exits: Collection[str], world: World, zone: str) -> None:
        self.field, self.by_hour = on.field, on.by_hour
        self.exits, self.world, self.zone = exits, world, zone
        self.book = world.book

    @property
    def battlefield(self) -> Battlefield:
        return Battlefield(self.field, self.by_hour)

    def stroke(self, line: str) -> str:
        """Changes the map, and says how. No stroke may leave a map that a check would refuse."""
        verb, _, rest = line.strip().partition(" ")
        is_setting = slug(verb) in SETTINGS
        told: str = (
            getattr(self, f"_{slug(verb)}")(rest.strip()) if is_setting else self._terrain(line)
        )
        for cause, _ in flaws(self.field):
            raise StrokeError(f"not painted, because then {cause}")
        return told

    def _set(self, **changes: Any) -> None:
        self.field = structs.replace(self.field, **changes)

    def _terrain(self, line: str) -> str:
        what, *label = re.split(r"\s+as\s+", line, maxsplit=1, flags=re.IGNORECASE)
        hexes, word = split_hexes(what, self.field)
        if slug(word) not in self.book.kinds_by_word:
            raise StrokeError(unknown("terrain", word, self.book.kinds))
        if not hexes:
            raise StrokeError(f'say which hexes, as in "paint C4 {word}"')
        if label and len(label[0]) > 40:
            raise StrokeError("a name for a hex has 40 characters at most")
        kind = self.book.kinds_by_word[slug(word)]
        self.field = self.field.changed(dict.fromkeys(hexes, kind))
        self._set(
            labels=self.field.labels | (dict.fromkeys(hexes, label[0]) if label else {}),
            plates={
                at: plate for at, plate in self.field.plates.items() if self.field.kind(at) == PLATE
            },
        )
        return f"{_named(hexes)}: {_ground(self.book, self.field, hexes[0])}."

    def _height(self, rest: str) -> str:
        hexes, word = split_hexes(rest, self.field)
        if not hexes or not re.fullmatch("-?[0-9]{1,2}", word):
            levels = f"a level from -{MAX_LEVEL} to {MAX_LEVEL}"
            raise StrokeError(f'give hexes and {levels}, as in "paint height C2:E4 2"')
        heights = self.field.heights | dict.fromkeys(hexes, int(word))
        self._set(heights={at: level for at, level in heights.items() if level})
        return f"{_named(hexes)}: level {int(word)}."

    def _size(self, rest: str) -> str:
        size = re.fullmatch(r"([1-9][0-9]?) *(?:x|by| ) *([1-9][0-9]?)", rest.lower())
        if not size:
            raise StrokeError(f'give columns and rows up to {MAX_SIDE}, as in "paint size 11x9"')
        was, has = self.field, Field(int(size[1]), int(size[2])).has
        self._set(
            columns=int(size[1]),
            rows=int(size[2]),
            starts=tuple(filter(has, was.starts)),
            exits={name: at for name, at in was.exits.items() if has(at)},
            **{
                layer: {at: each for at, each in getattr(was, layer).items() if has(at)}
                for layer in ("terrain", "heights", "plates", "labels")
            },
        )
        lost = [at for at in (*was.starts, *was.exits.values()) if not has(at)]
        marks = f" The marks at {_named(lost)} fell off it." if lost else ""
        return f"The map runs from {self.field.extent}.{marks}"

    def _exit(self, rest: str) -> str:
        word, _, place = rest.rpartition(" ")
        at = parse_hex(place)
        if at is None or not word:
            raise StrokeError('give an exit and a hex, as in "paint exit north E1"')
        name = named(exit_name(word), map(exit_name, self.exits))
        if name is None:
            raise StrokeError(unknown("exit", word, self.exits))
        self._set(exits=self.field.exits | {name: at})
        return f"The exit {name} is at {hex_name(at)}."

    def _start(self, rest: str) -> str:
        hexes, word = split_hexes(rest, self.field)
        if slug(word) != ("" if hexes else "none"):
            raise StrokeError('give a hex for each side, as in "paint start C5 G5", or "none"')
        self._set(starts=tuple(hexes))
        return f"Starting places: {_named(hexes) or 'none'}."

    def _light(self, rest: str) -> str:
        if slug(rest) not in _LIGHTS:
            raise StrokeError(unknown("light", rest, _LIGHTS))
        self.by_hour = slug(rest) == "hour"
        self._set(light="bright" if self.by_hour else slug(rest))
        return f"The light {_light(self.battlefield)}."

    def _below(self, rest: str) -> str:
        key = slug(rest) if "." in rest else f"{self.zone}.{slug(rest)}"
        if key not in self.world.rooms and slug(rest) != "none":
            raise StrokeError(unknown("room", rest, self.world.rooms))
        self._set(below=key if key in self.world.rooms else "")
        return f"A long fall lands {f'in {key}' if self.field.below else 'on this map'}."

    def _plate(self, rest: str) -> str:
        form = re.fullmatch(r"(\S+) +([0-9]{1,2}|100)\b *([^,]*?) *(?:, *(.+))?", rest)
        hexes = split_hexes(form[1], self.field)[0] if form else []
        if not form or not hexes:
            example = "paint plate C4 12 slowed, A snare whips shut."
            raise StrokeError(f'give a hex, raw damage, and any condition and text: "{example}"')
        conditions = self.book.all_conditions
        condition = named(form[3], conditions) or ""
        if form[3] and not condition:
            raise StrokeError(unknown("condition", form[3], conditions))
        plate = Plate(int(form[2]), condition, text=(form[4] or "")[:4000])
        self.field = self.field.changed(dict.fromkeys(hexes, PLATE))
        self._set(plates=self.field.plates | dict.fromkeys(hexes, plate))
        return f"{_named(hexes)}: {_ground(self.book, self.field, hexes[0])}."


def split_hexes(text: str, field: Field) -> tuple[list[Hex], str]:
    """The hexes in `text`, with C2-C6 a line and C2:E5 a box; and its other words."""
    hexes: list[Hex] = []
    words = []
    for word in text.replace(",", " ").split():
        form = _HEXES.fullmatch(word)
        first, last = (parse_hex(form[1]), parse_hex(form[3] or form[1])) if form else (None, None)
        if not form or first is None or last is None:
            words.append(word)
            continue
        for at in (first, last):
            if not field.has(at):
                raise StrokeError(off_map(at, field))
        (left, top), (right, bottom) = column_row(first), column_row(last)
        if form[2] == "-" and top != bottom:
            between = (first + offset for offset in lines(last - first)[0])
            hexes += [first, *filter(field.has, between), last]
        else:
            hexes += [
                hex_at(column, row)
                for column in range(min(left, right), max(left, right) + 1)
                for row in range(min(top, bottom), max(top, bottom) + 1)
            ]
    return list(dict.fromkeys(hexes)), " ".join(words)


def summary(book: Rulebook, battlefield: Battlefield, exits: dict[str, Hex]) -> list[str]:
    """A whole map, one fact to a line."""
    field = battlefield.field
    groups: dict[str, list[Hex]] = {}
    for at in sorted({*field.terrain, *field.labels}):
        groups.setdefault(_ground(book, field, at), []).append(at)
    for at, level in sorted(field.heights.items(), key=lambda pair: pair[::-1]):
        groups.setdefault(f"level {level}", []).append(at)
    return [
        f"The map runs from {field.extent}. The light {_light(battlefield)}.",
        *(f"{capital(what)}: {_runs(hexes)}." for what, hexes in groups.items()),
        *(f"The exit {name} is at {hex_name(at)}." for name, at in exits.items()),
        f"Starting places: {_named(field.starts) or 'none'}.",
        *([f"A long fall lands in {field.below}."] if field.below else []),
    ]


def around(book: Rulebook, field: Field, at: Hex) -> list[str]:
    """One hex, and then its neighbours."""
    near = {DIRECTION_WORDS[way]: at + step for way, step in DIRECTIONS.items()}
    return [
        hex_line(book, field, at),
        *(
            f"{way.capitalize()}, {hex_line(book, field, to)}"
            for way, to in near.items()
            if field.has(to)
        ),
    ]


def hex_line(book: Rulebook, field: Field, at: Hex) -> str:
    level = f", level {field.height(at)}" if field.height(at) else ""
    return f"{hex_name(at)}: {_ground(book, field, at)}{level}."


def _ground(book: Rulebook, field: Field, at: Hex) -> str:
    words = [book.word(field.kind(at))]
    if field.kind(at) not in book.kinds:
        words.append("no longer a hazard and so open ground")
    if at in field.labels:
        words.append(f"called {field.labels[at]}")
    if plate := field.plates.get(at):
        words += [f"{plate.raw} raw", plate.condition]
    return ", ".join(filter(None, words))


def _light(battlefield: Battlefield) -> str:
    return "goes by the hour" if battlefield.by_hour else f"is {battlefield.field.light}"


def _named(hexes: Collection[Hex]) -> str:
    if len(hexes) > _MOST_NAMED:
        return counted(len(hexes), "hex", "hexes")
    return listed([hex_name(at) for at in hexes])


def _runs(hexes: Iterable[Hex]) -> str:
    """Row by row, with neighbours in a row as `A7 to I7`."""
    runs: list[list[tuple[int, int]]] = []
    for row, column in sorted(column_row(at)[::-1] for at in hexes):
        if runs and runs[-1][-1] == (column - 1, row):
            runs[-1].append((column, row))
        else:
            runs.append([(column, row)])
    ends = (dict.fromkeys(hex_name(hex_at(*end)) for end in (run[0], run[-1])) for run in runs)
    return ", ".join(" to ".join(pair) for pair in ends)
