"""A map as a Tiled map that reads back equal: tiles for what squares are, objects for what stands on them."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rules.board.board import HIGHEST, LOWEST
from rules.board.squares import Square, column_row, parse_square
from rules.files import pictures
from rules.files.library import Library
from rules.files.map_writing import tidy
from rules.files.maps import SCENERY, Map, OnSide, size_of
from rules.files.nodes import FORMAT
from rules.files.writing import packed
from tools.convert import tile_art, tmx
from tools.convert.meanings import HIGHEST_BLOCK, MATERIALS, TERRAINS, Meaning
from tools.convert.properties import OUR_MARK, as_properties, given, is_plain
from tools.convert.tile_art import COLUMNS, TILE
from tools.convert.tiled_objects import LISTS, picture_box
from tools.convert.tmx import Plain

_PAINTED = {"materials": "material", "terrain": "terrain", "blocks": "block", "fields": "field", "scenery": "scenery"}
_PLACED = ("lights", "walls", "ladders", "zones", *(key for key, _ in LISTS.values()))
_CLOCKWISE = {"north": (0, 0, 1, 0), "east": (1, 0, 0, 1), "south": (1, 1, -1, 0), "west": (0, 1, 0, -1)}
"""Where each side begins on its square, and which way it runs with that square on its right hand."""
_COLOURS = {
    "walls": "#1d1726", "ladders": "#a4662a", "lights": "#ffe066", "zones": "#c79bf2", "objects": "#e8b84a",
    "companions": "#54b4ec", "enemies": "#f0643c", "reinforcements": "#b03060",
}  # fmt: skip


def tiled_files(map_: Map, path: Path, library: Library) -> dict[Path, bytes]:
    """The .tmx or .tmj at `path`, and the pictures that go beside it, which are named after it."""
    picture, files = pictures.beside(map_.picture, path)
    map_ = tidy(replace(map_, picture=picture))
    palette = _palette(dict.fromkeys((*library.names("fields"), *map_.fields)))
    sheet = tile_art.sheet_of(list(palette))
    sheet_name = re.sub(r"[\\:]", "-", "".join(filter(str.isprintable, path.stem))) + "-tiles.png"
    tilesets = [_tileset(palette, sheet_name, sheet.size)]
    layers = list(_tile_layers(map_, {meaning: number + 1 for number, meaning in enumerate(palette) if meaning}))
    if picture and picture.contents:
        tileset, layer = _picture(map_, tilesets[0]["tilecount"] + 1)
        tilesets.append(tileset)
        layers.insert([each["name"] for each in layers].index("terrain"), layer)
    layers += _object_layers(map_)
    things = [thing for layer in layers for thing in layer.get("objects", ())]
    for parts in (layers, things):
        for number, part in enumerate(parts, 1):
            part["id"] = number
    plain = {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": len(map_.elevation[0]),
        "height": len(map_.elevation),
        "tilewidth": TILE,
        "tileheight": TILE,
        "infinite": False,
        "backgroundcolor": tile_art.MATERIAL_COLOURS["grass"],
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(things) + 1,
        "properties": as_properties(_properties(map_)),
        "tilesets": tilesets,
        "layers": layers,
    }
    text = tmx.as_xml(plain) if path.suffix.lower() == ".tmx" else _as_json(plain)
    return files | {path.with_name(sheet_name): tile_art.as_png(sheet), path: text}


def _as_json(plain: Plain) -> bytes:
    text = json.dumps(plain, ensure_ascii=False, indent=1)
    return re.sub(r"\n +(\d+,?)(?=\n)", r"\1", text).encode(errors="replace") + b"\n"


def _properties(map_: Map) -> dict[str, Any]:
    """What cannot be drawn, which includes a key that lists no squares."""
    empty: dict[str, dict[Any, list[str]]] = {
        key: {name: [] for name, on in getattr(map_, key).items() if not on} for key in (*_PAINTED, "zones")
    }
    rest = given(map_, ("format", "elevation", "picture", "roofs", *_PAINTED, *_PLACED))
    usual = {"name": "", "briefing": "", "weather": map_.weather, "edges": map_.edges, "scenario": map_.scenario}
    return {OUR_MARK: FORMAT} | usual | rest | {key: names for key, names in empty.items() if names}


def _meaning(part: str, value: Any) -> Meaning:
    return replace(Meaning(), **{part: frozenset([value]) if part == "terrain" else value})


def _palette(fields: Iterable[str]) -> list[Meaning | None]:
    """Each sort of tile begins a row."""
    sorts: dict[str, Iterable[Any]] = {
        "height": range(LOWEST, HIGHEST + 1),
        "material": MATERIALS,
        "terrain": TERRAINS,
        "block": range(1, HIGHEST_BLOCK + 1),
        "scenery": SCENERY,
        "field": fields,
        "roof": [True],
    }
    palette: list[Meaning | None] = []
    for part, values in sorts.items():
        palette += [_meaning(part, value) for value in values]
        palette += [None] * (-len(palette) % COLUMNS)
    return palette


def _tileset(palette: list[Meaning | None], image: str, size: tuple[int, int]) -> Plain:
    def told(meaning: Meaning) -> dict[str, Any]:
        values = {part: getattr(meaning, part) for part in ("material", "block", "scenery", "field", "roof")}
        values |= {"elevation": meaning.height, "terrain": min(meaning.terrain, default=None)}
        return {name: value for name, value in values.items() if value is not None}

    return {
        "firstgid": 1,
        "name": "agung",
        "tilewidth": TILE,
        "tileheight": TILE,
        "tilecount": len(palette),
        "columns": COLUMNS,
        "margin": 0,
        "spacing": 0,
        "image": image,
        "imagewidth": size[0],
        "imageheight": size[1],
        "tiles": [
            {"id": number, "properties": as_properties(told(each))} for number, each in enumerate(palette) if each
        ],
    }


def _layer(name: str, sort: str, **rest: Any) -> Plain:
    return {"id": 0, "name": name, "type": sort, "x": 0, "y": 0, "opacity": 1, "visible": True, **rest}


def _tile_layers(map_: Map, numbers: Mapping[Meaning, int]) -> Iterator[Plain]:
    board = list(map_.board().ground.items())

    def layer(name: str, tiles: Mapping[Square, int]) -> Plain:
        data = [tiles.get(square, 0) for square, _ in board]
        return _layer(name, "tilelayer", width=len(map_.elevation[0]), height=len(map_.elevation), data=data)

    for key, part in _PAINTED.items():
        # A square that is listed twice needs a second layer, and what is listed later goes above.
        stack: list[dict[Square, int]] = [{}]
        for value, squares in getattr(map_, key).items():
            depth = max((depth for depth, tiles in enumerate(stack, 1) if tiles.keys() & squares), default=0)
            if depth == len(stack):
                stack.append({})
            stack[depth] |= dict.fromkeys(squares, numbers[_meaning(part, value)])
        yield from (layer(f"{key} {depth + 1}" if depth else key, tiles) for depth, tiles in enumerate(stack))
        if key == "blocks":
            levels = {level: numbers[Meaning(height=level)] for level in range(LOWEST, HIGHEST + 1)}
            yield layer("elevation", {square: levels[level] for square, level in board})
    yield layer("roofs", dict.fromkeys(map_.roofs, numbers[Meaning(roof=True)]))


def _thing(sort: str, name: str, box: tuple[float, ...], told: Mapping[str, Any], **rest: Any) -> Plain:
    place = {key: round(value * TILE, 3) for key, value in zip(("x", "y", "width", "height"), box, strict=True)}
    told = {"properties": as_properties(told)} if told else {}
    return {"id": 0, "name": name, "type": sort, **place, "rotation": 0, "visible": True, **told, **rest}


def _line(sort: str, wall: OnSide) -> Plain:
    (column, row), (right, down, east, south) = column_row(wall.at), _CLOCKWISE[wall.side]
    points = [{"x": 0, "y": 0}, {"x": east * TILE, "y": south * TILE}]
    return _thing(sort, "", (column + right, row + down, 0, 0), {"durability": wall.durability}, polyline=points)


def _zones(map_: Map) -> Iterator[Plain]:
    for name, squares in map_.zones.items():
        for corners in (block.split(":") for block in packed(squares)):
            (left, top), (right, bottom) = (column_row(parse_square(corners[end])) for end in (0, -1))
            box = left, top, right - left + 1, bottom - top + 1
            yield _thing("zone", name, box, {}) if is_plain(name) else _thing("zone", "", box, {"name": name})


def _object_layers(map_: Map) -> Iterator[Plain]:
    things = {
        "zones": list(_zones(map_)),
        "walls": [_line("wall", wall) for wall in map_.walls],
        "ladders": [_line("ladder", ladder) for ladder in map_.ladders],
        "lights": [_thing("light", "", (*column_row(each.at), 1, 1), {"reach": each.reach}) for each in map_.lights],
    }
    waiting = 0
    for sort, (key, _) in LISTS.items():
        things[key] = []
        for part in getattr(map_, key):
            # Those with no square of their own wait in a row north of the map.
            place, waiting = ((waiting, -2), waiting + 1) if part.at is None else (column_row(part.at), waiting)
            name, told = part.kind if key == "objects" else part.type, given(part, ("at", "kind", "type"))
            things[key].append(_thing(sort, name, (*place, 1, 1), told))
    for name, objects in things.items():
        yield _layer(name, "objectgroup", color=_COLOURS[name], draworder="index", objects=objects)


def _picture(map_: Map, number: int) -> tuple[Plain, Plain]:
    """As a tile object, since Tiled cannot scale an image layer."""
    assert map_.picture
    width, height = pictures.decoded(map_.picture.contents, map_.picture.file).size
    tile = {"id": 0, "image": map_.picture.file.replace("\\", "/"), "imagewidth": width, "imageheight": height}
    tileset = {"firstgid": number, "name": "picture", "tilewidth": width, "tileheight": height, "tilecount": 1}
    left, top, right, bottom = picture_box(map_.picture, width, height, *size_of(map_))
    thing = _thing("picture", "", (left, bottom, right - left, bottom - top), given(map_.picture), gid=number)
    return tileset | {"columns": 0, "tiles": [tile]}, _layer("picture", "objectgroup", locked=True, objects=[thing])
