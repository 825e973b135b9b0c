"""What triggers remember from one event to the next. A player is known by a number."""

from typing import Protocol

from msgspec import Struct

from world.zonefile.model import World


class Records(Protocol):
    def record[T](self, key: str, kind: type[T]) -> T | None: ...

    def put_record(self, key: str, value: object | None) -> None:
        """None deletes it."""


class LessonProgress(Struct, frozen=True, omit_defaults=True):
    solved: tuple[str, ...] = ()
    last: str = ""  # the one that they are in, or tried last


def lessons_record(player: int) -> str:
    return f"lessons:{player}"


def lesson_progress(records: Records, player: int) -> LessonProgress:
    return records.record(lessons_record(player), LessonProgress) or LessonProgress()


def is_shared(world: World, key: str) -> bool:
    """Of a flag or a counter."""
    return (world.flags.get(key) or world.counters.get(key)) == "world"


def flag_record(world: World, flag: str, player: int) -> str:
    return f"flag:{flag}" if is_shared(world, flag) else f"flag:{flag}:{player}"


def counter_record(world: World, counter: str, player: int) -> str:
    return f"counter:{counter}" if is_shared(world, counter) else f"counter:{counter}:{player}"
