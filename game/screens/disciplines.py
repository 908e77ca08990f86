"""The Disciplines as tiles to pick from, each with the face of its ready-made Kadungganan."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.screens.gallery import STYLE_COLOUR, Gallery
from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button, Tip
from rules.effects.entries import Content, Discipline
from rules.effects.words import STYLES, listed, titled

if TYPE_CHECKING:
    from game.app import App


def _tip(discipline: Discipline) -> Tip:
    parts = (
        ("Traits", discipline.traits),
        ("Inflict Violences", discipline.violences),
        ("Techniques", discipline.techniques),
    )
    lines = (f"{heading}: {listed([each.name for each in part.values()])}." for heading, part in parts if part)
    return Tip(f"{discipline.ready_made.name}, a {discipline.name}", "\n".join(lines))


class DisciplineTiles:
    def __init__(self, content: Content) -> None:
        self.content, self.gallery = content, Gallery()
        self._read: list[Discipline] = []

    def update(self) -> None:
        """Reads a few each frame. None is shown until all have their places."""
        self._read += map(self.content.discipline, self.content.names("disciplines")[len(self._read) :][:3])
        self._read.sort(key=lambda each: (STYLES.index(each.style), each.name))

    def draw(self, column: Column, choose: Callable[[str], object], shown: str = "", practised: str = "") -> None:
        places = column.cells(len(self.content.names("disciplines")), 170, 42 if shown else 56, 4)
        for each, rect in zip(self._read, places, strict=True) if len(self._read) == len(places) else ():
            tip = None if shown else partial(_tip, each)
            button = Button(each.name, partial(choose, each.key), tip, lit=each.key == shown)
            note = f"{titled(each.style)} · {'practised' if each.key == practised else f'{each.hp} HP'}"
            self.gallery.tile(column.ui, rect, button, each.ready_made.look, note, STYLE_COLOUR[each.style])


class DisciplinePicker(Dialog):
    width = 1060
    way_out = "Cancel"

    def __init__(self, app: App, title: str, choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title, self.choose, self.tiles = title, choose, DisciplineTiles(app.library)

    def update(self, dt: float) -> None:
        self.tiles.update()

    def _pick(self, key: str) -> None:
        self.close()
        self.choose(key)

    def body(self, column: Column) -> None:
        self.tiles.draw(column, self._pick)
