"""What `once` remembers. A trigger with a fight is used up only when that fight is won."""

from collections.abc import Sequence

from msgspec import Struct

from combat.live.store import Change
from world.zonefile.triggers import TriggerEffect


class Once(Struct, frozen=True, omit_defaults=True):
    """With no `scope` it remembers nothing, so nothing is ever used up."""

    trigger: str = ""
    scope: str = ""  # player or world

    def _record(self, kind: str, player: int) -> str:
        shared = f"{kind}:{self.trigger}"
        return shared if self.scope == "world" else f"{shared}:{player}"

    def is_used_up(self, change: Change, player: int) -> bool:
        return bool(self.scope and change.record(self._record("once", player), bool))

    def use_up(self, change: Change, player: int) -> None:
        if self.scope:
            change.put_record(self._record("once", player), True)
            change.put_record(self._record("begun", player), None)

    def _lists_done(self, change: Change, player: int) -> list[str]:
        return change.record(self._record("begun", player), list[str]) or []

    def has_done(self, change: Change, player: int, name: str) -> bool:
        """Whether an earlier try at the fight got as far as that list of effects."""
        return bool(self.scope) and name in self._lists_done(change, player)

    def mark_done(self, change: Change, player: int, name: str) -> None:
        if self.scope and not self.has_done(change, player, name):
            done = [*self._lists_done(change, player), name]
            change.put_record(self._record("begun", player), done)


def repeatable(effects: Sequence[TriggerEffect]) -> tuple[TriggerEffect, ...]:
    """A list as it is done a second time: nothing changes hands, and a hook might pay."""
    return tuple(effect for effect in effects if not (effect.give or effect.take or effect.hook))
