"""A zone's encounter against a party."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from combat.board.exits import DEFAULT_FIELD
from combat.board.field import Field
from combat.minds.scouting import ambush_hex
from combat.rules.placement import enlist
from combat.rules.state import MAX_QI, Fight, Fighter
from tools.simulation.matches import THEIRS
from world.zonefile.model import World
from world.zonefile.npc_habits import habits_of
from world.zonefile.triggers import TriggerEffect


def _starts(effects: Iterable[TriggerEffect], key: str) -> bool:
    battles = (effect.battle for effect in effects if effect.battle)
    return any(b.encounter == key or _starts((*b.won, *b.lost, *b.fled), key) for b in battles)


def _rooms(world: World, key: str) -> Iterator[str]:
    """Where the zones start an encounter."""
    yield from (post.room for post in world.posts.values() if post.encounter == key)
    for trigger in world.triggers.values():
        yield from trigger.room if _starts((*trigger.do, *trigger.otherwise), key) else ()
    for activity in world.activities.values():
        room = activity.start
        for each in activity.rounds:
            room = each.room or room
            if each.fight == key:
                yield room
    for wandering in world.wandering.values():
        yield from wandering.rooms if key in wandering.encounters else ()


def homes(world: World, key: str) -> list[Field]:
    """The maps that an encounter is fought on."""
    if drawn := world.maps.get(world.encounters[key].map):
        return [drawn.field]
    return [world.field(room) for room in dict.fromkeys(_rooms(world, key))] or [DEFAULT_FIELD]


def _is_stealthy(world: World, key: str) -> bool:
    missions = (activity for activity in world.activities.values() if activity.stealth)
    return any(each.fight == key for mission in missions for each in mission.rounds)


def foe_of(world: World, kind: str, who: str) -> Fighter:
    npc = world.npcs[kind]
    return Fighter(
        who,
        npc.name,
        THEIRS,
        0,
        hp=npc.hp,
        max_hp=npc.hp,
        qi=world.book.numbers.starting_qi,
        mind=npc.temperament,
        skill=npc.skill,
        habits=habits_of(world, kind, npc.skill),
        style=npc.style,
        styles=npc.other_styles,
        melee=npc.weapon,
        ranged=npc.ranged,
        shooting=bool(npc.ranged and not npc.weapon),
        items=npc.items,
        companion=npc.companion,
    )


def mustered(world: World, key: str, field: Field, party: Sequence[Fighter]) -> Fight:
    encounter, qi = world.encounters[key], world.book.numbers.starting_qi
    foes = [(post.npc, post.at) for post in world.posts.values() if post.encounter == key]
    fight = Fight(field, {}, world.book, stealth=_is_stealthy(world, key), escape=encounter.escape)
    for fighter in party:
        fight = enlist(fight, fighter)
    for number, (kind, at) in enumerate(foes + world.muster(encounter.foes)):
        npc, foe = world.npcs[kind], foe_of(world, kind, f"foe {number}")
        fight = enlist(fight, foe, at)
        if npc.ambusher or encounter.ambush:
            foe = fight.fighters[foe.id]
            lair = ambush_hex(fight, foe.id) if at is None else foe.at
            fight = fight.with_fighter(structs.replace(foe, at=lair, qi=min(MAX_QI, qi + 1)))
    return fight
