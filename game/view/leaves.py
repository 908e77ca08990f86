"""Crimson and viridian leaves, blown across the screen."""

from math import degrees, sin
from random import Random

import pygame
import pymunk

from game.art.drawings import drawing, take
from game.tidying import kept

_COUNT = 56


class Leaves:
    """They live in a square of side 1, which wraps round and is stretched over the area."""

    def __init__(self) -> None:
        chance = Random(3)
        self._time = 0.0
        self._space = pymunk.Space()
        self._space.gravity, self._space.damping = (0.05, 0.16), 0.2
        self._bodies = [pymunk.Body(1, 1) for _ in range(_COUNT)]
        for body in self._bodies:
            body.position, body.angle = (chance.random(), chance.random()), chance.uniform(0, 6.3)
            self._space.add(body)

    def update(self, dt: float) -> None:
        self._time += dt
        for number, body in enumerate(self._bodies):
            flutter = sin(self._time * (1.3 + number % 7 / 5) + number)
            body.force, body.torque = (0.14 * flutter, -0.08 * abs(flutter)), 5 * flutter
        self._space.step(min(dt, 0.1))

    def draw(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        for number, body in enumerate(self._bodies):
            x, y = body.position
            leaf = _leaf(number % 4, max(32, area.h // 9), round(degrees(body.angle) / 15) % 24 * 15)
            at = area.x + (x % 1 * 1.04 - 0.02) * area.w, area.y + (y % 1 * 1.04 - 0.02) * area.h
            surface.blit(leaf, leaf.get_rect(center=at))


@kept(96)
def _leaf(variation: int, width: int, angle: int) -> pygame.Surface:
    return pygame.transform.rotozoom(drawing(take("weather/leaf", variation), width), angle, 1)
