"""A Tiled map's tilesets: what each tile number is called, and what it says of itself."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from msgspec.structs import replace

from rules.files import pictures
from rules.files.faults import BadFile, Fault
from rules.files.nodes import read_bytes
from tools.convert.imported import UNKNOWN_PROPERTIES, Losses, Swatch
from tools.convert.meanings import NOTHING, Meaning, of_name, of_properties
from tools.convert.texts import LARGEST_TEXT
from tools.convert.tiled_format import Described, Tile, Tileset, parse

NUMBER = 0x0FFFFFFF
"""The bits of a tile's number. The others flip and turn it."""
MOST_TILESETS = 1000
_SUFFIXES = (".tsx", ".tsj", ".xml", ".json")


class Known(NamedTuple):
    name: str
    meaning: Meaning = NOTHING
    swatch: Swatch | None = None
    alignment: str = ""
    sort: str = ""
    """Its class, which an object made from it inherits."""


def named_file(name: str, folder: Path, suffixes: Collection[str]) -> Path | None:
    """A plain file with one of those endings, and never one on another machine."""
    name = name.replace("\\", "/")
    try:
        path = folder / name
        return path if not name.startswith("//") and path.suffix.lower() in suffixes and path.is_file() else None
    except (OSError, ValueError):
        return None


def described(part: Described, fields: Collection[str], losses: Losses, *names: str) -> Meaning:
    """Its properties count for more than its class, and that for more than its names."""
    meaning, unknown = of_properties(part.told(), fields)
    losses.add(UNKNOWN_PROPERTIES, *unknown)
    said = NOTHING
    for name in filter(None, (*names, part.name, part.class_)):
        said |= of_name(name)
    return said | meaning


class _Shelf:
    """One tileset, indexed."""

    def __init__(self, tileset: Tileset, folder: Path, fields: Collection[str], losses: Losses) -> None:
        self.tileset, self.folder, self.fields, self.losses = tileset, folder, fields, losses
        tiles = tileset.tiles
        self.tiles = dict(tiles) if isinstance(tiles, dict) else {tile.id: tile for tile in tiles}
        self.uses = Counter(tile.image for tile in self.tiles.values())
        """A picture that several tiles are cut from names none of them."""
        self.common = described(replace(tileset, name=""), fields, losses)
        self.wangs = {tile.tileid: (each, tile.wangid) for each in tileset.wangsets for tile in each.wangtiles}
        self._meanings: dict[int, Meaning] = {}

    def _terrain(self, number: int, tile: Tile) -> tuple[str, Meaning]:
        """The terrain that most of the tile shows."""
        shown, set_name = [_item(self.tileset.terrains, index) for index in tile.terrain[:4]], ""
        if number in self.wangs:
            wangs, places = self.wangs[number]
            sides = (wangs.colors or wangs.edgecolors, wangs.colors or wangs.cornercolors)
            shown = [_item(sides[place % 2], colour - 1) for place, colour in enumerate(places[:8])]
            set_name = wangs.name
        colours = {id(colour): colour for colour in shown if colour}
        if not colours:
            return "", NOTHING
        key = Counter(id(colour) for colour in shown if colour).most_common(1)[0][0]
        if key not in self._meanings:
            self._meanings[key] = described(colours[key], self.fields, self.losses) or of_name(set_name)
        return colours[key].name, self._meanings[key]

    def known(self, number: int) -> Known:
        tileset, tile = self.tileset, self.tiles.get(number, Tile())
        tile = replace(tile, properties=tileset.tileproperties.get(number, tile.properties))
        stem = PureWindowsPath(tile.image[-200:]).stem if self.uses[tile.image] == 1 else ""
        sort = tile.class_ or tile.type
        terrain, from_terrain = self._terrain(number, tile)
        meaning = self.common | from_terrain | described(tile, self.fields, self.losses, stem, tile.type)
        name = (sort or terrain or stem)[:60] or f"{tileset.name[:40] or 'tile'} {number}"
        if tile.animation:
            self.losses.add("Animations", name)
        if tile.objectgroup:
            self.losses.add("Collision shapes within tiles", name)
        path = named_file(tile.image or tileset.image, self.folder, pictures.SUFFIXES)
        size = (0, 0) if tile.image else (tileset.tilewidth, tileset.tileheight)
        swatch = Swatch(path, number, size, tileset.margin, tileset.spacing) if path else None
        return Known(name, meaning, swatch, tileset.objectalignment, sort)


def _item(items: list[Described], index: int) -> Described | None:
    return items[index] if 0 <= index < len(items) else None


class Tilesets:
    def __init__(self, tilesets: list[Tileset], path: Path, fields: Collection[str], losses: Losses) -> None:
        self._known: dict[int, Known] = {}
        self._firsts: list[int] = []
        self._shelves: list[_Shelf] = []
        self._first_in: dict[Path, int] = {}
        named = [named_file(each.source, path.parent, _SUFFIXES) for each in tilesets[:MOST_TILESETS]]
        if len(tilesets) > MOST_TILESETS or sum(file.stat().st_size for file in named if file) > LARGEST_TEXT:
            limit = f"{MOST_TILESETS:,} tilesets, or {LARGEST_TEXT // 2**20} MB of them"
            raise BadFile(Fault(str(path), 1, f"passes the limit of {limit}; remove those that it does not use"))
        for tileset, file in sorted(zip(tilesets, named, strict=True), key=lambda pair: pair[0].firstgid):
            self._firsts.append(tileset.firstgid)
            self._first_in |= {file.resolve(): tileset.firstgid} if file else {}
            whole = _external(tileset, file, losses) if tileset.source else tileset
            self._shelves.append(_Shelf(whole, (file or path).parent, fields, losses))

    def first_number(self, source: str, folder: Path) -> int | None:
        """Of the tileset in that file, if the map has it."""
        file = named_file(source, folder, _SUFFIXES)
        return self._first_in.get(file.resolve()) if file else None

    def __getitem__(self, number: int) -> Known:
        if number not in self._known:
            index = bisect_right(self._firsts, number) - 1
            known = self._shelves[index].known(number - self._firsts[index]) if index >= 0 else Known(f"tile {number}")
            self._known[number] = known
        return self._known[number]


def _external(tileset: Tileset, file: Path | None, losses: Losses) -> Tileset:
    try:
        if file:
            return parse(read_bytes(file, LARGEST_TEXT), file, Tileset)
        losses.add("Tilesets that are not where the map says", tileset.source)
    except BadFile as bad:
        losses.add("Tilesets that cannot be read", f"{tileset.source}:{bad.faults[0].line} {bad.faults[0].problem}")
    return Tileset(name=PureWindowsPath(tileset.source[-200:]).stem)
