"""All that could be reached from many squares at once.

A set of squares is the bits of an int, a row after a row, so that joining hundreds of them is cheap.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial, reduce
from itertools import compress, groupby
from operator import or_

from rules.battle.reach import range_over
from rules.board.board import Board
from rules.board.fans import Run, corridor_to
from rules.board.sight import seen_among
from rules.board.squares import Square
from rules.gambits.purposes import Extent
from rules.pausing import Pausing

_UNSEEN = (0, 0)
_STANDS_KEPT = 512
_ONE = ord("1")
_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")
_AT_A_GLANCE = 150
"""So many squares are looked at between two pauses."""


class Coverage:
    def __init__(self, board: Board, wards: frozenset[Square] = frozenset()) -> None:
        """`wards` are squares that count as targets though nobody could stand there."""
        self.board, self._wards = board, wards
        self._squares = list(board.ground)
        self._places = {square: place for place, square in enumerate(board.ground)}
        self._levels = self._by_height({*filter(board.is_standable, board.ground), *wards}, board.tops)
        """The squares that could hold a target, by their Elevation."""
        skyline = self._by_height(board.ground, board.skyline).items()
        walled = self._set_of(filter(board.__contains__, board.beside_walls))
        self._taller = {
            level: sum(squares for height, squares in skyline if height > level) for level in set(board.tops.values())
        }
        """The squares that stand above each Elevation."""
        self._hiding = {level: taller | walled for level, taller in self._taller.items()}
        self._everywhere = sum(self._levels.values())
        self._ranges = cache(partial(_ranger, board, self._places, self._levels))
        self._views: dict[Square, tuple[int, int]] = {}
        """From each stand: the squares looked at, and those of them that were seen."""

    def holds_for(self, board: Board) -> bool:
        """Fire, ice and the like make a new board on which just as much is seen and stood on."""

        def lie(of: Board) -> tuple[object, ...]:
            return of.tops, of.skyline, of.walls.keys(), of.obstacles, of.squares_with("chasm")

        return board is self.board or lie(board) == lie(self.board)

    def squares(self, covered: int) -> list[Square]:
        first = max(0, (covered & -covered).bit_length() - 1)
        flags = f"{covered >> first:b}".encode().translate(_AS_FLAGS)
        return list(compress(reversed(self._squares[first : first + len(flags)]), flags))

    def reached(self, stands: Sequence[Square], extent: Extent, covered: int) -> Pausing[int]:
        """What is `covered` already, and all that is in range and seen from any of the stands."""
        if extent.is_boundless:
            return self._everywhere
        if extent.spread:
            landings = yield from self.reached(stands, extent._replace(reach=extent.reach - extent.spread, spread=0), 0)
            area = Extent(extent.spread, is_unblocked=extent.is_unblocked)
            return (yield from self.reached(self.squares(landings), area, covered))
        left = self._everywhere & ~(covered | self._set_of(stands))
        in_range, views = self._ranges(extent.reach, extent.gains_from_height), self._views
        if extent.is_unblocked:
            return reduce(or_, map(in_range, stands), self._everywhere ^ left)
        for first in range(0, len(stands), _AT_A_GLANCE):
            some = stands[first : first + _AT_A_GLANCE]
            for stand in views.keys() & some:
                if seen := left & views[stand][1]:
                    left ^= seen & in_range(stand)
            for stand in some:
                if (near := left & in_range(stand)) and (unknown := near & ~views.get(stand, _UNSEEN)[0]):
                    left ^= yield from self._look(stand, unknown)
            yield
        return self._everywhere ^ left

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

    def _look(self, stand: Square, targets: int) -> Pausing[int]:
        seen, squares = 0, self.squares(targets)
        for first in range(0, len(squares), _AT_A_GLANCE):
            clear, doubtful, in_the_way = self._sift(stand, squares[first : first + _AT_A_GLANCE])
            seen |= clear
            if doubtful:
                swept = self.squares((doubtful | in_the_way) & ~(1 << self._places[stand]))
                seen |= doubtful & self._set_of(seen_among(self.board, stand, self.board.tops[stand], swept))
            yield
        looked_before, seen_before = self._views.get(stand, _UNSEEN)
        self._views[stand] = looked_before | targets, seen_before | seen
        return seen

    def _sift(self, stand: Square, targets: list[Square]) -> tuple[int, int, int]:
        """The targets with nothing near the way to them; those that need a proper look; and what could hide these.

        The rest lie squarely behind something tall.
        """
        tops, width, places = self.board.tops, self.board.columns, self._places
        place, level = places[stand], tops[stand]
        clear = doubtful = in_the_way = 0
        for target in targets:
            corridor, narrows, start = _corridor(target - stand, width)
            eye = tops[target] if tops[target] > level else level
            if narrows << place + start & self._taller[eye] and target not in self._wards:
                continue
            if hiding := corridor << place + start & self._hiding[eye]:
                doubtful |= 1 << places[target]
                in_the_way |= hiding
            else:
                clear |= 1 << places[target]
        return clear, doubtful, in_the_way


def _ranger(
    board: Board, places: dict[Square, int], levels: dict[int, int], reach: int, gains_from_height: bool
) -> Callable[[Square], int]:
    """What gives the targets within that range of a stand."""
    width, tops, widest = board.columns, board.tops, max(board.columns, board.rows)

    @cache
    def by_radius(own: int) -> list[tuple[int, int]]:
        """Each distance that it goes from an Elevation, with the targets to which it does."""
        found: dict[int, int] = {}
        for level, squares in levels.items():
            if (radius := min(range_over(level - own, reach, gains_from_height), widest)) >= 0:
                found[radius] = found.get(radius, 0) | squares
        return list(found.items())

    @lru_cache(maxsize=_STANDS_KEPT)
    def in_range(stand: Square) -> int:
        (row, column), found = divmod(places[stand], width), 0
        for radius, squares in by_radius(tops[stand]):
            found |= squares & _box(column, radius, width) << row * width >> radius * width
        return found

    return in_range


@lru_cache(maxsize=4096)
def _corridor(offset: int, width: int) -> tuple[int, int, int]:
    """Both parts of `corridor_to`, and how many places after the viewer's they start."""
    corridor, narrows = corridor_to(offset)
    start = min([down * width + first for down, first, _ in corridor])

    def bits(runs: list[Run]) -> int:
        return sum([(1 << length) - 1 << down * width + first - start for down, first, length in runs])

    return bits(corridor), bits(narrows), start


@lru_cache(maxsize=2048)
def _box(column: int, radius: int, width: int) -> int:
    """The squares within a radius of one in that column, from the map's first row on."""
    across = (1 << min(width, column + radius + 1)) - (1 << max(0, column - radius))
    return sum(across << width * row for row in range(2 * radius + 1))
