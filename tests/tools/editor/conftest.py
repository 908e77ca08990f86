import pygame
import pytest

from rules.board.squares import parse_square
from tests.game.player import Player
from tools.editor.opening import open_editor
from tools.editor.screen import Editor


class Mapmaker(Player):
    @property
    def editor(self):
        return next(screen for screen in self.app.screens if isinstance(screen, Editor))

    @property
    def map(self):
        return self.editor.document.map

    def at(self, name):
        return self.editor.place_of(parse_square(name))

    def stroke(self, *names):
        self.drag(*map(self.at, names))

    def tap(self, letter):
        self.send((pygame.KEYDOWN, {"scancode": getattr(pygame, f"KSCAN_{letter}"), "key": 0, "mod": 0}))

    def chord(self, key):
        self.key(key=key, mod=pygame.KMOD_CTRL)

    def fill_in(self, label, text):
        self.press(label)
        self.chord(pygame.K_a)
        self.type(text)
        self.key(key=pygame.K_RETURN)

    def settle(self):
        self.wait()
        while self.app.screens and self.screen.busy:
            self.wait()
        self.wait()

    def edit(self, document):
        open_editor(self.app, document)
        self.wait()


@pytest.fixture
def maker():
    maker = Mapmaker()
    maker.screen.editor = open_editor
    maker.wait()
    yield maker
    maker.leave()


@pytest.fixture
def blank(maker):
    maker.press("Level editor")
    maker.press("Make it")
    return maker
