"""The battlefield as ranks of sprites from back to front, and the part of them that a window sees."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping

import pygame

from game.view.camera import Lens
from game.view.site import Site
from game.view.sprite import Placed
from game.view.stacks import Stacker
from rules.board.squares import column_row

Loose = Mapping[int, list[Placed]]
"""Sprites that come and go, by their depth."""

_BAND = 48
_MOST_MENDED = 2000
_TALLEST_PROP = 1.8
"""In widths of a square."""


class Layer:
    """Sprites of one depth from left to right, which lets a window find its share by bisection."""

    __slots__ = ("bounds", "middles", "placed", "reach")

    def __init__(self, placed: list[Placed], middles: list[int]) -> None:
        areas = [area for _, area, _ in placed] or [pygame.Rect()]
        self.placed = placed
        self.middles = middles
        """The x of the square that each sprite belongs to."""
        self.bounds = areas[0].unionall(areas)
        self.reach = max(
            [max(x - area.left, area.right - x) for area, x in zip(areas, middles, strict=False)], default=0
        )

    def splice(self, left: int, right: int, part: "Layer") -> None:
        """Put `part` in place of the sprites of the squares from `left` up to `right`."""
        span = slice(bisect_left(self.middles, left), bisect_left(self.middles, right))
        if part.placed:
            self.bounds = self.bounds.union(part.bounds) if self.placed else part.bounds
        self.placed[span], self.middles[span], self.reach = part.placed, part.middles, max(self.reach, part.reach)


_EMPTY = (Layer([], []),) * 3
_NOTHING: Loose = {}


class Diorama:
    """A rank is every square of one depth. It is stacked when first seen, and again when it changes."""

    def __init__(self, site: Site, lens: Lens) -> None:
        self.lens = lens
        self._ranks: dict[int, tuple[Layer, Layer, Layer]] = {}
        corners = lens.turned(-1, -1), lens.turned(site.board.columns, site.board.rows)
        self._rights, self._lefts = (range(min(pair), max(pair) + 1) for pair in zip(*corners, strict=True))
        self._survey(site)

    def showing(self, site: Site, lens: Lens) -> "Diorama":
        """This diorama, mended where the new site differs; or a new one, if it differs widely."""
        if site is self.site and lens == self.lens:
            return self
        squares = self.site.differences(site) if lens == self.lens else None
        if squares is None or len(squares) > _MOST_MENDED:
            return Diorama(site, lens)
        self._survey(site)
        spans: dict[int, list[int]] = {}
        for square in squares:
            depth, (x, _) = lens.depth(square), lens.project(*column_row(square), 0)
            # A square's neighbours show its shadow, its shore and its walls.
            for near in (depth - 1, depth, depth + 1):
                spans.setdefault(near, []).append(x)
        for depth in spans.keys() & self._ranks.keys():
            left, right = min(spans[depth]) - lens.width, max(spans[depth]) + lens.width + 1
            fresh = self._layers(depth, [(square, x) for square, x in self._squares(depth) if left <= x < right])
            for layer, part in zip(self._ranks[depth], fresh, strict=True):
                layer.splice(left, right, part)
        return self

    def seen(self, window: pygame.Rect, marks: Loose, pieces: Loose, beyond: int | None = None) -> list[Placed]:
        """What may show in the window, in drawing order; with `beyond`, only what is nearer than that."""
        found: list[Placed] = []
        left, right, ranks = window.left, window.right, self._depths(window)
        for depth in sorted({*ranks, *marks, *pieces}):
            if beyond is not None and depth <= beyond:
                continue
            rank = (self._ranks.get(depth) or self._stack(depth)) if depth in ranks else _EMPTY
            for layer, loose in ((rank[0], marks), (rank[1], pieces), (rank[2], _NOTHING)):
                if window.colliderect(layer.bounds):
                    xs, reach = layer.middles, layer.reach
                    found += layer.placed[bisect_left(xs, left - reach) : bisect_left(xs, right + reach)]
                if depth in loose:
                    found += loose[depth]
        return found

    def gaps(self, window: pygame.Rect) -> Iterator[pygame.Rect]:
        """The parts of the window where sky may show, in bands. The ground is sure to cover the rest."""
        width, sunk = self.lens.width, self.site.base * self.lens.rise
        rights, lefts = self._rights[1:-1], self._lefts[1:-1]
        for top in range(window.top, window.bottom, _BAND):
            bottom = min(top + _BAND, window.bottom)
            upper, lower = 2 * (top + sunk), 2 * (bottom + sunk)
            start = max(rights[0] * width - upper, lower - lefts[-1] * width, window.left)
            end = min(rights[-1] * width - lower, upper - lefts[0] * width, window.right)
            if start >= end:
                start = end = window.right
            for left, right in ((window.left, start), (end, window.right)):
                if left < right:
                    yield pygame.Rect(left, top, right - left, bottom - top)

    def _survey(self, site: Site) -> None:
        self.site = site
        self._highest = max(site.levels.values())

    def _depths(self, window: pygame.Rect) -> range:
        width, rise = self.lens.width, self.lens.rise
        first = (window.top + self.site.base * rise - width) // (width // 4)
        last = int(window.bottom + self._highest * rise + _TALLEST_PROP * width) // (width // 4)
        return range(max(first, self._rights[0] + self._lefts[0]), min(last, self._rights[-1] + self._lefts[-1]) + 1)

    def _stack(self, depth: int) -> tuple[Layer, Layer, Layer]:
        rank = self._ranks[depth] = self._layers(depth, self._squares(depth))
        return rank

    def _layers(self, depth: int, squares: Iterable[tuple[int, int]]) -> tuple[Layer, Layer, Layer]:
        stacker = Stacker(self.site, self.lens)
        layers = stacker.floor, stacker.behind, stacker.in_front
        middles: tuple[list[int], ...] = [], [], []
        for square, x in squares:
            stacker.add(square, x, depth * self.lens.width // 4)
            for layer, xs in zip(layers, middles, strict=True):
                if len(layer) > len(xs):
                    xs += [x] * (len(layer) - len(xs))
        floor, behind, in_front = map(Layer, layers, middles)
        return floor, behind, in_front

    def _squares(self, depth: int) -> Iterable[tuple[int, int]]:
        """Each square of a rank from left to right, with its x."""
        first = max(self._rights[0], depth - self._lefts[-1])
        count = min(self._rights[-1], depth - self._lefts[0]) - first + 1
        (right, left), width = self.lens.steps, self.lens.width
        square, x = self.lens.square(first, depth - first), (2 * first - depth) * width // 2
        return [(square + along * (right - left), x + along * width) for along in range(count)]
