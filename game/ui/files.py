"""Dialogs for naming a file to write and finding one to read."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING

from game.ui.column import Column
from game.ui.paint import MUTED
from game.ui.screen import Dialog, Message
from game.ui.ui import Button
from rules.files.folders import write_whole
from rules.files.paths import printable

if TYPE_CHECKING:
    from game.app import App

_LISTED = 200
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def file_name(text: str) -> str:
    """Users' text as a name that stays in its folder on every system.

    >>> file_name("../Niño: the ford?"), file_name("con")
    ('Niño the ford', 'con_')
    """
    name = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", text).split())[:60].strip(". ") or "untitled"
    return name.replace(".", "_") + "_" if _DEVICES.fullmatch(name) else name


class FileDialog(Dialog):
    """Browses folders. With a `name` it asks for a file to write; without, for one to read."""

    width = 680

    def __init__(
        self,
        app: App,
        title: str,
        folder: Path,
        suffixes: Sequence[str],
        choose: Callable[[Path], object],
        name: str | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.suffixes, self.choose, self.name = title, suffixes, choose, name
        self.enter(folder)
        app.ui.wanted = None if name is None else "Name"

    def enter(self, folder: Path) -> None:
        self.folder, self.entries = folder.resolve(), list[tuple[Path, bool]]()
        with suppress(OSError):
            visible = ((path, path.is_dir()) for path in self.folder.iterdir() if not path.name.startswith("."))
            wanted = (entry for entry in visible if entry[1] or entry[0].suffix.lower() in self.suffixes)
            self.entries = sorted(wanted, key=lambda entry: (not entry[1], entry[0].name.casefold()))[:_LISTED]
        if self.folder.drive and self.folder == self.folder.parent:
            # On Windows, no folder holds the drives.
            drives = (Path(f"{letter}:/") for letter in ascii_uppercase)
            self.entries[:0] = [(each, True) for each in drives if each != self.folder and os.access(each, os.R_OK)]

    def _pick(self, path: Path) -> None:
        if self.name is None:
            self._finish(path)
        else:
            self.name = path.stem

    def _finish(self, path: Path) -> None:
        self.close()
        self.choose(path)

    def _write(self) -> None:
        path = self.folder / (file_name((self.name or "").removesuffix(self.suffixes[0])) + self.suffixes[0])
        if path.exists():
            answers = {"Keep it": None, "Replace it": partial(self._finish, path)}
            self.app.open(Message(self.app, "Replace the file?", f"{path.name} is already there.", answers))
        else:
            self._finish(path)

    def body(self, column: Column) -> None:
        if self.name is not None:
            column.entry("Name", self.name, partial(setattr, self, "name"), self._write)
        column.text(printable(self.folder), 12, MUTED)
        column.gap(4)
        places = [
            Button("Up", partial(self.enter, self.folder.parent)),
            Button("Home folder", partial(self.enter, Path.home())),
        ]
        shown = ((path, folder, printable(path.name or path.drive)) for path, folder in self.entries)
        column.buttons(
            places
            + [
                Button(name + "/" * folder, partial(self.enter if folder else self._pick, path))
                for path, folder, name in shown
            ],
            28,
        )

    def buttons(self) -> Sequence[Button]:
        return [Button("Save", self._write, lit=True)] * (self.name is not None) + [Button("Cancel", self.close)]


def tell_not_saved(app: App, path: Path, error: OSError) -> None:
    text = f"{printable(path)} could not be written: {error.strerror}. Try another folder."
    app.open(Message(app, "Not saved", text))


def ask_which_to_keep(app: App, path: Path, answers: Mapping[str, Callable[[], object] | None]) -> None:
    text = f"Another program has changed {printable(path.name)} since it was opened here. "
    text += "If you take its version, Undo brings yours back. If you overwrite it, its changes are lost."
    app.open(Message(app, "The file has changed", text, answers))


def deleting(app: App, path: Path, name: str, loss: str, then: Callable[[], object]) -> Button:
    """It asks first, and Enter keeps the file."""

    def delete() -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            app.open(Message(app, "Not deleted", f"{printable(path)} could not be deleted: {error.strerror}."))
        else:
            app.mention(f"Deleted {printable(path.name)}")
            then()

    def ask() -> None:
        text = f"{loss} Its file, {printable(path.name)}, cannot be brought back."
        app.open(Message(app, f"Delete {name}?", text, {"Keep it": None, "Delete it": delete}))

    return Button("Delete", ask)


def write_or_tell(app: App, path: Path, data: bytes) -> bool:
    try:
        write_whole(path, data)
    except OSError as error:
        tell_not_saved(app, path, error)
        return False
    return True


def save_as(app: App, title: str, folder: Path, name: str, suffix: str, data: Callable[[], bytes]) -> None:
    def write(path: Path) -> bool:
        if is_written := write_or_tell(app, path, data()):
            app.mention(f"Saved {printable(path.name)}")
        return is_written

    app.open(FileDialog(app, title, folder, [suffix], write, name))
