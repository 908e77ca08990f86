"""The last picture of the battlefield, kept so that a frame repaints only what has changed."""

from collections.abc import Callable, Iterable
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Rect

Late = Callable[[], bool]
"""Whether a frame has done its share of the work."""

_MOST_PARTS = 8
_MOST_PATCHED = 0.3
"""The share of a picture beyond which it is quicker to paint it all."""
_MOST_KEPT = 7680 * 4320
"""Pixels. A larger picture is an export, drawn once."""


def late_after(seconds: float | None) -> Late:
    if seconds is None:
        return never
    end = perf_counter() + seconds
    return lambda: perf_counter() > end


def never() -> bool:
    return False


class Framing(NamedTuple):
    """How a drawing, which has pixels of its own, lies on the screen."""

    area: Rect
    origin: tuple[int, int]
    scale: int
    quarter: int = 0

    @property
    def window(self) -> Rect:
        return self.area.move(-self.origin[0], -self.origin[1])


class Canvas:
    """Painting is always done on the screen itself: SDL encodes a sprite afresh for each new destination."""

    def __init__(self) -> None:
        self._kept: tuple[pygame.Surface, Framing] | None = None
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
        self, surface: pygame.Surface, framing: Framing, paint: Callable[[Rect], None], backdrop: Iterable[Rect] = ()
    ) -> None:
        """`paint` is given a part of the drawing, and the surface is clipped to it.

        `backdrop` is where something may show that does not scroll with the drawing.
        """
        area, window, last, self._last = framing.area, framing.window, self._last, framing
        scrolling = last and last != framing and last._replace(origin=framing.origin) == framing
        backdrop = _merged(list(backdrop)) if last != framing else []
        if area.w * area.h > _MOST_KEPT or (scrolling and not _are_few(backdrop, window)):
            # A picture kept now would be of no use to the next frame.
            self._stale = None
            paint(window)
            return
        image, old = self._kept if self._kept and self._kept[0].size == area.size else (pygame.Surface(area.size), None)
        parts = [window]
        if old and self._stale is not None and old._replace(origin=framing.origin) == framing:
            few = _merged([part.clip(window) for part in self._stale + backdrop if window.colliderect(part)])
            few += _uncovered(window, old.window)
            if _are_few(few, window):
                image.scroll(old.window.x - window.x, old.window.y - window.y)
                surface.blit(image, area)
                parts = few
        for part in parts:
            surface.set_clip(on_screen := part.move(framing.origin))
            paint(part)
            image.blit(surface, part.move(-window.x, -window.y), on_screen)
        surface.set_clip(area)
        self._kept, self._stale = (image, framing), []

    def stand_in(self, surface: pygame.Surface, framing: Framing) -> None:
        """Draw the kept picture at the new scale, while the true one is being made."""
        self._stale = None
        if not self._kept:
            return
        image, old = self._kept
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


def _are_few(parts: list[Rect], window: Rect) -> bool:
    return sum(part.w * part.h for part in parts) < _MOST_PATCHED * window.w * window.h


def _uncovered(window: Rect, old: Rect) -> list[Rect]:
    """The strips of a window that were out of sight before it scrolled."""
    both = window.clip(old)
    if not both:
        return [window]
    beside = Rect(both.right if both.left == window.left else window.left, both.top, window.w - both.w, both.h)
    across = Rect(window.left, both.bottom if both.top == window.top else window.top, window.w, window.h - both.h)
    return [strip for strip in (beside, across) if strip]


def _merged(parts: list[Rect]) -> list[Rect]:
    """A few rectangles that cover them all and do not overlap."""
    merged: list[Rect] = []
    for part in parts:
        while (touched := part.inflate(32, 32).collidelist(merged)) >= 0:
            part = part.union(merged.pop(touched))
        merged.append(part)
    return merged if len(merged) <= _MOST_PARTS else [merged[0].unionall(merged)]
