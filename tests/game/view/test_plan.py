"""The battlefield from straight above."""

from itertools import product
from random import Random

import pygame
import pytest

from game.view.plan import Plan
from game.view.scene import Scene
from rules.board.board import Board
from rules.board.squares import EAST, SOUTH, square_at


@pytest.mark.parametrize("cell", [26, 32, 100])
def test_ladders_that_have_scrolled_in_look_as_they_would_afresh(cell):
    feet = [square_at(column, row) for column, row in product(range(0, 10, 2), repeat=2)]
    scene = Scene(Board.of([[0] * 12] * 12, ladders={(at, at + way): 3 for at in feet for way in (EAST, SOUTH)}))
    chance, surface = Random(cell), pygame.Surface((300, 300))
    scrolled, fresh = Plan(surface.get_rect()), Plan(surface.get_rect())
    scrolled.cell = fresh.cell = cell
    for _ in range(30):
        scrolled.corner += (chance.randint(-15, 8), chance.randint(-15, 8))
        scrolled.draw(surface, scene)
    fresh.corner = scrolled.corner
    fresh.draw(afresh := pygame.Surface(surface.size), scene)
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(afresh, "RGB")
