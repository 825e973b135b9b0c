"""Directions as people give and hear them: the grid's six, and east and west along a row."""

from collections.abc import Iterator

from combat.board.field import Field
from combat.board.grid import DIRECTION_WORDS, DIRECTIONS, Hex, angle, bearing, column_row

# Each direction's word, by what may be typed for it.
WAYS = DIRECTION_WORDS | {"e": "east", "w": "west"}
WAYS |= {word: word for word in WAYS.values()}

_STEPS = {word: DIRECTIONS[short] for short, word in DIRECTION_WORDS.items()}
_DUE = {"east": 90, "west": 270}
_SLACK = 15  # degrees: half way to the diagonals


def direction(origin: Hex, to: Hex) -> str:
    heading = angle(origin, to)
    level = (word for word, due in _DUE.items() if abs(heading - due) < _SLACK)
    return next(level, DIRECTION_WORDS[bearing(origin, to)])


def ray(field: Field, at: Hex, way: str) -> Iterator[Hex]:
    """The hexes one way, to the map's edge. East and west zigzag, keeping the row's number."""
    while True:
        is_low = column_row(at)[0] & 1
        at += _STEPS[("north" if is_low else "south") + way if way in _DUE else way]
        if not field.has(at):
            return
        yield at
