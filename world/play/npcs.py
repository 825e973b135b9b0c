"""Which NPCs are there for a player, their bands, and their return after being beaten."""

from functools import partial
from typing import TypeGuard

from msgspec import structs

from combat.board.grid import Hex
from combat.live import clock, store, wounds
from combat.live.bout import Bout
from combat.live.sheet import Sheet
from combat.live.starting import NpcEntrant
from combat.live.store import Change
from combat.live.telling.audience import announce
from combat.rules.state import Fighter
from combat.words import plain
from world import runtime
from world.play import npc_marks
from world.play.customs import CUSTOMS_OF
from world.play.sides import FOES
from world.play.spoils import victors
from world.play.unseen import is_unseen
from world.protocols import Character, Npc, Room, find_character
from world.runtime.syncing import npc_stamp, shape
from world.runtime.zone_objects import is_follower, key_of, made_for, npc_key, npc_spec, post_of
from world.zonefile.model import Post
from world.zonefile.regimes import Regime, usual
from world.zonefile.staging.cast import npc_fighter

NEVER = 1e18


def is_npc(character: Character) -> TypeGuard[Npc]:
    return bool(getattr(character, "is_npc", False))


def is_away(npc: Character) -> bool:
    return store.sheet_of(npc.id).wakes_at > clock.now()


def npcs_in(room: Room | None) -> list[Npc]:
    """Whomever they are there for."""
    here = room.characters if room else []
    return [each for each in here if is_npc(each) and not is_away(each)]


def is_there_for(npc: Character, player: Character) -> bool:
    """Wherever the two are. Staff who walk unseen see everybody's."""
    if is_follower(npc):
        return npc_key(npc) in npc_marks.marks_of(Change(), player.id).followers
    if is_away(npc):
        return False
    return npc_marks.is_for(Change(), key_of(npc), player) or is_unseen(player)


def _follower(kind: str) -> Npc:
    key = f"/{kind}/follower"
    made: Npc = made_for("follower", key) or shape(
        None, "follower", key, npc_stamp(runtime.current().npcs[kind], None)
    )
    return made


def followers_of(player: Character) -> list[Npc]:
    kinds = npc_marks.marks_of(Change(), player.id).followers
    return [_follower(kind) for kind in kinds if kind in runtime.current().npcs]


def npcs_with(player: Character) -> list[Npc]:
    """Those in the player's room who are there for them, and those who follow them."""
    here = [npc for npc in npcs_in(player.location) if is_there_for(npc, player)]
    return here + followers_of(player)


def announce_npc(npc: Character, room: Room, text: str) -> None:
    """To those in the room for whom the NPC is there."""
    announce(room, text, *(each for each in room.characters if not is_there_for(npc, each)))


def foe(
    key: str,
    *,
    side: str = FOES,
    near: Hex | None = None,
    body: Character | None = None,
    skill: int | None = None,
    ruleset: str = "",
) -> NpcEntrant:
    """The zone's NPC `key`, at full strength: one who was abandoned has healed."""
    return NpcEntrant(
        npc_fighter(runtime.current(), key, side, skill, ruleset=ruleset),
        body.id if body else 0,
        near,
    )


def _fights_alone(npc: Character) -> bool:
    post, regime = post_of(npc), regime_for(npc)
    return not (post and post.encounter) and not CUSTOMS_OF[regime.ruleset].in_bands(regime)


def label_of(npc: Character) -> str:
    """Twins who are fought one at a time keep their numbers, whoever is away or in which fight."""
    others = filter(is_npc, npc.location.characters if npc.location else ())
    elder = [each for each in others if each.id < npc.id and each.key == npc.key]
    number = 1 + len(elder) if elder and is_npc(npc) and _fights_alone(npc) else 1
    return plain(npc.key) + (f" {number}" if number > 1 else "")


def posted(npc: Character, post: Post, side: str, ruleset: str = "") -> NpcEntrant:
    """Their hex is one of their own room's map, from which they may have walked."""
    is_home = getattr(npc.location, "zone_key", "") == post.room
    new = foe(post.npc, side=side, near=post.at if is_home else None, body=npc, ruleset=ruleset)
    if (label := label_of(npc)) == plain(npc.key):
        return new
    return structs.replace(new, fighter=structs.replace(new.fighter, name=label))


def regime_for(npc: Character) -> Regime:
    """That of a fight with them where they stand, unless a trigger has put them among strangers."""
    post, spec = post_of(npc), npc_spec(npc)
    room = getattr(npc.location, "zone_key", "")
    regime = runtime.current().regime(room, post.encounter if post else "")
    return regime if spec.suits(regime.ruleset) else usual(spec.ruleset)


def band_of(
    npc: Character, player: Character, side: str = FOES, *, ruleset: str = ""
) -> list[NpcEntrant]:
    """An NPC who stands in a room, and those who are free to fight the player beside them."""
    world, own, regime = runtime.current(), post_of(npc), regime_for(npc)
    ruleset = ruleset or regime.ruleset
    is_alone = _fights_alone(npc)
    here = (
        () if is_alone else (each for each in npcs_in(npc.location) if is_there_for(each, player))
    )
    others = (each for each in here if each != npc and not each.in_fight)
    posts = [(each, post_of(each)) for each in (npc, *others)]
    return [
        posted(each, post, side, ruleset)
        for each, post in posts
        if post
        and own
        and post.band == own.band
        and world.npcs[post.npc].suits(ruleset)
        and not (world.npcs[post.npc].roleplay or world.npcs[post.npc].trainer)
    ]


def _is_back(character: int) -> None:
    if (npc := find_character(character)) and npc.location and not npc.in_fight:
        announce_npc(npc, npc.location, f"{label_of(npc)} is here again.")
        CUSTOMS_OF[npc_spec(npc).ruleset].came_back(npc)


def await_return(npc: int, seconds: float) -> None:
    """Coming back needs no timer. This one tells of it."""
    clock.after(("back", npc), seconds, partial(_is_back, npc))


def _has_lost(bout: Bout, npc: Fighter) -> bool:
    """One who stands as an objective is won gives ground, and does not attack again at once."""
    outcome = bout.fight.outcome
    return outcome is not None and outcome.winner not in ("", npc.side)


def _settle_private_guests(change: Change, bout: Bout) -> None:
    """One is gone for those who beat them, and there again for any others."""
    for who, body in bout.bodies.items():
        fighter, npc = bout.fight.fighters[who], find_character(body)
        if fighter.mind and npc and npc_marks.is_private(change, key_of(npc)):
            change.put_sheet(body, Sheet())
            if _has_lost(bout, fighter):
                _send_off(change, bout, key_of(npc))


def _send_off(change: Change, bout: Bout, guest: str) -> None:
    for player in victors(bout):
        marks = npc_marks.marks_of(change, player)
        guests = tuple(key for key in marks.guests if key != guest)
        npc_marks.keep(change, player, structs.replace(marks, guests=guests))


def leave_the_field(change: Change, before: Bout, bout: Bout) -> None:
    """With objectives, all who are beaten count their time from the fight's end, as a band."""
    is_set_piece = bout.is_over and bout.fight.purpose is not None
    if bout.is_over and not bout.fight.spar:
        _settle_private_guests(change, bout)
    for who in list(bout.bodies) if is_set_piece else wounds.leavers(before, bout):
        fighter, character = bout.fight.fighters[who], bout.bodies.get(who)
        if not (character and fighter.mind and (npc := find_character(character))):
            continue
        if npc.in_fight and store.bout_of(character) is not store.bouts.get(bout.id):
            continue
        if fighter.is_fighting and not _has_lost(bout, fighter):
            change.put_sheet(character, Sheet())
            continue
        if npc_marks.is_private(change, key_of(npc)):
            # They are away until the fight's end says who has beaten them.
            is_back = bout.is_over or bout.fight.spar
            change.put_sheet(character, Sheet() if is_back else Sheet(wakes_at=NEVER))
            continue
        post = post_of(npc)
        if not post or post.returns_after is None:
            change.put_sheet(character, Sheet(wakes_at=NEVER))
            continue
        delay = CUSTOMS_OF[bout.fight.ruleset].away_for(bout, fighter, post.returns_after)
        change.put_sheet(character, Sheet(wakes_at=clock.now() + delay))
        change.then(partial(await_return, character, delay))
