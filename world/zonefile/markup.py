"""A builder's colour and emphasis.

As a zone loads, its markup becomes marks: invisible characters that `plain` drops. So no player
can type one, and text that goes anywhere through `plain` is the words alone.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from combat.words import plain
from combat.yaml.faults import quoted, unknown

# Marks are in stored text too, such as a delayed `tell`, so each keeps its character.
_STAR, _CLOSE = "\u2061", "\u2062"
_MARKS = {
    "red": "\u206a",
    "gold": "\u206b",
    "green": "\u206c",
    "blue": "\u206d",
    "purple": "\u206e",
    "grey": "\u206f",
}
_COLOURS = {mark: colour for colour, mark in _MARKS.items()}
_MARK = re.compile(f"([{_STAR}{_CLOSE}{''.join(_COLOURS)}])")

_ESCAPES = {"[*]": "*", "[[": "[", "]]": "]"}
_WRITTEN = str.maketrans(
    {sign: escape for escape, sign in _ESCAPES.items()}
    | {mark: f"[{colour}]" for mark, colour in _COLOURS.items()}
    | {_STAR: "*", _CLOSE: "[/]"}
)
_SIGN = re.compile(r"\[\*\]|\[\[|\]\]|\*+|\[[^\[\]\n]{0,30}\]|\[")
_IN_A_LABEL = re.compile(rf"\[(/|{'|'.join(_MARKS)})\]|\*[^\s*][^*]*\*", re.IGNORECASE)


class Run(NamedTuple):
    """A stretch of text that looks the same all through."""

    text: str
    colour: str = ""
    strong: bool = False


class MarkupError(Exception):
    def __init__(self, cause: str, text: str, at: int) -> None:
        near = text[at : at + 30].partition("\n")[0]
        super().__init__(f"markup at {quoted(near)}: {cause}")
        self.row = text.count("\n", 0, at)


def marked(text: str) -> str:
    """What a builder wrote, with marks for its markup. Raises MarkupError."""
    return _Reading(text).marked()


def check_label(text: str) -> None:
    """Raises MarkupError."""
    if found := _IN_A_LABEL.search(text):
        cause = "a name or a choice takes none, since players type it or click it"
        raise MarkupError(cause, text, found.start())


class _Reading:
    def __init__(self, text: str) -> None:
        self.text = text
        self.made = ""
        self.waiting = ""  # marks that open, and go just before the next word
        self.star: int | None = None  # where the emphasis began
        self.colours: list[tuple[str, int]] = []  # those that are open, and where each began

    def marked(self) -> str:
        at = 0
        for sign in _SIGN.finditer(self.text):
            self._add(self.text[at : sign.start()], after_tag=bool(at))
            at = sign.end()
            if sign[0] in _ESCAPES:
                self._add(_ESCAPES[sign[0]])
            elif sign[0].startswith("*"):
                self._star(sign)
            else:
                self._tag(sign)
        self._add(self.text[at:], after_tag=bool(at))
        if self.star is not None:
            raise self._error("no star closes this; for a star itself, write [*]", self.star)
        if self.colours:
            raise self._error("no [/] closes this", self.colours[-1][1])
        return self.made

    def _error(self, cause: str, at: int) -> MarkupError:
        return MarkupError(cause, self.text, at)

    def _add(self, text: str, *, after_tag: bool = False) -> None:
        """A tag with a gap on each side leaves one gap."""
        words = text.lstrip()
        gap = text.removesuffix(words)
        if after_tag and gap and not self.made[-1:].strip():
            before = self.made[len(self.made.rstrip()) :]
            self.made = self.made.rstrip()
            gap = max(before, gap, key=lambda each: each.count("\n"))
        self.made += gap
        if words:
            self.made += self.waiting + words
            self.waiting = ""

    def _close(self, mark: str) -> None:
        """Straight after the last word, so that stripping a text never meets a mark."""
        words = self.made.rstrip()
        self.made = words + mark + self.made[len(words) :]

    def _star(self, sign: re.Match[str]) -> None:
        at = sign.start()
        before, after = self.text[at - 1 : at].strip(), self.text[sign.end() :][:1].strip()
        if not (before or after):
            self._add(sign[0])
        elif sign[0] != "*":
            raise self._error("emphasis takes one star on each side", at)
        elif self.star is None and after:
            self.star = at
            self.waiting += _STAR
        elif self.star is None:
            raise self._error("this star closes nothing; for a star itself, write [*]", at)
        elif before and _STAR not in self.waiting:
            self.star = None
            self._close(_STAR)
        else:
            raise self._error("no star closes this; for a star itself, write [*]", self.star)

    def _tag(self, sign: re.Match[str]) -> None:
        at, word = sign.start(), sign[0][1:-1].strip().lower().replace("gray", "grey")
        if word in _MARKS:
            self.colours.append((word, at))
            self.waiting += _MARKS[word]
        elif not word.startswith("/"):
            cause = unknown("colour", word, _MARKS) if word else "this bracket starts no colour"
            raise self._error(f"for a bracket itself, write [[; {cause}", at)
        elif not self.colours:
            raise self._error("no colour is open", at)
        else:
            colour, start = self.colours.pop()
            if word[1:] not in ("", colour):
                raise self._error(f"the colour that is open is {colour}", at)
            if _MARKS[colour] in self.waiting:
                raise self._error("there are no words to colour", start)
            self._close(_CLOSE)


def runs(text: str) -> Iterator[Run]:
    """Text of any number of lines, made plain but for its marks."""
    colours, strong = [""], False
    for place, part in enumerate(_MARK.split(_cleaned(text))):
        if place % 2 == 0:
            if part:
                yield Run(part, colours[-1], strong)
        elif part == _STAR:
            strong = not strong
        elif part == _CLOSE:
            colours = colours[:-1] or [""]
        else:
            colours.append(_COLOURS[part])


def _cleaned(text: str) -> str:
    def line_of(line: str) -> str:
        if len(parts := _MARK.split(line)) == 1:
            return plain(line)
        # The stops keep the spaces beside a mark from being stripped.
        parts[::2] = (plain(f".{part}.")[1:-1] for part in parts[::2])
        return "".join(parts).strip()

    return "\n".join(map(line_of, text.strip().split("\n")))


def unmarked(text: str) -> str:
    """The words alone, on their own lines."""
    return "".join(run.text for run in runs(text))


def written(text: str) -> str:
    """As a builder would write it, in a zone that has markup."""
    return text.translate(_WRITTEN)
