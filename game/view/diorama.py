"""The battlefield as ranks of sprites from back to front, and the part of them that a window sees."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

import pygame

from game.view.camera import Lens
from game.view.canvas import Late
from game.view.gaps import Gaps
from game.view.site import Site
from game.view.sprite import Loose, Placed
from game.view.stacks import Stacker
from rules.board.squares import Square, column_row

_AREA = itemgetter(1)
_MOST_MENDED = 3000
_TALLEST_PROP, _WIDEST_PROP = 1.8, 2
"""In widths of a square, from the middle of its own."""
_SPARE = 2
"""Squares stacked ahead of a scroll."""


class Layer:
    """Sprites of one depth from left to right, which lets a window find its share by bisection."""

    __slots__ = ("bounds", "middles", "placed", "reach")

    def __init__(self, placed: list[Placed], middles: list[int]) -> None:
        areas = [area for _, area, _ in placed] or [pygame.Rect()]
        self.placed = placed
        self.middles = middles
        """The x of the square that each sprite belongs to."""
        self.bounds = areas[0].unionall(areas)
        self.reach = max([max(x - area.left, area.right - x) for area, x in zip(areas, middles, strict=False)] or [0])

    def seen(self, window: pygame.Rect) -> list[Placed]:
        if not window.colliderect(self.bounds):
            return []
        xs, reach = self.middles, self.reach
        return self.placed[bisect_left(xs, window.left - reach) : bisect_left(xs, window.right + reach)]

    def splice(self, left: int, right: int, part: "Layer") -> list[pygame.Rect]:
        """Put `part` in place of the sprites of the squares from `left` to `right`. Returns where they all lie."""
        span = slice(bisect_left(self.middles, left), bisect_right(self.middles, right))
        if self.placed[span] == part.placed:
            return []
        areas = [area for _, area, _ in self.placed[span] + part.placed]
        if part.placed:
            self.bounds = self.bounds.union(part.bounds) if self.placed else part.bounds
        self.placed[span], self.middles[span], self.reach = part.placed, part.middles, max(self.reach, part.reach)
        return [areas[0].unionall(areas)]


_EMPTY = (Layer([], []),) * 3


class Diorama:
    """A rank is every square of one depth. It is stacked when first seen, and again when it changes."""

    def __init__(self, site: Site, lens: Lens, enlarged: float = 1) -> None:
        self.lens, self.enlarged = lens, enlarged
        self._ranks: dict[int, tuple[Layer, Layer, Layer]] = {}
        self._spans: dict[int, tuple[int, int]] = {}
        """From what x to what x each rank is stacked."""
        self._prepared: set[int] = set()
        corners = lens.turned(-1, -1), lens.turned(site.board.columns, site.board.rows)
        self._rights, self._lefts = (range(min(pair), max(pair) + 1) for pair in zip(*corners, strict=True))
        self._survey(site)
        self.gaps = Gaps(site, lens)

    def mend(self, site: Site) -> list[pygame.Rect] | None:
        """Show another site, and return where the picture changes; or None if it differs too widely to be worth it."""
        squares = self.site.differences(site)
        if squares is None or len(squares) > _MOST_MENDED:
            return None
        self._survey(site)
        if not squares <= site.levels.keys():
            self.gaps = Gaps(site, self.lens)
        return [area for depth, run in self._runs(squares) for area in self._restack(depth, run)]

    def prepare(self, window: pygame.Rect, tick: int, late: Late) -> bool:
        """Stack what the window sees and paint its sprites, until it is late. Returns whether all is done."""
        for depth in self._depths(window):
            if depth not in self._prepared:
                if late():
                    return False
                for layer in self._rank(depth, window):
                    for sprite in {sprite for sprite, _, _ in layer.seen(window)}:
                        sprite.image(tick)
                self._prepared.add(depth)
        return True

    def seen(
        self, window: pygame.Rect, marks: Sequence[Loose] = (), pieces: Sequence[Loose] = (), beyond: int | None = None
    ) -> list[Placed]:
        """What may show in the window, in drawing order; with `beyond`, only what is nearer than that."""
        found: list[Placed] = []
        ranks, busy = self._depths(window), set[int]().union(*marks, *pieces)
        for depth in sorted(busy.union(ranks)):
            if beyond is not None and depth <= beyond:
                continue
            floor, behind, in_front = self._rank(depth, window) if depth in ranks else _EMPTY
            for layer, groups in ((floor, marks), (behind, pieces), (in_front, ())):
                if layer.placed:
                    found += layer.seen(window)
                for loose in groups if depth in busy else ():
                    if depth in loose:
                        found += window.collideobjectsall(loose[depth], key=_AREA)
        return found

    def _survey(self, site: Site) -> None:
        self.site = site
        self._highest = max(site.levels.values())

    def _depths(self, window: pygame.Rect) -> range:
        width, rise = self.lens.width, self.lens.rise
        first = (window.top + self.site.base * rise - width) // (width // 4)
        last = int(window.bottom + self._highest * rise + _TALLEST_PROP * width) // (width // 4)
        return range(max(first, self._rights[0] + self._lefts[0]), min(last, self._rights[-1] + self._lefts[-1]) + 1)

    def _rank(self, depth: int, window: pygame.Rect) -> tuple[Layer, Layer, Layer]:
        """Stacked at least as far to either side as the window sees."""
        overhang, spare = _WIDEST_PROP * self.lens.width, _SPARE * self.lens.width
        left, right = window.left - overhang, window.right + overhang
        if depth not in self._ranks:
            self._ranks[depth], self._spans[depth] = (
                self._layers(depth, self._squares(depth, left, right)),
                (left, right),
            )
            return self._ranks[depth]
        start, end = self._spans[depth]
        if left < start:
            self._restack(depth, self._squares(depth, left - spare, start))
            self._spans[depth] = start, end = left - spare, end
        if right > end:
            self._restack(depth, self._squares(depth, end, right + spare))
            self._spans[depth] = start, right + spare
        return self._ranks[depth]

    def _restack(self, depth: int, run: list[tuple[Square, int]]) -> list[pygame.Rect]:
        """Returns where the picture changes."""
        fresh = self._layers(depth, run)
        if depth not in self._ranks or not run:
            return [part.bounds for part in fresh if part.placed]
        layers = zip(self._ranks[depth], fresh, strict=True)
        return [area for layer, part in layers for area in layer.splice(run[0][1], run[-1][1], part)]

    def _runs(self, squares: set[Square]) -> Iterator[tuple[int, list[tuple[Square, int]]]]:
        """Those that stand side by side in a rank, each with its x."""
        step, width = self.lens.steps[0] - self.lens.steps[1], self.lens.width
        for first in [square for square in squares if square - step not in squares]:
            right, left = self.lens.turned(*column_row(first))
            run: list[tuple[Square, int]] = []
            square, depth = first, right + left
            while square in squares:
                if right in self._rights and left in self._lefts:
                    run.append((square, (right - left) * width // 2))
                square, right, left = square + step, right + 1, left - 1
            if run:
                yield depth, run

    def _layers(self, depth: int, squares: Iterable[tuple[int, int]]) -> tuple[Layer, Layer, Layer]:
        stacker, y = Stacker(self.site, self.lens, self.enlarged), depth * self.lens.width // 4
        floor, behind, in_front = stacker.floor, stacker.behind, stacker.in_front
        floor_xs, behind_xs, in_front_xs = list[int](), list[int](), list[int]()
        for square, x in squares:
            stacker.add(square, x, y)
            floor_xs += [x] * (len(floor) - len(floor_xs))
            if len(behind) > len(behind_xs) or len(in_front) > len(in_front_xs):
                behind_xs += [x] * (len(behind) - len(behind_xs))
                in_front_xs += [x] * (len(in_front) - len(in_front_xs))
        return Layer(floor, floor_xs), Layer(behind, behind_xs), Layer(in_front, in_front_xs)

    def _squares(self, depth: int, start: int, end: int) -> list[tuple[Square, int]]:
        """Each square of a rank from one x to another, with its x."""
        leftmost, rightmost = ((2 * x // self.lens.width + depth) // 2 for x in (start, end))
        first = max(self._rights[0], depth - self._lefts[-1], leftmost)
        count = min(self._rights[-1], depth - self._lefts[0], rightmost) - first + 1
        (right, left), width = self.lens.steps, self.lens.width
        square, x = self.lens.square(first, depth - first), (2 * first - depth) * width // 2
        return [(square + along * (right - left), x + along * width) for along in range(count)]
