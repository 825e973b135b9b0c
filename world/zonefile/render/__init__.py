"""Maps and the ways between rooms, drawn as SVG."""

from collections.abc import Sequence

from world.zonefile.model import World, zone_of
from world.zonefile.render.battlefields import battlefield
from world.zonefile.render.graph import room_graph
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
    return drawn
