"""Starting a fight against NPCs: those who stand in a room, or a zone's encounter."""

from collections.abc import Sequence

from msgspec import Struct, structs

from combat.board.field import Field
from combat.live.bout import Attachment, Bout
from combat.live.starting import Entrant, start
from combat.live.store import Change
from world import runtime
from world.play import npcs
from world.play.availability import why_protected
from world.play.joining import with_party
from world.play.sides import PLAYERS
from world.protocols import Character, Room, room_of
from world.runtime.zone_objects import post_of


class FromEncounter(Attachment, frozen=True):
    """The zone's encounter that a fight is."""

    stored_as = "encounter"
    key: str = ""


class Lineup(Struct, frozen=True):
    """NPCs who are about to fight, and on what terms."""

    foes: Sequence[Entrant]
    encounter: str = ""
    escape: bool = True
    field: Field | None = None  # by default the room's


def encounter(room: Room, key: str, present: Sequence[Entrant] = ()) -> Lineup:
    """An encounter's foes come after any who are `present`."""
    world = runtime.current()
    spec = world.encounters[key]
    field = room.field_from(world.maps[spec.map]) if spec.map else None
    return Lineup([*present, *npcs.mustered(spec.foes)], key, spec.escape, field)


def band(npc: Character) -> Lineup:
    """An NPC who stands in a room with their fellows, and any encounter that they lead."""
    foes, post = npcs.band_of(npc), post_of(npc)
    return (
        encounter(room_of(npc), post.encounter, foes) if post and post.encounter else Lineup(foes)
    )


def lying_in_wait(lineup: Lineup) -> list[Entrant]:
    """For a fight that the NPCs begin: those of them who ambush are marked so."""
    world = runtime.current()
    everyone = bool(lineup.encounter) and world.encounters[lineup.encounter].ambush
    return [
        structs.replace(each, ambusher=everyone or world.npcs[each.origin].ambusher)
        for each in lineup.foes
    ]


def fight(
    character: Character,
    lineup: Lineup,
    change: Change,
    target: Character | None = None,
    attached: Sequence[Attachment] = (),
    note: str = "",
) -> Bout:
    """Commits `change` with a fight of a player and their party against `lineup`."""
    return start(
        room_of(character),
        [*with_party(character, PLAYERS, target), *lineup.foes],
        escape=lineup.escape,
        field=lineup.field,
        attached=[FromEncounter(lineup.encounter), *attached],
        change=change,
        note=note,
    )


def ambush(
    character: Character,
    lineup: Lineup,
    change: Change,
    attached: Sequence[Attachment] = (),
    note: str = "",
) -> Bout | None:
    """NPCs begin it. None, with nothing committed, if the player cannot be attacked now."""
    if not lineup.foes or character.in_fight or why_protected(character):
        return None
    lineup = structs.replace(lineup, foes=lying_in_wait(lineup))
    return fight(character, lineup, change, attached=attached, note=note)
