"""Counts by hex, drawn as text."""

from collections.abc import Mapping, Sequence
from math import ceil

from combat.board.field import Field
from combat.board.grid import Hex, column_name, hex_at
from combat.rules.book import Rulebook
from combat.views.markup import flowed
from world.zonefile.maps import SYMBOLS

_SYMBOL_OF = {kind: symbol for symbol, kind in SYMBOLS.items()}
_OTHER = "?"
_HOTTEST = 9
_WIDTH, _GAP = 80, 4


def heat_map(field: Field, counts: Mapping[Hex, int]) -> list[str]:
    """Each hex is its ground's symbol and its heat. Every second column lies half a hex lower."""
    most = max(counts.values(), default=0)

    def cell(at: Hex) -> str:
        symbol = _SYMBOL_OF.get(field.kind(at), _OTHER)
        heat = ceil(_HOTTEST * counts[at] / most) if counts.get(at) else ""
        return f"{heat}" if heat and symbol == "." else f"{symbol}{heat}"

    columns = range(field.columns)
    lines = ["   " + "".join(f"{column_name(column):<3}" for column in columns)]
    for row in range(field.rows):
        for lower in (0, 1):
            cells = (cell(hex_at(each, row)) if each % 2 == lower else "" for each in columns)
            lines.append(f"{'' if lower else row + 1:>2} " + "".join(f"{c:<3}" for c in cells))
    return [line.rstrip() for line in lines]


def side_by_side(drawings: Sequence[list[str]]) -> list[str]:
    """They have as many lines each. If they are too wide, one goes under another."""
    width = max(len(line) for lines in drawings for line in lines) + _GAP
    if width * len(drawings) - _GAP > _WIDTH:
        return [line for lines in drawings for line in ("", *lines)][1:]
    rows = zip(*drawings, strict=True)
    return ["".join(line.ljust(width) for line in row).rstrip() for row in rows]


def legend(book: Rulebook, field: Field) -> str:
    kinds = sorted({field.kind(at) for at in field.hexes})
    entries = [f"{_SYMBOL_OF.get(kind, _OTHER)} {book.word(kind)}" for kind in kinds]
    heat = f"1 to {_HOTTEST} from seldom to most often"
    return "\n".join(flowed([heat, *entries], _WIDTH, "   ", ""))
