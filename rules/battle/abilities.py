"""A fighter's numbers as they are now, with conditions, terrain and weather counted."""

from operator import itemgetter

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter, half
from rules.battle.hooks import changes, has, total
from rules.battle.index import bearing_on
from rules.effects.scope import Scope
from rules.effects.words import Ability

BEATS, CHIEF_BEATS = 3, 4
_LOST = {"pos": "no-pos", "res": "no-res"}


def ability(
    battle: Battle, fighter: Fighter, name: Ability, about: Scope | None = None, causes: list[str] | None = None
) -> int:
    """Of several modifiers, only the largest bonus and the largest penalty apply. Those are named in `causes`."""
    value, bearing = fighter.abilities.get(name, 0), bearing_on(battle, fighter)
    if name in bearing or _LOST.get(name) in bearing:
        about, causes = about or Scope(battle, fighter, actor=fighter), [] if causes is None else causes
        if name in _LOST and (losses := changes(_LOST[name], fighter, about)):
            causes.append(losses[0][0])
            return 0
        modifiers = sorted(changes(name, fighter, about), key=itemgetter(1))
        bonus = [each for each in modifiers[-1:] if each[1] > 0]
        penalty = [each for each in modifiers[:1] if each[1] < 0 and not has(battle, fighter, "no-penalties")]
        for label, shift in bonus + penalty:
            value = max(0, value + shift)
            causes.append(label if label.endswith(f"{shift:+}") else f"{label} {shift:+}")
    return half(value) if name == "spd" and has(battle, fighter, "half-speed") else value


def base_beats(fighter: Fighter) -> int:
    return CHIEF_BEATS if fighter.rank == "chief" else BEATS


def beats(battle: Battle, fighter: Fighter) -> int:
    """What it has left to spend, which is nothing outside its own Fulmination."""
    turn = battle.turn
    if turn is None or turn.who != fighter.id or turn.over:
        return 0
    return max(0, base_beats(fighter) + total(battle, fighter, "beats") - turn.spent)
