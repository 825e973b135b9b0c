"""What the world remembers of one player from one line to the next. A restart forgets it."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from world.play.rate_limit import Allowance
from world.protocols import Character, Exit

LINES_REMEMBERED = 50


class Retreat(NamedTuple):
    fight: int
    round: int
    exit: str


@dataclass
class WorldState:
    logged_in_at: float = 0  # until they walk on
    speech: Allowance | None = None
    # The lines that they heard last, each with its speaker, from which a report quotes.
    heard: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=LINES_REMEMBERED))
    # The same for what they have asked to read, such as letters, which must not crowd those out.
    read: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=LINES_REMEMBERED))
    was_afk: bool = False  # until the command that they are now giving
    took: Exit | None = None  # the exit of their last move, if it was by one
    moves: int = 0  # how many they have made
    is_arriving: bool = False  # the room is being shown to them unasked
    paged_by: int = 0
    last_speech: tuple[int, str] | None = None  # an NPC, and words of theirs that asked no answer
    retreat: Retreat | None = None  # the last that they called


def state_of(character: Character) -> WorldState:
    """`ndb` keeps Evennia from dropping the character from its cache, but is slow to read."""
    state: WorldState | None = vars(character).get("_world_state")
    if state is None:
        state = character.ndb.world_state = vars(character)["_world_state"] = WorldState()
    return state
