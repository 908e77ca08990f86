"""How well a mover's intent would go from each square: a quick guess for all, and the appraisal for a few."""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING

from rules.battle.fighter import Fighter
from rules.battle.reach import range_over
from rules.board.squares import AROUND, Square, around, column_row, distance, footprint, gap, heading
from rules.board.steps import SHORTEST_FALL
from rules.gambits.posts import HURTFUL, nearest
from rules.gambits.purposes import Extent, Intent, Purpose
from rules.gambits.stakes import TYPICAL_BLOW
from rules.gambits.styles import HABITS

if TYPE_CHECKING:
    from rules.gambits.appraisal import Appraiser

_MARKS = 5
_ANY_MARK, _ANOTHER_MARK = 0.3, 0.05
_VANTAGE, _FLANK, _BRINK = 0.3, 0.4, 1.5
_WIDEST_BOX = 8
"""Past this radius it is quicker to test the mover's squares than to list the mark's."""


class Prospects:
    def __init__(self, appraiser: Appraiser, mover: Fighter, intent: Intent, levels: dict[Square, int]) -> None:
        self.appraiser, self.stakes, self.mover = appraiser, appraiser.stakes, mover
        self._levels, self._heights = levels, set(levels.values())
        self._stages = [
            (weight, [(purpose, self._guess(purpose)) for purpose in purposes]) for weight, purposes in intent.stages
        ]
        self.guesses: dict[Square, float] = {}
        """Squares from which nothing is in reach are left out."""
        for weight, options in self._stages:
            best: dict[Square, float] = {}
            for purpose, guesses in options:
                for square, guess in guesses.items():
                    best[square] = max(guess + purpose.bonus, best.get(square, 0))
            for square, guess in best.items():
                self.guesses[square] = self.guesses.get(square, 0) + weight * guess

    def gain(self, square: Square) -> float:
        if square not in self.guesses:
            return 0
        with self.appraiser.imagining(self.mover, square):
            return fsum([weight * self._best(options, square) for weight, options in self._stages])

    def _best(self, options: list[tuple[Purpose, dict[Square, float]]], square: Square) -> float:
        """The first purpose that proves of use stands for the others, and one in favour is tried first."""
        hopeful = sorted((each for each, guesses in options if square in guesses), key=lambda each: -each.bonus)
        return next((worth for worth in map(self._worth, hopeful) if worth > 0), 0)

    def _worth(self, purpose: Purpose) -> float:
        worth = purpose.stated or self.appraiser.steps(purpose.steps, purpose.scope)
        return worth + purpose.bonus if worth > 0 else worth

    def _guess(self, purpose: Purpose) -> dict[Square, float]:
        extent = purpose.extent
        stakes, levels, guesses = self.stakes, self._levels, dict[Square, float]()
        for mark in nearest(stakes.sought(extent.seeks), self.mover, _MARKS):
            level = stakes.battle.level(mark)
            if not (squares := self._in_reach(mark, level, extent)):
                continue
            is_friend = extent.seeks == "friends"
            blow = stakes.healing(mark, TYPICAL_BLOW) if is_friend else stakes.blow(mark)
            worth, behind = _ANY_MARK + blow / TYPICAL_BLOW, self._flanking(mark) if extent.reach == 1 else ()
            brinks = self._brinks(mark, level) if purpose.pushes else ()
            for square in squares:
                guess = worth + _VANTAGE if levels[square] > level else worth
                if square in behind:
                    guess += _FLANK + HABITS[self.mover.style].flanking
                if brinks and heading(square, mark.at) in brinks:
                    guess += _BRINK
                guesses[square] = max(guess, guesses[square]) + _ANOTHER_MARK if square in guesses else guess
        return guesses

    def _in_reach(self, mark: Fighter, level: int, extent: Extent) -> list[Square]:
        levels, reach, span, at = self._levels, extent.reach, self.mover.span, mark.at
        bulk = max(span) + max(mark.span) - 2
        ranges = {own: range_over(level - own, reach, extent.gains_from_height) for own in self._heights}
        radius = bulk + max(reach, *ranges.values())
        near = levels.keys() if radius > _WIDEST_BOX else levels.keys() & around(at, radius)
        if bulk:
            return [square for square in near if gap(footprint(square, span), mark.squares) <= reach]
        found = [square for square in near if distance(square, at) <= ranges[levels[square]]]
        return [square for square in found if _is_in_line(square, at)] if extent.in_line else found

    def _brinks(self, mark: Fighter, level: int) -> list[int]:
        """The ways in which one step would hurt it."""
        board = self.stakes.battle.board

        def hurts(square: Square) -> bool:
            is_drop = level - board.tops.get(square, level) >= SHORTEST_FALL
            return is_drop or board.is_chasm(square) or not board.terrain_at(square).isdisjoint(HURTFUL)

        return [way for way in AROUND if hurts(mark.at + way)]

    def _flanking(self, mark: Fighter) -> set[Square]:
        allies = (friend.at for friend in self.stakes.friends if friend is not self.mover)
        return {2 * mark.at - ally for ally in allies if distance(ally, mark.at) == 1}


def _is_in_line(one: Square, other: Square) -> bool:
    (column, row), (other_column, other_row) = column_row(one), column_row(other)
    across, down = abs(column - other_column), abs(row - other_row)
    return not across or not down or across == down
