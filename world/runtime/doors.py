"""Doors stay as they were left, until the builder describes them differently."""

from functools import partial

from combat.live import store
from combat.live.store import Change
from combat.live.telling.audience import announce, announce_of
from world.protocols import Character, Exit
from world.zonefile.model import Door
from world.zonefile.rooms import DoorState

_SEEN = {
    "open": "The {door} swings open.",
    "close": "The {door} swings shut.",
    "lock": "The {door} is shut, and its lock clicks.",
    "unlock": "The lock of the {door} clicks.",
}


def state_of(door: Door) -> DoorState:
    left = store.record(f"door:{door.id}", tuple[DoorState, DoorState])
    return left[1] if left and left[0] == door.state else door.state


def _leave(door: Door, state: DoorState, change: Change) -> None:
    change.put_record(f"door:{door.id}", (door.state, state))


def handle(way: Exit, door: Door, character: Character, verb: str, state: DoorState) -> str:
    """A character opens, closes, locks or unlocks the door of an exit. Gives what they are told."""
    was, name = state_of(door), f"door ({way.get_display_name()})"
    if verb == "unlock" and was != "locked":
        return f"The {name} is not locked."
    if was == state or (was, verb) == ("locked", "close"):
        return f"The {name} is already {was}."
    turns_key = "locked" in (was, state)
    if turns_key and not way.has_key(character):
        return f"The {name} is {was}, and you have no key to it."
    _leave(door, state, change := Change())
    change.commit()
    _tell(way, f"{character.get_display_name()} {verb}s the {{door}}.", _SEEN[verb], character)
    return (
        f"You {verb} the {name} with your {door.key}." if turns_key else f"You {verb} the {name}."
    )


def swing(way: Exit, door: Door, state: DoorState, change: Change) -> None:
    """A door moves by itself, for a trigger."""
    if state_of(door) != state:
        seen = _SEEN[{"open": "open", "shut": "close", "locked": "lock"}[state]]
        change.then(partial(_tell, way, seen, seen))
    _leave(door, state, change)


def _tell(way: Exit, here: str, there: str, doer: Character | None = None) -> None:
    backs = [back for back in way.destination.exits if getattr(back, "door", None) == way.door]
    for side, text in ((way, here), *((back, there) for back in backs if back != way)):
        text = text.replace("{door}", f"door ({side.get_display_name()})")
        if doer:
            announce_of(doer, side.location, text)
        else:
            announce(side.location, text)
