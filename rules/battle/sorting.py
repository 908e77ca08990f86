"""Sorts a Cast's branches by what they lead to, trying as few as it can.

Where the least and the most of every measure lead to the same, so is all between them taken to.
"""

from collections.abc import Callable, Hashable
from itertools import pairwise
from math import fsum

from rules.battle.branches import Branch
from rules.pausing import Pausing


def sorted_out(
    lots: list[list[Branch]], leads_to: Callable[[Branch], Pausing[Hashable]]
) -> Pausing[dict[Branch, float]]:
    """One of each sort, with the chance of them all. Each lot is tried apart from the others."""
    tried, firsts, sorts = dict[Branch, Hashable](), dict[Hashable, Branch](), dict[Branch, float]()
    lots = list(lots)
    while lots:
        if not (lot := lots.pop()):
            continue
        for branch in _extremes(lot):
            if branch not in tried:
                tried[branch] = yield from leads_to(branch)
        known = {branch: tried[branch] for branch in lot if branch in tried}
        if len(set(known.values())) > 1:
            lots += _halves(lot, known)
        else:
            branch, end = known.popitem()
            first = firsts.setdefault(end, branch)
            sorts[first] = sorts.get(first, 0) + fsum(each.chance for each in lot)
    return sorts


def _along(measure: int) -> Callable[[Branch], tuple[int, ...]]:
    """Ties go with the damage and against any other measure, so that the extremes lie in different corners."""
    sign = -1 if measure else 1
    return lambda branch: (branch.measures[measure], *(sign * each for each in branch.measures))


def _varying(lot: list[Branch]) -> list[int]:
    return [at for at, first in enumerate(lot[0].measures) if any(each.measures[at] != first for each in lot)]


def _extremes(lot: list[Branch]) -> list[Branch]:
    return [pick(lot, key=_along(measure)) for measure in _varying(lot) for pick in (min, max)] or lot


def _halves(lot: list[Branch], known: dict[Branch, Hashable]) -> tuple[list[Branch], list[Branch]]:
    """By the measure that best explains the differences so far."""

    def changes(measure: int) -> int:
        return sum(known[one] != known[other] for one, other in pairwise(sorted(known, key=_along(measure))))

    measure = min(_varying(lot), key=changes)
    values = sorted({branch.measures[measure] for branch in lot})
    middle = values[len(values) // 2]
    lower = [each for each in lot if each.measures[measure] < middle]
    return lower, [each for each in lot if each.measures[measure] >= middle]
