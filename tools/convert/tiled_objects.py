"""Tiled's objects: walls, ladders, lights, zones, fighters and the picture, and areas that are painted like tiles."""

from collections.abc import Callable
from math import cos, radians, sin, tau
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rules.battle.muster import Recruit
from rules.battle.scenario import Reinforcement
from rules.board.squares import Square
from rules.effects.definitions import Form
from rules.effects.words import KindKey, Word
from rules.files import pictures
from rules.files.faults import BadFile
from rules.files.maps import Light, OnSide, Placed
from rules.files.nodes import as_word, read_bytes
from rules.files.pictures import Picture
from tools.convert.imported import Losses
from tools.convert.meanings import words_in
from tools.convert.properties import PropertyReader
from tools.convert.shapes import Grid, Point
from tools.convert.tiled_format import Thing, TiledMap
from tools.convert.tilesets import Known, named_file

LISTS: dict[str, tuple[str, type[Form]]] = {
    "object": ("objects", Placed),
    "companion": ("companions", Recruit),
    "enemy": ("enemies", Recruit),
    "reinforcement": ("reinforcements", Reinforcement),
}
"""For each class of object that stands on a square, the map's key for it and its form."""
_LINES = {"wall": "walls", "door": "walls", "ladder": "ladders"}
_STARTS = {"player": "kadungganan", "hero": "kadungganan", "party": "kadungganan", "enemy": "enemies"}
_ROUND = [(0.5 + cos(tau * step / 24) / 2, 0.5 + sin(tau * step / 24) / 2) for step in range(24)]
_BOX = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
OFF_MAP = "Off the map"


def outline_of(thing: Thing, tile: Known | None, tiled: TiledMap, shift: Point) -> list[Point]:
    """In squares. `shift` is in squares too."""
    isometric = tiled.orientation == "isometric"
    if thing.polygon or thing.polyline:
        points = [(point.x, point.y) for point in thing.polygon or thing.polyline]
    elif tile and isometric:
        # Its picture stands upright, with its foot at the near corner of a square.
        points = [(-tiled.tileheight / 2, -tiled.tileheight / 2)]
    else:
        anchor = (tile.alignment.replace("unspecified", "") or "bottomleft") if tile else "topleft"
        left = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
        top = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
        points = [((x - left) * thing.width, (y - top) * thing.height) for x, y in (_ROUND if thing.ellipse else _BOX)]
    across, turn = tiled.tileheight if isometric else tiled.tilewidth, radians(thing.rotation or 0)
    return [
        (
            (thing.x + x * cos(turn) - y * sin(turn)) / across + shift[0],
            (thing.y + x * sin(turn) + y * cos(turn)) / tiled.tileheight + shift[1],
        )
        for x, y in points
    ]


class Furnisher:
    """Gathers the objects that are parts of a map, by the map's field for them."""

    def __init__(self, grid: Grid, reader: PropertyReader, losses: Losses, folder: Path, is_ours: bool) -> None:
        self.grid, self.reader, self.losses, self.folder, self.is_ours = grid, reader, losses, folder, is_ours
        self.lists: dict[str, list[Any]] = {}
        self.zones: dict[str, set[Square]] = {}
        self.picture: Picture | None = None
        self._walled: set[object] = set()
        self._has_read_one = False

    def take(self, thing: Thing, tile: Known | None, outline: list[Point], layer: str) -> bool:
        """False if it is none of a map's parts."""
        sort = as_word((thing.class_ or thing.type or (tile.sort if tile else ""))[:80])
        names = () if sort in (*LISTS, *_LINES, "zone", "light") and self.is_ours else (sort, thing.name, layer)
        words = {word.removesuffix("s") for name in names for word in words_in(name)}
        is_line = bool(thing.polyline) or (not tile and bool(thing.width) != bool(thing.height))
        if self.is_ours and not sort:
            sort = next((each for each, (key, _) in LISTS.items() if key == layer), layer.removesuffix("s"))
        line = sort if sort in _LINES else next((word for word in reversed(_LINES) if word in words), "")
        if line and (is_line or self.is_ours):
            self._line(line, thing, outline if thing.polyline else [*outline, outline[0]])
        elif sort == "light" or not words.isdisjoint(("light", "torch", "torche", "lamp")):
            self._on_square(thing, outline, "lights", Light, self.reader.fields(thing.told(), Light, ["at"]))
        elif sort == "zone":
            self._zone(thing.told().get("name.yaml"), thing.name, outline)
        elif sort in LISTS and (self.is_ours or self.reader.reader.library.resolve("kind", as_word(thing.name[:80]))):
            self._recruit(thing, outline, *LISTS[sort])
        elif not words.isdisjoint(("start", "spawn")) and (side := next(filter(words.__contains__, _STARTS), "")):
            self._zone(None, _STARTS[side], outline)
        else:
            return False
        return True

    def _line(self, sort: str, thing: Thing, line: list[Point]) -> None:
        fields = self.reader.fields(thing.told(), OnSide, ("at", "side"))
        durability = fields.get("durability", 1)
        if sort == "door" and len(line) == 2:
            sides = self.grid.doorway(line[0], line[1], durability)
        else:
            sides = self.grid.sides_along(line, durability)
        if not sides:
            self.losses.add("Off the map, or too short to take the side of a square", thing.name or sort)
        elif self.reader.sound(sides[0], sort):
            if sort == "door":
                self.losses.add("Doors, which are now walls", thing.name or sort)
            found = self.lists.setdefault(_LINES[sort], [])
            fresh = {side.between: side for side in sides if (_LINES[sort], side.between) not in self._walled}
            self._walled.update(() if self.is_ours else ((_LINES[sort], side) for side in fresh))
            found += fresh.values()
            self.grid.check_walls(sum(map(len, self.lists.values())))

    def _zone(self, quoted: object, name: str, outline: list[Point]) -> None:
        word = self.reader.value("zone", str(quoted or name), Word, bool(quoted))
        squares = self.grid.squares_within(outline)
        if word is None or not squares:
            self.losses.add(OFF_MAP, f"the zone {name}")
        else:
            self.zones.setdefault(word, set()).update(squares)

    def _recruit(self, thing: Thing, outline: list[Point], key: str, form: type[Form]) -> None:
        what = "kind" if form is Placed else "type"
        fields = self.reader.fields(thing.told(), form, ["at"])
        if kind := fields.get(what) or self.reader.value(f"the {what} of {key}", thing.name, KindKey):
            self._on_square(thing, outline, key, form, fields | {what: kind})

    def _on_square(
        self, thing: Thing, outline: list[Point], key: str, form: Callable[..., Form], fields: dict[str, Any]
    ) -> None:
        at = min(self.grid.squares_within(outline), default=None)
        if at is None and form in (Light, Placed):
            self.losses.add(OFF_MAP, thing.name or key)
        elif self.reader.sound(part := form(at=at, **fields), thing.name or key):
            self.lists.setdefault(key, []).append(part)
            self.grid.check_walls(sum(map(len, self.lists.values())))

    def lay_picture(self, name: str, path: Path | None, grid_of: Callable[[int, int], Picture]) -> None:
        """`grid_of` is told the picture's size, and says where the squares are on it."""
        if not path or self._has_read_one:
            self.losses.add("Pictures after the first" if path else "Pictures that are not where the map says", name)
            return
        self._has_read_one = True
        try:
            contents = read_bytes(path, pictures.LARGEST_PICTURE)
            picture = replace(grid_of(*pictures.decoded(contents, name).size), contents=contents)
        except BadFile as bad:
            self.losses.add("Pictures that cannot be read", f"{name} {bad.faults[0].problem}")
            return
        if not 1 <= (picture.square or 1) <= 9999 or max(abs(picture.left), abs(picture.top)) > 9999:
            self.losses.add("Pictures that are far off the map, or far from its scale", name)
        else:
            self.picture = replace(picture, file=path.name.strip()) if list(picture.faults()) else picture

    def image_layer(self, name: str, tile_size: Point, shift: Point) -> None:
        left, top = (round(-squares * pixels, 4) + 0.0 for squares, pixels in zip(shift, tile_size, strict=True))
        picture = Picture(file=name, square=tile_size[0], left=left, top=top)
        self.lay_picture(name, named_file(name, self.folder, pictures.SUFFIXES), lambda *_: picture)

    def picture_object(self, thing: Thing, tile: Known, outline: list[Point]) -> None:
        """Its properties give the exact grid, for as long as it has not been moved or stretched."""
        path = tile.swatch.path if tile.swatch else None
        (left, top), (right, bottom) = min(outline), max(outline)
        stated = replace(Picture(file=""), **self.reader.fields(thing.told(), Picture))

        def grid_of(width: int, height: int) -> Picture:
            box = picture_box(stated, width, height, self.grid.columns, self.grid.rows)
            if all(abs(one - other) < 0.01 for one, other in zip(box, (left, top, right, bottom), strict=True)):
                return stated
            square = round(width / max(1e-3, right - left), 4)
            return replace(stated, square=square, left=round(-left * square, 2), top=round(-top * square, 2))

        self.lay_picture(stated.file or tile.name, path, grid_of)


def picture_box(picture: Picture, width: int, height: int, columns: int, rows: int) -> tuple[float, ...]:
    """The left, top, right and bottom of the whole picture, in squares."""
    across, down = picture.scale(width, height, columns, rows)
    return -picture.left / across, -picture.top / down, (width - picture.left) / across, (height - picture.top) / down
