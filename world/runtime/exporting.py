"""`zone export`: from builders' work in the game to the zones' files, and loading those."""

from collections.abc import AsyncIterator

from django.conf import settings

from world import runtime
from world.protocols import Room
from world.runtime import adoption, digging, edits, loading, reloading
from world.runtime.digging import Diggings, exit_label, label, zone_at
from world.runtime.reloading import ZoneError
from world.zonefile.differences import some
from world.zonefile.model import World, zone_of
from world.zonefile.rewriting import rewritten


async def export(only: str | None, insist: bool) -> AsyncIterator[str]:
    """Of one zone, or of all and of the rooms that no zone has. Each zone is written whole."""
    worked_on = [*edits.edited_rooms(), *(way.location for way in digging.dug_exits())]
    zones = [zone for zone in set(map(zone_at, worked_on)) if zone and only in (None, zone)]
    # The operator's come first, and take what joins them to ours, which then need no copy.
    zones.sort(key=lambda zone: (runtime.current().zones[zone].shipped, zone))
    for zone in zones:
        _require_no_clash(zone, insist)
    refused: dict[digging.Way, str] = {}
    for zone in zones:
        dug = Diggings(zone)
        async for line in _export_zone(zone, dug):
            yield line
        refused |= dug.refused
    for room in edits.edited_rooms():
        if not room.spec and only in (None, zone_of(room.zone_key)):
            yield f"Wrote {label(room)}, which is in no zone, to {edits.write_stray(room)}."
    await reloading.paced(loading.sweep())
    for way in digging.dug_exits():
        if cause := refused.get(way) or _why_left(way, only):
            yield f"Not written: {exit_label(way)}, because {cause}."
    for line in digging.altered_exits(only):
        yield line


def _edited(zone: str) -> list[Room]:
    return [room for room in edits.edited_rooms() if zone_at(room) == zone]


def _require_no_clash(zone: str, insist: bool) -> None:
    if reloading.has_changed(zone):
        raise ZoneError(f'the files of {zone} changed since it was loaded; "zone reload" first')
    clashes = [room.zone_key for room in _edited(zone) if edits.hides_a_change(room)]
    if clashes and not insist:
        raise ZoneError(
            f"the file's map of {some(clashes)} changed after it was painted. Keep the painting"
            f' with "zone export {zone} now", or the file\'s map with "paint revert" there'
        )


def _why_left(way: digging.Way, only: str | None) -> str:
    """Nothing, for a dug exit that is no business of this export's."""
    if only not in (None, zone_at(way.destination)):
        return ""
    if zone := zone_at(way.location):
        return f'it belongs in the files of {zone}; see "zone export {zone}"'
    return f"no exit that was written leads to its room from {only or 'a zone'}"


async def _export_zone(zone: str, dug: Diggings) -> AsyncIterator[str]:
    old = runtime.current()
    folder, shipped = old.sources.zones[zone], old.zones[zone].shipped
    path = str(settings.DATA_DIR / "zones" / zone) if shipped else folder.path
    rooms = {dug.key_of(room): room for room in (*_edited(zone), *dug.entries, *dug.rooms)}
    if not rooms:
        return
    wanted = {key: edits.edit_of(room, dug) for key, room in rooms.items()}
    adoptees, omissions = dug.adoptees(), dug.omissions()
    world = await reloading.off_thread(lambda: rewritten(old, zone, wanted, path))
    adoption.expect(adoptees)
    written = edits.write_folder(world.sources.zones[zone], folder)
    yield f"Wrote {some(list(wanted))} to {some([str(path) for path in written])}."
    await reloading.install(world)
    for key, room in rooms.items():
        if room.id:  # It may have been destroyed meanwhile.
            edits.let_go(room, wanted[key])
    if dug.rooms:
        yield f"Dug rooms that are now the zone's: {some(list(dug.rooms.values()))}."
    if ways := [exit_label(way) for way in dug.ways if way.id]:
        yield f"Dug exits that are now the zone's: {some(ways)}."
    if shipped:
        yield f"That copy of {zone} now takes the place of the one that comes with the game."
    for line in (*omissions, *_changed_doors(old, world)):
        yield line


def _changed_doors(old: World, new: World) -> list[str]:
    """A file's two ways between the same rooms share a door, if there are no others."""
    return [
        f"The exit {name} from {room} {news}, as the files now pair the exits there."
        for news, sides in (
            ("now shares the door of the way back", new.doors.keys() - old.doors.keys()),
            ("no longer shares the door of the way back", old.doors.keys() - new.doors.keys()),
        )
        for room, name in sorted(sides)
    ]
