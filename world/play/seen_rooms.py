"""The rooms that a player has been in, with their exits as they last saw them.

A room is noted as it is left, in the change that stores the move, and only if it has news.
"""

from msgspec import Struct

from combat.board.exits import exit_name
from combat.live.store import Change
from world.play.availability import name_of
from world.play.comings import ways_back
from world.play.player_memory import state_of
from world.play.unseen import is_unseen
from world.protocols import Character, Exit, Room, find_room


class SeenExit(Struct, frozen=True, array_like=True):
    heading: str  # a compass direction if it has one
    to: int  # 0 until they have seen where it leads


type SeenExits = dict[str, SeenExit]  # by name
type Seen = dict[int, SeenExits]  # by room, the first that they saw first


def is_in_view(way: Exit, looker: Character) -> bool:
    """What lies behind a shut door, or a way that is barred to them, is theirs to find out."""
    is_shut = getattr(way, "door_state", None) in ("shut", "locked")
    return not is_shut and hasattr(way, "lets_through") and way.lets_through(looker)


def heading_of(way: Exit) -> str:
    return getattr(way, "direction", None) or exit_name(way.key)


def _stored(change: Change, player: int) -> Seen:
    return change.record(f"seen:{player}", dict[int, dict[str, SeenExit]]) or {}


def _leads_back(way: Exit, player: Character) -> bool:
    came_by = state_of(player).took
    return bool(came_by and came_by.id and way in ways_back(came_by))


def _exits_now(player: Character, room: Room, before: SeenExits) -> SeenExits:
    exits = {}
    for way in room.exits_seen_by(player):
        name, to = name_of(way), way.destination.id if way.destination else 0
        was_known = name in before and before[name].to == to
        is_known = was_known or is_in_view(way, player) or _leads_back(way, player)
        exits[name] = SeenExit(heading_of(way), to if is_known else 0)
    return exits


def _with_here(seen: Seen, player: Character) -> Seen:
    room = player.location
    if room is None or getattr(room, "is_apart", True):
        return seen
    return seen | {room.id: _exits_now(player, room, seen.get(room.id, {}))}


def _still_standing(seen: Seen) -> Seen:
    """Without the rooms that have been destroyed since, and the exits that went with them."""
    gone = {room for room in seen if find_room(room) is None}
    return {
        room: {name: way for name, way in exits.items() if way.to not in gone}
        for room, exits in seen.items()
        if room not in gone
    }


def seen_by(player: Character) -> Seen:
    """With the room that they stand in, as it is now."""
    return _with_here(_still_standing(_stored(Change(), player.id)), player)


def note_room(change: Change, player: Character) -> None:
    """The one that they are about to leave."""
    before = _stored(change, player.id)
    if not is_unseen(player) and (now := _with_here(before, player)) != before:
        change.put_record(f"seen:{player.id}", _still_standing(now))


def note_taken(change: Change, player: Character, way: Exit) -> None:
    """It may be hidden, or have a locked door that they pass without opening."""
    seen, room = _stored(change, player.id), way.location.id
    seen = seen if room in seen else _with_here(seen, player)
    taken = {name_of(way): SeenExit(heading_of(way), way.destination.id)}
    if room in seen and not taken.items() <= seen[room].items():
        change.put_record(f"seen:{player.id}", _still_standing(seen | {room: seen[room] | taken}))


def forget(change: Change, player: int) -> None:
    change.put_record(f"seen:{player}", None)
