"""The enemies' threat, worked out a few at a time so that no frame waits for a horde."""

from __future__ import annotations

from game.mishaps import Mishaps
from game.view.canvas import Late
from rules.battle.battle import Battle
from rules.board.squares import Square
from rules.gambits.coverage import Coverage
from rules.gambits.threat import Threat


class Reckoning:
    def __init__(self, battle: Battle, only: str = "", coverage: Coverage | None = None) -> None:
        """Of all the enemies, or `only` of one."""
        self.battle, self.only = battle, only
        self.waiting = [each for each in battle.standing("enemy") if only in ("", each.id)]
        self.chances: dict[Square, float] = {}
        """Empty until nobody is waiting."""
        self._coverage = coverage if coverage and coverage.board is battle.board else None
        self._threat: Threat | None = None

    def of(self, battle: Battle, only: str = "") -> Reckoning:
        """This one, if it is the one wanted; or else a new one, which keeps the lines of sight that still hold."""
        return self if battle is self.battle and only == self.only else Reckoning(battle, only, self._coverage)

    def work(self, late: Late, mishaps: Mishaps) -> None:
        while self.waiting:
            self._coverage = self._coverage or Coverage(self.battle.board)
            self._threat = self._threat or Threat(self.battle, self._coverage)
            with mishaps.guard():
                self._threat.add(self.waiting.pop())
            if not self.waiting:
                self.chances = self._threat.chances
            elif late():
                return
