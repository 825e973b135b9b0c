"""Our terrain as a Tiled tileset, and an empty map that is set up for it."""

import errno
from collections.abc import Iterator
from pathlib import Path

from combat.board.exits import COMPASS
from combat.rulebook.loading import load_rulebook
from world.zonefile.render import art
from world.zonefile.render.svg import (
    CINNABAR,
    GOLD,
    RULE,
    SHEET,
    Picture,
    caption,
    document,
    moved,
    tag,
)

# Drawn from `sheet()` by scripts/tileset, because Tiled reads SVG only where Qt's plugin is there.
IMAGE = Path(__file__).with_name("wulin.png")

WIDE, HIGH, COLUMNS = 60, 52, 8
_LEVELS = range(-2, 13)
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'


def write_kit(folder: Path) -> list[Path]:
    """Raises OSError. A map that is already there is never replaced."""
    files = {"wulin.tsx": tileset().encode(), "wulin.png": IMAGE.read_bytes()}
    if not (folder / "battlefield.tmx").exists():
        files["battlefield.tmx"] = _empty_map(11, 9).encode()
    for name, made in files.items():
        if (folder / name).exists() and (folder / name).read_bytes() != made:
            raise FileExistsError(errno.EEXIST, "a different one is there", str(folder / name))
    folder.mkdir(parents=True, exist_ok=True)
    for name, made in files.items():
        (folder / name).write_bytes(made)
    return [folder / name for name in files]


def _tiles() -> Iterator[tuple[str, dict[str, str], str]]:
    """Each tile's class, properties and picture. Builders' maps go by number: add at the end."""
    for kind in load_rulebook().kinds:
        yield kind, {}, tag("path", d=art.HEX, fill=SHEET, stroke=RULE) + art.use(kind)
    yield "start", {}, art.start_mark()
    for way in (*COMPASS, "up", "down"):
        yield "exit", {"exit": way}, art.exit_mark() + caption(0, 21, way, 9, CINNABAR)
    for level in _LEVELS:
        wash = tag("path", d=art.HEX, fill=GOLD, opacity=abs(level) / 30)
        yield "height", {"height": str(level)}, wash + caption(0, -13, f"{level:+}", 13, GOLD)


def _size() -> tuple[int, int]:
    return COLUMNS * WIDE, -(-len(list(_tiles())) // COLUMNS) * HIGH


def sheet() -> str:
    """The tileset's image, as SVG."""
    body = "".join(
        moved((index % COLUMNS + 0.5) * WIDE, (index // COLUMNS + 0.5) * HIGH, picture)
        for index, (_, _, picture) in enumerate(_tiles())
    )
    uses = frozenset(map(art.definition, load_rulebook().kinds))
    return document([Picture("Wulin's terrain", *_size(), body, uses)], paper="none")


def tileset() -> str:
    width, height = _size()
    parts = [tag("image", source=IMAGE.name, width=width, height=height)]
    for number, (kind, properties, _) in enumerate(_tiles()):
        listed = [tag("property", name=name, value=value) for name, value in properties.items()]
        inside = [tag("properties", *listed)] if listed else []
        parts.append(tag("tile", *inside, id=number, type=kind))
    lines = "".join(f"\n {part}" for part in parts) + "\n"
    count = COLUMNS * height // HIGH
    sizes = {"tilewidth": WIDE, "tileheight": HIGH, "tilecount": count, "columns": COLUMNS}
    return f"{_XML}{tag('tileset', lines, version='1.10', name='wulin', **sizes)}\n"


def _empty_map(columns: int, rows: int) -> str:
    size = {"width": columns, "height": rows}
    layers = [
        tag("layer", tag("data", ",".join(gid * columns * rows), encoding="csv"), name=name, **size)
        for name, gid in (("Terrain", "1"), ("Heights", "0"), ("Marks", "0"))
    ]
    drawn = tag(
        "map",
        tag("tileset", firstgid=1, source="wulin.tsx"),
        *layers,
        version="1.10",
        orientation="hexagonal",
        staggeraxis="x",
        staggerindex="odd",
        tilewidth=WIDE,
        tileheight=HIGH,
        hexsidelength=WIDE // 2,
        **size,
    )
    return f"{_XML}{drawn}\n"
