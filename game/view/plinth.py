"""The lacquered stand under the map, with the coordinates along its two near edges."""

import pygame

from game.art.fonts import font
from game.tidying import kept
from game.view import plates, props
from game.view.sprite import WHITE, Sprite, tinted

LEDGE = 0.62
"""How far the stand reaches beyond the map, in squares."""
HEIGHT = 0.2
"""Of its side, as a share of a square's width."""
NARROWEST_NAMED = 12
"""Below this width of a square, the ledge has no room for coordinates."""
_SMALLEST_TEXT = 11
_LETTERING = "#f2d48a"


@kept(32)
def stretch(width: int, part: str, flipped: bool) -> Sprite:
    """One square's worth: the `near` or `far` ledge, or the `near-corner` or `side-corner`."""
    soft = props.still(f"ground/plinth-{part}", width, WHITE, flipped)

    def paint(frame: int) -> pygame.Surface:
        """With harder edges, since the sky shows through where two soft ones meet."""
        image = soft.paint(frame)
        for _ in range(2):
            image.blit(tinted(image, "black"), special_flags=pygame.BLEND_RGBA_ADD)
        return image

    return Sprite(soft.bounds, paint)


def _type_size(width: int, enlarged: float) -> int:
    return round(max(_SMALLEST_TEXT, round(width * 0.19)) * enlarged)


@kept(512)
def coordinate(width: int, enlarged: float, text: str) -> Sprite:
    size = _type_size(width, enlarged)
    if enlarged > 1:
        image = plates.outlined(text, size, _LETTERING)
        return Sprite.of(image, image.get_rect().center)
    across, down = font(size, bold=True).size(text)
    area = pygame.Rect(-across // 2, -down // 2, across, down)
    return Sprite(area, lambda _: font(size, bold=True).render(text, True, _LETTERING))


def coordinate_inset(width: int, enlarged: float) -> float:
    """In half squares toward the map, from the middle of the square beyond it. Enlarged, it lies off the ledge."""
    return 1 - LEDGE if enlarged == 1 else -1.4 - 2 * _type_size(width, enlarged) / width


def coordinate_stride(width: int, enlarged: float) -> int:
    """Far out, only every so many squares have room for a name."""
    return -(-max(36, round(2.5 * _type_size(width, enlarged))) // width)
