"""What a preview takes everyone to answer, where the table has not yet said."""

from typing import Any

from game.battle.habits import UNSETTLED, Habits, by_habit, is_foregone
from rules.battle.choices import Choice, Confirm, Pick, Roll, Trace
from rules.battle.moving import BRINK_CHANCE
from rules.battle.rehearsal import Supposed
from rules.board.paths import Walk
from rules.effects.verbs.movement import Teleport
from rules.gambits.autopilot import Autopilot


def supposed_answer(choice: Choice) -> Any:
    """Enemies react as they would; the table is taken to add nothing."""
    if choice.by and choice.by.team == "enemy" and choice.scope:
        return Autopilot().answer(choice)
    if isinstance(choice, Pick) and (not choice.optional or is_foregone(choice)):
        return choice.options[0]
    return False if isinstance(choice, Confirm) else None


def has_standing_answer(habits: Habits, choice: Choice) -> bool:
    is_the_tables = choice.by is not None and choice.by.team != "enemy"
    return is_the_tables and by_habit(choice, habits) is not UNSETTLED


def answer_with(habits: Habits, choice: Choice) -> Any:
    return by_habit(choice, habits) if has_standing_answer(habits, choice) else supposed_answer(choice)


def is_an_enemys_move(choice: Choice) -> bool:
    """Where one would walk or teleport in reply. That is slow to work out, and a crowd can do it at once."""
    walks = isinstance(choice, Trace) and isinstance(choice.way, Walk)
    teleports = isinstance(choice, Pick) and isinstance(choice.verb, Teleport) and choice.kind == "square"
    return (walks or teleports) and choice.by is not None and choice.by.team == "enemy"


def answer_without_moving(choice: Choice) -> Any:
    """For where only the harm is wanted."""
    return None if is_an_enemys_move(choice) else supposed_answer(choice)


def supposed_by(habits: Habits) -> Supposed:
    """For counting the harm of one blow."""
    standing = frozenset(key for key, habit in habits.items() if habit == "always")
    return Supposed(lambda choice: None if is_an_enemys_move(choice) else answer_with(habits, choice), standing)


def is_for_a_chasm(roll: Roll) -> bool:
    return roll.sides == 100 and "chasm" in roll.prompt


def left_to_chance(roll: Roll) -> str:
    return (
        f"{100 - BRINK_CHANCE}% to fall into the chasm"
        if is_for_a_chasm(roll)
        else f"a d{roll.sides} for {roll.prompt}"
    )
