"""What a client offers to click in a room. An offer is only a command, so it permits nothing.

Each names its subject in quotes, so that it means that one or nothing, whatever is here by then.
"""

import re
from collections.abc import Iterator

from combat.live import store
from combat.live.telling import feed
from combat.orders.names import literal
from combat.rules.book import Style
from combat.views.messages.base import Offer
from combat.words import fold, plain
from world import runtime
from world.activities.run import run_of
from world.display import stories
from world.play import challenges, loadout, npcs, parties, spoils, surrender
from world.play.availability import name_of
from world.play.people import people_here
from world.play.sparring import LEVELS
from world.play.styles import common
from world.protocols import Character, room_of
from world.runtime.zone_objects import npc_spec
from world.stories.journal_text import entries_of


def _answers(character: Character) -> Iterator[Offer]:
    for challenge in challenges.pending_for(character):
        name = name_of(challenge.challenger)
        yield Offer(
            f"Accept {name}'s offer of {challenge.kind}", f"accept {literal(name)}", main=True
        )
        yield Offer(f"Decline {name}'s offer", f"decline {literal(name)}")
    for captive in surrender.held_by(character.id):
        yield Offer(f"Release {captive.name}", f"release {literal(captive.name)}", main=True)
        yield Offer(f"Ransom {captive.name}", f"ransom {literal(captive.name)}", main=True)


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
    """For one who is out of a fight that goes on, and has looked away from it."""
    for bout in store.bouts_in(character.db_location_id):
        who = bout.who_is(character.id)
        if who and bout.fight.fighters[who].state != "fled" and not feed.shown(character):
            yield Offer("Watch your fight", "watch", main=True)
            return


def in_room(character: Character) -> list[Offer]:
    """What the character can do where they stand. These are the page's main buttons."""
    offers = [*_answers(character), *_watching(character)]
    if character.sheet.is_down:
        return offers
    if pile := spoils.pile_of(character.id):
        offers.append(Offer(f"Loot {spoils.things(pile)}", "loot all", main=True))
    for name, other in people_here(character).items():
        if npcs.is_npc(other) and npc_spec(other).trainer:
            if npc_spec(other).conversation:
                offers.append(Offer(f"Talk to {name}", f"talk {literal(name)}", main=True))
            offers.append(Offer(f"Spar with {name}", f"spar {literal(name)}", main=True))
    if any(entry.step for entry in entries_of(character).values()):
        offers.append(Offer("What next?", "journal"))
    return [*offers, *_passwords(character)]


def with_person(character: Character, other: Character, name: str) -> list[Offer]:
    """`name` tells them from any namesake here."""
    bout = store.bout_of(other.id)
    spec = npc_spec(other) if npcs.is_npc(other) else None
    whom = literal(name)
    offers = [Offer("Look", f"look {whom}")]
    if bout:
        offers.append(Offer("Watch", f"watch {whom}", main=True))
    if character.sheet.is_down or run_of(character.id):
        return offers
    if spec and not bout:
        offers += stories.with_npc(character, other, name)
    together = parties.are_together(character, other)
    if spec is None:
        if bout is None:
            offers.append(Offer("Spar", f"spar {whom}"))
        if not together:
            # Invitations reach all who are connected, so they go by the name and not the label.
            offers.append(Offer("Invite", f"party invite {literal(name_of(other))}"))
    elif spec.trainer and bout is None:
        offers += [Offer(f"Spar: {level}", f"spar {whom} {level}") for level in LEVELS]
    spared = spec.trainer or spec.roleplay if spec else together
    if character.db.studies == other.id:
        offers.append(Offer("Stop studying", "study stop"))
    elif spec and not spec.roleplay:
        offers.append(Offer("Study", f"study {whom}"))
    if room_of(character).rule != "safe" and not spared:
        sure = "" if spec else f"Attack {name} in earnest?"
        offers.append(Offer("Attack", f"attack {whom}", main=bool(spec and not bout), sure=sure))
    return offers


def _stance(character: Character, style: Style) -> Offer:
    command, sure = f"stance {literal(style.name)}", ""
    if loss := loadout.loss_in_trade(character, style):
        command, sure = f"{command} anyway", plain(f"{loss} Trade it?")
    chosen = style.name == character.sheet.style
    return Offer(plain(style.name), command, note=style.about, chosen=chosen, sure=sure)


def styles(character: Character) -> list[Offer]:
    """In the yard, the first style may be traded for any of the common ones."""
    every, names = runtime.rulebook().styles, set(character.sheet.styles)
    if room_of(character).is_marked("yard"):
        names |= common()
    return [_stance(character, every[name]) for name in sorted(every) if name in names]
