"""Words spelt so that a speech synthesiser says them well, and the way back from what is typed.

A game says which with `use`, and passes what a listener is sent through `respelt`.
"""

import re
from collections import defaultdict
from collections.abc import Mapping

from combat.words import fold

# A synthesiser says "kye".
RULES_WORDS = {"qi": "chee"}
QI_WORDS = ("qi", RULES_WORDS["qi"])

# A word joiner, before a word that is to stay as it is. No user's text has one, once it is plain.
KEEP = "\u2060"
_NEVER = "(?!)"
# As in an address, a path, a zone's id or a hash: `qi.example.org`, `/qi`, `qi_attack`.
_JOINED_BEFORE = rf"(?<![\w/@=#\\{KEEP}])(?<!\w[.:?&])"
_JOINED_AFTER = r"(?![\w/@=\\]|[.:]\w)"
# Evennia's markup, of which a link's target is a command. An address is skipped whole.
_NOT_SPOKEN = re.compile(
    r"(\|l[cu].*?\|lt|\|l[e]|\|\[?(?:[0-5]{3}|=[a-z]|#[0-9a-fA-F]{6})|\|[\[!]?."
    r"|\b(?:https?://|www\.)\S+)"
)


def _longest_first(patterns: list[str]) -> str:
    return "|".join(sorted(patterns, key=len, reverse=True)) or _NEVER


def _tight(spelling: str) -> str:
    return re.sub("[- ]", "", fold(spelling))


class Spellings:
    """A word is respelt as it is written, with a capital, and in capitals.

    So a name's entry leaves alone an id, or a common word, that has the same letters.
    """

    def __init__(self, table: Mapping[str, str]) -> None:
        self.spoken: dict[str, str] = {}
        self.written: dict[str, list[str]] = defaultdict(list)
        for word, spelling in table.items():
            titled = spelling[:1].upper() + spelling[1:]
            # Not in capitals itself, which a synthesiser would spell out.
            self.spoken |= {word.upper(): titled, word[:1].upper() + word[1:]: titled}
            self.written[_tight(spelling)].append(word)
        self.spoken |= table
        words = _longest_first([*map(re.escape, self.spoken)])
        self.word = re.compile(f"{_JOINED_BEFORE}(?:{words}){_JOINED_AFTER}")
        parts = (re.split("[- ]", fold(spelling)) for spelling in table.values())
        heard = _longest_first(["[- ]?".join(map(re.escape, each)) for each in parts])
        self.heard = re.compile(rf"(?<!\w)(?:{heard})(?!\w)")


_spellings = Spellings({})


def use(table: Mapping[str, str]) -> None:
    global _spellings
    _spellings = Spellings(table)


def as_typed(text: str) -> str:
    """A player's own words or name, marked so that `respelt` leaves them be."""
    return _spellings.word.sub(rf"{KEEP}\g<0>", text)


def respelt(markup: str) -> str:
    parts = _NOT_SPOKEN.split(markup)
    parts[::2] = (
        _spellings.word.sub(lambda word: _spellings.spoken[word[0]], part) for part in parts[::2]
    )
    return "".join(parts)


def readings(text: str) -> list[str]:
    """`text`, and then what it may stand for if it was typed as it was heard: `chee` for `qi`."""
    typed, written = fold(text), _spellings.written
    meanings = (written[_tight(word)] for word in _spellings.heard.findall(typed))

    def reading(nth: int) -> str:
        """Two names may sound alike."""
        return _spellings.heard.sub(lambda w: written[_tight(w[0])][: nth + 1][-1], typed)

    return [text, *map(reading, range(max(map(len, meanings), default=0)))]
