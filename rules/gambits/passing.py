"""Moves that do something on the way: running through foes, ramming them, or striking in mid-stride."""

from __future__ import annotations

from collections.abc import Callable
from itertools import filterfalse, islice
from math import fsum
from typing import TYPE_CHECKING

from rules.battle.fighter import Fighter
from rules.board.paths import Path, Walk
from rules.board.squares import Square, distance, footprint
from rules.effects.definitions import Verb
from rules.effects.scope import Scope
from rules.effects.verbs.movement import Rush
from rules.gambits.purposes import acts_in_passing

if TYPE_CHECKING:
    from rules.gambits.appraisal import Appraiser

_PASSES_TRIED, _WAYS_OUT = 6, 2
_RAMMING = 0.9


def past_foes(appraiser: Appraiser, walk: Walk) -> list[Path]:
    """The paths most likely to run through or into a foe: those that end near one, the longest first."""
    marks = sorted((foe.at for foe in appraiser.stakes.foes), key=lambda at: distance(at, walk.start))[:_PASSES_TRIED]
    ends = [end for end in walk.ends() if not walk.board.is_chasm(end)] if marks else []
    ends.sort(key=lambda end: (min([distance(end, mark) for mark in marks]), -distance(end, walk.start)))
    find_route = walk.quick_route if walk.straight else walk.route
    paths = [find_route(end) for end in ends[:_PASSES_TRIED]]
    return paths if walk.straight else paths + _by_way_of(walk, marks)


def _by_way_of(walk: Walk, marks: list[Square]) -> list[Path]:
    """Through the nearest foe that can be passed, and out again: the straightest route would go round it."""
    if (mark := next((each for each in marks if each != walk.start and each in walk.costs), None)) is None:
        return []
    rest = walk.after(begun := walk.route(mark))
    ways_out = [end for end in rest.ends() if distance(end, mark) == 1 and not walk.board.is_chasm(end)]
    ways_out.sort(key=lambda end: -distance(end, walk.start))
    paths = (begun + rest.route(end) for end in ways_out)
    return list(islice(filterfalse(walk.fault, paths), _WAYS_OUT))


def in_passing(appraiser: Appraiser, verb: Verb, mover: Fighter, scope: Scope) -> Callable[[Path], float] | None:
    """What a move's own steps are worth along a path, for one that does more than move."""
    if not (isinstance(verb, Rush) and acts_in_passing(verb)):
        return None
    battle, rush = appraiser.battle, verb

    def worth(path: Path) -> float:
        under = (part for square in path for part in footprint(square, mover.span))
        met = [other for other in battle.on(under) if other is not mover]
        parts = [appraiser.steps(rush.through, scope.on(other)) for other in met]
        if rush.rams or rush.each_square:
            parts += [-_RAMMING * appraiser.stakes.care(other) for other in met if mover.opposes(other)]
        if steps := rush.midway or rush.each_square:
            with appraiser.imagining(mover, path[-1]):
                parts.append(max(0, appraiser.steps(steps, scope)))
        return fsum(parts)

    return worth
