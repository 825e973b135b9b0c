"""The words for a coming or a going, which name no exit that the hearer has not found."""

from combat.words import plain
from world.protocols import Character, Exit, Room

_LEAVING = {"up": ("goes up", "go up"), "down": ("goes down", "go down")}
_ARRIVING = {"up": " from above", "down": " from below", "": ""}


def ways_between(here: Room | None, there: Room | None) -> list[Exit]:
    return [way for way in (here.exits if here else ()) if way.destination == there]


def _known(ways: list[Exit], hearer: Character) -> str:
    return next((plain(way.key) for way in ways if way.access(hearer, "view", default=True)), "")


def departure(ways: list[Exit], hearer: Character, how_many: int = 1) -> str:
    way = _known(ways, hearer)
    if way in _LEAVING:
        return _LEAVING[way][how_many > 1]
    return ("leave" if how_many > 1 else "leaves") + (f" by the {way} exit" if way else "")


def arrival(ways: list[Exit], hearer: Character, how_many: int = 1) -> str:
    way = _known(ways, hearer)
    return ("arrive" if how_many > 1 else "arrives") + _ARRIVING.get(way, f" by the {way} exit")
