"""What was announced a round ahead, coming to pass (C1 to C3)."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import count

from msgspec import structs

from combat.board.grid import Hex
from combat.board.terrain import BLOCKS_FEET, Terrain
from combat.rules import events as ev
from combat.rules import hazards
from combat.rules.book import Rulebook
from combat.rules.placement import NoRoom, enlist
from combat.rules.resolution import Resolution
from combat.rules.state import Fight, Fighter


def gives_way(book: Rulebook, terrain: str) -> bool:
    """Whether one under whom this ground comes takes a long fall."""
    return terrain == Terrain.CHASM or book.hazard(terrain).brink


def coming_ground(fight: Fight) -> dict[Hex, str]:
    return {at: omen.terrain for omen in fight.omens if omen.terrain for at in omen.hexes}


def without_ground(fight: Fight, hexes: Collection[Hex]) -> Fight:
    """With no ground announced for these hexes."""
    left = (
        structs.replace(omen, hexes=tuple(at for at in omen.hexes if at not in hexes))
        if omen.terrain
        else omen
        for omen in fight.omens
    )
    return structs.replace(fight, omens=tuple(omen for omen in left if omen.hexes))


def shift_ground(resolution: Resolution) -> None:
    changes = {}
    for at, terrain in coming_ground(resolution.fight).items():
        actor = resolution.occupant.get(at)
        stays = actor is not None
        if actor and gives_way(resolution.book, terrain):
            stays = not hazards.drops_out(resolution, actor)
        if not (stays and terrain in BLOCKS_FEET):
            changes[at] = terrain
            resolution.lingering.pop(at, None)
    resolution.reshape(changes, "shift")
    for at, terrain in coming_ground(resolution.fight).items():
        if (actor := resolution.occupant.get(at)) and gives_way(resolution.book, terrain):
            hazards.fall(resolution, actor, None)


def brought(
    fight: Fight, newcomers: Iterable[tuple[Fighter, Hex | None]]
) -> tuple[Fight, list[ev.Event]]:
    """Each on their hex or near it, under a new id, for as long as the field has room."""
    events: list[ev.Event] = []
    with suppress(NoRoom):
        for fighter, near in newcomers:
            ids = (f"f{number}" for number in count(len(fight.fighters) + 1))
            who = next(each for each in ids if each not in fight.fighters)
            fight = enlist(fight, structs.replace(fighter, id=who), near)
            events.append(ev.Arrived(ev.END, who, fight.fighters[who].at))
    return fight, events


def arrivals(fight: Fight, events: list[ev.Event]) -> Fight:
    """The fight with nothing left to come. Who came is added to `events`."""
    if not fight.omens:
        return fight
    coming = [(each, each.at) for omen in fight.omens for each in omen.fighters]
    fight, arrived = brought(structs.replace(fight, omens=()), coming)
    events += arrived
    return fight
