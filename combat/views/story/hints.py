"""What the prose takes from a Flavor besides its words: where the blow is aimed, and its tone."""

import re

from combat.views.story.blow_phrases import MARKS
from combat.words import fold

_PARTS = (
    *MARKS,
    "wrist",
    "arm",
    "elbow",
    "hand",
    "knee",
    "leg",
    "ankle",
    "foot",
    "belly",
    "throat",
)
_MARK = re.compile(
    rf"\b(?:her|his|their|its|the) (?:left |right )?({'|'.join(_PARTS)}|head|face)s?\b"
)

# By the stems that ask for them.
_TONES: dict[str, tuple[str, ...]] = {
    "savage|fur[iy]|rage|raging|angr|brutal|wild|fierce|feroc|merciless": (
        "with a snarl, ",
        "holding nothing back, ",
    ),
    "calm|patien|seren|measured|careful|precis|cold|unhurried": (
        "unhurried, ",
        "between one breath and the next, ",
    ),
    "circl|watch|wary|warily|cautious|probing|waiting": (
        "seeing the opening, ",
        "after a long, wary moment, ",
    ),
    "fast|quick|swift|lightning|flurry": ("quick as a whip, ", "almost too fast to follow, "),
    "grin|laugh|mock|taunt|playful|teas": ("with a grin, ", "as if it were a game, "),
    "tired|weary|desperat|exhaust|stagger": ("with a last effort, ", "on sheer will, "),
}
_NOT = r"(?<!\bnot )(?<!\bno )(?<!\bnever )(?<!\bwithout )"


def mark(flavor: str) -> str:
    """The part of the body that it aims at, as in `go for her wrist`."""
    found = _MARK.search(fold(flavor))
    return found[1] if found else ""


def lead_ins(flavor: str) -> tuple[str, ...]:
    """Ways to open the blow in the first tone that the Flavor names."""
    text = fold(flavor)
    found = [
        (match.start(), openers)
        for stems, openers in _TONES.items()
        if (match := re.search(rf"{_NOT}\b(?:{stems})", text))
    ]
    return min(found)[1] if found else ()
