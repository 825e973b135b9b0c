"""Cards of text in rows, with arrows between them, and the same in words."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from world.zonefile.render import svg
from world.zonefile.render.svg import FAINT, HEADING, MARGIN, Picture, moved, tag, text

type Kind = Literal["text", "note", "if", "do", "choice", "way"]

_WIDE, _GAP, _PAD, _LEAD, _SIZE = 280, 30, 12, 16, 12
_HEAD, _GUTTER, _LANE = 28, 56, 9
_MOST_LINES = 8  # of one paragraph; the description has all of it
_SIDE_BY_SIDE = 4  # of the cards that nothing above leads to
_INKS: dict[Kind, str] = {
    "text": svg.INK,
    "note": FAINT,
    "if": svg.INDIGO,
    "do": svg.CINNABAR,
    "choice": svg.INK,
    "way": svg.JADE,
}
_KEY = "Round corners: a way in. A dashed arrow leads to a row that is not the next."


class Line(NamedTuple):
    kind: Kind
    words: str
    is_inset: bool = False


class Card(NamedTuple):
    title: str
    lines: list[Line]
    arrows: list[tuple[str, str]]  # the mark on each, and the key of the card that it leads to
    is_start: bool = False


def _rows(cards: dict[str, Card], first: Sequence[str]) -> list[list[str]]:
    """Each card goes under the first that leads to it."""
    rows: list[list[str]] = []
    placed: set[str] = set()

    def grow(roots: Sequence[str]) -> None:
        while row := [key for key in dict.fromkeys(roots) if key not in placed]:
            placed.update(row)
            rows.append(row)
            roots = [to for key in row for _, to in cards[key].arrows]

    for roots in first, [key for key, card in cards.items() if card.is_start]:
        while roots := [key for key in roots if key not in placed]:
            grow(roots[:_SIDE_BY_SIDE])
    for key in cards:
        grow([key])
    return rows


def _wrapped(words: str, width: float) -> list[str]:
    lines = [""]
    for word in words.split():
        if svg.width_of(f"{lines[-1]} {word}", _SIZE) <= width:
            lines[-1] = f"{lines[-1]} {word}".strip()
            continue
        lines += [""] * bool(lines[-1])
        for char in word:  # Chinese has no spaces to break at.
            lines += [""] * (svg.width_of(lines[-1] + char, _SIZE) > width)
            lines[-1] += char
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "…"]


def _card(card: Card) -> tuple[str, float]:
    """With its height."""
    y, drawn = _HEAD + 4.0, []
    for kind, words, is_inset in card.lines:
        if kind == "choice":
            drawn.append(tag("path", d=f"M{_PAD} {y + 6:g}H{_WIDE - _PAD}", stroke=svg.RULE))
            y += 6
        x, weight = _PAD + 14 * is_inset, "bold" if kind == "choice" else "normal"
        for line in _wrapped(words, (_WIDE - _PAD - x) / (1.05 if kind == "choice" else 0.93)):
            y += _LEAD
            drawn.append(text(x, y, line, _SIZE, fill=_INKS[kind], font_weight=weight))
    height, colour = y + 20, svg.JADE if card.is_start else FAINT
    box = tag(
        "rect",
        width=_WIDE,
        height=height,
        rx=14 * card.is_start,
        fill=svg.SHEET,
        stroke=colour,
        stroke_width=2.4 if card.is_start else 1.4,
    )
    title = text(_PAD, 21, svg.cut(card.title, 15, _WIDE - 2 * _PAD), 14, font_weight="bold")
    rule = tag("path", d=f"M0 {_HEAD + 2}H{_WIDE}", stroke=colour)
    return "".join((box, title, rule, *drawn)), height


class _Sheet:
    """An arrow to the next row goes straight there. Any other goes round by the right."""

    def __init__(self, cards: dict[str, Card], rows: list[list[str]]) -> None:
        self.cards, self.row_of = cards, {key: n for n, row in enumerate(rows) for key in row}
        self.drawn = {key: _card(card) for key, card in cards.items()}
        self.right = MARGIN + max(map(len, rows)) * (_WIDE + _GAP) - _GAP
        # By the card that they lead to: lanes at the side, and those under and over each row.
        self.lanes: dict[str, int] = {}
        self.under: list[dict[str, int]] = [{} for _ in rows]
        self.over: list[dict[str, int]] = [{} for _ in rows]
        for key, card in cards.items():
            for to in (to for _, to in card.arrows if not self._is_straight(key, to)):
                for lanes in self.lanes, self.under[self.row_of[key]], self.over[self.row_of[to]]:
                    lanes.setdefault(to, len(lanes))
        self.spots: dict[str, tuple[float, float]] = {}
        self.floors: list[float] = []
        y = float(HEADING)
        for number, row in enumerate(rows):
            y += 16 + _LANE * len(self.over[number])
            left = (MARGIN + self.right + _GAP - len(row) * (_WIDE + _GAP)) / 2
            self.spots |= {key: (left + n * (_WIDE + _GAP), y) for n, key in enumerate(row)}
            self.floors.append(y + max(self.drawn[key][1] for key in row) + 18)
            y = self.floors[-1] + _LANE * len(self.under[number]) + _GUTTER - 16
        self.bottom = y

    def _is_straight(self, key: str, to: str) -> bool:
        return self.row_of[to] == self.row_of[key] + 1

    def arrows(self, key: str) -> Iterator[str]:
        (left, top), row, ways = self.spots[key], self.row_of[key], self.cards[key].arrows
        start, floor = top + self.drawn[key][1], self.floors[row]
        # In the order of where they go, so that they do not cross.
        ways = sorted(
            ways, key=lambda way: (not self._is_straight(key, way[1]), self.spots[way[1]])
        )
        for number, (mark, to) in enumerate(ways, 1):
            x, (end_x, end_y) = left + _WIDE * number / (len(ways) + 1), self.spots[to]
            if is_straight := self._is_straight(key, to):
                end_x += _WIDE / 2
                middle = (floor + end_y - 10) / 2
                course = (
                    f"V{floor:g}C{x:g} {middle:g} {end_x:g} {middle:g} {end_x:g} {end_y - 10:g}"
                )
            else:
                end_x += _WIDE * 0.85
                side = self.right + 16 + _LANE * self.lanes[to]
                over = end_y - 18 - _LANE * self.over[self.row_of[to]][to]
                under = floor + _LANE * self.under[row][to]
                course = f"V{under:g}H{side:g}V{over:g}H{end_x:g}V{end_y - 10:g}"
            colour, dashes = (svg.INK, "none") if is_straight else (svg.GOLD, "5 4")
            line = f"M{x:g} {start:g}{course}"
            yield tag("path", d=line, fill="none", stroke=colour, stroke_dasharray=dashes)
            yield tag("path", d=f"M{end_x:g} {end_y - 1:g}l-5 -10h10z", fill=colour)
            if mark:
                yield tag("circle", cx=x, cy=start, r=9, fill=colour)
                yield text(x, start + 4, mark, 11, fill=svg.SHEET, text_anchor="middle")


def card_graph(title: str, facts: str, cards: dict[str, Card], first: Sequence[str]) -> Picture:
    """`first` are the keys of the cards that go at the top."""
    rows = _rows(cards, first)
    sheet = _Sheet(cards, rows)
    order = [key for row in rows for key in row]
    top, width = svg.heading(title, facts)
    body = (
        top,
        *(moved(*sheet.spots[key], sheet.drawn[key][0]) for key in order),
        tag("g", "", *(part for key in order for part in sheet.arrows(key)), stroke_width=1.6),
        text(MARGIN, sheet.bottom, _KEY, 12, fill=FAINT),
    )
    told = [f"{title}. {facts}."]
    for key in order:
        told += ["", f"{cards[key].title}:", *(line.words for line in cards[key].lines)]
    width = max(width, sheet.right + 16 + _LANE * len(sheet.lanes) + MARGIN, 540)
    return Picture(title, width, sheet.bottom + MARGIN, "".join(body), told="\n".join(told))
