"""The sprites of fighters and objects, and what light, water and blows do to them."""

from typing import NamedTuple

import pygame

from game.art.drawings import bounds, drawing, take, takes
from game.art.standees import FEET, FIGURE, standee
from game.tidying import kept
from game.view.sprite import WHITE, Rgb, Sprite, shrunk, tinted

STATURE = 0.8
"""The height of a Size 1 fighter, as a share of a square's width."""
_MASTERS = (128, 256)
"""Smaller standees are shrunk from one of these heights: assembling forty afresh would stall every zoom."""
_MOVING = frozenset(("objects/open-geyser", "objects/firegecko"))


class Finish(NamedTuple):
    """In coarse steps, so that an animation reuses a few sprites."""

    light: Rgb
    sunk: float
    alpha: float
    flash: float
    lean: int
    """Degrees, anticlockwise."""


@kept(256)
def fighter(look: tuple[tuple[str, str], ...], height: int, flipped: bool, finish: Finish) -> Sprite:
    canvas = max(8, round(height / FIGURE))
    painted = next((master for master in _MASTERS if master >= canvas), canvas)
    master, (x, y) = _trimmed(look, painted)
    scale = canvas / painted
    image = shrunk(master, (max(1, round(master.width * scale)), max(1, round(master.height * scale))))
    feet = image.width - x * scale if flipped else x * scale, y * scale
    return _finished(pygame.transform.flip(image, flipped, False), feet, height, finish)


@kept(96)
def _trimmed(look: tuple[tuple[str, str], ...], canvas: int) -> tuple[pygame.Surface, tuple[float, float]]:
    """A standee without its margins, and where its feet are."""
    image = standee(dict(look), canvas)
    used = image.get_bounding_rect()
    return image.subsurface(used).copy(), (FEET[0] * image.width - used.x, FEET[1] * image.height - used.y)


@kept(128)
def thing(name: str, width: int, flipped: bool, finish: Finish) -> Sprite:
    def frame(number: int) -> Sprite:
        image = pygame.transform.flip(drawing(take(name, number), width), flipped, False)
        return _finished(image, (area.right if flipped else -area.x, -area.y), -area.y, finish, trim=False)

    area = bounds(take(name, 0), width)
    frames = len(takes(name)) if name in _MOVING else 1
    return Sprite(frame(0).bounds, lambda number: frame(number).paint(0), frames)


@kept(256)
def strip(sprite: Sprite, left: int, right: int) -> Sprite:
    """The part of a wide sprite between two distances from its anchor."""
    area = sprite.bounds.clip(left, sprite.bounds.y, right - left, sprite.bounds.h)
    part = area.move(-sprite.bounds.x, -sprite.bounds.y) if area else pygame.Rect(0, 0, 0, 0)
    return Sprite(area, lambda frame: sprite.paint(frame).subsurface(part).copy(), sprite.frames)


def _finished(
    image: pygame.Surface, feet: tuple[float, float], height: int, finish: Finish, trim: bool = True
) -> Sprite:
    image = tinted(image, (*finish.light, round(255 * finish.alpha)))
    if finish.flash:
        image.fill([round(part * finish.flash) for part in WHITE], special_flags=pygame.BLEND_RGB_ADD)
    x, y = feet
    if finish.sunk:
        y -= height * finish.sunk * (1 if finish.sunk < 1 else 2)
        image.fill((0, 0, 0, 0), (0, max(0, round(y)), image.width, image.height))
    if finish.lean:
        arm = (pygame.Vector2(x, y) - image.get_rect().center).rotate(-finish.lean)
        image = pygame.transform.rotozoom(image, finish.lean, 1)
        x, y = arm + image.get_rect().center
    if trim:
        return Sprite.of(image, (x, y))
    return Sprite(image.get_rect(topleft=(-round(x), -round(y))), lambda _: image.copy())
