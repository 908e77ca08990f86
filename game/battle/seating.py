"""Who answers for whom: the table, its standing answers, or the autopilot."""

from collections.abc import Set
from dataclasses import dataclass, field

from game.battle.habits import Habits
from rules.battle.battle import Battle
from rules.battle.choices import Choice, Confirm
from rules.battle.fighter import Fighter
from rules.gambits.stakes import Temperament


@dataclass(frozen=True)
class Seating:
    """It answers for the fighters of any copy of the battle too."""

    battle: Battle = field(compare=False)
    habits: Habits = field(default_factory=dict)
    empty_chairs: Set[str] = frozenset()
    temperament: Temperament = "fair"

    def runs_itself(self, fighter: Fighter) -> bool:
        if fighter.takes_turns:
            return fighter.self_running or fighter.id in self.empty_chairs
        if owner := self.battle.fighters.get(fighter.owner or ""):
            return self.runs_itself(owner)
        return fighter.team != "kadungganan" or self._is_unattended

    @property
    def _is_unattended(self) -> bool:
        return all(self.runs_itself(each) for each in self.battle.standing("kadungganan") if each.takes_turns)

    def is_piloted(self, choice: Choice) -> bool:
        if choice.by:
            return self.runs_itself(choice.by)
        return self._is_unattended and not isinstance(choice, Confirm)
