"""What `once` remembers. A trigger with a fight is used up only when that fight is won."""

from collections.abc import Sequence

from msgspec import Struct, structs

from world.zonefile.effects import TriggerEffect
from world.zonefile.staging.records import Records


class Once(Struct, frozen=True, omit_defaults=True):
    """With no `scope` it remembers nothing, so nothing is ever used up."""

    trigger: str = ""
    scope: str = ""  # player or world

    def _record(self, kind: str, player: int) -> str:
        shared = f"{kind}:{self.trigger}"
        return shared if self.scope == "world" else f"{shared}:{player}"

    def records(self, player: int) -> tuple[str, str]:
        """Where it is kept that it is used up, and what earlier tries have done."""
        return self._record("once", player), self._record("begun", player)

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
    """A list as it is done a second time: nothing changes hands or is counted, and no hook pays."""
    kept = []
    for effect in effects:
        do, otherwise = repeatable(effect.do), repeatable(effect.otherwise)
        if do or otherwise:
            kept.append(structs.replace(effect, do=do, otherwise=otherwise))
        elif effect.verb not in ("give", "take", "add", "hook", "if", "after"):
            kept.append(effect)
    return tuple(kept)
