"""A plain picture as a map's ground, or its shades as heights."""

from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from rules.board.squares import column_row
from rules.files import pictures
from rules.files.maps import Map
from rules.files.nodes import read_bytes
from rules.files.pictures import Picture


def read_picture(path: Path) -> tuple[Picture, Image.Image]:
    """Raises BadFile."""
    contents = read_bytes(path, pictures.LARGEST_PICTURE)
    image = pictures.decoded(contents, str(path))
    picture = Picture(file=path.name.strip(), contents=contents)
    usable = path.name.isprintable() and not list(picture.faults())
    return picture if usable else replace(picture, file=f"ground{pictures.suffix_of(contents)}"), image


def shades_of(image: Image.Image, columns: int, rows: int) -> list[float]:
    """Each square's mean brightness in reading order, from 0 for the darkest to 1 for the lightest."""
    grey = (image if image.mode.startswith("I") else image.convert("L")).convert("F")
    shades = memoryview(grey.resize((columns, rows), Image.Resampling.BOX).tobytes()).cast("f").tolist()
    darkest, span = min(shades), max(shades) - min(shades)
    return [(shade - darkest) / span if span > 0.01 else 0 for shade in shades]


def heights_of(shades: list[float], columns: int, dark: int, light: int) -> tuple[tuple[int, ...], ...]:
    """
    >>> heights_of([0, 0.5, 1, 0.26], 2, -1, 3)
    ((-1, 1), (3, 0))
    """
    levels = [round(dark + shade * (light - dark)) for shade in shades]
    return tuple(tuple(levels[start : start + columns]) for start in range(0, len(levels), columns))


def least_size(map_: Map) -> tuple[int, int]:
    """The columns and rows that it takes to keep all that is on a map."""
    layers = (map_.terrain, map_.blocks, map_.materials, map_.scenery, map_.fields, map_.zones)
    parts = (map_.lights, map_.walls, map_.ladders, map_.objects, map_.companions, map_.enemies, map_.reinforcements)
    squares = {square for layer in layers for squares in layer.values() for square in squares}
    squares |= {*map_.roofs, *(part.at for each in parts for part in each if part.at is not None)}
    places = [
        (column, row) for row, levels in enumerate(map_.elevation) for column, level in enumerate(levels) if level
    ]
    columns, rows = zip((0, 0), *places, *map(column_row, squares), strict=True)
    return max(columns) + 1, max(rows) + 1


def with_size(map_: Map, columns: int, rows: int) -> Map:
    """Cut or filled out with level ground, on the east and south."""
    old = (*map_.elevation, *[()] * rows)[:rows]
    return replace(map_, elevation=tuple((*levels, *[0] * columns)[:columns] for levels in old))
