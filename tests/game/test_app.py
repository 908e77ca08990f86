import weakref

import pygame
import pytest

from game.app import DOZE_AFTER
from game.art import standees
from game.battle.deployment import Deployment, sitting_for
from game.settings import KEYS, load_settings
from game.ui.screen import Screen
from rules.files.staging import load_map, stage


class Working(Screen):
    """Its work ends between two frames, as work on another thread does."""

    busy, shown = True, ""

    def draw(self, ui):
        self.shown, self.busy = "working" if self.busy else "done", False


def test_the_window_shows_what_finished_unattended_before_it_dozes(player, monkeypatch):
    app = player.app
    app.open(screen := Working(app))
    app.unattended = 2 * DOZE_AFTER
    pygame.event.clear()
    dozed_on = []
    monkeypatch.setattr("game.app._SETTLING", 0.25)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(pygame.event, "wait", lambda: dozed_on.append(screen.shown) or pygame.Event(pygame.QUIT))
    app.run()
    assert dozed_on == ["done"]


def test_a_battle_that_is_left_lets_go_of_its_state_and_pictures(duel):
    screen = weakref.ref(duel.screen)
    assert standees._standee.cache_info().currsize
    duel.press("Menu")
    duel.press("Leave the battle")
    duel.wait(6)
    assert (screen(), standees._standee.cache_info().currsize) == (None, 0)


def test_a_screen_that_outlasts_one_battle_is_let_go_after_the_next(player):
    app = player.app
    app.open(editor := Working(app))
    editor.itself, gone = editor, weakref.ref(editor)
    app.tidy_up()
    player.wait(4)
    app.close(editor)
    del editor
    app.tidy_up()
    player.wait(4)
    assert gone() is None


class Scripted(Screen):
    """Posts one event a frame to the real loop, notes the commands that come of them, and then quits."""

    def __init__(self, app, *events):
        super().__init__(app)
        self.events, self.commands, self.saved = [*events, pygame.Event(pygame.QUIT)], [], None

    def update(self, dt):
        self.saved = load_settings()
        pygame.event.post(self.events.pop(0))

    def command(self, name):
        self.commands.append(name)

    def draw(self, ui):
        pass


@pytest.fixture
def run(player, monkeypatch):
    def run(*events):
        pygame.event.clear()
        player.app.open(screen := Scripted(player.app, *events))
        player.app.run()
        return screen

    monkeypatch.setattr(pygame, "quit", lambda: None)
    return run


def key(command, kind=pygame.KEYDOWN):
    return pygame.Event(kind, scancode=KEYS[command], key=0, mod=0)


def test_a_held_key_goes_on_moving_the_cursor_but_answers_only_once(run):
    held = [key("cursor-up")] * 2 + [key("go-on")] * 2
    screen = run(*held, key("go-on", pygame.KEYUP), key("go-on"))
    assert screen.commands == ["cursor-up", "cursor-up", "go-on", "go-on"]


def test_a_setting_is_saved_without_waiting_for_a_clean_exit(run):
    assert run(key("full-screen"), key("fit")).saved.full_screen


def test_a_minimised_window_dozes_at_once(run, monkeypatch):
    dozes = []
    monkeypatch.setattr(pygame.event, "get", iter([[pygame.Event(pygame.WINDOWMINIMIZED)], []]).__next__)
    monkeypatch.setattr(pygame.event, "wait", lambda: dozes.append(True) or pygame.Event(pygame.QUIT))
    run()
    assert dozes == [True]


def test_a_click_on_a_fine_screen_is_in_points(player, monkeypatch):
    x, y = player.app.ui.find("Options").rect.center
    monkeypatch.setattr("game.app.density", lambda _: 2)
    player.click((x // 2, y // 2))
    assert player.screen.title == "Options"


def test_reduced_motion_leaves_no_lightning_or_flourish_hanging(player, monkeypatch):
    bolts = []
    monkeypatch.setattr("game.view.weather.draw_bolt", lambda *bolt: bolts.append(bolt))
    player.app.settings.reduced_motion = True
    map_ = load_map("thunder-kota")
    player.app.open(screen := Deployment(player.app, stage(map_), map_, sitting_for(map_), player.app.library))
    screen.view.effects.float_text(0, 0, 0, "-1")
    frames = set()
    for _ in range(6):
        player.wait()
        frames.add(pygame.image.tobytes(player.app.ui.surface.subsurface(screen.view.area), "RGB"))
    assert (bolts, screen.view.effects.busy, len(frames)) == ([], False, 1)


def test_one_key_leaves_the_window_managers_own_full_screen_and_one_returns(player, monkeypatch):
    asked = []
    monkeypatch.setattr("game.app.fill_the_screen", lambda _, full: asked.append(full))
    for desktop in (player.app.window.size, (4000, 3000)):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda desktop=desktop: [desktop])
        player.send((pygame.WINDOWSIZECHANGED, {}))
        player.key("full-screen")
    assert asked == [False, True]
