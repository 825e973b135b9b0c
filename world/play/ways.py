"""What a player has made of exits: the hidden ones found, and the locked doors passed.

A door that locks itself must shut nobody in and split no party. So whoever goes through it keeps a
pass for the way back, and those of their party who are left behind get one to come after.
"""

from collections.abc import Collection

from msgspec import Struct, structs

from combat.live.store import Change
from world import runtime
from world.play import parties, seen_rooms
from world.play.comings import ways_back
from world.play.unseen import is_unseen
from world.protocols import Character, Exit
from world.runtime import doors
from world.zonefile.conditions import ALWAYS
from world.zonefile.model import Door, World, zone_of


class Pass(Struct, frozen=True):
    room: str  # the side from which it lets them through
    is_for_return: bool = True


class Ways(Struct, frozen=True, omit_defaults=True):
    found: tuple[str, ...] = ()  # as `room/exit`
    passes: dict[str, Pass] = {}  # by door


def ways_of(change: Change, player: int) -> Ways:
    return change.record(f"ways:{player}", Ways) or Ways()


def keep(change: Change, player: int, ways: Ways) -> None:
    if ways != ways_of(change, player):
        change.put_record(f"ways:{player}", None if ways == Ways() else ways)


def put_pass(change: Change, player: int, door: Door, given: Pass | None) -> None:
    ways = ways_of(change, player)
    passes = {key: each for key, each in (ways.passes | {door.id: given}).items() if each}
    keep(change, player, structs.replace(ways, passes=passes))


def _pass_for(change: Change, player: int, way: Exit, door: Door) -> Pass | None:
    held = ways_of(change, player).passes.get(door.id)
    return held if held and held.room == way.location.zone_key else None


def is_found_by_name(way: Exit) -> bool:
    spec = getattr(way, "spec", None)
    return bool(spec and spec.hidden and spec.test == ALWAYS)


def has_found(player: Character, way: Exit) -> bool:
    return way.zone_key in ways_of(Change(), player.id).found


def needs_no_key(player: Character, way: Exit) -> bool:
    """A door that an effect has locked is the story's, and no pass opens it."""
    door = way.door
    if not door or doors.last_turn(door) == doors.Turn():
        return False
    mates = (each for each in parties.others(player) if each.location == way.location)
    return doors.locks_itself(door) and (
        _pass_for(Change(), player.id, way, door) is not None or any(map(way.has_key, mates))
    )


def is_behind(world: World, shut: Collection[Door], room: str) -> bool:
    """Whether no walk from the start or its zone's entrance gets there but by these doors."""
    reached = dict.fromkeys((world.start, world.zones[zone_of(room)].entrance))
    for here in (queue := [each for each in reached if each in world.rooms]):
        for name, way in world.rooms[here].exits.items():
            if way.to not in reached and world.doors.get((here, name)) not in shut:
                reached[way.to] = None
                queue.append(way.to)
    return room not in reached


def _pass_door(change: Change, player: Character, way: Exit, door: Door) -> None:
    held, beyond = _pass_for(change, player.id, way, door), way.destination.zone_key
    is_back = held and held.is_for_return and not is_behind(runtime.current(), [door], beyond)
    put_pass(change, player.id, door, None if is_back else Pass(beyond))
    for mate in parties.others(player) if way.has_key(player) else ():
        if mate.location == way.location and not _pass_for(change, mate.id, way, door):
            put_pass(change, mate.id, door, Pass(way.location.zone_key, is_for_return=False))


def take(change: Change, player: Character, way: Exit) -> None:
    """For the change that stores their move. They learn of a hidden way back, too."""
    if is_unseen(player):
        return
    seen_rooms.note_taken(change, player, way)
    ways = ways_of(change, player.id)
    found = (each.zone_key for each in (way, *ways_back(way)) if is_found_by_name(each))
    keep(change, player.id, structs.replace(ways, found=(*dict.fromkeys((*ways.found, *found)),)))
    if (door := getattr(way, "door", None)) and doors.locks_itself(door):
        _pass_door(change, player, way, door)


def forget(change: Change, player: int) -> None:
    keep(change, player, Ways())
    seen_rooms.forget(change, player)
