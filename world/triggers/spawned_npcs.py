"""NPCs whom a trigger brings into a room. Once beaten they stay away until it brings them again."""

from collections import Counter

from combat.live.sheet import Sheet
from combat.live.store import Change
from combat.live.telling.audience import announce
from combat.words import listed
from world import runtime
from world.play.npcs import is_away
from world.protocols import Room
from world.runtime import zone_objects
from world.runtime.syncing import npc_stamp, shape
from world.zonefile.members import Member


def bring(room: Room, member: Member) -> None:
    """Those who are here already are not brought twice."""
    seen: Counter[str] = Counter()
    world, change, arrivals = runtime.current(), Change(), []
    for npc, at in world.muster([member]):
        if not room.spec or npc not in world.npcs:  # A reload has taken it away.
            continue
        seen[npc] += 1
        key = f"{room.zone_key}/{npc}/guest {seen[npc]}"
        known = zone_objects.made_for("guest", key)
        if known is None or is_away(known):
            guest = shape(known, "guest", key, npc_stamp(world.npcs[npc], room.id))
            change.put_sheet(guest.id, Sheet())
            change.put_record(f"guest:{guest.id}", at)
            arrivals.append(guest.key)
    if arrivals:
        change.commit()
        announce(room, f"{listed(arrivals)} {'arrives' if len(arrivals) == 1 else 'arrive'}.")
