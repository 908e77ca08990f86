"""The battlefield's SVG, rasterised at a given scale.

Every drawing is made for a square 128 units wide, with the origin at the middle of that square's top,
so its viewBox says both how big it is and where it stands. Files numbered `name-1.svg`, `name-2.svg`...
are takes of one drawing: frames if it moves, variations if it does not.
"""

import io
import re
from pathlib import Path

import pygame

import sprites
from game.tidying import kept

SQUARE = 128
_FOLDER = Path(sprites.__file__).parent
_VIEW_BOX = re.compile(r'viewBox="([^"]+)"')


@kept(512)
def takes(name: str) -> tuple[str, ...]:
    """The files of a drawing such as `terrain/fire`; none if there is no such drawing."""
    if not re.fullmatch(r"[a-z]+/[a-z0-9-]+", name):
        return ()
    if (_FOLDER / f"{name}.svg").exists():
        return (name,)
    numbered: list[str] = []
    while (_FOLDER / f"{name}-{len(numbered) + 1}.svg").exists():
        numbered.append(f"{name}-{len(numbered) + 1}")
    return tuple(numbered)


def take(name: str, number: int) -> str:
    found = takes(name)
    return found[number % len(found)]


def bounds(name: str, width: int) -> pygame.Rect:
    """Where the drawing lies around its origin, when a square is `width` pixels wide."""
    left, top, across, down = (round(units * width / SQUARE) for units in _view_box(name))
    return pygame.Rect(left, top, max(1, across), max(1, down))


@kept(640)
def drawing(name: str, width: int) -> pygame.Surface:
    """The drawing's pixels, which fill `bounds`. They are shared: copy them before painting on them."""
    area = bounds(name, width)
    # Scaled to fit its rounded bounds, it would be up to a pixel out, and would not meet its neighbours.
    box = " ".join(str(pixels * SQUARE / width) for pixels in area)
    svg = _VIEW_BOX.sub(f'viewBox="{box}" width="{area.w}" height="{area.h}"', _source(name), count=1)
    image = blank(area.size)
    image.blit(pygame.image.load(io.BytesIO(svg.encode()), "drawing.svg"))
    return image


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


@kept(512)
def _source(name: str) -> str:
    return (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")


@kept(512)
def _view_box(name: str) -> tuple[float, ...]:
    match = _VIEW_BOX.search(_source(name))
    if match is None:
        raise ValueError(f"sprites/{name}.svg has no viewBox")
    return tuple(map(float, match[1].split()))
