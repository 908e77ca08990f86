"""What a side cares about: whom to hurt and whom to keep. Worth is counted in HP, and is below 0 for a loss."""

from functools import cached_property, lru_cache
from math import fsum
from typing import Literal, NamedTuple

from rules.battle.battle import Battle
from rules.battle.conditions import is_ousted
from rules.battle.fighter import Fighter
from rules.battle.hooks import barred_by
from rules.battle.pool import Pool
from rules.board.squares import distance
from rules.effects.definitions import Condition
from rules.effects.words import Style, Team
from rules.gambits.objective import Objective
from rules.gambits.resisting import is_unbreakable
from rules.gambits.styles import HABITS

Temperament = Literal["merciful", "fair", "ruthless"]
Sought = Literal["foes", "friends", "objects"]


class Temper(NamedTuple):
    focus: float
    """How much more a wound is worth on one who is nearly down than on one who is whole."""
    knock_out: float
    deathblow: float
    """For Defeating one who is Critical."""


TEMPERS: dict[Temperament, Temper] = {
    "merciful": Temper(focus=-0.6, knock_out=0, deathblow=0.05),
    "fair": Temper(focus=0.6, knock_out=2.5, deathblow=2.5),
    "ruthless": Temper(focus=1.2, knock_out=3, deathblow=7),
}

TYPICAL_BLOW = 2
_CARE_BY_ROLE = {"object": 0.15, "summon": 0.4}
_CARE_FOR_OWN, _CARE_FOR_PRIZE, _CARE_FOR_INTRUDER = 1.2, 1.8, 1.3
_FOE = -0.4
"""The least ill will for which something is worth walking to."""
_TOKEN_HARM = 0.02
"""For a blow that may do nothing, which is still better struck than not."""
_HEALING_URGENCY, _CRITICAL_URGENCY = 0.4, 1.5
_NEAR, _SAFE = 6, 0.4
_CONDITION, _FURTHER_STACK, _STACKS_COUNTED = 0.8, 0.4, 4
_RENEWED, _REDUNDANT = 0.35, 0.03
_BOON_LOST = 0.3


@lru_cache(maxsize=4096)
def odds_of(pool: Pool) -> list[float]:
    return pool.odds()


class Stakes:
    """As the battle stands at one Choice."""

    def __init__(self, battle: Battle, team: Team, temperament: Temperament = "fair", style: Style = "raider") -> None:
        self.battle, self.team, self.temperament, self.style = battle, team, temperament, style
        self.habits = HABITS[style]
        self.objective = Objective(battle, team)
        self._cares: dict[str, float] = {}
        self._attacks: dict[tuple[Fighter, Pool], float] = {}

    def care(self, fighter: Fighter) -> float:
        """How much this side wants it kept whole; below 0, broken."""
        care = self._cares.get(fighter.id)
        if care is None:
            care = self._cares[fighter.id] = self._care(fighter)
        return care

    def _care(self, fighter: Fighter) -> float:
        if keeper := self.objective.keepers.get(fighter.id):
            return _CARE_FOR_PRIZE if keeper == self.team else -_CARE_FOR_PRIZE
        if fighter.team == "neutral":
            return 0
        weight = _CARE_BY_ROLE.get(fighter.role, 1)
        if fighter.team == self.team:
            return _CARE_FOR_OWN * weight
        if fighter.role in _CARE_BY_ROLE and is_unbreakable(self.battle, fighter):
            return 0
        return -weight * (_CARE_FOR_INTRUDER if fighter in self.objective.intruders else 1)

    @cached_property
    def foes(self) -> list[Fighter]:
        return [fighter for fighter in self.battle.in_play() if self.care(fighter) <= _FOE]

    @cached_property
    def friends(self) -> list[Fighter]:
        return [fighter for fighter in self.battle.in_play() if fighter.team == self.team and not fighter.is_object]

    def sought(self, kind: Sought) -> list[Fighter]:
        if kind == "objects":
            return [thing for thing in self.battle.in_play() if thing.is_object]
        return self.friends if kind == "friends" else self.foes

    def harm(self, fighter: Fighter, damage: float, by_attack: bool = False) -> float:
        """What that much damage to a fighter is worth."""
        care = self.care(fighter)
        if damage <= 0 or not care:
            return 0
        temper, room = TEMPERS[self.temperament if care < 0 else "fair"], fighter.hp + fighter.block
        if fighter.is_critical:
            return -care * (temper.deathblow if by_attack and damage > room else _TOKEN_HARM)
        loss = min(damage, room) * (1 + temper.focus * (1 - fighter.hp / fighter.max_hp))
        if damage >= room:
            loss += temper.knock_out * self.habits.finishing
        return -care * loss

    def blow(self, fighter: Fighter) -> float:
        """What a typical attack on a fighter is worth, for ranking before any Cast is worked out."""
        return self.harm(fighter, TYPICAL_BLOW, by_attack=True)

    def attack(self, fighter: Fighter, pool: Pool) -> float:
        """What a Cast is worth, over all that its dice could show."""
        if (fighter, pool) not in self._attacks:
            outcomes = enumerate(odds_of(pool))
            worth = fsum([chance * self.harm(fighter, damage, True) for damage, chance in outcomes if damage])
            self._attacks[fighter, pool] = worth - _TOKEN_HARM * self.care(fighter)
        return self._attacks[fighter, pool]

    def healing(self, fighter: Fighter, amount: int) -> float:
        missing = fighter.max_hp - fighter.hp
        urgency = _HEALING_URGENCY + missing / fighter.max_hp + _CRITICAL_URGENCY * fighter.is_critical
        return self.care(fighter) * min(amount, missing) * urgency * self.habits.healing

    def need(self, fighter: Fighter) -> float:
        """How much use a fighter has for help: full with a foe near, and less without."""
        for foe in self.foes if fighter.in_play else ():
            if distance(foe.at, fighter.at) <= _NEAR and not foe.is_object:
                return 1
        return _SAFE

    def gaining(self, fighter: Fighter, condition: Condition, stacks: int) -> float:
        if fighter.is_object or barred_by(self.battle, fighter, condition):
            return 0
        worth = _CONDITION * condition.worth * (1 + _FURTHER_STACK * (min(stacks, _STACKS_COUNTED) - 1))
        if held := fighter.held(condition.key):
            lasting = max(1, held.stacks) if held.lasts == "stacks" else 1
            worth *= _REDUNDANT if condition.sort == "stance" or condition.most == 1 else _RENEWED / lasting
        elif condition.sort == "stance" and self._would_leave_a_stance(fighter, condition):
            worth *= _REDUNDANT
        return self.care(fighter) * (-worth if condition.is_harmful else worth * self.need(fighter))

    def _would_leave_a_stance(self, fighter: Fighter, new: Condition) -> bool:
        held = (self.battle.content.condition(each.key) for each in fighter.conditions)
        return any(is_ousted(self.battle, fighter, old, new) for old in held if old.sort == "stance")

    def losing(self, fighter: Fighter, key: str) -> float:
        condition = self.battle.content.condition(key)
        return self.care(fighter) * condition.worth * (1 if condition.is_harmful else -_BOON_LOST)
