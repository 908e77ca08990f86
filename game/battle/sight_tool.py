"""The tool that shows what is seen from a place, and measures to another."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from game.battle.tool import Tool
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Ui
from game.view.scene import Marks, Pick
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.hooks import has
from rules.battle.reach import Gaze, Thing, apart, level_of
from rules.battle.ways import bound_to, plan_walk
from rules.board.paths import ANY_DISTANCE
from rules.board.sight import field_of_view
from rules.board.squares import Side, Square, around, column_row, name_of
from rules.effects.words import counted, listed

if TYPE_CHECKING:
    from game.battle.screen import BattleScreen

_SEEN = "#fff3d0b0"


def _name(thing: Thing) -> str:
    return thing.name if isinstance(thing, Fighter) else name_of(thing)


class Sight(Tool):
    name = "sight"
    hint = "Sight: click a fighter or a square to look from, and point at another"

    def __init__(self, screen: BattleScreen) -> None:
        super().__init__(screen)
        battle = screen.playback.shown
        self.battle: Battle = battle
        viewers = (each for each in (battle.active, *battle.standing("kadungganan")) if each and each.in_play)
        self._look_from(next(viewers, None) or screen.home())

    def _look_from(self, origin: Thing) -> None:
        battle = self.battle
        self.origin = origin
        viewer = (
            origin if isinstance(origin, Fighter) else Fighter(id=" eye", name="", team="neutral", squares=(origin,))
        )
        self.gaze = Gaze(battle, viewer)
        views = (field_of_view(self.gaze.board, at, self.gaze.level, self.gaze.screens()) for at in viewer.squares)
        self.seen = set[Square]().union(*views) if self.gaze.board is battle.board else set(battle.board.ground)
        self.costs = plan_walk(battle, viewer, "stride", ANY_DISTANCE).costs

    def _thing_at(self, pick: Pick | None) -> Thing | None:
        if pick is None or pick.square not in self.battle.board:
            return None
        return self.battle.fighters.get(pick.piece or "") or pick.square

    def click(self, pick: Pick) -> None:
        if (thing := self._thing_at(pick)) is not None:
            self._look_from(thing)

    def pick_fighter(self, name: str) -> None:
        if self.battle[name].in_play:
            self._look_from(self.battle[name])

    def marks(self) -> Marks:
        if self.battle is not self.screen.playback.shown:
            self.battle = self.screen.playback.shown
            again = self.battle.fighters.get(self.origin.id) if isinstance(self.origin, Fighter) else None
            self._look_from(again if again and again.in_play else self.gaze.viewer.at)
        marks = Marks({square: paint.FRIEND if square in self.gaze.viewer.squares else _SEEN for square in self.seen})
        if (target := self._thing_at(self.screen.pointed)) is not None and not self.gaze.sees(target):
            stoppers = [line.stopped_by for line in self.gaze.lines_to(target)[2]]
            marks.tints |= {each: paint.FOE for each in stoppers if isinstance(each, int) and each in self.battle.board}
            marks.sides = {each: paint.FOE for each in stoppers if isinstance(each, tuple)}
        return marks

    def draw_over(self, ui: Ui) -> None:
        if (target := self._thing_at(self.screen.pointed)) is None:
            return
        start, end, lines = self.gaze.lines_to(target)
        (column, row), to_screen = column_row(start), self.screen.view.to_screen
        goal = to_screen(*column_row(end), level_of(self.battle, target))
        for line in [each for each in lines if each.stopped_by is None][:1] or lines:
            corner = to_screen(column + line.corner[0] / 2, row + line.corner[1] / 2, self.gaze.level)
            for colour, width in ((paint.INK, 7), (paint.GOLD if line.stopped_by is None else paint.FOE, 4)):
                pygame.draw.aaline(ui.surface, colour, corner, goal, ui.px(width))
                for point in (corner, goal):
                    pygame.draw.aacircle(ui.surface, colour, point, ui.px(width / 2 + 2))

    def _stopper(self, stopper: Square | Side) -> str:
        board = self.battle.board
        if isinstance(stopper, tuple):
            return f"the wall between {name_of(stopper[0])} and {name_of(stopper[1])}"
        if there := [
            each for each in self.battle.on([stopper]) if stopper in self.gaze.screens() or each.height is not None
        ]:
            return there[0].name
        return (
            f"{'blocking terrain' if 'blocking' in board.terrain_at(stopper) else 'high ground'} on {name_of(stopper)}"
        )

    def _shield(self, square: Square) -> str:
        things = (each for each in self.battle.on([square]) if has(self.battle, each, "gives-cover"))
        return next((each.name for each in things), f"the terrain on {name_of(square)}")

    def draw_side(self, column: Column) -> None:
        column.heading(f"From {_name(self.origin)}", 17)
        if (target := self._thing_at(self.screen.pointed)) is None:
            column.text("The lit squares are in sight.", 13, paint.MUTED)
            return
        _, end, lines = self.gaze.lines_to(target)
        rise, is_body = level_of(self.battle, target) - self.gaze.level, isinstance(target, Fighter)
        goals = [near for at in target.squares for near in around(at, 1)] if isinstance(target, Fighter) else [end]
        cost = min((self.costs[goal] for goal in goals if goal in self.costs), default=None)
        column.pair("To", _name(target), right_colour=paint.CREAM)
        column.pair("Distance", counted(apart(self.origin, target), "square"), right_colour=paint.CREAM)
        column.pair(
            "Height",
            f"{counted(abs(rise), 'level')} {'up' if rise > 0 else 'down'}" if rise else "level",
            right_colour=paint.CREAM,
        )
        column.pair(
            "To get beside it" if is_body else "To walk there",
            "no way" if cost is None else f"{cost} Speed",
            right_colour=paint.CREAM,
        )
        if cost is None and (leashes := bound_to(self.battle, self.gaze.viewer, "leashed-to")):
            column.text(f"It cannot move away from {listed([each.name for each in leashes])}.", 12, paint.MUTED)
        column.rule()
        if self.gaze.sees(target):
            cover = self.gaze.cover_before(target)
            column.text("In sight, but in cover" if cover else "In sight", 15, paint.GOOD, True)
            for shield in dict.fromkeys(map(self._shield, sorted(cover))):
                column.text(f"Covered by {shield}", 13)
        else:
            column.text("Out of sight", 15, paint.FOE, True)
            for stopper in dict.fromkeys(
                self._stopper(line.stopped_by) for line in lines if line.stopped_by is not None
            ):
                column.text(f"Blocked by {stopper}", 13)
