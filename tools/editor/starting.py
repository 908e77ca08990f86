"""Dialogs that set a map's ground out: a new one, and a new size for this one."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button
from rules.board.squares import LARGEST_MAP, SIDES
from rules.effects.words import listed, titled
from rules.files.maps import Map, size_of
from tools.editor import clippings
from tools.editor.background import Latest
from tools.editor.exports import picture
from tools.editor.generator import KINDS, SMALLEST, generate
from tools.editor.land import blank

if TYPE_CHECKING:
    from tools.editor.filing import Filing
    from tools.editor.screen import Editor

_SIZES = (12, 16, 24, 32, 64, 128)


def number_box(column: Column, label: str, text: str, typed: Callable[[str], object], digits: int = 4) -> None:
    name, box = sides = column.split(1, 1, gap=6)
    column.ui.text(label, midleft=name.row(32).midleft)
    box.entry(label, text, lambda text: typed("".join(filter(str.isdecimal, text))[-digits:]))
    column.join(sides)


class _Previewing(Dialog):
    width = 900
    _picture: tuple[object, pygame.Surface] | None = None

    def preview(self, column: Column, map_: Map | None, top_down: bool = False) -> None:
        rect = column.take(column.width * 2 // 3)
        if map_ and (not self._picture or self._picture[0] != (map_, rect.size)):
            self._picture = (
                (map_, rect.size),
                picture(map_, self.app.library, rect.size, top_down, zones=True, quick=True),
            )
        if self._picture:
            column.ui.surface.blit(self._picture[1], rect)


class Starting(_Previewing):
    title = "A new map"

    def __init__(self, filing: Filing) -> None:
        super().__init__(filing.app)
        self.filing, self.kind, self.seed = filing, "", "1"
        self.columns = self.rows = 16
        self.maker = Latest[Map]()

    def _recipe(self) -> Callable[..., Map]:
        kind, seed, size = self.kind, int(self.seed or 0), (self.columns, self.rows)
        return lambda *_: generate(kind, seed, size, self.app.library) if kind else blank(*size)

    @property
    def busy(self) -> bool:
        return self.maker.busy

    def update(self, dt: float) -> None:
        self.maker.ask((self.kind, self.seed, self.columns, self.rows), self._recipe())

    def _set_kind(self, kind: str) -> None:
        self.kind, least = kind, SMALLEST if kind else 1
        self.columns, self.rows = max(least, self.columns), max(least, self.rows)

    def _set_size(self, size: int) -> None:
        self.columns = self.rows = size

    def body(self, column: Column) -> None:
        left, right = sides = column.split(1, 1.6)
        left.options({"": "Blank", **{kind: titled(kind) for kind in KINDS}}, self.kind, self._set_kind)
        left.label("Size")
        left.options({size: str(size) for size in _SIZES}, self.columns * (self.columns == self.rows), self._set_size)
        least = SMALLEST if self.kind else 1
        left.stepper("Columns", self.columns, partial(setattr, self, "columns"), least, LARGEST_MAP)
        left.stepper("Rows", self.rows, partial(setattr, self, "rows"), least, LARGEST_MAP)
        if self.kind:
            number_box(left, "Seed", self.seed, partial(setattr, self, "seed"), 6)
            left.button(Button("Another", lambda: setattr(self, "seed", str(secrets.randbelow(10_000)))), 32)
        self.preview(right, self.maker.answer)
        column.join(sides)

    def _make(self) -> None:
        self.update(0)
        shown = None if self.maker.busy else self.maker.answer
        self.close()
        self.filing.begin_with(shown or self._recipe()(), precious=False)

    def _instead(self, other: Callable[[], object]) -> None:
        self.close()
        other()

    def buttons(self) -> Sequence[Button]:
        return [
            Button("Make it", self._make, lit=True),
            Button("Open a map", partial(self._instead, self.filing.open)),
            Button("Open one that ships", partial(self._instead, self.filing.open_shipped)),
            Button("Cancel", self.close),
        ]

    def closed(self) -> None:
        self.maker.close()


class Resizing(_Previewing):
    title = "Resize"

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.app)
        self.document, self.margins, self.map = editor.document, [0, 0, 0, 0], editor.document.map

    def _set(self, side: int, margin: int) -> None:
        self.margins[side] = margin
        north, east, south, west = self.margins
        self.map = clippings.resized(self.document.map, (north, east, south, west), self.app.library)

    def body(self, column: Column) -> None:
        left, right = sides = column.split(1, 1.75)
        columns, rows = size_of(self.map)
        left.heading(f"{columns} columns by {rows} rows", 16, paint.CREAM)
        left.label("Squares to add or cut")
        for side, (name, margin) in enumerate(zip(SIDES, self.margins, strict=True)):
            length = columns if side % 2 else rows
            least, most = (
                max(margin + 1 - length, 1 - size_of(self.document.map)[1 - side % 2]),
                margin + LARGEST_MAP - length,
            )
            left.stepper(titled(name), margin, partial(self._set, side), least, most, f"{margin:+}" if margin else "0")
        left.gap()
        if lost := clippings.dropped(self.document.map, self.map):
            left.text(f"This drops {listed(lost)}.", 14, paint.FOE)
        else:
            left.text(
                "Only bare ground is dropped." if min(self.margins) < 0 else "Nothing is dropped.", 14, paint.GOOD
            )
        self.preview(right, self.map, top_down=True)
        column.join(sides)

    def _done(self) -> None:
        self.close()
        self.document.change(self.map)

    def buttons(self) -> Sequence[Button]:
        return [Button("Resize it", self._done, lit=True), Button("Cancel", self.close)]
