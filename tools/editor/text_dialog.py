"""A dialog for a few paragraphs of text, with a caret."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.art.fonts import font
from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button

if TYPE_CHECKING:
    from game.app import App

_LONGEST = 4000
_SIZE, _LEADING, _LEAST_LINES = 15, 22, 7


class TextDialog(Dialog):
    width = 680

    def __init__(self, app: App, title: str, text: str, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title, self.text, self.then, self.caret = title, text, then, len(text)
        self._lines: list[tuple[int, str, Rect]] = []
        """Each line as it was last drawn: where in the text it starts, what it says, and its place."""
        self._box = Rect()
        self._follow = True

    def _width(self, text: str) -> int:
        return font(self.app.ui.px(_SIZE)).size(text)[0]

    def _wrapped(self, width: int) -> list[tuple[int, str]]:
        lines = [(0, "")]
        for word in re.finditer(r"\n|[^ \n]{1,30} *| +", self.text):
            start, line = lines[-1]
            if word[0] == "\n":
                lines.append((word.end(), ""))
            elif line and self._width(line + word[0].rstrip()) > width:
                lines.append((word.start(), word[0]))
            else:
                lines[-1] = (start, line + word[0])
        return lines

    def body(self, column: Column) -> None:
        ui, pad = column.ui, column.ui.px(10)
        lines, leading, clip = self._wrapped(column.width - 2 * pad), ui.px(_LEADING), ui.surface.get_clip()
        box = column.take(max(_LEAST_LINES, len(lines)) * leading + 2 * pad)
        self._box = box.clip(clip)
        ui.plate(box, paint.WELL, paint.GOLD if ui.focus is None else paint.DIM, 5)
        self._lines = [
            (start, line, Rect(box.x + pad, box.y + pad + number * leading, box.w - 2 * pad, leading))
            for number, (start, line) in enumerate(lines)
        ]
        for _, line, rect in self._lines:
            if line.strip():
                ui.image(font(ui.px(_SIZE)).render(line, True, paint.CREAM), midleft=rect.midleft)
        caret = self._caret_rect()
        ui.surface.fill(paint.GOLD, caret.clip(clip))
        if self._follow:
            ui.scroll(ui.scroller, max(0, caret.bottom - clip.bottom) or min(0, caret.top - clip.top))
            self._follow = not clip.contains(caret)

    def _caret_line(self) -> tuple[int, str, Rect]:
        return next(each for each in reversed(self._lines) if each[0] <= self.caret)

    def _caret_rect(self) -> Rect:
        start, line, rect = self._caret_line()
        return Rect(rect.x + self._width(line[: self.caret - start]), rect.y, 2, rect.h)

    def _go_to(self, x: int, y: int) -> None:
        start, line, rect = min(self._lines, key=lambda each: abs(each[2].centery - y))
        stops = range(len(line.removesuffix(" ")) + 1)
        self.caret = start + min(stops, key=lambda stop: abs(rect.x + self._width(line[:stop]) - x))

    def _put(self, text: str, start: int, end: int) -> None:
        text = "".join(letter for letter in text if letter.isprintable() or letter == "\n")
        text, start = text[: max(0, _LONGEST - len(self.text))], max(0, start)
        self.text, self.caret = self.text[:start] + text + self.text[end:], start + len(text)

    def grabs(self, event: pygame.Event) -> bool:
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button == pygame.BUTTON_LEFT
            and self._box.collidepoint(event.pos)
        ):
            self.app.ui.focus = None
            self._go_to(*event.pos)
            return True
        if self.app.ui.focus is not None or not self._lines or event.type not in (pygame.TEXTINPUT, pygame.KEYDOWN):
            return False
        self._follow = True
        if event.type == pygame.TEXTINPUT:
            self._put(event.text, self.caret, self.caret)
            return True
        return self._key(event.key, bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)))

    def _key(self, key: int, command: bool) -> bool:
        at, caret = self.caret, self._caret_rect()
        word = len(re.sub(r"\S*\s*\Z", "", self.text[:at], count=1)) if command else at - 1
        if key == pygame.K_BACKSPACE:
            self._put("", word, at)
        elif key == pygame.K_DELETE:
            self._put("", at, at + 1)
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._done() if command else self._put("\n", at, at)
        elif key == pygame.K_v and command:
            self._put(pygame.scrap.get_text(), at, at)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.caret = max(0, word) if key == pygame.K_LEFT else min(len(self.text), at + 1)
        elif key in (pygame.K_UP, pygame.K_DOWN):
            self._go_to(caret.x, caret.centery + caret.h * (1 if key == pygame.K_DOWN else -1))
        elif key in (pygame.K_HOME, pygame.K_END):
            self._go_to(self._box.right if key == pygame.K_END else self._box.left, caret.centery)
        return key not in (pygame.K_TAB, pygame.K_ESCAPE)

    def command(self, name: str) -> None:
        """Leaving keeps the text, since undo can take it back and nothing could bring it back."""
        if name == "back":
            self._done()

    def _done(self) -> None:
        self.close()
        self.then(self.text.strip())

    def buttons(self) -> Sequence[Button]:
        return [Button("Done", self._done, lit=True), Button("Cancel", self.close)]
