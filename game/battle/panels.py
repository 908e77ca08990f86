"""What lies round the battlefield: the top bar, the side panel with its dice and log, and the foot."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.battle import sheets, top_bar
from game.battle.action_bar import CARD, draw_fighter_card
from game.battle.forecast import Forecast
from game.battle.glossary import glossary_for
from game.battle.hands import Hands
from game.battle.layout import draw_caption
from game.battle.log import Log
from game.battle.prompt import Prompt, awaited
from game.battle.toolbox import TOOLS
from game.ui import paint
from game.ui.column import Column, floating, scrolling
from game.ui.ui import Button, Tip, Ui
from rules.battle.actions import STRIDE, anytime_deeds
from rules.battle.attack import Cast
from rules.battle.cast import shown_dice
from rules.battle.choices import Act, Pick, Roll
from rules.battle.hand import ChooseRow
from rules.effects.words import counted

if TYPE_CHECKING:
    from game.battle.screen import BattleScreen

_ATTACK_DIE = 10


class Panels:
    def __init__(self, screen: BattleScreen) -> None:
        self.screen, self.glossary = screen, glossary_for(screen.session.library)
        self.log, self.top_bar = Log(), top_bar.TopBar()

    def draw(self, ui: Ui, field: Rect, side: Rect, hands: Hands | None, seen: Forecast) -> None:
        self._draw_side(ui, side, hands, seen)
        self.top_bar.draw(ui, self.screen.playback.shown, self._buttons(), self.screen.pick_fighter)
        self._draw_foot(ui, field.inflate(-ui.px(20), -ui.px(20)), hands)

    def _buttons(self) -> list[Button]:
        session, table = self.screen.session, self.screen.session.table
        tools = {name: partial(self.screen.command, name) for name in TOOLS}
        undo, redo, using = table.to_undo, table.to_redo, self.screen.tool.name if self.screen.tool else ""
        return [
            Button("Undo", partial(self.screen.command, "undo") if undo else None, Tip("Undo", undo), "undo"),
            Button("Redo", partial(self.screen.command, "redo") if redo else None, Tip("Redo", redo), "redo"),
            Button("Turn view", partial(self.screen.view.turn, 1), icon="turn"),
            Button(
                "Sight",
                tools["sight"],
                Tip("Sight and ruler", "Click one square and point at another."),
                "ranged",
                using == "sight",
            ),
            Button(
                "Threat",
                tools["threat"],
                Tip("Threat", "The chance that the enemies' Gambits reach each square."),
                "skull",
                using == "threat",
            ),
            Button(
                "Umalagad",
                tools["umalagad"] if session.table.choice else None,
                Tip("The Umalagad's hand", "Change anything."),
                "thunderbolt",
                using == "umalagad",
            ),
            Button("Menu", self.screen.open_menu, icon="menu"),
        ]

    def _draw_side(self, ui: Ui, inner: Rect, hands: Hands | None, seen: Forecast) -> None:
        """A sheet that follows the pointer cannot be scrolled, so it takes what room it needs from the log and tray."""
        gap, tray = ui.px(8), Rect(inner.x, 0, inner.w - ui.px(9), min(ui.px(92), inner.h // 5))
        tray.bottom = inner.bottom
        has_dice = not hands or isinstance(hands.choice, Roll) or getattr(hands.choice, "kind", "") == "tokens"
        foot = tray.top - gap - inner.h // 7 if has_dice and not self.screen.tool else inner.bottom
        with scrolling(ui, "side", Rect(inner.topleft, (inner.w, foot - inner.top))) as column:
            if self.screen.tool:
                self.screen.tool.draw_side(column)
            else:
                self._draw_sheets(column, hands, seen)
        top = max(min(foot, inner.top + ui.heights["side"]) + gap, inner.top + inner.h * 45 // 100)
        if top <= tray.top:
            self.screen.playback.tray.draw(ui, tray, partial(self._token_for, hands))
        if (log := Rect(tray.x, top, tray.w, tray.top - gap - top)).h > ui.px(24):
            ui.surface.fill(paint.TRIM, (log.x, log.y, log.w, 1))
            self.log.draw(ui, Rect(log.x, log.y + ui.px(4), log.w, log.h - ui.px(4)))

    def _token_for(self, hands: Hands | None, sides: int) -> Callable[[], object] | None:
        """What a click on a die that missed does."""
        choice = hands.choice if hands else None
        if hands and isinstance(choice, Pick) and choice.kind == "tokens" and choice.scope and choice.scope.cast:
            cast = choice.scope.cast
            if (choice.by is cast.attack.attacker) == (sides == _ATTACK_DIE):
                return partial(
                    self._put_token,
                    hands,
                    cast,
                    "turned_hits" if sides == _ATTACK_DIE else "turned_defends",
                    choice.options[-1],
                )
        return None

    def _put_token(self, hands: Hands, cast: Cast, turned: str, most: int) -> None:
        hands.tokens += 1
        self.screen.playback.tray.show(*shown_dice(replace(cast, **{turned: getattr(cast, turned) + hands.tokens})))
        if hands.tokens == most:
            hands.session.answer(hands.tokens)

    def _draw_sheets(self, column: Column, hands: Hands | None, seen: Forecast) -> None:
        battle, pointed, start = self.screen.playback.shown, self.screen.pointed, column.top

        def section() -> Column:
            if column.top > start:
                column.rule()
            return column

        if seen.odds or seen.lines:
            sheets.show_forecast(section(), seen, self.glossary)
        armed = hands.armed if hands and hands.armed and hands.armed.action != STRIDE else None
        hovered = battle.fighters.get((pointed and pointed.piece) or self.screen.pinned)
        if armed and not (hovered and seen.odds):
            cost = counted(battle.content.action(armed.action).cost(armed.upgrades), "Beat")
            sheets.show_card(
                section(), sheets.card_of_action(battle.content, armed.action), self.glossary, cost, armed.upgrades
            )
        if fighter := hovered or (None if armed else battle.active):
            choose_row = (
                (lambda face: self.screen.session.overrule(ChooseRow(face=face)))
                if self.screen.session.is_holding
                else None
            )
            sheets.show_fighter(section(), battle, fighter, self.glossary, choose_row)
        elif not armed and self.screen.session.sitting.briefing:
            section().heading(self.screen.session.sitting.title, 17)
            column.text(self.screen.session.sitting.briefing, 13, paint.MUTED)
        if pointed and pointed.square in battle.board:
            sheets.show_square(section(), battle, pointed.square, self.glossary)

    def _draw_foot(self, ui: Ui, room: Rect, hands: Hands | None) -> None:
        battle = self.screen.playback.shown
        fighter = hands.choice.by if hands and isinstance(hands.choice, Act) and hands.choice.by else battle.active
        if fighter and room.w > ui.px(700):
            card = Rect(room.x, room.bottom - ui.px(CARD[1]), ui.px(CARD[0]), ui.px(CARD[1]))
            draw_fighter_card(ui, battle, battle[fighter.id], card)
            room = Rect(card.right + ui.px(8), room.y, room.right - card.right - ui.px(8), room.h)
        foot = room.bottom
        if self.screen.tool:
            draw_caption(ui, self.screen.view.area, self.screen.tool.hint, paint.GOLD)
        elif hands:
            foot = hands.bar.draw(ui, room, hands.armed) - ui.px(6) if hands.bar else foot
            prompt, (who, colour) = Prompt(hands, self.glossary), awaited(hands.choice)
            draw_caption(ui, self.screen.view.area, f"{who}: {prompt.headline()}", colour)
            if prompt.has_body and not (hands.bar and hands.bar.showing_more):
                width, most = min(room.w, ui.px(prompt.width)), foot - room.y - ui.px(44)
                with floating(ui, "fit prompt", width, most, bottomright=(room.right, foot)) as column:
                    prompt.draw(column)
        else:
            draw_caption(ui, self.screen.view.area, *self.screen.playback.banner)
            Column(ui, room.x, foot - ui.px(34), room.w).buttons(self._waiting_buttons(), 34, centred=True)

    def _waiting_buttons(self) -> list[Button]:
        session = self.screen.session
        if session.is_holding and not self.screen.playback.busy:
            return [
                Button(
                    "Go on",
                    session.release,
                    Tip("Let it act", "Or click a row of its Gambit to choose for it."),
                    lit=True,
                )
            ]
        buttons = [
            Button("Skip", partial(self.screen.command, "go-on"), Tip("Skip to the table's next choice"), "skip")
        ] * self.screen.busy
        if self.screen.busy and anytime_deeds(self.screen.playback.shown):
            tip = Tip("Cut in", "Stop before the next enemy action, to use something that works at any time.")
            buttons.append(Button("Cut in", partial(self.screen.command, "cut-in"), tip, lit=session.cutting_in))
        return buttons
