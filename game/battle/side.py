"""The side panel of a battle: what is foreseen, in hand or pointed at, above the log and the dice."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.battle import sheets
from game.battle.forecast import Forecast
from game.battle.glossary import glossary_for
from game.battle.intent import Intent
from game.battle.layout import sheets_over_log
from game.battle.log import Log
from game.battle.occasion import concerned_by
from game.battle.tokens import cast_awaiting_tokens, is_attacking, with_tokens
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Ui
from game.view.scene import Pick as Pointed
from rules.battle.actions import STRIDE
from rules.battle.cast import shown_dice
from rules.battle.choices import Act, Choice, Confirm, Roll
from rules.battle.fighter import Fighter
from rules.battle.hand import ChooseRow
from rules.battle.pool import ATTACK_DIE
from rules.effects.cards import Card
from rules.effects.words import counted

if TYPE_CHECKING:
    from game.battle.screen import BattleScreen


def _cause_of(choice: Choice) -> Card | None:
    """The card of the action that is offered, or else of the action or condition that is asking."""
    scope = None if isinstance(choice, Act) or cast_awaiting_tokens(choice) else choice.scope
    if scope and isinstance(choice, Confirm) and (card := sheets.card_used_by(scope.battle.content, choice.steps)):
        return card
    if scope and scope.action:
        return sheets.card_of_action(scope.battle.content, scope.action)
    if scope and scope.held and scope.battle.content.condition(scope.held.key).sort != "note":
        return sheets.card_of_condition(scope.battle.content, scope.held.key)
    return None


class Notice(NamedTuple):
    """Something to read ahead of the sheets."""

    draw: Callable[[Column], None]
    needs_dice: bool


class SidePanel:
    def __init__(self, screen: BattleScreen) -> None:
        self.screen, self.glossary, self.log = screen, glossary_for(screen.session.library), Log()
        self.notice: Notice | None = None
        self._inspected: Pointed | None = None
        self._with_odds: Forecast | None = None

    def draw(self, ui: Ui, inner: Rect, intent: Intent | None, seen: Forecast) -> None:
        tool, choice = self.screen.tool, intent.choice if intent else None
        dice_matter = not tool and bool(isinstance(choice, Roll) or cast_awaiting_tokens(choice))
        dice_matter |= self.notice.needs_dice if self.notice else not tool and choice is None
        if seen.odds and seen is not self._with_odds:
            # They are at its top, and it cannot be scrolled back while pointing.
            self._with_odds, ui.scrolled["side"] = seen, 0
        log, tray, guard = self.log, self.screen.playback.tray, self.screen.app.mishaps.guard
        turn, is_idle = partial(self._token_for, intent), not (tool or self.notice) and self._is_idle(intent)
        with sheets_over_log(ui, inner, log, tray, dice_matter, turn, log_matters=is_idle) as column, guard():
            if self.notice:
                self.notice.draw(column)
            if tool:
                tool.draw_side(column)
            else:
                self._draw_sheets(column, intent, seen)

    def _is_idle(self, intent: Intent | None) -> bool:
        """Between two Fulminations, with nothing pointed at."""
        return bool(intent and intent.is_browsing and not (intent.bar or self.screen.inspected or self.screen.pinned))

    def _token_for(self, intent: Intent | None, sides: int) -> Callable[[], object] | None:
        """What a click on a die that missed does."""
        if not (intent and cast_awaiting_tokens(intent.choice)) or intent.choice.fault(intent.tokens + 1):
            return None
        return partial(self._put_token, intent) if is_attacking(intent.choice) == (sides == ATTACK_DIE) else None

    def _put_token(self, intent: Intent) -> None:
        intent.tokens += 1
        self.screen.playback.tray.show(*shown_dice(with_tokens(intent.choice, intent.tokens)))
        if intent.choice.fault(intent.tokens + 1):
            intent.session.answer(intent.tokens)

    def _draw_sheets(self, column: Column, intent: Intent | None, seen: Forecast) -> None:
        if not self.screen.view.hurried:
            self._inspected = self.screen.inspected
        battle, pointed, start = self.screen.playback.shown, self._inspected, column.top

        def section() -> Column:
            if column.top > start:
                column.rule()
            return column

        if seen.refusal:
            section().text(seen.refusal, 14, paint.FOE, bold=True)
        if seen.odds or seen.lines:
            sheets.show_forecast(section(), seen, self.glossary)
        armed = intent.armed if intent and intent.armed and intent.armed.action != STRIDE else None
        card = sheets.card_of_action(battle.content, armed.action) if armed else intent and _cause_of(intent.choice)
        singled_out = self._singled_out(intent)
        if card and not (singled_out and seen.odds):
            cost = counted(battle.content.action(armed.action).cost(armed.upgrades), "Beat") if armed else ""
            sheets.show_card(section(), card, self.glossary, cost, armed.upgrades if armed else ())
        if fighter := singled_out or (None if card else battle.active):
            choose_row = self._choose_row if self._awaits_a_row else None
            sheets.show_fighter(section(), battle, fighter, self.glossary, choose_row)
            if fighter is not battle.active and not card and intent and intent.bar:
                kept, away = fighter.id == self.screen.pinned, f"{column.ui.keycaps['back']} puts this sheet away."
                column.text(away if kept else "Click to keep this sheet open.", 11, paint.DIM)
        elif not (card or self.notice or (pointed and column.ui.enlarged > 1)):
            sheets.show_briefing(section(), self.screen.session.sitting, battle)
        if pointed and pointed.square in battle.board:
            sheets.show_square(section(), battle, pointed.square, self.glossary)
        elif pointed and intent and intent.pointing and pointed.square in intent.pointing.beyond_the_edge():
            section().heading("The edge of the battlefield", 15)

    def _singled_out(self, intent: Intent | None) -> Fighter | None:
        """Whoever is pointed at, or pinned, or else whom the question is about."""
        pointed, concerned = self._inspected, concerned_by(intent.choice) if intent and not intent.pointing else []
        name = (pointed and pointed.piece) or self.screen.pinned or (concerned[0].id if concerned else "")
        return self.screen.playback.shown.fighters.get(name)

    @property
    def _awaits_a_row(self) -> bool:
        session = self.screen.session
        return session.is_holding and not ChooseRow(face=1).fault(session.table.battle)

    def _choose_row(self, face: int) -> None:
        self.screen.session.overrule(ChooseRow(face=face))
