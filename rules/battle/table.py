"""A battle in play: the pending Choice, the answers so far, undo and redo."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules.battle.battle import Battle
from rules.battle.choices import Choice, Refused, Roll
from rules.battle.events import Event, Noted
from rules.battle.rhythm import advance
from rules.effects.scope import Resolving


class Answer(NamedTuple):
    value: Any
    by_hand: bool = True
    """Whether someone at the table gave it. Undo stops only at these."""
    why: str = ""


@dataclass
class Checkpoint:
    """The battle between two actions, and the answers given since."""

    battle: Battle
    events: int
    answers: list[Answer] = field(default_factory=list)


class Table:
    """Plays a battle one answer at a time, with the seeded dice answering every Roll.

    >>> from rules.files.staging import load_map, stage
    >>> from rules.gambits.autopilot import Autopilot
    >>> table, autopilot = Table(stage(load_map("river-ford"), seed=1)), Autopilot()
    >>> while table.choice:
    ...     table.answer(autopilot.answer(table.choice))
    >>> table.battle.result in ("victory", "defeat")
    True
    """

    def __init__(self, battle: Battle, watcher: Callable[[Event, Battle], object] | None = None) -> None:
        self.battle = battle
        self.choice: Choice | None = None
        self.events: list[Event] = []
        self.watcher = watcher
        """Told of each Event as it happens, but not of those that an undo replays."""
        self.history: list[Checkpoint] = []
        self.undone: list[Answer] = []
        self._resolving: Resolving[None] | None = None
        self._replaying = False
        battle.listener = self._record
        self._go_on(None)

    def _record(self, event: Event) -> None:
        self.events.append(event)
        if self.watcher and not self._replaying:
            self.watcher(event, self.battle)

    def _go_on(self, answer: Any) -> None:
        """Run to the next Choice that the dice do not answer, or to the battle's end."""
        while True:
            if self._resolving is None:
                if self.battle.result:
                    self.choice = None
                    return
                if self.history and not self.history[-1].answers:
                    self.history.pop()
                self.history.append(Checkpoint(self.battle.copy(), len(self.events)))
                self._resolving, answer = advance(self.battle), None
            try:
                self.choice = self._resolving.send(answer)
            except StopIteration:
                self._resolving = None
                continue
            if not isinstance(self.choice, Roll):
                return
            answer = self.battle.throw(self.choice.sides, self.choice.count)

    def answer(self, value: Any, by_hand: bool = True, why: str = "") -> None:
        """Raises Refused, and changes nothing, if the answer is not allowed."""
        if self.choice is None:
            raise Refused("the battle is over")
        if fault := self.choice.fault(value):
            raise Refused(fault)
        if by_hand:
            self.undone.clear()
        self._give(Answer(value, by_hand, why))

    def _give(self, answer: Answer) -> None:
        self.history[-1].answers.append(answer)
        if answer.why and self.choice and self.choice.by:
            self.battle.emit(Noted(text=f"{self.choice.by.name} {answer.why}", who=self.choice.by.id, cause="why"))
        self._go_on(answer.value)

    def _rewind(self, index: int, kept: int) -> None:
        """Go back to a checkpoint, and give the first of its answers again."""
        checkpoint = self.history[index]
        dropped = [answer for later in self.history[index:] for answer in later.answers][kept:]
        self.undone += reversed(dropped)
        del self.history[index:], self.events[checkpoint.events :]
        self.battle, self._resolving, self._replaying = checkpoint.battle, None, True
        self.battle.listener = self._record
        try:
            self._go_on(None)
            for answer in checkpoint.answers[:kept]:
                self._give(answer)
        finally:
            self._replaying = False

    def _last_by_hand(self) -> tuple[int, int] | None:
        for index in reversed(range(len(self.history))):
            given = [at for at, answer in enumerate(self.history[index].answers) if answer.by_hand]
            if given:
                return index, given[-1]
        return None

    @property
    def can_undo(self) -> bool:
        return self._last_by_hand() is not None

    @property
    def can_back_out(self) -> bool:
        """Whether the last answer given by hand belongs to this action, and no die has been rolled in it."""
        last = self._last_by_hand()
        return (
            last is not None and last[0] == len(self.history) - 1 and self.history[-1].battle.rolls == self.battle.rolls
        )

    def back_out(self) -> None:
        """Take back one answer of the action being chosen."""
        if last := self._last_by_hand():
            self._rewind(*last)
            self.undone.clear()

    def undo(self) -> None:
        """Take back the last action chosen by hand, and all that followed. The dice go back with it."""
        if last := self._last_by_hand():
            answers = self.history[last[0]].answers
            self._rewind(last[0], next(at for at, answer in enumerate(answers) if answer.by_hand))

    def redo(self) -> None:
        """Give again what one undo took back."""
        checkpoint = self.history[-1] if self.undone else None
        while self.undone and self.choice and (self.history[-1] is checkpoint or not self.undone[-1].by_hand):
            self._give(self.undone.pop())

    def trial(self) -> "Table":
        """The same Choice on a copy, which stops at any Roll rather than draw on the dice."""
        return _Trial(self)


class _Trial(Table):
    def __init__(self, real: Table) -> None:
        checkpoint, self._known_rolls = real.history[-1], real.battle.rolls
        super().__init__(checkpoint.battle.copy())
        for answer in checkpoint.answers:
            self._give(answer)
        self.events.clear()

    def _go_on(self, answer: Any) -> None:
        if self._resolving is None and not self.history:
            self.history.append(Checkpoint(self.battle, 0))
            self._resolving = advance(self.battle)
        try:
            self.choice = self._resolving.send(answer) if self._resolving else None
            while isinstance(self.choice, Roll) and self._resolving and self.battle.rolls < self._known_rolls:
                self.choice = self._resolving.send(self.battle.throw(self.choice.sides, self.choice.count))
        except StopIteration:
            self.choice = None
