"""The tops of squares, the faces of cliffs, and the steps up a slope."""

import pygame

from game.art.drawings import blank, bounds, drawing, take
from game.tidying import kept
from game.view.camera import rise
from game.view.ground_picture import Patch
from game.view.sprite import WHITE, Rgb, Sprite, mix, smooth, tinted
from rules.board.board import WATERS, Terrain

EDGES = ("back-left", "back-right", "front-right", "front-left")
PIT = 2
"""How many levels of a chasm can be seen before the dark."""

FLOORS: tuple[Terrain, ...] = ("frozen", "slope", "flammable", "burning", "difficult", "dangerous")
_STRATA = {"grass": "earth", "paddy": "terrace", "paving": "masonry", "mud": "earth", "block": "masonry"}
_SHADE = {False: (226, 218, 214), True: (146, 138, 160)}


@kept(2048)
def top(
    width: int,
    material: str,
    variation: int,
    level: int,
    behind: tuple[int, int],
    terrain: frozenset[Terrain],
    shores: tuple[bool, ...],
    light: Rgb,
    patch: Patch | None = None,
) -> Sprite:
    """`behind` is 1 where the ground rises beyond the back left or back right edge, and -1 where it drops."""
    wet = not WATERS.isdisjoint(terrain)

    def paint(frame: int) -> pygame.Surface:
        layers = [take(f"ground/{material}", variation)]
        if wet:
            depth = "swimmable" if "swimmable" in terrain else "water"
            layers += [f"terrain/{depth}-bed", take(f"terrain/{depth}", frame + variation * 3)]
        layers += [take(f"terrain/{kind}-floor", variation) for kind in FLOORS if kind in terrain]
        layers.append("ground/grid")
        for edge, step in zip(EDGES, behind, strict=False):
            if step:
                layers.append(f"ground/{'shadow' if step > 0 else 'brink'}-{edge}")
        layers += [take(f"terrain/foam-{edge}", frame // 2) for edge, on in zip(EDGES, shores, strict=False) if on]
        image = drawing(layers[0], width).copy()
        if patch:
            image.blit(patch.slanted(width))
        image.fblits([(drawing(name, width), (0, 0)) for name in layers[1:]])
        image.blit(_wash(width, _sunlight(level)), special_flags=pygame.BLEND_RGB_ADD)
        image.blit(_diamond(width, mix((0, 0, 0), light, _gloom(level))), special_flags=pygame.BLEND_RGBA_MULT)
        return image

    return Sprite(_top_bounds(width), paint, 8 if wet else 1)


@kept(128)
def zone(width: int, colour: Rgb, borders: tuple[bool, ...]) -> Sprite:
    """A zone's wash over one top, with a line along each of the `EDGES` where it ends."""

    def paint(_: int) -> pygame.Surface:
        image = blank((width, width // 2))
        parts = ["zone", *(f"zone-{edge}" for edge, on in zip(EDGES, borders, strict=True) if on)]
        image.fblits([(drawing(f"effects/{part}", width), (0, 0)) for part in parts])
        return tinted(image, colour)

    return Sprite(bounds("effects/zone", width), paint)


@kept(8)
def void(width: int) -> Sprite:
    return Sprite(_top_bounds(width), lambda _: _diamond(width, (9, 6, 16)).copy())


@kept(1024)
def face(width: int, material: str, levels: int, right: bool, light: Rgb, variation: int) -> Sprite:
    """The cliff under a square's front left or front right edge, with a band for each level."""
    falls = material == "water"

    def paint(frame: int) -> pygame.Surface:
        flat = _strata(width, _STRATA.get(material, material), levels, variation + frame)
        flat.blit(drawing(f"ground/lip-{material}", width))
        return _hang(tinted(tinted(flat, _SHADE[right]), light), right)

    return Sprite(_face_bounds(width, levels, right), paint, 4 if falls else 1)


@kept(64)
def pit_face(width: int, right: bool, light: Rgb) -> Sprite:
    """A face that goes down into a chasm and is lost in the dark."""

    def paint(_: int) -> pygame.Surface:
        flat = tinted(tinted(_strata(width, "stone", PIT, 0), _SHADE[right]), light)
        flat.blit(pygame.transform.smoothscale(drawing("ground/dark", width), flat.size))
        return _hang(flat, right)

    return Sprite(_face_bounds(width, PIT, right), paint)


@kept(128)
def steps(width: int, edge: int, levels: int, light: Rgb) -> Sprite:
    """A flight on a low square, up to the slope beyond one of its `EDGES`."""
    count, run, height = 2 * levels + 1, 0.4, levels * rise(width)
    area = pygame.Rect(-width // 2, -width // 4 - height, width, width // 2 + height)

    def corner(outward: float, along: float, up: float) -> tuple[float, float]:
        right, left = ((-outward, along), (along, -outward), (outward, along), (along, outward))[edge]
        return (right - left) * width / 2, (right + left) * width / 4 - up

    def paint(_: int) -> pygame.Surface:
        shapes: list[tuple[pygame.typing.ColorLike, list[tuple[float, float]]]] = []
        riser, flank = ("#6a5648", "#94795a") if edge % 2 == 0 else ("#94795a", "#6a5648")
        for step in range(count) if edge > 1 else reversed(range(count)):
            near, far = (0.5 - run + run * part / count for part in (step, step + 1))
            up, front = height * (step + 1) / count, far if edge > 1 else near
            shapes += [
                (riser, [corner(front, a, z) for a, z in ((-0.36, 0), (0.36, 0), (0.36, up), (-0.36, up))]),
                (flank, [corner(o, 0.36, z) for o, z in ((near, 0), (far, 0), (far, up), (near, up))]),
                (
                    "#e6d3a4",
                    [corner(o, a, up) for o, a in ((near, -0.36), (far, -0.36), (far, 0.36), (near, 0.36))],
                ),
            ]
        return tinted(smooth(area, shapes), light)

    return Sprite(area, paint)


def _sunlight(level: int) -> Rgb:
    """Higher ground is brighter and warmer, so that two terraces never merge."""
    above = max(0, min(level, 6))
    return 8 * above, 7 * above, 3 * above


def _gloom(level: int) -> float:
    return 1 + 0.055 * max(-6, min(level, 0))


def _top_bounds(width: int) -> pygame.Rect:
    return pygame.Rect(-width // 2, -width // 4, width, width // 2)


def _face_bounds(width: int, levels: int, right: bool) -> pygame.Rect:
    return pygame.Rect(0 if right else -width // 2, 0, width // 2, width // 4 + levels * rise(width))


@kept(32)
def _wash(width: int, colour: Rgb) -> pygame.Surface:
    image = blank((width, width // 2))
    image.fill(colour)
    return image


@kept(96)
def _diamond(width: int, colour: Rgb = WHITE) -> pygame.Surface:
    """Hard-edged, so that every pixel of the ground belongs to exactly one square."""
    image = blank((width, width // 2))
    for y in range(width // 2):
        reach = 2 * min(y, width // 2 - 1 - y) + 1
        image.fill(colour, (width // 2 - reach, y, 2 * reach, 1))
    return image


def _strata(width: int, stratum: str, levels: int, variation: int) -> pygame.Surface:
    flat = blank((width // 2, levels * rise(width)))
    for level in range(levels):
        band = _band(take(f"ground/side-{stratum}", variation + level), width)
        flat.blit(tinted(band, mix(WHITE, (90, 76, 104), min(0.6, 0.11 * level))), (0, level * rise(width)))
    return flat


@kept(64)
def _band(name: str, width: int) -> pygame.Surface:
    """One level of a cliff. Drawn large and shrunk, since a level is no whole share of a square."""
    large = drawing(name, 2 * width).subsurface((0, 0), bounds(name, 2 * width).size)
    solid = pygame.Surface(large.size, 0, 32)
    solid.fill(large.get_at((1, large.height // 2)))
    solid.blit(large)
    band = blank((width // 2, rise(width)))
    band.blit(pygame.transform.smoothscale(solid, band.size))
    return band


def _hang(flat: pygame.Surface, right: bool) -> pygame.Surface:
    """Shear a flat face to follow the edge of the diamond above it, pixel for pixel."""
    across, down = flat.size
    image = blank((across, down + across // 2))
    image.blits([(flat, (x, (x + 1) // 2), (x, 0, 1, down)) for x in range(across)], doreturn=False)
    return pygame.transform.flip(image, True, False) if right else image
