"""NPCs whom a trigger brings into a room. Once beaten they stay away until it brings them again.

Their objects are made after the list is stored. Until then they are noted as coming.
"""

from collections import Counter

from combat.board.grid import Hex
from combat.live.sheet import Sheet
from combat.live.store import Change
from world import runtime
from world.play.npcs import is_away
from world.protocols import Room
from world.runtime import zone_objects
from world.runtime.syncing import npc_stamp, shape
from world.runtime.zone_objects import kind_of
from world.zonefile.members import Member


def guests_of(room: Room, member: Member) -> dict[str, Hex | None]:
    """Each one's key, and where they start a fight."""
    seen: Counter[str] = Counter()
    world, guests = runtime.current(), {}
    for npc, at in world.muster([member]):
        if room.spec and npc in world.npcs:  # or else a reload has taken it away
            seen[npc] += 1
            guests[f"{room.zone_key}/{npc}/guest {seen[npc]}"] = at
    return guests


def coming(change: Change, room: Room) -> list[str]:
    return change.record(f"coming:{room.id}", list[str]) or []


def expect(change: Change, room: Room, guests: list[str]) -> None:
    change.put_record(f"coming:{room.id}", sorted({*coming(change, room), *guests}) or None)


def bring(room: Room, member: Member) -> None:
    """Those who are here already are not brought twice."""
    change, guests = Change(), guests_of(room, member)
    for key, at in guests.items():
        known = zone_objects.made_for("guest", key)
        if known is None or is_away(known):
            stamp = npc_stamp(runtime.current().npcs[kind_of(key)], room.id)
            guest = shape(known, "guest", key, stamp)
            change.put_sheet(guest.id, Sheet())
            change.put_record(f"guest:{guest.id}", at)
    others = [key for key in coming(change, room) if key not in guests]
    change.put_record(f"coming:{room.id}", others or None)
    change.commit()
