"""Where a trigger goes off, and who is there."""

from msgspec import Struct

from combat.live.bout import Bout
from world.play import npcs
from world.play.unseen import is_unseen
from world.protocols import Character, Room


class Scene(Struct, frozen=True):
    room: Room
    bout: Bout | None = None  # the fight that it is about, as the effects so far have left it
    private: bool = False  # all that is told is for the player alone


def hearers_in(room: Room) -> list[Character]:
    return [each for each in room.characters if not npcs.is_npc(each)]


def players_in(room: Room) -> list[Character]:
    """Those of whom a trigger takes notice."""
    return [each for each in hearers_in(room) if not is_unseen(each)]
