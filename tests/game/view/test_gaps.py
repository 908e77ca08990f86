"""The sky is painted only where it could show."""

import pygame

from game.view.camera import ZOOMS, Lens
from game.view.diorama import Diorama
from game.view.scene import Scene
from game.view.site import Site
from game.view.sprite import draw_all
from tests.rules.positions import by_chance
from tools.random_maps import random_map


@by_chance(12)
def test_outside_the_gaps_nothing_shows_through_the_ground(chance):
    board, lens = random_map(chance, 12).board(), Lens(chance.choice(ZOOMS[:7]), chance.randrange(4))
    diorama = Diorama(Site(Scene(board), board), lens)
    window = pygame.Rect(0, 0, 16 * lens.width, 12 * lens.width)
    window.center = lens.project(5.5, 5.5, chance.uniform(-3, 3))
    pictures = []
    for behind in ("black", "white"):
        (picture := pygame.Surface(window.size)).fill(behind)
        draw_all(picture, diorama.seen(window), (-window.x, -window.y), 0)
        for gap in diorama.gaps.within(window):
            picture.fill("red", gap.move(-window.x, -window.y))
        pictures.append(picture)
    alike = pygame.mask.from_threshold(pictures[0], "black", (24, 24, 24, 255), pictures[1])
    assert alike.count() == window.w * window.h
