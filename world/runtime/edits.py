"""Builders' work that is in the game and in no file, and writing it out."""

from pathlib import Path

from django.conf import settings
from evennia.objects.models import ObjectDB
from msgspec import structs

from combat.board.exits import exit_name
from combat.yaml.folders import Folder
from world import runtime
from world.protocols import Exit, Room
from world.runtime import painting
from world.runtime.models import Piece
from world.runtime.prose import prose
from world.runtime.zone_objects import key_of
from world.zonefile.map_text import inline, map_text
from world.zonefile.maps import Battlefield
from world.zonefile.rewriting import Edit


def edited_rooms() -> list[Room]:
    """Zone rooms that were painted or described in the game, and dug rooms that were painted."""
    zoned = Piece.objects.filter(kind="room").values("thing_id")
    described = ObjectDB.objects.filter(id__in=zoned, db_attributes__db_key="desc")
    rooms = dict.fromkeys((*painting.painted_rooms(), *described))
    return [room for room in rooms if painting.is_edited(room)]


def dug_exits() -> list[Exit]:
    ways = ObjectDB.objects.filter(db_destination__isnull=False, db_location__isnull=False)
    return list(ways.exclude(id__in=Piece.objects.values("thing_id")))


def label(room: Room) -> str:
    """As a builder would look for it."""
    return key_of(room) or f"{room.key} (#{room.id})"


def exit_label(way: Exit) -> str:
    return f"{way.key} from {label(way.location)}"


def hides_a_change(room: Room) -> bool:
    """Whether the file's map is no longer the one that was painted over."""
    painted = painting.painting_of(room)
    return bool(painted and painting.is_painted(room) and painting.filed(room) != painted.over)


def edit_of(room: Room) -> Edit:
    battlefield = _for_a_file(painting.battlefield_of(room), room)
    return Edit(battlefield if painting.is_painted(room) else None, prose(str(room.db.desc or "")))


def _for_a_file(battlefield: Battlefield, room: Room) -> Battlefield:
    """Without what no file could refer to: exits that were dug, and rooms that have gone."""
    field = battlefield.field
    known = room.spec.exits if room.spec else ()
    field = structs.replace(
        field,
        exits={name: at for name, at in field.exits.items() if name in known},
        below=field.below if field.below in runtime.current().rooms else "",
    )
    return Battlefield(field, battlefield.by_hour)


def let_go(room: Room, exported: Edit) -> None:
    """Forgets what is now in a file, unless the builder has gone on working meanwhile."""
    if edit_of(room).description == exported.description:
        room.attributes.remove("desc")
    now = painting.battlefield_of(room)
    dug = any(exit_name(way.key) in now.field.exits and not way.zone_key for way in room.exits)
    if _for_a_file(now, room) == exported.battlefield and not (dug and room.spec):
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
