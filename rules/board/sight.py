"""Lines of sight, in exact integers.

Four lines run from the corners of the viewer's square, each a hair inside it, to the centre of the
target's. A line is stopped by whatever it touches, even at one point.
"""

from collections.abc import Set
from functools import lru_cache
from typing import NamedTuple

from rules.board.board import Board
from rules.board.squares import EAST, SOUTH, Side, Square, column_row, distance, sides_at_corner

_SQUARE = 2048
_HAIR = 1
_CORNERS = [(x, y) for y in (_HAIR, _SQUARE - _HAIR) for x in (_HAIR, _SQUARE - _HAIR)]
_REMEMBERED = 100_000


class Line(NamedTuple):
    """What a line touches between its two ends' squares, nearest first, as offsets from the viewer's."""

    squares: tuple[int, ...]
    sides: tuple[tuple[int, int], ...]


@lru_cache(maxsize=8192)
def _lines(across: int, down: int) -> tuple[Line, ...]:
    return tuple(dict.fromkeys(_trace(x, y, across, down) for x, y in _CORNERS))


def _trace(x: int, y: int, across: int, down: int) -> Line:
    run, drop = across * _SQUARE + _SQUARE // 2 - x, down * _SQUARE + _SQUARE // 2 - y
    sideways, to_column = (EAST, _SQUARE - x) if run > 0 else (-EAST, x)
    downward, to_row = (SOUTH, _SQUARE - y) if drop > 0 else (-SOUTH, y)
    squares: list[int] = []
    sides: list[tuple[int, int]] = []
    here, goal = 0, across * EAST + down * SOUTH
    while here != goal:
        # Which grid line comes first: to_column / run against to_row / drop, without dividing.
        lead = to_column * abs(drop) - to_row * abs(run)
        step = (sideways if lead <= 0 else 0) + (downward if lead >= 0 else 0)
        if lead == 0:
            squares += (here + sideways, here + downward)
            sides += sides_at_corner(here, step)
        else:
            sides.append((min(here, here + step), max(here, here + step)))
        to_column += _SQUARE * (lead <= 0)
        to_row += _SQUARE * (lead >= 0)
        here += step
        squares.append(here)
    return Line(tuple(squares[:-1]), tuple(sides))


def _lines_between(viewer: Square, target: Square) -> tuple[Line, ...]:
    (column, row), (target_column, target_row) = column_row(viewer), column_row(target)
    return _lines(target_column - column, target_row - row)


def squares_between(start: Square, end: Square) -> list[Square]:
    """What the line from one square's centre to another's touches, the far end included."""
    (column, row), (end_column, end_row) = column_row(start), column_row(end)
    line = _trace(_SQUARE // 2, _SQUARE // 2, end_column - column, end_row - row)
    return [*(start + offset for offset in line.squares), end]


def _opaque(board: Board, eye_level: int) -> frozenset[Square]:
    key = ("opaque", eye_level)
    if key not in board.memo:
        board.memo[key] = frozenset(
            square for square in board.ground if board.top(square) > eye_level or board.is_sheer(square)
        )
    opaque: frozenset[Square] = board.memo[key]
    return opaque


def _walls_on(board: Board, viewer: Square, line: Line) -> list[Side]:
    return [side for one, other in line.sides if (side := (viewer + one, viewer + other)) in board.walls]


def clear_lines(board: Board, viewer: Square, target: Square, eye_level: int) -> list[list[Square]]:
    """The squares passed by each line that the board itself does not stop.

    `eye_level` is the higher of the viewer's and the target's Elevation.
    """
    known: dict[tuple[int, int, int], list[list[Square]]] = board.memo.setdefault("sight", {})
    clear = known.get((viewer, target, eye_level))
    if clear is None:
        if len(known) > _REMEMBERED:
            known.clear()
        opaque = _opaque(board, eye_level)
        clear = known[viewer, target, eye_level] = [
            passed
            for line in _lines_between(viewer, target)
            if opaque.isdisjoint(passed := [viewer + offset for offset in line.squares])
            and not (board.walls and _walls_on(board, viewer, line))
        ]
    return clear


def sees(board: Board, viewer: Square, target: Square, eye_level: int, screens: Set[Square] = frozenset()) -> bool:
    """Whether any line is stopped by neither the board nor the bodies on `screens`."""
    return any(map(screens.isdisjoint, clear_lines(board, viewer, target, eye_level)))


def sees_past_cover(
    board: Board, viewer: Square, target: Square, eye_level: int, screens: Set[Square], cover: Set[Square]
) -> bool:
    """Whether any clear line also misses every square of `cover`, the target's own included."""
    return target not in cover and sees(board, viewer, target, eye_level, screens | cover)


def walls_in_the_way(board: Board, viewer: Square, target: Square, eye_level: int) -> set[Side]:
    """The wall that each line meets before anything else stops it."""
    opaque = _opaque(board, eye_level)
    struck = set()
    for line in _lines_between(viewer, target):
        if walls := _walls_on(board, viewer, line):
            reach = min(distance(viewer, square) for square in walls[0])
            before = (viewer + offset for offset in line.squares)
            if opaque.isdisjoint(square for square in before if distance(viewer, square) <= reach):
                struck.add(walls[0])
    return struck
