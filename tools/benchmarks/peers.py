"""The same questions put to other packages. Each is set up before any clock starts."""

from itertools import product

import icepool  # type: ignore[import-untyped]
import pymunk
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from rules.board.board import LOWEST, Board
from rules.board.gaits import SLOW_GOING
from rules.board.squares import Square, column_row

_HAIR = 1 / 2048
_LEVELS = 31


class Pathfinder:
    """The `pathfinding` package's A*. It knows weights and obstacles, but not heights or walls."""

    def __init__(self, board: Board) -> None:
        weights = [[0] * board.columns for _ in range(board.rows)]
        for square in filter(board.is_open, board.ground):
            column, row = column_row(square)
            weights[row][column] = 1 if SLOW_GOING.isdisjoint(board.terrain_at(square)) else 2
        self.grid = Grid(matrix=weights)
        self.finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)

    def steps(self, start: Square, end: Square) -> int:
        path, _ = self.finder.find_path(self.grid.node(*column_row(start)), self.grid.node(*column_row(end)), self.grid)
        return len(path) - 1


class SegmentSight:
    """pymunk's segment queries, which stop at the first clear line of the four."""

    def __init__(self, board: Board) -> None:
        self.space = pymunk.Space()
        body = self.space.static_body
        self.targets = [(square, *column_row(square), board.top(square)) for square in board.ground]
        # A shape is of the category of every eye level that it stands above.
        self.filters = {LOWEST + bit: pymunk.ShapeFilter(mask=1 << bit) for bit in range(_LEVELS)}
        self.squares: dict[Square, pymunk.Shape] = {}
        for square, x, y, _ in self.targets:
            shape = self.squares[square] = pymunk.Poly(body, [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)])
            shape.filter = pymunk.ShapeFilter(categories=(1 << min(_LEVELS, board.skyline[square] - LOWEST)) - 1)
            self.space.add(shape)
        for one, other in board.walls:
            (column, row), (x, y) = column_row(one), column_row(other)
            self.space.add(pymunk.Segment(body, (x, y), (column + 1, row + 1), 0))

    def field_of_view(self, viewer: Square, level: int) -> set[Square]:
        column, row = column_row(viewer)
        eyes = list(product((column + _HAIR, column + 1 - _HAIR), (row + _HAIR, row + 1 - _HAIR)))
        seen = {viewer}
        for square, x, y, top in self.targets:
            centre, level_with = (x + 0.5, y + 0.5), self.filters[max(level, top)]
            for eye in eyes:
                met = self.space.segment_query_first(eye, centre, 0, level_with)
                if met is None or met.shape is self.squares[square]:
                    seen.add(square)
                    break
        return seen


def icepool_odds(teeth: int, guard: int, hit_on: int) -> list[float]:
    """The dice are made anew, since icepool keeps the sums of each."""
    tooth = icepool.Die([(face >= hit_on) + (face == 10) for face in range(1, 11)])
    defense = icepool.Die([int(face >= 6) for face in range(1, 9)])
    damage = (teeth @ tooth - guard @ defense).clip(0, None)
    return [count / damage.denominator() for count in damage.quantities()]
