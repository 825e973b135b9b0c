"""A fight or a rulebook as a key to a cache."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, cast


class Same[T]:
    """Equal only to itself, which is enough as it never changes."""

    def __init__(self, value: T) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


@lru_cache(512)
def _kept_for(work: Callable[..., object], asker: Hashable) -> list[tuple[object, object]]:
    return [(None, None)]


def as_last_time[T](asker: Hashable, work: Callable[..., T], *given: Any) -> T:
    """`work(*given)`, unless the asker's last question of it was equal. So do not change it.

    Each view makes its own copy of a fight, which can be compared with another but not hashed.
    """
    kept = _kept_for(work, asker)
    question, answer = kept[0]
    if question != given:
        answer = work(*given)
        kept[0] = given, answer
    return cast(T, answer)
