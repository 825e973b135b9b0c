"""The effects on a room's NPCs: `spawn`, `follow` and `leave`."""

from collections.abc import Sequence

from msgspec import structs

from combat.live.store import Change
from combat.live.telling import missed
from combat.words import listed, plain
from world import runtime
from world.play import npc_marks, npcs
from world.play.npc_marks import marks_of, place_of
from world.protocols import Character, Room
from world.runtime.zone_objects import key_of, kind_of
from world.triggers import delayed, spawned_npcs
from world.triggers.fights import Cause
from world.triggers.scene import Scene, hearers_in
from world.zonefile.effects import TriggerEffect
from world.zonefile.members import Arrival


def do(effect: TriggerEffect, scene: Scene, change: Change, players: Sequence[Character]) -> None:
    if effect.spawn:
        _spawn(effect.spawn, scene, change, players)
    for player in players:
        if effect.follow:
            _follow(effect.follow, scene.room, change, player)
        elif effect.leave:
            _leave(effect.leave, scene.room, change, player)


def kinds_here(scene: Scene, change: Change, player: Character) -> set[str]:
    standing = map(kind_of, _there_for(player, _standing(scene.room, change), change))
    return {*standing, *marks_of(change, player.id).followers}


def _standing(room: Room, change: Change) -> list[str]:
    """The keys of the room's NPCs, whomever they are there for."""
    keys = (*map(key_of, npcs.npcs_in(room)), *spawned_npcs.coming(change, room))
    return list(dict.fromkeys(filter(None, keys)))


def _there_for(player: Character, keys: list[str], change: Change) -> list[str]:
    return [key for key in keys if npc_marks.is_for(change, key, player)]


def _name(kind: str) -> str:
    spec = runtime.current().npcs.get(kind)
    return plain(spec.name) if spec else "Somebody"


def _spawn(arrival: Arrival, scene: Scene, change: Change, players: Sequence[Character]) -> None:
    room, standing = scene.room, _standing(scene.room, change)
    guests = list(spawned_npcs.guests_of(room, arrival))
    before = {hearer: _there_for(hearer, standing, change) for hearer in hearers_in(room)}
    for key in guests:
        # What follows from a fight is told to one player, and is a part of their story alone.
        is_theirs = scene.private and runtime.current().npcs[kind_of(key)].roleplay
        is_private = arrival.seen_by == "player" if arrival.seen_by else is_theirs
        _invite(key, change, players, is_private=is_private, is_here=key in standing)
    for player in players:
        marks = marks_of(change, player.id)
        gone = tuple(place for place in marks.gone if place not in map(place_of, guests))
        npc_marks.keep(change, player.id, structs.replace(marks, gone=gone))
    spawned_npcs.expect(change, room, guests)
    delayed.delay(change, scene, players[0], TriggerEffect(spawn=arrival), Cause())
    standing = _standing(room, change)
    for hearer, had in before.items():
        new = [key for key in _there_for(hearer, standing, change) if key not in had]
        if new and not hearer.in_fight:
            names = listed([_name(kind_of(key)) for key in new])
            missed.inform(change, hearer.id, f"{names} arrive{'' if new[1:] else 's'}.")


def _invite(
    guest: str, change: Change, players: Sequence[Character], *, is_private: bool, is_here: bool
) -> None:
    """Settles for whom a guest is there. One who is here for everybody stays so."""
    if is_here and not npc_marks.is_private(change, guest):
        return
    # The room's own NPC, who had left them, comes back in place of a guest.
    is_back = guest.replace("/guest ", "/") in runtime.current().posts and all(
        place_of(guest) in marks_of(change, player.id).gone for player in players
    )
    npc_marks.set_private(change, guest, is_private or is_back)
    for player in players if is_private and not is_back else ():
        npc_marks.add_guest(change, player.id, guest)


def _send_off(kind: str, room: Room, change: Change, player: Character) -> None:
    """Those of that kind who are here for the player, though they may lie beaten."""
    keys = (*map(key_of, room.characters), *spawned_npcs.coming(change, room))
    here = [key for key in keys if kind_of(key) == kind and npc_marks.is_for(change, key, player)]
    marks = marks_of(change, player.id)
    gone = tuple(dict.fromkeys((*marks.gone, *map(place_of, here))))
    guests = tuple(key for key in marks.guests if key not in here)
    npc_marks.keep(change, player.id, structs.replace(marks, gone=gone, guests=guests))


def _follow(kind: str, room: Room, change: Change, player: Character) -> None:
    if kind in marks_of(change, player.id).followers:
        return
    _send_off(kind, room, change, player)
    marks = marks_of(change, player.id)
    npc_marks.keep(change, player.id, structs.replace(marks, followers=(*marks.followers, kind)))
    missed.inform(change, player.id, f"{_name(kind)} now follows you.")


def _leave(kind: str, room: Room, change: Change, player: Character) -> None:
    marks = marks_of(change, player.id)
    if kind not in marks.followers:
        _send_off(kind, room, change, player)
        return
    followers = tuple(each for each in marks.followers if each != kind)
    npc_marks.keep(change, player.id, structs.replace(marks, followers=followers))
    missed.inform(change, player.id, f"{_name(kind)} no longer follows you.")
