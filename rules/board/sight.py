"""Who sees what, exactly.

Four lines run from the corners of the viewer's square, each a hair inside it, to the centre of the
target's. A line is stopped by whatever it touches, even at one point. `_look` alone decides which lines
are stopped, for one target or for a whole map.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from rules.board.board import SHEER, Board
from rules.board.fans import (
    CENTRES,
    CORNERS,
    Cone,
    Fan,
    RoundFan,
    Sighting,
    fan_around,
    fan_to,
    offsets_before,
    remoteness,
)
from rules.board.squares import Side, Square, column_row

_RAISED_TO = [bytes([height] * height + list(range(height, 256))) for height in range(256)]
"""Tables with which `translate` lifts every byte to at least a height."""
_LINES_REMEMBERED = 20_000
_FAN_STEP = 10
"""Maps of about one size share a fan."""


class _View(NamedTuple):
    seen: list[Square]
    walls: set[Side]
    """Each was the first thing to stop some line."""


def _look(
    board: Board,
    viewer: Square,
    level: int,
    screens: Set[Square],
    fan: Fan,
    outward: Sequence[Sighting],
    footing: Mapping[Square, int],
) -> _View:
    """Sweep over squares, each after all that lie before it, and keep the horizon along every line.

    A horizon is how far above `level` the tallest thing on that line stands. A target is seen over it
    when its `footing` is at least as high.
    """
    skyline, walled = board.skyline, board.beside_walls
    horizon, seen, walls = bytearray(fan.width + 1), [], set[Side]()
    for offset, first, second, third, fourth, behind, cone in outward:
        square = viewer + offset
        if square in walled:
            walls.update(_meet_walls(board, viewer, fan.near_sides(offset), horizon))
        height = SHEER if square in screens else skyline.get(square, level)
        if not (horizon[first] and horizon[second] and horizon[third] and horizon[fourth]):
            seen.append(square)
        elif height > level:
            eye = footing.get(square, level) - level
            if horizon[first] <= eye or horizon[second] <= eye or horizon[third] <= eye or horizon[fourth] <= eye:
                seen.append(square)
        if height > level:
            if behind and skyline.get(square + behind[0], level) >= height <= skyline.get(square + behind[1], level):
                continue  # Every line that touches it has already met something as tall.
            raised = _RAISED_TO[height - level]
            for lines in cone:
                horizon[lines] = horizon[lines].translate(raised)
    return _View(seen, walls)


def _meet_walls(board: Board, viewer: Square, sides: list[tuple[Side, Cone]], horizon: bytearray) -> Iterator[Side]:
    """Stop the lines that touch a wall, and give each wall that stops one which was still clear."""
    for (one, other), cone in sides:
        if (side := (viewer + one, viewer + other)) in board.walls:
            for lines in cone:
                if 0 in horizon[lines]:
                    yield side
                horizon[lines] = horizon[lines].translate(_RAISED_TO[SHEER])


def sees(board: Board, viewer: Square, target: Square, eye_level: int, screens: Set[Square] = frozenset()) -> bool:
    """Whether any line is stopped by neither the board nor the bodies on `screens`.

    `eye_level` is the higher of the viewer's and the target's Elevation.
    """
    if viewer == target:
        return True
    if screens and not screens.isdisjoint(map(viewer.__add__, offsets_before(target - viewer))):
        return target in _look(board, viewer, eye_level, screens, *fan_to(target - viewer), {}).seen
    known = board.sightlines
    if (seen := known.get(line := (viewer, target, eye_level))) is None:
        if len(known) > _LINES_REMEMBERED:
            known.clear()
        seen = known[line] = target in _look(board, viewer, eye_level, frozenset(), *fan_to(target - viewer), {}).seen
    return seen


def field_of_view(board: Board, viewer: Square, level: int, screens: Set[Square] = frozenset()) -> set[Square]:
    """Every square on which someone standing would be seen by a viewer at that Elevation.

    >>> from rules.board.squares import name_of, parse_square
    >>> sorted(map(name_of, field_of_view(Board.of([[0, 1, 0, 1]]), parse_square("a1"), 0)))
    ['a1', 'b1', 'd1']
    """
    column, row = column_row(viewer)
    fan = _fan_reaching(max(board.columns, board.rows) - 1)
    outward: list[Sighting] = []
    for down in (*range(board.rows - row), *range(-1, -row - 1, -1)):
        outward += fan.row(down, board.columns - column, column)
    return {viewer, *_look(board, viewer, level, screens, fan, outward[1:], board.tops).seen}


def seen_among(board: Board, viewer: Square, level: int, squares: Iterable[Square]) -> list[Square]:
    """Which of some other squares would be in the field of view, if they were all that could be in the way."""
    outward = sorted([square - viewer for square in squares], key=remoteness)
    fan = _fan_reaching(int(remoteness(outward[-1])))
    return _look(board, viewer, level, frozenset(), fan, list(map(fan.sightings, outward)), board.tops).seen


def _fan_reaching(distance: int) -> RoundFan:
    return fan_around(-(-distance // _FAN_STEP) * _FAN_STEP or _FAN_STEP)


def sees_past_cover(
    board: Board, viewer: Square, target: Square, eye_level: int, screens: Set[Square], cover: Set[Square]
) -> bool:
    """Whether any clear line also misses every square of `cover`, the target's own included."""
    return target not in cover and sees(board, viewer, target, eye_level, screens | cover)


def walls_in_the_way(board: Board, viewer: Square, target: Square, eye_level: int) -> set[Side]:
    """The wall that each line meets before anything else stops it."""
    return _look(board, viewer, eye_level, frozenset(), *fan_to(target - viewer), {}).walls


def squares_crossed(viewer: Square, target: Square) -> list[Square]:
    """What any of the four lines touches, the target included."""
    return [target] if viewer == target else [*map(viewer.__add__, offsets_before(target - viewer)), target]


def squares_between(start: Square, end: Square) -> list[Square]:
    """What the line from one square's centre to another's touches, the far end included."""
    return [end] if start == end else [start + each[0] for each in fan_to(end - start, CENTRES)[1]]


class Sightline(NamedTuple):
    corner: tuple[int, int]
    """Where it starts: -1 or 1 across, and down."""
    stopped_by: Square | Side | None


def each_line(board: Board, viewer: Square, target: Square, eye_level: int, screens: Set[Square]) -> list[Sightline]:
    """What becomes of the line from each corner, for showing to the table."""
    lines = []
    for x, y in CORNERS if viewer != target else ():
        fan, outward = fan_to(target - viewer, ((x, y),) * len(CORNERS))
        view = _look(board, viewer, eye_level, screens, fan, outward, {})
        tall = (
            at for at, *_ in outward if viewer + at in screens or board.skyline.get(viewer + at, eye_level) > eye_level
        )
        stopper = None if target in view.seen else min(view.walls, default=None) or viewer + next(tall)
        lines.append(Sightline((1 if x > CENTRES[0][0] else -1, 1 if y > CENTRES[0][1] else -1), stopper))
    return lines
