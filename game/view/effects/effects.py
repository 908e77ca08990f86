"""Composes each effect from sights, and plays them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import cos, sin, tau
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame.typing import ColorLike

from game.view.camera import Camera
from game.view.effects.sights import CHEST, Bolt, Missile, Mote, Place, Sight, Words
from game.view.sprite import WHITE, Rgb, mix, rgba
from rules.board.board import Board
from rules.board.squares import Square, column_row

if TYPE_CHECKING:
    # pymunk is slow to import, and no first frame needs it.
    from game.view.effects.physics import Spring

_MOST_SIGHTS = 500


class _Element(NamedTuple):
    colour: Rgb
    mote: str
    fall: float
    missile: str


_ELEMENTS = {
    "fire": _Element((255, 150, 50), "flame", -0.45, "fireball"),
    "water": _Element((110, 200, 255), "drop", 0.5, "wave"),
    "air": _Element((205, 250, 228), "swirl", -0.15, "swirl"),
    "metal": _Element((255, 240, 196), "spark", 0.1, "arrow"),
    "earth": _Element((214, 164, 100), "clod", 0.55, "stone"),
}
_FRAGMENTS = {
    "wood": ("splinter", (214, 164, 96)),
    "stone": ("shard", (176, 172, 180)),
    "earth": ("shard", (160, 112, 70)),
    "clay": ("shard", (206, 112, 70)),
    "ice": ("shard", (206, 240, 255)),
    "leaves": ("splinter", (110, 176, 80)),
}


@dataclass
class _Playing:
    sight: Sight
    seconds: float
    age: float


class Effects:
    """An element that it does not know looks like metal."""

    def __init__(self) -> None:
        self.board: Board | None = None
        """Tells a blast how high its squares are."""
        self.text_scale = 1.0
        self._playing: list[_Playing] = []
        self._springs: dict[str, Spring] = {}
        self._chance = Random(0)

    @property
    def busy(self) -> bool:
        return bool(self._playing or self._springs)

    @property
    def recoils(self) -> dict[str, tuple[float, float]]:
        return {key: spring.offset for key, spring in self._springs.items()}

    def float_text(self, column: float, row: float, level: float, text: str, colour: ColorLike = WHITE) -> None:
        """Words over one place take turns, so that they never overlap."""
        place = (column, row, level)
        ages = [one.age for one in self._playing if isinstance(one.sight, Words) and one.sight.place == place]
        wait = max(0, 0.42 - min(ages, default=1))
        self._play(Words(place, text, rgba(colour), self.text_scale), 1.3, wait)

    def slash(self, column: float, row: float, level: float, element: str = "metal") -> None:
        colour, tilt = mix(_element(element).colour, WHITE, 0.3), self._chance.uniform(-25, 25)
        chest = (column, row, level + CHEST)
        self._play(Mote("slash", chest, colour, sizes=(0.8, 1.25), angles=(tilt + 40, tilt - 30)), 0.28)
        self._scatter(chest, element, 5, 0.06)

    def impact(self, column: float, row: float, level: float, element: str = "metal") -> None:
        chest = (column, row, level + CHEST * 0.7)
        self._play(Mote("burst", chest, _element(element).colour, sizes=(0.4, 1.1)), 0.25)
        self._scatter(chest, element, 8)

    def missile(self, start: Place, end: Place, element: str = "metal", seconds: float = 0.4) -> None:
        """`start` and `end` are the column, row and level at the feet of the shooter and the target."""
        self._play(Missile(_element(element).missile, start, end, _element(element).colour), seconds)

    def blast(self, squares: Iterable[Square], element: str = "fire") -> None:
        """It goes off from the middle of the squares outward."""
        places = [(*column_row(square), self._level(square)) for square in squares]
        middle = sum((pygame.Vector2(place[:2]) for place in places), pygame.Vector2()) / max(1, len(places))
        for place in places:
            wait = 0.05 * middle.distance_to(place[:2])
            self._play(Mote("scorch", place, _element(element).colour, sizes=(0.7, 1)), 0.55, wait)
            self._play(Mote("plume", place, _element(element).colour, (0, -0.35), sizes=(0.5, 1)), 0.45, wait)
            self._scatter(place, element, 4 if len(places) < 30 else 1, wait)

    def sparkle(self, column: float, row: float, level: float, colour: ColorLike = "#9df0b0") -> None:
        shade = rgba(colour)[:3]
        self._play(Mote("ripple", (column, row, level), shade, sizes=(0.4, 1.1)), 0.6)
        for number in range(9):
            across, down = (self._chance.uniform(-0.35, 0.35) for _ in range(2))
            place = (column + across, row + down, level + self._chance.uniform(0, CHEST))
            self._play(Mote("star", place, mix(shade, WHITE, 0.3), (0, -0.5), sizes=(1, 0.4)), 0.6, number * 0.04)

    def lightning(self, column: float, row: float, level: float) -> None:
        self._play(Bolt((column, row, level)), 0.35)
        self._play(Mote("ripple", (column, row, level), (200, 204, 255), sizes=(0.4, 1.8)), 0.5)
        self.impact(column, row, level)

    def debris(self, column: float, row: float, level: float, kind: str = "dust") -> None:
        """Dust, and for `wood`, `stone`, `earth`, `clay`, `ice` or `leaves`, fragments too."""
        place = (column, row, level)
        for number in range(6):
            turn = tau * (number + self._chance.random()) / 6
            drift = 0.42 * cos(turn), 0.18 * sin(turn) - 0.12
            self._play(Mote("puff", place, (222, 204, 174), drift, sizes=(0.4, 1)), 0.6)
        if kind in _FRAGMENTS:
            from game.view.effects.physics import Rubble

            self._play(Rubble(place, *_FRAGMENTS[kind], self._chance), Rubble.SECONDS)

    def recoil(self, key: str, direction: tuple[float, float]) -> None:
        """Knock a piece's standee in a direction on the board, and let it settle."""
        from game.view.effects.physics import Spring

        self._springs.setdefault(key, Spring()).knock(direction)

    def clear(self) -> None:
        self._playing.clear()
        self._springs.clear()

    def update(self, dt: float) -> None:
        for one in self._playing:
            one.age += dt
        self._playing = [one for one in self._playing if one.age < one.seconds]
        for spring in self._springs.values():
            spring.update(dt)
        self._springs = {key: spring for key, spring in self._springs.items() if not spring.is_settled}

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        for one in sorted(self._playing, key=lambda one: isinstance(one.sight, Words)):
            if 0 <= one.age < one.seconds:
                one.sight.draw(surface, camera, one.age / one.seconds)

    def _play(self, sight: Sight, seconds: float, wait: float = 0) -> None:
        self._playing.append(_Playing(sight, seconds, -wait))
        del self._playing[:-_MOST_SIGHTS]

    def _scatter(self, place: Place, element: str, count: int, wait: float = 0) -> None:
        _, name, fall, _ = _element(element)
        for number in range(count):
            turn, reach = tau * (number + self._chance.random()) / count, self._chance.uniform(0.25, 0.55)
            angle = -turn * 360 / tau if name == "spark" else 0
            drift = reach * cos(turn), reach * sin(turn) * 0.7 - max(0, fall) * 0.5
            angles = (angle, angle + 200 * (name == "swirl"))
            self._play(
                Mote(name, place, WHITE, drift, fall, (1, 0.55), angles),
                self._chance.uniform(0.35, 0.6),
                wait,
            )

    def _level(self, square: Square) -> int:
        return self.board.top(square) if self.board and square in self.board else 0


def _element(name: str) -> _Element:
    return _ELEMENTS.get(name, _ELEMENTS["metal"])
