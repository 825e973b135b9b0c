"""Edits made in the game, written into a zone's own files. The rest of each file is left alone."""

from itertools import count
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct, structs

from combat.words import slug
from combat.yaml.faults import Fault, FaultsError
from combat.yaml.folders import Folder
from world.zonefile.assembly import build, draft
from world.zonefile.draft import Origin
from world.zonefile.map_text import inline, map_entry
from world.zonefile.maps import Battlefield
from world.zonefile.model import World, zone_of


class Edit(Struct, frozen=True):
    battlefield: Battlefield | None = None
    description: str = ""


def rewritten(world: World, zone: str, edits: dict[str, Edit], path: str) -> World:
    """`world` with the edits of some of a zone's rooms in its files, which are to lie at `path`.

    Raises FaultsError unless the files then load back as just what was asked for.
    """
    folder = world.sources.zones[zone]
    origins = draft(world.sources, world.hooks, asks_rules=False).origins
    files = dict(folder.files)

    def put(origin: Origin, keys: tuple[str, ...], lines: list[str]) -> None:
        name = Path(origin.document.file).relative_to(folder.path).as_posix()
        owner = tuple(map(str, origin.path))
        files[name] = _with_entry(files[name], owner, keys, lines, origin.document.file)

    taken = {key for section, key in origins if section == "maps"}
    users = [room.map for room in world.rooms.values()]
    users += [each.map for each in (*world.encounters.values(), *world.lessons.values())]
    for key, edit in edits.items():
        room, word, old = origins["rooms", key], key.partition(".")[2], world.rooms[key].map
        if edit.description:
            put(room, ("rooms", word), [f"description: {inline(edit.description)}"])
        if not edit.battlefield:
            continue
        if old and users.count(old) == 1 and zone_of(old) == zone:
            home, name = origins["maps", old], old.partition(".")[2]
        else:
            spare = (word if number == 1 else f"{word[:55]}_{number}" for number in count(1))
            home, name = room, next(each for each in spare if f"{zone}.{each}" not in taken)
            taken.add(f"{zone}.{name}")
            put(room, ("rooms", word), [f"map: {inline(name)}"])
        put(home, ("maps",), map_entry(edit.battlefield.field, name, edit.battlefield.by_hour))

    zones = world.sources.zones | {zone: Folder(path, files)}
    after = build(structs.replace(world.sources, zones=zones), world.hooks)
    for key, was in world.rooms.items():
        edit = edits.get(key, Edit())
        wanted = edit.battlefield or world.battlefield(key), edit.description or was.description
        if (after.battlefield(key), after.rooms[key].description) != wanted:
            cause = f"{key} would not load back the same; write out any * alias that it uses"
            raise FaultsError([Fault(folder.path, 0, cause)])
    return after


def _with_entry(
    raw: bytes, owner: tuple[str, ...], keys: tuple[str, ...], lines: list[str], file: str
) -> bytes:
    """Sets an entry in the mapping at `keys`, in the document that has the path `owner`."""
    text = raw.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    rows = [row.rstrip() for row in text.split("\n")]
    roots = yaml.compose_all("\n".join(rows), yaml.CBaseLoader)
    root = next((each for each in roots if _descend(each, owner)), None)
    parent = _descend(root, keys)
    if root and keys == ("maps",) and not isinstance(parent, yaml.MappingNode):
        parent, lines = root, ["maps:", *(f"  {line}" for line in lines)]
    if not isinstance(parent, yaml.MappingNode) or not parent.value:
        raise FaultsError(
            [Fault(file, 0, f"{'.'.join(keys)} is written in a way that export cannot edit")]
        )
    [(name, value)] = yaml.load("\n".join(lines), yaml.SafeLoader).items()
    pair = _pair(parent, name)
    indent = " " * parent.value[0][0].start_mark.column
    entry = inline({name: value})[1:-1] if parent.flow_style else f"\n{indent}".join(lines)
    if pair:
        start, end = (pair[0].start_mark.line, pair[0].start_mark.column), _end(pair[1], rows)
    elif parent.flow_style:
        start = end = _end(parent.value[-1][1], rows)
        entry = f", {entry}"
    else:
        last = _end(parent, rows)[0]
        start = end = last, len(rows[last])
        entry = f"\n{indent}{entry}"
    rows[start[0] : end[0] + 1] = [rows[start[0]][: start[1]] + entry + rows[end[0]][end[1] :]]
    return "\n".join(rows).replace("\n", "\r\n" if b"\r\n" in raw else "\n").encode()


def _pair(node: Any, key: str) -> Any:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((pair for pair in pairs if slug(pair[0].value) == slug(key)), None)


def _descend(node: Any, keys: tuple[str, ...]) -> Any:
    for key in keys:
        node = (_pair(node, key) or (None, None))[1]
    return node


def _end(node: Any, rows: list[str]) -> tuple[int, int]:
    """Just past a value's last character. YAML's own mark runs on over comments and blank lines."""
    while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    line, column = node.end_mark.line, node.end_mark.column
    while line >= len(rows) or not rows[line][:column].strip():
        line -= 1
        column = len(rows[line])
    return line, column
