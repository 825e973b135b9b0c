"""Hexes, places and HP in the forms that a speech synthesiser says rightly."""

from combat.board.grid import Hex, hex_name


def say_hex(at: Hex) -> str:
    """`F4`, `hex A4` or `hex A-M1`. Left bare, the last two come out "a four" and "am one"."""
    name = hex_name(at)
    if name[1].isalpha():
        return f"hex {name[0]}-{name[1:]}"
    return f"hex {name}" if name[0] == "A" else name


def say_number(number: int) -> str:
    """Screen readers leave out a minus sign when set to say little punctuation."""
    return f"minus {-number}" if number < 0 else str(number)


def say_hp(hp: int, max_hp: int, spar: bool = False, *, spoken: bool = True) -> str:
    """`HP 4 of 6`, or in a spar the touches taken: `touches 2 of 6`. For the eye, `HP 4/6`."""
    score = f"touches {max_hp - hp}" if spar else f"HP {hp}"
    return f"{score} of {max_hp}" if spoken else f"{score}/{max_hp}"
