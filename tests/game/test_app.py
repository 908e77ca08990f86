import weakref

import pygame

from game.app import DOZE_AFTER
from game.art import standees
from game.ui.screen import Screen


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
    duel.wait()
    assert (screen(), standees._standee.cache_info().currsize) == (None, 0)
