"""Small things about text that every layer needs."""

import unicodedata
from collections.abc import Sequence

# Control and format characters, line and paragraph separators, and lone surrogates.
_DROPPED = frozenset({"Cc", "Cf", "Zl", "Zp", "Cs"})


def plain(text: str) -> str:
    """A user's text, made safe to show: it can forge no line, colour, link or direction.

    Evennia's markup starts with a bar, and doubling it is not enough where text is parsed twice.
    """
    if text.isascii() and text.isprintable():
        return text.replace("|", "¦").strip()
    spaced = text.replace("\t", " ").replace("\n", " ")
    kept = "".join(char for char in spaced if unicodedata.category(char) not in _DROPPED)
    return unicodedata.normalize("NFC", kept).replace("|", "¦").strip()


def fold(text: str) -> str:
    """For comparing what people type: no letter case, accents or extra spaces."""
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(char for char in parts if not unicodedata.combining(char))
    return " ".join(text.casefold().split())


def first_and_rest(text: str) -> tuple[str, str]:
    first, *rest = text.split(maxsplit=1) or [""]
    return first, "".join(rest).strip()


def is_number(text: str, most_digits: int) -> bool:
    """Whether `int` can take it: `isdigit` alone lets through such signs as a superscript two."""
    return text.isascii() and text.isdigit() and len(text) <= most_digits


def counted(number: float, one: str, many: str = "") -> str:
    return f"{number:.10g} {one if number == 1 else many or one + 's'}"


def listed(items: Sequence[str], joint: str = "and") -> str:
    """As in `a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joint} {items[-1]}"
