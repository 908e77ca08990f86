"""The squares and sides that a gesture covers."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise
from typing import Literal

from rules.board.board import Board
from rules.board.squares import EAST, SIDES, SOUTH, Side, Square, column_row, distance, side_between, square_at

Symmetry = Literal["none", "east-west", "north-south", "both", "half-turn"]
Place = tuple[float, float]
"""A column and a row, in fractions. Whole numbers are the middle of a square."""
Corner = tuple[int, int]
"""The north-west corner of the square in that column and row."""

_FLIPS: dict[Symmetry, tuple[tuple[bool, bool], ...]] = {
    "none": (),
    "east-west": ((True, False),),
    "north-south": ((False, True),),
    "both": ((True, False), (False, True), (True, True)),
    "half-turn": ((True, True),),
}


@cache
def _bristles(size: int) -> list[int]:
    """Square up to 3 across, and round beyond."""
    first, middle = -((size - 1) // 2), (1 - size % 2) / 2
    span = range(first, first + size)
    return [
        across * EAST + down * SOUTH
        for down in span
        for across in span
        if (across - middle) ** 2 + (down - middle) ** 2 <= (size / 2) ** 2
    ]


def brushed(path: Iterable[Square], size: int) -> set[Square]:
    return {square + offset for square in set(path) for offset in _bristles(size)}


def line(start: Square, end: Square) -> list[Square]:
    (column, row), (end_column, end_row), steps = column_row(start), column_row(end), distance(start, end)
    shares = (step / max(1, steps) for step in range(steps + 1))
    return [
        square_at(int(column + (end_column - column) * share + 0.5), int(row + (end_row - row) * share + 0.5))
        for share in shares
    ]


def flood(board: Board, start: Square) -> set[Square]:
    """The ground joined to `start` that is like it in height, material and terrain. Walls bound it too."""
    ground, material, terrain = board.ground.get, board.materials.get, board.terrain.get
    level, made_of, kinds = ground(start), material(start, "grass"), terrain(start)
    found, seen, ahead, walled, steps = set(), {start}, [start], board.beside_walls, tuple(SIDES.values())
    while ahead:
        square = ahead.pop()
        if ground(square) == level and material(square, "grass") == made_of and terrain(square) == kinds:
            found.add(square)
            for step in steps:
                if (near := square + step) not in seen and not (square in walled and board.has_wall(square, near)):
                    seen.add(near)
                    ahead.append(near)
    return found


def mirrors(symmetry: Symmetry, board: Board) -> list[Callable[[Square], Square]]:
    """Where each image of a square is, the square itself coming last."""

    def mirror(across: bool, down: bool) -> Callable[[Square], Square]:
        def image(square: Square) -> Square:
            column, row = column_row(square)
            return square_at(board.columns - 1 - column if across else column, board.rows - 1 - row if down else row)

        return image

    return [*(mirror(*flips) for flips in _FLIPS[symmetry]), int]


def sides_along(start: Place, end: Place) -> set[Side]:
    """From the corner nearest one place to the corner nearest the other: the long way first, then the short."""
    first, last = ((int(x + 1), int(y + 1)) for x, y in (start, end))
    level = abs(last[0] - first[0]) >= abs(last[1] - first[1])
    bend = (last[0], first[1]) if level else (first[0], last[1])
    return {side for one, other in pairwise((first, bend, last)) for side in _straight(one, other)}


def _straight(one: Corner, other: Corner) -> list[Side]:
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    return [
        *((square_at(column, top - 1), square_at(column, top)) for column in range(left, right)),
        *((square_at(left - 1, row), square_at(left, row)) for row in range(top, bottom)),
    ]


def outline(squares: set[Square]) -> set[Side]:
    steps = SIDES.values()
    return {side_between(square, square + step) for square in squares for step in steps if square + step not in squares}
