"""Pictures that are painted when first seen, and where they are placed."""

from collections.abc import Callable
from functools import cached_property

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


class Sprite(dict[int, pygame.Surface]):
    """A picture by tick. It is a dict so that the drawing loop finds a painted frame without a call."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__
    __ne__ = object.__ne__

    def __init__(self, bounds: pygame.Rect, paint: Callable[[int], pygame.Surface], frames: int = 1) -> None:
        self.bounds = bounds
        """Where it lies around the point that it is placed at."""
        self.paint = paint
        self.frames = frames
        self._painted: dict[int, pygame.Surface] = {}

    @classmethod
    def of(cls, image: pygame.Surface, anchor: tuple[float, float]) -> "Sprite":
        """A still picture, trimmed, with `anchor` as the pixel to place it by."""
        used = image.get_bounding_rect()
        return cls(used.move(-round(anchor[0]), -round(anchor[1])), lambda _: image.subsurface(used).copy())

    def __missing__(self, tick: int) -> pygame.Surface:
        frame = tick * self.frames // TICKS
        if frame not in self._painted:
            self._painted[frame] = accelerated(self.paint(frame))
        self[tick] = self._painted[frame]
        return self[tick]

    @cached_property
    def mask(self) -> pygame.Mask:
        return pygame.mask.from_surface(self.paint(0))

    def at(self, x: int, y: int, owner: "Owner" = None) -> "Placed":
        return self, x + self.bounds.x, y + self.bounds.y, owner


Owner = Square | Side | str | None
"""What a click on a sprite picks: a square, a wall or ladder, a piece, or whatever lies behind it."""
Placed = tuple[Sprite, int, int, Owner]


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
    return pygame.transform.smoothscale(large, bounds.size)


def rgba(colour: ColorLike) -> Rgba:
    """Any way of writing a colour, as something that a cache can hold."""
    found = pygame.Color(colour)
    return found.r, found.g, found.b, found.a


def mix(one: ColorLike, other: ColorLike, share: float) -> Rgb:
    found = pygame.Color(one).lerp(other, share)
    return found.r, found.g, found.b
