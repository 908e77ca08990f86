"""Import, Export and Ground picture, for the editor's menu."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.ui.files import FileDialog, file_name
from game.ui.screen import Message
from game.ui.ui import Button
from rules.effects.words import listed
from rules.files import pictures
from rules.files.faults import BadFile
from rules.files.folders import home, write_all
from rules.files.maps import Map
from rules.files.paths import is_installed, printable
from tools.convert.formats import TILED, VTT, files_for, import_file, in_the_way
from tools.convert.import_dialog import ImportDialog
from tools.convert.picture_dialog import PictureDialog
from tools.convert.plain_pictures import read_picture

if TYPE_CHECKING:
    from game.app import App


def _folder(path_of_map: Path | None) -> Path:
    """Where to begin looking."""
    if path_of_map and not is_installed(path_of_map):
        return path_of_map.parent
    return home("maps") if home("maps").is_dir() else Path.home()


def import_map(app: App, then: Callable[[Map], object], path_of_map: Path | None = None) -> None:
    """`then` is given the map, unless the mapmaker backs out."""

    def chosen(path: Path) -> None:
        try:
            imported = import_file(path, app.library)
        except BadFile as bad:
            app.open(Message(app, "Not imported", str(bad)))
            return
        name, lines = printable(path.name), imported.left_out()
        if imported.strokes and (lines or not imported.is_ours):
            app.open(ImportDialog(app, name, imported, then))
        elif lines:
            answers: dict[str, Callable[[], object] | None] = {"Import": partial(then, imported.map()), "Cancel": None}
            app.open(Message(app, f"Import {name}", "\n\n".join(["Not carried over:", *lines]), answers))
        else:
            then(imported.map())

    app.open(FileDialog(app, "Import a Tiled or Universal VTT map", _folder(path_of_map), (*TILED, *VTT), chosen))


def export_map(app: App, map_: Map, path_of_map: Path | None) -> None:
    name = file_name(path_of_map.stem if path_of_map else map_.name)

    def write(files: dict[Path, bytes]) -> None:
        try:
            write_all(files)
        except BadFile as bad:
            app.open(Message(app, "Not exported", str(bad)))
        else:
            names = listed([path.name for path in reversed(files)])
            app.open(Message(app, "Exported", printable(f"Wrote {names} in {next(iter(files)).parent}.")))

    def chosen(path: Path) -> None:
        files = files_for(map_, path, app.library)
        if others := [each.name for each in in_the_way(files) if each != path]:
            answers: dict[str, Callable[[], object] | None] = {"Keep it": None, "Replace it": partial(write, files)}
            app.open(Message(app, "Replace the file?", printable(f"{listed(others)} is already there."), answers))
        else:
            write(files)

    def ask(suffix: str) -> None:
        app.open(FileDialog(app, "Export for Tiled", _folder(path_of_map), [suffix], chosen, printable(name)))

    formats = {"XML (.tmx)": partial(ask, ".tmx"), "JSON (.tmj)": partial(ask, ".tmj"), "Cancel": None}
    about = "Tiled opens either format. A tileset is written beside the map, and Import brings your changes back."
    app.open(Message(app, "Export for Tiled", about, formats))


def ground_picture(app: App, map_: Map, then: Callable[[Map], object], path_of_map: Path | None = None) -> None:
    """`then` is given the map with its new picture or heights. A map that has a picture begins with that one."""

    def chosen(path: Path) -> None:
        try:
            app.open(PictureDialog(app, map_, *read_picture(path), then))
        except BadFile as bad:
            app.open(Message(app, "Not a picture that can be used", str(bad)))

    def browse() -> None:
        app.open(FileDialog(app, "Choose a picture", _folder(path_of_map), pictures.SUFFIXES, chosen))

    def remove() -> None:
        then(replace(map_, picture=None))

    if not map_.picture:
        browse()
    elif not map_.picture.contents:
        answers: dict[str, Callable[[], object] | None] = {
            "Another picture": browse,
            "Remove it": remove,
            "Cancel": None,
        }
        app.open(Message(app, "Ground picture", f"{map_.picture.file} could not be read.", answers))
    else:
        dialog = PictureDialog(app, map_, map_.picture, pictures.decoded(map_.picture.contents, ""), then)
        dialog.more = [
            Button(label, partial(_instead, dialog, press))
            for label, press in (("Another picture", browse), ("Remove it", remove))
        ]
        app.open(dialog)


def _instead(dialog: PictureDialog, press: Callable[[], object]) -> None:
    dialog.close()
    press()
