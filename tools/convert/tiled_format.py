"""The parts of Tiled's map, tileset and template files that are read, under their JSON names."""

import binascii
import struct
import sys
import zlib
from pathlib import Path
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, field

from rules.files.faults import BadFile, Fault
from tools.convert import tmx
from tools.convert.texts import LINE, parse_json, parse_xml, shaped

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

T = TypeVar("T")
Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Place = Annotated[int, Meta(ge=-(10**9), le=10**9)]

_LARGEST_WINDOW: dict[int, int] = {zstd.DecompressionParameter.window_log_max: 27}


class Property(Struct):
    name: str = ""
    value: Any = ""


class Described(Struct):
    name: str = ""
    type: str = ""
    class_: str = field(default="", name="class")
    properties: list[Property] | dict[str, Any] = []
    line: Count = field(default=1, name=LINE)

    def told(self) -> dict[str, Any]:
        """Its properties, with the members of those that are classes laid out flat."""
        given = self.properties
        told = dict(given) if isinstance(given, dict) else {each.name: each.value for each in given}
        members = {name: inner for value in told.values() if isinstance(value, dict) for name, inner in value.items()}
        return members | {name: value for name, value in told.items() if not isinstance(value, dict)}


class Point(Struct):
    x: Pixels
    y: Pixels


class Thing(Described):
    """What Tiled calls an object."""

    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels | None = None
    """None if it is not given, so that an object can set its template's back to 0."""
    gid: Annotated[int, Meta(ge=0)] = 0
    ellipse: bool = False
    polygon: list[Point] = []
    polyline: list[Point] = []
    template: str = ""


class Chunk(Described):
    x: Place = 0
    y: Place = 0
    width: Count = 0
    height: Count = 0
    data: list[int] | str = ""


class Layer(Chunk):
    encoding: str = "csv"
    compression: str = ""
    chunks: list[Chunk] | None = None
    layers: list["Layer"] = []
    objects: list[Thing] = []
    image: str = ""
    offsetx: Pixels = 0
    offsety: Pixels = 0
    visible: bool = True


class Tile(Described):
    id: Count = 0
    image: str = ""
    terrain: list[int] = []
    animation: list[Any] = []
    objectgroup: Any = None


class WangTile(Struct):
    tileid: Count = 0
    wangid: list[int] = []


class WangSet(Described):
    colors: list[Described] = []
    cornercolors: list[Described] = []
    edgecolors: list[Described] = []
    wangtiles: list[WangTile] = []


class Tileset(Described):
    firstgid: Count = 1
    source: str = ""
    image: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    objectalignment: str = ""
    tiles: list[Tile] | dict[int, Tile] = []
    tileproperties: dict[int, dict[str, Any]] = {}
    terrains: list[Described] = []
    wangsets: list[WangSet] = []


class Template(Struct):
    object: Thing
    tileset: Tileset = field(default_factory=Tileset)


class TiledMap(Described, kw_only=True):
    width: Count
    height: Count
    orientation: str = "orthogonal"
    tilewidth: Annotated[float, Meta(ge=1, le=1e6)] = 32
    tileheight: Annotated[float, Meta(ge=1, le=1e6)] = 32
    infinite: bool = False
    layers: list[Layer] = []
    tilesets: list[Tileset] = []


def parse(data: bytes, path: Path, form: type[T]) -> T:
    """A map, tileset or template, in XML or JSON as its ending says. Raises BadFile."""
    if path.suffix.lower() not in (".tmx", ".tsx", ".tx", ".xml"):
        return parse_json(data, str(path), form, is_tiled=True)
    root, wanted = parse_xml(data, str(path)), "map" if form is TiledMap else form.__name__.lower()
    if root.tag != wanted:
        raise BadFile(Fault(str(path), int(root.attrib[LINE]), f"is not a Tiled {wanted}; name one that is"))
    return shaped(tmx.as_json(root), form, str(path))


def tiles_in(chunk: Chunk, layer: Layer, file: str) -> list[int]:
    """A chunk's tile numbers. No more is ever decompressed than its size calls for. Raises BadFile."""
    count, data = chunk.width * chunk.height, chunk.data

    def bad(problem: str) -> BadFile:
        return BadFile(Fault(file, chunk.line, f"the layer '{layer.name}' {problem}; save it again from Tiled"))

    if layer.encoding not in ("csv", "base64") or layer.compression not in ("", "zlib", "gzip", "zstd"):
        raise bad(f"is stored as '{layer.encoding} {layer.compression}', which Tiled's format does not have")
    try:
        if isinstance(data, list):
            tiles = data
        elif layer.encoding == "csv":
            cells = data.replace(",", " ").split(maxsplit=count)
            # Whatever is left over stays unsplit, and counts as one tile too many.
            tiles = [*map(int, cells[:count]), *(0 for _ in cells[count:])]
        else:
            packed = _unpacked(binascii.a2b_base64(data), layer.compression, 4 * count + 4)
            tiles = list(struct.unpack(f"<{len(packed) // 4}I", packed))
    except (ValueError, EOFError, struct.error, zlib.error, zstd.ZstdError):
        raise bad("is damaged") from None
    if len(tiles) != count:
        raise bad(f"holds {'more' if len(tiles) > count else 'fewer'} tiles than its {chunk.width} by {chunk.height}")
    return tiles


def _unpacked(data: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return bytes(zstd.ZstdDecompressor(options=_LARGEST_WINDOW).decompress(data, most))
    return zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(data, most) if compression else data[:most]
