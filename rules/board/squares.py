"""Squares, their names, and the directions between them.

A square is an int, so that a direction is something to add and the order of squares is reading order:

>>> name_of(parse_square("b2") + DIRECTIONS["south-east"])
'c3'
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from math import dist
from typing import Annotated

Square = Annotated[int, "square"]
Side = tuple[Square, Square]
"""The line between two neighbouring squares, the northern or western one first."""

LARGEST_MAP = 128
# Not a power of two, or the squares of one column would collide in every set and dict.
_ROW = 269
# Squares beyond the edge need numbers too: fighters are pushed at them.
_MARGIN = 64

NORTH, EAST, SOUTH, WEST = -_ROW, 1, _ROW, -1
SIDES = {"north": NORTH, "east": EAST, "south": SOUTH, "west": WEST}
DIRECTIONS = SIDES | {
    "north-east": NORTH + EAST,
    "south-east": SOUTH + EAST,
    "south-west": SOUTH + WEST,
    "north-west": NORTH + WEST,
}
AROUND = tuple(DIRECTIONS.values())
DIAGONALS = {across + down: (across, down) for across in (EAST, WEST) for down in (NORTH, SOUTH)}

_NAME = re.compile(r"([a-z]{1,2})([0-9]{1,3})")


def square_at(column: int, row: int) -> Square:
    """The square in that column and row, counted from 0."""
    return (row + _MARGIN) * _ROW + column + _MARGIN


def column_row(square: Square) -> tuple[int, int]:
    return square % _ROW - _MARGIN, square // _ROW - _MARGIN


def column_name(column: int) -> str:
    """
    >>> [column_name(column) for column in (0, 25, 26)]
    ['a', 'z', 'aa']
    """
    lead, last = divmod(column, 26)
    return (chr(ord("a") + lead - 1) if lead else "") + chr(ord("a") + last)


def name_of(square: Square) -> str:
    column, row = column_row(square)
    return f"{column_name(column)}{row + 1}" if column >= 0 and row >= 0 else "the edge"


def parse_square(name: str) -> Square:
    """The square that a name like `b2` stands for. Raises ValueError for anything else."""
    if match := _NAME.fullmatch(name.strip().lower()):
        column = 0
        for letter in match[1]:
            column = column * 26 + ord(letter) - ord("a") + 1
        if max(column, int(match[2])) <= LARGEST_MAP + 1:
            return square_at(column - 1, int(match[2]) - 1)
    raise ValueError(f"'{name}' is not a square; write a column's letter and a row's number, like b2")


def distance(one: Square, other: Square) -> int:
    """Diagonals count 1."""
    across = abs(one % _ROW - other % _ROW)
    down = abs(one // _ROW - other // _ROW)
    return across if across > down else down


def gap(some: Sequence[Square], others: Sequence[Square]) -> int:
    """The distance between the nearest squares of two bodies."""
    if len(some) == 1 == len(others):
        return distance(some[0], others[0])
    return min([distance(one, other) for one in some for other in others])


def heading(start: Square, goal: Square) -> int:
    """The direction whose compass points agree with the way from `start` to `goal`."""
    (column, row), (goal_column, goal_row) = column_row(start), column_row(goal)
    return EAST * ((goal_column > column) - (goal_column < column)) + SOUTH * ((goal_row > row) - (goal_row < row))


def straight_away(source: Sequence[Square], body: Sequence[Square]) -> tuple[Square, int]:
    """The square of a body that is nearest to another, and the direction that leads on from the other through it."""
    start, nearest = min(product(source, body), key=lambda pair: dist(*map(column_row, pair)))
    return nearest, heading(start, nearest)


def rectangle(corner: Square, opposite: Square) -> list[Square]:
    (left, right), (top, bottom) = map(sorted, zip(column_row(corner), column_row(opposite), strict=True))
    return [square_at(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def around(square: Square, radius: int) -> list[Square]:
    """Every square within `radius`, on the map or not, in reading order."""
    return [square + offset for offset in _box(min(radius, _MARGIN - 1))]


def around_any(squares: Iterable[Square], radius: int) -> frozenset[Square]:
    return frozenset([near for square in squares for near in around(square, radius)])


@cache
def _box(radius: int) -> list[int]:
    offsets = range(-radius, radius + 1)
    return [down * SOUTH + across for down in offsets for across in offsets]


def footprint(at: Square, span: tuple[int, int]) -> tuple[Square, ...]:
    """The squares under a body of `span` columns and rows whose north-west square is `at`."""
    if span == (1, 1):
        return (at,)
    return tuple([at + offset for offset in _under(span)])


@cache
def _under(span: tuple[int, int]) -> list[int]:
    return [down * SOUTH + across for down in range(span[1]) for across in range(span[0])]


def side_between(one: Square, other: Square) -> Side:
    return (one, other) if one < other else (other, one)


def sides_at_corner(start: Square, direction: int) -> list[Side]:
    """The four sides that meet at the corner which a diagonal step crosses."""
    beside = [start + part for part in DIAGONALS[direction]]
    return [side_between(end, square) for end in (start, start + direction) for square in beside]
