"""The File menu, and the questions that keep work from being lost."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.screens.picker import Picker
from game.ui.column import Column
from game.ui.files import FileDialog, ask_which_to_keep, file_name, tell_not_saved
from game.ui.screen import Dialog, Message
from game.ui.ui import Button
from rules.effects.words import titled
from rules.files.faults import BadFile
from rules.files.folders import home
from rules.files.map_writing import tidy
from rules.files.maps import Map, shipped_maps
from rules.files.nodes import as_word
from rules.files.paths import YAML_SUFFIXES, is_installed, printable
from tools.editor.document import Document
from tools.editor.drafts import about, delete, drafts
from tools.editor.export_dialog import ExportDialog
from tools.editor.starting import Resizing, Starting

if TYPE_CHECKING:
    from tools.editor.screen import Editor

Then = Callable[[], object]
_ASK_TO_SAVE = "Save your changes?"


class Filing:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.app = editor, editor.app
        self.discarded = False
        """Whether the mapmaker has let the editor close on unsaved work."""
        self._saving: list[tuple[Future[None], Path, Then | None]] = []

    @property
    def busy(self) -> bool:
        return bool(self._saving)

    @property
    def folder(self) -> Path:
        path = self.editor.document.path
        return path.parent if path and not is_installed(path) else home("maps")

    @property
    def stem(self) -> str:
        document = self.editor.document
        return document.path.stem if document.path else as_word(file_name(document.title))

    def open_menu(self) -> None:
        self.app.open(_Menu(self))

    def save(self, then: Then | None = None) -> None:
        document = self.editor.document
        if not document.path or is_installed(document.path):
            self.save_as(then)
        elif not self.busy and document.changed_on_disk():
            answers: dict[str, Then | None] = {
                "Save as another": partial(self.save_as, then),
                "Overwrite it": partial(self._write, then, document.path),
                "Take its version": self._reload,
                "Cancel": None,
            }
            ask_which_to_keep(self.app, document.path, answers)
        else:
            self._write(then, document.path)

    def _reload(self) -> None:
        """As a step of the history, so that undo brings back what was on screen."""
        document = self.editor.document
        if document.path and (other := self._read(partial(Document.open, document.path))):
            document.change(other.map)
            document.original, document.saved = other.original, other.map

    def save_as(self, then: Then | None = None) -> None:
        self.app.open(
            FileDialog(self.app, "Save the map", self.folder, YAML_SUFFIXES, partial(self._write, then), self.stem)
        )

    def _write(self, then: Then | None, path: Path) -> None:
        self._saving.append((self.editor.document.save(path), path, then))
        self.editor.say("Saving\N{HORIZONTAL ELLIPSIS}")

    def update(self) -> None:
        if not self._saving or not self._saving[0][0].done():
            return
        work, path, then = self._saving.pop(0)
        try:
            work.result()
        except OSError as error:
            self.editor.say("")
            tell_not_saved(self.app, path, error)
            return
        advice = self.editor.advice.answer
        broken = advice and any(note.fatal for note in advice.notes)
        self.editor.say(f"Saved {printable(path.name)}" + ", but it cannot be played yet: see Advice" * bool(broken))
        if then:
            self.once_safe(then)

    def once_safe(self, then: Then) -> None:
        """Go on at once, or after asking about unsaved work."""
        document = self.editor.document
        if self.busy:
            document.wait()
        if not document.unsaved:
            then()
            return
        answers: dict[str, Then | None] = {"Save": partial(self.save, then), "Discard": then, "Cancel": None}
        self.app.open(Message(self.app, _ASK_TO_SAVE, f"{document.title} has changes that are not saved.", answers))

    def _replace(self, document: Document | None) -> None:
        if document:
            self.once_safe(partial(self._take_on, document))

    def _take_on(self, document: Document) -> None:
        self.editor.document.close(discard=True)
        self.editor.take_on(document)

    def begin_with(self, map_: Map, precious: bool = True) -> None:
        self._replace(Document(tidy(map_), saved=not precious))

    def _read(self, how: Callable[..., Document]) -> Document | None:
        try:
            return how(self.app.library)
        except BadFile as bad:
            self.app.open(Message(self.app, "That map will not open", str(bad)))
            return None

    def open_file(self, path: Path) -> None:
        """It is read only once the map in hand is safe, since that may be saved to the same file."""

        def take_on() -> None:
            if document := self._read(partial(Document.open, path)):
                self._take_on(document)

        self.once_safe(take_on)

    def new(self) -> None:
        self.app.open(Starting(self))

    def open(self) -> None:
        self.app.open(FileDialog(self.app, "Open a map", self.folder, YAML_SUFFIXES, self.open_file))

    def open_shipped(self) -> None:
        maps = shipped_maps()
        names = {name: titled(name) for name in maps}
        self.app.open(
            Picker(self.app, "Start from a battlefield that ships", names, lambda name: self.open_file(maps[name]))
        )

    def offer_recovery(self, skipped: int = 0) -> None:
        for file in [each for each in drafts() if each != self.editor.document.drafter.file][skipped:][:1]:
            answers: dict[str, Then | None] = {
                "Recover it": partial(self._recover, file),
                "Not now": partial(self.offer_recovery, skipped + 1),
                "Delete it": partial(delete, file),
            }
            self.app.open(Message(self.app, "Unsaved work", about(file), answers))

    def _recover(self, file: Path) -> None:
        if isinstance(self.app.top, Starting):
            self.app.top.close()
        self._replace(self._read(partial(Document.recover, file)))

    def leave(self) -> None:
        self.once_safe(partial(self._go, self.editor.close))

    def _go(self, away: Then) -> None:
        self.discarded = True
        away()

    def may_quit(self) -> bool:
        if self.discarded or not self.editor.document.unsaved:
            return True
        if getattr(self.app.top, "title", "") != _ASK_TO_SAVE:
            while self.app.top is not self.editor:
                self.app.top.close()
            self.once_safe(partial(self._go, self.app.quit))
        return False


class _Menu(Dialog):
    title = "File"
    width = 560

    def __init__(self, filing: Filing) -> None:
        super().__init__(filing.app)
        self.filing = filing

    def _entry(self, column: Column, label: str, deed: Then) -> None:
        def press() -> None:
            self.close()
            deed()

        column.button(Button(label, press), 34)

    def body(self, column: Column) -> None:
        from tools.convert import dialogs

        filing, app, editor, document = self.filing, self.app, self.filing.editor, self.filing.editor.document
        entries: tuple[dict[str, Then], ...] = (
            {
                "New or generated map": filing.new,
                "Open": filing.open,
                "Open one that ships": filing.open_shipped,
                "Save": filing.save,
                "Save as": filing.save_as,
                "Resize": lambda: app.open(Resizing(editor)),
            },
            {
                "Export a picture or PDF": lambda: app.open(ExportDialog(editor)),
                "Import from Tiled or a VTT": partial(dialogs.import_map, app, filing.begin_with, document.path),
                "Export to Tiled": partial(dialogs.export_map, app, document.map, document.path),
                "Ground picture": partial(
                    dialogs.ground_picture, app, document.map, lambda map_: document.change(tidy(map_)), document.path
                ),
                "Leave the editor": filing.leave,
            },
        )
        sides = column.split(1, 1, gap=10)
        for side, deeds in zip(sides, entries, strict=True):
            for label, deed in deeds.items():
                self._entry(side, label, deed)
        column.join(sides)

    def buttons(self) -> Sequence[Button]:
        return [Button("Back to the map", self.close, lit=True)]
