"""Whatever stands up from the ground: scenery, objects, flames, walls."""

import pygame

from game.art.drawings import blank, bounds, drawing, take, takes
from game.tidying import kept
from game.view.camera import rise
from game.view.sprite import Rgb, Sprite, tinted


@kept(512)
def still(name: str, width: int, light: Rgb, flipped: bool = False, variation: int = 0) -> Sprite:
    return _sprite((take(name, variation),), width, light, flipped)


@kept(256)
def moving(name: str, width: int, light: Rgb, flipped: bool = False, phase: int = 0) -> Sprite:
    frames = tuple(take(name, phase + frame) for frame in range(len(takes(name))))
    return _sprite(frames, width, light, flipped)


@kept(64)
def ladder(width: int, levels: int, light: Rgb, flipped: bool) -> Sprite:
    """Placed by the middle of its foot. It stands a level taller than the cliff, to show from behind."""
    rung = bounds("terrain/ladder", width)
    climb = levels * rise(width)
    area = rung.union(rung.move(0, -climb))

    def paint(_: int) -> pygame.Surface:
        image = blank(area.size)
        for level in range(levels + 1):
            image.blit(drawing("terrain/ladder", width), (0, climb - level * rise(width)))
        return pygame.transform.flip(tinted(image, light), flipped, False)

    return Sprite(_mirrored(area) if flipped else area, paint)


def named(folder: str, name: str, otherwise: str) -> str:
    """The drawing that content asks for, or a stand-in, so that new content needs no new art."""
    return f"{folder}/{name if takes(f'{folder}/{name}') else otherwise}"


def _sprite(frames: tuple[str, ...], width: int, light: Rgb, flipped: bool) -> Sprite:
    """The frames of a drawing share one viewBox."""
    area = bounds(frames[0], width)

    def paint(frame: int) -> pygame.Surface:
        return pygame.transform.flip(tinted(drawing(frames[frame], width), light), flipped, False)

    return Sprite(_mirrored(area) if flipped else area, paint, len(frames))


def _mirrored(area: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(-area.right, area.y, area.w, area.h)
