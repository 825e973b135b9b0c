"""From a TMX, TSX or JSON file to a map with its tilesets."""

import json
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import msgspec

from combat.yaml.documents import contents
from combat.yaml.faults import Fault, FaultsError, quoted
from combat.yaml.nodes import MAX_BYTES
from world.zonefile.tiled.model import TiledError, TiledMap, Tileset

_SHAPES = {"orthogonal": "square", "isometric": "isometric", "staggered": "staggered isometric"}
_LAYERS = {"layer": "tilelayer", "group": "group", "objectgroup": "objectgroup"}


def read_map(path: Path, notes: list[str]) -> TiledMap:
    """Raises TiledError about the map, and FaultsError about any file that is past reading."""
    raw = _document(path)
    if raw.get("type") == "tileset":
        raise TiledError("this is a tileset; import a map that uses it")
    shape = raw.get("orientation")
    if not isinstance(shape, str):
        raise TiledError("this is not a Tiled map: it has no orientation")
    if shape != "hexagonal":
        raise TiledError(
            f"this map is {_SHAPES.get(shape) or quoted(shape)}, and only hexagonal maps can be "
            'imported. In Tiled, its orientation must be "Hexagonal (Staggered)"'
        )
    drawn = _typed(raw, TiledMap, path)
    drawn.tilesets = [_fetched(each, path.parent, notes) for each in drawn.tilesets]
    return drawn


def _fetched(tileset: Tileset, folder: Path, notes: list[str]) -> Tileset:
    if not tileset.source:
        return tileset
    path = folder / tileset.source
    try:
        is_there = path.is_file()
    except OSError:
        is_there = False
    if not is_there:
        notes.append(
            f"The tileset {quoted(tileset.source)} is missing, so its tiles are known by number."
        )
        return tileset
    found = _typed(_document(path), Tileset, path)
    return msgspec.structs.replace(found, firstgid=tileset.firstgid, source=tileset.source)


def _typed[T](raw: dict[str, Any], wanted: type[T], path: Path) -> T:
    try:
        return msgspec.convert(raw, wanted, strict=False)
    except msgspec.ValidationError as error:
        raise _unreadable(path, f"this is not as Tiled writes it. {error}") from None
    except RecursionError:
        raise _unreadable(path, "it is nested too deeply") from None


def _unreadable(path: Path, cause: str, line: int = 0) -> FaultsError:
    return FaultsError([Fault(str(path), line, cause)])


def _document(path: Path) -> dict[str, Any]:
    raw = contents(path)
    if len(raw) > MAX_BYTES:
        raise _unreadable(path, f"larger than {MAX_BYTES // 10**6} MB, which is the limit")
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _unreadable(path, "the encoding is not UTF-8; save the file as UTF-8") from None
    body = text.lstrip()
    try:
        if body.startswith("{"):
            return dict(json.loads(text))
        if body.startswith("<"):
            return _from_xml(_xml(body))
    except json.JSONDecodeError as error:
        raise _unreadable(path, f"broken JSON: {error.msg}", error.lineno) from None
    except expat.ExpatError as error:
        line = error.lineno + text.count("\n", 0, len(text) - len(body))
        raise _unreadable(path, f"broken XML: {expat.ErrorString(error.code)}", line) from None
    except RecursionError:
        raise _unreadable(path, "it is nested too deeply") from None
    except (TiledError, ValueError) as error:
        raise _unreadable(path, str(error)) from None
    raise _unreadable(path, "this is neither TMX nor JSON" if body else "the file is empty")


def _xml(text: str) -> Element:
    def refuse(*_: object) -> None:
        raise TiledError("it declares XML entities, which Tiled never writes and we do not read")

    tree, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.data
    parser.EntityDeclHandler = refuse
    parser.Parse(text, True)
    return tree.close()


def _from_xml(root: Element) -> dict[str, Any]:
    if root.tag == "tileset":
        return _tileset(root) | {"type": "tileset"}
    tilesets = [_tileset(each) for each in root.findall("tileset")]
    return _described(root) | {"tilesets": tilesets, "layers": _layers(root)}


def _described(element: Element) -> dict[str, Any]:
    properties = {
        each.get("name", ""): each.get("value", each.text or "")
        for each in element.findall("properties/property")
    }
    return {**element.attrib, "properties": properties}


def _tileset(element: Element) -> dict[str, Any]:
    return {**element.attrib, "tiles": [_tile(each) for each in element.findall("tile")]}


def _tile(element: Element) -> dict[str, Any]:
    image = element.find("image")
    return _described(element) | {"image": "" if image is None else image.get("source", "")}


def _layers(parent: Element) -> list[dict[str, Any]]:
    return [_layer(each) for each in parent if each.tag in _LAYERS]


def _layer(element: Element) -> dict[str, Any]:
    layer = _described(element) | {
        "type": _LAYERS[element.tag],
        "layers": _layers(element),
        "objects": [each.attrib for each in element.findall("object")],
    }
    if (data := element.find("data")) is None:
        return layer

    def tiles(holder: Element) -> str:
        if data.get("encoding"):
            return holder.text or ""
        return ",".join(tile.get("gid", "0") for tile in holder.findall("tile"))

    chunks = [{**each.attrib, "data": tiles(each)} for each in data.findall("chunk")]
    return {**layer, **data.attrib, "chunks": chunks, "data": tiles(data)}
