"""What a tile stands for: by the mapping file, its properties or its class."""

import re
from bisect import bisect_right
from pathlib import Path, PurePosixPath
from typing import Annotated, ClassVar

from msgspec import Meta, Struct, structs

from combat.rules.book import Rulebook
from combat.rules.effects import Data
from combat.words import plain, slug
from combat.yaml.documents import read
from combat.yaml.faults import Fault, FaultsError, nearest, quoted, unknown
from world.zonefile import values as w
from world.zonefile.rooms import MAX_LEVEL, Level
from world.zonefile.tiled.layers import Nest
from world.zonefile.tiled.model import Described, Tile, TiledMap, Tileset

EMPTY = "empty"


class Meaning(Data, frozen=True):
    """What a tile does to its hex. What is not given is left as the layers below made it."""

    shorthand: ClassVar[str] = "terrain"
    terrain: w.TerrainRef | None = None
    name: Annotated[str, Meta(max_length=40)] = ""
    height: Level | None = None
    start: bool = False
    exit: w.ExitName = ""

    def over(self, below: "Meaning") -> "Meaning":
        ground = below if self.terrain is None else self
        return Meaning(
            ground.terrain,
            self.name or ground.name,
            below.height if self.height is None else self.height,
            self.start or below.start,
            self.exit or below.exit,
        )


NOTHING = Meaning()


def read_mapping(path: Path, book: Rulebook) -> dict[str, Meaning]:
    """Raises FaultsError."""
    faults: list[Fault] = []
    document = read(path, dict[str, Meaning], faults)
    if document is None and not faults:
        return {}
    if document is None:
        raise FaultsError(faults)
    mapping: dict[str, Meaning] = {}
    for key, meaning in document.value.items():
        if slug(key) in mapping:
            faults.append(document.fault(f"{quoted(key)} is given twice", key))
        kind = book.kinds_by_word.get(slug(meaning.terrain or ""))
        if meaning.terrain and not kind:
            faults.append(document.fault(unknown("terrain", meaning.terrain, book.kinds), key))
        mapping[slug(key)] = structs.replace(meaning, terrain=kind)
    if faults:
        raise FaultsError(faults)
    return mapping


class Known(Struct, frozen=True):
    """A tile of the map."""

    meaning: Meaning
    keys: tuple[str, ...]  # by which a mapping file may name it, the most exact first
    about: str


class Palette:
    def __init__(
        self, drawn: TiledMap, book: Rulebook, mapping: dict[str, Meaning], notes: list[str]
    ) -> None:
        self.kinds = book.kinds_by_word
        self.mapping = mapping
        self.notes = notes
        self.used: dict[int, Known] = {}
        self._layers: dict[int, Meaning] = {}
        self._tilesets = sorted(drawn.tilesets, key=lambda each: each.firstgid)
        self._firsts = [each.firstgid for each in self._tilesets]
        self._tiles = [each.by_id() for each in self._tilesets]

    def tile(self, gid: int) -> Known:
        if gid not in self.used:
            self.used[gid] = self._look_up(gid)
        return self.used[gid]

    def layer(self, nest: Nest) -> Meaning:
        """What a layer, or the groups round it, say of every tile on it."""
        if not nest:
            return NOTHING
        layer = nest[0]
        if id(layer) not in self._layers:
            about = f"the layer {quoted(layer.name)}"
            if (word := layer.property("terrain")) and slug(word) not in self.kinds:
                hint = _hint(word, [*self.kinds.values()])
                self.notes.append(f"The terrain {quoted(word)} of {about} is not one of ours{hint}")
            own = self._described(layer, layer.kind, about)
            self._layers[id(layer)] = own.over(self.layer(nest[1:]))
        return self._layers[id(layer)]

    def idle_keys(self) -> list[str]:
        """A note for each line of the mapping that no tile answers to."""
        keys = {EMPTY, *(key for tile in self.used.values() for key in tile.keys)}
        words = [key for key in keys if not key[-1].isdecimal()]
        return [
            f"The mapping's {quoted(key)} names no tile on this map{_hint(key, words)}"
            for key in self.mapping
            if key not in keys
        ]

    def _look_up(self, gid: int) -> Known:
        index = bisect_right(self._firsts, gid) - 1
        tileset = self._tilesets[index] if index >= 0 else Tileset()
        number = gid - tileset.firstgid
        tile = (self._tiles[index] if index >= 0 else {}).get(number) or Tile()
        homes = [name for name in (tileset.name, PurePosixPath(tileset.source).stem) if name]
        labels = {
            "terrain": tile.property("terrain"),
            "class": tile.kind or tile.type,
            "image": PurePosixPath(tile.image).name,
        }
        names = [str(gid), *(f"{home} {number}" for home in homes), *labels.values()]
        keys = tuple(key for key in map(slug, names) if key)
        about = f"tile {number} of {quoted(homes[0]) if homes else 'a nameless tileset'}"
        own = self._described(tile, labels["class"], about)
        mapped = next((self.mapping[key] for key in keys if key in self.mapping), NOTHING)
        told = [f"{label} {quoted(word)}" for label, word in labels.items() if word]
        if near := nearest(labels["terrain"], self.kinds):
            told.append(f'perhaps "{self.kinds[near]}"')
        return Known(mapped.over(own), keys, ", ".join([about, *told]))

    def _described(self, thing: Described, kind: str, about: str) -> Meaning:
        """Another game's map may use these properties in its own way, so none is a fault."""
        word = slug(thing.property("terrain") or kind)
        level = thing.property("height") or thing.property("elevation")
        whole = re.fullmatch(r"([+-]?[0-9]{1,2})(\.0*)?", level)
        if level and not whole:
            wanted = f"a whole number from -{MAX_LEVEL} to {MAX_LEVEL}"
            self.notes.append(
                f"The height {quoted(level)} of {about} was left out: it is not {wanted}."
            )
        return Meaning(
            self.kinds.get(word),
            plain(thing.property("name")) if word in self.kinds else "",
            int(whole[1]) if whole else None,
            word == "start",
            thing.property("exit"),
        )


def _hint(word: str, known: list[str]) -> str:
    near = nearest(word, known)
    return f'; did you mean "{near}"?' if near else "."
