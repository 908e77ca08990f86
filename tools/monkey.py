"""Random clicks, drags, keys and resizes across every screen: `python -m tools.monkey [INPUTS] [SEED]`."""

import os
import random
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import pygame

from game.app import App
from game.settings import KEYS
from game.ui.files import FileDialog
from rules.files.library import shipped
from tools.launching import open_app

_SIZES = ((1366, 768), (1366, 768), (1400, 900), (1920, 1080), (1024, 640))
_TEXTS = ("Niño", "<b>&", "Sam'baha", "6 10 3", "=2", "a", "../..", "0")
_KEYS = (
    pygame.K_DOWN,
    pygame.K_ESCAPE,
    pygame.K_TAB,
    pygame.K_RETURN,
    pygame.K_BACKSPACE,
    pygame.K_PAGEDOWN,
    pygame.K_LEFT,
    pygame.K_DELETE,
)
_LEAVING = ("Back", "Close", "Cancel", "OK", "Leave the battle", "Leave the editor", "Discard", "Leave")
_VISIT = 400
"""Inputs after which it proves that it can get back to the title."""


class Monkey:
    def __init__(self, app: App, seed: int) -> None:
        self.app, self.chance = app, random.Random(seed)
        self.visited = Counter[str]()

    def _anywhere(self) -> tuple[int, int]:
        width, height = self.app.ui.surface.get_size()
        return self.chance.randrange(width), self.chance.randrange(height)

    @staticmethod
    def _stroke(
        start: tuple[int, int], end: tuple[int, int] | None = None, button: int = pygame.BUTTON_LEFT
    ) -> list[pygame.Event]:
        end = end or start
        return [
            pygame.Event(pygame.MOUSEMOTION, pos=start, rel=(0, 0), buttons=(0, 0, 0)),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button),
            pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(button == 1, button == 2, button == 3)),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=button),
        ]

    def _input(self) -> list[pygame.Event]:
        chance, roll = self.chance, self.chance.random()
        spots = [spot for spot in self.app.ui.focusable if spot.rect]
        if roll < 0.4 and spots:
            return self._stroke(chance.choice(spots).rect.center)
        if roll < 0.62:
            return self._stroke(self._anywhere(), button=chance.choice((1, 1, 1, 1, 1, 3)))
        if roll < 0.7:
            return self._stroke(self._anywhere(), self._anywhere(), chance.choice((1, 1, 2)))
        if roll < 0.86:
            name = chance.choice([name for name in KEYS if name != "full-screen"])
            return [pygame.Event(pygame.KEYDOWN, scancode=self.app.settings.bound()[name], key=0, mod=0)]
        if roll < 0.93:
            return [pygame.Event(pygame.KEYDOWN, scancode=0, key=chance.choice(_KEYS), mod=0)]
        if roll < 0.96:
            return [pygame.Event(pygame.TEXTINPUT, text=chance.choice(_TEXTS))]
        if roll < 0.997:
            return [pygame.Event(pygame.MOUSEWHEEL, x=0, y=chance.choice((-1, 1)))]
        self.app.window.size = chance.choice(_SIZES)
        return []

    def _give(self, events: list[pygame.Event]) -> None:
        self.app.frame(0.1, events)

    def go_home(self) -> None:
        app = self.app
        for _ in range(80):
            if len(app.screens) == 1:
                return
            way_out = next((spot for label in _LEAVING[::-1] if (spot := app.ui.find(label)) and spot.press), None)
            if way_out and way_out.press and way_out.label != "Back":
                way_out.press()
                self._give([])
            else:
                self._give(
                    [pygame.Event(pygame.KEYDOWN, scancode=app.settings.bound()["back"], key=pygame.K_ESCAPE, mod=0)]
                )
        raise AssertionError(f"there is no way out of {type(app.top).__name__}")

    def run(self, inputs: int) -> None:
        for count in range(1, inputs + 1):
            self.visited[type(self.app.top).__name__] += 1
            self._give(self._input())
            if count % _VISIT == 0:
                self.go_home()
                self.app.settings.text_size = self.chance.choice((100, 100, 100, 150, 200))


def rampage(inputs: int, seed: int) -> Counter[str]:
    """In a data folder of its own. Returns how many inputs each screen got."""
    enter = FileDialog.enter
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, AGUNG_HOME=folder),
    ):

        def stay_inside(dialog: FileDialog, path: Path) -> None:
            enter(dialog, path if path.resolve().is_relative_to(Path(folder).resolve()) else Path(folder))

        app = open_app(shipped(), _SIZES[0])
        app.settings.speed, app.mishaps.strict = 400, True
        monkey = Monkey(app, seed)
        try:
            with (
                patch.object(FileDialog, "enter", stay_inside),
                patch.object(app, "quit"),
                patch.object(app, "set_full_screen"),
                patch("secrets.randbits", monkey.chance.getrandbits),
            ):
                monkey.run(inputs)
        finally:
            while app.screens:
                app.screens.pop().closed()
            app.window.destroy()
    return monkey.visited


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    parser = ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("inputs", nargs="?", type=int, default=100_000)
    parser.add_argument("seed", nargs="?", type=int, default=0)
    options = parser.parse_args()
    for screen, count in rampage(options.inputs, options.seed).most_common():
        print(f"{count:7} {screen}")
