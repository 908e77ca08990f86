"""A first battle for people who have not read the book."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.battle.deployment import sitting_for
from game.battle.formation import form_up
from game.battle.layout import divided
from game.battle.lessons import LESSONS, Lesson
from game.battle.screen import BattleScreen
from game.battle.side import Notice
from game.ui import paint
from game.ui.column import Column, floating
from game.ui.field import FieldScreen
from game.ui.ui import Button, Ui
from rules.battle.table import Table
from rules.files.library import shipped
from rules.files.saves import Saved
from rules.files.staging import load_map, stage

if TYPE_CHECKING:
    from game.app import App

_SEED = 13
"""One with which the Raider opens with an attack that asks nothing of a newcomer, whose own first blow lands."""
_ROOMY = 1000
"""A battlefield narrower than this has no empty corner for a lesson, which goes in the side panel instead."""
LESSONS_READ = "lessons read"
"""Among a Sitting's extras, it marks a battle as the guided one."""


def _first_steps() -> Saved:
    map_ = load_map(Path(__file__).with_name("first-steps.yaml"))
    form_up(battle := stage(map_, seed=_SEED), map_)
    return Saved(Table(battle, rolls_by_hand=lambda _: True), sitting_for(map_), shipped())


class GuidedBattle(BattleScreen):
    def __init__(self, app: App, saved: Saved | None = None) -> None:
        super().__init__(app, *(saved or _first_steps()))
        # From the usual side, the squares next to the Raider would be hidden behind those who stand there.
        self.view.turn(-1)
        self._read: list[str] = self.session.sitting.extras.setdefault(LESSONS_READ, [])
        self.unread = [lesson for lesson in LESSONS if lesson.title not in self._read]
        self.lesson: Lesson | None = None
        self._answers = 0

    def _find_lesson(self) -> None:
        if (lesson := self.lesson) and not lesson.waits:
            has_passed = self.ready_intent is not None and not lesson.is_due(self)
            if has_passed or self._answers != self._given():
                self._put_away()
        if not self.lesson and (due := next((lesson for lesson in self.unread if lesson.is_due(self)), None)):
            self.lesson, self._answers = due, self._given()
            self.app.ui.scrolled["side"] = 0
            self.unread.remove(due)

    def _put_away(self) -> None:
        self._read += [self.lesson.title] if self.lesson else []
        self.lesson = None

    def update(self, dt: float) -> None:
        self._find_lesson()
        if self.lesson and self.lesson.waits:
            FieldScreen.update(self, dt)
        else:
            super().update(dt)
            self._find_lesson()

    def command(self, name: str) -> None:
        is_at_rest = not self.tool and (not self.intent or self.intent.is_at_rest)
        if self.lesson and ((self.lesson.waits and name in ("choose", "go-on")) or (name == "back" and is_at_rest)):
            self._put_away()
        else:
            super().command(name)

    def _given(self) -> int:
        return sum(bool(answer.label) for mark in self.session.table.history for answer in mark.answers)

    @property
    def busy(self) -> bool:
        return super().busy and not (self.lesson and self.lesson.waits)

    def draw(self, ui: Ui) -> None:
        lesson, side = self.lesson, self.panels.side
        is_cramped = divided(ui)[0].w < ui.px(_ROOMY)
        side.notice = Notice(partial(self._frame, lesson), lesson.needs_dice) if lesson and is_cramped else None
        super().draw(ui)
        if lesson and lesson.points_at and ui.live and (spot := ui.find(lesson.points_at)):
            pygame.draw.rect(ui.surface, paint.GOOD, spot.rect.inflate(ui.px(8), ui.px(8)), ui.px(3), ui.px(10))
        if lesson and not is_cramped:
            area = self.view.area
            corner = (area.right - ui.px(10), area.y + ui.px(10))
            with floating(ui, "fit lesson", ui.px(320), area.h // 2, topright=corner) as column:
                self._write(lesson, column, 14)

    def _frame(self, lesson: Lesson, column: Column) -> None:
        """Set off from the sheets below it."""
        ui, pad = column.ui, column.ui.px(7)
        card = column.take(ui.heights.get("fit lesson", 0))
        ui.plate(card, paint.WELL, paint.GOOD, line=1.5)
        self._write(lesson, inside := Column(ui, card.x + pad, card.y + pad, card.w - 2 * pad), 12)
        ui.heights["fit lesson"] = inside.top + pad - card.y
        column.gap(4)

    def _write(self, lesson: Lesson, column: Column, size: int) -> None:
        title, corner = sides = column.split(2.6, 1, gap=4)
        title.heading(lesson.title, size + 2)
        corner.button(Button("Got it", self._put_away, lit=True), 2 * size - 2)
        column.join(sides)
        column.text(lesson.text, size, paint.CREAM)
