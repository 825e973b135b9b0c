"""What `once` remembers. A trigger with a fight is used up only when that fight is won."""

from collections.abc import Sequence

from msgspec import Struct

from world.zonefile.staging.records import Records
from world.zonefile.triggers import TriggerEffect


class Once(Struct, frozen=True, omit_defaults=True):
    """With no `scope` it remembers nothing, so nothing is ever used up."""

    trigger: str = ""
    scope: str = ""  # player or world

    def _record(self, kind: str, player: int) -> str:
        shared = f"{kind}:{self.trigger}"
        return shared if self.scope == "world" else f"{shared}:{player}"

    def is_used_up(self, records: Records, player: int) -> bool:
        return bool(self.scope and records.record(self._record("once", player), bool))

    def use_up(self, records: Records, player: int) -> None:
        if self.scope:
            records.put_record(self._record("once", player), True)
            records.put_record(self._record("begun", player), None)

    def _lists_done(self, records: Records, player: int) -> list[str]:
        return records.record(self._record("begun", player), list[str]) or []

    def has_done(self, records: Records, player: int, name: str) -> bool:
        """Whether an earlier try at the fight got as far as that list of effects."""
        return bool(self.scope) and name in self._lists_done(records, player)

    def mark_done(self, records: Records, player: int, name: str) -> None:
        if self.scope and not self.has_done(records, player, name):
            done = [*self._lists_done(records, player), name]
            records.put_record(self._record("begun", player), done)


def repeatable(effects: Sequence[TriggerEffect]) -> tuple[TriggerEffect, ...]:
    """A list as it is done a second time: nothing changes hands, and a hook might pay."""
    return tuple(effect for effect in effects if not (effect.give or effect.take or effect.hook))
