"""A bolt of lightning, which is different each time and so is drawn rather than stored."""

from random import Random

import pygame

from game.view.camera import Point


def draw_bolt(surface: pygame.Surface, start: Point, end: Point, seed: int, thickness: float) -> None:
    chance = Random(seed)
    trunk = _jagged(pygame.Vector2(start), pygame.Vector2(end), chance)
    branches = [
        _jagged(fork, fork + (trunk[-1] - trunk[0]).rotate(chance.choice((-35, 35))) * 0.22, chance)
        for fork in trunk[3:-3:4]
    ]
    for colour, grown in (("#6f6ce0", 4), ("#c9ccff", 2), ("white", 0)):
        pygame.draw.lines(surface, colour, False, trunk, max(1, round(thickness)) + grown)
    for branch in branches:
        pygame.draw.aalines(surface, "#dfe2ff", False, branch)


def _jagged(start: pygame.Vector2, end: pygame.Vector2, chance: Random) -> list[pygame.Vector2]:
    aside = (end - start).rotate(90)
    return [
        start,
        *(start.lerp(end, step / 12) + aside * chance.uniform(-0.06, 0.06) for step in range(1, 12)),
        end,
    ]
