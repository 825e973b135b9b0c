"""Finding the person whom a player names."""

import re

from combat.live.errors import Refused
from combat.live.readers import Character
from combat.menu.names import matches, pick, quoted
from combat.words import fold, listed
from world.life.npcs import is_away, is_npc
from world.life.sight import can_see
from world.life.standing import name_of, playing

_MOST_NAMED = 8


def _labelled(people: list[Character]) -> dict[str, Character]:
    """A second Bandit is Bandit 2, as in a fight."""
    labels: dict[str, Character] = {}
    seen: dict[str, int] = {}
    for person in sorted(people, key=lambda person: person.id):
        name = name_of(person)
        seen[name] = seen.get(name, 0) + 1
        labels[name if seen[name] == 1 else f"{name} {seen[name]}"] = person
    return labels


def people_here(character: Character) -> dict[str, Character]:
    """By the label that `look` shows and every command takes."""
    room = character.location
    people = room.contents_get(content_type="character") if room else []
    return _labelled([each for each in people if not (is_npc(each) and is_away(each))])


def anyone_called(character: Character, text: str) -> bool:
    return (
        bool(matches(text, people_here(character)))
        or _by_alias(people_here(character), text) is not None
    )


def _by_alias(here: dict[str, Character], text: str) -> Character | None:
    npcs = (each for each in here.values() if is_npc(each))
    return next((npc for npc in npcs if fold(text) in map(fold, npc.aliases.all())), None)


def someone_here(character: Character, text: str) -> Character:
    """Another person in the room. Raises OrderError."""
    here = people_here(character)
    others = {label: each for label, each in here.items() if each != character}
    text = re.sub(r"^(the|with) ", "", text.strip(), flags=re.IGNORECASE)
    if fold(text) in ("me", "self", "myself", fold(character.key)):
        raise Refused("That is you. Name somebody else.")
    if matches(text, others):
        return pick(text, others, "person here")
    if npc := _by_alias(others, text):
        return npc
    in_sight = (label for label, each in others.items() if can_see(character, each))
    names = sorted(in_sight, key=lambda label: not is_npc(others[label]))[:_MOST_NAMED]
    who = f"You see {listed(names)}." if names else "You see nobody else."
    raise Refused(f"Nobody here is called {quoted(text)}. {who}" if text else f"Whom? {who}")


def someone_online(character: Character, text: str) -> Character:
    online = _labelled([each for each in playing() if each != character])
    if not matches(text, online):
        raise Refused(f"No other player called {quoted(text)} is connected. 'who' lists them.")
    return pick(text, online, "player")
