"""Bands of NPCs who patrol or wander.

Only those on whose rounds a player stands are looked at. The rest cost nothing, and catch up in
one move as somebody comes.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from msgspec import Struct

from combat.live import clock, randomness, store
from combat.live.errors import contained
from combat.live.store import Change
from combat.live.telling.readers import tell
from combat.words import listed
from world import runtime
from world.play import hostility, npcs
from world.play.availability import name_of
from world.play.comings import arrival, departure, ways_between
from world.protocols import Character, Npc, Room
from world.runtime import doors
from world.runtime.zone_objects import made_for, room_for
from world.zonefile.homes import rounds_of
from world.zonefile.model import Post, World

# However long wanderers were left alone, so many steps take them as good as anywhere.
MOST_STRAYED = 20


class Progress(Struct, frozen=True):
    since: float  # by `play_time`
    stop: int = -1  # their place in a patrol's list, which may name a room twice


@dataclass
class _Rota:
    """One world's bands that roam."""

    world: World | None = None
    began: float = 0
    members: dict[str, list[str]] = field(default_factory=dict)
    by_room: dict[str, list[str]] = field(default_factory=dict)
    due: dict[str, float] = field(default_factory=dict)


_rota = _Rota()


def _rota_of(world: World) -> _Rota:
    global _rota
    if _rota.world is not world:
        _rota = _Rota(world, clock.play_time())
        for key, post in world.posts.items():
            if post.patrol or post.wander:
                _rota.members.setdefault(post.band, []).append(key)
        for band in _rota.members:
            for room in rounds_of(world.posts[band]):
                _rota.by_room.setdefault(room, []).append(band)
    return _rota


def resume() -> None:
    global _rota
    _rota = _Rota()


def stir(rooms: Iterable[Room | None], is_talking: Callable[[Character], bool]) -> None:
    """Moves on each band that is due to, and whose rounds take in one of these rooms."""
    world, now = runtime.current(), clock.play_time()
    rota, keys = _rota_of(world), (getattr(room, "zone_key", "") for room in rooms)
    for band in dict.fromkeys(band for key in keys for band in rota.by_room.get(key, ())):
        post = world.posts[band]
        if band not in rota.due:
            kept = store.record(f"roaming:{band}", Progress)
            rota.due[band] = min(kept.since if kept else rota.began, now) + post.every
        if (late := now - rota.due[band]) < 0:
            continue
        rota.due[band] = now + post.every - late % post.every
        with contained():
            members = list(filter(None, (made_for("npc", key) for key in rota.members[band])))
            if not any(npcs.is_away(npc) or npc.in_fight or is_talking(npc) for npc in members):
                _go_on(world, post, members, int(late // post.every) + 1)


def _open_ways(world: World, room: str) -> list[str]:
    """The rooms to which an NPC can walk. An exit's `if` is asked only of players."""
    return [
        way.to
        for name, way in world.rooms[room].exits.items()
        if not (door := world.doors.get((room, name))) or doors.state_of(door) == "open"
    ]


def _patrolled(world: World, post: Post, room: str, stop: int, steps: int) -> tuple[str, int]:
    route = post.patrol
    if not (0 <= stop < len(route) and route[stop] == room):
        stop = route.index(room) if room in route else -1
    for _ in range(min(steps, len(route) + 1 + (steps - 1) % len(route))):
        following = (stop + 1) % len(route)
        if route[following] not in (room, *_open_ways(world, room)):
            break
        room, stop = route[following], following
    return room, stop


def _strayed(world: World, post: Post, room: str, leader: int, steps: int) -> str:
    dice, rounds = randomness.between_fights("roaming", leader), rounds_of(post)
    for _ in range(min(steps, MOST_STRAYED)):
        room = dice.choice([each for each in _open_ways(world, room) if each in rounds] or [room])
    return room


def _go_on(world: World, post: Post, members: list[Npc], steps: int) -> None:
    if not members:
        return
    record = f"roaming:{post.band}"
    room, stop = getattr(members[0].location, "zone_key", ""), -1
    if room not in rounds_of(post):  # Staff have moved them.
        room = post.room
    elif post.patrol:
        kept = store.record(record, Progress)
        room, stop = _patrolled(world, post, room, kept.stop if kept else -1, steps)
    else:
        room = _strayed(world, post, room, members[0].id, steps)
    if not (destination := room_for(room)):
        return
    change, movers = Change(), [npc for npc in members if npc.location != destination]
    change.put_record(record, Progress(clock.play_time(), stop))
    for npc in movers:
        npc.store_location(destination, change)
    if movers:
        change.then(partial(_move, movers, destination))
    change.commit()


def _move(movers: list[Npc], destination: Room) -> None:
    source = movers[0].location
    _announce(movers, source, partial(departure, ways_between(source, destination)))
    for npc in movers:
        npc.stand_in(destination)
    _announce(movers, destination, partial(arrival, ways_between(destination, source)))
    # Not at once: they may be catching up in the middle of a player's move.
    clock.after(("roamed", destination.id), 0, partial(_look_round, destination))


def _look_round(room: Room) -> None:
    hostility.look_round([each for each in room.characters if not npcs.is_npc(each)])


def _announce(movers: list[Npc], room: Room | None, words: Callable[[Character, int], str]) -> None:
    for hearer in room.characters if room else ():
        if hearer.sessions.count() and not hearer.in_fight:
            names = [name_of(npc) for npc in movers if npcs.is_there_for(npc, hearer)]
            if names:
                tell(hearer, f"{listed(names)} {words(hearer, len(names))}.")
