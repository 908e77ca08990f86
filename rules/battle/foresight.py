"""What an answer would lead to, worked out without touching the battle or its dice."""

from rules.battle.attack import Attack, Cast, reckon
from rules.battle.fighter import Fighter
from rules.effects.scope import Scope


def first_cast(scope: Scope, attack: Attack, target: Fighter) -> Cast:
    """The Cast as it stands before anyone reacts to it."""
    attack.targets = attack.targets or [target]
    return reckon(scope, Cast(attack, target))


def chance_of_defeat(odds: list[float], target: Fighter) -> float:
    """Of the blow alone, with Block counted."""
    if target.is_hardy and not target.is_critical:
        return 0
    return sum(odds[target.block + max(1, target.hp) :])
