"""Rooms as boxes, and the exits and falls between them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import wrap

from combat.words import counted
from world.zonefile.model import World
from world.zonefile.render.layout import Link, Spot, arrange, links_of
from world.zonefile.render.svg import (
    CINNABAR,
    FAINT,
    GOLD,
    HEADING,
    INK,
    JADE,
    MARGIN,
    PAPER,
    SHEET,
    Picture,
    caption,
    cut,
    heading,
    moved,
    safe,
    tag,
    text,
)

_WIDE, _HIGH = 164, 84
_ACROSS, _DOWN = 236, 146
_BOWS = (0, 70, -70, 140, -140, 220, -220)

# A rule shows in the shape of a room's corners, as well as in colour.
_RULES = {"safe": (JADE, 20), "consent": (GOLD, 8), "open": (CINNABAR, 0)}
_KEY = "Round corners: safe. Square: open. Dashed box: another zone. Dotted arrow: a long fall."


def room_graph(world: World, rooms: Sequence[str], title: str) -> Picture:
    links = links_of(world, rooms)
    spots = arrange(sorted(rooms, key=lambda key: key != world.start), links)
    own, taken = set(rooms), set(spots.values())
    people: dict[str, Counter[str]] = {}
    for post in world.posts.values():
        people.setdefault(post.room, Counter())[world.npcs[post.npc].name] += 1
    pairs: dict[frozenset[str], list[Link]] = {}
    for link in links:
        pairs.setdefault(frozenset((link.source, link.target)), []).append(link)

    drawn = [_join(world, each, spots, taken) for each in pairs.values()]
    boxes = [
        moved(*_centre(spot), *_box(world, key, people.get(key, Counter()), key in own))
        for key, spot in spots.items()
    ]
    body = moved(
        MARGIN + _WIDE / 2 + 14,
        HEADING + _HIGH / 2 + 14,
        *(line for line, _ in drawn),
        *boxes,
        *(words for _, words in drawn),
    )
    top, width = heading(title, counted(len(rooms), "room"))
    right, bottom = _centre((max(x for x, _ in taken), max(y for _, y in taken)))
    height = HEADING + bottom + _HIGH + 60 + MARGIN
    key = text(MARGIN, height - MARGIN, _KEY, 12, fill=FAINT)
    return Picture(
        title, max(width, right + _WIDE + 2 * MARGIN + 28, 620), height, top + body + key
    )


def _centre(spot: Spot) -> tuple[float, float]:
    return spot[0] * _ACROSS, spot[1] * _DOWN


def _box(world: World, key: str, people: Counter[str], is_own: bool) -> Iterator[str]:
    room = world.rooms[key]
    colour, corner = _RULES[room.rule or "open"]
    yield tag("title", safe(f"{key}: {room.name}"))
    yield tag(
        "rect",
        x=-_WIDE / 2,
        y=-_HIGH / 2,
        width=_WIDE,
        height=_HIGH,
        rx=corner,
        fill=SHEET if is_own else PAPER,
        stroke=colour if is_own else FAINT,
        stroke_width=3.5 if key == world.start else 1.6,
        stroke_dasharray="none" if is_own else "5 5",
    )
    lines = [
        (line, 12.0, INK, "bold") for line in wrap(room.name, 20, max_lines=2, placeholder="…")
    ]
    lines.append((key, 10, FAINT, "normal"))
    if is_own:
        lines.append((", ".join([room.rule or "open", *room.mark]), 10, colour, "normal"))
    if is_own and people:
        names = (name if count == 1 else f"{name} ×{count}" for name, count in people.items())
        lines.append((", ".join(names), 9.5, INK, "normal"))
    for index, (line, size, ink, weight) in enumerate(lines):
        y = (index - len(lines) / 2) * 14.5 + 11
        words = cut(line, size, _WIDE - 8)
        yield text(0, y, words, size, fill=ink, font_weight=weight, text_anchor="middle")


def _join(
    world: World, links: list[Link], spots: dict[str, Spot], taken: set[Spot]
) -> tuple[str, str]:
    """The line between two rooms, and the words on it. It bows to get round other rooms."""
    first, second = links[0].source, links[0].target
    one, other = complex(*_centre(spots[first])), complex(*_centre(spots[second]))
    if first == second:
        names = ", ".join(link.name for link in links)
        return "", caption(one.real, one.imag + _HIGH / 2 + 13, f"↺ {names}", 10.5, INK)
    ahead = (other - one) / abs(other - one)
    controls = ((one + other) / 2 + 1j * ahead * bow for bow in _BOWS)
    control = min(controls, key=lambda each: _crossings(one, each, other, taken))
    ends = {first: _rim(one, control), second: _rim(other, control)}
    is_fall = all(link.kind == "fall" for link in links)
    curve = f"M{_xy(ends[first])}Q{_xy(control)} {_xy(ends[second])}"
    dashes = "1 6" if is_fall else "none"
    line = tag("path", d=curve, fill="none", stroke=FAINT, stroke_width=2, stroke_dasharray=dashes)

    words = ""
    for room, end in ends.items():
        away = (control - end) / abs(control - end)
        leaving = [link.name for link in links if link.source == room]
        if leaving:
            names = ", ".join(leaving)
            at = end + away * 17 + (-7j if abs(away.imag) < 0.3 else 0)
            words += caption(at.real, at.imag + 3.5, cut(names, 10, 90), 10, INK)
        else:
            wings = (_xy(end + away * complex(12, side)) for side in (5.5, -5.5))
            line += tag("path", d=f"M{_xy(end)}L{'L'.join(wings)}z", fill=FAINT)
    for door in {world.doors.get((link.source, link.name)) for link in links}:
        if door:
            middle = (ends[first] + 2 * control + ends[second]) / 4
            is_level = abs(ahead.imag) < 0.3
            at = middle + (15j if is_level else 44 + 3.5j)
            words += caption(at.real, at.imag, f"{door.state} door", 10, CINNABAR)
    return line, words


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _rim(centre: complex, toward: complex) -> complex:
    """Where a line from the middle of a box leaves it."""
    way = toward - centre
    return centre + way / max(abs(way.real) / (_WIDE / 2), abs(way.imag) / (_HIGH / 2))


def _crossings(one: complex, control: complex, other: complex, taken: set[Spot]) -> int:
    """How much of a curve runs under rooms other than its own two."""
    count = 0
    for t in (step / 24 for step in range(1, 24)):
        point = (1 - t) ** 2 * one + 2 * t * (1 - t) * control + t**2 * other
        spot = round(point.real / _ACROSS), round(point.imag / _DOWN)
        centre = complex(*_centre(spot))
        gap = point - centre
        is_under = abs(gap.real) < _WIDE / 2 + 6 and abs(gap.imag) < _HIGH / 2 + 6
        count += is_under and spot in taken and centre not in (one, other)
    return count
