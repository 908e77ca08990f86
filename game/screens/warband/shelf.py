"""The user's warbands: one to open, a new one, or a copy of someone else's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.screens.warband.builder import Builder
from game.ui.column import Column
from game.ui.files import FileDialog, deleting, file_name, write_or_tell
from game.ui.paint import MUTED
from game.ui.screen import Dialog, Message
from game.ui.ui import Button, Tip
from rules.effects.words import listed
from rules.files.faults import BadFile
from rules.files.folders import home
from rules.files.paths import YAML_SUFFIXES, printable
from rules.files.warbands import Warband, encode_warband, load_warband, saved_warbands

if TYPE_CHECKING:
    from game.app import App


def read_or_tell(app: App, path: Path) -> Warband | None:
    try:
        return load_warband(path, app.library)
    except BadFile as bad:
        app.open(Message(app, "That warband will not open", str(bad)))
        return None


def build(app: App, path: Path) -> None:
    if warband := read_or_tell(app, path):
        app.open(Builder(app, path, warband))


class Shelf(Dialog):
    """Opens the chosen warband in the builder, unless told what else to `choose` it for."""

    title = "Warbands"
    width = 560

    def __init__(self, app: App, choose: Callable[[Path], object] | None = None) -> None:
        super().__init__(app)
        self.choose, self.name = choose or partial(build, app), ""
        self.may_delete = choose is None
        """Not while a battle is being chosen, which may have the warband in hand."""
        self.paths = list(saved_warbands().values())
        self.read: dict[Path, Warband | None] = {}
        app.ui.wanted = None if self.paths else "Its name"

    def update(self, dt: float) -> None:
        """One a frame."""
        for path in self.paths[len(self.read) :][:1]:
            try:
                self.read[path] = load_warband(path, self.app.library)
            except BadFile:
                self.read[path] = None

    def _pick(self, path: Path) -> None:
        self.close()
        self.choose(path)

    def _forget(self, path: Path) -> None:
        self.paths.remove(path)
        del self.read[path]

    def _keep(self, warband: Warband) -> None:
        taken, stem = {name.casefold() for name in saved_warbands()}, file_name(warband.name)
        names = (stem + f" {number}" * (number > 1) + YAML_SUFFIXES[0] for number in count(1))
        path = home("warbands") / next(name for name in names if name.casefold() not in taken)
        if write_or_tell(self.app, path, encode_warband(warband, self.app.library)):
            self._pick(path)
            if not warband.kadungganan and not isinstance(self.app.top, Builder):
                build(self.app, path)

    def _begin(self) -> None:
        self._keep(Warband(name=self.name.strip() or "Warband"))

    def _copy_in(self, path: Path) -> None:
        if warband := read_or_tell(self.app, path):
            self._keep(replace(warband, battles=()))

    def body(self, column: Column) -> None:
        for path, warband in self.read.items():
            name = warband.name if warband else printable(path.stem)
            own, beside = column.split(5, 1, gap=6) if self.may_delete else (column, None)
            own.button(Button(name, partial(self._pick, path)), 34)
            if beside:
                loss = "Its Kadungganan go with it. Saved battles that they are in will still open."
                beside.button(deleting(self.app, path, name, loss, partial(self._forget, path)), 34)
            own.gap(-4)
            members = listed([sheet.name for sheet in warband.living]) if warband else ""
            about = f"Legend {warband.legend} · {members or 'Nobody'}" if warband else "Has faults"
            own.text(about, 12, MUTED, centred=True)
            column.join([own])
            column.gap(6)
        column.label("A new warband")
        name_box, begin = sides = column.split(2, 1, gap=6)
        name_box.entry("Its name", self.name, partial(setattr, self, "name"), self._begin)
        begin.button(Button("Begin it", self._begin, lit=True), 32)
        column.join(sides)

    def buttons(self) -> Sequence[Button]:
        find = partial(FileDialog, self.app, "Copy a warband in", Path.home(), YAML_SUFFIXES, self._copy_in)
        where = Tip("Your own are in", printable(home("warbands")))
        return [Button("Copy a file in…", lambda: self.app.open(find()), where), Button("Close", self.close)]
