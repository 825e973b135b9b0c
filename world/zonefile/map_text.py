"""From a Field back to the text of a zone file."""

from itertools import chain
from typing import Any

import msgspec
import yaml

from combat.board.field import Field
from combat.board.grid import Hex, column_name, hex_at, hex_name
from world.zonefile.maps import SYMBOLS

_SYMBOL_OF = {kind: symbol for symbol, kind in SYMBOLS.items()}


def map_text(field: Field, name: str, by_hour: bool = False) -> str:
    """A whole zone file that holds this one map."""
    return "maps:\n" + "".join(f"  {line}\n" for line in map_entry(field, name, by_hour))


def map_entry(field: Field, name: str, by_hour: bool = False) -> list[str]:
    """The lines of one entry under `maps`, not yet indented."""
    legend = _legend(field)

    def symbol(at: Hex) -> str:
        return legend.get((field.kind(at), field.labels.get(at, ""))) or _SYMBOL_OF[field.kind(at)]

    grid = [[hex_at(column, row) for column in range(field.columns)] for row in range(field.rows)]
    lines = ["terrain: |", *("  " + " ".join(map(symbol, row)) for row in grid)]
    if legend:
        lines.append("legend:")
        for (kind, word), mark in legend.items():
            meaning = {"terrain": str(kind), "name": word} if word else str(kind)
            lines.append(f"  {inline(mark)}: {inline(meaning)}")
    if field.heights:
        width = max(len(str(level)) for level in field.heights.values())
        lines.append("heights: |")
        # Padded on the right, because YAML takes the first row's indentation for the block's.
        lines += ["  " + " ".join(f"{field.height(at):<{width}}" for at in row) for row in grid]
    light = "hour" if by_hour else field.light
    rest = {
        "exits": {way: hex_name(at) for way, at in field.exits.items()},
        "starts": [hex_name(at) for at in field.starts],
        "light": "" if light == "bright" else light,
        "below": field.below,
        "plates": {hex_name(at): msgspec.to_builtins(each) for at, each in field.plates.items()},
    }
    lines += [f"{key}: {inline(value)}" for key, value in rest.items() if value]
    return [f"{inline(name)}:", *(f"  {line.rstrip()}" for line in lines)]


def inline(value: Any) -> str:
    """A value as YAML on one line."""
    style = '"' if "\\n" in repr(value) else None
    text = yaml.safe_dump(
        [value],
        default_flow_style=True,
        default_style=style,
        allow_unicode=True,
        sort_keys=False,
        width=1_000_000,
    )
    return text.strip()[1:-1]


def sketch(field: Field) -> list[str]:
    """The hexes as they lie, in the file's symbols, with column letters and row numbers."""
    lines = ["   " + "".join(f"{column_name(column):<2}" for column in range(field.columns))]
    for row in range(field.rows):
        kinds = (field.kind(hex_at(column, row)) for column in range(field.columns))
        marks = [_SYMBOL_OF.get(kind, "!") for kind in kinds]
        lines += [f"{row + 1:>2} " + "   ".join(marks[::2]), "     " + "   ".join(marks[1::2])]
    return lines


def _legend(field: Field) -> dict[tuple[str, str], str]:
    """A named terrain keeps its usual symbol, where no other hex needs that."""
    letters = map(chr, chain(range(97, 123), range(65, 91), range(49, 58), range(0x4E00, 0x9FA5)))
    spare = (letter for letter in letters if letter not in SYMBOLS)
    needed = {field.kind(at) for at in field.hexes if at not in field.labels}
    named = {(field.kind(at), word) for at, word in field.labels.items()}
    legend = {}
    for kind, word in sorted(named | {(kind, "") for kind in needed - _SYMBOL_OF.keys()}):
        is_free = kind in _SYMBOL_OF and kind not in needed
        legend[kind, word] = _SYMBOL_OF[kind] if is_free else next(spare)
        needed.add(kind)
    return legend
