"""Maps, the ways between rooms, conversations and quests, drawn as SVG."""

from collections.abc import Iterator, Sequence

from world.zonefile.fight_checks.setups import Setup
from world.zonefile.homes import Home, homes
from world.zonefile.model import World, zone_of
from world.zonefile.render.battlefields import battlefield
from world.zonefile.render.graph import room_graph
from world.zonefile.render.positions import position_picture
from world.zonefile.render.stories import story_pictures
from world.zonefile.render.svg import Picture


def pictures(world: World, zones: Sequence[str]) -> dict[str, Picture]:
    """By file name: all the rooms together if there are several zones, then each zone's own."""
    drawn: dict[str, Picture] = {}
    rooms = [key for key in world.rooms if zone_of(key) in zones]
    if len({zone_of(key) for key in rooms}) > 1:
        drawn["all-rooms"] = room_graph(world, rooms, "The world")
    for zone in zones:
        if own := [key for key in rooms if zone_of(key) == zone]:
            drawn[zone] = room_graph(world, own, world.zones[zone].name)
        drawn |= {key: battlefield(world, key) for key in world.maps if zone_of(key) == zone}
    for key, setup in _setups(world):
        if zone_of(key) in zones and (picture := position_picture(setup, key)):
            drawn[f"{key}.{'lesson' if setup.is_lesson else 'encounter'}"] = picture
    return drawn | story_pictures(world, zones)


def _setups(world: World) -> Iterator[tuple[str, Setup]]:
    """Each lesson, and each encounter that is more than its foes, in the first of its homes."""
    found = homes(world)
    for key, encounter in world.encounters.items():
        if not encounter.is_plain:
            yield key, Setup(world, encounter, (found.get(key) or [Home()])[0], key, ())
    for key, lesson in world.lessons.items():
        yield key, Setup(world, lesson, Home(lesson.room), key, ())
