"""A Table with its seats filled: who answers by hand, what is saved, and what happens when a rule breaks."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from game.battle.debts import Debts
from game.battle.habits import UNSETTLED, by_habit
from game.battle.seating import Seating
from game.ledger import LedgerFile
from game.mishaps import Mishaps
from game.settings import Habit
from rules.battle.abilities import beats
from rules.battle.choices import Act, Choice, Confirm, Deed, Refused, Roll
from rules.battle.hand import AnyEdit
from rules.battle.table import Table
from rules.files.autosaves import Autosaver, Label
from rules.files.library import Library
from rules.files.saves import Saver, Sitting
from rules.gambits.autopilot import Autopilot
from rules.teeth import Debt

T = TypeVar("T")


class Session:
    def __init__(
        self,
        table: Table,
        sitting: Sitting,
        library: Library,
        habits: dict[str, Habit],
        mishaps: Mishaps,
        ledger: LedgerFile,
    ) -> None:
        self.table, self.sitting, self.library, self.habits, self.mishaps = table, sitting, library, habits, mishaps
        self.autopilot = Autopilot(sitting.temperament)
        self.saver, self.autosaver = Saver(library), Autosaver()
        self.debts = Debts(table, sitting, ledger)
        self.changes = 0
        """Goes up whenever the battle or its pending Choice may have changed."""
        self.cutting_in = False
        """Whether someone wants to act before the next enemy step."""
        self.gone_back = False
        """Whether an error in a rule has just sent the battle back, so that its Events never happened."""
        self.stalled = False
        """Whether the autopilot is waiting for the table: after an error, or before a change that could be redone."""
        self._released: object = None
        self._kept: tuple[Any, int] | None = None
        """An answer given ahead of its Choice, and how many Events there were then."""
        table.rolls_by_hand = self._rolls_by_hand
        # Only looking at an older save must not give back the Debts spent since.
        self._change(table.throw_dice, settles=False)

    def _rolls_by_hand(self, roll: Roll) -> bool:
        by = roll.by
        return by is not None and not self.sitting.real_dice.isdisjoint((by.id, by.team, by.owner))

    @property
    def seats(self) -> Seating:
        """As they are now."""
        return Seating(self.table.battle, dict(self.habits), set(self.sitting.empty_chairs), self.sitting.temperament)

    @property
    def is_holding(self) -> bool:
        """Whether an enemy is waiting for the Umalagad's word."""
        choice, battle = self.table.choice, self.table.battle
        gambit = isinstance(choice, Act) and choice.kind == "gambit"
        is_held = gambit and self.sitting.holds_enemies and self._released != battle.rhythm.fulminations
        return is_held or (self.stalled and choice is not None)

    def release(self) -> None:
        self.stalled, self._released = False, self.table.battle.rhythm.fulminations
        self.changes += 1

    def _by_habit(self, choice: Choice) -> Any:
        """The answer that the table does not need to be asked for, if there is one."""
        if isinstance(choice, Act) and choice.kind == "pause" and not self.cutting_in:
            return None
        if isinstance(choice, Act) and choice.kind == "turn" and choice.by and not beats(self.table.battle, choice.by):
            own = (deed for deed in choice.deeds if deed.who == choice.by.id)
            return None if all(self.hindrance(choice, deed) for deed in own) else UNSETTLED
        return by_habit(choice, self.habits)

    def is_automatic(self, choice: Choice) -> bool:
        if isinstance(choice, Roll):
            return not self._rolls_by_hand(choice)
        if self.seats.is_piloted(choice):
            return True
        return self._by_habit(choice) is not UNSETTLED

    @property
    def asking(self) -> Choice | None:
        """The pending Choice, if it is the table's to make."""
        choice = self.table.choice
        return choice if choice and not self.is_automatic(choice) else None

    def step(self) -> bool:
        """Give one automatic answer, if one is due, and say whether it was."""
        choice = self.table.choice
        if choice is None or self.is_holding or not self.is_automatic(choice):
            return False

        def give() -> None:
            if isinstance(choice, Roll):
                self.table.throw_dice()
            elif self.seats.is_piloted(choice):
                self.table.answer(self.autopilot.answer(choice), by_hand=False, why=self.autopilot.why)
            else:
                self.table.answer(self._by_habit(choice), by_hand=False)

        self._change(give)
        self._give_what_was_kept()
        return True

    def answer(self, value: Any, why: str = "") -> None:
        """Raises Refused if the answer is not allowed."""
        if fault := self.table.choice.fault(value) if self.table.choice else "the battle is over":
            raise Refused(fault)
        self.cutting_in, self.stalled = self.cutting_in and value is not None, False
        self._change(lambda: self.table.answer(value, why=why))
        self._give_what_was_kept()

    def keep_for_later(self, value: Any) -> None:
        """Give it once the offers now being made are declined, unless something has happened meanwhile."""
        self._kept = value, len(self.table.events)

    def _give_what_was_kept(self) -> None:
        table, kept, self._kept = self.table, self._kept, None
        answers, choice = table.history[-1].answers, table.choice
        if not (kept and choice and answers and answers[-1].value is False and kept[1] == len(table.events)):
            return
        if isinstance(choice, Confirm):
            self._kept = kept
        elif not choice.fault(kept[0]):
            self.answer(kept[0])

    def overrule(self, edit: AnyEdit) -> None:
        if fault := edit.fault(self.table.battle) if self.table.choice else "the battle is over":
            raise Refused(fault)
        self._change(lambda: self.table.overrule(edit))

    def spend(self, debt: Debt, bought: str, edit: AnyEdit) -> None:
        def both() -> None:
            self.table.overrule(edit)
            self.table.overrule(self.debts.spending(debt, bought))

        self._change(both)

    def let_the_dice_roll(self) -> None:
        if isinstance(roll := self.table.choice, Roll):
            self._change(lambda: self.table.throw_for(roll))

    def undo(self) -> None:
        self._kept = None
        self._travel(self.table.undo)

    def redo(self) -> None:
        self._travel(self.table.redo)

    def _travel(self, way: Callable[[], None]) -> None:
        """An enemy that played on from just before one of the Umalagad's changes would leave nothing to redo."""

        def go() -> None:
            way()
            if self.table.undone and self.debts.is_spending(self.table.undone[-1]):
                # A Debt and what it bought are one step.
                way()
            choice, undone = self.table.choice, self.table.undone
            self.stalled = bool(choice and undone and undone[-1].edit and self.is_automatic(choice))

        self._change(go)

    def back_out(self) -> None:
        self._kept = None
        self._change(self.table.back_out)

    def foresee(self, look: Callable[[], T]) -> T | None:
        """A rule that breaks in a preview is left to break, and be reported, when it is really played."""
        try:
            return look()
        except Exception:
            if self.mishaps.strict:
                raise
            return None

    def hindrance(self, choice: Act, deed: Deed) -> str | None:
        """One broken action must not keep a fighter from its others."""
        with self.mishaps.guard():
            return choice.hindrance(deed)
        return "its rules are broken"

    def encoded(self) -> bytes:
        return self.saver.encode(self.table, self.sitting)

    def save(self) -> None:
        self.changes += 1
        battle = self.table.battle
        self.autosaver.save(self.encoded(), Label(self.sitting.title, battle.rhythm.strike, battle.result or ""))

    def _change(self, change: Callable[[], object], settles: bool = True) -> None:
        try:
            change()
        except Exception as error:
            outcome = "The battle is back at the start of the action; the Umalagad's hand can get round it."
            self.mishaps.report(error, outcome, self.encoded)
            self._go_back()
        if settles:
            self.debts.settle()
        self.save()

    def _go_back(self) -> None:
        self.table.undone.clear()
        self.table.rolls_by_hand = lambda _: True
        for index in reversed(range(len(self.table.history))):
            # The step that broke may need no answer, and would break again; then go one further back.
            with suppress(Exception):
                self.table.rewind(index)
                break
        self.table.rolls_by_hand, self.stalled, self.gone_back = self._rolls_by_hand, True, True
