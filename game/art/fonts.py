"""The one typeface of the game: Noto Sans, which pygame_gui ships."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pygame


def font(size: int, bold: bool = False) -> pygame.font.Font:
    """Use it at once: the next call may change its size. A new Font takes 2 ms over its first glyph."""
    face = _face(bold)
    if face.point_size != size:
        face.point_size = max(1, size)
    return face


@cache
def _face(bold: bool) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    pygame.register_quit(_face.cache_clear)
    return pygame.font.Font(_folder() / f"NotoSans-{'Bold' if bold else 'Regular'}.ttf")


def _folder() -> Path:
    # Importing pygame_gui only to find its fonts would slow every start.
    spec = find_spec("pygame_gui")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("pygame_gui, which holds the game's fonts, is not installed")
    return Path(spec.origin).parent / "data"
