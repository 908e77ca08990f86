"""Dice that slide, spin and knock together within a rim, seen from above."""

from collections.abc import Sequence
from random import Random

import pymunk

_STEP = 1 / 120
_RIM = 20


class Tumble:
    def __init__(self, width: float, height: float, chance: Random) -> None:
        self._width, self._height, self._chance = width, height, chance
        self._space = pymunk.Space()
        self._space.damping = 0.02
        self._owed = 0.0
        corners = [(-_RIM, -_RIM), (width + _RIM, -_RIM), (width + _RIM, height + _RIM), (-_RIM, height + _RIM)]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            rim = pymunk.Segment(self._space.static_body, start, end, _RIM + 3)
            rim.elasticity = 0.75
            self._space.add(rim)

    def throw(self, outline: Sequence[tuple[float, float]], radius: float, leftward: bool) -> pymunk.Body:
        """From the half that it is thrown toward, so that the two sides' dice tend to lie apart."""
        uniform = self._chance.uniform
        body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, radius))
        across = uniform(radius, self._width / 2)
        body.position = (across if leftward else self._width - across, uniform(radius, self._height - radius))
        body.velocity = (uniform(250, 520) * (-1 if leftward else 1), uniform(-320, 320))
        body.angular_velocity = uniform(-25, 25)
        shape = pymunk.Poly(body, [(x * radius, y * radius) for x, y in outline], radius=1)
        shape.elasticity, shape.friction = 0.7, 0.4
        self._space.add(body, shape)
        return body

    def run(self, seconds: float) -> None:
        steps, self._owed = divmod(self._owed + seconds, _STEP)
        for _ in range(int(steps)):
            self._space.step(_STEP)
