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
from world.protocols import Character, Exit, Room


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


def _exits_now(player: Character, room: Room, before: SeenExits, taken: Exit | None) -> SeenExits:
    came_by = state_of(player).took
    walked = [taken, *(ways_back(came_by) if came_by and came_by.id else ())]
    exits = {}
    for way in filter(None, (*room.exits_seen_by(player), taken)):
        name, to = name_of(way), way.destination.id if way.destination else 0
        was_known = name in before and before[name].to == to
        is_known = was_known or way in walked or is_in_view(way, player)
        exits[name] = SeenExit(heading_of(way), to if is_known else 0)
    return exits


def _with_here(seen: Seen, player: Character, taken: Exit | None = None) -> Seen:
    room = player.location
    if room is None or getattr(room, "is_apart", True):
        return seen
    return seen | {room.id: _exits_now(player, room, seen.get(room.id, {}), taken)}


def seen_by(player: Character) -> Seen:
    """With the room that they stand in, as it is now."""
    return _with_here(_stored(Change(), player.id), player)


def note(change: Change, player: Character, taken: Exit | None = None) -> None:
    """The room that they are about to leave. The exit that they take may be a hidden one."""
    if is_unseen(player):
        return
    before = _stored(change, player.id)
    if (now := _with_here(before, player, taken)) != before:
        change.put_record(f"seen:{player.id}", now)


def forget(change: Change, player: int) -> None:
    change.put_record(f"seen:{player}", None)
