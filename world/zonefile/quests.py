"""Quests: steps, each with its goals, and a reward."""

from collections import Counter
from typing import Annotated, ClassVar

from msgspec import Meta, field

from combat.rules.effects import Data
from world.zonefile import values as w
from world.zonefile.conditions import ALWAYS, QUEST_STATES, Test, must_be_steady
from world.zonefile.effects import Reward, TriggerEffect, opened

Number = Annotated[int, Meta(ge=1, le=1000)]


class Beat(Data, frozen=True):
    """NPCs to defeat."""

    shorthand: ClassVar[str] = "who"
    who: w.NpcRef
    count: Number = 1


class Fetch(Data, frozen=True):
    """Items to have."""

    shorthand: ClassVar[str] = "item"
    item: w.ItemRef
    count: Number = 1


class Deliver(Data, frozen=True):
    """Items to give to an NPC."""

    item: w.ItemRef
    to: w.NpcRef
    count: Number = 1


def _must_take_nothing(effects: tuple[TriggerEffect, ...]) -> None:
    if any(effect.take for effect in opened(effects)):
        raise ValueError(
            'a "take" that is not paid would stall the quest; use "deliver" or a choice'
        )


class QuestStep(Data, frozen=True):
    """It ends when all its goals are met. With none, it waits for an `advance`."""

    shorthand: ClassVar[str] = "text"
    text: w.Text  # what the journal says to do
    beat: tuple[Beat, ...] = ()
    fetch: tuple[Fetch, ...] = ()
    deliver: tuple[Deliver, ...] = ()
    reach: tuple[w.RoomRef, ...] = ()
    talk: tuple[w.NpcRef, ...] = ()
    win: tuple[w.EncounterRef, ...] = ()
    test: Test = field(default=ALWAYS, name="if")  # one more goal
    do: tuple[TriggerEffect, ...] = ()  # as it ends
    next: w.Id = ""  # a step's id, or done; by default the one below

    def __post_init__(self) -> None:
        must_be_steady(self.test)
        _must_take_nothing(self.do)

    @property
    def needs(self) -> Counter[str]:
        """The items that its goals ask for."""
        given = sum((Counter({each.item: each.count}) for each in self.deliver), Counter[str]())
        return given | Counter({each.item: each.count for each in self.fetch}) | self.test.needs

    @property
    def has_goals(self) -> bool:
        goals = self.beat, self.fetch, self.deliver, self.reach, self.talk, self.win
        return any(goals) or self.test != ALWAYS


class Quest(Data, frozen=True):
    """A `begin` effect gives it to a player."""

    name: w.Name
    steps: Annotated[dict[w.Id, QuestStep], Meta(min_length=1, max_length=100)]
    description: w.Text = ""
    reward: Reward = Reward()
    again_after: w.Seconds | None = None  # seconds from being paid; by default it is done once

    def __post_init__(self) -> None:
        if taken := [word for word in QUEST_STATES if word in self.steps]:
            raise ValueError(f'"{taken[0]}" says how a quest stands, so no step can have that id')
        _must_take_nothing(self.reward.do)

    def news(self, step: str) -> str:
        return f"New quest: {self.name}. {self.steps[step].text}"

    def after(self, step: str, named: str = "") -> str:
        """The id of the step that follows one, or else `done`."""
        order = [*self.steps, "done"]
        wanted = named or self.steps[step].next
        return wanted if wanted in order else order[order.index(step) + 1]
