"""Free lines and outlines, measured in squares from the map's north-west corner, fitted to the grid."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor

from rules.board.squares import LARGEST_MAP, Square, square_at
from rules.files.faults import BadFile, Fault
from rules.files.maps import OnSide

Point = tuple[float, float]

MOST_WALLS = 16_000
MOST_STEPS = 300_000
"""Points, sides of squares and rows that all of a file's shapes may take to trace."""


def flat_ground(columns: int, rows: int, file: str, line: int = 1) -> tuple[tuple[int, ...], ...]:
    """Raises BadFile for a size that no map can have."""
    if max(columns, rows) > LARGEST_MAP:
        size = f"{columns} by {rows}; the limit is {LARGEST_MAP} by {LARGEST_MAP}"
        raise BadFile(Fault(file, line, f"the map is {size}, so crop it and export it again"))
    if min(columns, rows) < 1:
        raise BadFile(Fault(file, line, f"the map is {columns} by {rows}; it needs at least one square"))
    return ((0,) * columns,) * rows


class Grid:
    def __init__(self, columns: int, rows: int, file: str) -> None:
        self.columns, self.rows, self.file = columns, rows, file
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            problem = f"its shapes pass the limit of {MOST_STEPS:,} points and sides; export a simpler map"
            raise BadFile(Fault(self.file, 1, problem))

    def check_walls(self, count: int) -> None:
        if count > MOST_WALLS:
            raise BadFile(
                Fault(self.file, 1, f"passes the limit of {MOST_WALLS:,} walls and lights; export a simpler map")
            )

    def square(self, point: Point) -> Square | None:
        column, row = floor(point[0]), floor(point[1])
        return square_at(column, row) if 0 <= column < self.columns and 0 <= row < self.rows else None

    def holds(self, point: Point) -> bool:
        """Whether it is on the map, or within half a square of it."""
        return -0.5 <= point[0] <= self.columns + 0.5 and -0.5 <= point[1] <= self.rows + 0.5

    def corners_along(self, line: Sequence[Point]) -> Iterator[tuple[int, int, int, int]]:
        """Each step from one corner of a square to the next, as a place and a direction. They leave no gaps."""
        self.spend(len(line))
        for start, end in filter(None, (self._clipped(*pair) for pair in pairwise(line))):
            (x, y), (goal_x, goal_y) = ((floor(x + 0.5), floor(y + 0.5)) for x, y in (start, end))
            across, down, gone_across, gone_down = abs(goal_x - x), abs(goal_y - y), 0, 0
            east, south = (1 if goal_x > x else -1), (1 if goal_y > y else -1)
            self.spend(across + down)
            for _ in range(across + down):
                sideways = (2 * gone_across + 1) * down < (2 * gone_down + 1) * across
                step = (east, 0) if sideways else (0, south)
                yield x, y, *step
                if sideways:
                    x, gone_across = x + east, gone_across + 1
                else:
                    y, gone_down = y + south, gone_down + 1

    def sides_along(self, line: Sequence[Point], durability: int = 1) -> list[OnSide]:
        """Each is named from the square on the line's right hand, if that is on the map.

        >>> [wall.side for wall in Grid(3, 3, "").sides_along([(0.1, 0.9), (1.2, 1.1), (0.8, 2)])]
        ['north', 'east']
        """
        return [side for step in dict.fromkeys(self.corners_along(line)) if (side := self.side(*step, durability))]

    def side(self, x: int, y: int, east: int, south: int, durability: int) -> OnSide | None:
        for way in (1, -1):
            at = self.square((x + (east - way * south) / 2, y + (south + way * east) / 2))
            if at is not None:
                if east:
                    return OnSide(at=at, side="north" if way * east > 0 else "south", durability=durability)
                return OnSide(at=at, side="east" if way * south > 0 else "west", durability=durability)
        return None

    def doorway(self, start: Point, end: Point, durability: int = 1) -> list[OnSide]:
        """However narrow a door is, it takes at least the side that is nearest its middle."""
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        lies_across = abs(end[0] - start[0]) >= abs(end[1] - start[1])
        nearest = (floor(x), floor(y + 0.5), 1, 0) if lies_across else (floor(x + 0.5), floor(y), 0, 1)
        return self.sides_along([start, end], durability) or list(filter(None, [self.side(*nearest, durability)]))

    def _clipped(self, start: Point, end: Point) -> tuple[Point, Point] | None:
        first, last = 0.0, 1.0
        for begins, ends, size in zip(start, end, (self.columns, self.rows), strict=True):
            if max(begins, ends) < -1 or min(begins, ends) > size + 1:
                return None
            if begins != ends:
                enters, leaves = sorted(((-1 - begins) / (ends - begins), (size + 1 - begins) / (ends - begins)))
                first, last = max(first, enters), min(last, leaves)

        def along(share: float) -> Point:
            return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])

        return (along(first), end if last == 1 else along(last)) if first <= last else None

    def squares_within(self, outline: Sequence[Point]) -> list[Square]:
        """Those whose middles it encloses; if it is too small for any, the one under its own middle."""
        xs, ys = zip(*outline, strict=True)
        edges, found = list(pairwise([*outline, outline[0]])), list[Square]()
        rows = range(max(0, ceil(min(ys) - 0.5)), min(self.rows, ceil(max(ys) - 0.5)))
        self.spend(len(edges) + len(rows) * len(edges) // 4)
        for row in rows:
            y = row + 0.5
            cuts = sorted(x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges if (y0 > y) != (y1 > y))
            for enters, leaves in zip(cuts[::2], cuts[1::2], strict=True):
                first, last = max(0, ceil(enters - 0.5)), min(self.columns, ceil(leaves - 0.5))
                found += range(square_at(first, row), square_at(last, row)) if first < last else ()
        self.spend(len(found) // 4)
        middle = self.square(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
        return found or ([] if middle is None else [middle])
