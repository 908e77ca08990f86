"""The kinds of brief sight. Each draws itself from how far along it is, between 0 and 1."""

from dataclasses import dataclass
from math import atan2, degrees, dist
from typing import Protocol

import pygame

from game.art.drawings import drawing
from game.tidying import kept
from game.view.camera import Camera
from game.view.lightning import draw_bolt
from game.view.plates import outlined
from game.view.sprite import WHITE, Rgb, Rgba, tinted

Place = tuple[float, float, float]
"""A column, a row and a level."""

CHEST = 2.0
"""How many levels above its feet a blow lands on a fighter."""


class Sight(Protocol):
    def draw(self, surface: pygame.Surface, camera: Camera, along: float) -> None: ...


@dataclass(frozen=True)
class Mote:
    """A drawing that drifts, swells and fades. Its drift and fall are in widths of a square."""

    name: str
    place: Place
    colour: Rgb = WHITE
    drift: tuple[float, float] = (0, 0)
    fall: float = 0
    sizes: tuple[float, float] = (1, 1)
    angles: tuple[float, float] = (0, 0)

    def draw(self, surface: pygame.Surface, camera: Camera, along: float) -> None:
        width, eased = camera.lens.width, 1 - (1 - along) ** 2
        x, y = camera.to_screen(*self.place)
        at = x + self.drift[0] * eased * width, y + (self.drift[1] * eased + self.fall * along**2) * width
        size, angle = pygame.math.lerp(*self.sizes, eased), pygame.math.lerp(*self.angles, eased)
        stamp(surface, self.name, width * size, self.colour, angle, at, min(1, 2.2 * (1 - along)))


@dataclass(frozen=True)
class Missile:
    name: str
    start: Place
    end: Place
    trail: Rgb

    def draw(self, surface: pygame.Surface, camera: Camera, along: float) -> None:
        width = camera.lens.width
        for behind in range(7, 0, -1):
            if (then := along - behind * 0.03) > 0:
                fading = 1 - behind / 8
                stamp(
                    surface,
                    "puff",
                    width * 0.35 * fading,
                    self.trail,
                    0,
                    self._at(camera, then),
                    fading * 0.7,
                )
        (x, y), (next_x, next_y) = self._at(camera, along), self._at(camera, along + 0.05)
        stamp(surface, self.name, width, WHITE, degrees(atan2(y - next_y, next_x - x)), (x, y))

    def _at(self, camera: Camera, along: float) -> tuple[int, int]:
        column, row, level = (start + (end - start) * along for start, end in zip(self.start, self.end, strict=True))
        arc = 1.6 * dist(self.start[:2], self.end[:2]) * along * (1 - along)
        return camera.to_screen(column, row, level + CHEST + arc)


@dataclass(frozen=True)
class Bolt:
    place: Place

    def draw(self, surface: pygame.Surface, camera: Camera, along: float) -> None:
        x, y = camera.to_screen(*self.place)
        thickness = camera.lens.width / 12 * (1 - along)
        draw_bolt(surface, (x + camera.lens.width, camera.area.top), (x, y), int(along * 2), thickness)


@dataclass(frozen=True)
class Words:
    place: Place
    text: str
    colour: Rgba
    scale: float

    def draw(self, surface: pygame.Surface, camera: Camera, along: float) -> None:
        width, (x, y) = camera.lens.width, camera.to_screen(*self.place)
        size = pygame.math.clamp(width * 0.3, 16, 34) * self.scale * (1.35 if len(self.text) < 4 else 1)
        image = _words(self.text, round(size * (1.3 if along < 0.07 else 1)), self.colour)
        image.set_alpha(round(255 * min(1, 4 * (1 - along))))
        risen = width * 0.8 + size * 2.6 * along**0.7
        surface.blit(image, image.get_rect(center=(x, y - risen)).clamp(camera.area))


def stamp(
    surface: pygame.Surface,
    name: str,
    width: float,
    colour: Rgb,
    angle: float,
    at: tuple[float, float],
    alpha: float = 1,
) -> None:
    """Draw one of sprites/effects about its middle, as large as for a square of that width."""
    image = _turned(name, max(4, round(width / 4) * 4), colour, round(angle / 6) % 60 * 6)
    image.set_alpha(round(255 * alpha))
    surface.blit(image, image.get_rect(center=at))


@kept(512)
def _turned(name: str, width: int, colour: Rgb, angle: int) -> pygame.Surface:
    # Rasterised at the next power of two, so that a swelling mote does not read its SVG every frame.
    source = 1 << (width - 1).bit_length()
    return pygame.transform.rotozoom(tinted(drawing(f"effects/{name}", source), colour), angle, width / source)


@kept(64)
def _words(text: str, size: int, colour: Rgba) -> pygame.Surface:
    return outlined(text, size, colour)
