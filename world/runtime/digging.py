"""What builders have dug from a zone's rooms, as entries for its files."""

import re
from collections import defaultdict
from itertools import count
from typing import Any

import msgspec
from django.conf import settings
from evennia.objects.models import ObjectDB

from combat.board.exits import ABBREVIATIONS, exit_name
from combat.words import listed, slug
from world import runtime
from world.protocols import Room
from world.runtime.adoption import Adoptee
from world.runtime.models import Piece
from world.runtime.zone_objects import Stamp, key_of
from world.zonefile.markup import unmarked
from world.zonefile.model import zone_of
from world.zonefile.rooms import MOST_EXITS, ExitSpec
from world.zonefile.values import ExitName, Name

# Evennia's exit, of whatever typeclass.
type Way = Any

# The locks that decide what a player can do, as against who may edit a thing.
_PLAYERS_LOCKS = {"exit": ("traverse", "view", "search", "call"), "room": ("teleport_here", "view")}


def dug_exits() -> list[Way]:
    ways = ObjectDB.objects.filter(db_destination__isnull=False, db_location__isnull=False)
    return list(ways.exclude(id__in=Piece.objects.values("thing_id")).order_by("id"))


def label(room: Room) -> str:
    """As a builder would look for it."""
    return key_of(room) or f"{room.key} (#{room.id})"


def exit_label(way: Way) -> str:
    return f"{way.key} from {label(way.location)}"


def description_of(thing: Any) -> str:
    return unmarked(str(thing.db.desc or ""))


def zone_at(place: Any) -> str:
    """Nothing, for a room that is in no zone's files."""
    return zone_of(place.zone_key) if getattr(place, "spec", None) else ""


def _fits(text: str, kind: object) -> bool:
    try:
        msgspec.convert(text, kind)
    except msgspec.ValidationError:
        return False
    return True


def _aliases(way: Way) -> list[str]:
    """But for those that it would have in any case."""
    name = exit_name(way.key)
    return sorted(set(way.aliases.all()) - {name, ABBREVIATIONS.get(name)})


def _is_dug_room(place: Any) -> bool:
    is_room = hasattr(place, "spec") and place.dbref != settings.START_LOCATION
    return is_room and not (place.zone_key or place.is_apart)


class Diggings:
    """The exits that lead from a zone's rooms, and all the dug rooms that they lead on to."""

    def __init__(self, zone: str) -> None:
        self._zone, self._world = zone, runtime.current()
        self.rooms: dict[Room, str] = {}  # dug ones, with their new keys
        self.entries: dict[Room, dict[str, ExitSpec]] = defaultdict(dict)
        self.ways: list[Way] = []  # those that the entries make, with the ways back
        self.refused: dict[Way, str] = {}  # and why
        self._leaving: dict[Room, list[Way]] = defaultdict(list)
        for way in dug_exits():
            self._leaving[way.location].append(way)
        front = [room for room in self._leaving if zone_at(room) == zone]
        for room in front:  # which grows
            for way in self._leaving[room]:
                if way not in self.ways and self._is_writable(way):
                    if not self.key_of(way.destination):
                        self.rooms[way.destination] = self._new_key(way.destination)
                        front.append(way.destination)
                    self._enter(way)

    def key_of(self, room: Room) -> str:
        return self.rooms.get(room) or room.zone_key

    def exits_of(self, room: Room) -> list[str]:
        """The names of all that it will have in the files."""
        dug = [exit_name(way.key) for way in self.ways if way.location == room]
        return [*(room.spec.exits if room.spec else ()), *dug]

    def _new_key(self, room: Room) -> str:
        """No map may have it either, or that would become the room's."""
        word = "_".join(re.findall(r"[^\W_]+", slug(room.key)))[:50].rstrip("_") or "room"
        taken = {*self._world.rooms, *self._world.maps, *self.rooms.values()}
        keys = (f"{self._zone}.{word}{f'_{n}' if n > 1 else ''}" for n in count(1))
        return next(key for key in keys if key not in taken)

    def _is_writable(self, way: Way) -> bool:
        names, there = self.exits_of(way.location), way.destination
        if not _fits(exit_name(way.key), ExitName):
            cause = "an exit's name is up to 40 characters, with no punctuation; see @name"
        elif slug(exit_name(way.key)) in map(slug, names):
            cause = "its room has another exit of that name; see @name and @destroy"
        elif len(names) >= MOST_EXITS:
            cause = f"a room has {MOST_EXITS} exits at most"
        elif not (zone_at(there) or _is_dug_room(there)):
            cause = f"it leads to {label(there)}, which no zone can hold"
        elif not (zone_at(there) or _fits(there.key, Name)):
            cause = f"the name of {label(there)} is over 60 characters; see @name"
        else:
            return True
        self.refused[way] = cause
        return False

    def _enter(self, way: Way) -> None:
        self.ways.append(way)
        back = self._way_back(way)
        self.ways += [back] if back else []
        self.entries[way.location][exit_name(way.key)] = ExitSpec(
            to=self.key_of(way.destination),
            back=exit_name(back.key) if back else "",
            aliases=tuple(alias for alias in _aliases(way) if _fits(alias, ExitName)),
            description=description_of(way),
        )

    def _way_back(self, way: Way) -> Way | None:
        """One that `back` says all of. That also leaves another zone's files alone."""
        backs = (each for each in self._leaving[way.destination] if each not in self.ways)
        for back in (each for each in backs if each.destination == way.location):
            if not (_aliases(back) or description_of(back)) and self._is_writable(back):
                return back
        return None

    def adoptees(self) -> list[Adoptee]:
        found = [
            Adoptee("room", key, room.id, Stamp(room.key).text) for room, key in self.rooms.items()
        ]
        for way in self.ways:
            key = f"{self.key_of(way.location)}/{exit_name(way.key)}"
            found.append(Adoptee("exit", key, way.id))
        return found

    def omissions(self) -> list[str]:
        """All that the files will not say of these rooms and exits."""
        kept, lines = [], []
        for way in self.ways:
            name = f"{exit_name(way.key)} from {self.key_of(way.location)}"
            kept += [f"the lock {lock} on {name}" for lock in _locks(way, "exit")]
            if lost := [alias for alias in _aliases(way) if not _fits(alias, ExitName)]:
                lines.append(f"An alias has no punctuation, so {name} loses {listed(lost)}.")
        for room, key in self.rooms.items():
            kept += _beside_the_entry(room, key)
        return lines + [f"Stays in this game, but is in no file: {each}." for each in kept]


def _beside_the_entry(room: Any, key: str) -> list[str]:
    things = [each for each in room.contents if not (each.destination or each in room.characters)]
    return [
        *(f"the lock {lock} on {key}" for lock in _locks(room, "room")),
        *(f"the alias {alias} of {key}" for alias in room.aliases.all()),
        *(f"{thing.key} in {key}" for thing in things),
    ]


def _locks(thing: Any, kind: str) -> list[str]:
    locks = filter(None, map(thing.locks.get, _PLAYERS_LOCKS[kind]))
    return [lock for lock in locks if lock.partition(":")[2].strip() not in ("all()", "true()")]


def altered_exits(zone: str | None) -> list[str]:
    """A zone's own exits that `@open` has turned elsewhere, or that `@desc` has described."""
    ways = Piece.objects.filter(kind="exit", key__startswith=f"{zone}." if zone else "")
    described = set(ways.filter(thing__db_attributes__db_key="desc").values_list("key", flat=True))
    lines = []
    for key, stamp, leads_to in ways.values_list("key", "stamp", "thing__db_destination_id"):
        is_turned = stamp and msgspec.json.decode(stamp, type=Stamp).destination != leads_to
        room, _, name = key.partition("/")
        changes = ["destination"] * bool(is_turned) + ["description"] * (key in described)
        if changes:
            lines.append(
                f"Not written: the new {listed(changes)} of {name} from {room}."
                " That exit is in the zone's files already, so change it there."
            )
    return lines
