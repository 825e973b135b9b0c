"""What triggers remember from one event to the next. A player is known by a number."""

from typing import Protocol

from world.zonefile.model import World


class Records(Protocol):
    def record[T](self, key: str, kind: type[T]) -> T | None: ...

    def put_record(self, key: str, value: object | None) -> None:
        """None deletes it."""


def is_shared(world: World, flag: str) -> bool:
    return world.flags.get(flag) == "world"


def flag_record(world: World, flag: str, player: int) -> str:
    return f"flag:{flag}" if is_shared(world, flag) else f"flag:{flag}:{player}"
