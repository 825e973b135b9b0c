"""What a client offers to click in a room. An offer is only a command, so it permits nothing."""

from collections.abc import Iterator

from combat.live import store
from combat.live.editions import rulebook
from combat.live.readers import Character
from combat.views.messages.base import Offer
from combat.words import plain
from world import running
from world.life import challenges, npcs, parties, spoils, surrender, trade
from world.life.activities.run import run_of
from world.life.sparring import LEVELS
from world.life.standing import name_of


def _answers(character: Character) -> Iterator[Offer]:
    for challenge in challenges.pending_for(character):
        name = name_of(challenge.challenger)
        yield Offer(f"Accept {name}'s offer of {challenge.kind}", f"accept {name}")
        yield Offer(f"Decline {name}'s offer", f"decline {name}")
    for captive in surrender.held_by(character.id):
        yield Offer(f"Release {captive.name}", f"release {captive.name}")
        yield Offer(f"Ransom {captive.name}", f"ransom {captive.name}")


def _practice(character: Character) -> Iterator[Offer]:
    for npc in npcs.npcs_in(character.location):
        if running.npc_spec(npc).trainer:
            yield Offer(f"Spar with {name_of(npc)}", f"spar {name_of(npc)}")


def _fighting(character: Character, other: Character) -> Iterator[Offer]:
    name, rule = name_of(other), character.location.rule
    spec = running.npc_spec(other) if npcs.is_npc(other) else None
    if bout := store.bout_of(other.id):
        if not bout.tags.get("apart"):
            yield Offer("Watch", f"watch {name}")
    elif spec is None:
        yield Offer("Spar", f"spar {name}")
    elif spec.trainer:
        yield from (Offer(f"Spar: {level}", f"spar {name} {level}") for level in LEVELS)
    spared = spec.trainer or spec.roleplay if spec else parties.are_together(character, other)
    if rule != "safe" and not spared:
        yield Offer("Attack", f"attack {name}")


def _spoils(character: Character) -> Iterator[Offer]:
    if pile := spoils.pile_of(character.id):
        yield Offer(f"Loot {spoils.things(pile)}", "loot")


def _activities(character: Character) -> Iterator[Offer]:
    run = run_of(character.id)
    if run is None:
        for each in running.current().activities.values():
            if each.start == character.location.zone_key:
                yield Offer(f"Begin {plain(each.name)}", f"activity start {plain(each.name)}")
        return
    for number, choice in enumerate(run.round.vote, 1):
        yield Offer(plain(choice.name), f"activity vote {number}")
    if run.round.rest:
        yield from (Offer("Heal", "activity heal"), Offer("Go on", "activity continue"))
    yield Offer("Leave the activity", "activity leave")


def _dealings(character: Character, other: Character) -> Iterator[Offer]:
    name = name_of(other)
    if not npcs.is_npc(other):
        together = parties.are_together(character, other)
        yield (
            Offer("Follow", f"party follow {name}")
            if together
            else Offer("Invite", f"party invite {name}")
        )
        return
    if shop := trade.shops_here(character).get(other):
        for item, price in shop.sells.items():
            yield Offer(f"Buy {plain(item)}: {spoils.dollars(price)}", f"buy {plain(item)}")
    sheet = character.sheet
    for lesson, (teacher, style, ability) in trade.lessons_here(character).items():
        unknown = style.name not in sheet.styles
        if teacher == other and (
            not unknown and lesson not in sheet.learned if ability else unknown
        ):
            yield Offer(f"Learn {lesson}: {(ability or style).price} experience", f"learn {lesson}")


def styles(character: Character) -> list[Offer]:
    """In the yard, the first style may be traded for any other."""
    names = rulebook().styles if character.location.is_yard else character.sheet.styles
    return [Offer(name, f"stance {name}") for name in sorted(names)]


def in_room(character: Character) -> list[Offer]:
    """What the character can do where they stand. These are the page's main buttons."""
    sources = (_answers, _spoils, _activities, _practice)
    return [offer for source in sources for offer in source(character)]


def with_person(character: Character, other: Character) -> list[Offer]:
    return [*_fighting(character, other), *_dealings(character, other)]
