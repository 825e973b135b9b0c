"""Elements, text and whole documents. Every value is escaped here, and nowhere else."""

from collections.abc import Sequence
from html import escape
from itertools import accumulate
from unicodedata import category

from msgspec import Struct
from wcwidth import wcwidth

PAPER, SHEET, INK, FAINT, RULE = "#f3ecdc", "#faf6ea", "#231f1a", "#62594b", "#d3c6a6"
CINNABAR, JADE, INDIGO, GOLD, PLUM = "#a92d1b", "#1c6753", "#24508a", "#805a06", "#763a80"

MARGIN = 28
HEADING = 84  # the height of a title and the line under it

# A letter's width in ems, a little over the average of the usual sans-serif faces.
_EM = 0.6


class Picture(Struct, frozen=True):
    title: str
    width: float
    height: float
    body: str
    uses: frozenset[str] = frozenset()  # the definitions that it needs
    told: str = ""  # all that it shows, in words


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def _value(value: str | float) -> str:
    return safe(value) if isinstance(value, str) else f"{round(value, 2):g}"


def safe(words: str) -> str:
    """XML has no way to write control characters or non-characters, even escaped."""
    return escape("".join(c if category(c) not in ("Cc", "Cs", "Cn") else " " for c in words))


def text(x: float, y: float, words: str, size: float = 13, **attributes: str | float) -> str:
    return tag("text", safe(words), x=x, y=y, font_size=size, **attributes)


def caption(x: float, y: float, words: str, size: float, colour: str) -> str:
    """Centred, with a halo that keeps it legible over anything."""
    halo = text(x, y, words, size, stroke=SHEET, stroke_width=3.2, aria_hidden="true")
    return tag("g", halo, text(x, y, words, size), fill=colour, text_anchor="middle")


def moved(x: float, y: float, *children: str, scale: float = 1) -> str:
    place = f"translate({_value(x)} {_value(y)})"
    return tag("g", *children, transform=place if scale == 1 else f"{place} scale({scale:g})")


def width_of(words: str, size: float) -> float:
    return sum(max(wcwidth(char), 0) for char in words) * size * _EM


def cut(words: str, size: float, width: float) -> str:
    if width_of(words, size) <= width:
        return words
    while words and width_of(f"{words}…", size) > width:
        words = words[:-1]
    return f"{words.rstrip()}…"


def heading(title: str, facts: str) -> tuple[str, float]:
    """With the width that it needs."""
    drawn = (
        tag("rect", x=MARGIN, y=24, width=5, height=44, fill=CINNABAR),
        text(MARGIN + 15, 44, title, 23, font_family="Georgia, serif", font_weight="bold"),
        text(MARGIN + 15, 65, facts, fill=FAINT),
    )
    return "".join(drawn), 2 * MARGIN + 15 + max(width_of(title, 24), width_of(facts, 12.5))


def document(pictures: Sequence[Picture], paper: str = PAPER) -> str:
    """One picture, or several from top to bottom."""
    *tops, height = accumulate((each.height for each in pictures), initial=0.0)
    width = max(each.width for each in pictures)
    told = "\n\n".join(each.told for each in pictures if each.told).splitlines()
    drawn = tag(
        "svg",
        tag("title", safe(pictures[0].title)),
        tag("desc", "\n".join(map(safe, told))) if told else "",
        tag("defs", *sorted({part for each in pictures for part in each.uses})),
        tag("rect", width=width, height=height, fill=paper),
        *(moved(0, top, each.body) for top, each in zip(tops, pictures, strict=True)),
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {_value(width)} {_value(height)}",
        role="img",
        fill=INK,
        font_family="sans-serif",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return f"{drawn}\n"
