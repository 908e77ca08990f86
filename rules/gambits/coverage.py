"""All that could be reached from many squares at once.

A set of squares is the bits of an int, a row after a row, so that joining hundreds of them is cheap.
"""

from collections import Counter
from collections.abc import Collection, Generator, Iterable, Iterator
from functools import lru_cache, reduce
from itertools import compress, groupby
from operator import or_
from typing import TypeVar

from rules.battle.reach import range_over
from rules.board.board import Board
from rules.board.sight import Box, field_of_view
from rules.board.squares import Square, column_row
from rules.gambits.purposes import Extent

T = TypeVar("T")
Pausing = Generator[None, None, T]
"""Long work, which yields wherever it could be left for the next frame."""

_ONE = ord("1")


class Coverage:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._places = {square: place for place, square in enumerate(board.ground)}
        standable = sorted(filter(board.is_standable, board.ground), key=board.top)
        self._levels = {level: self._set_of(squares) for level, squares in groupby(standable, board.top)}
        """The squares that could be stood on, by their Elevation."""
        self._everywhere = sum(self._levels.values())
        self._ranges: dict[tuple[int, int, bool], list[tuple[int, int]]] = {}
        self._views: dict[Square, tuple[int, int]] = {}
        """From each stand: the squares looked at, and those of them that were seen."""

    def squares(self, covered: int) -> Iterator[Square]:
        return compress(self._places, f"{covered:b}"[::-1].encode().replace(b"0", b"\0"))

    def reached(self, stands: Collection[Square], extent: Extent, covered: int) -> Pausing[int]:
        """What is `covered` already, and all that is in range and seen from any of the stands."""
        if extent.is_boundless:
            return self._everywhere
        covered |= self._everywhere & self._set_of(stands)
        for stand in stands:
            if fresh := self._in_range(stand, extent) & ~covered:
                covered |= self._seen(stand, fresh)
                yield
        return covered

    def _set_of(self, squares: Iterable[Square]) -> int:
        if not (places := list(map(self._places.__getitem__, squares))):
            return 0
        last, first = max(places), min(places)
        digits = bytearray(b"0") * (last - first + 1)
        for place in places:
            digits[last - place] = _ONE
        return int(digits, 2) << first

    def _in_range(self, stand: Square, extent: Extent) -> int:
        (column, row), board, covered = column_row(stand), self.board, 0
        key = board.tops[stand], extent.reach, extent.gains_from_height
        if key not in self._ranges:
            self._ranges[key] = self._by_range(*key)
        for radius, squares in self._ranges[key]:
            across = _span(column - radius, column + radius, board.columns, 1)
            covered |= squares & across * _span(row - radius, row + radius, board.rows, board.columns)
        return covered

    def _by_range(self, own: int, reach: int, gains_from_height: bool) -> list[tuple[int, int]]:
        """Each distance that a range goes from an Elevation, with the squares to which it goes that far."""
        found: Counter[int] = Counter()
        for level, squares in self._levels.items():
            found[range_over(level - own, reach, gains_from_height)] += squares
        return [(radius, squares) for radius, squares in found.items() if radius >= 0]

    def _seen(self, stand: Square, wanted: int) -> int:
        looked, seen = self._views.get(stand, (0, 0))
        if unknown := wanted & ~looked:
            board = self.board
            left, top, right, bottom = box = self._bounds(unknown | 1 << self._places[stand])
            looked |= _span(left, right, board.columns, 1) * _span(top, bottom, board.rows, board.columns)
            seen |= self._set_of(field_of_view(board, stand, board.tops[stand], within=box))
            self._views[stand] = looked, seen
        return seen & wanted

    def _bounds(self, squares: int) -> Box:
        width = self.board.columns
        top, bottom = _lowest(squares) // width, (squares.bit_length() - 1) // width
        columns = reduce(or_, [squares >> width * row for row in range(top, bottom + 1)]) & (1 << width) - 1
        return _lowest(columns), top, columns.bit_length() - 1, bottom


@lru_cache(maxsize=2048)
def _span(first: int, last: int, count: int, stride: int) -> int:
    """A bit for each of so many columns or rows that is on the map. A box is one of each, multiplied."""
    return sum(1 << stride * each for each in range(max(0, first), min(count, last + 1)))


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
