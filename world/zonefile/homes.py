"""Where the zones start each encounter, and on what terms."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from combat.board.exits import DEFAULT_FIELD, fitted
from combat.board.field import Field
from world.zonefile.effect_lists import Effects, activity_effects, trigger_effects
from world.zonefile.model import Post, World
from world.zonefile.triggers import IN_FIGHTS, Trigger


class Home(Struct, frozen=True):
    room: str = ""  # empty for an encounter that no zone starts
    band: tuple[Post, ...] = ()  # those who stand in the room, and are among its foes
    activity: str = ""  # the one of which it is a round
    map: Field | None = None  # for a simulation, in place of its own


def is_fierce(world: World, post: Post) -> bool:
    """Whether they attack a player on sight."""
    return bool(post.encounter and not post.waits) or world.npcs[post.npc].hostile


def homes(world: World) -> dict[str, list[Home]]:
    """For each encounter that a spawn, a trigger, an activity or a wandering list starts."""
    found: dict[str, dict[Home, None]] = {}
    sequels: dict[str, list[str]] = {}
    for trigger in world.triggers.values():
        if not trigger.room:
            sequels.setdefault(trigger.encounter, []).extend(_battles(trigger_effects(trigger)))
    waiting = list(_starts(world))
    for key, home in waiting:
        if home.room in world.rooms and home not in found.setdefault(key, {}):
            found[key][home] = None
            waiting += [(sequel, Home(home.room)) for sequel in sequels.get(key, ())]
    return {key: list(each) for key, each in found.items()}


def home_field(world: World, drawn: str, home: Home) -> Field:
    """With the room's exits. `drawn` is the encounter's `map`, which may be empty."""
    if home.map:
        return home.map
    if not drawn:
        return world.field(home.room) if home.room else DEFAULT_FIELD
    field = world.maps[drawn].field
    return fitted(field, world.sides(home.room)) if home.room else field


def _battles(effects: Effects) -> list[str]:
    return [effect.battle.encounter for effect, _ in effects if effect.battle]


def _starts(world: World) -> Iterator[tuple[str, Home]]:
    bands: dict[str, list[Post]] = {}
    for post in world.posts.values():
        if post.encounter:
            bands.setdefault(post.band, []).append(post)
    for band in bands.values():
        yield band[0].encounter, Home(band[0].room, tuple(band))
    for trigger in world.triggers.values():
        for key in _battles(trigger_effects(trigger)):
            yield from ((key, Home(room)) for room in trigger.room)
    for key, activity in world.activities.items():
        yield from ((fight, Home(room, activity=key)) for _, fight, room in activity.fights)
        yield from ((each, Home(activity.start)) for each in _battles(activity_effects(activity)))
    scripted = {room for each in world.triggers.values() if _bears(each) for room in each.room}
    for wandering in world.wandering.values():
        for room in _unlike(world, wandering.rooms, scripted):
            yield from ((key, Home(room)) for key in wandering.encounters)


def _bears(trigger: Trigger) -> bool:
    """Whether it could make a difference to a fight."""
    effects = (effect for effect, _ in trigger_effects(trigger))
    return trigger.when in IN_FIGHTS or any(
        each.needs_fight or each.spawn or each.change or each.hook for each in effects
    )


def _unlike(world: World, rooms: Iterable[str], scripted: set[str]) -> list[str]:
    """One room stands for all that have its map and no trigger that bears on a fight."""
    kinds: dict[tuple[str, str], str] = {}
    for room in filter(world.rooms.__contains__, rooms):
        kinds.setdefault((world.rooms[room].map, room if room in scripted else ""), room)
    return list(kinds.values())
