"""Rooms laid out as a map: those that a player has seen, or the world for its guide."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from msgspec import structs

from combat.board.exits import exit_name
from combat.views.messages.base import Offer
from combat.views.messages.character import Landmark, RoomMap, Way
from combat.words import listed, plain
from world import runtime
from world.display import exits
from world.display.hindrances import while_down
from world.play.availability import name_of
from world.play.seen_rooms import Seen, SeenExit, seen_by
from world.protocols import Character, find_room, room_of
from world.zonefile.model import World, zone_of
from world.zonefile.render.layout import Link, arrange, leaning_of, step_toward

MOST_DRAWN = 150


class Label(NamedTuple):
    name: str
    area: str
    safe: bool


def area_of(room_key: str) -> str:
    zone = runtime.current().zones.get(zone_of(room_key))
    return plain(zone.name) if zone else "Elsewhere"


def _in_words(ways: list[Way], labels: Mapping[int, Label]) -> str:
    known = [f"{way.name} to {labels[way.to].name}" for way in ways if way.to]
    unknown = [way.name for way in ways if not way.to]
    parts = [*known, *([f"{listed(unknown)} not yet taken"] if unknown else [])]
    return f"{'; '.join(parts) or 'no way out'}."


def _landmarks(
    seen: Seen, labels: Mapping[int, Label], offers: Mapping[tuple[int, str], Offer]
) -> list[Landmark]:
    """In the order of `labels`, but laid out in that of `seen`, which no walk changes."""
    rooms = [room for room in seen if room in labels]
    links = [
        Link(str(room), str(way.to), exit_name(name), step=step_toward(way.heading))
        for room in rooms
        for name, way in seen[room].items()
        if way.to in labels
    ]
    onward = {
        str(room): [
            step
            for way in seen[room].values()
            if way.to not in labels and (step := step_toward(way.heading))
        ]
        for room in rooms
    }
    spots = arrange(list(onward), links, onward) if rooms else {}
    places = []
    for room, label in labels.items():
        ways = [
            Way(
                name,
                step_toward(way.heading) or leaning_of(way.heading),
                way.to if way.to in labels else None,
                offers.get((room, name)),
            )
            for name, way in seen[room].items()
        ]
        places.append(Landmark(room, *label, *spots[str(room)], ways, _in_words(ways, labels)))
    return places


def _reached(seen: Seen, start: int) -> list[int]:
    """Nearest first."""
    found = dict.fromkeys([start] if start in seen else [])
    for room in (queue := list(found)):
        for way in seen[room].values():
            if way.to in seen and way.to not in found:
                found[way.to] = None
                queue.append(way.to)
    return queue


def _labels(rooms: Iterable[int]) -> dict[int, Label]:
    """Without any that have been destroyed since."""
    found = filter(None, map(find_room, rooms))
    return {r.id: Label(name_of(r), area_of(r.zone_key), r.rule == "safe") for r in found}


def of_seen(player: Character) -> RoomMap:
    room, seen = room_of(player), seen_by(player)
    start = (room.is_apart and room.db.way_back) or room
    rooms = list(dict.fromkeys([*_reached(seen, start.id), *reversed(seen)]))
    # An offer's note names the room beyond, in which they may not have been.
    offers = {
        (room.id, name_of(way)): structs.replace(exits.way_out(player, way), note="")
        for way in room.exits_seen_by(player)
    }
    places = _landmarks(seen, _labels(rooms[:MOST_DRAWN]), offers)
    chart = RoomMap(room.id if room.id in seen else None, places, len(rooms[MOST_DRAWN:]))
    return while_down(player, chart) if player.sheet.is_down else chart


def of_world(world: World, zones: Collection[str]) -> RoomMap:
    """What can be walked to from the start, within those zones and by no hidden exit."""
    keys = dict(enumerate((key for key in world.rooms if zone_of(key) in zones), 1))
    numbers = {key: number for number, key in keys.items()}
    every = {
        number: {
            plain(name): SeenExit(way.direction or exit_name(name), numbers[way.to])
            for name, way in world.rooms[key].exits.items()
            if way.to in numbers and not way.hidden
        }
        for number, key in keys.items()
    }
    seen = {room: every[room] for room in _reached(every, numbers.get(world.start, 1))}
    specs = {room: world.rooms[keys[room]] for room in seen}
    labels = {
        room: Label(plain(spec.name), area_of(keys[room]), spec.rule == "safe")
        for room, spec in specs.items()
    }
    return RoomMap(next(iter(seen), None), _landmarks(seen, labels, {}))
