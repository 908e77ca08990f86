"""What a preview takes everyone to answer, where the table has not yet said."""

from functools import partial
from typing import Any

from game.battle.habits import UNSETTLED, by_habit, standing_for
from game.battle.seating import Seating
from rules.battle.choices import Choice, Confirm, Pick, Roll, Trace
from rules.battle.moving import BRINK_CHANCE
from rules.battle.rehearsal import Supposed
from rules.board.paths import Walk
from rules.effects.verbs.movement import Teleport
from rules.gambits.autopilot import Autopilot


def answer_with(seats: Seating, choice: Choice) -> Any:
    """Whoever runs itself answers as it would; the table is taken to add nothing but its standing answers."""
    if choice.scope and seats.is_piloted(choice):
        return Autopilot(seats.temperament).answer(choice)
    if (answer := by_habit(choice, seats.habits)) is not UNSETTLED:
        return answer
    if isinstance(choice, Pick) and not choice.optional:
        return choice.options[0]
    return False if isinstance(choice, Confirm) else None


def is_a_piloted_move(seats: Seating, choice: Choice) -> bool:
    """Where one would walk or teleport in reply. That is slow to work out, and a crowd can do it at once."""
    walks = isinstance(choice, Trace) and isinstance(choice.way, Walk)
    teleports = isinstance(choice, Pick) and isinstance(choice.verb, Teleport) and choice.kind == "square"
    return (walks or teleports) and seats.is_piloted(choice)


def answer_without_moving(seats: Seating, choice: Choice) -> Any:
    """For where only the harm is wanted."""
    return None if is_a_piloted_move(seats, choice) else answer_with(seats, choice)


def supposed_by(seats: Seating) -> Supposed:
    """For counting the harm of one blow."""
    return Supposed(partial(answer_without_moving, seats), standing_for(seats.habits), seats.runs_itself)


def is_for_a_chasm(roll: Roll) -> bool:
    return roll.sides == 100 and "chasm" in roll.prompt


def left_to_chance(roll: Roll) -> str:
    return (
        f"{100 - BRINK_CHANCE}% to fall into the chasm"
        if is_for_a_chasm(roll)
        else f"a d{roll.sides} for {roll.prompt}"
    )
