"""What the table feels: whole frames of the battle screen at 1920x1080, with its panels, on fresh maps."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import cos, sin, tau
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Timer
from time import process_time
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from game.app import DOZE_AFTER, App
from game.battle.screen import BattleScreen
from rules.battle.choices import Act
from rules.battle.table import Table
from rules.board.squares import around
from rules.files.library import shipped
from rules.files.saves import Sitting
from rules.files.staging import stage
from rules.gambits.threat import threat
from tools.benchmarks.setting import SIZES, USUAL, Size, random_lineup, timed
from tools.random_maps import random_map
from tools.windows import open_app

_WINDOW = (1920, 1080)
_FRAME = 1 / 60
_LAP = 400
_ANSWERS = 2000
_IDLE_SECONDS = 5


@contextmanager
def _window() -> Iterator[App]:
    with TemporaryDirectory() as home, patch.dict(os.environ, AGUNG_HOME=home):
        app = open_app(shipped(), _WINDOW)
        app.settings.muted = True
        yield app
        if app.screens:
            app.close(app.screens[0])
            app.window.destroy()


def _battle(app: App, size: Size, weather: str = "clear") -> BattleScreen:
    chance = Random()
    map_ = replace(random_map(chance, size.side), weather=weather)
    battle = stage(map_, random_lineup(chance, size.fighters), chance.getrandbits(32))
    screen = BattleScreen(app, Table(battle), Sitting("Benchmark"), app.library)
    app.open(screen)
    return screen


def _answer(screen: BattleScreen) -> None:
    session = screen.session
    if not session.step() and (choice := session.table.choice):
        session.answer(session.autopilot.answer(choice))


def _play_until(screen: BattleScreen, enough: Callable[[], object]) -> None:
    """Or until a Kadungganan has Beats to spend, whichever is later."""
    session = screen.session
    while session.table.choice and not (enough() and isinstance(session.asking, Act)):
        _answer(screen)
    screen.playback.skip()
    screen.app.frame(_FRAME, [])


def _frame(app: App, *events: pygame.Event) -> float:
    return timed(partial(app.frame, _FRAME, list(events)))


def _high(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[98]


def scrolling(app: App, weather: str) -> str:
    screen = _battle(app, Size(64, 40), weather)
    _play_until(screen, lambda: True)
    while screen.view.square_width < 64:
        screen.view.zoom_at(screen.view.area.center, 1)
    surface, other = app.window.get_surface(), app.window.get_surface().copy()
    frames, blits = [], []
    for number in range(2 * _LAP):
        screen.view.pan(round(8 * cos(number * tau / _LAP)), round(4 * sin(number * tau / _LAP)))
        frames.append(timed(partial(screen.update, _FRAME)) + timed(app.draw))
        blits.append(timed(lambda: surface.blit(other)))
    app.close(screen)
    high = _high(frames[_LAP:])
    return (
        f"Scrolling, 64 x 64, 40 fighters, {weather}: {high:.1f} ms, {high / median(blits):.0f} blits (99th percentile)"
    )


def hovering(app: App, size: Size) -> str:
    """Each action of the bar in turn, pointed at squares near the fighter and at every fighter near it."""
    screen, chance, times = _battle(app, size), Random(), []
    _play_until(screen, lambda: screen.session.table.battle.rhythm.fulminations > 4)
    for number in range(1, 6):
        app.frame(_FRAME, [])
        for square in chance.sample([each for each in around(screen.home(), 4) if each in screen.board], 20):
            times.append(_frame(app, pygame.Event(pygame.MOUSEMOTION, pos=screen.place_of(square), rel=(0, 0))))
        screen.command(f"action-{number}")
    app.close(screen)
    return f"A frame with a new preview, {size}: median {median(times):.1f} ms, slowest {max(times):.1f}"


def upheavals(app: App, size: Size) -> str:
    screen = _battle(app, size)
    found = {"first frame": _frame(app)}
    _play_until(screen, lambda: True)
    for command in ("zoom-in", "zoom-in", "zoom-out", "turn-right", "sight", "threat", "umalagad"):
        screen.command(command)
        found[command] = max(found.get(command, 0), _frame(app))
    app.close(screen)
    return f"The frame after, {size}: " + ", ".join(f"{what} {taken:.0f} ms" for what, taken in found.items())


def openings(app: App) -> str:
    found = {}
    app.frame(_FRAME, [])
    for spot in [each for each in app.ui.focusable if each.label not in ("Quit", "Continue")]:
        click = (
            pygame.Event(kind, pos=spot.rect.center, button=1)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        )
        found[spot.label] = max(_frame(app, *click), *(_frame(app) for _ in range(30)))
        app.close(app.screens[1])
        app.frame(_FRAME, [])
    return "The slowest frame on opening: " + ", ".join(f"{what} {taken:.0f} ms" for what, taken in found.items())


def threats() -> str:
    chance = Random()
    battles = [stage(random_map(chance, 20), random_lineup(chance, 20), seed) for seed in range(20)]
    times = [timed(partial(threat, battle, list(battle.standing("enemy")))) for battle in battles]
    return f"Threat overlay, 20 x 20, 20 fighters: median {median(times):.0f} ms, slowest of 20 {max(times):.0f}"


def autosaves(app: App) -> str:
    screen = _battle(app, Size(24, 60))
    session, answers = screen.session, 0
    while session.table.choice and answers < _ANSWERS:
        _answer(screen)
        session.autosaver.wait()
        answers += 1
    times = []
    for _ in range(20):
        session.autosaver.wait()
        times.append(timed(session.save))
    app.close(screen)
    return f"Autosave, {answers} answers into a battle of 60 fighters: at most {max(times):.1f} ms of a frame"


def idling(app: App) -> str:
    _play_until(_battle(app, USUAL, "thunderstorm"), lambda: True)
    pygame.event.clear()
    app.unattended = DOZE_AFTER
    used: list[float] = []
    for wait in (_IDLE_SECONDS, 2 * _IDLE_SECONDS):
        Timer(wait, lambda: used.append(process_time())).start()
    pygame.time.set_timer(pygame.QUIT, 2100 * _IDLE_SECONDS, 1)
    app.run()
    return f"Left alone: {(used[1] - used[0]) / _IDLE_SECONDS:.1%} of a core"


def report() -> list[str]:
    with _window() as app:
        return [
            openings(app),
            *(scrolling(app, weather) for weather in ("thunderstorm", "night")),
            *(hovering(app, size) for size in SIZES),
            *(upheavals(app, size) for size in SIZES),
            threats(),
            autosaves(app),
            idling(app),
        ]
