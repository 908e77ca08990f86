"""The choice of battle: a battlefield, and who fights on it."""

from __future__ import annotations

import secrets
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.battle.deployment import Deployment, sitting_for
from game.battle.picture import picture_of
from game.screens.backdrop import backdrop
from game.screens.picker import Picker
from game.ui import paint
from game.ui.column import Column, scrolling
from game.ui.screen import Message, Screen
from game.ui.ui import Button, Spot, Tip, Ui
from rules.battle.muster import ready_made
from rules.effects.words import listed, titled
from rules.files.faults import BadFile
from rules.files.folders import home
from rules.files.maps import Map, shipped_maps
from rules.files.staging import USUAL_WARBAND, Lineup, NoRoom, load_map, stage

if TYPE_CHECKING:
    from game.app import App

_FIRST = "river-ford"
_THUMBNAIL = (640, 400)
_MOST_AT_A_TABLE = 8


class Choosing(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        shipped = sorted(shipped_maps().values(), key=lambda path: path.stem != _FIRST)
        self.paths = [*shipped, *sorted(home("maps").glob("*.y*ml"))]
        self.maps: dict[Path, Map | BadFile] = {}
        self.pictures: dict[Path, pygame.Surface] = {}
        self._scaled: dict[tuple[Path, tuple[int, int]], pygame.Surface] = {}
        self.choose(self.paths[0])

    def _read(self, path: Path) -> Map | BadFile:
        if path not in self.maps:
            try:
                self.maps[path] = load_map(path, self.app.library)
            except BadFile as bad:
                self.maps[path] = bad
        return self.maps[path]

    def choose(self, path: Path) -> None:
        if isinstance(map_ := self._read(path), BadFile):
            self.app.open(Message(self.app, f"{path.name} will not open", str(map_)))
            return
        self.path, self.map = path, map_
        self.warband, self.legend = list(map_.warband or USUAL_WARBAND), map_.usual_legend

    def update(self, dt: float) -> None:
        """One picture a frame, so that the screen opens at once."""
        for path in (self.path, *self.paths):
            if path not in self.pictures and not isinstance(self.maps.get(path), BadFile):
                if isinstance(map_ := self._read(path), Map):
                    self.pictures[path] = picture_of(map_, self.app.library, _THUMBNAIL)
                return

    def lineup(self) -> Lineup:
        return Lineup([ready_made(self.app.library, key, self.legend) for key in self.warband], legend=self.legend)

    def fight(self) -> None:
        app = self.app
        try:
            battle = stage(self.map, self.lineup(), secrets.randbits(32), app.library)
        except NoRoom as trouble:
            app.open(Message(app, "No room", str(trouble)))
            return
        app.open(Deployment(app, battle, self.map, sitting_for(self.map), app.library))

    def _picture(self, ui: Ui, path: Path, rect: Rect) -> None:
        if path in self.pictures and rect.colliderect(ui.surface.get_clip()):
            if (path, rect.size) not in self._scaled:
                self._scaled[path, rect.size] = pygame.transform.smoothscale(self.pictures[path], rect.size)
            ui.surface.blit(self._scaled[path, rect.size], rect)

    def _draw_maps(self, ui: Ui, column: Column) -> None:
        gap, across = ui.px(10), max(1, column.width // ui.px(215))
        width = (column.width + gap) // across - gap
        height = width * _THUMBNAIL[1] // _THUMBNAIL[0]
        for start in range(0, len(self.paths), across):
            row = column.take(height + ui.px(46) + gap)
            for index, path in enumerate(self.paths[start : start + across]):
                map_, rect = self.maps.get(path), Rect(row.x + index * (width + gap), row.y, width, row.h - gap)
                name = map_.name if isinstance(map_, Map) else titled(path.stem)
                hot = ui.add(Spot(rect, name, partial(self.choose, path)))
                chosen = path == self.path
                ui.plate(
                    rect,
                    paint.PANEL,
                    paint.GOLD if chosen else paint.CREAM if hot else paint.TRIM,
                    8,
                    3 if chosen else 1,
                )
                self._picture(ui, path, Rect(rect.topleft, (width, height)).inflate(-ui.px(10), -ui.px(10)))
                about = (
                    f"{titled(map_.scenario)} · Arc {map_.arc or 1} · {titled(map_.weather)}"
                    if isinstance(map_, Map)
                    else "Has faults" * bool(map_)
                )
                ui.text(
                    name,
                    15,
                    paint.GOLD if chosen else paint.CREAM,
                    True,
                    width - gap,
                    topleft=(rect.x + gap, rect.y + height - ui.px(2)),
                )
                ui.text(
                    about, 12, paint.MUTED, width=width - 2 * gap, topleft=(rect.x + gap, rect.y + height + ui.px(19))
                )

    def _draw_battle(self, ui: Ui, column: Column) -> None:
        map_, library = self.map, self.app.library
        column.heading(map_.name, 22)
        column.text(map_.briefing, 14)
        column.label("Against")
        foes = [titled(recruit.type) for recruit in map_.enemies]
        counts = [f"{name} x{foes.count(name)}" if foes.count(name) > 1 else name for name in dict.fromkeys(foes)]
        column.text(
            (listed(counts) or "Enemies chosen by lot") + ", with reinforcements" * bool(map_.reinforcements),
            14,
            paint.MUTED,
        )
        column.label("The warband")
        leave = Tip("Click to leave this one out")
        members = [
            Button(titled(key), partial(self.warband.pop, index) if len(self.warband) > 1 else None, leave)
            for index, key in enumerate(self.warband)
        ]
        disciplines = {key: titled(key) for key in library.names("disciplines")}
        add = partial(self.app.open, Picker(self.app, "Add a ready-made Kadungganan", disciplines, self.warband.append))
        column.buttons([*members, Button("+ Add", add if len(self.warband) < _MOST_AT_A_TABLE else None)])
        column.stepper("Legend", self.legend, partial(setattr, self, "legend"), most=8)

    def draw(self, ui: Ui) -> None:
        screen, pad = ui.screen, ui.px(18)
        ui.surface.blit(backdrop(screen.size, dimmed=True))
        ui.text("Choose a battle", 26, paint.GOLD, True, topleft=(pad, ui.px(10)))
        side = Rect(0, pad, min(ui.px(400), screen.w * 45 // 100), screen.h - 2 * pad)
        side.right = screen.right - pad
        with scrolling(
            ui, "maps", Rect(pad, ui.px(58), side.left - pad - ui.px(6), screen.h - ui.px(58) - pad)
        ) as column:
            self._draw_maps(ui, column)
        ui.panel(side)
        with scrolling(
            ui, "battle", Rect(side.x + pad, side.y + ui.px(12), side.w - pad - ui.px(9), side.h - ui.px(80))
        ) as column:
            self._draw_battle(ui, column)
        back, fight = Column(ui, side.x + pad, side.bottom - ui.px(58), side.w - 2 * pad).split(1, 2, gap=8)
        back.button(Button("Back", self.close), 44)
        fight.button(Button("Fight", self.fight, icon="melee", lit=True), 44)
