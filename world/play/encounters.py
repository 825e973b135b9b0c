"""Fights that NPCs bring to a player."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from combat.live import store
from combat.live.bout import Attachment, Bout
from combat.live.starting import Entrant, start
from combat.live.store import Change
from world import runtime
from world.play import npcs
from world.play.availability import why_protected
from world.play.joining import with_party
from world.play.sides import PLAYERS
from world.protocols import Character, Room


class FromEncounter(Attachment, frozen=True):
    """The zone's encounter that a fight is."""

    stored_as = "encounter"
    key: str = ""


def encounter(
    room: Room, key: str, present: Sequence[Entrant] = ()
) -> tuple[list[Entrant], dict[str, Any]]:
    """An encounter's foes, after any who are `present`, and its options for `start` or `ambush`."""
    world = runtime.current()
    spec = world.encounters[key]
    foes = [*present, *(npcs.foe(npc, near=at) for npc, at in world.muster(spec.foes))]
    field = room.field_from(world.maps[spec.map]) if spec.map else None
    return foes, {"escape": spec.escape, "field": field, "attached": [FromEncounter(key)]}


def lying_in_wait(foes: Sequence[Entrant], key: str = "") -> list[Entrant]:
    """For a fight that the NPCs begin: those of them who ambush are marked so."""
    world = runtime.current()
    everyone = key in world.encounters and world.encounters[key].ambush
    return [
        structs.replace(each, ambusher=everyone or world.npcs[each.origin].ambusher)
        for each in foes
    ]


def ambush(
    character: Character, foes: Sequence[Entrant], change: Change | None = None, **options: Any
) -> Bout | None:
    """NPCs set upon a player and their party.

    None, with nothing committed, if the player cannot be attacked now.
    """
    if not foes or store.bout_of(character.id) or why_protected(character):
        return None
    keys = (each.key for each in options.get("attached", ()) if isinstance(each, FromEncounter))
    foes = lying_in_wait(foes, next(keys, ""))
    everybody = [*with_party(character, PLAYERS), *foes]
    return start(character.location, everybody, change=change, **options)
