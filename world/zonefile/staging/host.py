"""What triggers need of whoever runs them: the game, or the simulator. A host decides nothing."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from msgspec import Struct

from combat.rules.events import Event
from combat.rules.interludes import Interlude
from combat.rules.state import Fight, Fighter
from world.zonefile.conditions import Test, TestHook
from world.zonefile.effects import Gift, StartFight, TriggerEffect
from world.zonefile.staging.once import Once
from world.zonefile.staging.positions import Setting
from world.zonefile.staging.records import Records
from world.zonefile.staging.standing import Standing


class Verdict(Struct, frozen=True):
    """A list that is to be done, and for whom: one of a trigger's two, a choice's or a step's."""

    key: str
    when: str
    test: Test  # the `if` that was asked
    effects: tuple[TriggerEffect, ...]
    players: list[int]
    once: Once = Once()  # `else` uses nothing up
    held: bool = True  # for a battle: what `if` said of the player who set it off


class CannotBeDone(Exception):
    """An effect cannot happen just now, so none of its list does."""


class Unanswered(Exception):
    """A condition's hook gave no answer, so its trigger does not go off. Any cause is reported."""


class Host(Protocol):
    setting: Setting
    is_private: bool  # every `tell` is for the player alone

    @property
    def records(self) -> Records: ...

    def attempt(self) -> AbstractContextManager[None]:
        """All that is done within is taken back if it raises."""

    def percentile(self) -> int:
        """A fresh draw, from 0 to 99."""

    def answer(self, hook: TestHook, player: int) -> bool:
        """Raises Unanswered."""

    def report(self, fault: str) -> None:
        """For builders."""

    # The fight, if there is one, as the effects so far have left it.

    @property
    def fight(self) -> Fight | None: ...

    @property
    def events(self) -> Sequence[Event]:
        """What has been done to it and is yet to be told."""

    @property
    def party(self) -> Mapping[int, str]:
        """Each of its players' fighters, standing or not."""

    def play(self, interlude: Interlude) -> None:
        """Goes on with the interlude's fight, and adds its events."""

    # Players.

    def name(self, player: int) -> str: ...

    def inform(self, player: int, text: str) -> None:
        """Outside the fight's story."""

    def standing(self, player: int) -> Standing: ...

    def give(self, player: int, gift: Gift) -> None: ...

    def take(self, player: int, cost: Gift) -> None: ...

    def ask_for(self, player: int, cost: Gift) -> None:
        """Tells them that they need it."""

    def changed(self, players: Sequence[int]) -> None:
        """A list has been done for them, which may have met a quest's goal."""

    # The world round the fight, or where there is none.

    def npcs_here(self, player: int) -> set[str]:
        """The kinds of those who are there for this player."""

    def players_here(self) -> list[int]: ...

    def hearers_here(self) -> list[int]:
        """With any staff who walk unseen."""

    def fights_elsewhere(self, player: int) -> bool:
        """For one who is not of the `party`."""

    def can_begin(self, start: StartFight, player: int, once: Once) -> bool: ...

    def do_outside(
        self,
        effect: TriggerEffect,
        players: Sequence[int],
        verdict: Verdict | None,
        terms: tuple[Test, ...],
    ) -> None:
        """Any effect that is on neither the fight nor the records. Raises CannotBeDone.

        `terms` held of these players, for the effect to be reached within its list.
        """


def fighter_of(host: Host, player: int) -> Fighter | None:
    fight, who = host.fight, host.party.get(player)
    return fight.fighters[who] if fight and who else None
