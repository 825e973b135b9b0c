"""Activities: a series of fights, votes and rests for one party."""

from typing import Annotated, ClassVar

from msgspec import Meta, field

from combat.rules.effects import Data
from world.zonefile import values as w
from world.zonefile.conditions import ALWAYS, Test, must_be_steady
from world.zonefile.effects import Reward, TriggerEffect
from world.zonefile.members import Member

# What `next` may say in place of a round's id.
ENDINGS = ("end", "fail")


class VoteOption(Data, frozen=True):
    """One answer to a vote."""

    shorthand: ClassVar[str] = "name"
    name: w.Name
    text: w.Text = ""  # told when it is chosen
    next: w.Id = ""  # a round's id, end or fail; by default the vote's own `next`
    noisy: bool = False  # raises the alarm of a stealth mission
    do: tuple[TriggerEffect, ...] = ()  # for each member
    test: Test = field(default=ALWAYS, name="if")  # only those for whom it holds can vote for it

    def __post_init__(self) -> None:
        must_be_steady(self.test)


class ActivityRound(Data, frozen=True):
    """Give one of `fight`, `vote` and `rest`."""

    id: w.Id = ""
    text: w.Text = ""  # told as it begins
    room: w.RoomRef = ""  # whose description and map it uses; by default the last round's
    fight: w.EncounterRef = ""
    vote: tuple[VoteOption, ...] = ()
    rest: bool = False
    next: w.Id = ""  # a round's id, end or fail; by default the one below

    def __post_init__(self) -> None:
        if bool(self.fight) + bool(self.vote) + self.rest != 1:
            raise ValueError('a round needs exactly one of "fight", "vote" and "rest: yes"')
        if self.vote and all(choice.test != ALWAYS for choice in self.vote):
            raise ValueError('a party could be left with no choice here; give one of them no "if"')


class Alarm(Data, frozen=True):
    """What follows on noise, or on a guard's escape."""

    text: w.Text = ""
    after_rounds: w.Amount = 0  # a fight that lasts longer is heard; 0 is never
    reinforcements: tuple[Member, ...] = ()  # join each fight from then on
    forfeit: w.Percent = 50  # of the reward's coin and experience, in a hundred
    next: w.Id = ""  # the round that follows the present one instead, or fail
    do: tuple[TriggerEffect, ...] = ()  # for each member


class Activity(Data, frozen=True):
    """An adventure, or with `stealth` a stealth mission."""

    name: w.Name
    start: w.RoomRef  # where a party begins it, and comes back to
    rounds: Annotated[tuple[ActivityRound, ...], Meta(min_length=1, max_length=200)]
    description: w.Text = ""
    party: w.Span = (1, 6)  # the fewest and the most players
    stealth: bool = False
    alarm: Alarm = Alarm()
    reward: Reward = Reward()
    again_after: Annotated[int, Meta(ge=0, le=30 * 24 * 3600)] = 0  # seconds, once it has paid
    test: Test = field(default=ALWAYS, name="if")  # for the one who begins it
    refusal: w.Text = ""  # told if that does not hold

    def __post_init__(self) -> None:
        must_be_steady(self.test)
        if self.alarm != Alarm() and not self.stealth:
            raise ValueError('only an activity with "stealth: yes" has an alarm')

    @property
    def rules(self) -> list[str]:
        """What a party should know before it sets off."""
        if not self.stealth:
            return []
        rules = [
            "An alarmed guard raises the alarm unless they are stopped in time.",
            "Smashing, breaking, a blast or a guard's escape raises it at once.",
        ]
        if limit := self.alarm.after_rounds:
            rules.append(f"So does a fight that is not won by the end of round {limit}.")
        return rules

    @property
    def fights(self) -> list[tuple[int, str, str]]:
        """The index, the encounter and the room of each round that is one."""
        room, fights = self.start, []
        for index, each in enumerate(self.rounds):
            room = each.room or room
            fights += [(index, each.fight, room)] if each.fight else []
        return fights

    def after(self, index: int, named: str = "") -> int | str:
        """The index of the round that follows one, or else `end` or `fail`."""
        word = named or self.rounds[index].next
        if not word:
            return index + 1 if index + 1 < len(self.rounds) else "end"
        return next((at for at, each in enumerate(self.rounds) if each.id == word), word)
