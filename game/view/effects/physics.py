"""What pymunk moves: tumbling debris, and standees knocked back on a spring."""

from math import degrees
from random import Random

import pygame
import pymunk

from game.view.camera import Camera
from game.view.effects.sights import Place, stamp
from game.view.sprite import Rgb

_STEP = 1 / 120


class Rubble:
    """Fragments that burst from a place and bounce on its ground, measured in widths of a square."""

    SECONDS = 1.3

    def __init__(self, place: Place, name: str, colour: Rgb, chance: Random) -> None:
        self._place, self._name, self._colour = place, name, colour
        self._time = 0.0
        self._space = pymunk.Space()
        self._space.gravity, self._space.collision_slop = (0, 9), 0.005
        floor = pymunk.Segment(self._space.static_body, (-5, 0.5), (5, 0.5), 0.5)
        floor.friction, floor.elasticity = 0.9, 0.6
        self._space.add(floor)
        self._fragments: list[tuple[pymunk.Body, float, float]] = []
        for _ in range(11):
            body, size = pymunk.Body(), chance.uniform(0.6, 1.2)
            body.position = chance.uniform(-0.2, 0.2), chance.uniform(-0.5, -0.1)
            body.velocity = chance.uniform(-1.1, 1.1), chance.uniform(-3, -1)
            body.angular_velocity = chance.uniform(-12, 12)
            shape = pymunk.Poly.create_box(body, (0.12 * size, 0.07 * size))
            shape.mass, shape.friction, shape.elasticity = size, 0.8, 0.6
            self._space.add(body, shape)
            self._fragments.append((body, size, chance.uniform(-0.2, 0.2)))

    def draw(self, surface: pygame.Surface, camera: Camera, along: float) -> None:
        while self._time < along * self.SECONDS:
            self._space.step(_STEP)
            self._time += _STEP
        width, (x, y) = camera.lens.width, camera.to_screen(*self._place)
        for body, size, nearness in self._fragments:
            at = x + body.position.x * width, y + (body.position.y + nearness * min(1, 3 * along)) * width
            stamp(
                surface,
                self._name,
                width * size,
                self._colour,
                -degrees(body.angle),
                at,
                min(1, 4 * (1 - along)),
            )


class Spring:
    """Holds a standee to its base. Its offset is in columns and rows."""

    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._space.damping = 0.0002
        self._body = pymunk.Body(1, float("inf"))
        spring = pymunk.DampedSpring(self._space.static_body, self._body, (0, 0), (0, 0), 0, 260, 1)
        self._space.add(self._body, spring)

    @property
    def offset(self) -> tuple[float, float]:
        return self._body.position.x, self._body.position.y

    @property
    def is_settled(self) -> bool:
        return self._body.position.length < 0.01 and self._body.velocity.length < 0.15

    def knock(self, direction: tuple[float, float]) -> None:
        self._body.velocity = pymunk.Vec2d(*direction).normalized() * 7

    def update(self, dt: float) -> None:
        steps = max(1, round(min(dt, 2) / _STEP))
        for _ in range(steps):
            self._space.step(min(dt, 2) / steps)
