"""Making the database match a world, in steps small enough to share the thread with fights.

Every step can be taken again, so a run that is cut short is finished by the next.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import msgspec
from django.conf import settings
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from combat.live import store
from combat.live.readers import find
from combat.words import plain
from world import running
from world.running import painting
from world.running.models import Piece
from world.running.pieces import Stamp, key_of
from world.zoning.fields import ABBREVIATIONS
from world.zoning.model import World
from world.zoning.people import Npc

# Steps are worked out one at a time, each after the last has been taken.
Steps = Iterator[Callable[[], object]]

# The objects that are to go as soon as their fights end.
kept_by_fights: set[int] = set()


class Placer:
    def __init__(self, world: World) -> None:
        self.world = world
        rows = Piece.objects.values_list("kind", "key", "thing_id", "stamp")
        self.placed = {(kind, key): (number, stamp) for kind, key, number, stamp in rows}

    def groundwork(self) -> Steps:
        """New rooms and the exits from them, which nobody can reach yet."""
        new = [key for key in self.world.rooms if ("room", key) not in self.placed]
        for key in new:
            yield partial(self._room, key)
        for key in new:
            for name in self.world.rooms[key].exits:
                yield partial(self._exit, key, name)

    def rest(self) -> Steps:
        """What players can see change, once the world is the current one."""
        for key, room in self.world.rooms.items():
            yield partial(self._room, key)
            for name in room.exits:
                yield partial(self._exit, key, name)
        for key, post in self.world.posts.items():
            yield partial(self._npc, key, post.npc, post.room)
        yield from self.clearance()

    def clearance(self) -> Steps:
        """Takes away what the world no longer has. A fight keeps its room and NPCs till it ends."""
        world = self.world
        gone = []
        for (kind, key), (number, _) in self.placed.items():
            room, _, rest = key.partition("/")
            if room not in world.rooms or (
                (kind == "exit" and rest not in world.rooms[room].exits)
                or (kind == "npc" and key not in world.posts)
                or (kind == "guest" and rest.partition("/")[0] not in world.npcs)
            ):
                gone.append((kind, number))
        # Players are moved out first, so that none waits in a room that has lost its exits.
        played = ObjectDB.objects.filter(db_account__isnull=False)
        occupied = set(played.values_list("db_location_id", flat=True))
        gone.sort(key=lambda each: (each[1] not in occupied, each[0] == "room"))
        for kind, number in gone:
            yield partial(_close_room if kind == "room" else _remove, number)

    def missing(self) -> int:
        """How many of the world's rooms, exits and NPCs have no object."""
        rooms = self.world.rooms
        wanted = [
            *(("room", key) for key in rooms),
            *(("exit", f"{key}/{name}") for key, room in rooms.items() for name in room.exits),
            *(("npc", key) for key in self.world.posts),
        ]
        return sum(each not in self.placed for each in wanted)

    def _number(self, room: str) -> int:
        return int(self.placed["room", room][0])

    def _room(self, key: str) -> None:
        self._place("room", key, Stamp(plain(self.world.rooms[key].name)))

    def _exit(self, room: str, name: str) -> None:
        way = self.world.rooms[room].exits[name]
        short = [ABBREVIATIONS[name]] if name in ABBREVIATIONS else []
        aliases = tuple(plain(alias).lower() for alias in (*short, *way.aliases))
        stamp = Stamp(plain(name), aliases, self._number(room), self._number(way.to))
        self._place("exit", f"{room}/{name}", stamp)

    def _npc(self, key: str, npc: str, room: str) -> None:
        self._place("npc", key, npc_stamp(self.world.npcs[npc], self._number(room)))

    def _place(self, kind: str, key: str, stamp: Stamp) -> None:
        text = msgspec.json.encode(stamp).decode()
        number, was = self.placed.get((kind, key), (None, ""))
        if text != was:
            made = find(number) if number else None
            self.placed[kind, key] = shape(made, kind, key, stamp).id, text


def npc_stamp(npc: Npc, room: int) -> Stamp:
    return Stamp(plain(npc.name), tuple(plain(alias).lower() for alias in npc.aliases), room)


def shape(made: Any, kind: str, key: str, stamp: Stamp) -> Any:
    """Makes an object look as stamped; with None, a new one."""
    text = msgspec.json.encode(stamp).decode()
    location = find(stamp.location) if stamp.location else None
    destination = find(stamp.destination) if stamp.destination else None
    if made is None:
        typeclass = {"room": settings.BASE_ROOM_TYPECLASS, "exit": settings.BASE_EXIT_TYPECLASS}
        made = create_object(
            typeclass.get(kind, settings.BASE_NPC_TYPECLASS),
            stamp.name,
            destination=destination,
            nohome=True,
        )
        Piece.objects.create(thing_id=made.id, kind=kind, key=key, stamp=text)
        made.ndb.zone_key = key
        if kind == "room":
            made.locks.add("edit:perm(Builder)")
    else:
        Piece.objects.filter(thing_id=made.id).update(stamp=text)
        made.key = stamp.name
        made.destination = destination
        made.aliases.clear()
        if kind == "exit":
            made.cmdset.remove_default()  # Its command is made again, under the new names.
    made.aliases.add(list(stamp.aliases))
    if location:
        made.location = location
    return made


def _is_kept(made: Any) -> bool:
    """A fight needs its fighters, its room, and the exits to flee by."""
    room = made.db_location_id if made.db_destination_id else made.id
    if store.bout_of(made.id) or store.bouts_in(room):
        kept_by_fights.add(made.id)
    else:
        kept_by_fights.discard(made.id)
    return made.id in kept_by_fights


def _remove(number: int) -> None:
    if (made := find(number)) and not _is_kept(made):
        made.delete()


def _close_room(number: int) -> None:
    """Everyone and everything in it goes to the start. It stays while it holds a builder's work."""
    room, start = find(number), running.start_room()
    if not room or _is_kept(room):
        return
    for held in room.contents:
        if not held.destination and not key_of(held):
            held.msg("This place has been taken out of the world. You find yourself elsewhere.")
            if not held.move_to(start, quiet=True, move_type="teleport"):
                held.location = start
    for sleeper in ObjectDB.objects.get_by_attribute(key="prelogout_location", value=room):
        sleeper.db.prelogout_location = start
    for resident in ObjectDB.objects.filter(db_home=room):
        resident.home = start
    if not painting.is_edited(room):
        room.delete()
