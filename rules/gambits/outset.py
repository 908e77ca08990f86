"""How an enemy could stand once its next Fulmination has begun: hastened, slowed, risen again or burnt out."""

from collections.abc import Hashable
from typing import Any

from rules.battle.battle import Battle
from rules.battle.choices import Choice, Confirm, Pick
from rules.battle.fighter import Fighter
from rules.battle.fulmination import begin
from rules.battle.throws import Uncountable, every_way, own_throws
from rules.battle.triggers import answering
from rules.effects.scope import Moment, Resolving


def outsets(battle: Battle, enemy: Fighter) -> list[tuple[float, Battle]]:
    """The chance of each that leaves it in play, with a copy of the battle as it would then be."""
    if not (enemy.returns or any(answering(battle, Moment("starts", enemy)))):
        return [(1, battle)] if enemy.in_play else []
    twin, found = battle, dict[Hashable, tuple[float, Battle]]()

    def on_a_copy() -> Resolving[None]:
        nonlocal twin
        twin = battle.copy()
        return begin(twin, twin[enemy.id])

    try:
        for way in every_way(on_a_copy, _least_answer, lambda roll: {} if roll.cast else own_throws(roll)):
            if (begun := twin[enemy.id]).in_play:
                state = begun.at, repr(begun.conditions)
                found[state] = way.chance + (found[state][0] if state in found else 0), twin
    except Uncountable:
        return [(1, battle)] if enemy.in_play else []
    return list(found.values())


def _least_answer(choice: Choice) -> Any:
    """It takes what it is offered, and aims at nothing."""
    if isinstance(choice, Confirm):
        return True
    return choice.options[0] if isinstance(choice, Pick) and not choice.optional else None
