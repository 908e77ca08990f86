"""A Tiled map, ours or anyone's, as a map of ours."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from rules.board.squares import LARGEST_MAP, Square, square_at
from rules.files.faults import BadFile, Fault
from rules.files.library import Library
from rules.files.maps import Map
from rules.files.nodes import DEEPEST, FORMAT, read_bytes
from rules.files.paths import printable
from tools.convert.imported import Imported, Losses, TileKind
from tools.convert.meanings import NOTHING, Meaning, whole
from tools.convert.properties import OUR_MARK, PropertyReader
from tools.convert.shapes import Grid, Point, flat_ground
from tools.convert.templates import Templates
from tools.convert.texts import LARGEST_TEXT
from tools.convert.tiled_format import Chunk, Layer, TiledMap, parse, tiles_in
from tools.convert.tiled_objects import OFF_MAP, Furnisher, outline_of
from tools.convert.tilesets import NUMBER, Known, Tilesets, described

MOST_TILES = 2_000_000
"""Over all layers, empty places included."""
MOST_KINDS = 20_000
MOST_OBJECTS = 20_000
_DRAWN = ("elevation", "picture", "roofs", "lights", "walls", "ladders", "objects", "format")
"""The keys of a map that no property of a Tiled map can give."""

Cells = dict[int, list[tuple[int, int]]]
"""Where each tile number is, in Tiled's own columns and rows."""


class _Sheet(NamedTuple):
    """A layer, with what it inherits from its groups."""

    layer: Layer
    meaning: Meaning
    offset: Point
    visible: bool


def import_tiled(path: Path, library: Library) -> Imported:
    """Raises BadFile."""
    tiled = parse(read_bytes(path, LARGEST_TEXT), path, TiledMap)
    if tiled.orientation not in ("orthogonal", "isometric"):
        problem = f"is a {tiled.orientation} map, and Agung's are of squares; use an orthogonal or isometric one"
        raise BadFile(Fault(str(path), tiled.line, problem))
    if (whole(tiled.told().get(OUR_MARK)) or 0) > FORMAT:
        raise BadFile(Fault(str(path), tiled.line, "was written by a newer Agung; update Agung to open it"))
    return _Importer(tiled, path, library).run()


class _Importer:
    def __init__(self, tiled: TiledMap, path: Path, library: Library) -> None:
        self.tiled, self.path, self.file, self.library = tiled, path, str(path), library
        self.losses, self.fields, self.is_ours = Losses(), library.names("fields"), OUR_MARK in tiled.told()
        self.kinds: dict[tuple[str, Meaning, bool], TileKind] = {}
        self.strokes: list[tuple[TileKind, list[Square]]] = []
        self.origin, self.parts = (0, 0), 0

    def run(self) -> Imported:
        tiled, losses = self.tiled, self.losses
        if not tiled.infinite:
            flat_ground(tiled.width, tiled.height, self.file, tiled.line)
        sheets = list(self._sheets(tiled.layers, _Sheet(Layer(), NOTHING, (0, 0), True), 0))
        tiles, (columns, rows) = self._tiles(sheets)
        ground = flat_ground(columns, rows, self.file, tiled.line)
        self.grid = Grid(columns, rows, self.file)
        self.tilesets = Tilesets(tiled.tilesets, self.path, self.fields, losses)
        self.templates = Templates(self.path, self.tilesets, losses)
        reader = PropertyReader(self.library, (columns, rows), losses)
        furnisher = Furnisher(self.grid, reader, losses, self.path.parent, self.is_ours)
        for sheet, cells in zip(sheets, tiles, strict=True):
            self._paint(sheet, cells)
            self._furnish(sheet, furnisher)
        base = Map(name="" if self.is_ours else printable(self.path.stem), elevation=ground, picture=furnisher.picture)
        told = {name: value for name, value in tiled.told().items() if name != OUR_MARK}
        for field, value in reader.fields(told, Map, _DRAWN).items():
            if reader.sound(changed := replace(base, **{field: value}), field):
                base = changed
        lists = {field: (*getattr(base, field), *parts) for field, parts in furnisher.lists.items()}
        zones = {name: tuple(sorted(squares)) for name, squares in furnisher.zones.items()}
        if self.strokes and not self.is_ours:
            losses.add("The tiles' own pictures, since Agung draws the ground", *(self._tileset_names() or ["all"]))
        return Imported(replace(base, zones=zones | base.zones, **lists), self.strokes, losses.lines(), self.is_ours)

    def _tileset_names(self) -> list[str]:
        return [name for each in self.tiled.tilesets if (name := each.name or each.source)]

    def _refuse(self, limit: str, line: int = 1) -> BadFile:
        return BadFile(Fault(self.file, line, f"passes the limit of {limit}; simplify it in Tiled"))

    def _sheets(self, layers: list[Layer], within: _Sheet, depth: int) -> Iterator[_Sheet]:
        if depth > DEEPEST:
            raise self._refuse(f"{DEEPEST} levels of nesting", within.layer.line)
        for layer in layers:
            self.parts += 1 + len(layer.objects) + len(layer.chunks or ())
            if self.parts > MOST_OBJECTS:
                raise self._refuse(f"{MOST_OBJECTS:,} layers, chunks and objects", layer.line)
            # In an export every tile says what it is, whichever layer it has been painted on.
            meaning = described(replace(layer, name="") if self.is_ours else layer, self.fields, self.losses)
            offset = within.offset[0] + layer.offsetx, within.offset[1] + layer.offsety
            sheet = _Sheet(layer, within.meaning | meaning, offset, within.visible and layer.visible)
            yield sheet
            yield from self._sheets(layer.layers, sheet, depth + 1)

    def _chunks(self, layer: Layer) -> list[Chunk]:
        if layer.chunks is not None or (self.tiled.infinite and not str(layer.data or "").strip()):
            return layer.chunks or []
        size = {"width": layer.width or self.tiled.width, "height": layer.height or self.tiled.height}
        return [replace(layer, **size)] if layer.type == "tilelayer" or layer.data else []

    def _tiles(self, sheets: list[_Sheet]) -> tuple[list[Cells], tuple[int, int]]:
        """Each layer's tiles, and the map's size. An infinite map is as large as what is drawn on it."""
        chunks = [self._chunks(sheet.layer) for sheet in sheets]
        if sum(chunk.width * chunk.height for each in chunks for chunk in each) > MOST_TILES:
            raise self._refuse(f"{MOST_TILES:,} tiles over all its layers")
        layers: list[Cells] = [{} for _ in sheets]
        xs, ys, kinds = set[int](), set[int](), 0
        for sheet, each, cells in zip(sheets, chunks, layers, strict=True):
            for chunk in each:
                tiles = tiles_in(chunk, sheet.layer, self.file)
                if kinds + len(cells) + len(set(tiles) - cells.keys()) > MOST_KINDS:
                    raise self._refuse(f"{MOST_KINDS:,} different tiles, counted layer by layer", chunk.line)
                for index, tile in enumerate(tiles):
                    if tile:
                        xs.add(x := chunk.x + index % chunk.width)
                        ys.add(y := chunk.y + index // chunk.width)
                        cells.setdefault(tile, []).append((x, y))
                        if self.tiled.infinite and max(len(xs), len(ys)) > 4 * LARGEST_MAP:
                            flat_ground(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1, self.file, chunk.line)
            kinds += len(cells)
        if not (self.tiled.infinite and xs):
            return layers, (self.tiled.width, self.tiled.height)
        self.origin = min(xs), min(ys)
        return layers, (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def _stroke(self, name: str, meaning: Meaning, is_ground: bool, tile: Known | None, squares: list[Square]) -> None:
        kind = TileKind(name, meaning, is_ground, tile.swatch if tile else None)
        kind = self.kinds.setdefault((name, meaning, is_ground), kind)
        kind.squares.update(squares)
        self.strokes.append((kind, squares))

    def _paint(self, sheet: _Sheet, cells: Cells) -> None:
        (left, top), columns, rows, name = self.origin, self.grid.columns, self.grid.rows, sheet.layer.name[:40]
        if cells and any(sheet.offset):
            self.losses.add("Offsets of tile layers", name)
        if not self.is_ours and any(number > NUMBER for number in cells):
            self.losses.add("Which way tiles are flipped or turned, on the layers", name)
        for number, places in cells.items():
            tile = self.tilesets[number & NUMBER]
            squares = [
                square_at(x - left, y - top) for x, y in places if 0 <= x - left < columns and 0 <= y - top < rows
            ]
            if len(squares) < len(places):
                self.losses.add(OFF_MAP, f"tiles of {name}")
            if squares and number & NUMBER:
                label = tile.name if not sheet.meaning else f"{tile.name} on {name}" if tile.meaning else name
                is_ground = sheet.visible or bool(sheet.meaning | tile.meaning)
                self._stroke(label, sheet.meaning | tile.meaning, is_ground, tile, squares)

    def _furnish(self, sheet: _Sheet, furnisher: Furnisher) -> None:
        tiled, layer = self.tiled, sheet.layer
        across, down = sheet.offset[0] / tiled.tilewidth, sheet.offset[1] / tiled.tileheight
        if tiled.orientation == "isometric":
            across, down = down + across, down - across
        shift = across - self.origin[0], down - self.origin[1]
        if layer.image and sheet.visible and tiled.orientation == "orthogonal" and tiled.tilewidth == tiled.tileheight:
            furnisher.image_layer(layer.image, (tiled.tilewidth, tiled.tileheight), shift)
        elif layer.image:
            self.losses.add("Pictures that are hidden, or not on a square grid", layer.image)
        for thing in map(self.templates.filled_in, layer.objects):
            tile = self.tilesets[thing.gid & NUMBER] if thing.gid & NUMBER else None
            self.grid.spend(len(thing.polygon) + len(thing.polyline) + len(thing.properties))
            outline = outline_of(thing, tile, tiled, shift)
            if tile and self.is_ours and "picture" in (thing.type, thing.class_):
                furnisher.picture_object(thing, tile, outline)
            elif not furnisher.take(thing, tile, outline, layer.name):
                name = thing.name or thing.class_ or thing.type or (tile.name if tile else layer.name)
                name = name[:60] or "object"
                meaning = (tile.meaning if tile else NOTHING) | described(thing, self.fields, self.losses, thing.type)
                if thing.polyline:
                    self.losses.add("Lines that are not walls or ladders", name)
                elif squares := self.grid.squares_within(outline):
                    self._stroke(name, sheet.meaning | meaning, False, tile, squares)
                else:
                    self.losses.add(OFF_MAP, name)
