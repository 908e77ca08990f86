"""The tool that shades each square by the chance that the enemies reach it."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

import pygame
from pygame.typing import ColorLike

from game.battle.odds import percent
from game.battle.tool import Tool
from game.ui import paint
from game.ui.column import Column
from game.view.canvas import late_after
from game.view.scene import Marks, Pick
from rules.battle.scenario import WARD, tagged
from rules.board.squares import Square

if TYPE_CHECKING:
    from game.battle.screen import BattleScreen

_PATIENCE = 0.04
"""Seconds of a frame. Longer than the view's, since a second frame would only put the overlay off."""
_BANDS = ((0.9, "#c2185b"), (0.6, "#f0502c"), (0.3, "#f59a2c"), (0, "#f5dc5a"))


def _tint_of(chance: float) -> str:
    return next(tint for least, tint in _BANDS if chance > least)


class Threat(Tool):
    name = "threat"
    hint = "Threat: click an enemy to see its own, or the ground to see them all"

    def __init__(self, screen: BattleScreen) -> None:
        super().__init__(screen)
        self.only = ""
        self.chances: dict[Square, float] = {}
        self._tints: dict[Square, ColorLike] = {}

    @property
    def waiting(self) -> int:
        """How many enemies are still to be counted."""
        return len(self.screen.threat.waiting)

    def click(self, pick: Pick) -> None:
        self.pick_fighter(pick.piece or "")

    def pick_fighter(self, name: str) -> None:
        self.only = name if any(each.id == name for each in self.screen.playback.shown.standing("enemy")) else ""

    def _reckon(self) -> None:
        """The last overlay stays until the next is whole."""
        screen = self.screen
        screen.reckon_threat(late_after(screen.app.patience and _PATIENCE), self.only)
        if not self.waiting and self.chances is not screen.threat.chances:
            self.chances = screen.threat.chances
            self._tints = {square: _tint_of(chance) for square, chance in self.chances.items()}

    def marks(self) -> Marks:
        self._reckon()
        pointed, marks = self.screen.pointed, Marks(self._tints, rings={self.only: paint.FOE})
        if pointed and pointed.square in self.screen.board and not self.waiting:
            marks.labels = {pointed.square: percent(self.chances.get(pointed.square, 0))}
        return marks

    def draw_side(self, column: Column) -> None:
        battle, ui = self.screen.playback.shown, column.ui
        column.heading(f"Threat from {battle[self.only].name}" if self.only in battle.fighters else "Threat", 17)
        if self.waiting:
            column.text(f"Working it out: {self.waiting} to go", 13, paint.GOLD)
        at_stake = filter(attrgetter("in_play"), (*battle.standing("kadungganan"), *tagged(battle, WARD)))
        for fighter in () if self.waiting else at_stake:
            chance = max(self.chances.get(square, 0) for square in fighter.squares)
            column.pair(fighter.name, percent(chance), right_colour=paint.CREAM)
        column.rule()
        column.text(
            "The chance that the Gambit Dice give a row which could reach each square, if each enemy Fulminates once.",
            13,
            paint.MUTED,
        )
        column.gap()
        for least, tint in _BANDS:
            row = column.row(24)
            ui.plate(pygame.Rect(row.x, row.y + ui.px(3), ui.px(30), ui.px(18)), tint, radius=4)
            ui.text(f"More than {least:.0%}" if least else "Some chance", midleft=(row.x + ui.px(40), row.centery))
