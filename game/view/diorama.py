"""The battlefield as ranks of sprites from back to front, and the part of them that a window sees."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping

import pygame

from game.view.camera import Lens
from game.view.site import Site
from game.view.sprite import Placed
from game.view.stacks import Stacker

Loose = Mapping[int, list[Placed]]
"""Sprites that come and go, by their depth."""

_TALLEST_PROP = 2.6
"""In widths of a square."""


class Layer:
    """Sprites of one depth from left to right, which lets a window find its share by bisection."""

    __slots__ = ("bottom", "middles", "placed", "top", "widest")

    def __init__(self, placed: list[Placed], middles: list[int]) -> None:
        self.placed = placed
        self.middles = middles
        """The middle of the square that each sprite belongs to."""
        self.top = min([y for _, _, y, _ in placed], default=0)
        self.bottom = max([y + sprite.bounds.h for sprite, _, y, _ in placed], default=0)
        self.widest = max(
            [
                max(at - x, x + sprite.bounds.w - at)
                for (sprite, x, _, _), at in zip(placed, middles, strict=True)
            ],
            default=0,
        )


class Diorama:
    """A rank is every square of one depth. It is stacked when first seen, and again when it changes."""

    def __init__(self, site: Site, lens: Lens) -> None:
        self.lens = lens
        self._ranks: dict[int, tuple[Layer, Layer, Layer]] = {}
        corners = lens.turned(-1, -1), lens.turned(site.board.columns, site.board.rows)
        self._rights, self._lefts = (range(min(pair), max(pair) + 1) for pair in zip(*corners, strict=True))
        self._survey(site)

    def showing(self, site: Site, lens: Lens) -> "Diorama":
        """This diorama, less the ranks that the new site changes; or a new one, if it changes them all."""
        if site is self.site and lens == self.lens:
            return self
        squares = self.site.differences(site) if lens == self.lens else None
        if squares is None:
            return Diorama(site, lens)
        for depth in {self.lens.depth(square) for square in squares}:
            # A square's neighbours show its shadow, its shore and its walls.
            for near in (depth - 1, depth, depth + 1):
                self._ranks.pop(near, None)
        self._survey(site)
        return self

    def seen(
        self, window: pygame.Rect, marks: Loose, pieces: Loose, beyond: int | None = None
    ) -> list[Placed]:
        """What may show in the window, in drawing order; with `beyond`, only what is nearer than that."""
        found: list[Placed] = []
        left, top, right, bottom = window.left, window.top, window.right, window.bottom
        depths, nothing = self._depths(window), ()
        loose = [*marks, *pieces, depths.start, depths.stop - 1]
        for depth in range(min(loose) if beyond is None else beyond + 1, max(loose) + 1):
            if depth not in depths:
                found += marks.get(depth, nothing)
                found += pieces.get(depth, nothing)
                continue
            rank = self._ranks.get(depth) or self._stack(depth)
            for layer, then in zip(rank, (marks.get(depth), pieces.get(depth), None), strict=True):
                if layer.placed and layer.top < bottom and layer.bottom > top:
                    middles, reach = layer.middles, layer.widest
                    found += layer.placed[
                        bisect_left(middles, left - reach) : bisect_left(middles, right + reach)
                    ]
                if then:
                    found += then
        return found

    def _survey(self, site: Site) -> None:
        self.site = site
        self._highest = max(site.levels.values())

    def _depths(self, window: pygame.Rect) -> range:
        width, rise = self.lens.width, self.lens.rise
        first = (window.top + self.site.base * rise - width) // (width // 4)
        last = int(window.bottom + self._highest * rise + _TALLEST_PROP * width) // (width // 4)
        return range(
            max(first, self._rights[0] + self._lefts[0]), min(last, self._rights[-1] + self._lefts[-1]) + 1
        )

    def _stack(self, depth: int) -> tuple[Layer, Layer, Layer]:
        stacker = Stacker(self.site, self.lens)
        layers = stacker.floor, stacker.behind, stacker.in_front
        middles: tuple[list[int], ...] = [], [], []
        for square, x in self._squares(depth):
            stacker.add(square, x, depth * self.lens.width // 4)
            for layer, xs in zip(layers, middles, strict=True):
                if len(layer) > len(xs):
                    xs += [x] * (len(layer) - len(xs))
        floor, behind, in_front = map(Layer, layers, middles)
        self._ranks[depth] = floor, behind, in_front
        return floor, behind, in_front

    def _squares(self, depth: int) -> Iterable[tuple[int, int]]:
        """Each square of a rank from left to right, with its x."""
        first = max(self._rights[0], depth - self._lefts[-1])
        count = min(self._rights[-1], depth - self._lefts[0]) - first + 1
        (right, left), width = self.lens.steps, self.lens.width
        square, x = self.lens.square(first, depth - first), (2 * first - depth) * width // 2
        return [(square + along * (right - left), x + along * width) for along in range(count)]
