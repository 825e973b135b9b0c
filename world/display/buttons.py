"""What a client offers to click in a room. An offer is only a command, so it permits nothing.

Each names its subject in quotes, so that it means that one or nothing, whatever is here by then.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from combat.live import store
from combat.live.telling import viewpoint
from combat.orders.names import literal
from combat.rules.book import Style
from combat.views.messages.base import Offer
from combat.words import fold, plain
from world import runtime
from world.activities.run import run_of
from world.display import company, stories
from world.display.things import in_view
from world.play import attacking, loadout, npcs, parties, spoils, surrender
from world.play.customs import Customs, customs_here
from world.play.hindrances import awake, checked
from world.play.laid_low import how_down
from world.play.sparring import LEVELS, check_spar
from world.play.styles import common
from world.protocols import Character, room_of
from world.runtime.zone_objects import npc_spec
from world.stories import carrying
from world.stories.journal_text import entries_of


def _captives(character: Character) -> Iterator[Offer]:
    for captive in surrender.held_by(character.id):
        yield Offer(f"Release {captive.name}", f"release {literal(captive.name)}", main=True)
        yield Offer(f"Ransom {captive.name}", f"ransom {literal(captive.name)}", main=True)


def _loot(character: Character) -> Iterator[Offer]:
    pile = spoils.pile_of(character.id)
    if pile:
        yield Offer(f"Loot {spoils.things(pile)}", "loot all", main=True)
    for item, count in pile.items() if len(pile) > 1 else ():
        label = plain(f"Loot only {spoils.things({item: count})}")
        yield Offer(label, f"loot {literal(item)}", extra=True)
    if pile:
        yield Offer("Leave the loot", "loot leave", extra=True, sure="Give up your loot?")
    if sum(carrying.can_be_taken(character, each) for _, each in in_view(character)) > 1:
        yield Offer("Take all that lies here", "get all")


def _passwords(character: Character) -> Iterator[Offer]:
    """Only words that a description here tells people to say, so that a secret stays one."""
    room = room_of(character)
    triggers = runtime.current().triggers_for("say", room.zone_key) if room.zone_key else {}
    if not triggers:
        return
    texts = [room.description()]
    texts += [npc_spec(npc).description for npc in npcs.npcs_with(character)]
    hints = " ".join(text for text in map(fold, map(plain, texts)) if re.search(r"\bsay\b", text))
    for trigger in triggers.values():
        told = (word for word in trigger.words if re.search(rf"\b{re.escape(fold(word))}\b", hints))
        if word := plain(next(told, "")):
            yield Offer(f"Say “{word}”", f"say {word}")


def _watching(character: Character) -> Iterator[Offer]:
    """Their own fight first, if it goes on without them and they have looked away."""
    for bout in (bouts := store.bouts_in(character.db_location_id)):
        who = bout.who_is(character.id)
        if who and bout.fight.fighters[who].state != "fled" and not viewpoint.shown(character):
            yield Offer("Watch your fight", "watch", main=True)
            return
    if bouts:
        yield Offer("Hear of the fights here", "watch all", extra=True)
        yield Offer("Hear of no fight here", "watch stop", extra=True)


def in_room(character: Character, people: dict[str, Character]) -> list[Offer]:
    """What the character can do where they stand. These are the page's main buttons."""
    offers = [*_captives(character), *_watching(character)]
    if how_down(character):
        return offers
    offers += _loot(character)
    for name, other in people.items():
        if npcs.is_npc(other) and npc_spec(other).trainer:
            if npc_spec(other).conversation:
                offers.append(Offer(f"Talk to {name}", f"talk {literal(name)}", main=True))
            spar = Offer(f"Spar with {name}", f"spar {literal(name)}", main=True)
            offers.append(checked(spar, check_spar, character, other))
    if any(entry.step for entry in entries_of(character).values()):
        offers.append(Offer("What next?", "journal"))
    return [*offers, *_passwords(character)]


class Stand(NamedTuple):
    """What is the same for a player's offers on everybody in a crowd."""

    character: Character
    may_act: bool
    party: tuple[int, ...]
    customs: Customs
    studies: int | None
    is_safe: bool


def stand_of(character: Character) -> Stand:
    return Stand(
        character,
        may_act=not (how_down(character) or run_of(character.id)),
        party=parties.party_of(character.id).members,
        customs=customs_here(character),
        studies=character.db.studies,
        is_safe=room_of(character).rule == "safe",
    )


def with_person(stand: Stand, other: Character, name: str, *, in_full: bool) -> list[Offer]:
    """`name` tells them from any namesake here. A player's extra offers come only `in_full`."""
    character, bout = stand.character, store.bout_of(other.id)
    spec = npc_spec(other) if npcs.is_npc(other) else None
    whom = literal(name)
    offers = [Offer("Look", f"look {whom}")]
    if bout and not bout.is_nowhere:
        offers.append(Offer("Watch", f"watch {whom}", main=True))
    if stand.may_act:
        if spec and not bout:
            offers += stories.with_npc(character, other, name)
        offers += _as_a_fighter(stand, other, name)
    if spec:
        return offers
    if in_full:
        return [*offers, *company.face_to_face(character, other, name)]
    return [each for each in offers if not each.extra]


def _as_a_fighter(stand: Stand, other: Character, name: str) -> Iterator[Offer]:
    character, is_fighting, whom = stand.character, other.in_fight, literal(name)
    spec = npc_spec(other) if npcs.is_npc(other) else None
    together = other.id in stand.party
    if spec is None:
        if not is_fighting:
            yield checked(Offer("Spar", f"spar {whom}"), check_spar, character, other)
        if not together:
            yield company.invitation(character, other)
        yield from stand.customs.offers(character, other, name)
    elif spec.trainer and not is_fighting:
        for level in LEVELS:
            spar = Offer(f"Spar: {level}", f"spar {whom} {level}", extra=True)
            yield checked(spar, check_spar, character, other)
    if stand.studies == other.id:
        yield Offer("Stop studying", "study stop")
    elif not (spec and (spec.roleplay or spec.monster)):
        yield Offer("Study", f"study {whom}", extra=not spec)
    if spec and not spec.roleplay:
        yield Offer("Size up", f"consider {whom}", extra=True)
    spared = spec.trainer or spec.roleplay if spec else together
    if not (stand.is_safe or spared):
        sure = "" if spec else f"Attack {name} in earnest?"
        attack = Offer("Attack", f"attack {whom}", main=bool(spec and not is_fighting), sure=sure)
        yield checked(attack, attacking.check_attack, character, other)


def _stance(character: Character, style: Style) -> Offer:
    command, sure = f"stance {literal(style.name)}", ""
    if loss := loadout.loss_in_trade(character, style):
        command, sure = f"{command} anyway", plain(f"{loss} Trade it?")
    chosen = style.name == character.sheet.style
    return awake(
        character, Offer(plain(style.name), command, style.about, chosen=chosen, sure=sure)
    )


def styles(character: Character) -> list[Offer]:
    """In the yard, the first style may be traded for any of the common ones."""
    every, names = runtime.rulebook().styles, set(character.sheet.styles)
    if room_of(character).is_marked("yard"):
        names |= common()
    return [_stance(character, every[name]) for name in sorted(every) if name in names]
