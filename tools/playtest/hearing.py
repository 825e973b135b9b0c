"""Whether some words are among those that a player was sent."""

import re

from combat.respelling import readings
from combat.words import fold

# What a word processor makes of what was typed, and what the game makes of a bar.
_ALIKE = str.maketrans("‘’“”–—¦", "''\"\"--|")
# Scripts from here on, such as Chinese, put no spaces between words.
_UNSPACED = "\u0e00"


def _plain(text: str) -> str:
    return fold(text.translate(_ALIKE))


def _is_letter(char: str) -> bool:
    return char.isalnum() and char < _UNSPACED


def _find(part: str, text: str, start: int) -> int:
    """Where `part` ends, as whole words: "5 taels" is not in "15 taels". -1 if it is not there."""
    while (at := text.find(part, start)) >= 0:
        end = at + len(part)
        joined_before = _is_letter(part[0]) and _is_letter(text[max(at - 1, 0) : at])
        if not joined_before and not (_is_letter(part[-1]) and _is_letter(text[end : end + 1])):
            return end
        start = at + 1
    return -1


def is_heard(words: str, heard: str) -> bool:
    """Three dots stand for anything. A name that was respelt for the ear is heard either way."""
    return any(_is_in(words, each) for each in readings(heard))


def _is_in(words: str, heard: str) -> bool:
    text, at = _plain(heard), 0
    for part in filter(None, map(str.strip, re.split(r"\.{3,}", _plain(words)))):
        if (at := _find(part, text, at)) < 0:
            return False
    return True
