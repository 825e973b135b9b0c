"""NPCs as fighters: their bands, and their return after being beaten."""

from functools import partial
from typing import TypeGuard

from combat.board.grid import Hex
from combat.live import clock, store, wounds
from combat.live.bout import Bout
from combat.live.sheet import Sheet
from combat.live.starting import NpcEntrant
from combat.live.telling.audience import announce
from combat.rules.state import Fighter
from combat.words import plain
from world import runtime
from world.play.sides import FOES
from world.protocols import Character, Npc, Room, find_character
from world.runtime.zone_objects import post_of
from world.zonefile.staging.cast import npc_fighter

NEVER = 1e18


def is_npc(character: Character) -> TypeGuard[Npc]:
    return bool(getattr(character, "is_npc", False))


def is_away(npc: Character) -> bool:
    return store.sheet_of(npc.id).wakes_at > clock.now()


def npcs_in(room: Room | None) -> list[Npc]:
    here = room.characters if room else []
    return [each for each in here if is_npc(each) and not is_away(each)]


def npcs_with(player: Character) -> list[Npc]:
    """Those in the player's room who are there for them."""
    return npcs_in(player.location)


def foe(
    key: str,
    *,
    side: str = FOES,
    near: Hex | None = None,
    body: Character | None = None,
    skill: int | None = None,
) -> NpcEntrant:
    """The zone's NPC `key`, at full strength: one who was abandoned has healed."""
    return NpcEntrant(
        npc_fighter(runtime.current(), key, side, skill), body.id if body else 0, near
    )


def band_of(npc: Character, side: str = FOES) -> list[NpcEntrant]:
    """An NPC who stands in a room, and those who fight beside them and are free to."""
    world, own = runtime.current(), post_of(npc)
    others = (each for each in npcs_in(npc.location) if each != npc and not each.in_fight)
    posts = [(each, post_of(each)) for each in (npc, *others)]
    return [
        foe(post.npc, side=side, near=post.at, body=each)
        for each, post in posts
        if post
        and own
        and post.band == own.band
        and not (world.npcs[post.npc].roleplay or world.npcs[post.npc].trainer)
    ]


def _is_back(character: int) -> None:
    if (npc := find_character(character)) and npc.location and not npc.in_fight:
        announce(npc.location, f"{plain(npc.key)} is here again.")


def _has_lost(bout: Bout, npc: Fighter) -> bool:
    """One who stands as an objective is won gives ground, and does not attack again at once."""
    outcome = bout.fight.outcome
    return outcome is not None and outcome.winner not in ("", npc.side)


def leave_the_field(change: store.Change, before: Bout, bout: Bout) -> None:
    """With objectives, all who are beaten count their time from the fight's end, as a band."""
    is_set_piece = bout.is_over and bout.fight.purpose is not None
    for who in list(bout.bodies) if is_set_piece else wounds.leavers(before, bout):
        fighter, character = bout.fight.fighters[who], bout.bodies.get(who)
        if not (character and fighter.mind and (npc := find_character(character))):
            continue
        if npc.in_fight and store.bout_of(character) is not store.bouts.get(bout.id):
            continue
        if fighter.is_fighting and not _has_lost(bout, fighter):
            change.put_sheet(character, Sheet())
            continue
        post = post_of(npc)
        delay = post.returns_after if post else None
        change.put_sheet(character, Sheet(wakes_at=NEVER if delay is None else clock.now() + delay))
        if delay is not None:
            change.then(
                partial(clock.after, ("back", character), delay, partial(_is_back, character))
            )
