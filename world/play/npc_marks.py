"""For whom an NPC is there, apart from being beaten: what each player's story has made of them.

An NPC is known here by their key, `room/npc/number`, since a guest may have no object yet.
"""

from msgspec import Struct, structs

from combat.live.store import Change
from world import runtime
from world.play.standing import standing_of
from world.protocols import Character
from world.runtime.zone_objects import kind_of
from world.zonefile.conditions import ALWAYS
from world.zonefile.staging.conditions import holds_alone


class NpcMarks(Struct, frozen=True, omit_defaults=True):
    followers: tuple[str, ...] = ()  # kinds, as `zone.id`
    gone: tuple[str, ...] = ()  # places, as `room/npc`, whose NPCs have left
    guests: tuple[str, ...] = ()  # the keys of those who were brought for this player


def place_of(key: str) -> str:
    return key.rpartition("/")[0]


def marks_of(change: Change, player: int) -> NpcMarks:
    return change.record(f"npcs:{player}", NpcMarks) or NpcMarks()


def keep(change: Change, player: int, marks: NpcMarks) -> None:
    if marks != marks_of(change, player):
        change.put_record(f"npcs:{player}", None if marks == NpcMarks() else marks)


def is_private(change: Change, guest: str) -> bool:
    """Whether they are there only for the players for whom they were brought."""
    return bool(change.record(f"private:{guest}", bool))


def is_settled(change: Change, guest: str) -> bool:
    """Not for one who was brought before a guest could be private."""
    return change.record(f"private:{guest}", bool) is not None


def add_guest(change: Change, player: int, guest: str) -> None:
    marks = marks_of(change, player)
    if guest not in marks.guests and kind_of(guest) not in marks.followers:
        keep(change, player, structs.replace(marks, guests=(*marks.guests, guest)))


def set_private(change: Change, guest: str, private: bool) -> None:
    change.put_record(f"private:{guest}", private)


def is_for(change: Change, key: str, player: Character) -> bool:
    """Of one who stands in a room. A player meets no double of an NPC who follows them."""
    marks, post = marks_of(change, player.id), runtime.current().posts.get(key)
    if kind_of(key) in marks.followers or place_of(key) in marks.gone:
        return False
    if post:
        return post.test == ALWAYS or holds_alone(post.test, standing_of(player, change))
    return key in marks.guests or not is_private(change, key)
