"""Fits a picture that a pack has brought to a standee's canvas, or to a portrait."""

import io

import pygame

from game.tidying import kept
from rules.pictures import PNG

_DRAWN_AT = (768, 768)
_BUST = 0.55
"""The share of a figure's height that its portrait shows."""


@kept(32)
def figure(data: bytes) -> pygame.Surface | None:
    """The picture without its clear margins; None if it cannot be drawn or shows nothing."""
    try:
        file = io.BytesIO(data)
        loaded = pygame.image.load(file) if data.startswith(PNG) else pygame.image.load_sized_svg(file, _DRAWN_AT)
    except pygame.error:
        return None
    image = pygame.Surface(loaded.size, pygame.SRCALPHA, 32)
    image.blit(loaded)
    used = image.get_bounding_rect()
    return image.subsurface(used).copy() if used else None


def stood(image: pygame.Surface, size: tuple[int, int], room: pygame.FRect) -> pygame.Surface:
    """A canvas with the figure as large as the room allows, standing at the middle of its floor."""
    scale = min(room.w / image.width, room.h / image.height)
    fitted = pygame.transform.smoothscale(image, [max(1, round(side * scale)) for side in image.size])
    canvas = pygame.Surface(size, pygame.SRCALPHA, 32)
    canvas.blit(fitted, fitted.get_rect(midbottom=room.midbottom))
    return canvas


def bust(image: pygame.Surface, size: int) -> pygame.Surface:
    """The top of a tall figure, or the whole of a squat one."""
    if image.height > 1.2 * image.width:
        side = max(1, round(image.height * _BUST))
        image = image.subsurface(pygame.Rect((image.width - side) // 2, 0, side, side).clip(image.get_rect()))
    return stood(image, (size, size), pygame.FRect(0, 0, size, size))
