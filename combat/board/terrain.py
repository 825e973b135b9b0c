"""What a hex can be, and what each kind does to feet, eyes and arrows."""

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
    FIRE = "fire"
    FIRE_HAZARD = "fire_hazard"
    OIL = "oil"
    SHARP = "sharp"
    PUDDLE = "puddle"
    FROZEN = "frozen"
    LONG_FALL = "long_fall"
    OPEN_WINDOW = "open_window"
    POISON_CLOUD = "poison_cloud"
    ICE_ZONE = "ice_zone"
    PRESSURE = "pressure"

    @property
    def word(self) -> str:
        """As a player reads or hears it."""
        return _WORDS.get(self) or self.replace("_", " ")


T = Terrain

_WORDS = {
    T.OPEN: "open ground",
    T.DOOR: "shut door",
    T.GATE: "shut gate",
    T.MUNITIONS: "munitions crate",
    T.FIRE_HAZARD: "embers",
    T.SHARP: "sharp ground",
    T.FROZEN: "frozen patch",
    T.PRESSURE: "pressure plate",
}

# What a careful route keeps off: all that can deal raw damage or a slip (M6).
HARMFUL = frozenset(
    {T.FIRE, T.FIRE_HAZARD, T.OIL, T.SHARP, T.PUDDLE, T.FROZEN, T.LONG_FALL}
    | {T.POISON_CLOUD, T.ICE_ZONE, T.PRESSURE}
)
HAZARDS = HARMFUL | {T.OPEN_WINDOW}
DIFFICULT = frozenset({T.RUBBLE, T.MUD, T.SHALLOW_WATER})
CLIMBS = frozenset({T.RAMP, T.STAIRS, T.LADDER})
BREAKABLE = frozenset({T.DEBRIS, T.CRATE, T.STATUE})
LIGHTS = frozenset({T.LAMP, T.FIRE, T.FIRE_HAZARD})

SOLID = frozenset({T.WALL, T.DOOR, T.GATE})
BLOCKS_SIGHT = SOLID | {T.SMOKE}
BLOCKS_BLOWS = SOLID | {T.WINDOW}
BLOCKS_SHOTS = BLOCKS_SIGHT | BLOCKS_BLOWS
BLOCKS_BLASTS = SOLID | {T.LOW_WALL}
BLOCKS_FEET = BLOCKS_BLOWS | BREAKABLE | {T.LOW_WALL, T.CHASM, T.MUNITIONS}

OPENED = {T.DOOR: T.OPEN_DOOR, T.GATE: T.OPEN_GATE}
SHUT = {opened: shut for shut, opened in OPENED.items()}

# The terrain to which each tactic on the scenery applies.
SCENERY: dict[str, frozenset[Terrain]] = {
    "open": frozenset(OPENED),
    "shut": frozenset(SHUT),
    "smash": frozenset({T.WINDOW}),
    "break": BREAKABLE,
    "detonate": frozenset({T.MUNITIONS}),
}
# Those of them that raise the alarm in a stealth fight.
LOUD = frozenset({"smash", "break", "detonate"})

# The most levels that a step, or a melee blow, spans unaided (M2, T5).
MAX_STEP = 5
