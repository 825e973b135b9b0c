"""What triggers need of whoever runs them: the game, or the simulator. A host decides nothing."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from msgspec import Struct

from combat.rules.events import Event
from combat.rules.interludes import Interlude
from combat.rules.state import Fight, Fighter
from world.zonefile.staging.once import Once
from world.zonefile.staging.positions import Setting
from world.zonefile.staging.records import Records
from world.zonefile.triggers import Gift, StartFight, TestHook, Trigger, TriggerEffect


class Verdict(Struct, frozen=True):
    """Which of a trigger's two lists is to be done, and for whom."""

    key: str
    trigger: Trigger
    effects: tuple[TriggerEffect, ...]
    players: list[int]
    once: Once = Once()  # `else` uses nothing up
    held: bool = True  # for a battle: what `if` said of the player who set it off


class Belongings(Protocol):
    @property
    def coin(self) -> int: ...

    @property
    def items(self) -> Mapping[str, int]: ...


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

    def belongings(self, player: int) -> Belongings: ...

    def give(self, player: int, gift: Gift) -> None: ...

    def take(self, player: int, cost: Gift) -> None: ...

    def ask_for(self, player: int, cost: Gift) -> None:
        """Tells them that they need it."""

    # The world round the fight, or where there is none.

    def npcs_here(self) -> set[str]:
        """Their kinds."""

    def players_here(self) -> list[int]: ...

    def fights_elsewhere(self, player: int) -> bool:
        """For one who is not of the `party`."""

    def can_begin(self, start: StartFight, player: int, once: Once) -> bool: ...

    def do_outside(
        self, effect: TriggerEffect, players: Sequence[int], verdict: Verdict | None
    ) -> None:
        """A door, a teleport, a battle or a hook; with no fight, a spawn or a change too."""


def fighter_of(host: Host, player: int) -> Fighter | None:
    fight, who = host.fight, host.party.get(player)
    return fight.fighters[who] if fight and who else None
