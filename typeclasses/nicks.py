"""A word that stands for the start of a command, as one of Evennia's nicks.

Both sides are a player's text, so neither may be read as a pattern or a template.
"""

import re
from typing import Any

LONGEST = 100  # Of a word: Evennia makes it part of a key.

_REST = r"(?P<gap>)(?P<arg1>\s.*)?"
_PLACE = "$1{gap}"
_ESCAPES = {"{": "{{", "}": "}}", "$": "${gap}"}  # The gap is empty, and keeps $5 from counting.


def put(owner: Any, word: str, meaning: str) -> None:
    """What follows the word goes where the meaning has `$*`, or else at its end."""
    parts = [part.translate(str.maketrans(_ESCAPES)) for part in re.split(r" ?\$\*", meaning)]
    template = _PLACE.join(parts) if parts[1:] else f"{parts[0]}$1"
    owner.nicks.add(re.escape(word) + _REST, template, pattern_is_regex=True)


def remove(owner: Any, word: str) -> None:
    owner.nicks.remove(re.escape(word) + _REST)
    owner.nicks.remove(word)


def of(owner: Any) -> dict[str, str]:
    """The meaning of each word. A nick that other code added is given as it was written."""
    meanings = {}
    for nick in filter(None, owner.nicks.get(return_obj=True, return_list=True)):
        *_, word, meaning = nick.value
        if word.endswith(_REST):
            word = re.sub(r"\\(.)", r"\1", word.removesuffix(_REST))
            meaning = meaning.removesuffix("$1").replace(_PLACE, " $*").format(gap="")
        meanings[word] = meaning
    return meanings
