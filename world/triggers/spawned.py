"""NPCs whom a trigger brings into a room. Once beaten they stay away until it brings them again."""

from collections import Counter

from combat.board.grid import Hex
from combat.live.sheet import Sheet
from combat.live.store import Change
from combat.live.telling.audience import announce
from combat.words import listed
from world import runtime
from world.play.npcs import is_away
from world.protocols import Room
from world.runtime import zone_objects
from world.runtime.syncing import npc_stamp, shape


def bring(room: Room, mustered: list[tuple[str, Hex | None]]) -> None:
    """Those who are here already are not brought twice."""
    seen: Counter[str] = Counter()
    change, arrivals = Change(), []
    for npc, at in mustered if room.spec else ():
        seen[npc] += 1
        key = f"{room.zone_key}/{npc}/guest {seen[npc]}"
        known = zone_objects.find("guest", key)
        if known is None or is_away(known):
            guest = shape(known, "guest", key, npc_stamp(runtime.current().npcs[npc], room.id))
            change.put_sheet(guest.id, Sheet())
            change.put_record(f"guest:{guest.id}", at)
            arrivals.append(guest.key)
    if arrivals:
        change.commit()
        announce(room, f"{listed(arrivals)} arrive{'s' * (len(arrivals) == 1)}.")
