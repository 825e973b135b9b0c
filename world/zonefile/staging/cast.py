"""A zone's NPCs as fighters."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from combat.board.grid import DIRECTIONS, heading
from combat.rules.book import Repertoire
from combat.rules.interludes import Newcomer
from combat.rules.state import Fight, Fighter, Phase
from combat.rules.watch import Route, Watch
from world.zonefile.maps import hex_of
from world.zonefile.members import SHORT_WAYS, Combatant
from world.zonefile.model import World
from world.zonefile.npc_habits import habits_of
from world.zonefile.npcs import NpcSpec


def _phases(npc: NpcSpec, own: Repertoire) -> Iterator[Phase]:
    for spec in npc.phases:
        given = {name: getattr(spec, name) for name in Repertoire.__struct_fields__}
        own = structs.replace(own, **{name: v for name, v in given.items() if v is not None})
        yield Phase(spec.hp, spec.name, spec.text, own, spec.qi, spec.temperament or "")


def npc_fighter(world: World, key: str, side: str, skill: int | None = None) -> Fighter:
    """At full strength, and yet to be given an id and a hex."""
    npc, skill = world.npcs[key], skill or world.npcs[key].skill
    own = Repertoire(npc.traits, npc.abilities, npc.forms)
    qi = world.book.numbers.starting_qi if npc.qi is None else npc.qi
    return Fighter(
        "",
        npc.name,
        side,
        0,
        hp=npc.hp,
        max_hp=npc.hp,
        qi=0 if npc.thing else qi,
        pronoun="it" if npc.thing else npc.pronoun,
        mind="bystander" if npc.thing else npc.temperament,
        skill=skill,
        habits=() if npc.thing else habits_of(world, key, skill),
        origin=key,
        part="thing" if npc.thing else "",
        own=None if own == Repertoire() else own,
        phases=tuple(_phases(npc, own)),
        pace=npc.pace,
        style=npc.style,
        styles=npc.other_styles,
        melee=npc.weapon,
        ranged=npc.ranged,
        shooting=bool(npc.ranged and not npc.weapon),
        items={name: count for name, count in npc.items.items() if name in world.book.items},
        companion=npc.companion,
    )


def on_guard(fight: Fight, guard: Fighter, member: Combatant | None = None) -> Fighter:
    """One who is given no way to face looks along their route, or else away from the intruders."""
    at, route = guard.at, tuple(map(hex_of, member.route)) if member else ()
    looks = tuple(DIRECTIONS[SHORT_WAYS.get(way, way)] for way in member.faces) if member else ()
    if route and at not in route:
        route = (*route, at)
    leg = (route.index(at) + 1) % len(route) if route else 0
    intruder = next((each.at for each in fight.standing if each.side != guard.side), at)
    if looks:
        facing = looks[0]
    elif route and route[leg] != at:
        facing = heading(at, route[leg])
    else:
        facing = heading(intruder, at)
    watch = Watch(facing, looks or (() if route else (facing,)))
    return structs.replace(guard, watch=watch, route=Route(route or (at,), leg))


def recruits(
    world: World, members: Iterable[Combatant], side: str, *, allied: bool = False
) -> Iterator[tuple[Newcomer, Combatant]]:
    """Without any kind that a reload has taken away since `members` were stored."""
    for member in members:
        for key, at in world.muster([member]):
            if key not in world.npcs:
                continue
            fighter = npc_fighter(world, key, side)
            if allied and not fighter.part:
                fighter = structs.replace(fighter, part="ally")
            start = hex_of(member.route[0]) if at is None and member.route else at
            yield (fighter, start), member
