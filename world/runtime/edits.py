"""Builders' work that is in the game and in no file, and writing it out."""

from collections.abc import Collection
from pathlib import Path

from django.conf import settings
from evennia.objects.models import ObjectDB
from msgspec import structs

from combat.board.exits import exit_name
from combat.yaml.folders import Folder
from world import runtime
from world.protocols import Room
from world.runtime import painting
from world.runtime.digging import Diggings, description_of
from world.runtime.models import Piece
from world.zonefile.map_text import inline, map_text
from world.zonefile.maps import Battlefield
from world.zonefile.rewriting import Edit


def edited_rooms() -> list[Room]:
    """Zone rooms that were painted or described in the game, and dug rooms that were painted."""
    zoned = Piece.objects.filter(kind="room").values("thing_id")
    described = ObjectDB.objects.filter(id__in=zoned, db_attributes__db_key="desc")
    rooms = dict.fromkeys((*painting.painted_rooms(), *described))
    return [room for room in rooms if painting.is_edited(room)]


def hides_a_change(room: Room) -> bool:
    """Whether the file's map is no longer the one that was painted over."""
    painted = painting.painting_of(room)
    return bool(painted and painting.is_painted(room) and painting.filed(room) != painted.over)


def edit_of(room: Room, dug: Diggings | None = None) -> Edit:
    exits = dug.exits_of(room) if dug else room.spec.exits if room.spec else ()
    battlefield = _for_a_file(painting.battlefield_of(room), exits)
    edit = Edit(battlefield if painting.is_painted(room) else None, description_of(room))
    if dug and room in dug.rooms:
        edit = structs.replace(edit, name=room.key, rule=room.rule)
    return structs.replace(edit, exits=dug.entries.get(room, {})) if dug else edit


def _for_a_file(battlefield: Battlefield, exits: Collection[str]) -> Battlefield:
    """Without what no file could refer to: other exits than these, and rooms that have gone."""
    field = battlefield.field
    field = structs.replace(
        field,
        exits={name: at for name, at in field.exits.items() if name in exits},
        below=field.below if field.below in runtime.current().rooms else "",
    )
    return Battlefield(field, battlefield.by_hour)


def let_go(room: Room, exported: Edit) -> None:
    """Forgets what is now in a file, unless the builder has gone on working meanwhile."""
    if description_of(room) == exported.description:
        room.attributes.remove("desc")
    for way in room.exits:
        entry = exported.exits.get(way.key)
        if entry and way.zone_key and description_of(way) == entry.description:
            way.attributes.remove("desc")
    now, exits = painting.battlefield_of(room), room.spec.exits if room.spec else ()
    dug = any(exit_name(way.key) in now.field.exits and not way.zone_key for way in room.exits)
    if _for_a_file(now, exits) == exported.battlefield and not (dug and room.spec):
        painting.keep(room, None)


def write_folder(folder: Folder, unchanged: Folder) -> list[Path]:
    """Writes the files that differ, all beside their places before any takes its own."""
    drafts: dict[Path, Path] = {}
    for name, raw in folder.files.items():
        if folder.path != unchanged.path or raw != unchanged.files.get(name):
            path = Path(folder.where(name))
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".{path.name}.new")
            drafts[path].write_bytes(raw)
    return [draft.replace(path) for path, draft in drafts.items()]


def write_stray(room: Room) -> Path:
    """A room that no zone has, as a zone file of its own."""
    edit = edit_of(room)
    word = room.zone_key.partition(".")[2] or f"room_{room.id}"
    entry = {"name": room.key[:60], "description": edit.description}
    text = f"rooms:\n  {inline(word)}: {inline(entry)}\n"
    if edit.battlefield:
        text += map_text(edit.battlefield.field, word, edit.battlefield.by_hour)
    path: Path = settings.DATA_DIR / "exports" / f"room_{room.id}.yaml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    if room.zone_key:
        let_go(room, edit)
    return path
