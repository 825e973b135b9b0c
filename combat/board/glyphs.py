"""What each terrain looks like on the text map: three columns, and a colour."""

from typing import NamedTuple

from combat.board.terrain import Terrain

T = Terrain


class Glyph(NamedTuple):
    plain: str
    role: str
    drawn: str = ""  # for clients that have more than ASCII
    fills: bool = False  # it takes both lines of its hex


# No two are alike in ASCII, and none has a bar, which would start Evennia's markup.
GLYPHS: dict[str, Glyph] = {
    T.WALL: Glyph("###", "stone", "███", fills=True),
    T.LOW_WALL: Glyph("===", "stone", "▄▄▄"),
    T.CHASM: Glyph(":::", "faint", "░░░", fills=True),
    T.DOORWAY: Glyph("' '", "wood"),
    T.DOOR: Glyph("#D#", "wood", "█D█"),
    T.OPEN_DOOR: Glyph("'d'", "wood"),
    T.GATE: Glyph("#G#", "wood", "█G█"),
    T.OPEN_GATE: Glyph("'g'", "wood"),
    T.WINDOW: Glyph("#W#", "water", "█W█"),
    T.COVER: Glyph(" & ", "leaf", " ♣ "),
    T.RUBBLE: Glyph(",;,", "stone"),
    T.MUD: Glyph("mud", "wood"),
    T.SHALLOW_WATER: Glyph("~~~", "water"),
    T.RAMP: Glyph("_-'", "stone"),
    T.STAIRS: Glyph("_=#", "stone", "▂▄▆"),
    T.LADDER: Glyph(" H ", "wood"),
    T.DEBRIS: Glyph("%%%", "wood"),
    T.CRATE: Glyph("box", "wood"),
    T.STATUE: Glyph(" I ", "stone"),
    T.MUNITIONS: Glyph("keg", "warning"),
    T.LAMP: Glyph("-o-", "warning"),
    T.SMOKE: Glyph("sss", "stone", "▒▒▒"),
}

EXIT = Glyph("out", "good")
LIT = Glyph(" . ", "warning")
STEP = Glyph(" o ", "you", " • ")
STOP = Glyph(" X ", "you")
AREA = Glyph(" + ", "enemy")
WINDUP = Glyph("<!>", "warning")
CURSOR = Glyph(" ? ", "key")
COMING = Glyph("!!!", "warning")
ARRIVING = Glyph("!@!", "warning")
GOAL = Glyph(" $ ", "good")
ROUTE = Glyph(" = ", "good")
PLATFORM = Glyph(" p ", "wood")
PATROL = Glyph(" : ", "enemy")
SEEN = Glyph("***", "enemy")
GLIMPSED = Glyph("...", "warning")
