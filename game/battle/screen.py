"""The battle screen: lays the panels round the battlefield, and passes the table's input to the Choice."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.battle import sheets, top_bar
from game.battle.action_bar import CARD, draw_fighter_card
from game.battle.forecast import Forecast
from game.battle.glossary import glossary_for
from game.battle.hands import Hands
from game.battle.layout import draw_caption, lay_out
from game.battle.log import Log
from game.battle.playback import Playback
from game.battle.prompt import Prompt, awaited
from game.battle.scenery import ghost_of
from game.battle.session import Session
from game.battle.toolbox import TOOLS
from game.battle.tools import Tool
from game.screens.ending import Ending
from game.screens.menu import Menu
from game.ui import paint
from game.ui.column import Column, floating, scrolling
from game.ui.field import FieldScreen
from game.ui.screen import Message
from game.ui.ui import Button, Tip, Ui
from game.view.scene import Marks, Scene
from game.view.scene import Pick as Pointed
from rules.battle.actions import STRIDE, anytime_deeds
from rules.battle.cast import shown_dice
from rules.battle.choices import Act, Confirm, Pick
from rules.battle.hand import ChooseRow
from rules.battle.table import Table
from rules.board.board import Board
from rules.board.squares import Square
from rules.effects.words import counted
from rules.files.faults import BadFile
from rules.files.library import Library
from rules.files.saves import Sitting
from rules.files.spending import write_back

if TYPE_CHECKING:
    from game.app import App

_RAINS = ("light-rain", "storm", "thunderstorm")


class BattleScreen(FieldScreen):
    def __init__(self, app: App, table: Table, sitting: Sitting, library: Library) -> None:
        super().__init__(app)
        self.playback = Playback(
            table.battle.copy(), sitting.scenery, self.view, app.settings, app.sounds, sitting.picture
        )
        self.playback.look_at, table.watcher = self.show, self.playback.watch
        self.session = Session(table, sitting, library, app.settings.habits)
        self.glossary = glossary_for(library)
        self.log, self.top_bar = Log(), top_bar.TopBar()
        self.hands: Hands | None = None
        self.tool: Tool | None = None
        """What clicks on the battlefield do, in place of answering the Choice."""
        self.pinned = ""
        """The fighter whose sheet stays in the side panel until the next Fulmination."""
        self.skipping = False
        self._seen_changes = -1
        self._turn: str | None = None
        self._announced = False
        self._warned = ""

    @property
    def board(self) -> Board:
        return self.playback.shown.board

    def solid_scene(self) -> Scene:
        return self.playback.still

    def home(self) -> Square:
        active = self.playback.shown.active
        return active.at if active and active.in_play else super().home()

    @property
    def busy(self) -> bool:
        session = self.session
        return self.playback.busy or (
            session.table.choice is not None and self.hands is None and not session.is_holding
        )

    def update(self, dt: float) -> None:
        super().update(dt)
        session, playback = self.session, self.playback
        self.view.animates_changes = not self.app.settings.reduced_motion
        playback.update(dt)
        if self.skipping:
            playback.skip()
        self.app.sounds.rain(playback.shown.weather in _RAINS)
        if not playback.busy and not self.tool and not session.autosaver.busy:
            session.step()
        self._catch_up()
        if self._turn != (turn := playback.shown.turn and playback.shown.turn.who):
            self._turn, self.pinned = turn, ""
        self._tell_of_trouble()

    def _catch_up(self) -> None:
        """Once the Events have played, show the battle as it now is and put its Choice to the table."""
        session, playback = self.session, self.playback
        table = session.table
        self.log.catch_up(table.events, len(table.events) - len(playback.queue), table.battle)
        if session.changes != self._seen_changes:
            self.hands = None
        if playback.busy or session.changes == self._seen_changes:
            return
        self._seen_changes = session.changes
        playback.show(table.battle.copy())
        self.repoint()
        choice = session.asking
        self.skipping = self.skipping and choice is None and table.choice is not None and not session.is_holding
        if choice:
            self.hands, playback.banner = Hands(session, choice), ("", "")
            if isinstance(choice, Pick) and choice.kind == "tokens" and choice.scope and choice.scope.cast:
                playback.tray.show(*shown_dice(choice.scope.cast), not self.app.settings.reduced_motion)
        if table.choice is None and not self._announced:
            self.app.open(Ending(self.app, self))
            self._write_warband()
        self._announced = table.choice is None

    def _tell_of_trouble(self) -> None:
        session = self.session
        if session.broken:
            self.playback.queue.clear()
            self.app.open(Message(self.app, "Something went wrong", session.broken))
            session.broken = ""
        elif (trouble := session.autosaver.trouble) and trouble != self._warned:
            self._warned = trouble
            text = (
                f"The battle could not be saved: {trouble}. Play goes on, and saving is tried again after every answer."
            )
            self.app.open(Message(self.app, "Not saved", text))

    def _write_warband(self) -> None:
        try:
            write_back(self.session.table, self.session.sitting, self.session.library)
        except (BadFile, OSError) as trouble:
            text = f"{trouble}\n\nMend that, then open this battle and leave it again."
            self.app.open(Message(self.app, "What the warband spent was not noted", text))

    def closed(self) -> None:
        self.app.sounds.rain(False)
        self.session.autosaver.close()
        self._write_warband()

    def _ready_hands(self) -> Hands | None:
        return self.hands if self.session.changes == self._seen_changes else None

    def click(self, pick: Pointed, adding: bool) -> None:
        hands = self._ready_hands()
        if self.tool:
            self.tool.click(pick)
        elif self.playback.busy:
            self.playback.skip()
        elif not (hands and hands.click(pick, adding)):
            self.pinned = "" if pick.piece == self.pinned else pick.piece or ""

    def pick_fighter(self, name: str) -> None:
        """A click on a portrait is a click on the fighter."""
        fighter, hands = self.playback.shown[name], self._ready_hands()
        choice = hands.pointing.choice if hands and hands.pointing else None
        if hands and not self.tool and isinstance(choice, Pick) and name in choice.options:
            hands.give(name)
            return
        self.pinned = name
        if fighter.in_play:
            self.show(fighter.at)
        if self.tool:
            self.tool.pick_fighter(name)

    def travel(self, change: Callable[[], object]) -> None:
        """Undo or redo."""
        change()
        self.playback.skip()
        self.playback.tray.show((), ())
        self.view.effects.clear()

    def command(self, name: str) -> None:
        session, hands = self.session, self._ready_hands()
        if name in ("back", "cancel"):
            self._back(hands, opens_menu=name == "back")
        elif name in ("undo", "redo"):
            self.travel(session.undo if name == "undo" else session.redo)
        elif name == "go-on":
            self._go_on(hands)
        elif name.startswith("action-") and hands and hands.bar and not self.tool:
            for press in filter(None, hands.bar.keyed[int(name[-1]) - 1 :][:1]):
                press()
        elif (
            name == "choose" and hands and hands.armed and not hands.pointing and not hands.hindrance and not self.tool
        ):
            hands.use()
        elif name == "cut-in":
            session.cutting_in = not session.cutting_in
        elif name in TOOLS:
            self._toggle_tool(name)
        else:
            super().command(name)

    def _toggle_tool(self, name: str) -> None:
        self.playback.skip()
        self.tool = None if self.tool and self.tool.name == name else TOOLS[name](self)

    def _back(self, hands: Hands | None, opens_menu: bool) -> None:
        if self.tool:
            self.tool.back()
        elif hands and hands.bar and hands.bar.showing_more:
            hands.bar.showing_more = False
        elif hands and not hands.is_at_rest:
            hands.put_down()
        elif hands and self.session.table.can_back_out:
            self.travel(self.session.back_out)
        elif self.pinned:
            self.pinned = ""
        elif opens_menu:
            self.open_menu()

    def _go_on(self, hands: Hands | None) -> None:
        if self.session.is_holding:
            self.session.release()
        elif not hands:
            self.skipping = True
        elif isinstance(hands.choice, Confirm):
            self.session.answer(False)
        elif hands.choice.optional and not self.tool:
            self.session.answer(None)

    def open_menu(self) -> None:
        self.app.open(Menu(self.app, self))

    def _buttons(self) -> list[Button]:
        session, table = self.session, self.session.table
        tools = {name: partial(self._toggle_tool, name) for name in TOOLS}
        undo, redo, using = table.to_undo, table.to_redo, self.tool.name if self.tool else ""
        return [
            Button("Undo", partial(self.command, "undo") if undo else None, Tip("Undo", undo), "undo"),
            Button("Redo", partial(self.command, "redo") if redo else None, Tip("Redo", redo), "redo"),
            Button("Turn view", partial(self.view.turn, 1), icon="turn"),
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
            Button("Menu", self.open_menu, icon="menu"),
        ]

    def draw(self, ui: Ui) -> None:
        field, side = lay_out(ui, self)
        hands = self._ready_hands()
        answer, seen = hands.outlook(self.pointed) if hands and not self.tool else (None, Forecast())
        self.view.draw(ui.surface, self._scene(hands, answer, seen))
        clip = ui.surface.get_clip()
        ui.surface.set_clip(field)
        if self.tool:
            self.tool.draw_over(ui)
        elif hands and hands.pointing:
            self._draw_edges(ui, hands, answer)
        ui.surface.set_clip(clip)
        self._draw_side(ui, side, hands, seen)
        self.top_bar.draw(ui, self.playback.shown, self._buttons(), self.pick_fighter)
        self._draw_foot(ui, field.inflate(-ui.px(20), -ui.px(20)), hands)

    def _scene(self, hands: Hands | None, answer: object, seen: Forecast) -> Scene:
        scene, pointed = self.playback.scene(), self.pointed
        marks = (
            self.tool.marks() if self.tool else hands.pointing.marks(answer) if hands and hands.pointing else Marks()
        )
        marks.rings |= dict.fromkeys(seen.targets, paint.CREAM)
        marks.cursor = pointed.square if pointed and pointed.square in scene.board else None
        ghosts = [
            ghost_of(piece, self.playback.shown, seen.ghosts[piece.key])
            for piece in scene.pieces
            if piece.key in seen.ghosts
        ]
        return replace(scene, marks=marks, pieces=[*scene.pieces, *ghosts])

    def _draw_edges(self, ui: Ui, hands: Hands, answer: object) -> None:
        """The view tints only squares of the map, and a push can also go at its edge."""
        for square in hands.pointing.beyond_the_edge() if hands.pointing else ():
            chosen = isinstance(answer, tuple) and answer[-1:] == (square,)
            pygame.draw.aacircle(
                ui.surface, paint.CREAM if chosen else paint.VIOLET, self.place_of(square), self.view.square_width / 7
            )

    def _draw_side(self, ui: Ui, inner: Rect, hands: Hands | None, seen: Forecast) -> None:
        log = Rect(inner.x, 0, inner.w - ui.px(9), inner.h * 22 // 100)
        log.bottom = inner.bottom
        tray = Rect(log.x, 0, log.w, min(ui.px(92), inner.h // 6))
        tray.bottom = log.top - ui.px(6)
        with scrolling(ui, "side", Rect(inner.topleft, (inner.w, tray.top - ui.px(8) - inner.top))) as column:
            if self.tool:
                self.tool.draw_side(column)
            else:
                self._draw_sheets(column, hands, seen)
        self.playback.tray.draw(ui, tray, partial(self._token_for, hands))
        self.log.draw(ui, log)

    def _token_for(self, hands: Hands | None, sides: int) -> Callable[[], object] | None:
        choice = hands.choice if hands else None
        if (
            hands
            and isinstance(choice, Pick)
            and choice.kind == "tokens"
            and choice.prompt.endswith("Hits") == (sides == 10)
        ):
            return partial(self._put_token, hands, choice)
        return None

    def _put_token(self, hands: Hands, choice: Pick) -> None:
        hands.tokens += 1
        assert choice.scope and choice.scope.cast
        cast, turned = choice.scope.cast, "turned_hits" if choice.prompt.endswith("Hits") else "turned_defends"
        self.playback.tray.show(*shown_dice(replace(cast, **{turned: getattr(cast, turned) + hands.tokens})))
        if hands.tokens == choice.options[-1]:
            self.session.answer(hands.tokens)

    def _draw_sheets(self, column: Column, hands: Hands | None, seen: Forecast) -> None:
        battle, pointed, start = self.playback.shown, self.pointed, column.top

        def section() -> Column:
            if column.top > start:
                column.rule()
            return column

        if seen.odds or seen.lines:
            sheets.show_forecast(section(), seen, self.glossary)
        armed = hands.armed if hands and hands.armed and hands.armed.action != STRIDE else None
        hovered = battle.fighters.get((pointed and pointed.piece) or self.pinned)
        if armed and not (hovered and seen.odds):
            cost = counted(battle.content.action(armed.action).cost(armed.upgrades), "Beat")
            sheets.show_card(
                section(), sheets.card_of_action(battle.content, armed.action), self.glossary, cost, armed.upgrades
            )
        if fighter := hovered or (None if armed else battle.active):
            choose_row = (lambda face: self.session.overrule(ChooseRow(face=face))) if self.session.is_holding else None
            sheets.show_fighter(section(), battle, fighter, self.glossary, choose_row)
        elif not armed and self.session.sitting.briefing:
            section().heading(self.session.sitting.title, 17)
            column.text(self.session.sitting.briefing, 13, paint.MUTED)
        if pointed and pointed.square in battle.board:
            sheets.show_square(section(), battle, pointed.square, self.glossary)

    def _draw_foot(self, ui: Ui, room: Rect, hands: Hands | None) -> None:
        battle = self.playback.shown
        fighter = hands.choice.by if hands and isinstance(hands.choice, Act) and hands.choice.by else battle.active
        if fighter and room.w > ui.px(700):
            card = Rect(room.x, room.bottom - ui.px(CARD[1]), ui.px(CARD[0]), ui.px(CARD[1]))
            draw_fighter_card(ui, battle, battle[fighter.id], card)
            room = Rect(card.right + ui.px(8), room.y, room.right - card.right - ui.px(8), room.h)
        foot = room.bottom
        if self.tool:
            draw_caption(ui, self.view.area, self.tool.hint, paint.GOLD)
        elif hands:
            foot = hands.bar.draw(ui, room, hands.armed) - ui.px(6) if hands.bar else foot
            prompt, (who, colour) = Prompt(hands, self.glossary), awaited(hands.choice)
            draw_caption(ui, self.view.area, f"{who}: {prompt.headline()}", colour)
            if prompt.has_body and not (hands.bar and hands.bar.showing_more):
                width, most = min(room.w, ui.px(prompt.width)), foot - room.y - ui.px(44)
                with floating(ui, "fit prompt", width, most, bottomright=(room.right, foot)) as column:
                    prompt.draw(column)
        else:
            draw_caption(ui, self.view.area, *self.playback.banner)
            Column(ui, room.x, foot - ui.px(34), room.w).buttons(self._waiting_buttons(), 34, centred=True)

    def _waiting_buttons(self) -> list[Button]:
        session = self.session
        if session.is_holding and not self.playback.busy:
            return [
                Button(
                    "Go on",
                    session.release,
                    Tip("Let it act", "Or click a row of its Gambit to choose for it."),
                    lit=True,
                )
            ]
        buttons = [
            Button("Skip", partial(self.command, "go-on"), Tip("Skip to the table's next choice"), "skip")
        ] * self.busy
        if self.busy and anytime_deeds(self.playback.shown):
            tip = Tip("Cut in", "Stop before the next enemy action, to use something that works at any time.")
            buttons.append(Button("Cut in", partial(self.command, "cut-in"), tip, lit=session.cutting_in))
        return buttons
