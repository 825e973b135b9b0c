"""A zone's encounter against a party."""

from collections.abc import Sequence

from msgspec import structs

from combat.minds import ambush_hex
from combat.rules.field import Field
from combat.rules.muster import enlist
from combat.rules.state import MAX_QI, Fight, Fighter
from server.simulation.matches import THEIRS
from world.zoning.model import World


def home(world: World, key: str) -> Field | None:
    """The map that an encounter is fought on, if its zone ties it to one."""
    if drawn := world.maps.get(world.encounters[key].map):
        return drawn.field
    rooms = [post.room for post in world.posts.values() if post.encounter == key]
    for wandering in world.wandering.values():
        rooms += wandering.rooms if key in wandering.encounters else ()
    return world.field(rooms[0]) if rooms else None


def mustered(world: World, key: str, field: Field, party: Sequence[Fighter]) -> Fight:
    encounter, qi = world.encounters[key], world.book.numbers.starting_qi
    foes = [(post.npc, post.at) for post in world.posts.values() if post.encounter == key]
    fight = Fight(field, {}, world.book, escape=encounter.escape)
    for fighter in party:
        fight = enlist(fight, fighter)
    for number, (kind, at) in enumerate(foes + world.muster(encounter.foes)):
        npc = world.npcs[kind]
        foe = Fighter(
            f"foe {number}",
            npc.name,
            THEIRS,
            0,
            hp=npc.hp,
            max_hp=npc.hp,
            qi=qi,
            mind=npc.temperament,
            skill=npc.skill,
            style=npc.style,
            melee=npc.weapon,
            ranged=npc.ranged,
            shooting=bool(npc.ranged and not npc.weapon),
            items=npc.items,
            companion=npc.companion,
        )
        fight = enlist(fight, foe, at)
        if npc.ambusher or encounter.ambush:
            lair, foe = ambush_hex(fight, foe.id), fight.fighters[foe.id]
            fight = fight.with_fighter(structs.replace(foe, at=lair, qi=min(MAX_QI, qi + 1)))
    return fight
