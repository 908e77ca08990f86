"""What every screen and dialog is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.ui import paint
from game.ui.column import Column, scrolling
from game.ui.ui import Button, Spot, Ui
from game.view.canvas import Late

if TYPE_CHECKING:
    from game.app import App

_ENOUGH = 0.75
"""A dialog that has this share of the window's height scrolls rather than moves."""


class Screen:
    covers = True
    """Whether it hides the screens beneath it."""
    has_cursor = False
    """Whether the arrow keys are its own. Otherwise they move among its buttons."""
    focus_beneath: tuple[int | None, list[Spot]]
    """Where the keyboard was when it opened, and among which widgets, to go back to from a dialog."""

    def __init__(self, app: App) -> None:
        self.app = app

    def update(self, dt: float) -> None:
        pass

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def work_ahead(self, late: Late) -> None:
        """Called with what is left of a frame, for what may be wanted soon."""

    def grabs(self, event: pygame.Event) -> bool:
        """Take an event before any widget or key binding sees it."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """An event that no widget took."""

    def command(self, name: str) -> None:
        """A key, by what it is bound to in `settings.KEYS`."""
        if name == "back":
            self.close()

    @property
    def busy(self) -> bool:
        """Whether something is playing out that must not slow down for want of input."""
        return False

    def may_quit(self) -> bool:
        """Asked before the window closes. A screen with unsaved work puts its question and says no."""
        return True

    def evidence(self) -> bytes | None:
        """A save that would help to reproduce an error."""
        return None

    def close(self) -> None:
        self.app.close(self)

    def uncovered(self) -> None:
        """Called when the screens above it have closed."""

    def closed(self) -> None:
        """Called once it is off the stack."""


class Dialog(Screen):
    covers = False
    title = ""
    width = 460
    way_out = "Close"
    _centred: tuple[object, int, int] | None = None
    """The window and text size, the count of presses, and its top, when it was last put in the middle."""

    @property
    def scroller(self) -> str:
        return f"dialog {type(self).__name__} {self.title}"

    def body(self, column: Column) -> None:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        return [Button(self.way_out, self.close)]

    def command(self, name: str) -> None:
        main = next((button.press for button in self.buttons() if button.lit), None) if name == "choose" else None
        if main:
            main()
        else:
            super().command(name)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.command("back")

    def _place(self, ui: Ui, height: int) -> Rect:
        """Once it is in use it keeps its top as it changes, so that what was pressed stays under the pointer."""
        room, setting = ui.screen.inflate(-ui.px(16), -ui.px(16)), (ui.screen.size, ui.scale)
        rect = Rect(0, 0, min(ui.px(self.width), room.w), min(height, room.h)).move_to(center=room.center)
        if not self._centred or self._centred[0] != setting or self._centred[1] == ui.presses:
            self._centred = setting, ui.presses, rect.top
        rect.top = min(self._centred[2], room.bottom - min(rect.h, round(_ENOUGH * room.h)))
        return rect.clip(room)

    def draw(self, ui: Ui) -> None:
        ui.surface.fill((110, 104, 124), special_flags=pygame.BLEND_RGB_MULT)
        key, pad = self.scroller, ui.px(20)
        head, foot = ui.px(58), ui.heights.get(f"{key} buttons", ui.px(40)) + ui.px(20)
        rect = ui.floaters[key] = self._place(ui, head + ui.heights.get(key, 0) + foot)
        ui.panel(rect)
        ui.text(self.title, 21, paint.GOLD, True, rect.w - 2 * pad, midleft=(rect.x + pad, rect.y + ui.px(25)))
        ui.surface.blit(paint.weave(rect.w - 2 * pad, ui.px(5)), (rect.x + pad, rect.y + ui.px(44)))
        with scrolling(
            ui, key, Rect(rect.x + pad, rect.y + head, rect.w - 2 * pad + ui.px(9), rect.h - head - foot)
        ) as column:
            self.body(column)
        footer = Column(ui, rect.x + pad, top := rect.bottom - foot + ui.px(10), rect.w - 2 * pad)
        footer.buttons(self.buttons(), 34, centred=True)
        ui.heights[f"{key} buttons"] = footer.top - top


class Message(Dialog):
    """Some words, and answers that each close it."""

    def __init__(
        self, app: App, title: str, text: str, answers: Mapping[str, Callable[[], object] | None] | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers or {"OK": None}
        has_a_path = any(len(word) > 45 for word in text.split())
        self.width = 900 if has_a_path else 720 if len(text) > 300 else 460

    def body(self, column: Column) -> None:
        column.text(self.text, 15)

    def buttons(self) -> Sequence[Button]:
        def answer(label: str) -> Callable[[], None]:
            def press() -> None:
                self.close()
                if then := self.answers[label]:
                    then()

            return press

        return [Button(label, answer(label), lit=not index) for index, label in enumerate(self.answers)]
