"""What we use of a Tiled map, in the shape of its JSON. TMX is brought into the same shape."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from combat.words import slug

MAX_TILESETS = 256

Count = Annotated[int, Meta(ge=0)]
Gid = Annotated[int, Meta(ge=0, lt=2**32)]
Data = list[Gid] | str


class TiledError(Exception):
    """Why a map cannot be imported."""


class Property(Struct):
    name: str
    value: Any = ""


class Described(Struct, kw_only=True):
    kind: str = field(default="", name="class")
    properties: list[Property] | dict[str, Any] = []  # a table before Tiled 1.2

    def property(self, name: str) -> str:
        given = self.properties
        pairs = given.items() if isinstance(given, dict) else ((p.name, p.value) for p in given)
        return next((str(value).strip() for key, value in pairs if slug(key) == name), "")


class Tile(Described, kw_only=True):
    id: Count = 0
    type: str = ""  # its class, in every version but 1.9
    image: str = ""  # in a collection of images


class Tileset(Struct):
    firstgid: Count = 1
    source: str = ""
    name: str = ""
    tiles: list[Tile] | dict[int, Tile] = []  # a table before Tiled 1.2
    tileproperties: dict[int, dict[str, Any]] = {}  # and so were these

    def by_id(self) -> dict[int, Tile]:
        given = self.tiles
        tiles = dict(given) if isinstance(given, dict) else {tile.id: tile for tile in given}
        for number, properties in self.tileproperties.items():
            tiles.setdefault(number, Tile()).properties = properties
        return tiles


class Chunk(Struct):
    width: Count
    height: Count
    data: Data
    x: int = 0
    y: int = 0


class Layer(Described, kw_only=True):
    type: Literal["tilelayer", "group", "objectgroup", "imagelayer"] = "tilelayer"
    name: str = ""
    visible: bool = True
    width: Count = 0
    height: Count = 0
    encoding: Literal["", "csv", "base64"] = ""
    compression: str = ""
    data: Data | None = None
    chunks: list[Chunk] = []
    layers: list["Layer"] = []
    objects: list[Any] = []


class TiledMap(Described, kw_only=True):
    width: Count = 0
    height: Count = 0
    infinite: bool = False
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    layers: list[Layer] = []
    tilesets: Annotated[list[Tileset], Meta(max_length=MAX_TILESETS)] = []
