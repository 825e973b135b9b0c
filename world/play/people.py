"""Finding the person whom a player names."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import cast

from evennia import ObjectDB
from evennia.utils.utils import class_from_module

from combat.live.errors import Refused
from combat.live.mixins import Combatant
from combat.orders.names import matches, pick, quoted, unquoted
from combat.respelling import readings
from combat.words import fold, listed, plain
from world.play.availability import name_of
from world.play.npcs import is_npc, label_of, npcs_with
from world.play.sight import can_see
from world.play.unseen import known_to, online_for
from world.protocols import Character, find_character

_MOST_NAMED = 8
_LONGEST, _MOST_WORDS = 150, 12  # No name has more.
_JOINTS = re.compile(r"[-_'’]")
# The sign touches the name or stands alone: in `Mei =)` it is a face.
_EQUALS = re.compile(r"([^=]*[^=\s])(?:=|\s+=(?=\s|$))(.*)")


def _labelled(people: list[Character]) -> dict[str, Character]:
    """A second Bandit is Bandit 2, as in a fight."""
    labels: dict[str, Character] = {}
    names = set(map(name_of, people))
    for person in sorted(people, key=lambda person: (not is_npc(person), person.id)):
        name = name_of(person)
        label = label_of(person) if is_npc(person) else name
        number = 1
        # The number skips anybody whose own name is Bandit 2.
        while label in labels or (number > 1 and label in names):
            number += 1
            label = f"{name} {number}"
        labels[label] = person
    return labels


def people_here(character: Character) -> dict[str, Character]:
    """By the label that `look` shows and every command takes."""
    room = character.location
    players = [each for each in (room.characters if room else []) if not is_npc(each)]
    return _labelled([*known_to(character, players), *npcs_with(character)])


def anyone_called(character: Character, text: str) -> bool:
    here = people_here(character)
    return bool(matches(text, here) or _by_alias(here, text))


def _by_alias(here: dict[str, Character], text: str) -> Character | None:
    npcs = (each for each in here.values() if is_npc(each))
    typed = set(map(fold, readings(text)))
    return next((npc for npc in npcs if typed.intersection(map(fold, npc.aliases.all()))), None)


def _bare(text: str) -> str:
    return re.sub(r"^(the|with) ", "", text.strip(), flags=re.IGNORECASE)


def someone_here(character: Character, text: str) -> Character:
    """Another person in the room. Raises OrderError."""
    here = people_here(character)
    others = {label: each for label, each in here.items() if each != character}
    if not any(is_whole_name(text, label) for label in others):
        text = _bare(text)
    if fold(text) in ("me", "self", "myself", fold(character.key)):
        raise Refused("That is you. Name somebody else.")
    found = [others[label] for label in matches(text, others)]
    if all(map(is_npc, found)) and len({each.key for each in found}) == 1:
        return min(found, key=lambda each: each.in_fight)  # Of two alike, either will do.
    if found:
        return pick(text, others, "person here")
    if npc := _by_alias(others, text):
        return npc
    in_sight = (label for label, each in others.items() if can_see(character, each))
    names = sorted(in_sight, key=lambda label: not is_npc(others[label]))[:_MOST_NAMED]
    who = f"You see {listed(names)}." if names else "You see nobody else."
    raise Refused(f"Nobody here is called {quoted(text)}. {who}" if text else f"Whom? {who}")


def someone_here_in_full(character: Character, text: str) -> Character:
    """For what is private or cannot be undone: a player by their whole name, an NPC by any part.

    The start of one player's name may be the whole of another's, who has just left.
    """
    person = someone_here(character, text)
    label = next(label for label, each in people_here(character).items() if each == person)
    if is_npc(person) or is_whole_name(text, label) or is_whole_name(_bare(text), label):
        return person
    raise Refused(f"Nobody here is called {quoted(text)}. For {label}, type the whole name.")


@lru_cache(50_000)
def _words(name: str) -> tuple[str, ...]:
    return tuple(fold(_JOINTS.sub(" ", name)).split())


def _typed_words(text: str) -> tuple[str, ...]:
    return _words(unquoted(text)[:_LONGEST])


def is_whole_name(text: str, name: str) -> bool:
    """Whatever the letter case and accents. `meilin` is Mei Lin, but `mei lin` is not Meilin."""
    words = _words(name)
    return _typed_words(text) in (words, ("".join(words),))


def _is_for_players(typeclass: str) -> bool:
    kind = class_from_module(typeclass)
    return issubclass(kind, Combatant) and not getattr(kind, "is_npc", False)


def _players() -> dict[str, int]:
    """Everybody's name, connected or not."""
    paths = ObjectDB.objects.order_by().values_list("db_typeclass_path", flat=True).distinct()
    players = ObjectDB.objects.filter(db_typeclass_path__in=list(filter(_is_for_players, paths)))
    return dict(players.values_list("db_key", "id"))


def player_ids() -> list[int]:
    return list(_players().values())


def _nobody(text: str) -> Refused:
    return Refused(f"No player is called {quoted(text)}. Type the whole name: 'who' lists them.")


def is_a_player(text: str) -> bool:
    return any(is_whole_name(text, name) for name in _players())


def player_called(text: str) -> Character:
    """By their whole name, connected or not."""
    for name, number in _players().items():
        if is_whole_name(text, name):
            return cast(Character, find_character(number))
    raise _nobody(text)


def someone_online(character: Character, text: str) -> Character:
    """Another player, by their whole name."""
    for each in online_for(character):
        if each != character and is_whole_name(text, name_of(each)):
            return each
    raise Refused(f"No other player called {quoted(text)} is connected. 'who' lists them.")


def addressee(
    text: str, usage: str, also: Mapping[str, Character] | None = None
) -> tuple[Character, str]:
    """Whom `NAME TEXT` or `NAME = TEXT` is for, and the text as it was typed.

    The name is whole, and is looked for among all players and those in `also`. Among only those at
    hand, what is meant for an absent Mei Lin would go to Mei.
    """
    people = _players() | {label: each.id for label, each in (also or {}).items()}
    heads = [text[: word.end()] for word in islice(re.finditer(r"\S+", text), _MOST_WORDS)]
    readings = [(head, text.removeprefix(head)) for head in heads]
    sign = _EQUALS.fullmatch(text)
    after_a_word = sign and _typed_words(sign[1].split()[-1])
    found = _readings_for([(sign[1], sign[2])], people) if sign and after_a_word else {}
    found = found or _readings_for(readings, people)
    if len(found) > 1:
        names = listed([plain(name) for name in sorted(found)], "or")
        raise Refused(f"That could be for {names}. Put the name in double quotes.")
    if not found and text:
        raise _nobody(sign[1] if sign else heads[0])
    for name, words in found.items():
        if words:
            return cast(Character, find_character(people[name])), words
    raise Refused(f"Type: {usage}")


def _readings_for(readings: list[tuple[str, str]], names: Iterable[str]) -> dict[str, str]:
    """By name, the text that is left for each person whom one of the readings names."""
    # A sign such as a dash adds nothing to a name, and belongs to the text: the shortest wins.
    rests = {_typed_words(head): rest.strip() for head, rest in reversed(readings)}
    found = {}
    for name in names:
        for spelling in (_words(name), ("".join(_words(name)),)):
            if spelling in rests:
                found[name] = rests[spelling]
    return found
