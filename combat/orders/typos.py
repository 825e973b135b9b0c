"""What was meant by a word that a finger slipped on. Another word that looks alike is no slip."""

from collections.abc import Iterable

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, at + row / 2) for row, keys in enumerate(_ROWS) for at, key in enumerate(keys)}
_VOWELS = set("aeiouy")
_SHORTEST, _LONGEST = 3, 40
# From these lengths on, any one letter may be wrong, and then any two.
_ONE_WRONG, _TWO_WRONG = 6, 9


def _are_neighbours(one: str, other: str) -> bool:
    if one not in _KEYS or other not in _KEYS:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))


def _differing(typed: str, meant: str) -> tuple[str, str]:
    """Without what they begin with in common."""
    pairs = enumerate(zip(typed, meant, strict=False))
    same = next((at for at, (a, b) in pairs if a != b), min(len(typed), len(meant)))
    return typed[same:], meant[same:]


def _is_within(edits: int, typed: str, meant: str) -> bool:
    """An edit adds, drops or changes a letter, or swaps two."""
    typed, meant = _differing(typed, meant)
    if not (typed and meant and edits):
        return max(len(typed), len(meant)) <= edits
    rests = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[1::-1]:
        rests.append((typed[2:], meant[2:]))
    return any(_is_within(edits - 1, *each) for each in rests)


def _is_slip(typed: str, meant: str) -> bool:
    """Most short words are one letter from another, so there it matters which letter."""
    if not _is_within(1, typed, meant):
        return False
    ours, theirs = _differing(typed, meant)
    if sorted(typed) == sorted(meant):
        return True
    if typed[0] != meant[0]:
        is_near = len(typed) != len(meant) or _are_neighbours(typed[0], meant[0])
        return is_near and len(meant) >= _ONE_WRONG
    if len(meant) >= _ONE_WRONG or len(typed) != len(meant):
        return True
    is_vowel = len(meant) > 4 and {ours[0], theirs[0]} <= _VOWELS
    return is_vowel or _are_neighbours(ours[0], theirs[0])


def meant_by(typed: str, words: Iterable[str]) -> str | None:
    """The first of `words` that `typed` is a misspelling of. Both are in one letter case."""
    if not _SHORTEST <= len(typed) <= _LONGEST:
        return None
    words = [word for word in words if len(word) >= _SHORTEST and abs(len(word) - len(typed)) <= 2]
    long = (word for word in words if len(word) >= _TWO_WRONG and _is_within(2, typed, word))
    return next((word for word in words if _is_slip(typed, word)), None) or next(long, None)
