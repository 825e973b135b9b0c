"""The words for a coming or a going, which name no exit that the hearer has not found."""

from combat.board.exits import exit_name
from combat.words import plain
from world.protocols import Character, Exit, Room

_LEAVING = {"up": ("goes up", "go up"), "down": ("goes down", "go down")}
_ARRIVING = {"up": " from above", "down": " from below", "": ""}


def ways_between(here: Room | None, there: Room | None) -> list[Exit]:
    return [way for way in (here.exits if here else ()) if way.destination == there]


def _stated_back(way: Exit) -> str:
    spec = getattr(way, "spec", None)
    return exit_name(spec.back) if spec else ""


def ways_back(way: Exit) -> list[Exit]:
    """An exit's other end, if it has one. Two rooms may be joined in more ways than one."""
    backs = ways_between(way.destination, way.location)
    stated = [b for b in backs if _stated_back(way) == b.key or _stated_back(b) == way.key]
    unclaimed = [back for back in backs if not _stated_back(back)]
    return stated or (unclaimed if len(unclaimed) == 1 else [])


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
