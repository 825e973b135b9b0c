"""The tiles of a map's layers, whichever way they are stored."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator, Sequence

import zstandard

from combat.yaml.faults import quoted
from world.zonefile.tiled.model import Chunk, Layer, TiledError, TiledMap

MAX_CELLS = 2_000_000

# The four bits above these flip and turn a tile's picture, which means nothing to terrain.
_ID_BITS = 0x0FFFFFFF
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32

Cell = tuple[int, int]  # Tiled's x and y
Nest = tuple[Layer, ...]  # a layer, and then the groups that hold it


def painted(drawn: TiledMap, notes: list[str]) -> Iterator[tuple[Cell, int, Nest]]:
    """Each tile on a visible layer, with its global id, from the bottom layer up."""
    pieces = [
        (nest, chunk) for nest in _shown(drawn.layers, (), notes) for chunk in _chunks(drawn, nest)
    ]
    if (cells := sum(chunk.width * chunk.height for _, chunk in pieces)) > MAX_CELLS:
        raise TiledError(f"its layers hold {cells:,} cells; the limit is {MAX_CELLS:,}")
    for nest, chunk in pieces:
        try:
            gids = _gids(chunk, nest[0])
        except TiledError as error:
            raise TiledError(f"the layer {quoted(nest[0].name)} {error}") from None
        for index, gid in enumerate(gids):
            if gid & _ID_BITS:
                y, x = divmod(index, chunk.width)
                yield (chunk.x + x, chunk.y + y), gid & _ID_BITS, nest


def _shown(layers: Sequence[Layer], groups: Nest, notes: list[str]) -> Iterator[Nest]:
    for layer in layers:
        if not layer.visible:
            notes.append(f"The layer {quoted(layer.name)} is hidden, and was left out.")
        elif layer.objects:
            notes.append(f"The layer {quoted(layer.name)} holds objects, which were left out.")
        elif layer.type == "group":
            yield from _shown(layer.layers, (layer, *groups), notes)
        elif layer.type == "tilelayer":
            yield layer, *groups


def _chunks(drawn: TiledMap, nest: Nest) -> list[Chunk]:
    layer = nest[0]
    is_blank = not (layer.data.strip() if isinstance(layer.data, str) else layer.data)
    if layer.chunks or (drawn.infinite and is_blank):
        return layer.chunks
    return [Chunk(layer.width or drawn.width, layer.height or drawn.height, layer.data or [])]


def _gids(chunk: Chunk, layer: Layer) -> Sequence[int]:
    count = chunk.width * chunk.height
    gids: Sequence[int]
    if not isinstance(chunk.data, str):
        gids = chunk.data
    elif layer.encoding == "base64":
        raw = _inflated(_unbased(chunk.data), layer.compression, 4 * count)
        if len(raw) > 4 * count:
            raise TiledError(f"unpacks to more than its {chunk.width}x{chunk.height} tiles")
        gids = struct.unpack_from(f"<{len(raw) // 4}I", raw)
    else:
        gids = [_number(word) for word in re.findall(r"[^,\s]+", chunk.data)]
    if len(gids) != count:
        raise TiledError(f"has {len(gids)} tiles, and {chunk.width}x{chunk.height} needs {count}")
    return gids


def _number(word: str) -> int:
    if not (word.isdecimal() and len(word) <= 10 and int(word) < 2**32):
        raise TiledError(f"has {quoted(word)} where a tile's number belongs")
    return int(word)


def _unbased(text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise TiledError("has broken base64") from None


def _inflated(packed: bytes, compression: str, size: int) -> bytes:
    """At most one byte more than `size`, however much is packed in."""
    try:
        if compression in ("gzip", "zlib"):
            return zlib.decompressobj(_GZIP_OR_ZLIB).decompress(packed, size + 1)
        if compression == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
    except (zlib.error, zstandard.ZstdError):
        raise TiledError(f"has broken {compression} data") from None
    if compression:
        raise TiledError(f"is compressed with {quoted(compression)}; use gzip, zlib or zstd")
    return packed
