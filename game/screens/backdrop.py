"""The title art, behind every screen that has no battlefield."""

import io
from functools import lru_cache
from importlib.resources import files
from threading import Thread

import pygame


@lru_cache(maxsize=4)
def title_art(name: str, size: tuple[int, int]) -> pygame.Surface:
    return pygame.image.load_sized_svg(io.BytesIO((files("sprites") / "title" / f"{name}.svg").read_bytes()), size)


def _seascape(size: tuple[int, int]) -> pygame.Surface:
    width = max(size[0], -(-size[1] * 16 // 9)) + 2
    return title_art("backdrop", (width, width * 9 // 16 + 1))


def paint_ahead(size: tuple[int, int]) -> None:
    """It takes longer than a frame may, and SDL lets other threads run meanwhile."""
    Thread(target=_seascape, args=(size,)).start()


@lru_cache(maxsize=2)
def backdrop(size: tuple[int, int], dimmed: bool = False) -> pygame.Surface:
    """The seascape, cropped to fill the size."""
    surface = pygame.Surface(size)
    if dimmed:
        surface.blit(backdrop(size))
        surface.fill((95, 88, 110), special_flags=pygame.BLEND_RGB_MULT)
        return surface
    picture = _seascape(size)
    picture.set_alpha(None)  # It is opaque, and copying is far quicker than blending.
    surface.blit(picture, picture.get_rect(center=surface.get_rect().center))
    return surface
