"""A picture that covers the whole board, cut up for the tops of its squares. Pillow loads only when there is one."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.tidying import kept
from game.view.camera import Lens

if TYPE_CHECKING:
    from PIL.Image import Image

_BLEED = 2
"""Pixels repeated round the picture, so that the outermost squares are painted right to their edges."""


class Patch(NamedTuple):
    """One square's share of the picture."""

    picture: bytes
    board_size: tuple[int, int]
    place: tuple[int, int]
    quarter: int

    def slanted(self, width: int) -> pygame.Surface:
        """As seen on a top of that width. The corners beyond the diamond are left for the caller to cut off."""
        from PIL import Image

        side, lens = max(2, round(width * 0.6)), Lens(width, self.quarter)
        corner, across, down = (lens.unproject(x - width / 2, y - width / 4, 0) for x, y in ((0, 0), (1, 0), (0, 1)))
        matrix: list[float] = []
        for start, right, below in zip(corner, across, down, strict=True):
            matrix += (right - start) * side, (below - start) * side, (start + 0.5) * side + _BLEED
        sheet, size = _sheet(self.picture, self.board_size, side), (width, width // 2)
        # Only a crop is handed over, because each transform first premultiplies all that it is given.
        left, top = self.place[0] * side, self.place[1] * side
        near = sheet.crop((left, top, left + side + 2 * _BLEED, top + side + 2 * _BLEED))
        image = near.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
        return pygame.image.frombytes(image.tobytes(), size, "RGBA")

    def flat(self, side: int) -> pygame.Surface:
        """As seen from straight above, with north up."""
        left, top = (place * side + _BLEED for place in self.place)
        image = _sheet(self.picture, self.board_size, side).crop((left, top, left + side, top + side))
        return pygame.image.frombytes(image.tobytes(), (side, side), "RGBA")


@kept(1)
def _whole(picture: bytes) -> Image:
    from PIL import Image

    return Image.open(io.BytesIO(picture), formats=("PNG", "JPEG", "WEBP")).convert("RGBA")


@kept(2)
def _sheet(picture: bytes, board_size: tuple[int, int], side: int) -> Image:
    from PIL import Image

    image = _whole(picture).resize((board_size[0] * side, board_size[1] * side), Image.Resampling.BILINEAR)
    sheet = Image.new("RGBA", (image.width + 2 * _BLEED, image.height + 2 * _BLEED))
    for x, y in ((0, 0), (2, 0), (0, 2), (2, 2), (1, 1)):
        sheet.paste(image, (x * _BLEED, y * _BLEED))
    return sheet
