"""A battle in play: the pending Choice, the answers so far, undo and redo."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from weakref import WeakMethod

from rules.battle import hand
from rules.battle.battle import Battle
from rules.battle.choices import Act, Choice, Confirm, Deed, Pick, Refused, Roll, Trace
from rules.battle.events import Event, Noted, Stepped
from rules.battle.hand import AnyEdit
from rules.battle.index import bearing_on
from rules.battle.moving import step_clear
from rules.battle.rhythm import advance
from rules.board.areas import Area
from rules.board.squares import Square
from rules.effects.scope import Resolving
from rules.frozen import Frozen


class Answer(Frozen, omit_defaults=True):
    value: Any = None
    """As plain data, so that a save can hold it."""
    edit: AnyEdit | None = None
    label: str = ""
    """What to call it, if someone at the table gave it. Undo stops only at these."""
    seeded: bool = False
    """Whether the seeded dice gave it."""
    why: str = ""


@dataclass
class Checkpoint:
    """The battle between two actions, and the answers given since. To play on from it, copy it."""

    battle: Battle
    events: int
    answers: list[Answer] = field(default_factory=list)


def _plain(value: Any) -> Any:
    if isinstance(value, Area):
        return [value.origin.squares[0], value.shape[0], value.shape[-1]]
    return list(map(_plain, value)) if isinstance(value, tuple | list) else value


def _is_kind_for(choice: Choice, value: Any) -> bool:
    """A save's answer can meet another Choice than it was given to, if a rule has changed since."""
    kinds = [type(part) for part in value] if isinstance(value, list) else None
    if isinstance(choice, Act):
        return value is None or kinds == [str, str, list]
    if isinstance(choice, Roll | Trace):
        return value is None or (kinds is not None and set(kinds) <= {int})
    return isinstance(value, bool) == isinstance(choice, Confirm)


def _meant(choice: Choice, value: Any) -> Any:
    if isinstance(choice, Pick):
        return next((option for option in choice.options if _plain(option) == value), value)
    if isinstance(choice, Act) and value:
        return Deed(value[0], value[1], tuple(value[2]))
    return tuple(value) if isinstance(value, list) else value


def _tell(record: WeakMethod[Callable[[Event], None]], event: Event) -> None:
    if listener := record():
        listener(event)


class Table:
    """Plays a battle one answer at a time.

    >>> from rules.files.staging import load_map, stage
    >>> from rules.gambits.autopilot import Autopilot
    >>> table, autopilot = Table(stage(load_map("river-ford"), seed=1)), Autopilot()
    >>> while table.choice:
    ...     table.answer(autopilot.answer(table.choice))
    >>> table.battle.result in ("victory", "defeat")
    True
    """

    def __init__(
        self,
        battle: Battle,
        watcher: Callable[[Event, Battle], object] | None = None,
        rolls_by_hand: Callable[[Roll], bool] = lambda _: False,
        *,
        past: Iterable[Checkpoint] = (),
        events: Iterable[Event] = (),
        answers: Iterable[Answer] | None = None,
    ) -> None:
        """The seeded dice answer every Roll but those that `rolls_by_hand` picks out.

        `watcher` is told of each Event as it happens, but not of those that are replayed.
        To take up a saved battle, give the checkpoints and Events before `battle`, and the answers since.
        """
        self.watcher, self.rolls_by_hand = watcher, rolls_by_hand
        self.history, self.events = list(past), list(events)
        self.undone: list[Answer] = []
        self.choice: Choice | None = None
        self._replaying = self._is_trial = False
        self._start_from(battle, answers)

    def _start_from(self, battle: Battle, answers: Iterable[Answer] | None) -> None:
        # Held weakly, so that a table that is let go takes its history with it at once.
        self.battle, battle.listener = battle, partial(_tell, WeakMethod(self._record))
        self._resolving: Resolving[None] | None = None
        self._replaying = answers is not None
        try:
            self._send(None)
            for answer in answers or ():
                # A save can outlive the rules that it was played under; it then resumes a little earlier.
                if not self._give(answer):
                    break
        finally:
            self._replaying = False
        self.throw_dice()

    def _record(self, event: Event) -> None:
        self.events.append(event)
        if self.watcher and not self._replaying:
            self.watcher(event, self.battle)

    def _send(self, value: Any) -> None:
        """Run to the next Choice, or to the battle's end."""
        while True:
            if self._resolving is None:
                if self._is_trial:
                    self.choice = None
                    return
                if self.history and not self.history[-1].answers:
                    self.history.pop()
                earlier = self.history[-1].battle if self.history else None
                self.history.append(Checkpoint(self.battle.keepsake(earlier), len(self.events)))
                if self.battle.result:
                    self.choice = None
                    return
                self._resolving, value = advance(self.battle), None
            try:
                self.choice = self._resolving.send(value)
                return
            except StopIteration:
                self._resolving = None

    def throw_dice(self) -> None:
        while isinstance(roll := self.choice, Roll) and not self.rolls_by_hand(roll):
            self.throw_for(roll)

    def throw_for(self, roll: Roll) -> None:
        """Have the seeded dice answer the pending Roll."""
        faces = self.battle.throw(roll.sides, roll.count)
        self.battle.rolls -= 1
        self._give(Answer(value=list(faces), seeded=True))

    def _give(self, answer: Answer) -> bool:
        choice = self.choice
        if choice is None or (answer.edit and answer.edit.fault(self.battle)):
            return False
        if answer.edit:
            self.history[-1].answers.append(answer)
            self._make(answer.edit, choice)
            return True
        if not _is_kind_for(choice, answer.value) or choice.fault(value := _meant(choice, answer.value)):
            return False
        self.history[-1].answers.append(answer)
        self.battle.rolls += answer.seeded
        if answer.why and choice.by:
            self.battle.emit(Noted(text=f"{choice.by.name} {answer.why}", who=choice.by.id, cause="why"))
        self._send(value)
        return True

    def _make(self, edit: AnyEdit, choice: Choice) -> None:
        battle = self.battle
        hand.make(battle, edit)
        if self.is_between_actions:
            starts_afresh = edit.restarts or not (isinstance(choice, Act) and choice.kind == "gambit")
        else:
            starts_afresh = edit.cuts_short(choice) or (edit.restarts and not battle.resolving)
        if battle.result or starts_afresh:
            if battle.resolving and not battle.result:
                battle.emit(Noted(text=f"{battle.resolving[0][2]} is cut short", cause="hand"))
            self._abandon()
            self._end_moves()
            if battle.scenario and not battle.result:
                battle.scenario.judge(battle)
            self._send(None)
        elif choice.refresh:
            choice.refresh(choice)

    def _end_moves(self) -> None:
        """An action can be cut short while someone is passing through another."""
        trails: dict[str, list[Square]] = {}
        for event in self.events[self.history[-1].events :]:
            if isinstance(event, Stepped):
                trails.setdefault(event.who, []).append(event.start)
        for name, trail in trails.items():
            step_clear(self.battle, self.battle[name], trail)

    @property
    def is_between_actions(self) -> bool:
        return not self.battle.resolving and (isinstance(self.choice, Act) or _is_next(self.choice))

    def _abandon(self) -> None:
        if self._resolving:
            self._resolving.close()
        self._resolving = None

    def answer(self, value: Any, by_hand: bool = True, why: str = "") -> None:
        """Raises Refused, and changes nothing, if the answer is not allowed."""
        if self.choice is None:
            raise Refused("the battle is over")
        if fault := self.choice.fault(value):
            raise Refused(fault)
        self._go(Answer(value=_plain(value), label=self._label(self.choice, value) if by_hand else "", why=why))

    def overrule(self, edit: AnyEdit) -> None:
        """Make one of the Umalagad's changes. Raises Refused if it cannot be made."""
        if fault := "the battle is over" if self.choice is None else edit.fault(self.battle):
            raise Refused(fault)
        self._go(Answer(edit=edit, label=hand.make(self.battle.copy(), edit)))

    def _go(self, answer: Answer) -> None:
        if answer.label:
            self.undone.clear()
        elif self.undone:
            del self.undone[-1 if self.undone[-1] == answer else 0 :]
        self._give(answer)
        self.throw_dice()

    def _label(self, choice: Choice, value: Any) -> str:
        if isinstance(value, Deed):
            return f"{self.battle[value.who].name}: {self.battle.content.action(value.action).name}"
        if _is_next(choice):
            return f"{self.battle[value].name} Fulminates"
        what = "End" if isinstance(choice, Act) and choice.kind == "turn" else choice.prompt
        return f"{choice.by.name}: {what}" if choice.by else what

    def rewind(self, index: int, kept: int = 0) -> list[Answer]:
        """Go back to a checkpoint and give the first of its answers again. Returns the answers dropped."""
        checkpoint = self.history[index]
        dropped = [answer for later in self.history[index:] for answer in later.answers][kept:]
        self._abandon()
        del self.history[index:], self.events[checkpoint.events :]
        self._start_from(checkpoint.battle.copy(), checkpoint.answers[:kept])
        return dropped

    def _last_by_hand(self) -> tuple[int, list[int]] | None:
        """The last checkpoint that has answers given by hand, and their places in it."""
        for index in reversed(range(len(self.history))):
            if given := [at for at, answer in enumerate(self.history[index].answers) if answer.label]:
                return index, given
        return None

    def _undo_point(self) -> tuple[int, int] | None:
        if not (last := self._last_by_hand()):
            return None
        index, given = last
        edits = [at for at in given if self.history[index].answers[at].edit]
        return index, next((at for at in given if at > edits[-1]), edits[-1]) if edits else given[0]

    @property
    def to_undo(self) -> str:
        """What `undo` would take back; empty if nothing."""
        point = self._undo_point()
        return self.history[point[0]].answers[point[1]].label if point else ""

    @property
    def to_redo(self) -> str:
        return next((answer.label for answer in reversed(self.undone) if answer.label), "")

    @property
    def can_back_out(self) -> bool:
        """Whether the last answer was given by hand, in this action, and no die has been rolled since."""
        answers = self.history[-1].answers
        return bool(answers and answers[-1].label and not answers[-1].edit)

    def back_out(self) -> None:
        """Take back one answer of the action being chosen."""
        if self.can_back_out:
            self.rewind(len(self.history) - 1, len(self.history[-1].answers) - 1)
            self.undone.clear()

    def undo(self) -> None:
        """Take back the last action chosen by hand, and all that followed. The dice go back with it."""
        if point := self._undo_point():
            self.undone += reversed(self.rewind(*point))

    def redo(self) -> None:
        """Give again what one undo took back."""
        checkpoint, given = self.history[-1], 0
        while self.undone:
            answer = self.undone[-1]
            if given and answer.label and (answer.edit or self.history[-1] is not checkpoint):
                break
            given += 1
            if not self._give(self.undone.pop()):
                self.undone.clear()
        self.throw_dice()

    def trial(self, kept: int | None = None) -> "Table":
        """The same Choice on a copy, which asks for every new Roll and stops at the end of the action.

        With `kept`, it is the Choice that followed that many of this action's answers.
        """
        checkpoint = self.history[-1]
        for fighter in checkpoint.battle.in_play():
            bearing_on(checkpoint.battle, fighter)  # Indexed once here, rather than again in every copy.
        trial = Table(checkpoint.battle.copy(), rolls_by_hand=lambda _: True, answers=checkpoint.answers[:kept])
        trial.events.clear()
        trial._is_trial = True
        return trial

    def close(self) -> None:
        """Let go of a trial at once. Left to the garbage collector, a run of previews ends in a pause."""
        self._abandon()
        self.battle.listener = self.battle.heeds = None


def _is_next(choice: Choice | None) -> bool:
    return isinstance(choice, Pick) and choice.kind == "next"


def reenact(start: Checkpoint, end: Checkpoint, events: Sequence[Event]) -> list[tuple[Event, Battle]]:
    """The Events from one checkpoint to the next, each with the battle as it then stood.

    Where today's rules would play it otherwise, the battle's own Events are kept, with the battle as they left it.
    """
    played: list[tuple[Event, Battle]] = []
    table = Table(start.battle.copy(), lambda event, battle: played.append((event, battle.copy())), lambda _: True)
    table.undone = start.answers[::-1]
    while table.undone:
        table.redo()
    happened = list(events[start.events : end.events])
    played = played[: len(happened)]
    return played if [event for event, _ in played] == happened else [(event, end.battle) for event in happened]
