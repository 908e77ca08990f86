"""The sky is painted only where it could show."""

import pygame
import pytest

from game.view.camera import ZOOMS, Lens
from game.view.diorama import Diorama
from game.view.scene import Scene
from game.view.site import Site
from game.view.sprite import draw_all
from rules.board.board import Board
from tests.rules.positions import by_chance
from tools.random_maps import random_map


def showing_through(diorama, window, least=24):
    """Where so much of what is behind shows, out of 255."""
    pictures = [pygame.Surface(window.size) for _ in range(2)]
    for picture, behind in zip(pictures, ("black", "white"), strict=True):
        picture.fill(behind)
        draw_all(picture, diorama.seen(window), (-window.x, -window.y), 0)
    through = pygame.mask.from_threshold(pictures[0], "black", (least, least, least, 255), pictures[1])
    through.invert()
    return through


@by_chance(12)
def test_outside_the_gaps_nothing_shows_through_the_ground(chance):
    board, lens = random_map(chance, 12).board(), Lens(chance.choice(ZOOMS[:7]), chance.randrange(4))
    diorama = Diorama(Site(Scene(board), board), lens)
    window = pygame.Rect(0, 0, 16 * lens.width, 12 * lens.width)
    window.center = lens.project(5.5, 5.5, chance.uniform(-3, 3))
    through = showing_through(diorama, window)
    for gap in diorama.gaps.within(window):
        through.erase(pygame.Mask(gap.size, fill=True), (gap.x - window.x, gap.y - window.y))
    assert not through.count()


@pytest.mark.parametrize("width", range(24, 132, 4))
def test_no_hairline_of_sky_shows_within_the_ground_or_its_plinth(width):
    board = Board.of([[0, 0, 1], [0, 0, 0], [1, 0, 2]])
    diorama, window = Diorama(Site(Scene(board), board), Lens(width)), pygame.Rect(-3, -1, 6, 4)
    window = pygame.Rect([width * each for each in window])
    through, sky = showing_through(diorama, window), showing_through(diorama, window, 250).connected_component((0, 0))
    through.erase(sky.convolve(pygame.Mask((5, 5), fill=True)), (-2, -2))
    assert not through.count()
