"""Makes the manual's pictures from the real screens: `python -m tools.screenshots [FOLDER]`."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from game.app import App
from game.battle.deployment import sitting_for
from game.battle.screen import BattleScreen
from game.screens.bestiary import Bestiary
from game.screens.choosing import Choosing
from game.screens.warband.builder import Builder
from game.window import SMALLEST
from rules.battle.choices import Act, Pick
from rules.battle.muster import ready_made
from rules.battle.table import Table
from rules.files.folders import home
from rules.files.library import shipped
from rules.files.maps import find_map
from rules.files.staging import USUAL_WARBAND, load_map, stage
from rules.files.warbands import Warband
from tools.editor.document import Document
from tools.editor.screen import Editor
from tools.launching import open_app


def _settle(app: App, frames: int = 40) -> None:
    for _ in range(frames):
        app.frame(0.05, [])


def _point(app: App, pos: tuple[int, int]) -> None:
    app.frame(0, [pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))])


def battle(app: App) -> BattleScreen:
    """A Kadungganan about to strike an enemy, in the second Strike."""
    map_ = load_map("river-ford")
    screen = BattleScreen(app, Table(stage(map_, seed=4)), sitting_for(map_), app.library)
    session = screen.session
    app.open(screen)
    while choice := session.table.choice:
        if session.step():
            continue
        answer = session.autopilot.answer(choice)
        if isinstance(choice, Act) and answer and session.table.battle.rhythm.strike > 1:
            screen.playback.skip()
            _settle(app)
            assert screen.intent
            screen.intent.pick_up(answer)
            aim = screen.intent.pointing.choice if screen.intent.pointing else None
            if isinstance(aim, Pick) and aim.kind == "target" and aim.by:
                target = session.table.battle.fighters.get(session.autopilot.answer(aim))
                if target and aim.by.opposes(target):
                    x, y = screen.place_of(target.at)
                    _point(app, (x, y - screen.view.square_width // 3))
                    break
        session.answer(answer)
    return screen


def threat(app: App) -> None:
    screen = battle(app)
    screen.command("threat")
    screen.pick_fighter(next(iter(screen.playback.shown.standing("enemy"))).id)


def warband(app: App) -> None:
    sheets = tuple(ready_made(app.library, key, 3) for key in USUAL_WARBAND)
    builder = Builder(app, home("warbands") / "ford.yaml", Warband(name="The Ford Wardens", kadungganan=sheets))
    builder.page = next(page for page in builder.pages if type(page).__name__ == "Techniques")
    app.open(builder)


def bestiary(app: App) -> None:
    app.open(screen := Bestiary(app))
    _settle(app, 100)
    screen.show("ashen-vicar")


SCENES: dict[str, Callable[[App], object]] = {
    "battle": battle,
    "umalagad": lambda app: battle(app).command("umalagad"),
    "threat": threat,
    "battlefields": lambda app: app.open(Choosing(app)),
    "warband": warband,
    "bestiary": bestiary,
    "editor": lambda app: app.open(Editor(app, Document.open(find_map("river-ford"), app.library))),
}


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as data, patch.dict(os.environ, AGUNG_HOME=data, SDL_VIDEODRIVER="dummy"):
        app = open_app(shipped(), SMALLEST)
        app.mishaps.strict = True
        app.settings.muted = True
        for name, scene in SCENES.items():
            _point(app, (0, 0))
            scene(app)
            _settle(app, 100)
            pygame.image.save(app.window.get_surface(), folder / f"{name}.jpg")
            app.close(app.screens[1])


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "docs/pictures"))
