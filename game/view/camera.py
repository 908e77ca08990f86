"""From the board to the screen and back.

The diorama has pixels of its own, which depend on the Lens alone; panning only moves their `origin`.
After turning, `right` counts squares towards the lower right of the screen and `left` towards the lower
left. Their sum is a square's depth: the greater it is, the nearer the viewer.
"""

from typing import NamedTuple, TypeVar

import pygame
from pygame.math import clamp

from rules.board.squares import EAST, NORTH, SOUTH, WEST, Square, column_row, square_at

Point = tuple[float, float]
Number = TypeVar("Number", int, float)

ZOOMS = (4, 8, 12, 16, 24, 32, 40, 52, 64, 80, 100, 128, 160, 200, 256)
"""The widths of a square. Multiples of 4, so that squares meet without a seam."""


def rise(width: int) -> int:
    """The pixels in one level. Not a quarter of the width, or raised squares would line up with far ones."""
    return round(width * 0.21)


class Lens(NamedTuple):
    width: int = 64
    quarter: int = 0

    @property
    def rise(self) -> int:
        return rise(self.width)

    @property
    def steps(self) -> tuple[int, int]:
        """The directions on the board that lead to the lower right and to the lower left."""
        return ((EAST, SOUTH), (NORTH, EAST), (WEST, NORTH), (SOUTH, WEST))[self.quarter]

    @property
    def edges(self) -> tuple[int, int, int, int]:
        """The steps across each of `ground.EDGES`."""
        right, left = self.steps
        return -right, -left, right, left

    def turned(self, column: Number, row: Number) -> tuple[Number, Number]:
        return _turned(column, row, self.quarter)

    def unturned(self, right: Number, left: Number) -> tuple[Number, Number]:
        return _turned(right, left, -self.quarter % 4)

    def square(self, right: int, left: int) -> Square:
        return square_at(*self.unturned(right, left))

    def depth(self, square: Square) -> int:
        return sum(self.turned(*column_row(square)))

    def project(self, column: float, row: float, level: float) -> tuple[int, int]:
        right, left = self.turned(column, row)
        return round((right - left) * self.width / 2), round((right + left) * self.width / 4 - level * self.rise)

    def unproject(self, x: float, y: float, level: float) -> Point:
        across, down = x / self.width, 2 * (y + level * self.rise) / self.width
        return self.unturned(down + across, down - across)


def _turned(x: Number, y: Number, quarter: int) -> tuple[Number, Number]:
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarter]


class Camera:
    def __init__(self, area: pygame.Rect) -> None:
        self.area = area
        self.lens = Lens()
        self.focus = pygame.Vector2()
        """The point of the diorama that is at the middle of the area."""
        self._goal: pygame.Vector2 | None = None

    @property
    def origin(self) -> tuple[int, int]:
        return self.area.centerx - round(self.focus.x), self.area.centery - round(self.focus.y)

    @property
    def window(self) -> pygame.Rect:
        """The part of the diorama that is on screen."""
        x, y = self.origin
        return self.area.move(-x, -y)

    def to_screen(self, column: float, row: float, level: float) -> tuple[int, int]:
        (x, y), (left, top) = self.lens.project(column, row, level), self.origin
        return x + left, y + top

    def to_board(self, pos: Point, level: float) -> Point:
        left, top = self.origin
        return self.lens.unproject(pos[0] - left, pos[1] - top, level)

    def pan(self, dx: float, dy: float) -> None:
        self.focus -= (dx, dy)
        self._goal = None

    def keep_over(self, columns: int, rows: int, level: int) -> None:
        """Pull the focus back, if it has strayed far from a board of that size."""
        column, row = self.lens.unproject(self.focus.x, self.focus.y, level)
        slack = min(self.area.size) / self.lens.width / 3
        kept = clamp(column, -slack, columns - 1 + slack), clamp(row, -slack, rows - 1 + slack)
        if kept != (column, row):
            self.focus.update(self.lens.project(*kept, level))

    def refit(self, lens: Lens, pos: Point, level: float) -> None:
        """Change the lens, keeping what is at `pos` and at that level where it is."""
        column, row = self.to_board(pos, level)
        self.lens = lens
        x, y = self.to_screen(column, row, level)
        self.pan(pos[0] - x, pos[1] - y)

    def glide_to(self, point: Point) -> None:
        self._goal = pygame.Vector2(point)

    def update(self, dt: float) -> None:
        if self._goal is not None:
            self.focus = self.focus.lerp(self._goal, 1 - 0.0005**dt)
            if self.focus.distance_to(self._goal) < 1:
                self._goal = None
