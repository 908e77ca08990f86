"""The dialog that exports a PNG or a PDF."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui import paint
from game.ui.column import Column
from game.ui.files import FileDialog, write_or_tell
from game.ui.screen import Dialog, Message
from game.ui.ui import Button
from rules.effects.words import counted
from rules.files.paths import is_installed
from tools.editor import exports
from tools.editor.starting import number_box

if TYPE_CHECKING:
    from tools.editor.screen import Editor

_LONGEST_SIDE = 16384
_KINDS = {"isometric": "Isometric PNG", "top-down": "Top-down PNG", "pdf": "PDF to play on"}


class ExportDialog(Dialog):
    title = "Export"
    width = 500

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.app)
        self.editor, self.map = editor, editor.document.map
        self.kind, self.paper = "top-down" if editor.top_down else "isometric", "A4"
        self.across, self.down, self.zones, self.fighters = "1920", "1080", False, False
        self._work: tuple[Generator[float, None, bytes], Path] | None = None
        self._done = 0.0

    @property
    def _size(self) -> tuple[int, int] | None:
        size = int(self.across or 0), int(self.down or 0)
        return size if min(size) >= 1 and max(size) <= _LONGEST_SIDE else None

    def body(self, column: Column) -> None:
        if self._work:
            column.text(f"Drawing: {self._done:.0%}", 15)
            return
        column.options(_KINDS, self.kind, partial(setattr, self, "kind"))
        column.gap()
        if self.kind == "pdf":
            column.options({paper: paper for paper in exports.PAPERS}, self.paper, partial(setattr, self, "paper"))
            pages = counted(len(exports.pages_of(self.map)), "page")
            column.text(f"{pages}, at one inch a square, with heights marked.", 13, paint.MUTED)
        else:
            number_box(column, "Width", self.across, partial(setattr, self, "across"), 5)
            number_box(column, "Height", self.down, partial(setattr, self, "down"), 5)
            column.text(f"In pixels, from 1 to {_LONGEST_SIDE}.", 13, paint.MUTED if self._size else paint.FOE)
        column.label("Also show")
        column.buttons(
            [
                Button(label, partial(setattr, self, name, not getattr(self, name)), lit=getattr(self, name))
                for name, label in (("fighters", "The fighters"), ("zones", "Starting zones"))
            ]
        )

    def _drawn(self) -> Generator[float, None, bytes]:
        library = self.app.library
        yield 0
        if self.kind == "pdf" or not self._size:
            return (yield from exports.printed(self.map, library, self.paper, self.zones, self.fighters))
        top_down, turn = self.kind == "top-down", self.editor.view.quarter
        surface = exports.picture(self.map, library, self._size, top_down, turn, self.zones, self.fighters)
        yield 0.5
        return exports.encoded(surface)

    def _ask(self) -> None:
        filing, suffix = self.editor.filing, ".pdf" if self.kind == "pdf" else ".png"
        self.app.open(FileDialog(self.app, "Export to", filing.folder, [suffix], self._begin, filing.stem))

    def _begin(self, path: Path) -> None:
        if is_installed(path):
            self.app.open(Message(self.app, "Not saved", "That folder holds Agung's own files. Try another."))
        else:
            self._work = self._drawn(), path

    @property
    def busy(self) -> bool:
        return self._work is not None

    def update(self, dt: float) -> None:
        if not self._work:
            return
        try:
            self._done = next(self._work[0])
        except StopIteration as finished:
            path, self._work = self._work[1], None
            if write_or_tell(self.app, path, finished.value):
                self.close()
                self.editor.say("Exported.")

    def buttons(self) -> Sequence[Button]:
        ready = not self._work and (self.kind == "pdf" or bool(self._size))
        return [Button("Export", self._ask if ready else None, lit=ready), Button("Cancel", self.close)]
