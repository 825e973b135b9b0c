"""Doors stay as they were left, until the builder describes them differently.

But one that begins locked, and that a key has opened, locks itself again.
"""

from functools import partial

from msgspec import Struct

from combat.live import clock, store
from combat.live.store import Change
from combat.live.telling.audience import announce
from combat.live.telling.ignores import ignores
from world import runtime
from world.protocols import Character, Exit
from world.runtime.zone_objects import made_for
from world.zonefile.model import Door
from world.zonefile.rooms import DoorState

_SEEN = {
    "open": "The {door} swings open.",
    "close": "The {door} swings shut.",
    "lock": "The {door} is shut, and its lock clicks.",
    "unlock": "The lock of the {door} clicks.",
}


class Turn(Struct, frozen=True):
    """The last turn of a lock that locks itself. With no `opener`, an effect turned it."""

    opener: int = 0
    due: float = 0  # by `play_time`


def state_of(door: Door) -> DoorState:
    left = store.record(f"door:{door.id}", tuple[DoorState, DoorState])
    return left[1] if left and left[0] == door.state else door.state


def locks_itself(door: Door) -> bool:
    return door.state == "locked" and bool(door.key and door.relocks)


def last_turn(door: Door) -> Turn | None:
    return store.record(f"turn:{door.id}", Turn)


def leave(door: Door, state: DoorState, change: Change, turn: Turn | None) -> None:
    change.put_record(f"door:{door.id}", (door.state, state))
    change.put_record(f"turn:{door.id}", turn if locks_itself(door) else None)
    change.then(partial(arm, door))


def arm(door: Door) -> None:
    turn, key = last_turn(door), ("relock", door.id)
    if turn and turn.opener:
        relock = partial(store.until_stored, key, partial(_time_is_up, door.id))
        clock.after(key, turn.due - clock.play_time(), relock)
    else:
        clock.cancel(key)


def _time_is_up(side: str) -> None:
    """A reload may have changed the door since."""
    room, _, name = side.partition("/")
    door = runtime.current().doors.get((room, name))
    if door and (way := made_for("exit", side)):
        _relock(way, door)


def _relock(way: Exit, door: Door) -> None:
    if locks_itself(door) and state_of(door) != "locked":
        leave(door, "locked", change := Change(), None)
        change.then(partial(_tell, way, _SEEN["lock"]))
        change.commit()


def lock_behind(way: Exit, character: Character) -> None:
    """If it was they who opened it."""
    door = getattr(way, "door", None)
    if door and (turn := last_turn(door)) and turn.opener == character.id:
        _relock(way, door)


def why_stuck(way: Exit, door: Door, character: Character, verb: str, state: DoorState) -> str:
    """Why they cannot bring it to that state, or nothing."""
    was, name = state_of(door), f"door ({way.get_display_name()})"
    if verb == "unlock" and was != "locked":
        return f"The {name} is not locked."
    if was == state or (was, verb) == ("locked", "close"):
        return f"The {name} is already {was}."
    turns_key, has_key = "locked" in (was, state), way.has_key(character)
    if turns_key and not (has_key or (was == "locked" and way.needs_no_key(character))):
        return f"The {name} is {was}, and you have no key to it."
    return ""


def handle(way: Exit, door: Door, character: Character, verb: str, state: DoorState) -> str:
    """A character opens, closes, locks or unlocks the door of an exit. Gives what they are told."""
    if reason := why_stuck(way, door, character, verb, state):
        return reason
    was, name = state_of(door), f"door ({way.get_display_name()})"
    turns_key, has_key = "locked" in (was, state), way.has_key(character)
    turn = None if turns_key else last_turn(door)
    if was == "locked":
        turn = Turn(character.id, clock.play_time() + door.relocks)
    leave(door, state, change := Change(), turn)
    change.commit()
    _tell(way, _SEEN[verb], character, verb)
    how = f" with your {door.key}" if turns_key and has_key else ""
    return f"You {verb} the {name}{how}."


def swing(way: Exit, door: Door, state: DoorState, change: Change) -> None:
    """A door moves by itself, for a trigger. Only to shut it leaves its lock as it was."""
    if state_of(door) != state:
        seen = _SEEN[{"open": "open", "shut": "close", "locked": "lock"}[state]]
        change.then(partial(_tell, way, seen))
    leave(door, state, change, (state == "shut" and last_turn(door)) or Turn())


def put_back(way: Exit, door: Door, change: Change) -> None:
    """As its zone begins it, with no word from any effect."""
    swing(way, door, door.state, change)
    leave(door, door.state, change, None)


def _tell(way: Exit, seen: str, doer: Character | None = None, verb: str = "") -> None:
    """On both sides, to those who know of the door. Those who can see the doer are told who."""
    backs = [back for back in way.destination.exits if getattr(back, "door", None) == way.door]
    for side in dict.fromkeys((way, *backs)):
        room, name = side.location, f"door ({side.get_display_name()})"
        untold = [each for each in room.characters if not side.is_listed_for(each)]
        if doer:
            untold += [each for each in room.characters if each == doer or ignores(each, doer)]
        if doer and side == way:
            blind = [each for each in room.characters if not doer.access(each, "view", True)]
            announce(room, f"{doer.get_display_name()} {verb}s the {name}.", *untold, *blind)
            untold += [each for each in room.characters if each not in blind]
        announce(room, seen.replace("{door}", name), *untold)


def resume() -> None:
    for door in filter(last_turn, set(runtime.current().doors.values())):
        if locks_itself(door):
            arm(door)
