"""Edits made in the game, written into a zone's own files. The rest of each file is left alone."""

import re
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct, structs

from combat.board.exits import DEFAULT_FIELD
from combat.words import plain, slug
from combat.yaml.faults import Fault, FaultsError
from combat.yaml.folders import Folder
from world.zonefile.assembly import build, draft
from world.zonefile.draft import Origin
from world.zonefile.map_text import inline, map_entry
from world.zonefile.maps import Battlefield
from world.zonefile.markup import written
from world.zonefile.model import SECTIONS, World, zone_of
from world.zonefile.rooms import ExitSpec, RoomSpec
from world.zonefile.values import Rule


class Edit(Struct, frozen=True):
    battlefield: Battlefield | None = None
    description: str = ""
    exits: dict[str, ExitSpec] = {}  # new ones
    # Of a room that is new, and that one of the edits has an exit to.
    name: str = ""
    rule: Rule | None = None


def rewritten(world: World, zone: str, edits: dict[str, Edit], path: str) -> World:
    """`world` with the edits of some of a zone's rooms in its files, which are to lie at `path`.

    The edit of a new room comes after one with an exit to it.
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
    taken |= {key for key in edits if key not in world.rooms}
    for key, made in edits.items():
        edit = _in_markup(made) if ("markup", zone) in origins else made
        room, word = origins["rooms", key], key.partition(".")[2]
        old = world.rooms[key].map if key in world.rooms else ""
        if edit.name:
            put(room, ("rooms",), [f"{inline(word)}:", f"  name: {inline(edit.name)}"])
        if edit.description:
            put(room, ("rooms", word), [f"description: {inline(edit.description)}"])
        if edit.rule not in (None, world.zones[zone].rule):
            put(room, ("rooms", word), [f"rule: {edit.rule}"])
        for name, way in edit.exits.items():
            put(room, ("rooms", word, "exits"), [f"{inline(name)}: {_exit_text(way, zone)}"])
            origins.setdefault(("rooms", way.to), room)  # A new room goes in the same file.
        if not edit.battlefield:
            continue
        if edit.name:
            home, name = room, word
        elif old and users.count(old) == 1 and zone_of(old) == zone:
            home, name = origins["maps", old], old.partition(".")[2]
        else:
            spare = (word if number == 1 else f"{word[:55]}_{number}" for number in count(1))
            home, name = room, next(each for each in spare if f"{zone}.{each}" not in taken)
            taken.add(f"{zone}.{name}")
            put(room, ("rooms", word), [f"map: {inline(name)}"])
        put(home, ("maps",), map_entry(edit.battlefield.field, name, edit.battlefield.by_hour))

    zones = world.sources.zones | {zone: Folder(path, files)}
    after = build(structs.replace(world.sources, zones=zones), world.hooks)
    exits = _exits_after(world, edits)
    for key in {**world.rooms, **edits}:
        edit, was, now = edits.get(key, Edit()), world.rooms.get(key), after.rooms.get(key)
        battlefield = world.battlefield(key) if was else Battlefield(DEFAULT_FIELD)
        if not (
            now
            and after.battlefield(key) == (edit.battlefield or battlefield)
            and now.description == (edit.description or (was.description if was else ""))
            and {name: way.to for name, way in now.exits.items()} == exits[key]
            and _unedited(now) == _unedited(was or RoomSpec(plain(edit.name)))
        ):
            cause = f"{key} would not load back the same; write out any * alias that it uses"
            raise FaultsError([Fault(folder.path, 0, cause)])
    # A wandering list takes in any new room.
    for section in (each for each in SECTIONS if each not in ("rooms", "maps", "wandering")):
        if getattr(after, section) != getattr(world, section):
            cause = f"its {section} would not load back the same; write out any * alias among them"
            raise FaultsError([Fault(folder.path, 0, cause)])
    return after


def _unedited(room: RoomSpec) -> RoomSpec:
    """All of it that no edit may touch."""
    return structs.replace(room, description="", rule=None, map="", exits={})


def _in_markup(edit: Edit) -> Edit:
    exits = {
        name: structs.replace(way, description=written(way.description))
        for name, way in edit.exits.items()
    }
    if battlefield := edit.battlefield:
        field = battlefield.field
        plates = {
            at: structs.replace(each, text=written(each.text)) for at, each in field.plates.items()
        }
        battlefield = Battlefield(structs.replace(field, plates=plates), battlefield.by_hour)
    return structs.replace(
        edit, description=written(edit.description), exits=exits, battlefield=battlefield
    )


def _exit_text(way: ExitSpec, zone: str) -> str:
    to = way.to.removeprefix(f"{zone}.")
    rest = {"back": way.back, "aliases": list(way.aliases), "description": way.description}
    given = {key: value for key, value in rest.items() if value}
    return inline({"to": to, **given} if given else to)


def _exits_after(world: World, edits: dict[str, Edit]) -> dict[str, dict[str, str]]:
    """Where each room's are to lead."""
    exits: dict[str, dict[str, str]] = defaultdict(dict)
    for key, room in world.rooms.items():
        exits[key] = {name: way.to for name, way in room.exits.items()}
    for key, edit in edits.items():
        for name, way in edit.exits.items():
            exits[key][name] = way.to
            if way.back:
                exits[way.to][way.back] = key
    return exits


def _with_entry(
    raw: bytes, owner: tuple[str, ...], keys: tuple[str, ...], lines: list[str], file: str
) -> bytes:
    """Sets an entry in the mapping at `keys`, in the document that has the path `owner`."""
    text = raw.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    rows = [row.rstrip(" \t") for row in text.split("\n")]
    roots = yaml.compose_all(_as_laid_out("\n".join(rows)), yaml.CBaseLoader)
    root = next((each for each in roots if _descend(each, owner)), None)
    parent = _descend(root, keys)
    if keys[-1] in ("maps", "exits") and not getattr(parent, "value", None):
        parent, lines = _descend(root, keys[:-1]), [f"{keys[-1]}:", *(f"  {x}" for x in lines)]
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


def _as_laid_out(text: str) -> str:
    """With each alias as a plain word, whose place is its own, and no break but a new line."""
    chars = list(text := re.sub("[\x85\u2028\u2029]", "_", text))
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.AliasEvent) and event.start_mark:
            chars[event.start_mark.index] = "_"
    return "".join(chars)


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
