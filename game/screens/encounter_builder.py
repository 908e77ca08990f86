"""The encounter builder: enemies to add or roll, against a budget."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.screens.catalogue import Catalogue
from game.screens.encounter import RecruitDialog, describe, show_score
from game.screens.gallery import STYLE_COLOUR
from game.screens.page import lay_out_page
from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Message, Screen
from game.ui.ui import Button, Tip, Ui
from rules.battle.budget import DIFFICULTIES, Difficulty, budgets, fill, points, violence_score
from rules.battle.muster import Recruit, rank_of
from rules.effects.words import titled

if TYPE_CHECKING:
    from game.app import App

_MOST_ENEMIES = 60


class EncounterBuilder(Screen):
    def __init__(
        self, app: App, enemies: Sequence[Recruit], kadungganan: int, then: Callable[[list[Recruit]], object]
    ) -> None:
        super().__init__(app)
        self.enemies, self.kadungganan, self.then = list(enemies), kadungganan, then
        self._given = list(enemies)
        self.catalogue = Catalogue(app.library)
        self.difficulty: Difficulty = "average"

    @property
    def score(self) -> float:
        return violence_score(self.app.library, self.enemies, self.kadungganan)

    def update(self, dt: float) -> None:
        self.catalogue.update()

    def add(self, recruit: Recruit) -> None:
        if len(self.enemies) < _MOST_ENEMIES:
            self.enemies.append(recruit)

    def _change(self, old: Recruit, new: Recruit) -> None:
        self.enemies = [new if each == old else each for each in self.enemies]

    def _fill(self, afresh: bool) -> None:
        library, seed = self.app.library, secrets.randbits(32)
        kept = [each for each in self.enemies if not afresh or rank_of(library, each) == "companion"]
        self.enemies = fill(library, self.kadungganan, self.difficulty, self.catalogue.origin, seed, kept)

    def _done(self) -> None:
        self.close()
        self.then(self.enemies)

    def command(self, name: str) -> None:
        if name == "back" and self.enemies and self.enemies != self._given:
            answers = {"Fight these": self._done, "Discard them": self.close, "Go on building": None}
            self.app.open(Message(self.app, "Keep this encounter?", "Its line-up has changed.", answers))
        else:
            super().command(name)

    def _draw_group(self, column: Column, recruit: Recruit, count: int) -> None:
        ui, app, row = column.ui, self.app, column.row(46, 5)
        kind, counter = app.library.kind(recruit.type), ui.px(100)
        name, worth = recruit.name or kind.name, count * points(rank_of(app.library, recruit), self.kadungganan)
        edit = Button(
            name,
            lambda: app.open(RecruitDialog(app, recruit, partial(self._change, recruit))),
            Tip("Click to change its rank and templates"),
        )
        note = f"{describe(app.library, recruit)} · counts {worth:g}"
        face = Rect(row.topleft, (row.w - counter - ui.px(6), row.h))
        self.catalogue.gallery.tile(ui, face, edit, kind.look, note, STYLE_COLOUR[kind.style])
        less = Rect(face.right + ui.px(6), row.centery - ui.px(15), ui.px(30), ui.px(30))
        more = less.move(counter - less.w, 0)
        ui.sign(less, Button(f"{name} -1", partial(self.enemies.remove, recruit)), -1)
        ui.sign(more, Button(f"{name} +1", partial(self.add, recruit)), 1)
        ui.text(str(count), 15, bold=True, center=less.union(more).center)

    def _draw_enemies(self, column: Column) -> None:
        show_score(column, self.score, self.kadungganan)
        budget, origin = budgets(self.kadungganan), self.catalogue.origins.get(self.catalogue.origin)
        column.label(f"At random, from {f'the {origin} types' if origin else 'any one Origin'}")
        difficulties = {each: f"{titled(each)}: {budget[each]}" for each in DIFFICULTIES}
        column.options(difficulties, self.difficulty, partial(setattr, self, "difficulty"))
        tip = Tip("Switch an Origin on above the list to draw from it")
        room = self.score < budget[self.difficulty]
        column.buttons(
            [
                Button("Roll them all", partial(self._fill, True), tip),
                Button("Fill the rest", partial(self._fill, False) if room else None, tip),
                Button("Clear", self.enemies.clear if self.enemies else None),
            ]
        )
        column.rule()
        for recruit, count in Counter(self.enemies).items():
            self._draw_group(column, recruit, count)
        if not self.enemies:
            column.text("Click a type to add one.", 14, paint.MUTED)

    def draw(self, ui: Ui) -> None:
        page = lay_out_page(ui, "Build an encounter")
        with self.catalogue.filtered(ui, "encounter types", page.shelf) as column:
            self.catalogue.draw_list(column, lambda key: self.add(Recruit(type=key)), tips=True)
        done = Button("Fight these", self._done if self.enemies else None, lit=bool(self.enemies))
        with page.panel(ui, "encounter", Button("Cancel", self.close), done) as column:
            self._draw_enemies(column)
