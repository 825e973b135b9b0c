"""What a client offers to click in a room. An offer is only a command, so it permits nothing."""

import re
from collections.abc import Iterator

from combat.live import feed, store
from combat.live.editions import rulebook
from combat.live.readers import Character
from combat.views.messages.base import Offer
from combat.words import fold, plain
from world import running
from world.life import challenges, npcs, parties, spoils, surrender
from world.life.activities.run import run_of
from world.life.sparring import LEVELS
from world.life.standing import name_of


def _answers(character: Character) -> Iterator[Offer]:
    for challenge in challenges.pending_for(character):
        name = name_of(challenge.challenger)
        yield Offer(f"Accept {name}'s offer of {challenge.kind}", f"accept {name}", main=True)
        yield Offer(f"Decline {name}'s offer", f"decline {name}")
    for captive in surrender.held_by(character.id):
        yield Offer(f"Release {captive.name}", f"release {captive.name}", main=True)
        yield Offer(f"Ransom {captive.name}", f"ransom {captive.name}", main=True)


def _spoils(character: Character) -> Iterator[Offer]:
    if pile := spoils.pile_of(character.id):
        yield Offer(f"Loot {spoils.things(pile)}", "loot", main=True)


def _practice(character: Character) -> Iterator[Offer]:
    for npc in npcs.npcs_in(character.location):
        if running.npc_spec(npc).trainer:
            yield Offer(f"Spar with {name_of(npc)}", f"spar {name_of(npc)}", main=True)


def _passwords(character: Character) -> Iterator[Offer]:
    """Only words that a description here tells people to say, so that a secret stays one."""
    room = character.location
    triggers = running.current().triggers_for("say", room.zone_key) if room.zone_key else {}
    if not triggers:
        return
    texts = [room.get_display_desc(character)]
    texts += [running.npc_spec(npc).description for npc in npcs.npcs_in(room)]
    hints = " ".join(text for text in map(fold, texts) if re.search(r"\bsay\b", text))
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
    sources = [_answers, _watching]
    if not character.sheet.is_down:
        sources += [_spoils, _practice, _passwords]
    return [offer for source in sources for offer in source(character)]


def with_person(character: Character, other: Character, name: str) -> list[Offer]:
    """`name` tells them from any namesake here."""
    bout = store.bout_of(other.id)
    spec = running.npc_spec(other) if npcs.is_npc(other) else None
    offers = [Offer("Look", f"look {name}")]
    if bout and not bout.tags.get("apart"):
        offers.append(Offer("Watch", f"watch {name}", main=True))
    if character.sheet.is_down or run_of(character.id):
        return offers
    together = parties.are_together(character, other)
    if spec is None:
        offers += [Offer("Spar", f"spar {name}")] * (bout is None)
        offers += [Offer("Invite", f"party invite {name}")] * (not together)
    elif spec.trainer and bout is None:
        offers += [Offer(f"Spar: {level}", f"spar {name} {level}") for level in LEVELS]
    spared = spec.trainer or spec.roleplay if spec else together
    if character.db.studies == other.id:
        offers.append(Offer("Stop studying", "study stop"))
    elif spec and not spared:
        offers.append(Offer("Study", f"study {name}"))
    if character.location.rule != "safe" and not spared:
        sure = "" if spec else f"Attack {name} in earnest?"
        offers.append(Offer("Attack", f"attack {name}", main=bool(spec and not bout), sure=sure))
    return offers


def styles(character: Character) -> list[Offer]:
    """In the yard, the first style may be traded for any other."""
    known, sheet = rulebook().styles, character.sheet
    return [
        Offer(name, f"stance {name}", note=known[name].about, chosen=name == sheet.style)
        for name in sorted(known)
        if name in sheet.styles or character.location.is_yard
    ]
