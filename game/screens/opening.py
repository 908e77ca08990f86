"""Taking up a saved battle."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.battle.guide import LESSONS_READ, GuidedBattle
from game.battle.screen import BattleScreen
from game.ui.column import Column
from game.ui.files import FileDialog, deleting
from game.ui.paint import MUTED
from game.ui.screen import Dialog, Message
from game.ui.ui import Button
from rules.files.autosaves import autosaved_battles, label_of, last_played, recover, saves_in
from rules.files.faults import BadFile
from rules.files.folders import home
from rules.files.paths import printable
from rules.files.saves import SUFFIX, load_save

if TYPE_CHECKING:
    from game.app import App

_LISTED = 200


def take_up(app: App, path: Path) -> None:
    """A save, or the folder of a battle's autosaves."""
    try:
        saved, step_back = recover(path) if path.is_dir() else (load_save(path), "")
        screen = GuidedBattle(app, saved) if LESSONS_READ in saved.sitting.extras else BattleScreen(app, *saved)
    except BadFile as bad:
        app.open(Message(app, "That battle will not open", str(bad)))
        return
    screen.session.autosaver.carries_on = path if path.is_dir() else None
    app.open(screen)
    if step_back:
        app.open(Message(app, "One step back", step_back))


def continue_last(app: App) -> None:
    if folders := autosaved_battles():
        take_up(app, folders[0])


def _when(path: Path) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(last_played(path)))


def _about(folder: Path) -> str:
    label = label_of(folder)
    stage = label.result.capitalize() or f"Strike {label.strike}" * bool(label.strike)
    return " · ".join(filter(None, (label.title[:40], stage, _when(folder))))


class Opening(Dialog):
    title = "Saved battles"
    width = 560

    def __init__(self, app: App) -> None:
        super().__init__(app)
        named = sorted(saves_in(home("saves")), key=last_played, reverse=True)
        self.named = {path: f"{printable(path.stem)} · {_when(path)}" for path in named}
        self.autosaved = {folder: _about(folder) for folder in autosaved_battles()[:_LISTED]}

    def _open(self, path: Path) -> None:
        self.close()
        take_up(self.app, path)

    def _browse(self) -> None:
        self.app.open(FileDialog(self.app, "Open a saved battle", home("saves"), [SUFFIX], self._open))

    def buttons(self) -> list[Button]:
        return [Button("Open another file", self._browse), *super().buttons()]

    def body(self, column: Column) -> None:
        column.label("Named saves")
        for path, label in self.named.items():
            own, beside = column.split(5, 1, gap=6)
            own.button(Button(label, partial(self._open, path)), 32)
            loss, forget = "The battle's autosaves are not touched.", partial(self.named.pop, path)
            beside.button(deleting(self.app, path, printable(path.stem), loss, forget), 32)
            column.join([own])
        if not self.named:
            column.text("None yet. In a battle, Menu has Save as.", 13, MUTED)
        column.label("Autosaves")
        for folder, label in self.autosaved.items():
            column.button(Button(label, partial(self._open, folder)), 32)
        if not self.autosaved:
            column.text("None yet.", 13, MUTED)
