"""Shows whoever matters through those who stand in front of them."""

from collections.abc import Iterator, Sequence

import pygame

from game.art.drawings import blank
from game.tidying import kept
from game.view.pieces import Figure
from game.view.scene import Marks
from game.view.sprite import CREAM, GOLD, INK, Placed, Rgb, Sprite, rgba, tinted

_HIDDEN_FACE = 0.15
"""The share of a face that can be covered before it is hard to tell whose it is."""
_THROUGH = 100
"""The alpha of a body that is seen through another."""


def spotlit(figures: Sequence[Figure], marks: Marks) -> Iterator[Placed]:
    """The active fighter and those in a ring, where their faces are hidden; and last, the one at the cursor."""
    fighters = [figure for figure in figures if figure.piece.look is not None and figure.bounds]
    for figure in fighters:
        ring = marks.rings.get(figure.piece.key, GOLD if figure.piece.active else None)
        if ring and marks.cursor not in figure.squares and _is_hidden(figure, fighters):
            yield _placed(figure, rgba(ring)[:3], _THROUGH)
    yield from (_placed(figure, CREAM, 255) for figure in fighters if marks.cursor in figure.squares)


def _is_hidden(figure: Figure, fighters: Sequence[Figure]) -> bool:
    place = figure.face
    nearer = [other for other in fighters if other.depth > figure.depth and other.bounds.colliderect(place)]
    if not nearer:
        return False
    face = pygame.Mask(place.size)
    face.draw(figure.body.mask, (figure.bounds.x - place.x, figure.bounds.y - place.y))
    whole = face.count()
    for other in nearer:
        face.erase(other.body.mask, (other.bounds.x - place.x, other.bounds.y - place.y))
    return whole - face.count() > _HIDDEN_FACE * whole


def _placed(figure: Figure, colour: Rgb, alpha: int) -> Placed:
    sprite = _outlined(figure.body, colour, alpha, max(1, round(figure.lens.width / 48)))
    return sprite, sprite.bounds.move_to(center=figure.bounds.center), None


@kept(32)
def _outlined(body: Sprite, colour: Rgb, alpha: int, line: int) -> Sprite:
    """A dark line lies outside the coloured one, so that it shows on any ground."""
    reach = line + 1

    def paint(_: int) -> pygame.Surface:
        image = blank(body.bounds.inflate(2 * reach, 2 * reach).size)
        for shade, wide in ((INK, reach), (colour, line)):
            rim = body.mask.convolve(pygame.Mask((2 * wide + 1,) * 2, fill=True))
            rim.erase(body.mask, (wide, wide))
            rim.to_surface(image, setcolor=shade, unsetcolor=None, dest=(reach - wide,) * 2)
        image.blit(tinted(body.paint(0), (255, 255, 255, alpha)), (reach, reach))
        return image

    return Sprite(body.bounds.inflate(2 * reach, 2 * reach), paint)
