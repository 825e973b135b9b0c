"""What a hex can be, and what each kind does to feet, eyes and arrows.

A hex's kind is a `str`: a `Terrain`, or the id of one of the rulebook's hazards.
"""

from enum import StrEnum


class Terrain(StrEnum):
    OPEN = "open"
    WALL = "wall"
    LOW_WALL = "low_wall"
    CHASM = "chasm"
    DOORWAY = "doorway"
    DOOR = "door"
    OPEN_DOOR = "open_door"
    GATE = "gate"
    OPEN_GATE = "open_gate"
    WINDOW = "window"
    COVER = "cover"
    RUBBLE = "rubble"
    MUD = "mud"
    SHALLOW_WATER = "shallow_water"
    RAMP = "ramp"
    STAIRS = "stairs"
    LADDER = "ladder"
    DEBRIS = "debris"
    CRATE = "crate"
    STATUE = "statue"
    MUNITIONS = "munitions"
    LAMP = "lamp"
    SMOKE = "smoke"


T = Terrain

# The hazards that other rules lead to. A rulebook may change what they do, but always has them.
SMASHED_WINDOW = "open_window"
PLATE = "pressure"  # a map may give each such hex an effect of its own
LONG_FALL = "long_fall"  # also what a push over a cliff is told as

_WORDS: dict[str, str] = {
    T.OPEN: "open ground",
    T.DOOR: "shut door",
    T.GATE: "shut gate",
    T.MUNITIONS: "munitions crate",
}

DIFFICULT: frozenset[str] = frozenset({T.RUBBLE, T.MUD, T.SHALLOW_WATER})
CLIMBS: frozenset[str] = frozenset({T.RAMP, T.STAIRS, T.LADDER})
BREAKABLE: frozenset[str] = frozenset({T.DEBRIS, T.CRATE, T.STATUE})


SOLID: frozenset[str] = frozenset({T.WALL, T.DOOR, T.GATE})
BLOCKS_SIGHT = SOLID | {T.SMOKE}
BLOCKS_BLOWS = SOLID | {T.WINDOW}
BLOCKS_SHOTS = BLOCKS_SIGHT | BLOCKS_BLOWS
BLOCKS_BLASTS = SOLID | {T.LOW_WALL}
# One who sneaks keeps low.
BLOCKS_WATCH = BLOCKS_SIGHT | BREAKABLE | {T.LOW_WALL, T.MUNITIONS}
BLOCKS_FEET = BLOCKS_BLOWS | BREAKABLE | {T.LOW_WALL, T.CHASM, T.MUNITIONS}

OPENED: dict[str, str] = {T.DOOR: T.OPEN_DOOR, T.GATE: T.OPEN_GATE}
SHUT = {opened: shut for shut, opened in OPENED.items()}

# The terrain to which each tactic on the scenery applies.
SCENERY: dict[str, frozenset[str]] = {
    "open": frozenset(OPENED),
    "shut": frozenset(SHUT),
    "smash": frozenset({T.WINDOW}),
    "break": BREAKABLE,
    "detonate": frozenset({T.MUNITIONS}),
    "douse": frozenset({T.LAMP}),
}
# Those of them that raise the alarm in a stealth fight.
LOUD = frozenset({"smash", "break", "detonate"})

# The tactic that throws something at any hex, for guards to hear.
DISTRACT = "distract"

# The most levels that a step, or a melee blow, spans unaided (M2, T5).
MAX_STEP = 5


def word_for(kind: str) -> str:
    """As a player reads or hears it. `Rulebook.word` also knows the names of hazards."""
    return _WORDS.get(kind) or kind.replace("_", " ")
