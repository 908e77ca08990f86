"""What the benchmarks of the screen share: a window at 1920x1080, and a battle played in it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from game.app import App
from game.battle.screen import BattleScreen
from rules.battle.choices import Act
from rules.battle.table import Table
from rules.files.library import shipped
from rules.files.saves import Sitting
from rules.files.staging import stage
from tools.benchmarks.setting import Size, random_lineup, timed
from tools.launching import open_app
from tools.random_maps import random_map

_WINDOW = (1920, 1080)
FRAME = 1 / 60


@contextmanager
def window() -> Iterator[App]:
    with TemporaryDirectory() as home, patch.dict(os.environ, AGUNG_HOME=home):
        app = open_app(shipped(), _WINDOW)
        app.settings.muted = app.mishaps.strict = True
        yield app
        if app.screens:
            app.close(app.screens[0])
            app.window.destroy()


def open_battle(app: App, size: Size, weather: str = "clear") -> BattleScreen:
    chance = Random()
    map_ = replace(random_map(chance, size.side), weather=weather)
    battle = stage(map_, random_lineup(chance, size.fighters), chance.getrandbits(32))
    screen = BattleScreen(app, Table(battle), Sitting("Benchmark"), app.library)
    app.open(screen)
    return screen


def answer_once(screen: BattleScreen) -> None:
    session = screen.session
    if not session.step() and (choice := session.table.choice):
        session.answer(session.autopilot.answer(choice))


def play_until(screen: BattleScreen, enough: Callable[[], object]) -> None:
    """Or until a Kadungganan has Beats to spend, whichever is later."""
    session = screen.session
    while session.table.choice and not (enough() and isinstance(session.asking, Act)):
        answer_once(screen)
    screen.playback.skip()
    settle(screen.app)


def settle(app: App, frames: int = 45) -> None:
    """By then every fighter has been painted."""
    for _ in range(frames):
        app.frame(FRAME, [])


def close_in(screen: BattleScreen) -> None:
    view = screen.view
    while view.square_width < 64:
        view.zoom_at(view.area.center, 1)
    x, y = screen.place_of(screen.home())
    view.pan(view.area.centerx - x, view.area.centery - y)
    settle(screen.app)


def frame(app: App, *events: pygame.Event) -> float:
    return timed(partial(app.frame, FRAME, list(events)))


def leave(app: App) -> float:
    """The slowest of the frames that tidy up after the battle. Nothing else may still hold it."""
    app.close(app.screens[1])
    return max(frame(app) for _ in range(8))


def high(times: list[float]) -> float:
    """The 99th percentile."""
    return quantiles(times, n=100, method="inclusive")[98] if len(times) > 1 else times[0]
