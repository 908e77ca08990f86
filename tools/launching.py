"""The commands that draw. pygame loads only once their input is sound."""

from __future__ import annotations

import os
import secrets
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.battle.table import Table
from rules.files.faults import BadFile
from rules.files.folders import home, open_library, write_all
from rules.files.library import Library
from rules.files.maps import find_map
from rules.files.paths import YAML_SUFFIXES, printable
from rules.files.saves import SUFFIX, Saved, Sitting, load_save
from rules.files.spending import march
from rules.files.staging import load_map, stage
from rules.files.warbands import load_warband
from tools.cli import Usage
from tools.options import known, library_for, lineup_for, warband_path

if TYPE_CHECKING:
    from game.app import App

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_app(library: Library, size: tuple[int, int] | None) -> App:
    """The window, with the title screen at the bottom of its stack."""
    import pygame

    from game.app import App
    from game.screens.title import Title

    try:
        app = App(library, size)
    except pygame.error as error:
        sys.exit(f"agung: no window could be opened ({error}); is there a display?")
    app.open(Title(app, _open_editor, ahead=["tools.editor.document", "tools.editor.opening"]))
    return app


def _open_editor(app: App) -> None:
    from tools.editor.opening import open_editor

    open_editor(app)


def edit(arguments: Namespace) -> int:
    from tools.editor.document import Document

    library = library_for(arguments)
    document = Document.open(find_map(arguments.map), library) if arguments.map else None

    from tools.editor.opening import open_editor

    app = open_app(library, arguments.size)
    open_editor(app, document)
    app.run()
    return 0


def title(arguments: Namespace) -> int:
    from game.ui.screen import Message

    library, faults = open_library(arguments.packs)
    app = open_app(library, arguments.size)
    if faults:
        app.open(Message(app, "Some homebrew was left out", str(BadFile(*faults))))
    app.run()
    return 0


def _tie_warband(path: Path, library: Library, sitting: Sitting) -> None:
    try:
        if march(path, load_warband(path, library), sitting, library):
            return
        why = f"is not in {home('warbands')}"
    except OSError as error:
        why = f"cannot be written ({error.strerror})"
    print(f"agung: {path} {why}, so nothing that this battle spends will carry over", file=sys.stderr)


def battle_for(arguments: Namespace) -> Saved:
    if Path(arguments.map).suffix.lower() == SUFFIX:
        return load_save(Path(arguments.map))
    library = library_for(arguments)
    map_ = load_map(arguments.map, library)
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed % 2**63
    battle = stage(map_, lineup_for(arguments, library, map_), seed, library)

    from game.battle.deployment import sitting_for
    from game.battle.formation import form_up

    form_up(battle, map_)
    sitting = sitting_for(map_)
    sitting.temperament = arguments.temperament
    if path := warband_path(arguments):
        _tie_warband(path, library, sitting)
    return Saved(Table(battle, rolls_by_hand=lambda _: True), sitting, library)


def play(arguments: Namespace) -> int:
    saved = battle_for(arguments)

    from game.battle.screen import BattleScreen

    app = open_app(saved.library, arguments.size)
    app.open(BattleScreen(app, *saved))
    app.run()
    return 0


def render(arguments: Namespace) -> int:
    if arguments.out.suffix.lower() in (*YAML_SUFFIXES, SUFFIX):
        raise Usage(f"a picture would be written over {printable(arguments.out)}; name a file that ends in .png")
    library = library_for(arguments)
    map_ = load_map(arguments.map, library)
    if arguments.weather:
        map_ = replace(map_, weather=known(arguments.weather, library.names("weather"), "weather"))

    from game.battle.picture import picture_of
    from tools.editor.exports import encoded

    write_all({arguments.out: encoded(picture_of(map_, library, arguments.size, arguments.turn))})
    return 0
