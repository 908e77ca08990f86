"""What the table is in the middle of choosing: the action picked up, its upgrades, and where it points."""

from typing import Any

from game.battle.action_bar import ActionBar
from game.battle.forecast import Forecast
from game.battle.occasion import concerned_by
from game.battle.pointing import Pointing, is_spatial
from game.battle.previews import Previews
from game.battle.session import Session
from game.ui.paint import CREAM
from game.ui.ui import Handler
from game.view.canvas import Late, never
from game.view.scene import Marks
from game.view.scene import Pick as Pointed
from rules.battle import actions
from rules.battle.choices import Act, Choice, Confirm, Deed, Pick


class Intent:
    """Made afresh for each Choice. An action is only taken, and paid for, once its first target is clicked."""

    def __init__(self, session: Session, choice: Choice) -> None:
        self.session, self.choice = session, choice
        self.armed: Deed | None = None
        self.hindrance: str | None = None
        """Why the action in hand cannot be taken."""
        self.pointing = Pointing(choice, session.table.battle) if is_spatial(choice) else None
        self.bar: ActionBar | None = None
        self.numbered: list[Handler | None] = []
        """The answers in the prompt, which the number keys give where there is no bar."""
        self._considered: list[Any] = []
        self._last_aimed: list[Any] = []
        """The latest answer to show odds."""
        self.typed = ""
        self.tokens = 0
        """Thunderbolt Tokens put on dice so far."""
        self.previews = Previews(session)
        if isinstance(choice, Act):
            self.bar = ActionBar(session, choice, self.pick_up)
            self.put_down()
        elif not _is_for_who_is_next(choice):
            self.previews.expect(None, self.pointing, ())

    @property
    def keyed(self) -> list[Handler | None]:
        return self.bar.keyed if self.bar else self.numbered

    @property
    def is_at_rest(self) -> bool:
        return (self.armed is None or self.armed.action == actions.STRIDE) and not (
            self.pointing and self.pointing.begun
        )

    @property
    def is_browsing(self) -> bool:
        """Whether a fighter that is pointed at is only being looked at."""
        return self.is_at_rest and (isinstance(self.choice, Act) or _is_for_who_is_next(self.choice))

    def _arm(self, deed: Deed | None) -> None:
        self.armed, self._last_aimed = deed, []
        self.hindrance = self.choice.fault(deed) if deed else None
        self.pointing = self.previews.pointing_for(deed) if deed and not self.hindrance else None
        on_the_bar = [each.deed for each in self.bar.offers if not (each.hindrance or each.group)] if self.bar else []
        self.previews.expect(deed, self.pointing, on_the_bar)

    def put_down(self) -> None:
        """With no action in hand, a click Strides."""
        if isinstance(self.choice, Act):
            stride = Deed(self.choice.by.id, actions.STRIDE) if self.choice.by else None
            self._arm(stride if stride and not self.choice.fault(stride) else None)
        elif self.pointing and self.pointing.begun:
            self.pointing.extend(())

    def pick_up(self, deed: Deed) -> None:
        """Picking up again an action that needs no target takes it."""
        if self.armed and self.armed[:2] == deed[:2] and not self.pointing and not self.hindrance:
            self.use()
        else:
            self._arm(deed)

    def toggle(self, name: str) -> None:
        assert self.armed
        upgrades = self.session.table.battle.content.action(self.armed.action).upgrades
        taken = set(self.armed.upgrades)
        if name in taken:
            taken = {other for other in taken if other != name and name not in upgrades[other].needs}
        else:
            taken = {
                other
                for other in taken
                if name not in upgrades[other].excludes and other not in upgrades[name].excludes
            }
            taken |= {name, *upgrades[name].needs}
        self._arm(self.armed._replace(upgrades=tuple(other for other in upgrades if other in taken)))

    def use(self) -> None:
        self.session.answer(self.armed)

    def give(self, answer: Any) -> None:
        """Answer the spatial Choice, taking the action in hand first if there is one."""
        if self.armed:
            self.use()
        choice = self.session.table.choice
        if isinstance(choice, Confirm):
            self.session.keep_for_later(answer)
        elif choice and not self.session.gone_back and not choice.fault(answer):
            self.session.answer(answer)

    def click(self, pointed: Pointed, adding: bool) -> bool:
        """Say whether the click meant anything to the Choice."""
        pointing = self.pointing
        if not pointing or (answer := pointing.answer_at(pointed)) is None:
            return False
        laying = (adding or pointing.by_clicks) and not isinstance(pointing.choice, Pick) and answer != pointing.begun
        if laying:
            pointing.extend(answer)
        if not laying or not pointing.goes_on:
            self.give(answer)
        return True

    def consider(self, answer: Any) -> None:
        """The pointer is on the button for this answer, so the next outlook is for it."""
        self._considered = [answer]

    def recall_odds(self) -> None:
        """The pointer has left its target for the side panel, where the odds have words to explain."""
        self._considered = self._considered or self._last_aimed

    def outlook(self, pointed: Pointed | None, late: Late = never, soon: Late = never) -> tuple[Any, Forecast]:
        """The answer that a click would give, and what would come of it."""
        considered, self._considered = self._considered, []
        if considered == [None] and isinstance(self.choice, Pick) and self.choice.picked:
            return None, self.previews.of((None,), late, soon)
        answer = next(iter(considered), None)
        if answer is None and self.pointing:
            answer = self.pointing.answer_at(pointed)
        if answer is None and self.pointing and pointed and (why := self.pointing.why_not(pointed)):
            return None, Forecast(refusal=why)
        seen = self._foresee(answer, late, soon)
        if seen.odds and not (self.armed and self.armed.action == actions.STRIDE):
            self._last_aimed = [answer]
        return answer, seen

    def marks(self, answer: Any) -> Marks:
        """What can be clicked; or, where the answer is not on the field, whom the question is about."""
        if self.pointing:
            return self.pointing.marks(answer)
        return Marks(rings={each.id: CREAM for each in concerned_by(self.choice)})

    def _foresee(self, answer: Any, late: Late, soon: Late) -> Forecast:
        answers = tuple(each for each in (self.armed, answer) if each is not None)
        if not answers or (self.pointing and answer is None) or _is_for_who_is_next(self.choice):
            return Forecast()
        return self.previews.of(answers, late, soon)


def _is_for_who_is_next(choice: Choice) -> bool:
    return isinstance(choice, Pick) and choice.kind == "next"
