"""Where a trigger goes off, who is there, and where their flags are kept."""

from msgspec import Struct

from combat.live.bout import Bout
from world import runtime
from world.play import npcs
from world.protocols import Character, Room


class Scene(Struct, frozen=True):
    room: Room
    bout: Bout | None = None  # the fight that it is about, as the effects so far have left it
    private: bool = False  # all that is told is for the player alone


def players_in(room: Room) -> list[Character]:
    return [each for each in room.characters if not npcs.is_npc(each)]


def is_shared(flag: str) -> bool:
    return runtime.current().flags.get(flag) == "world"


def flag_record(flag: str, player: Character) -> str:
    return f"flag:{flag}" if is_shared(flag) else f"flag:{flag}:{player.id}"
