"""A dialog for a few paragraphs of text."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button

if TYPE_CHECKING:
    from game.app import App


class TextDialog(Dialog):
    width = 680

    def __init__(self, app: App, title: str, text: str, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title, self.text, self.then, app.ui.wanted = title, text, then, title

    def body(self, column: Column) -> None:
        column.page(self.title, self.text, partial(setattr, self, "text"), self._done)

    def command(self, name: str) -> None:
        """Leaving keeps the text, since undo can take it back and nothing could bring it back."""
        if name == "back":
            self._done()

    def _done(self) -> None:
        self.close()
        self.then(self.text.strip())

    def buttons(self) -> Sequence[Button]:
        return [Button("Done", self._done, lit=True), Button("Cancel", self.close)]
