"""NPCs as fighters: their sheets, their bands, and their return after being beaten."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeGuard

from msgspec import structs

from combat.board.grid import Hex
from combat.live import clock, store, wounds
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.sheet import Sheet
from combat.live.starting import Entrant, admitted
from combat.live.telling.audience import announce
from combat.words import plain
from world import runtime
from world.play.sides import FOES, foes_side
from world.protocols import Character, Npc, Room, find_character
from world.runtime.zone_objects import post_of
from world.zonefile.members import Member
from world.zonefile.npc_habits import habits_of

NEVER = 1e18


def is_npc(character: Character) -> TypeGuard[Npc]:
    return bool(getattr(character, "is_npc", False))


def is_away(npc: Character) -> bool:
    return store.sheet_of(npc.id).wakes_at > clock.now()


def npcs_in(room: Room | None) -> list[Npc]:
    here = room.characters if room else []
    return [each for each in here if is_npc(each) and not is_away(each)]


def foe(
    key: str,
    *,
    side: str = FOES,
    near: Hex | None = None,
    body: Character | None = None,
    skill: int | None = None,
) -> Entrant:
    """The zone's NPC `key`, at full strength: one who was abandoned has healed."""
    world = runtime.current()
    npc = world.npcs[key]
    sheet = Sheet(
        hp=npc.hp,
        max_hp=npc.hp,
        full_hp=npc.hp,
        style=npc.style,
        styles=npc.other_styles,
        melee=npc.weapon,
        ranged=npc.ranged,
        items=dict(npc.items),
        companion=npc.companion,
        summoned=bool(npc.companion),
        pronoun=npc.pronoun,
    )
    character, skill = body.id if body else 0, skill or npc.skill
    habits = habits_of(world, key, skill)
    return Entrant(
        npc.name, side, sheet, character, npc.temperament, skill, key, near, habits=habits
    )


def mustered(members: Iterable[Member]) -> list[Entrant]:
    """Without any kind that a reload has taken away since `members` were stored."""
    world = runtime.current()
    return [foe(npc, near=at) for npc, at in world.muster(members) if npc in world.npcs]


def reinforced(change: store.Change, bout: Bout, foes: Sequence[Entrant]) -> Bout:
    """With more foes, which goes on even if it had ended. The same Bout if it can take none."""
    if not foes or not any(fighter.is_fighting for fighter in bout.players):
        return bout
    side = foes_side(bout)
    going_on = bout.with_fight(structs.replace(bout.fight, outcome=None, quiet_rounds=0))
    with suppress(Refused), change.attempt():  # the field is full
        return admitted(change, going_on, [structs.replace(each, side=side) for each in foes])
    return bout


def band_of(npc: Character, side: str = FOES) -> list[Entrant]:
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


def leave_the_field(change: store.Change, before: Bout, bout: Bout) -> None:
    for who in wounds.leavers(before, bout):
        fighter, character = bout.fight.fighters[who], bout.bodies.get(who)
        if not (character and fighter.mind and (npc := find_character(character))):
            continue
        if fighter.is_fighting:
            change.put_sheet(character, Sheet())
            continue
        post = post_of(npc)
        delay = post.returns_after if post else None
        change.put_sheet(character, Sheet(wakes_at=NEVER if delay is None else clock.now() + delay))
        if delay is not None:
            change.then(
                partial(clock.after, ("back", character), delay, partial(_is_back, character))
            )
