"""Squares as seen from straight above, made from the same drawings as the diorama's."""

from itertools import compress
from math import ceil, sqrt
from typing import NamedTuple

import pygame

from game.art.drawings import blank, bounds, drawing, take
from game.art.icons import icon
from game.tidying import kept
from game.view import plates, props
from game.view.ground import FLOORS
from game.view.ground_picture import Patch
from game.view.site import Site, Zoning
from game.view.sprite import CREAM, INK, Rgba
from game.view.stacks import OBSTACLES
from rules.board.board import Terrain
from rules.board.squares import SIDES, Square

_STANDING: dict[Terrain, str] = {"tall-grass": "grass-back", "burning": "fire-back", "hazy": "haze"}
_GLYPHS: dict[Terrain, str] = {"cover": "defend", "hindering": "stop"}
"""Scenery can picture either, and from above that would not tell them apart."""
_LEAST_FOR_NUMBERS = 26


class Tile(NamedTuple):
    material: str
    variation: int
    level: int
    terrain: frozenset[Terrain]
    rises: tuple[int, ...]
    """How much higher the ground is beyond the north, east, south and west sides, up to 3."""
    field: str
    standing: tuple[str, ...]
    roofed: bool
    patch: Patch | None
    zones: tuple[Zoning, ...]


def tile_of(site: Site, square: Square) -> Tile:
    board, level, level_of = site.board, site.levels[square], site.levels.get
    rises = tuple([min(3, max(0, level_of(square + step, level) - level)) for step in SIDES.values()])
    material = "block" if square in site.blocks else board.materials.get(square, "grass")
    terrain, standing = board.terrain_at(square), []
    if square in site.furnished:
        if name := site.scenery.get(square):
            standing.append(props.named("objects", name, "rock"))
        elif square not in site.blocks and square not in site.under_objects:
            standing += [f"terrain/{kind}" for kind in OBSTACLES if kind in terrain][:1]
        standing += [f"terrain/{name}" for kind, name in _STANDING.items() if kind in terrain]
        standing += ["terrain/torch"] * (square in board.lights)
    field, variation = site.fields.get(square, ""), square * square // 7 % 4
    patch, zones = site.patch(square), site.zones_at(square, SIDES.values())
    return Tile(material, variation, level, terrain, rises, field, tuple(standing), square in board.roofs, patch, zones)


@kept(1500)
def painted(tile: Tile, cell: int, heights: bool) -> pygame.Surface:
    image = pygame.Surface((cell, cell))
    image.fill((9, 6, 16))
    if "chasm" not in tile.terrain:
        image.blit(_from_above(take(f"ground/{tile.material}", tile.variation), cell))
        if tile.patch:
            image.blit(tile.patch.flat(cell))
        layers: list[str] = []
        for depth in [kind for kind in ("swimmable", "water") if kind in tile.terrain][:1]:
            layers += [f"terrain/{depth}-bed", take(f"terrain/{depth}", tile.variation * 3)]
        layers += [take(f"terrain/{kind}-floor", tile.variation) for kind in FLOORS if kind in tile.terrain]
        image.fblits([(_from_above(name, cell), (0, 0)) for name in layers])
        above, below = max(0, min(tile.level, 7)), max(0, -tile.level)
        image.fill((11 * above, 10 * above, 5 * above), special_flags=pygame.BLEND_RGB_ADD)
        image.fill((255 - 20 * below,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    _shade(image, tile.rises)
    if "blocking" in tile.terrain and tile.material != "block":
        image.fill((105, 100, 120), image.get_rect().inflate(-cell // 10, -cell // 10), pygame.BLEND_RGB_MULT)
    if tile.field:
        image.blit(_from_above(take(props.named("effects", f"field-{tile.field}", "field-glyph"), 0), cell))
    for name in tile.standing:
        prop = fitted(take(name, tile.variation), (cell, cell))
        image.blit(prop, prop.get_rect(center=image.get_rect().center))
    for start in range(0, 2 * cell, max(3, cell // 4)) if tile.roofed else ():
        pygame.draw.line(image, "#d9b566", (start, 0), (0, start), max(1, cell // 28))
    for colour, borders in tile.zones:
        image.blit(wash(cell, (*colour, 110)))
        for side in compress(range(4), borders):
            image.fill(colour, _band(cell, side, max(1, cell // 20, min(2, cell // 6))))
    for kind, glyph in _GLYPHS.items() if cell >= _LEAST_FOR_NUMBERS else ():
        if kind in tile.terrain:
            badge = pygame.draw.aacircle(image, INK, (cell * 0.82, cell * 0.82), cell * 0.15)
            mark = icon(glyph, cell // 5, CREAM)
            image.blit(mark, mark.get_rect(center=badge.center))
    if heights and cell >= _LEAST_FOR_NUMBERS and tile.level:
        image.blit(plates.outlined(f"{tile.level:+}", max(9, cell // 5), CREAM), (cell // 24, 0))
    return image


def _shade(image: pygame.Surface, rises: tuple[int, ...]) -> None:
    """The grid, and the shadow at the foot of each rise."""
    cell = image.width
    for side, rise in enumerate(rises):
        bands = [(max(1, cell // 60), 205)] * (side in (0, 3) and cell > 7)
        bands += [(max(1, cell * (rise + 1) // 22), 175), (max(1, cell // 26), 110)] * bool(rise)
        for deep, shade in bands:
            image.fill((shade, shade, shade + 12), _band(cell, side, deep), pygame.BLEND_RGB_MULT)


def _band(cell: int, side: int, deep: int) -> tuple[int, int, int, int]:
    """A strip along the north, east, south or west side."""
    return ((0, 0, cell, deep), (cell - deep, 0, deep, cell), (0, cell - deep, cell, deep), (0, 0, deep, cell))[side]


@kept(64)
def wash(cell: int, colour: Rgba) -> pygame.Surface:
    image = blank((cell, cell))
    image.fill((*colour[:3], colour[3] * 55 // 100))
    return image


@kept(256)
def _from_above(name: str, cell: int) -> pygame.Surface:
    """A drawing of a diamond, stretched and turned back into the square that it pictures."""
    width = 4 * ceil((cell + 4) * sqrt(2) / 4)
    area = bounds(name, 2 * width)
    diamond = blank((2 * width, width))
    diamond.blit(drawing(name, 2 * width), area.move(width, width // 2))
    turned = pygame.transform.rotozoom(pygame.transform.smoothscale(diamond, (width, width)), 45, 1)
    return turned.subsurface((turned.width - cell) // 2, (turned.height - cell) // 2, cell, cell).copy()


@kept(256)
def fitted(name: str, size: tuple[int, int]) -> pygame.Surface:
    """A drawing without its margins, as large as goes in that size."""
    image = drawing(name, max(64, 2 * max(size)))
    return shrunk_into(image.subsurface(image.get_bounding_rect()), size)


def shrunk_into(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    scale = 0.94 * min(size[0] / max(1, image.width), size[1] / max(1, image.height))
    return pygame.transform.smoothscale(image, [max(1, round(side * scale)) for side in image.size])


def draw_wall(surface: pygame.Surface, line: pygame.Rect, colour: pygame.typing.ColorLike, cell: int) -> None:
    """`line` has no width, or no height."""
    bar = line.inflate(max(2, cell // 8), max(2, cell // 8))
    surface.fill(INK, bar.inflate(2, 2).clip(surface.get_clip()))
    surface.fill(colour, bar.clip(surface.get_clip()))


def draw_ladder(surface: pygame.Surface, line: pygame.Rect, cell: int) -> None:
    image = _ladder(line.size, cell)
    surface.blit(image, image.get_rect(center=line.center))


@kept(8)
def _ladder(side: tuple[int, int], cell: int) -> pygame.Surface:
    """Drawn once, since a thick line rounds differently from place to place."""
    image = pygame.Surface((cell + 4, cell + 4), pygame.SRCALPHA)
    along = pygame.Vector2(side) / 6
    across, middle = pygame.Vector2(along.y, along.x) * 1.7, pygame.Vector2(image.get_rect().center)
    rails = [(middle + along * way - across, middle + along * way + across) for way in (-1, 1)]
    rungs = [(middle + across * step - along, middle + across * step + along) for step in (-0.6, 0, 0.6)]
    for colour, grown in ((INK, 2), ((240, 208, 140), 0)):
        for start, end in rails + rungs:
            pygame.draw.line(image, colour, start, end, max(1, cell // 22) + grown)
    return image
