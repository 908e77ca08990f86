"""Watching a battle again, from any point."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.battle import sheets
from game.battle.glossary import glossary_for
from game.battle.layout import draw_caption, lay_out, sheets_over_log
from game.battle.log import Log
from game.battle.playback import Playback
from game.battle.session import Session
from game.battle.top_bar import TopBar
from game.ui import paint
from game.ui.field import FieldScreen
from game.ui.files import save_as
from game.ui.ui import Button, Ui
from game.view.scene import Marks, Scene
from rules.battle.table import Checkpoint, reenact
from rules.board.board import Board
from rules.files.chronicle import as_markdown
from rules.files.folders import home

if TYPE_CHECKING:
    from game.app import App


def export_log(app: App, session: Session) -> None:
    title = session.sitting.title
    save_as(app, "Export the log", home(), title, ".md", lambda: as_markdown(session.table, title).encode())


class Replay(FieldScreen):
    def __init__(self, app: App, session: Session, quarter: int = 0) -> None:
        """`quarter` is how the battle's own view is turned."""
        super().__init__(app)
        self.view.turn(quarter)
        table = session.table
        self.session, self.history = session, list(table.history)
        if len(table.events) > self.history[-1].events:
            # An action under way has no checkpoint after it yet.
            self.history.append(Checkpoint(table.battle.copy(), len(table.events)))
        start, sitting = self.history[0].battle.copy(), session.sitting
        self.playback = Playback(start, start.board, sitting, self.view, app.settings, app.sounds)
        self.playback.look_at = self.show
        self.log, self.top_bar = Log(), TopBar()
        self.position = 0
        """The checkpoint that the battlefield shows, or is playing toward."""
        self.playing = True
        self.strikes = {mark.battle.rhythm.strike: at for at, mark in reversed(list(enumerate(self.history)))}
        """Where each begins."""
        self.strikes.pop(0, None)

    @property
    def board(self) -> Board:
        return self.playback.shown.board

    def solid_scene(self) -> Scene:
        return self.playback.still

    @property
    def busy(self) -> bool:
        return self.playing

    def go_to(self, position: int) -> None:
        self.position, self.playing = max(0, min(len(self.history) - 1, position)), False
        self.playback.skip()
        self.playback.tray.show((), ())
        self.playback.show(self.history[self.position].battle.copy())

    def _toggle(self) -> None:
        if not self.playing and self.position == len(self.history) - 1:
            self.go_to(0)
        self.playing = not self.playing

    def update(self, dt: float) -> None:
        super().update(dt)
        self.view.animates_changes = not self.app.settings.reduced_motion
        self.playback.update(dt)
        if self.playing and not self.playback.busy:
            if self.position == len(self.history) - 1:
                self.go_to(self.position)
            else:
                start, self.position = self.history[self.position], self.position + 1
                self.playback.queue += reenact(start, self.history[self.position], self.session.table.events)
        table = self.session.table
        self.log.catch_up(
            table.events, max(0, self.history[self.position].events - len(self.playback.queue)), table.battle
        )

    def command(self, name: str) -> None:
        if name in ("undo", "redo", "cursor-left", "cursor-right"):
            self.go_to(self.position + (1 if name in ("redo", "cursor-right") else -1))
        elif name == "go-on":
            self._toggle()
        elif name == "back":
            self.close()
        else:
            super().command(name)

    def draw(self, ui: Ui) -> None:
        field, side = lay_out(ui, self)
        battle = self.playback.shown
        cursor = self.pointed.square if self.pointed and self.pointed.piece else None
        self.view.draw(ui.surface, replace(self.playback.scene(), marks=Marks(cursor=cursor)))
        draw_caption(ui, field, *self.playback.banner)
        with sheets_over_log(ui, side, self.log, self.playback.tray, dice_matter=True) as column:
            if fighter := battle.fighters.get((self.pointed and self.pointed.piece) or "") or battle.active:
                sheets.show_fighter(column, battle, fighter, glossary_for(self.session.library))
        buttons = [Button("Export the log", partial(export_log, self.app, self.session)), Button("Close", self.close)]
        self.top_bar.draw(ui, battle, buttons)
        self._draw_scrubber(ui, Rect(field.x + ui.px(10), field.bottom - ui.px(62), field.w - ui.px(20), ui.px(52)))

    def _draw_scrubber(self, ui: Ui, rect: Rect) -> None:
        ui.panel(rect)
        play, last = Rect(rect.x + ui.px(10), rect.y + ui.px(9), ui.px(80), ui.px(34)), max(1, len(self.history) - 1)
        ui.button(play, Button("Pause" if self.playing else "Play", self._toggle, lit=True))
        track = Rect(play.right + ui.px(20), play.y, rect.right - play.right - ui.px(40), play.h)
        for strike, position in self.strikes.items():
            x = track.x + round(track.w * position / last)
            ui.surface.fill(paint.MUTED, (x, track.centery, max(1, ui.px(1)), ui.px(12)))
            ui.text(str(strike), 11, paint.MUTED, topleft=(x + ui.px(4), track.centery + ui.px(5)))
        ui.slider(track, "Scrub", self.position / last, lambda share: self.go_to(round(share * last)))
