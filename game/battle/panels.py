"""What lies round the battlefield: the top bar, the side panel with its dice and log, and the foot."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.battle import sheets, top_bar
from game.battle.fighter_card import CARD, draw_fighter_card
from game.battle.forecast import Forecast
from game.battle.glossary import glossary_for
from game.battle.hands import Hands
from game.battle.layout import draw_caption, side_panel
from game.battle.log import Log
from game.battle.prompt import Prompt, awaited
from game.battle.tokens import cast_awaiting_tokens, is_attacking, with_tokens
from game.battle.toolbox import TOOLS
from game.ui import paint
from game.ui.column import Column, floating
from game.ui.trickle import Trickle
from game.ui.ui import Button, Tip, Ui
from rules.battle.abilities import beats
from rules.battle.actions import STRIDE, anytime_deeds
from rules.battle.cast import shown_dice
from rules.battle.choices import Act, Choice, Pick, Roll
from rules.battle.hand import ChooseRow
from rules.battle.pool import ATTACK_DIE
from rules.effects.cards import Card
from rules.effects.words import counted

if TYPE_CHECKING:
    from game.battle.screen import BattleScreen


def _cause_of(choice: Choice) -> Card | None:
    """The card of the action or condition that is asking."""
    scope = None if isinstance(choice, Act) or cast_awaiting_tokens(choice) else choice.scope
    if scope and scope.action:
        return sheets.card_of_action(scope.battle.content, scope.action)
    if scope and scope.held and scope.battle.content.condition(scope.held.key).sort != "note":
        return sheets.card_of_condition(scope.battle.content, scope.held.key)
    return None


class Panels:
    def __init__(self, screen: BattleScreen) -> None:
        self.screen, self.glossary = screen, glossary_for(screen.session.library)
        self.log, self.top_bar = Log(), top_bar.TopBar()
        self._figures = Trickle(1)

    def draw(self, ui: Ui, field: Rect, side: Rect, hands: Hands | None, seen: Forecast) -> None:
        self._draw_side(ui, side, hands, seen)
        choice = hands.choice if hands else None
        up_next = choice.options if isinstance(choice, Pick) and choice.kind == "next" else ()
        self.top_bar.draw(ui, self.screen.playback.shown, self._buttons(), self.screen.pick_fighter, up_next)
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
        tool, choice = self.screen.tool, hands.choice if hands else None
        dice_matter = not tool and bool(choice is None or isinstance(choice, Roll) or cast_awaiting_tokens(choice))
        with side_panel(
            ui, inner, self.log, self.screen.playback.tray, dice_matter, partial(self._token_for, hands)
        ) as column:
            if tool:
                tool.draw_side(column)
            else:
                self._draw_sheets(column, hands, seen)

    def _token_for(self, hands: Hands | None, sides: int) -> Callable[[], object] | None:
        """What a click on a die that missed does."""
        if hands and cast_awaiting_tokens(hands.choice) and is_attacking(hands.choice) == (sides == ATTACK_DIE):
            return partial(self._put_token, hands)
        return None

    def _put_token(self, hands: Hands) -> None:
        hands.tokens += 1
        self.screen.playback.tray.show(*shown_dice(with_tokens(hands.choice, hands.tokens)))
        if hands.choice.fault(hands.tokens + 1):
            hands.session.answer(hands.tokens)

    def _draw_sheets(self, column: Column, hands: Hands | None, seen: Forecast) -> None:
        battle, pointed, start = self.screen.playback.shown, self.screen.inspected, column.top

        def section() -> Column:
            if column.top > start:
                column.rule()
            return column

        if seen.refusal:
            section().text(seen.refusal, 14, paint.FOE, bold=True)
        if seen.odds or seen.lines:
            sheets.show_forecast(section(), seen, self.glossary)
        armed = hands.armed if hands and hands.armed and hands.armed.action != STRIDE else None
        hovered = battle.fighters.get((pointed and pointed.piece) or self.screen.pinned)
        if armed and not (hovered and seen.odds):
            cost = counted(battle.content.action(armed.action).cost(armed.upgrades), "Beat")
            sheets.show_card(
                section(), sheets.card_of_action(battle.content, armed.action), self.glossary, cost, armed.upgrades
            )
        cause = _cause_of(hands.choice) if hands else None
        if cause and not (hovered and seen.odds):
            sheets.show_card(section(), cause, self.glossary)
        cast = cast_awaiting_tokens(hands.choice) if hands else None
        if cast and cast.target and not hovered:
            hovered = battle[cast.target.id]
        if fighter := hovered or (None if armed or cause else battle.active):
            choose_row = (
                (lambda face: self.screen.session.overrule(ChooseRow(face=face)))
                if self.screen.session.is_holding
                else None
            )
            sheets.show_fighter(section(), battle, fighter, self.glossary, choose_row)
            if hovered and hovered is not battle.active and not (armed or cause) and hands and hands.bar:
                kept = hovered.id == self.screen.pinned
                column.text("Esc puts this sheet away." if kept else "Click to keep this sheet open.", 11, paint.DIM)
        elif not armed and not cause:
            sheets.show_briefing(section(), self.screen.session.sitting, battle)
        if pointed and pointed.square in battle.board:
            sheets.show_square(section(), battle, pointed.square, self.glossary)
        elif pointed and hands and hands.pointing and pointed.square in hands.pointing.beyond_the_edge():
            section().heading("The edge of the battlefield", 15)

    def _draw_foot(self, ui: Ui, room: Rect, hands: Hands | None) -> None:
        battle = self.screen.playback.shown
        fighter = hands.choice.by if hands and isinstance(hands.choice, Act) and hands.choice.by else battle.active
        has_card = room.w > ui.px(700)
        if fighter and has_card:
            card = Rect(room.x, room.bottom - ui.px(CARD[1]), ui.px(CARD[0]), ui.px(CARD[1]))
            draw_fighter_card(ui, battle, battle[fighter.id], card, self._figures.lets_in(ui, fighter.id))
            room = Rect(card.right + ui.px(8), room.y, room.right - card.right - ui.px(8), room.h)
        foot = room.bottom
        if self.screen.tool:
            draw_caption(ui, self.screen.view.area, self.screen.tool.hint, paint.GOLD)
            ui.tab_starts_in = "side"
        elif hands:
            foot = hands.bar.draw(ui, room, hands.armed) - ui.px(6) if hands.bar else foot
            prompt, (who, colour) = Prompt(hands, self.glossary, self.screen.open_teeth), awaited(hands.choice)
            if fighter and hands.bar and not has_card:
                who += f", {counted(beats(battle, battle[fighter.id]), 'Beat')}"
            draw_caption(ui, self.screen.view.area, f"{who}: {prompt.headline()}", colour)
            if prompt.has_body and not (hands.bar and hands.bar.showing_more):
                width, most = min(room.w, ui.px(prompt.width)), foot - room.y - ui.px(44)
                with floating(ui, "fit prompt", width, most, bottomright=(room.right, foot)) as column:
                    prompt.draw(column)
                ui.tab_starts_in = "fit prompt"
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
