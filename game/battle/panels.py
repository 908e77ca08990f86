"""What lies round the battlefield: the top bar, the side panel with its dice and log, and the foot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.battle import top_bar
from game.battle.fighter_card import draw_fighter_card
from game.battle.forecast import Forecast
from game.battle.glossary import glossary_for
from game.battle.intent import Intent
from game.battle.layout import draw_caption, foot_of
from game.battle.prompt import Prompt, awaited
from game.battle.side import SidePanel
from game.battle.toolbox import TOOLS
from game.ui import paint
from game.ui.column import Column
from game.ui.trickle import Trickle
from game.ui.ui import Button, Tip, Ui
from rules.battle.abilities import beats
from rules.battle.actions import anytime_deeds
from rules.battle.choices import Act, Confirm, Pick
from rules.effects.words import counted

if TYPE_CHECKING:
    from game.battle.screen import BattleScreen


class Panels:
    def __init__(self, screen: BattleScreen) -> None:
        self.screen, self.glossary = screen, glossary_for(screen.session.library)
        self.side, self.top_bar = SidePanel(screen), top_bar.TopBar()
        self._figures = Trickle(1)

    def draw(self, ui: Ui, field: Rect, side: Rect, intent: Intent | None, seen: Forecast) -> None:
        self.side.draw(ui, side, intent, seen)
        choice = intent.choice if intent else None
        up_next = choice.options if isinstance(choice, Pick) and choice.kind == "next" else ()
        up_next = (*up_next, *self.screen.playback.shown.rhythm.queue)
        with self.screen.app.mishaps.guard():
            self.top_bar.draw(ui, self.screen.playback.shown, self._buttons(), self.screen.pick_fighter, up_next)
        self._draw_foot(ui, *foot_of(ui, field), intent)

    def _buttons(self) -> list[Button]:
        table = self.screen.session.table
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
                tools["umalagad"],
                Tip("The Umalagad's hand", "Change anything."),
                "thunderbolt",
                using == "umalagad",
            ),
            Button("Menu", self.screen.open_menu, icon="menu"),
        ]

    def _draw_foot(self, ui: Ui, card: Rect | None, room: Rect, intent: Intent | None) -> None:
        battle = self.screen.playback.shown
        fighter = (
            intent.choice.by
            if intent and isinstance(intent.choice, Act | Confirm) and intent.choice.by
            else battle.active
        )
        if fighter and card:
            draw_fighter_card(ui, battle, battle[fighter.id], card, self._figures.lets_in(ui, fighter.id))
        elif card:
            room = room.union(card)
        foot = room.bottom
        if self.screen.tool:
            draw_caption(ui, self.screen.view.area, self.screen.tool.hint, paint.GOLD)
            ui.tab_starts_in = "side"
        elif intent:
            prompt = Prompt(intent, self.glossary, self.screen.open_teeth, is_flat=card is None)
            if intent.bar and (intent.bar.showing_more or not prompt.replaces_the_bar):
                foot = intent.bar.draw(ui, room, intent.armed) - ui.px(6)
            who, colour = awaited(intent.choice)
            if fighter and intent.bar and not card:
                who += f", {counted(beats(battle, battle[fighter.id]), 'Beat')}"
            draw_caption(ui, self.screen.view.area, f"{who}: {prompt.headline()}", colour)
            if prompt.has_body and not (intent.bar and intent.bar.showing_more):
                prompt.show(ui, room.move_to(h=foot - room.y))
        else:
            draw_caption(ui, self.screen.view.area, *self._waiting_caption())
            Column(ui, room.x, foot - ui.px(34), room.w).buttons(self._waiting_buttons(), 34, centred=True)

    def _waiting_caption(self) -> tuple[str, str]:
        playback = self.screen.playback
        if self.screen.session.is_holding and not playback.busy:
            who = playback.shown.active.name if playback.shown.active else "The battle"
            return f"The Umalagad: {who} waits for your word", paint.GOLD
        return playback.banner

    def _waiting_buttons(self) -> list[Button]:
        session = self.screen.session
        if not (session.table.choice or self.screen.busy):
            return [Button("How it ended", self.screen.open_ending, lit=True)]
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
