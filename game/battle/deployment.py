"""Before the first Strike: the Kadungganan take their places in the starting zone."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.battle import sheets, top_bar
from game.battle.action_bar import longest_bar
from game.battle.formation import form_up
from game.battle.glossary import glossary_for
from game.battle.layout import draw_caption, lay_out
from game.battle.scenery import scene_of, zones_of
from game.battle.screen import BattleScreen
from game.ui import paint
from game.ui.column import scrolling
from game.ui.field import FieldScreen
from game.ui.ui import Button, Ui
from game.view.scene import Marks, Pick, Scene
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.harm import has_room
from rules.battle.table import Table
from rules.board.board import Board
from rules.board.squares import Square, around
from rules.files.deploying import starting_zone
from rules.files.library import Library
from rules.files.maps import Map, by_square
from rules.files.saves import Sitting

if TYPE_CHECKING:
    from game.app import App


def sitting_for(map_: Map) -> Sitting:
    return Sitting(map_.name, map_.briefing, by_square(map_.scenery), picture=map_.ground_picture())


class Deployment(FieldScreen):
    def __init__(self, app: App, battle: Battle, map_: Map, sitting: Sitting, library: Library) -> None:
        super().__init__(app)
        self.battle, self.map, self.sitting, self.library = battle, map_, sitting, library
        form_up(battle, map_)
        self.warband = [
            fighter for fighter in battle.in_play() if fighter.team == "kadungganan" and not fighter.is_object
        ]
        placed = [fighter.at for fighter in self.warband]
        near = [square for at in placed for square in around(at, 1) if square in battle.board]
        self.zone = {*(starting_zone(map_, "kadungganan") or near), *placed}
        self.chosen: Fighter = self.warband[0]
        self.top_bar, self._longest_bar = top_bar.TopBar(), longest_bar(battle)
        self._show()

    @property
    def board(self) -> Board:
        return self.battle.board

    def solid_scene(self) -> Scene:
        return self._scene

    def home(self) -> Square:
        return self.chosen.at

    def _show(self) -> None:
        zones = {name: at for name, at in self.map.zones.items() if name.startswith(("kadungganan", "reinforcements"))}
        scene = scene_of(self.battle, self.sitting.scenery, self.sitting.picture)
        self._shown, self._scene = (
            self.battle.copy(),
            replace(scene, zones=[*scene.zones, *zones_of(zones, deploying=True)]),
        )

    def pick_fighter(self, name: str) -> None:
        self.chosen = self.battle[name] if self.battle[name] in self.warband else self.chosen

    def wanted_behind(self, pick: Pick) -> Collection[Square]:
        return self.zone - set(self.battle.bodies) if pick.piece == self.chosen.id else ()

    def click(self, pick: Pick, adding: bool) -> None:
        if pick.piece and self.battle[pick.piece] in self.warband:
            self.pick_fighter(pick.piece)
        elif pick.square in self.zone and has_room(self.battle, self.chosen, pick.square):
            self.battle.place(self.chosen, pick.square)
            self.chosen = self.warband[(self.warband.index(self.chosen) + 1) % len(self.warband)]
            self.app.sounds.play("step")
            self._show()

    def begin(self) -> None:
        self.app.swap(
            self, BattleScreen(self.app, Table(self.battle, rolls_by_hand=lambda _: True), self.sitting, self.library)
        )

    def command(self, name: str) -> None:
        if name == "back":
            self.close()
        elif name == "go-on":
            self.begin()
        else:
            super().command(name)

    def draw(self, ui: Ui) -> None:
        field, inner = lay_out(ui, self, self._longest_bar)
        pointed = self.pointed if self.pointed and self.pointed.square in self.board else None
        marks = Marks(
            dict.fromkeys(self.zone, paint.FRIEND),
            pointed.square if pointed else None,
            rings={self.chosen.id: paint.GOLD},
            labels=self.cursor_label,
        )
        self.view.draw(ui.surface, replace(self._scene, marks=marks))
        glossary = glossary_for(self.library)
        with scrolling(ui, "deployment", inner) as column:
            if pointed and pointed.piece:
                sheets.show_fighter(column, self._shown, self._shown[pointed.piece], glossary)
            else:
                sheets.show_briefing(column, self.sitting, self._shown)
                column.label("Whom to place")
                column.options({each.id: each.name for each in self.warband}, self.chosen.id, self.pick_fighter)
            if pointed:
                column.rule()
                sheets.show_square(column, self.battle, pointed.square, glossary)
        buttons = [Button("Turn view", partial(self.view.turn, 1), icon="turn"), Button("Back", self.close)]
        self.top_bar.draw(ui, self.battle, buttons, self.pick_fighter)
        draw_caption(ui, field, f"Click a lit square to place {self.chosen.name}", paint.FRIEND)
        begin = Rect(0, 0, ui.px(230), ui.px(44))
        begin.bottomright = (field.right - ui.px(14), field.bottom - ui.px(14))
        ui.button(begin, Button("Begin the battle", self.begin, icon="melee", lit=True, key="go-on"))
