"""NPCs whom a trigger brings into a room. Once beaten they stay away until it brings them again.

Their objects are made after the list is stored. Until then they are noted as coming.
"""

from collections import Counter

from combat.board.grid import Hex
from combat.live import store
from combat.live.sheet import Sheet
from combat.live.store import Change
from world import runtime
from world.play import npc_marks
from world.play.npcs import is_away
from world.play.people import player_ids
from world.protocols import Room
from world.runtime import zone_objects
from world.runtime.models import Piece
from world.runtime.syncing import npc_stamp, shape
from world.runtime.zone_objects import kind_of
from world.zonefile.effect_lists import BRANCHES, effects_of, parts
from world.zonefile.members import Member
from world.zonefile.model import World
from world.zonefile.triggers import Trigger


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


def _only_after_fights(world: World) -> set[str]:
    """The kinds that nothing brings but the end of a fight, with no word of for whom."""
    after: set[str] = set()
    otherwise: set[str] = set()
    for _, part in parts(world):
        is_ending = isinstance(part, Trigger) and part.when in BRANCHES
        for each in effects_of(part):
            if arrival := each.effect.spawn:
                is_after = (is_ending or each.is_branch) and not arrival.seen_by
                (after if is_after else otherwise).update(npc for npc, _ in world.muster([arrival]))
    return after - otherwise


def resume() -> None:
    """An older game left guests for everybody who would now be brought for one player.

    Nobody knows who has earned them, so they stay for all the characters that there are.
    """
    world, change = runtime.current(), Change()
    keys = Piece.objects.filter(kind="guest").values_list("key", flat=True)
    old = [key for key in keys if not npc_marks.is_settled(change, key)]
    kinds = _only_after_fights(world) if old else set()
    for key in old:
        is_private = kind_of(key) in kinds and world.npcs[kind_of(key)].roleplay
        npc_marks.set_private(change, key, is_private)
        for player in player_ids() if is_private else ():
            npc_marks.add_guest(change, player, key)
    store.until_stored("guests", change.commit)
