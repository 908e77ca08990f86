"""The tileset that an export brings: a labelled tile for everything that a square can be."""

import io
from collections.abc import Sequence

from PIL import Image, ImageColor, ImageDraw, ImageFont

from rules.board.board import Material, Terrain
from tools.convert.meanings import Meaning

TILE = 64
COLUMNS = 11
MATERIAL_COLOURS: dict[Material, str] = {
    "grass": "#62a044", "earth": "#a67c50", "sand": "#dcc38a", "stone": "#93929c", "paving": "#bfae9f",
    "wood": "#8a5630", "paddy": "#a3bd4c", "mud": "#5f4630", "ash": "#4c4650",
}  # fmt: skip
TERRAIN_COLOURS: dict[Terrain, str] = {
    "blocking": "#2b2433", "hindering": "#7a4fa3", "difficult": "#c08a2c", "dangerous": "#d0342c", "slope": "#e6d3a4",
    "cover": "#2f6f5a", "chasm": "#090610", "flammable": "#d9a441", "tall-grass": "#2e7d32", "burning": "#ff7a1a",
    "hazy": "#d8d8e6", "water": "#4aa8e0", "swimmable": "#1c5cae", "frozen": "#b8ecf5",
}  # fmt: skip
_SOLID = ("blocking", "chasm", "water", "swimmable", "frozen")
_INK = "#1d1726"


def _tile(meaning: Meaning) -> Image.Image:
    """Each sort of meaning keeps to its own part of the tile, so that all the layers can be read at once."""
    image = Image.new("RGBA", (TILE, TILE))
    draw, last = ImageDraw.Draw(image), TILE - 1

    def label(text: str, place: tuple[int, int], anchor: str = "mm", size: int = 11) -> None:
        draw.text(place, text, "white", ImageFont.load_default(size), anchor, stroke_width=2, stroke_fill=_INK)

    if meaning.height is not None:
        shade = (255, 244, 200) if meaning.height > 0 else (20, 10, 50)
        draw.rectangle((0, 0, last, last), (*shade, 24 * abs(meaning.height)))
        label(str(meaning.height), (4, 3), "lt", 17)
    if meaning.material:
        draw.rectangle((0, 0, last, last), MATERIAL_COLOURS[meaning.material])
        draw.text((last - 2, 3), meaning.material, "#1d1726", ImageFont.load_default(10), "rt")
    for terrain in meaning.terrain:
        colour = (*ImageColor.getrgb(TERRAIN_COLOURS[terrain])[:3], 205)
        if terrain in _SOLID:
            draw.rectangle((0, 0, last, last), colour)
        else:
            for start in range(0, 2 * TILE + 1, 16):
                draw.line((start + 8, -8, -8, start + 8), colour, 4)
        label(terrain, (TILE // 2, TILE - (8 if terrain in _SOLID else 19)))
    if meaning.block:
        draw.rectangle((3, 3, last - 3, last - 3), "#6d6478", _INK, 2)
        label(f"block {meaning.block}", (TILE // 2, TILE // 2), size=13)
    if name := meaning.scenery or meaning.field:
        draw.ellipse((20, 18, 44, 42), "#e8b84a" if meaning.scenery else "#c79bf2", _INK, 2)
        label(name, (TILE // 2, 30))
    if meaning.roof:
        draw.line((4, 26, 32, 6, 60, 26), "#7a2d22", 5)
        label("roof", (TILE // 2, 20))
    return image


def sheet_of(meanings: Sequence[Meaning | None]) -> Image.Image:
    sheet = Image.new("RGBA", (COLUMNS * TILE, -(-len(meanings) // COLUMNS) * TILE))
    for number, meaning in enumerate(meanings):
        if meaning:
            sheet.paste(_tile(meaning), (number % COLUMNS * TILE, number // COLUMNS * TILE))
    return sheet


def as_png(image: Image.Image) -> bytes:
    stream = io.BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()
