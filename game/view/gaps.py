"""Where the sky may show round the battlefield."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

import pygame

from game.view.camera import Lens
from game.view.ground import PIT
from game.view.site import Site
from rules.board.squares import column_row

_BAND = 96
_SOLID = 0.4
"""In squares, from the middle of one on a near edge, to well within the foot of its cliff."""


class _Rim:
    """One of the two far edges, from the corner at the top of the screen outward."""

    def __init__(self, site: Site, lens: Lens, places: list[tuple[int, int]], outward: int) -> None:
        squares = [lens.square(*place) for place in places]
        levels = [site.levels[square] - PIT * site.board.is_chasm(square) for square in squares]
        middles = [lens.project(*column_row(square), level) for square, level in zip(squares, levels, strict=True)]
        # Under a line from the top corner of a square to its outer one, all is ground.
        self._xs = [x - outward for x, _ in middles] + [middles[-1][0] + outward * (lens.width // 2 - 2)]
        self._lowest = list(accumulate((y + 2 for _, y in middles), max))

    def covered_to(self, y: int) -> int:
        """The x out to which the ground hides the sky, from that height down."""
        return self._xs[bisect_left(self._lowest, y)]


class Gaps:
    def __init__(self, site: Site, lens: Lens) -> None:
        corners = lens.turned(0, 0), lens.turned(site.board.columns - 1, site.board.rows - 1)
        rights, lefts = (range(min(pair), max(pair) + 1) for pair in zip(*corners, strict=True))
        self._left = _Rim(site, lens, [(rights[0], left) for left in lefts], -1)
        self._right = _Rim(site, lens, [(right, lefts[0]) for right in rights], 1)
        sunk = 2 * site.base * lens.rise
        self._near_left, self._near_right = (int((along[-1] + _SOLID) * lens.width) - sunk for along in (lefts, rights))

    def within(self, window: pygame.Rect) -> Iterator[pygame.Rect]:
        """In bands. The ground is sure to cover the rest."""
        for top in range(window.top, window.bottom, _BAND):
            bottom = min(top + _BAND, window.bottom)
            start = max(self._left.covered_to(top), 2 * bottom - self._near_left, window.left)
            end = min(self._right.covered_to(top), self._near_right - 2 * bottom, window.right)
            if start >= end:
                start = end = window.right
            for left, right in ((window.left, start), (end, window.right)):
                if left < right:
                    yield pygame.Rect(left, top, right - left, bottom - top)
