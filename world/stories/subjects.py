"""The things that a player could mean: a room's own, what lies there, and what they carry."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from combat.live import clock, store
from combat.live.errors import Refused
from combat.orders.names import matches, ordinal, quoted, unquoted, whole_matches
from combat.respelling import readings
from combat.words import first_and_rest, fold, listed, plain, the
from world import runtime
from world.play import floor, spoils
from world.play.shops import shops_here
from world.protocols import Character, room_of
from world.triggers.asking import holds
from world.zonefile.things import Item, ThingSpec

_MOST_NAMED = 8


class Subject(Struct, frozen=True):
    """Just one of `spec`, `item` and `made` is given."""

    name: str
    spec: ThingSpec | None = None  # one of the room's details or things
    item: str = ""
    made: Any = None  # one of Evennia's objects

    @property
    def _written(self) -> list[ThingSpec | Item]:
        """A thing that can be taken has the words of its item too."""
        item = runtime.current().items.get(self.spec.item if self.spec else self.item)
        return [each for each in (self.spec, item) if each]

    @property
    def names(self) -> list[str]:
        if self.made:
            return [self.name, *self.made.aliases.all()]
        given = [self.spec.item] if self.spec and self.spec.item else []
        return [self.name, *given, *(alias for each in self._written for alias in each.aliases)]

    @property
    def text(self) -> str:
        return next((each.text for each in self._written if each.text), "")

    @property
    def verbs(self) -> list[str]:
        return [verb for each in self._written for verb in each.verbs]

    @property
    def the(self) -> str:
        return the(plain(self.name))


def thing_record(room: str, name: str, spec: ThingSpec, player: int) -> str:
    """It holds the time at which the thing was taken or emptied."""
    key = f"thing:{room}/{spec.remembered_as(name)}"
    return key if spec.shared else f"{key}:{player}"


def emptied_record(player: Character, thing: Subject) -> str:
    assert thing.spec
    return thing_record(room_of(player).zone_key, thing.name, thing.spec, player.id)


def is_emptied(player: Character, thing: Subject) -> bool:
    """Or taken."""
    at, spec = store.record(emptied_record(player, thing), float), thing.spec
    return at is not None and not (
        spec and spec.again_after and clock.now() >= at + spec.again_after
    )


def _there_for(player: Character, table: dict[str, ThingSpec]) -> list[Subject]:
    things = (Subject(name, spec) for name, spec in table.items() if holds(spec.test, player))
    return [
        each for each in things if not (each.spec and each.spec.item and is_emptied(player, each))
    ]


def details(player: Character) -> list[Subject]:
    room = room_of(player)
    if backdrop := room.is_apart and runtime.current().rooms.get(room.db.scene):
        # It lends its description, and nothing to carry off.
        scenery = backdrop.details.items()
        return _there_for(player, {k: v for k, v in scenery if not (v.item or v.is_container)})
    return _there_for(player, room.spec.details) if room.spec else []


def listed_things(player: Character) -> list[Subject]:
    spec = room_of(player).spec
    return _there_for(player, spec.things) if spec else []


def as_subjects(names: Iterable[str]) -> list[Subject]:
    return [Subject(name, item=name) for name in names]


def lying(player: Character) -> list[Subject]:
    room = room_of(player)
    made = [Subject(each.key, made=each) for each in room.things_seen_by(player)]
    return [*as_subjects(floor.lying_in(room)), *made]


def in_the_room(player: Character) -> list[Subject]:
    return [*listed_things(player), *lying(player), *details(player)]


def carried(player: Any) -> list[Subject]:
    return [
        *as_subjects(player.sheet.items),
        *(Subject(each.key, made=each) for each in player.contents),
    ]


def loot(player: Character) -> list[Subject]:
    return as_subjects(spoils.pile_of(player.id))


def at_hand(player: Character) -> list[Subject]:
    return [*in_the_room(player), *carried(player)]


def in_sight(player: Character) -> list[Subject]:
    wares = (item for shop in shops_here(player).values() for item in shop.sells)
    return [*at_hand(player), *loot(player), *as_subjects(wares)]


def _words(text: str) -> set[str]:
    """One tree will do for several."""
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", fold(text))} - {""}


def has_the_words(text: str, name: str) -> bool:
    return bool(_words(text)) and any(_words(each) <= _words(name) for each in readings(text))


def bare(text: str) -> str:
    return re.sub(r"(?i)^(the|an?|my) ", "", text.strip())


def is_whole_name(text: str, subjects: Iterable[Subject]) -> bool:
    names = [name for each in subjects for name in each.names]
    return bool(whole_matches(text, names) or whole_matches(bare(text), names))


def all_called(text: str, subjects: Iterable[Subject]) -> list[Subject]:
    """Each that has these words in a name, or their starts. For `2.knife` and `all.knife`."""
    fitting: dict[str, Subject] = {}
    for each in subjects:
        if matches(text, each.names) or any(has_the_words(text, name) for name in each.names):
            fitting.setdefault(each.name, each)
    return list(fitting.values())


def called(text: str, subjects: Iterable[Subject], *, by_start: bool = True) -> Subject | None:
    """By a whole name, else by whole words of one, else by its start. Refused if it fits two."""
    names: dict[str, Subject] = {}
    for each in (subjects := list(subjects)):
        names.setdefault(each.name, each)
    for each in subjects:
        names |= {alias: each for alias in each.names if alias not in names}
    found = whole_matches(text, names) or whole_matches(bare(text), names)
    number, kind = ordinal(text)
    if number and not found:
        return next(iter(all_called(kind, subjects)[number - 1 :]), None)
    if not found and unquoted(text) == text:
        found = [name for name in names if has_the_words(bare(text), name)]
        found = found or (matches(bare(text), names) if by_start else [])
    meant = {names[name].name: names[name] for name in found}
    if len(meant) > 1:
        choices = listed([plain(name) for name in meant][:_MOST_NAMED], "or")
        raise Refused(f"{quoted(text)} could be {choices}. Type more of it.")
    return next(iter(meant.values()), None)


def takers_of(player: Character, verb: str) -> list[Subject]:
    """The things at hand that have this word for their use. One's own come first."""
    things = at_hand(player) if player.location else []
    takers = [each for each in things if fold(verb) in map(fold, each.verbs)]
    return sorted(takers, key=lambda each: each.item not in player.sheet.items)


def is_verb_for_one(player: Character, line: str) -> bool:
    """Whether the line is a thing's own verb, alone or with a word of that thing's name."""
    verb, rest = first_and_rest(line)
    takers = takers_of(player, verb)
    return bool(takers) and (not rest or any(all_called(word, takers) for word in rest.split()))


def must_find(text: str, subjects: list[Subject], verb: str) -> Subject:
    if found := called(text, subjects):
        return found
    raise Refused(
        f"You see no {quoted(bare(text))} to {verb}." if text else f"{verb.capitalize()} what?"
    )
