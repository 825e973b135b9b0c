"""A picture for each terrain: the webclient's own, so that builders see what players will."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from combat.board.terrain import Terrain as T
from world.zonefile.render.svg import CINNABAR, FAINT, INDIGO, INK, PLUM, SHEET, tag

_ART = Path(__file__).parents[3] / "web" / "templates" / "parts" / "terrain_art.svg"

# The art is made for a hex 60 wide and 52 high. Its corners, clockwise from the top left:
CORNERS = ((-15, -26), (15, -26), (30, 0), (15, 26), (-15, 26), (-30, 0))
ACROSS, DOWN = 45, 52

_WOOD = "#64401a"
# Ink, and how strongly it washes the hex.
_INKS: dict[str, tuple[str, float]] = {
    kind: (colour, wash)
    for colour, wash, kinds in (
        (INK, 0.4, (T.CHASM,)),
        (INK, 0.17, ("long_fall", T.LOW_WALL, T.STATUE, T.SMOKE, "oil")),
        (_WOOD, 0.28, (T.DOOR, T.GATE, T.WINDOW, T.CRATE, T.DEBRIS)),
        (_WOOD, 0.1, (T.DOORWAY, T.OPEN_DOOR, T.OPEN_GATE, "open_window", T.MUD)),
        (_WOOD, 0.1, (T.RAMP, T.STAIRS, T.LADDER)),
        ("#3d6a2c", 0.15, (T.COVER,)),
        ("#bb3a0a", 0.25, ("fire", T.MUNITIONS)),
        ("#a5431a", 0.14, ("fire_hazard", "sharp", "pressure")),
        ("#946400", 0.2, (T.LAMP,)),
        (INDIGO, 0.17, (T.SHALLOW_WATER, "puddle")),
        ("#176d80", 0.17, ("frozen", "ice_zone")),
        (PLUM, 0.2, ("poison_cloud", "hazard")),
    )
    for kind in kinds
}
_FILLS = {"tint": "0.25", "solid": "1"}
_BRICKS = "M-22-13h44M-29 0h58M-22 13h44M0-25v12M-11-13V0M11-13V0M0 0v13M-11 13v12M11 13v12"


def hexes(centres: Iterable[tuple[float, float]]) -> str:
    """A path's outline."""
    return "".join(f"M{x - 15:g} {y - 26:g}h30l15 26l-15 26h-30l-15-26z" for x, y in centres)


HEX = hexes([(0, 0)])


def _picture(kind: str) -> str:
    """All builders' hazards share one."""
    return kind if kind in T or f"t-{kind}" in _glyphs() else "hazard"


@cache
def definition(kind: str) -> str:
    """A whole hex of this terrain, for `use`."""
    kind = _picture(kind)
    colour, wash = _INKS.get(kind, (FAINT, 0.1))
    if kind == T.OPEN:
        parts: tuple[str, ...] = ()
    elif kind == T.WALL:
        parts = tag("path", d=HEX, fill="#4d473e"), tag("path", d=_BRICKS, stroke="#857c6c")
    else:
        parts = tag("path", d=HEX, fill=colour, fill_opacity=wash), _glyph(kind, colour)
    return tag("g", *parts, id=f"t-{kind}")


def use(kind: str, x: float = 0, y: float = 0) -> str:
    return tag("use", href=f"#t-{_picture(kind)}", x=x, y=y)


def exit_mark() -> str:
    return _glyph("exit", CINNABAR)


def start_mark() -> str:
    return tag("circle", r=12, fill=SHEET, stroke=INDIGO, stroke_width=2.5)


def foe_mark() -> str:
    return tag("path", d="M0-10l10 10l-10 10l-10-10z", fill=CINNABAR, stroke=SHEET)


def _glyph(name: str, colour: str) -> str:
    shapes = []
    for shape in _glyphs()[f"t-{name}"]:
        drawn = {key: value for key, value in shape.attrib.items() if key != "class"}
        if opacity := _FILLS.get(shape.get("class", "")):
            drawn |= {"fill": colour, "fill-opacity": opacity}
        shapes.append(tag(shape.tag, **drawn))
    return tag("g", *shapes, fill="none", stroke=colour, stroke_width=1.7)


@cache
def _glyphs() -> dict[str, ElementTree.Element]:
    template = _ART.read_text("utf-8")
    art = ElementTree.fromstring(f"<svg>{template}</svg>")
    return {each.get("id", ""): each for each in art.iter("g")}
