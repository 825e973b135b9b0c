"""What an NPC says, and what a player may answer."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from combat.rules.effects import Data
from combat.words import slug
from world.zonefile import values as w
from world.zonefile.conditions import ALWAYS, Test, must_be_steady
from world.zonefile.effects import TriggerEffect

MOST_CHOICES = 20


class Choice(Data, frozen=True):
    """One answer that a player may give."""

    shorthand: ClassVar[str] = "say"
    say: w.Line
    test: Test = field(default=ALWAYS, name="if")  # it is offered only if this holds
    text: w.Text = ""  # told when it is chosen
    do: tuple[TriggerEffect, ...] = ()
    next: tuple[w.Id, ...] = ()  # the first of these speeches whose `if` holds; by default the end
    once: Literal["player", "world"] | None = None

    def __post_init__(self) -> None:
        must_be_steady(self.test)

    @property
    def terms(self) -> Test:
        """Its `if`, and that each quest that it begins or advances stands so that it can."""
        quests: dict[str, tuple[str, ...]] = {}
        for effect in self.do:
            if key := effect.begin or (effect.advance and effect.advance.quest):
                quests.setdefault(key, ("new" if effect.begin else "open",))
        return Test(quest=quests, all_of=(self.test,)) if quests else self.test


class Speech(Data, frozen=True):
    """One turn of the NPC's."""

    shorthand: ClassVar[str] = "text"
    text: w.Text = ""
    greeting: bool = False  # `talk` may begin here
    topic: tuple[w.Name, ...] = ()  # `ask` leads here by any of these words
    test: Test = field(default=ALWAYS, name="if")
    do: tuple[TriggerEffect, ...] = ()
    choices: Annotated[tuple[Choice, ...], Meta(max_length=MOST_CHOICES)] = ()
    next: tuple[w.Id, ...] = ()  # if there is no choice to offer

    def __post_init__(self) -> None:
        if not (self.text or self.do or self.choices or self.next):
            raise ValueError('a speech needs some "text"')


# By id, in the order that they were written.
Conversation = Annotated[dict[w.Id, Speech], Meta(min_length=1, max_length=500)]


def greetings(conversation: Conversation) -> list[str]:
    """Where `talk` may begin. If none is marked, at the first speech that is no topic."""
    marked = [key for key, speech in conversation.items() if speech.greeting]
    return marked or [key for key, speech in conversation.items() if not speech.topic][:1]


def choice_key(conversation: str, speech: str, choice: Choice) -> str:
    """What `once` goes by."""
    return f"{conversation}/{speech}/{slug(choice.say)}"
