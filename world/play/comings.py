"""The words for somebody's coming and going, which name no exit that the hearer has not found."""

from combat.words import plain
from world.protocols import Character, Room

_LEAVING = {"up": ("goes up", "go up"), "down": ("goes down", "go down")}
_ARRIVING = {"up": " from above", "down": " from below", "": ""}


def _way_to(room: Room | None, hearer: Character) -> str:
    ways = hearer.location.exits_seen_by(hearer) if hearer.location else ()
    return next((plain(way.key) for way in ways if way.destination == room), "")


def departure(destination: Room | None, hearer: Character, how_many: int = 1) -> str:
    way = _way_to(destination, hearer)
    if way in _LEAVING:
        return _LEAVING[way][how_many > 1]
    return ("leave" if how_many > 1 else "leaves") + (f" by the {way} exit" if way else "")


def arrival(source: Room | None, hearer: Character, how_many: int = 1) -> str:
    way = _way_to(source, hearer)
    return ("arrive" if how_many > 1 else "arrives") + _ARRIVING.get(way, f" by the {way} exit")
