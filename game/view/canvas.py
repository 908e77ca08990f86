"""The last picture of the battlefield, kept so that a frame repaints only what has changed."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, product
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Rect

Late = Callable[[], bool]
"""Whether a frame has done its share of the work."""

_MOST_PARTS = 8
_MOST_PATCHED = 0.3
"""The share of a picture beyond which it is quicker to paint it all."""
_MOST_BACKDROP = 0.6
"""The same for what is painted afresh in each frame of a scroll, which need not be copied."""
_MOST_KEPT = 7680 * 4320
"""Pixels. A larger picture is an export, drawn once."""


def late_after(seconds: float | None) -> Late:
    if seconds is None:
        return never
    end = perf_counter() + seconds
    return lambda: perf_counter() > end


def never() -> bool:
    return False


def quick_to_copy(size: tuple[int, int]) -> pygame.Surface:
    """Where rows are a multiple of 16 bytes apart, SDL copies them past the cache, which can take twice as long."""
    return pygame.Surface((size[0] | 1, size[1]), 0, 32).subsurface((0, 0), size)


class Framing(NamedTuple):
    """How a drawing, which has pixels of its own, lies on the screen."""

    area: Rect
    origin: tuple[int, int]
    scale: int
    quarter: int = 0

    @property
    def window(self) -> Rect:
        return self.area.move(-self.origin[0], -self.origin[1])

    def each_of(self, parts: list[Rect], surface: pygame.Surface) -> Iterator[Rect]:
        """With the surface clipped to it."""
        for part in parts:
            surface.set_clip(part.move(self.origin))
            yield part
        surface.set_clip(self.area)


class Canvas:
    """Painting is always done on the screen itself: SDL encodes a sprite afresh for each new destination.

    The kept picture wraps round at its edges, so that a scroll moves none of its pixels.
    """

    def __init__(self) -> None:
        self._kept: tuple[pygame.Surface, Framing] | None = None
        self._corner = (0, 0)
        """The point of the drawing that is in the kept picture's own corner."""
        self._is_adrift = False
        """Whether its backdrop is where a scroll has left it."""
        self._last: Framing | None = None
        self._stale: list[Rect] | None = None
        """What no longer holds of the kept picture, in the drawing's pixels; None if all of it."""

    def spoil(self, parts: Iterable[Rect] | None = None) -> None:
        """Those parts of the drawing have changed; or the whole has."""
        if parts is None or self._stale is None:
            self._stale = None
        else:
            self._stale += parts

    def forget(self) -> None:
        self._kept = self._stale = None

    def draw(
        self,
        surface: pygame.Surface,
        framing: Framing,
        paint: Callable[[list[Rect]], None],
        backdrop: Iterable[Rect] = (),
    ) -> None:
        """`paint` is given parts of the drawing, and must keep within them.

        `backdrop` is bands at the sides, where something may show that does not scroll with the drawing.
        """
        area, window, last, self._last = framing.area, framing.window, self._last, framing
        scrolling = last and last != framing and last._replace(origin=framing.origin) == framing
        backdrop = list(backdrop) if last != framing or self._is_adrift else []
        if area.w * area.h > _MOST_KEPT or (scrolling and _share(backdrop, window) > _MOST_BACKDROP):
            # A picture kept now would be of no use to the next frame.
            self._stale = None
            paint([window])
            return
        image, old = self._kept if self._kept and self._kept[0].size == area.size else (quick_to_copy(area.size), None)
        passing, parts = (backdrop, []) if scrolling else ([], backdrop)
        if old and self._stale is not None and old._replace(origin=framing.origin) == framing:
            parts += _merged([part.clip(window) for part in self._stale if window.colliderect(part)])
            parts += _uncovered(window, old.window)
        else:
            parts = [window]
        if _share(parts, window) < _MOST_PATCHED:
            for part in _between(passing, window):
                for piece, held in self._wrapped(part, area.size):
                    surface.blit(image, piece.move(framing.origin), held)
        else:
            passing, parts, self._corner = [], [window], window.topleft
        if passing or parts:
            paint(passing + parts)
        for part in parts:
            for piece, held in self._wrapped(part, area.size):
                image.blit(surface, held, piece.move(framing.origin))
        self._kept, self._stale, self._is_adrift = (image, framing), [], bool(passing)

    def _wrapped(self, part: Rect, size: tuple[int, int]) -> Iterator[tuple[Rect, Rect]]:
        """The pieces of a part of the drawing, each with its place in the kept picture."""
        width, height = size
        left, top = part.x - (part.x - self._corner[0]) % width, part.y - (part.y - self._corner[1]) % height
        for x, y in product((left, left + width), (top, top + height)):
            if piece := part.clip(x, y, width, height):
                yield piece, piece.move(-x, -y)

    def stand_in(self, surface: pygame.Surface, framing: Framing) -> None:
        """Draw the kept picture at the new scale, while the true one is being made."""
        self._stale = None
        if not self._kept:
            return
        kept, old = self._kept
        image = pygame.Surface(kept.size)
        for piece, held in self._wrapped(old.window, kept.size):
            image.blit(kept, piece.move(-old.window.x, -old.window.y), held)
        if old.quarter != framing.quarter:
            surface.blit(image, old.area)
            return
        ratio = framing.scale / old.scale
        part = _scaled(framing.window, 1 / ratio).inflate(2, 2).clip(old.window)
        if part:
            source, place = image.subsurface(part.move(-old.window.x, -old.window.y)), _scaled(part, ratio)
            surface.blit(pygame.transform.scale(source, place.size), place.move(framing.origin))


def _scaled(rect: Rect, ratio: float) -> Rect:
    return Rect([round(number * ratio) for number in rect])


def _share(parts: list[Rect], window: Rect) -> float:
    return sum(part.w * part.h for part in parts) / (window.w * window.h)


def _uncovered(window: Rect, old: Rect) -> list[Rect]:
    """The strips of a window that were out of sight before it scrolled."""
    both = window.clip(old)
    if not both:
        return [window]
    beside = Rect(both.right if both.left == window.left else window.left, both.top, window.w - both.w, both.h)
    across = Rect(window.left, both.bottom if both.top == window.top else window.top, window.w, window.h - both.h)
    return [strip for strip in (beside, across) if strip]


def _between(bands: list[Rect], window: Rect) -> Iterator[Rect]:
    """The rest of a window, past bands at its sides that are given from the top down."""
    y = window.top
    for top, alike in groupby(bands, lambda band: band.top):
        row = list(alike)
        left = row[0].right if row[0].left == window.left else window.left
        right = row[-1].left if row[-1].left > window.left else window.right
        yield from filter(None, (Rect(window.x, y, window.w, top - y), Rect(left, top, right - left, row[0].h)))
        y = row[0].bottom
    yield Rect(window.x, y, window.w, window.bottom - y)


def _merged(parts: list[Rect]) -> list[Rect]:
    """A few rectangles that cover them all and do not overlap."""
    merged: list[Rect] = []
    for part in parts:
        while (touched := part.inflate(32, 32).collidelist(merged)) >= 0:
            part = part.union(merged.pop(touched))
        merged.append(part)
    return merged if len(merged) <= _MOST_PARTS else [merged[0].unionall(merged)]
