"""The few placements of a burst, blast, line or path that are worth weighing in full."""

from collections.abc import Iterable
from itertools import islice
from math import fsum

from rules.battle.fighter import Fighter
from rules.battle.reach import Thing, apart, squares_of
from rules.board.areas import Area, Snake
from rules.board.paths import Path
from rules.board.squares import Square, around, distance, heading
from rules.effects.aim import Aiming

Leanings = dict[Square, float]
"""Roughly what it is worth to have each square in the area."""

_AREAS_WEIGHED, _STARTS_TRIED, _MARKS = 2, 3, 8
_WIDEST_OFFSET = 3
_SWERVE = 3
"""How many squares a path goes out of its way to miss a friend."""


def likely_areas(aiming: Aiming, fighters: dict[Fighter, float], is_hasty: bool) -> list[tuple[Square | None, Area]]:
    """Each with the square that it starts from, where that has to be chosen."""
    leanings = {square: worth / len(each.squares) for each, worth in fighters.items() for square in each.squares}
    wanted = sorted((each for each in fighters if fighters[each] > 0), key=lambda each: apart(each, aiming.origin))
    marks = [min(each.squares, key=lambda square: apart(square, aiming.origin)) for each in wanted[:_MARKS]]
    if not marks:
        return []
    options = [
        (start if isinstance(start, int) and aiming.aim.range else None, area)
        for start in _starts(aiming, leanings, marks)
        for area in _areas(aiming, start, leanings, marks)
    ]
    options.sort(key=lambda option: -fsum([leanings[square] for square in leanings.keys() & option[1].shape]))
    return options[: 1 if is_hasty else _AREAS_WEIGHED]


def _starts(aiming: Aiming, leanings: Leanings, marks: list[Square]) -> Iterable[Thing]:
    if not aiming.aim.range:
        return [aiming.origin]
    if aiming.shape == "burst":
        centres = _centres(aiming.size, leanings, marks)
    else:
        own = squares_of(aiming.origin)[0]
        centres = [mark + count * heading(mark, own) for count in range(1, aiming.size + 1) for mark in marks]
    board = aiming.battle.board
    reachable = (centre for centre in dict.fromkeys(centres) if centre in board and aiming.can_reach(centre))
    return islice(reachable, _STARTS_TRIED)


def _centres(radius: int, leanings: Leanings, marks: list[Square]) -> list[Square]:
    """Those that take in a mark, the most rewarding first."""
    totals = {centre: 0.0 for mark in marks for centre in (mark, *around(mark, min(radius, _WIDEST_OFFSET)))}
    for square, worth in leanings.items():
        for centre in totals.keys() & around(square, radius):
            totals[centre] += worth
    return sorted(totals, key=lambda centre: -totals[centre])


def _areas(aiming: Aiming, start: Thing, leanings: Leanings, marks: list[Square]) -> list[Area]:
    areas = [_snaked(aiming.snake_from(start), leanings, marks)] if aiming.shape == "path" else aiming.areas_from(start)
    return [area for area in areas if not leanings.keys().isdisjoint(area.shape)]


def _snaked(snake: Snake, leanings: Leanings, marks: list[Square]) -> Area:
    """From each mark to the nearest that is left, and no farther than the last that it gets to."""
    path: Path = ()
    useful, left = 0, list(marks)
    while left and (ahead := snake.next_squares(path)):
        here = path[-1] if path else snake.start
        goal = min(left, key=lambda mark: distance(here, mark))
        path += (min(ahead, key=lambda square: distance(square, goal) + _SWERVE * (leanings.get(square, 0) < 0)),)
        if path[-1] in left:
            left.remove(path[-1])
            useful = len(path)
    return snake.area(path[:useful])
