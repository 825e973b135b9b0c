"""What the world needs of a character, a room and a connection."""

from typing import Any

from combat.live.protocols import find_object

type Character = Any
type Room = Any
type Session = Any


def find(object_id: int) -> Any:
    return find_object(object_id)
