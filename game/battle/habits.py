"""Answers that the table is not asked for: those that it has made standing, and those that are foregone."""

from collections.abc import Mapping
from typing import Any

from game.settings import Habit
from rules.battle.choices import Choice, Confirm, Pick
from rules.battle.rehearsal import TOKENS
from rules.effects.scope import Scope
from rules.effects.verbs.attacks import MakeAttack

Habits = Mapping[str, Habit]

UNSETTLED = object()
_OF_A_PICK = ": its choice"


def by_habit(choice: Choice, habits: Habits) -> Any:
    """`UNSETTLED` if the table has to be asked."""
    if (key := habit_key(choice)) and (habit := habits.get(key, "ask")) != "ask":
        return choice.options[-1 if habit == "always" else 0] if isinstance(choice, Pick) else habit == "always"
    return choice.options[0] if isinstance(choice, Pick) and is_foregone(choice) else UNSETTLED


def is_foregone(choice: Pick) -> bool:
    """Whether it only asks for the one fighter that a reaction was taken for. An attack can still be declined."""
    is_confined = choice.scope is not None and choice.scope.confined is not None
    return (
        choice.kind == "target" and is_confined and len(choice.options) == 1 and not isinstance(choice.verb, MakeAttack)
    )


def habit_key(choice: Choice) -> str:
    """What a standing answer to this Choice is filed under; empty where it can have none."""
    if isinstance(choice, Confirm):
        return choice.key if choice.by else ""
    if isinstance(choice, Pick) and choice.kind == "tokens":
        return TOKENS
    scope = choice.scope
    if isinstance(choice, Pick) and choice.kind in ("amount", "option") and scope and scope.moment and scope.held:
        return _key_of_a_pick(scope, scope.held.key) if choice.kind == "option" or choice.options[0] == 0 else ""
    return ""


def _key_of_a_pick(scope: Scope, key: str) -> str:
    """Where another of the condition's triggers is a reaction, Always to that one does not answer this."""
    asking = scope.battle.resolving[-1][0]
    is_shared = any(each.may and each is not asking for each in scope.battle.content.condition(key).triggers)
    return key + _OF_A_PICK * is_shared


def standing_for(habits: Habits) -> frozenset[str]:
    """The conditions, and the Tokens, that the table always takes up."""
    return frozenset(key.removesuffix(_OF_A_PICK) for key, habit in habits.items() if habit == "always")
