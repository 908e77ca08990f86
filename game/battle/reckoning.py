"""The enemies' threat, worked out a little at a time so that no frame waits for a horde."""

from __future__ import annotations

from collections.abc import Sequence

from game.mishaps import Mishaps
from game.view.canvas import Late
from rules.battle.battle import Battle
from rules.board.squares import Square
from rules.gambits.coverage import Coverage
from rules.gambits.threat import Threat, coverage_of
from rules.pausing import Pausing, until_late

_COVERAGES_KEPT = 3
"""An undo can bring back a wall or a height."""


class Reckoning:
    def __init__(self, battle: Battle, mishaps: Mishaps, only: str = "", coverages: Sequence[Coverage] = ()) -> None:
        """Of all the enemies, or `only` of one."""
        self.battle, self.only = battle, only
        self.waiting = [each for each in battle.standing("enemy") if only in ("", each.id)]
        self.chances: dict[Square, float] = {}
        """Empty until nobody is waiting."""
        self._coverages = coverages
        self._mishaps, self._steps = mishaps, self._count()

    def of(self, battle: Battle, only: str = "") -> Reckoning:
        """This one, if it is the one wanted; or else a new one, which keeps the lines of sight that still hold."""
        if battle is self.battle and only == self.only:
            return self
        # Unfinished work holds its own Reckoning, which would otherwise wait for the garbage collector.
        self._steps.close()
        return Reckoning(battle, self._mishaps, only, self._coverages)

    def abandon(self) -> None:
        self._steps.close()
        self._coverages = ()

    def work(self, late: Late) -> None:
        until_late(self._steps, late)

    def _count(self) -> Pausing[None]:
        coverage = next((each for each in self._coverages if each.holds_for(self.battle.board)), None)
        coverage = coverage or coverage_of(self.battle)
        self._coverages = list(dict.fromkeys((coverage, *self._coverages)))[:_COVERAGES_KEPT]
        threat = Threat(self.battle, coverage)
        while self.waiting:
            yield
            with self._mishaps.guard():
                yield from threat.adding(self.waiting[-1])
            self.waiting.pop()
        self.chances = threat.chances
