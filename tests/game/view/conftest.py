from collections.abc import Callable

import pygame
import pytest

from game.view.scene import Scene
from game.view.view import View

SIZE = (640, 480)


class Table:
    """A view of a scene, fitted to a small screen."""

    def __init__(self, scene: Scene, quarter: int = 0, kind: type[View] = View) -> None:
        self.scene = scene
        self.view = kind(pygame.Rect((0, 0), SIZE))
        self.view.turn(quarter)
        self.view.fit(scene.board)

    def picture(self, scene: Scene | None = None) -> pygame.Surface:
        screen = pygame.Surface(SIZE)
        screen.fill("magenta")
        self.view.draw(screen, scene or self.scene)
        return screen

    def pixels(self, scene: Scene | None = None) -> bytes:
        return pygame.image.tobytes(self.picture(scene), "RGB")

    def play(self, seconds: float) -> None:
        for _ in range(round(seconds * 30)):
            self.view.update(1 / 30)
            self.picture()

    def where_it_differs(self, scene: Scene) -> pygame.Mask:
        same = pygame.mask.from_threshold(self.picture(scene), "black", (1, 1, 1, 255), self.picture())
        same.invert()
        return same


@pytest.fixture
def table() -> Callable[..., Table]:
    return Table
