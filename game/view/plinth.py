"""The lacquered stand under the map, with the coordinates along its two near edges."""

import pygame

from game.art.fonts import font
from game.tidying import kept
from game.view import props
from game.view.sprite import WHITE, Sprite

LEDGE = 0.62
"""How far the stand reaches beyond the map, in squares."""
HEIGHT = 0.2
"""Of its side, as a share of a square's width."""
NARROWEST_NAMED = 12
"""Below this width of a square, the ledge has no room for coordinates."""
_SMALLEST_TEXT = 11


def stretch(width: int, part: str, flipped: bool) -> Sprite:
    """One square's worth: the `near` or `far` ledge, or the `near-corner` or `side-corner`."""
    return props.still(f"ground/plinth-{part}", width, WHITE, flipped)


@kept(512)
def coordinate(width: int, text: str) -> Sprite:
    size = max(_SMALLEST_TEXT, round(width * 0.19))
    across, down = font(size, bold=True).size(text)
    area = pygame.Rect(-across // 2, -down // 2, across, down)
    return Sprite(area, lambda _: font(size, bold=True).render(text, True, "#f2d48a"))


def coordinate_stride(width: int) -> int:
    """Far out, only every so many squares have room for a name."""
    return -(-36 // width)
