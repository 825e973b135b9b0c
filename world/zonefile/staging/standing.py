"""All that a condition may ask about one player."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from world.zonefile.model import World
from world.zonefile.staging.records import Records, counter_record, flag_record


class Belongings(Protocol):
    @property
    def coin(self) -> int: ...

    @property
    def experience(self) -> int: ...

    @property
    def items(self) -> Mapping[str, int]: ...

    @property
    def styles(self) -> Sequence[str]: ...


class Standing(Struct, frozen=True):
    world: World
    records: Records
    player: int
    belongings: Belongings
    room: str  # `zone.id`, or empty
    now: float

    def has_flag(self, flag: str) -> bool:
        return bool(self.records.record(flag_record(self.world, flag, self.player), bool))

    def counter(self, counter: str) -> int:
        return self.records.record(counter_record(self.world, counter, self.player), int) or 0
