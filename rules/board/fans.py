"""The geometry of sight: which lines, of a fan that spreads from one square, touch which squares and sides.

The lines from each eye are numbered in the order of their bearings, so those that touch a thing are a slice.
Everything here is relative to the viewer's square, and holds for every board.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate, product

from rules.board.squares import EAST, NORTH, SOUTH, WEST, Side, side_between

Point = tuple[int, int]
Run = tuple[int, int, int]
"""Squares side by side: their row, the first one's column, and how many."""
Cone = tuple[slice, ...]
"""The lines that touch something."""
Sighting = tuple[int, int, int, int, int, tuple[int, int] | None, Cone]
"""How a square lies in a fan, as a bare tuple because those unpack fastest: its offset; the line from each eye to
its centre, if it is a target; the ways to the squares that it lies behind, one of which every line that touches
it has touched before (None, next to the viewer); and its cone."""

_SQUARE = 2048
_HAIR = 1
_HALF_TURN = 2
CORNERS = tuple((x, y) for x in (_HAIR, _SQUARE - _HAIR) for y in (_HAIR, _SQUARE - _HAIR))
CENTRES = ((_SQUARE // 2, _SQUARE // 2),) * len(CORNERS)


def _bearing(eye: Point, x: int, y: int) -> float:
    """A number that grows clockwise from -1, at north, to 3.

    It is exact for ordering: division rounds equal fractions alike, and no two others on a map are near
    enough to be rounded together.
    """
    across, down = x - eye[0], y - eye[1]
    lean = down / (abs(across) + abs(down))
    return lean if across >= 0 else _HALF_TURN - lean


def _across_down(offset: int) -> Point:
    down, across = divmod(offset + SOUTH // 2, SOUTH)
    return across - SOUTH // 2, down


def _homeward(offset: int) -> list[int]:
    across, down = _across_down(offset)
    return [EAST if across < 0 else WEST] * bool(across) + [SOUTH if down < 0 else NORTH] * bool(down)


def _behind(offset: int) -> tuple[int, int] | None:
    ways = _homeward(offset)
    return (ways[0], ways[-1]) if ways and -offset not in ways else None


def _centre(across: int, down: int) -> Point:
    return across * _SQUARE + _SQUARE // 2, down * _SQUARE + _SQUARE // 2


def _corners(across: int, down: int) -> set[Point]:
    return {((across + x) * _SQUARE, (down + y) * _SQUARE) for x in (0, 1) for y in (0, 1)}


def _outline(across: int, down: int) -> set[Point]:
    """The corners that could be the first or the last in bearing. Off the axes, two of them never are."""
    if not (across and down):
        return _corners(across, down)
    falls = (across > 0) == (down > 0)
    return {(across * _SQUARE, (down + falls) * _SQUARE), ((across + 1) * _SQUARE, (down + 1 - falls) * _SQUARE)}


@lru_cache(maxsize=256)
def _shared_cone(spans: tuple[tuple[int, int], ...]) -> Cone:
    """The thousands of fans to one square have only a few cones between them."""
    return tuple([slice(start, stop) for start, stop in spans if start < stop])


class Fan:
    """The lines from each of four eyes to each target."""

    def __init__(self, targets: Iterable[Point], eyes: tuple[Point, ...] = CORNERS) -> None:
        centres = [_centre(*target) for target in targets]
        bearings = [sorted({_bearing(eye, x, y) for x, y in centres}) for eye in eyes]
        *firsts, self.width = accumulate(map(len, bearings), initial=0)
        self._eyes = list(zip(eyes, bearings, firsts, strict=True))
        self._near_sides: dict[int, list[tuple[Side, Cone]]] = {}

    def sighting(self, offset: int) -> Sighting:
        place = _across_down(offset)
        x, y = _centre(*place)
        first, second, third, fourth = [
            start + bisect_left(bearings, _bearing(eye, x, y)) for eye, bearings, start in self._eyes
        ]
        return offset, first, second, third, fourth, _behind(offset), self.cone(_outline(*place))

    def near_sides(self, offset: int) -> list[tuple[Side, Cone]]:
        """The sides of a square by which a line can enter it."""
        if offset not in self._near_sides:
            across, down = _across_down(offset)
            ways = _homeward(offset)
            ends = {way: _corners(across, down) & _corners(*_across_down(offset + way)) for way in ways}
            self._near_sides[offset] = [(side_between(offset, offset + way), self.cone(ends[way])) for way in ways]
        return self._near_sides[offset]

    def cone(self, outline: set[Point]) -> Cone:
        spans = []
        for eye, bearings, first in self._eyes:
            edges = sorted([_bearing(eye, x, y) for x, y in outline])
            if edges[-1] - edges[0] < _HALF_TURN:
                spans.append((first + bisect_left(bearings, edges[0]), first + bisect_right(bearings, edges[-1])))
            else:
                # It lies across north, where the numbering starts again.
                east, west = max(edge for edge in edges if edge < 1), min(edge for edge in edges if edge > 1)
                spans.append((first, first + bisect_right(bearings, east)))
                spans.append((first + bisect_left(bearings, west), first + len(bearings)))
        return _shared_cone(tuple(spans))


class RoundFan(Fan):
    """To every square within a radius."""

    def __init__(self, radius: int) -> None:
        span = range(-radius, radius + 1)
        super().__init__(product(span, span))
        self.sightings = cache(self.sighting)
        self._rows: defaultdict[int, tuple[list[Sighting], list[Sighting]]] = defaultdict(lambda: ([], []))

    def row(self, down: int, eastward: int, westward: int) -> list[Sighting]:
        """So many eastward from the viewer's own column, and so many westward from the next."""
        east, west = self._rows[down]
        if len(east) < eastward or len(west) < westward:
            middle = down * SOUTH
            # New lists, since the editor looks from a thread of its own.
            east = east + [self.sighting(middle + across) for across in range(len(east), eastward)]
            west = west + [self.sighting(middle - 1 - across) for across in range(len(west), westward)]
            self._rows[down] = east, west
        return east[:eastward] + west[:westward]


fan_around = cache(RoundFan)


@cache
def remoteness(offset: int) -> float:
    """How many squares away it is, and a fraction that puts it after all that lie before it."""
    nearer, farther = sorted(map(abs, _across_down(offset)))
    return farther + nearer / SOUTH


def corridor_to(offset: int) -> tuple[list[Run], list[Run]]:
    """The squares that some line to a square may touch, and those that all four are sure to."""
    across, down = _across_down(offset)
    wide, deep = abs(across), abs(down)
    # The column in which the nearest line enters each row, and that in which the farthest leaves it.
    near = [0, 0, *[min(wide, ((2 * wide + 1) * row - 1) // (2 * deep - 1)) for row in range(1, deep + 1)]]
    far = [min(wide, 1 + abs(2 * wide - 1) * row // (2 * deep + 1)) for row in range(1, deep + 2)]

    def runs(rows: range, firsts: list[int], lasts: list[int]) -> list[Run]:
        return [
            (row if down > 0 else -row, first if across > 0 else -last, last - first + 1)
            for row, first, last in zip(rows, firsts, lasts, strict=False)
            if first <= last
        ]

    return runs(range(deep + 1), near, far), runs(range(1, deep + 1), far, near[2:])


@lru_cache(maxsize=1024)
def fan_to(offset: int, eyes: tuple[Point, ...] = CORNERS) -> tuple[Fan, tuple[Sighting, ...]]:
    """To one square, with all that its lines touch on the way, nearest first and itself last."""
    fan = Fan([_across_down(offset)], eyes)
    corridor = [(first + along, down) for down, first, length in corridor_to(offset)[0] for along in range(length)]
    touched: list[Sighting] = []
    for across, down in sorted(corridor, key=lambda at: (abs(at[0]) + abs(at[1]), at[1], at[0]))[1:]:
        if cone := fan.cone(_outline(across, down)):
            square = across * EAST + down * SOUTH
            # Each eye has only the one line, so there is no need to look for it.
            touched.append((square, 0, 1, 2, 3, _behind(square), cone))
    return fan, tuple(touched)


@lru_cache(maxsize=1024)
def offsets_before(offset: int) -> list[int]:
    """Those of the squares that the lines to a square touch on the way."""
    return [sighting[0] for sighting in fan_to(offset)[1][:-1]]
