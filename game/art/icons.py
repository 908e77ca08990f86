"""Single-colour glyphs for statuses, actions, weather and the interface."""

import io
from functools import cache
from importlib.resources import files

import pygame
from pygame.typing import ColorLike

from game.tidying import kept

_FALLBACK = "dot"


def icon(name: str, size: int, colour: ColorLike) -> pygame.Surface:
    """The glyph, `size` pixels square, or a dot for an unknown name. The surface is shared."""
    return _tinted(name if has_icon(name) else _FALLBACK, max(1, size), int(pygame.Color(colour)))


def has_icon(name: str) -> bool:
    return name in icon_names()


@cache
def icon_names() -> frozenset[str]:
    folder = files("sprites") / "icons"
    return frozenset(f.name.removesuffix(".svg") for f in folder.iterdir() if f.name.endswith(".svg"))


@kept(1024)
def _tinted(name: str, size: int, rgba: int) -> pygame.Surface:
    svg = (files("sprites") / "icons" / f"{name}.svg").read_bytes()
    glyph = pygame.image.load_sized_svg(io.BytesIO(svg), (size, size))
    # Whiten the clear pixels too, so that scaling the glyph leaves no dark fringe.
    glyph.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    glyph.fill(pygame.Color(rgba), special_flags=pygame.BLEND_RGBA_MULT)
    return glyph
