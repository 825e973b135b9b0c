"""The one walk over the effects and the conditions of a zone's parts, wherever they lie."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from combat.yaml.documents import Step
from world.zonefile.activities import Activity
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.conversations import Conversation
from world.zonefile.effects import TriggerEffect
from world.zonefile.model import World
from world.zonefile.npcs import NpcSpec
from world.zonefile.quests import Quest
from world.zonefile.rooms import RoomSpec
from world.zonefile.triggers import Trigger

KeyPath = tuple[Step, ...]
# A section, and a key in it.
Entry = tuple[str, str]
# An entry that can hold effects or conditions.
Part = Trigger | NpcSpec | Activity | Conversation | Quest | RoomSpec
_SECTIONS = ("triggers", "npcs", "activities", "conversations", "quests", "rooms")
BRANCHES = ("won", "lost", "fled")


class Listed(NamedTuple):
    effect: TriggerEffect
    path: KeyPath  # from its entry to its verb
    is_later: bool = False  # it lies under an `after`
    is_branch: bool = False  # it is done once a battle is over
    under: tuple[Test, ...] = ()  # each `if` in whose `do` it lies

    @property
    def is_apart(self) -> bool:
        """Whether it is no part of any fight that its list was set off in."""
        return self.is_later or self.is_branch


def parts(world: World) -> Iterator[tuple[Entry, Part]]:
    for section in _SECTIONS:
        for key, part in getattr(world, section).items():
            yield (section, key), part


def lists_of(part: Part) -> Iterator[tuple[Sequence[TriggerEffect], KeyPath]]:
    """Its outermost lists of effects."""
    match part:
        case Trigger():
            yield part.do, ("do",)
            yield part.otherwise, ("else",)
        case NpcSpec():
            yield from ((each.do, ("phases", n, "do")) for n, each in enumerate(part.phases))
        case Activity():
            yield part.alarm.do, ("alarm", "do")
            yield part.reward.do, ("reward", "do")
            for index, stage in enumerate(part.rounds):
                for n, option in enumerate(stage.vote):
                    yield option.do, ("rounds", index, "vote", n, "do")
        case Quest():
            yield from ((step.do, ("steps", key, "do")) for key, step in part.steps.items())
            yield part.reward.do, ("reward", "do")
        case dict():
            for key, speech in part.items():
                yield speech.do, (key, "do")
                for n, choice in enumerate(speech.choices):
                    yield choice.do, (key, "choices", n, "do")


def walk(
    effects: Sequence[TriggerEffect],
    path: KeyPath = (),
    is_later: bool = False,
    is_branch: bool = False,
    under: tuple[Test, ...] = (),
) -> Iterator[Listed]:
    """Each effect of a list, and of every list within it."""
    for index, effect in enumerate(effects):
        here = (*path, index)
        yield Listed(effect, (*here, effect.verb), is_later, is_branch, under)
        if effect.test:
            yield from walk(effect.do, (*here, "do"), is_later, is_branch, (*under, effect.test))
            yield from walk(effect.otherwise, (*here, "else"), is_later, is_branch, under)
        elif effect.after:
            yield from walk(effect.do, (*here, "do"), True, is_branch, under)
        for key in BRANCHES if effect.battle else ():
            inner = getattr(effect.battle, key)
            yield from walk(inner, (*here, "battle", key), is_later, True, under)


def effects_of(part: Part) -> Iterator[Listed]:
    for effects, path in lists_of(part):
        yield from walk(effects, path)


def tests_of(part: Part) -> Iterator[tuple[Test, KeyPath]]:
    """Its outermost tests, with those in its lists of effects."""
    yield from ((test, path) for test, path in _own_tests(part) if test is not ALWAYS)
    yield from ((each.effect.test, each.path) for each in effects_of(part) if each.effect.test)


def _own_tests(part: Part) -> Iterator[tuple[Test, KeyPath]]:
    match part:
        case Trigger():
            yield part.test, ("if",)
        case Activity():
            yield part.test, ("if",)
            for index, stage in enumerate(part.rounds):
                for n, option in enumerate(stage.vote):
                    yield option.test, ("rounds", index, "vote", n, "if")
        case Quest():
            yield from ((step.test, ("steps", key, "if")) for key, step in part.steps.items())
        case dict():
            for key, speech in part.items():
                yield speech.test, (key, "if")
                for n, choice in enumerate(speech.choices):
                    yield choice.test, (key, "choices", n, "if")
        case RoomSpec():
            yield from ((way.test, ("exits", name, "if")) for name, way in part.exits.items())
            yield from ((each.test, ("spawns", n, "if")) for n, each in enumerate(part.spawns))
            for key, table in ("details", part.details), ("things", part.things):
                for name, thing in table.items():
                    yield thing.test, (key, name, "if")
                    yield thing.opens_if, (key, name, "opens_if")


def within(test: Test, path: KeyPath) -> Iterator[tuple[Test, KeyPath]]:
    """A test, and every test within it."""
    yield test, path
    for key, inner in ("any", test.any_of), ("all", test.all_of), ("not", test.none_of):
        for index, each in enumerate(inner):
            yield from within(each, (*path, key, index))
