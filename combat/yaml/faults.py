"""What is wrong with a file, and what its writer may have meant."""

from collections.abc import Iterable
from difflib import get_close_matches

from msgspec import Struct

from combat.words import slug

_FEW = 8
# These are the format's own words. A writer did not choose them, so needs to see them all.
_LISTED_WHOLE = ("key", "word", "terrain")


class Fault(Struct, frozen=True, order=True):
    file: str
    line: int  # from 1; 0 is the whole file
    cause: str
    # The file can be read, but not as its writer seems to have meant. Nothing was left out for it.
    is_misreading: bool = False

    def __str__(self) -> str:
        return (
            f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"
        )


class FaultsError(Exception):
    """Every fault that was found, in the order of files and lines."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


def quoted(text: str) -> str:
    """A writer's word, cut to fit in a one-line message."""
    line = "".join(char if char.isprintable() else " " for char in text[:41].strip())
    return f'"{line[:37]}..."' if len(line) > 40 else f'"{line}"'


def nearest(word: str, known: Iterable[str]) -> str | None:
    spellings = {slug(each): each for each in known}
    close = get_close_matches(slug(word[:80]), spellings, n=1)
    return spellings[close[0]] if close else None


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """`unknown room "yrad"; did you mean "yard"?`"""
    known = list(known)
    cause = f"unknown {kind} {quoted(word)}"
    if near := nearest(word, known):
        return f'{cause}; did you mean "{near}"?'
    if not known:
        return f"{cause}; there are none"
    if len(known) > _FEW and kind not in _LISTED_WHOLE:
        return f"{cause}; choose from {', '.join(known[:_FEW])} and {len(known) - _FEW:,} more"
    return f"{cause}; choose from {', '.join(known)}"
