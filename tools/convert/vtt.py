"""Universal VTT files, as Dungeondraft and others export them."""

import binascii
from math import ceil
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from rules.board.squares import Side
from rules.files import pictures
from rules.files.faults import BadFile, Fault
from rules.files.maps import FURTHEST_LIGHT, Light, Map, OnSide
from rules.files.nodes import read_bytes
from rules.files.paths import printable
from rules.files.pictures import Picture
from tools.convert.imported import Imported, Losses
from tools.convert.shapes import Grid, Point, flat_ground
from tools.convert.texts import LARGEST_TEXT, parse_json

LARGEST_VTT = 128 * 2**20
WALL, DOOR = 3, 1
"""Their Durability, by which a wall is drawn in stone and a door in wood."""
_NEWEST = 1.0
_OFF_MAP = "Wholly or partly off the map"

Squares = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Point(Struct):
    x: Squares = 0
    y: Squares = 0


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point | None = None


class _Portal(Struct):
    bounds: Annotated[list[_Point], Meta(min_length=2)]
    closed: bool = True


class _Light(Struct):
    position: _Point
    range: Squares = 2


class _Environment(Struct):
    ambient_light: str | None = None


class _Scene(Struct):
    resolution: _Resolution
    format: float = 0
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None
    environment: _Environment | None = None
    image: Raw = Raw()

    def placed(self, point: _Point) -> Point:
        """From the map's own north-west corner."""
        origin = self.resolution.map_origin or _Point()
        return point.x - origin.x, point.y - origin.y


def import_vtt(path: Path) -> Imported:
    """Raises BadFile."""
    file, data, losses = str(path), read_bytes(path, LARGEST_VTT), Losses()
    scene = parse_json(data, file, _Scene)
    size = scene.resolution.map_size
    grid = Grid(ceil(size.x - 0.01), ceil(size.y - 0.01), file)
    ground = flat_ground(grid.columns, grid.rows, file)
    walls = _walls(scene, grid, losses)
    grid.check_walls(len(walls) + len(scene.lights or ()))
    lights = _lights(scene, grid, losses)
    if scene.environment and (scene.environment.ambient_light or "ffffff").lower().strip("#f"):
        losses.add("Ambient light, which the weather sets here", str(scene.environment.ambient_light))
    if scene.format > _NEWEST:
        losses.add("Whatever is new in the file's format", str(scene.format))
    if len(data) - len(scene.image) < LARGEST_TEXT:
        unknown = _keys(data, file) - {*_Scene.__struct_fields__, "software", "creator"}
        losses.add("Parts that Universal VTT does not have", *sorted(unknown))
    map_ = Map(name=printable(path.stem), elevation=ground, walls=walls, lights=lights)
    return Imported(_with_picture(map_, scene, file, losses), notes=losses.lines())


def _walls(scene: _Scene, grid: Grid, losses: Losses) -> tuple[OnSide, ...]:
    walls: dict[Side, OnSide] = {}
    lines = [(what, line) for what, lines in _outlines(scene).items() for line in lines or () if line]
    grid.spend(sum(len(line) for _, line in lines) // 2)
    grid.check_walls(len(scene.portals or ()) + len(scene.lights or ()))
    for what, line in lines:
        points = list(map(scene.placed, line))
        sides = grid.sides_along(points, WALL)
        walls |= {side.between: side for side in sides}
        grid.check_walls(len(walls))
        if not all(map(grid.holds, points)):
            losses.add(_OFF_MAP, what)
        elif not sides:
            losses.add("Too small to take the side of a square", what)
        elif any(abs(value - round(value)) > 0.1 for point in points for value in point):
            losses.add("Moved to the nearest sides of squares", what)
    for portal in scene.portals or ():
        sides = grid.doorway(scene.placed(portal.bounds[0]), scene.placed(portal.bounds[-1]), DOOR)
        for side in sides:
            walls.pop(side.between, None)
        walls |= {side.between: side for side in sides if portal.closed}
        if sides:
            became = f"shut (now a wall of Durability {DOOR})" if portal.closed else "open (now a gap)"
            losses.add("Doors and windows, which no longer open and shut", became)
        else:
            losses.add(_OFF_MAP, "door")
    return tuple(walls.values())


def _lights(scene: _Scene, grid: Grid, losses: Losses) -> tuple[Light, ...]:
    lights = []
    for light in scene.lights or ():
        if (at := grid.square(scene.placed(light.position))) is None:
            losses.add(_OFF_MAP, "light")
            continue
        lights.append(Light(at=at, reach=max(0, min(FURTHEST_LIGHT, round(light.range)))))
        losses.add("Colour, brightness and shadows", "light")
        if round(light.range) > FURTHEST_LIGHT:
            losses.add(f"Reach beyond {FURTHEST_LIGHT} squares", "light")
    return tuple(lights)


def _outlines(scene: _Scene) -> dict[str, list[list[_Point]] | None]:
    return {"wall": scene.line_of_sight, "outline of an object": scene.objects_line_of_sight}


def _keys(data: bytes, file: str) -> set[str]:
    parts: dict[str, Any] = parse_json(data, file, dict[str, Raw])
    return set(parts)


def _image(raw: Raw) -> bytes:
    try:
        return msgspec.json.decode(raw, type=bytes | None) or b""
    except msgspec.ValidationError:
        # Some tools break it into lines, leave off the padding, or write a data URL.
        return binascii.a2b_base64(msgspec.json.decode(raw, type=str).rpartition(",")[2] + "==") or b"?"


def _with_picture(map_: Map, scene: _Scene, file: str, losses: Losses) -> Map:
    try:
        contents = _image(scene.image) if len(scene.image) else b""
    except (msgspec.DecodeError, ValueError, RecursionError):
        contents = b"?"
    if not contents:
        return map_
    try:
        width = pictures.opened(contents, file).width
        square = max(1.0, min(9999.0, round(width / scene.resolution.map_size.x, 4)))
        picture = Picture(file=f"ground{pictures.suffix_of(contents)}", square=square, contents=contents)
        painted = replace(map_, picture=picture)
        painted.ground_picture()
    except pictures.TooLarge as large:
        raise BadFile(Fault(file, 1, f"its picture {large.faults[0].problem}")) from None
    except BadFile as bad:
        losses.add("The picture", f"it {bad.faults[0].problem}")
        return map_
    return painted
