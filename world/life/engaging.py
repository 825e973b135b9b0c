"""Who may fight whom. Every lethal fight that involves a player starts or grows through here.

Only a fight's own fighters can be caught by its areas, blasts and shoves, so to guard its
entrance is to guard them all.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import structs

from combat.live import store
from combat.live.audience import announce
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.readers import Character, Room, find, tell
from combat.live.starting import Entrant, entrant, join, start
from combat.live.store import Change
from combat.words import listed
from world import running
from world.life import challenges, npcs, parties
from world.life.sides import FOES, PLAYERS, foes_side, free_side
from world.life.standing import claimants, must_be_free, name_of, why_protected, why_unfit
from world.running import post_of


def _refuse_if(reason: str | None) -> None:
    if reason:
        raise Refused(reason)


def _safe(target: str) -> str:
    return f"This is a safe place, and nobody fights in earnest here. Try 'spar {target}'."


def _old_part(bout: Bout, character: Character) -> str | None:
    """The side of one who was in this fight before. Raises Refused if they may not return."""
    who = bout.who_is(character.id)
    if who is None:
        return None
    fighter = bout.fight.fighters[who]
    if fighter.state != "fled":
        how = "surrendered in" if fighter.state == "surrendered" else "were beaten in"
        raise Refused(f"You {how} that fight, and cannot rejoin it.")
    return fighter.side


def _why_not_against(bout: Bout, room: Room, side: str) -> str | None:
    """The zone's rule, against each player who would be on another side (E3)."""
    opposed = [f.name for f in bout.players if f.is_fighting and f.side != side]
    if opposed and room.rule != "open":
        return f"That would set you against {listed(opposed)}, who did not agree to fight you."
    return None


def _companions(character: Character) -> list[Character]:
    """The party members who are drawn into this character's fight."""
    return [
        member
        for member in parties.members(character)
        if member != character
        and member.location == character.location
        and not store.bout_of(member.id)
        and not why_protected(member)
    ]


def _with_party(
    character: Character, side: str, target: Character | None = None, bout: Bout | None = None
) -> list[Entrant]:
    drawn = [each for each in _companions(character) if not (bout and bout.who_is(each.id))]
    return [entrant(each, side, target) for each in (character, *drawn)]


def _told(room: Room, attacker: Character, target: Character) -> Change:
    change, name, whom = Change(), name_of(attacker), name_of(target)
    change.then(partial(tell, attacker, f"You attack {whom}!"))
    change.then(partial(tell, target, f"{name} attacks you!"))
    mates = _companions(attacker) + _companions(target)

    def tell_those_drawn_in() -> None:
        for mate in (mate for mate in mates if store.bout_of(mate.id)):
            tell(mate, f"{name} attacks {whom}, and you stand with your party.")

    change.then(tell_those_drawn_in)
    change.then(partial(announce, room, f"{name} attacks {whom}!"))
    return change


def _party_side(bout: Bout, character: Character) -> str | None:
    mates = set(parties.party_of(character.id).members)
    return next((f.side for f in bout.players if bout.bodies[f.id] in mates), None)


def _join(character: Character, target: Character, bout: Bout) -> None:
    name, room = name_of(target), character.location
    if bout.fight.spar:
        raise Refused(f"{name} is sparring, and a spar is joined only by invitation.")
    if bout.room != room.id or bout.tags.get("apart"):
        raise Refused(f"{name} is in a fight that you cannot reach.")
    friendly = _old_part(bout, character) or _party_side(bout, character)
    side = friendly or free_side(bout)
    if side == bout.fight.fighters[bout.who_is(target.id) or ""].side:
        raise Refused(f"{name} is on your side.")
    if npcs.is_npc(target) and not friendly and (holders := claimants(bout)):
        raise Refused(f"{name} is engaged by {listed(holders)}, who can 'combat invite' you in.")
    _refuse_if(_why_not_against(bout, room, side))
    join(bout, _with_party(character, side, target, bout), _told(room, character, target))


def _check_npc(npc: Character) -> None:
    spec, name = running.npc_spec(npc), name_of(npc)
    if spec.roleplay or not post_of(npc):
        raise Refused(f"{name} has no combat training, and cannot be attacked.")
    if spec.trainer:
        raise Refused(f"{name} never fights in earnest. Try 'spar {name}'.")


def _attack_npc(character: Character, npc: Character) -> None:
    room = character.location
    for bout in store.bouts_in(room.id):
        side = _party_side(bout, character)
        if (
            side
            and not bout.fight.spar
            and not bout.tags.get("apart")
            and not bout.who_is(character.id)
        ):
            _refuse_if(_why_not_against(bout, room, side))
            foes = npcs.band_of(npc, foes_side(bout))
            join(
                bout, [*_with_party(character, side, npc, bout), *foes], _told(room, character, npc)
            )
            return
    foes = npcs.band_of(npc)
    options: dict[str, Any] = {}
    if (post := post_of(npc)) and post.encounter:
        foes, options = encounter(room, post.encounter, foes)
    start(
        room,
        [*_with_party(character, PLAYERS, npc), *foes],
        change=_told(room, character, npc),
        **options,
    )


def encounter(
    room: Room, key: str, present: Sequence[Entrant] = ()
) -> tuple[list[Entrant], dict[str, Any]]:
    """An encounter's foes, after any who are `present`, and its options for `start` or `ambush`."""
    world = running.current()
    spec = world.encounters[key]
    foes = [*present, *(npcs.foe(npc, near=at) for npc, at in world.muster(spec.foes))]
    field = room.field_from(world.maps[spec.map]) if spec.map else None
    return foes, {"escape": spec.escape, "field": field, "tags": {"encounter": key}}


def _duel(challenger: Character, challenged: Character) -> None:
    """Agreed between these two, so no party is drawn in."""
    must_be_together(challenger, challenged)
    if challenger.location.rule == "safe":
        raise Refused(_safe(name_of(challenger)))
    pair = [entrant(challenger, PLAYERS, challenged), entrant(challenged, FOES, challenger)]
    start(challenger.location, pair, change=_told(challenger.location, challenger, challenged))


def must_be_together(challenger: Character, challenged: Character) -> None:
    """Whether an offer that `challenged` now accepts can still be taken up."""
    must_be_free(challenged)
    _refuse_if(why_unfit(challenger))
    if challenger.location != challenged.location:
        raise Refused(f"{name_of(challenger)} is no longer here.")


def _attack_player(character: Character, target: Character) -> None:
    room = character.location
    if room.rule == "consent":
        _refuse_if(why_unfit(target))
        begin = partial(_duel, character, target)
        challenges.offer(
            challenges.Challenge(character, target, "a fight in earnest", begin), "challenge"
        )
        return
    _refuse_if(why_protected(target))
    told = _told(room, character, target)
    for bout in store.bouts_in(room.id):
        strangers = not (bout.who_is(character.id) or bout.who_is(target.id))
        if strangers and not (bout.fight.spar or bout.tags.get("apart") or claimants(bout)):
            ours = _party_side(bout, character) or free_side(bout)
            theirs = _party_side(bout, target) or free_side(bout, [ours])
            both = _with_party(character, ours, target, bout) + _with_party(
                target, theirs, character, bout
            )
            join(bout, both, told)
            return
    start(
        room,
        _with_party(character, PLAYERS, target) + _with_party(target, FOES, character),
        change=told,
    )


def _check_target(character: Character, target: Character) -> None:
    if npcs.is_npc(target):
        _check_npc(target)
    elif parties.are_together(character, target):
        raise Refused(f"{name_of(target)} is in your party. Try 'spar {name_of(target)}'.")
    if character.location.rule == "safe":
        raise Refused(_safe(name_of(target)))


def attack(character: Character, target: Character) -> None:
    """For a player who is in no fight."""
    must_be_free(character)
    bout = store.bout_of(target.id)
    # In a safe place a fight can only have been brought to the party, and helping is no attack.
    if not (bout and npcs.is_npc(target) and _party_side(bout, character)):
        _check_target(character, target)
    if bout:
        _join(character, target, bout)
    elif npcs.is_npc(target):
        _attack_npc(character, target)
    else:
        _attack_player(character, target)


def drag_in(character: Character, target: Character, bout: Bout) -> None:
    """For a player in a fight, who turns on a bystander."""
    room = character.location
    if bout.fight.spar or bout.tags.get("apart") or store.bout_of(target.id):
        raise Refused(f"{name_of(target)} is not in your fight. 'combat enemies' lists who is.")
    _check_target(character, target)
    if npcs.is_npc(target):
        join(bout, npcs.band_of(target, foes_side(bout)), _told(room, character, target))
        return
    _refuse_if(why_protected(target))
    if room.rule != "open" or bout.who_is(target.id):
        raise Refused(f"{name_of(target)} cannot be brought into this fight against their will.")
    join(
        bout, _with_party(target, free_side(bout), character, bout), _told(room, character, target)
    )


def _come_to_aid(host: Character, guest: Character, number: int, *, opposed: bool) -> None:
    must_be_together(host, guest)
    bout = store.bout_of(host.id)
    if bout is None or bout.id != number:
        raise Refused(f"{name_of(host)} is no longer in that fight.")
    ours = bout.fight.fighters[bout.who_is(host.id) or ""].side
    side = _old_part(bout, guest) or (free_side(bout) if opposed else ours)
    if not bout.fight.spar:
        if _party_side(bout, guest) not in (None, side):
            raise Refused("That would set you against your own party.")
        _refuse_if(_why_not_against(bout, guest.location, side))
    join(bout, [entrant(guest, side)])


def invite(host: Character, guest: Character, bout: Bout, *, opposed: bool = False) -> None:
    """Onto the host's side, or with `opposed` into a spar on a side of their own."""
    if npcs.is_npc(guest) or bout.tags.get("apart"):
        raise Refused(f"{name_of(guest)} cannot be invited into this fight.")
    if store.bout_of(guest.id):
        raise Refused(f"{name_of(guest)} is already in a fight.")
    kind = (
        "a spar" if opposed else f"{'spar' if bout.fight.spar else 'fight in earnest'} side by side"
    )
    begin = partial(_come_to_aid, host, guest, bout.id, opposed=opposed)
    challenges.offer(challenges.Challenge(host, guest, kind, begin), "invite")


def ambush(
    character: Character, foes: Sequence[Entrant], change: Change | None = None, **options: Any
) -> Bout | None:
    """NPCs set upon a player and their party, or join the fight that they are in.

    None, with nothing committed, if the player cannot be attacked now.
    """
    foes = npcs.lying_in_wait(foes, options.get("tags", {}).get("encounter", ""))
    foes = [each for each in foes if not (each.body and store.bout_of(each.body))]
    bout = store.bout_of(character.id)
    if not foes or (bout and bout.fight.spar):
        return None
    if bout:
        side = foes_side(bout)
        return join(
            bout, [structs.replace(e, side=side) if e.side == FOES else e for e in foes], change
        )
    if why_protected(character) or find(character.db_location_id) is None:
        return None
    return start(
        character.location, [*_with_party(character, PLAYERS), *foes], change=change, **options
    )
