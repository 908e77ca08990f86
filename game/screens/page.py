"""A page with a shelf to choose from, and beside it a panel for what has been chosen."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import Rect

from game.screens.backdrop import backdrop
from game.ui import paint
from game.ui.column import Column, scrolling
from game.ui.ui import Button, Ui

_PAD = 18


class Page(NamedTuple):
    shelf: Rect
    side: Rect

    @contextmanager
    def panel(self, ui: Ui, key: str, back: Button, onward: Button) -> Iterator[Column]:
        side, pad = self.side, ui.px(_PAD)
        ui.panel(side)
        inner = Rect(side.x + pad, side.y + ui.px(12), side.w - pad - ui.px(9), side.h - ui.px(80))
        with scrolling(ui, key, inner) as column:
            yield column
        left, right = Column(ui, side.x + pad, side.bottom - ui.px(58), side.w - 2 * pad).split(1, 2, gap=8)
        left.button(back, 44)
        right.button(onward, 44)


def lay_out_page(ui: Ui, title: str) -> Page:
    screen, pad = ui.screen, ui.px(_PAD)
    ui.surface.blit(backdrop(screen.size, dimmed=True))
    ui.text(title, 26, paint.GOLD, True, topleft=(pad, ui.px(10)))
    side = Rect(0, pad, min(ui.px(400), screen.w * 46 // 100), screen.h - 2 * pad)
    side.right = screen.right - pad
    return Page(Rect(pad, ui.px(58), side.left - pad - ui.px(6), screen.h - ui.px(58) - pad), side)
