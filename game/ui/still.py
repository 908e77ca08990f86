"""Saves drawing a busy part of the screen again while nothing in it changes."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui.ui import Spot, Ui


class Still:
    def __init__(self) -> None:
        self._kept: tuple[object, Surface, list[Spot]] | None = None

    def draw(self, ui: Ui, rect: Rect, showing: object, draw: Callable[[], bool]) -> None:
        """`draw` stays within `rect` and says whether it finished. `showing` is all else that its picture hangs on."""
        rect, could_have_focus = rect.clip(ui.screen), ui.focus is not None and ui.focus >= len(ui.focusable)
        if rect.collidepoint(ui.mouse) or could_have_focus or not rect:
            draw()
            return
        setting = showing, rect, ui.scale, ui.live
        if self._kept and self._kept[0] == setting:
            ui.surface.blit(self._kept[1], rect)
            ui.spots += self._kept[2]
            return
        first = len(ui.spots)
        self._kept = (setting, ui.surface.subsurface(rect).copy(), ui.spots[first:]) if draw() else None
