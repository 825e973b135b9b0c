"""The `if` of a trigger, a choice, a goal, an exit or anything else that has one."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from msgspec import field

from combat.rules.effects import Data
from world.zonefile import values as w

# What a test may ask of a quest, in place of a step's id.
QUEST_STATES = ("new", "open", "done")


class TestHook(Data, frozen=True):
    """A condition from the operator's hooks.py."""

    shorthand: ClassVar[str] = "name"
    name: w.HookTestRef
    given: dict[str, str] = field(default_factory=dict, name="with")


class Test(Data, frozen=True):
    """All that is given here must hold."""

    flag: tuple[w.FlagRef, ...] = ()
    not_flag: tuple[w.FlagRef, ...] = ()
    counter: dict[w.CounterRef, w.Span] = {}  # at least this, or the least and the most
    has: tuple[w.ItemRef, ...] = ()
    lacks: tuple[w.ItemRef, ...] = ()
    carries: dict[w.ItemRef, w.Span] = {}  # at least this many, or the least and the most
    coin: w.Span = ()  # at least this much, or the least and the most
    style: tuple[w.StyleRef, ...] = ()  # which the player knows
    quest: dict[w.QuestRef, tuple[w.Id, ...]] = {}  # any of new, open, done and steps' ids
    solved: tuple[w.LessonRef, ...] = ()
    rooms: tuple[w.RoomRef, ...] = field(default=(), name="in")  # the player is in one of them
    present: tuple[w.NpcRef, ...] = ()
    absent: tuple[w.NpcRef, ...] = ()
    players: w.Amount = 0  # at least this many in the room
    chance: w.Percent = 100  # in a hundred
    hook: tuple[TestHook, ...] = ()
    any_of: tuple["Test", ...] = field(default=(), name="any")  # one of them at least
    all_of: tuple["Test", ...] = field(default=(), name="all")
    none_of: tuple["Test", ...] = field(default=(), name="not")  # none of them

    def __post_init__(self) -> None:
        if (0,) in (self.coin, *self.counter.values(), *self.carries.values()):
            raise ValueError('a lone number means "at least", so 0 always holds; write [0, 0]')
        if not all(self.quest.values()):
            raise ValueError("say what to ask of the quest: new, open, done or a step's id")

    def __hash__(self) -> int:
        """Its tables never change, but cannot be hashed."""
        return hash((self.flag, self.not_flag, *self.counter, *self.quest))

    def parts(self) -> Iterator["Test"]:
        """Itself, and every test within it."""
        yield self
        for each in (*self.any_of, *self.all_of, *self.none_of):
            yield from each.parts()

    @property
    def hooks(self) -> list[TestHook]:
        return [hook for part in self.parts() for hook in part.hook]

    @property
    def needs(self) -> Counter[str]:
        """The most of each item that any part of it asks a player to have."""
        asked: Counter[str] = Counter()
        for part in self.parts():
            asked |= Counter(part.has) | Counter({item: min(n) for item, n in part.carries.items()})
        return asked

    @property
    def is_lucky(self) -> bool:
        return any(part.chance < 100 for part in self.parts())

    @property
    def looks_round(self) -> bool:
        """Whether it asks who else is here, or asks the dice or a hook."""
        return self.is_lucky or any(
            part.present or part.absent or part.players or part.hook for part in self.parts()
        )


ALWAYS = Test()


def must_be_steady(*tests: Test) -> None:
    """For a test that is asked again at every look."""
    if any(test.is_lucky for test in tests):
        raise ValueError('"chance" would be drawn at every look; have a trigger set a flag by it')
