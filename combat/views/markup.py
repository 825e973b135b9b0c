"""Colour, links and line lengths, for text that is looked at."""

import re
from collections.abc import Iterable
from functools import lru_cache

from wcwidth import wcswidth

from combat.board.grid import parse_hex
from combat.views.pronunciation import say_hex
from combat.views.reader import Reader

# Middle tones of the 256, which can be read on black and on white, and which Evennia turns into
# the nearest of 16 where it must. Bold alone keeps the terminal's own ink, whatever that is.
COLOURS = {
    "you": "|h",
    "ally": "|022",
    "enemy": "|h|500",
    "third": "|h|404",
    "fourth": "|h|220",
    "key": "|h|220",
    "title": "|h",
    "good": "|h|020",
    "warning": "|h|320",
    "faint": "|=m",
    "stone": "|=n",
    "wood": "|220",
    "leaf": "|120",
    "flame": "|510",
    "water": "|022",
    "venom": "|315",
}
MARKUP = re.compile(r"\|lc.*?\|lt|\|le|\|[a-zA-Z]|\|[0-5]{3}|\|=[a-z]")
_LINKABLE = re.compile(r"[A-Za-z0-9 '-]+")
_HEX = re.compile(r"(?<![Hh]ex )(?<!-)\b[A-Z]{1,2}[0-9]{1,2}\b")

NARROWEST = 30


def paint(reader: Reader, text: str, role: str) -> str:
    if not reader.colour or reader.spoken or not role or not text.strip():
        return text
    return f"{COLOURS[role]}{text}|n"


def link(reader: Reader, text: str, order: str) -> str:
    """`text`, giving `order` when clicked. Neither may hold anything that a user wrote."""
    if not reader.links or not _LINKABLE.fullmatch(order):
        return text
    return f"|lccb clicked {order.replace("'", '')}|lt{text}|le"


@lru_cache(4096)
def columns(text: str) -> int:
    """How wide `text` is on a terminal."""
    bare = MARKUP.sub("", text)
    return len(bare) if bare.isascii() else max(0, wcswidth(bare))


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def room(reader: Reader) -> int:
    """A line's length. Some terminals break a line that fills their last column."""
    return max(NARROWEST, reader.width) - 1


def flowed(parts: Iterable[str], width: int, gap: str = " ", indent: str = "") -> list[str]:
    """`parts` on as few lines as `width` allows; `indent` starts each line but the first."""
    lines: list[str] = []
    used = 0
    for part in parts:
        used += columns(gap) + columns(part)
        if lines and used <= width:
            lines[-1] += gap + part
        else:
            lines.append(indent + part if lines else part)
            used = columns(lines[-1])
    return lines


def wrapped(text: str, width: int, lead: str = "", indent: str = "  ") -> list[str]:
    """`text`, which holds no link, broken between words after `lead`."""
    if len(line := lead + text) <= width and line.isascii():
        return [line]
    first, *rest = text.split(" ")
    return flowed([lead + first, *rest], width, indent=indent)


def refitted(text: str, width: int, *, hanging: bool = False) -> str:
    """Each long line broken between words. A list's item, or with `hanging` any line, hangs."""
    lines: list[str] = []
    for line in text.split("\n"):
        words = line.lstrip(" ")
        lead = line.removesuffix(words)
        indent = f"{lead}  " if hanging or lead or words.startswith("- ") else ""
        lines += map(str.rstrip, wrapped(words, width, lead, indent))
    return "\n".join(lines)


def voiced(reader: Reader, text: str) -> str:
    """`text` with its hexes as a synthesiser says them rightly. Not for a user's own words."""
    if not reader.spoken or reader.braille:
        return text
    return _HEX.sub(
        lambda name: name[0] if (at := parse_hex(name[0])) is None else say_hex(at), text
    )


def told(reader: Reader, lines: Iterable[str]) -> str:
    """One fact to a line. A listener's lines are never broken."""
    if reader.spoken:
        return voiced(reader, "\n".join(lines))
    return "\n".join(part for line in lines for part in wrapped(line, room(reader)))
