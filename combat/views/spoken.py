"""Hexes, places and HP in the forms that a speech synthesiser says rightly."""

from combat.board.grid import Hex, distance, hex_name
from combat.orders.compass import direction
from combat.words import counted


def say_hex(at: Hex) -> str:
    """`F4`, `hex A4` or `hex A-M1`. Left bare, the last two come out "a four" and "am one"."""
    name = hex_name(at)
    if name[1].isalpha():
        return f"hex {name[0]}-{name[1:]}"
    return f"hex {name}" if name[0] == "A" else name


def say_place(origin: Hex, at: Hex) -> str:
    """Relative, then absolute: `3 hexes northeast at F4`."""
    if at == origin:
        return f"here at {say_hex(at)}"
    way = direction(origin, at)
    return f"{counted(distance(origin, at), 'hex', 'hexes')} {way} at {say_hex(at)}"


def say_number(number: int) -> str:
    """Screen readers leave out a minus sign when set to say little punctuation."""
    return f"minus {-number}" if number < 0 else str(number)


def say_hp(hp: int, max_hp: int, spar: bool = False) -> str:
    """`HP 4 of 6`, or in a spar the touches taken: `touches 2 of 6`."""
    return f"touches {max_hp - hp} of {max_hp}" if spar else f"HP {hp} of {max_hp}"
