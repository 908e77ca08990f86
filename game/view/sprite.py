"""Pictures that are painted when first seen, and where they are placed."""

from collections.abc import Callable, Mapping

import pygame
from pygame.typing import ColorLike

from game.art.drawings import blank
from rules.board.squares import Side, Square

TICKS = 8
"""The length of every loop of animation: water, fire, grass."""
TICKS_A_SECOND = 7

Rgb = tuple[int, int, int]
Rgba = tuple[int, int, int, int]
WHITE = (255, 255, 255)
INK = (29, 23, 38)
GOLD = (232, 184, 74)
CREAM = (255, 244, 220)


class Sprite:
    """A still or moving picture. `paint` makes a fresh surface, the size of `bounds`, for one frame."""

    __slots__ = ("_mask", "bounds", "by_tick", "frames", "paint")

    def __init__(self, bounds: pygame.Rect, paint: Callable[[int], pygame.Surface], frames: int = 1) -> None:
        self.bounds = bounds
        """Where it lies around the point that it is placed at."""
        self.paint = paint
        self.frames = frames
        self.by_tick: list[pygame.Surface | None] = [None] * TICKS
        self._mask: pygame.Mask | None = None

    @classmethod
    def of(cls, image: pygame.Surface, anchor: tuple[float, float]) -> "Sprite":
        """A still picture, trimmed, with `anchor` as the pixel to place it by."""
        used = image.get_bounding_rect()
        return cls(used.move(-round(anchor[0]), -round(anchor[1])), lambda _: image.subsurface(used).copy())

    @property
    def mask(self) -> pygame.Mask:
        if self._mask is None:
            self._mask = pygame.mask.from_surface(self.paint(0))
        return self._mask

    def image(self, tick: int = 0) -> pygame.Surface:
        if painted := self.by_tick[tick]:
            return painted
        frame = tick * self.frames // TICKS
        image = accelerated(self.paint(frame))
        for other in range(TICKS):
            if other * self.frames // TICKS == frame:
                self.by_tick[other] = image
        return image

    def at(self, x: int, y: int, owner: "Owner" = None) -> "Placed":
        return self, self.bounds.move(x, y), owner


Owner = Square | Side | str | None
"""What a click on a sprite picks: a square, a wall or ladder, a piece, or whatever lies behind it."""
Placed = tuple[Sprite, pygame.Rect, Owner]


Loose = Mapping[int, list[Placed]]
"""Sprites that come and go, by their depth."""


class InSight:
    """The sprites that may show in a window, in drawing order."""

    def __init__(self, window: pygame.Rect, placed: list[Placed]) -> None:
        self.window, self._placed, self._areas = window, placed, [area for _, area, _ in placed]

    def within(self, part: pygame.Rect) -> list[Placed]:
        return list(map(self._placed.__getitem__, part.collidelistall(self._areas)))


def draw_all(surface: pygame.Surface, placed: list[Placed], origin: tuple[int, int], tick: int) -> None:
    x, y = origin
    images = [sprite.by_tick[tick] or sprite.image(tick) for sprite, _, _ in placed]
    # Zipped as they are drawn: thousands of new pairs in a list would set off the garbage collector.
    surface.fblits(zip(images, [area.move(x, y) for _, area, _ in placed], strict=True))


def moved(old: Loose, new: Loose) -> list[pygame.Rect]:
    """Where sprites have come or gone."""
    found: list[pygame.Rect] = []
    for depth in old.keys() | new.keys() if old is not new else ():
        if (before := old.get(depth, [])) != (after := new.get(depth, [])):
            gone, come = (
                [part for part in one if part not in other] for one, other in ((before, after), (after, before))
            )
            found += [area for _, area, _ in gone + come or after]
    return found


def accelerated(image: pygame.Surface) -> pygame.Surface:
    """Run-length encode the image, which then skips its clear pixels and copies its solid ones."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image


def tinted(image: pygame.Surface, colour: ColorLike) -> pygame.Surface:
    """A copy, multiplied by the colour and by its alpha."""
    result = blank(image.size)
    result.fill(colour)
    result.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def smooth(bounds: pygame.Rect, shapes: list[tuple[ColorLike, list[tuple[float, float]]]]) -> pygame.Surface:
    """Polygons with soft edges, in the coordinates of `bounds`."""
    large = blank((bounds.w * 2, bounds.h * 2))
    # Clear pixels lend their colour to the edge when it is scaled down.
    large.fill((*pygame.Color(shapes[0][0])[:3], 0))
    for colour, points in shapes:
        pygame.draw.polygon(large, colour, [((x - bounds.x) * 2, (y - bounds.y) * 2) for x, y in points])
    return shrunk(large, bounds.size)


def shrunk(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    small = pygame.transform.smoothscale(image, size)
    # Rounding leaves solid pixels a little short of opaque, and those are far slower to draw.
    small.blit(tinted(small, (0, 0, 0, 8)), special_flags=pygame.BLEND_RGBA_ADD)
    return small


def rgba(colour: ColorLike) -> Rgba:
    """Any way of writing a colour, as something that a cache can hold."""
    found = pygame.Color(colour)
    return found.r, found.g, found.b, found.a


def mix(one: ColorLike, other: ColorLike, share: float) -> Rgb:
    found = pygame.Color(one).lerp(other, share)
    return found.r, found.g, found.b
