"""All that could be reached from many squares at once.

A set of squares is the bits of an int, a row after a row, so that joining hundreds of them is cheap.
"""

from collections import Counter
from collections.abc import Collection, Generator, Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from rules.battle.reach import range_over
from rules.board.board import Board
from rules.board.fans import corridor_to
from rules.board.sight import seen_among
from rules.board.squares import Square
from rules.gambits.purposes import Extent

T = TypeVar("T")
Pausing = Generator[None, None, T]
"""Long work, which yields wherever it could be left for the next frame."""

_ONE = ord("1")


class Coverage:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._squares = list(board.ground)
        self._places = {square: place for place, square in enumerate(board.ground)}
        self._levels = self._by_height(filter(board.is_standable, board.ground), board.tops)
        """The squares that could be stood on, by their Elevation."""
        skyline = self._by_height(board.ground, board.skyline).items()
        walled = self._set_of(filter(board.__contains__, board.beside_walls))
        self._hiding = {
            level: walled | sum(squares for height, squares in skyline if height > level)
            for level in set(board.tops.values())
        }
        """The squares that could stop a line at each Elevation."""
        self._everywhere = sum(self._levels.values())
        self._ranges: dict[tuple[int, int, bool], list[tuple[int, int]]] = {}
        self._views: dict[Square, tuple[int, int]] = {}
        """From each stand: the squares looked at, and those of them that were seen."""

    def holds_for(self, board: Board) -> bool:
        """Fire, ice and the like make a new board on which just as much is seen and stood on."""

        def lie(of: Board) -> tuple[object, ...]:
            return of.tops, of.skyline, of.walls.keys(), of.obstacles, of.squares_with("chasm")

        return board is self.board or lie(board) == lie(self.board)

    def squares(self, covered: int) -> list[Square]:
        found, squares = [], self._squares
        while covered:
            covered ^= 1 << (place := covered.bit_length() - 1)
            found.append(squares[place])
        return found

    def reached(self, stands: Collection[Square], extent: Extent, covered: int) -> Pausing[int]:
        """What is `covered` already, and all that is in range and seen from any of the stands."""
        if extent.is_boundless:
            return self._everywhere
        covered |= self._everywhere & self._set_of(stands)
        ranges = {stand: self._in_range(stand, extent) for stand in stands}
        for stand in ranges.keys() & self._views.keys():
            covered |= ranges[stand] & self._views[stand][1]
        for stand, in_range in ranges.items():
            if fresh := in_range & ~covered:
                covered |= self._seen(stand, fresh)
                yield
        return covered

    def _by_height(self, squares: Iterable[Square], heights: Mapping[Square, int]) -> dict[int, int]:
        height_of = heights.__getitem__
        return {height: self._set_of(alike) for height, alike in groupby(sorted(squares, key=height_of), height_of)}

    def _set_of(self, squares: Iterable[Square]) -> int:
        if not (places := list(map(self._places.__getitem__, squares))):
            return 0
        last, first = max(places), min(places)
        digits = bytearray(b"0") * (last - first + 1)
        for place in places:
            digits[last - place] = _ONE
        return int(digits, 2) << first

    def _in_range(self, stand: Square, extent: Extent) -> int:
        width, covered = self.board.columns, 0
        row, column = divmod(self._places[stand], width)
        key = self.board.tops[stand], extent.reach, extent.gains_from_height
        if key not in self._ranges:
            self._ranges[key] = self._by_range(*key)
        for radius, squares in self._ranges[key]:
            covered |= squares & _box(column, radius, width) << row * width >> radius * width
        return covered

    def _by_range(self, own: int, reach: int, gains_from_height: bool) -> list[tuple[int, int]]:
        """Each distance that a range goes from an Elevation, with the squares to which it goes that far."""
        found, widest = Counter[int](), max(self.board.columns, self.board.rows)
        for level, squares in self._levels.items():
            found[min(range_over(level - own, reach, gains_from_height), widest)] += squares
        return [(radius, squares) for radius, squares in found.items() if radius >= 0]

    def _seen(self, stand: Square, wanted: int) -> int:
        looked, seen = self._views.get(stand, (0, 0))
        if unknown := wanted & ~looked:
            swept = self.squares((unknown | self._in_the_way(stand, unknown)) & ~(1 << self._places[stand]))
            seen |= unknown & self._set_of(seen_among(self.board, stand, self.board.tops[stand], swept))
            self._views[stand] = looked | unknown, seen
        return seen & wanted

    def _in_the_way(self, stand: Square, targets: int) -> int:
        """The squares on which a line from the stand to one of the targets could be stopped."""
        tops, width, hiding = self.board.tops, self.board.columns, self._hiding
        place, level, found = self._places[stand], tops[stand], 0
        for target in self.squares(targets):
            corridor, start = _corridor(target - stand, width)
            found |= corridor << place + start & hiding[tops[target]]
        return found & hiding[level]


@lru_cache(maxsize=4096)
def _corridor(offset: int, width: int) -> tuple[int, int]:
    """The squares on the way to one so far off, and how many places after the viewer's the first of them is."""
    runs = [(down * width + first, last - first + 1) for down, first, last in corridor_to(offset)]
    start = min(runs)[0]
    return sum((1 << length) - 1 << place - start for place, length in runs), start


@lru_cache(maxsize=2048)
def _box(column: int, radius: int, width: int) -> int:
    """The squares within a radius of one in that column, from the map's first row on."""
    across = (1 << min(width, column + radius + 1)) - (1 << max(0, column - radius))
    return sum(across << width * row for row in range(2 * radius + 1))
