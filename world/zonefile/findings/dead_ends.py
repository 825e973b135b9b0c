"""Rooms that a player can get into, and never out of."""

from collections.abc import Iterator

from world.zonefile.draft import Draft
from world.zonefile.effect_lists import effects_of, parts
from world.zonefile.findings.finding import Finding, named
from world.zonefile.homes import ANYWHERE
from world.zonefile.model import zone_of


def dead_ends(draft: Draft, hooked: set[str]) -> Iterator[Finding]:
    world = draft.world
    entered: set[str] = set()
    left: set[str] = set()
    # Those with a teleport that may find a player in any room.
    doubtful = set(hooked)
    for key, room in world.rooms.items():
        leads = {way.to for way in room.exits.values()} | {world.battlefield(key).field.below}
        entered |= (leads := leads - {key, ""})
        left.update([key] if leads else ())
    for key, encounter in world.encounters.items():
        if encounter.map and (below := world.maps[encounter.map].field.below):
            entered.add(below)
            left.update(set(draft.whereabouts.rooms("encounters", key)) - {below})
    for entry, part in parts(world):
        moves = [each for each in effects_of(part) if each.effect.teleport]
        rooms = draft.whereabouts.rooms(*entry) if moves else []
        places = {each.effect.teleport or "" for each in moves}
        entered |= places
        left.update(room for room in rooms if places - {room})
        for each in moves:
            is_loose = ANYWHERE in rooms or entry[0] == "npcs" or each.is_later
            if is_loose:
                doubtful.update(map(zone_of, (entry[1], *places)))
            elif each.is_branch:  # The battle may be fought where the list has sent them.
                left |= places - {each.effect.teleport}
    for key in entered - left:
        if zone_of(key) not in doubtful:
            cause = f"the room {named(key)} has no way out: no exit, fall or teleport leads from it"
            yield Finding(("rooms", key), (), cause)
