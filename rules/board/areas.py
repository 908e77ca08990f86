"""Bursts, blasts, lines and paths. Each reaches the squares of its shape that its origin sees."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from rules.board.board import Board
from rules.board.paths import Path
from rules.board.sight import sees, walls_in_the_way
from rules.board.squares import AROUND, EAST, SOUTH, Side, Square, around_any, footprint, name_of


class Origin(NamedTuple):
    """Where an area spreads from: one square, or all those under a body."""

    squares: tuple[Square, ...]
    level: int

    @classmethod
    def at(cls, board: Board, square: Square) -> Self:
        return cls((square,), board.top(square))


class Area(NamedTuple):
    origin: Origin
    extent: int
    """How many levels it reaches up and down."""
    shape: tuple[Square, ...]
    """The squares that it would cover if nothing stopped it."""

    def spans(self, level: int) -> bool:
        return abs(level - self.origin.level) <= self.extent

    def _is_level_with(self, board: Board, square: Square) -> bool:
        if square not in board.ground:
            return False
        level = self.origin.level
        return board.ground[square] - self.extent <= level <= board.top(square) + self.extent

    def reaches(self, board: Board, square: Square) -> bool:
        """Whether it gets to this square of its shape."""
        return self._is_level_with(board, square) and self.sees(board, square, board.top(square))

    def sees(self, board: Board, square: Square, level: int) -> bool:
        """Whether its origin sees something that is over a square, at that Elevation."""
        eye_level = max(self.origin.level, level)
        return any(sees(board, start, square, eye_level) for start in self.origin.squares)

    def squares(self, board: Board) -> list[Square]:
        return [square for square in self.shape if self.reaches(board, square)]

    def walls(self, board: Board) -> list[Side]:
        """The walls that stop it."""
        stopped = [
            square
            for square in (self.shape if board.walls else ())
            if self._is_level_with(board, square) and not self.reaches(board, square)
        ]
        return sorted(
            {
                wall
                for square in stopped
                for start in self.origin.squares
                for wall in walls_in_the_way(board, start, square, max(self.origin.level, board.top(square)))
            }
        )


def _near(squares: Iterable[Square], radius: int) -> list[Square]:
    return sorted(around_any(squares, radius))


@lru_cache(maxsize=512)
def burst(origin: Origin, radius: int) -> Area:
    return Area(origin, radius, tuple(_near(origin.squares, radius)))


@lru_cache(maxsize=128)
def blasts(origin: Origin, width: int) -> tuple[Area, ...]:
    """Every box of that width that touches the origin without covering it."""
    own = set(origin.squares)
    corners = {
        square - across * EAST - down * SOUTH
        for square in _near(own, 1)
        for across in range(width)
        for down in range(width)
    }
    boxes = (footprint(corner, (width, width)) for corner in sorted(corners))
    return tuple(Area(origin, width, box) for box in boxes if own.isdisjoint(box))


@lru_cache(maxsize=128)
def lines(origin: Origin, length: int) -> tuple[Area, ...]:
    """Every straight line of that length that starts next to the origin and runs away from it."""
    return tuple(
        Area(origin, length, tuple(start + way * count for count in range(1, length + 1)))
        for way in AROUND
        for start in origin.squares
        if start + way not in origin.squares
    )


@dataclass
class Snake:
    """A path area about to be laid, and every way of laying it."""

    board: Board
    origin: Origin
    length: int
    begun: Path = ()

    @property
    def start(self) -> Square:
        return self.begun[-1] if self.begun else self.origin.squares[0]

    def area(self, path: Path) -> Area:
        return Area(self.origin, self.length, path)

    def next_squares(self, path: Path) -> list[Square]:
        if len(path) >= self.length:
            return []
        near = [path[-1] + way for way in AROUND] if path else _near(self.origin.squares, 1)
        ground, used = self.board.ground, path + self.origin.squares
        return [square for square in near if square in ground and square not in used]

    def fault(self, path: Path) -> str | None:
        if not path:
            return "a path needs at least one square"
        if len(path) > self.length:
            return f"a path {self.length} cannot cover {len(path)} squares"
        for index, square in enumerate(path):
            if square not in self.next_squares(path[:index]):
                return f"the path cannot go on to {name_of(square)}"
        return None

    @cached_property
    def _routes(self) -> dict[Square, Path]:
        routes: dict[Square, Path] = {}
        ahead = deque([self.begun])
        while ahead:
            path = ahead.popleft()
            for square in self.next_squares(path):
                if square not in routes:
                    routes[square] = (*path[len(self.begun) :], square)
                    ahead.append((*path, square))
        return routes

    def ends(self) -> list[Square]:
        return sorted(self._routes)

    def route(self, end: Square) -> Path:
        return self._routes[end]

    def after(self, begun: Path) -> Self:
        return replace(self, begun=self.begun + begun)
