"""A fighter's numbers as they are now, with conditions, terrain and weather counted."""

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter, half
from rules.battle.hooks import has, total, values
from rules.effects.scope import Scope
from rules.effects.words import Ability

BEATS, CHIEF_BEATS = 3, 4


def ability(battle: Battle, fighter: Fighter, name: Ability, about: Scope | None = None) -> int:
    """Of several modifiers, only the largest bonus and the largest penalty apply."""
    if name in ("pos", "res") and has(battle, fighter, f"no-{name}", about):
        return 0
    value = fighter.abilities.get(name, 0)
    if modifiers := values(battle, fighter, name, about):
        value += max(0, *modifiers)
        if not has(battle, fighter, "no-penalties"):
            value = max(0, value + min(0, *modifiers))
    return half(value) if name == "spd" and has(battle, fighter, "half-speed") else value


def base_beats(fighter: Fighter) -> int:
    return CHIEF_BEATS if fighter.rank == "chief" else BEATS


def beats(battle: Battle, fighter: Fighter) -> int:
    """What it has left to spend, which is nothing outside its own Fulmination."""
    turn = battle.turn
    if turn is None or turn.who != fighter.id or turn.over:
        return 0
    return max(0, base_beats(fighter) + total(battle, fighter, "beats") - turn.spent)
