"""Rain, wind, lightning, leaves and drifting motes, drawn over the diorama."""

from __future__ import annotations

from math import sin
from random import Random
from typing import TYPE_CHECKING

import pygame

from game.art.drawings import blank
from game.tidying import kept
from game.view import props
from game.view.camera import Camera
from game.view.climate import Climate
from game.view.lightning import draw_bolt
from game.view.site import Site
from game.view.sprite import TICKS, WHITE, accelerated
from rules.board.squares import square_at

if TYPE_CHECKING:
    from game.view.leaves import Leaves

_SHEET = 384
_THUNDER_EVERY = 6.5
_chance = Random(7)
_SPOTS = [(_chance.random(), _chance.random(), _chance.random()) for _ in range(251)]
"""Fixed chance, so that the weather is a function of the time alone."""


class Weather:
    def __init__(self) -> None:
        self.flashes = True
        self._time = 0.0
        self._leaves: Leaves | None = None

    def update(self, dt: float) -> None:
        self._time += dt
        if self._leaves:
            self._leaves.update(dt)

    def draw(self, surface: pygame.Surface, camera: Camera, site: Site) -> None:
        climate = site.climate
        if not climate.leaves:
            self._leaves = None
        elif not self._leaves:
            from game.view.leaves import Leaves

            self._leaves = Leaves()
        if self._leaves:
            self._leaves.draw(surface, camera.area)
        if climate.rain:
            self._draw_splashes(surface, camera, site)
            self._draw_rain(surface, camera.area, climate)
        if climate.wind > 0.3:
            self._draw_gusts(surface, camera.area)
        if climate.motes:
            self._draw_motes(surface, camera.area, climate.motes)
        if climate.lightning and self.flashes:
            self._draw_lightning(surface, camera.area)

    def _draw_rain(self, surface: pygame.Surface, area: pygame.Rect, climate: Climate) -> None:
        fallen = self._time * (520 + 170 * climate.rain)
        left, top = area.x + int(fallen * climate.wind) % _SHEET, area.y + int(fallen) % _SHEET
        sheet = _rain(climate.rain, climate.wind)
        columns, rows = range(left - _SHEET, area.right, _SHEET), range(top - _SHEET, area.bottom, _SHEET)
        surface.fblits([(sheet, (x, y)) for x in columns for y in rows])

    def _draw_splashes(self, surface: pygame.Surface, camera: Camera, site: Site) -> None:
        area, splash = camera.area, props.moving("weather/splash", camera.lens.width, WHITE)
        for number in range(12 * site.climate.rain):
            drop, age = divmod(self._time * 2.4 + _SPOTS[number][2], 1)
            across, down, _ = _SPOTS[(number * 7 + int(drop) * 37) % len(_SPOTS)]
            x, y = area.x + across * area.w, area.y + down * area.h
            column, row = camera.to_board((x, y), 0)
            square = square_at(round(column), round(row))
            if 0 <= column < site.board.columns and square in site.levels and square not in site.board.roofs:
                y -= site.levels[square] * camera.lens.rise
                surface.blit(splash.image(int(age * TICKS)), splash.bounds.move(x, y))

    def _draw_gusts(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        gust = props.still("weather/gust", max(32, area.h // 8), WHITE).image()
        for across, down, pace in _SPOTS[:5]:
            along = (across + self._time * (0.5 + 0.4 * pace)) % 1.4 - 0.3
            surface.blit(gust, (area.x + along * area.w, area.y + (down * 0.9 + along * 0.1) * area.h))

    def _draw_motes(self, surface: pygame.Surface, area: pygame.Rect, name: str) -> None:
        mote, time = props.moving(f"weather/{name}", max(32, area.h // 9), WHITE), self._time
        surface.fblits(
            (
                mote.image(int(time * 4 + pace * 64) % TICKS),
                (
                    area.x + (across + 0.012 * sin(time + pace * 40)) * area.w,
                    area.y + ((down - time * (0.01 + 0.025 * pace)) % 1.1 - 0.05) * area.h,
                ),
            )
            for across, down, pace in _SPOTS[:34]
        )

    def _draw_lightning(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        """Far off and to one side, so that nobody takes it for a strike. One soft flash, never a strobe."""
        number, since = divmod(self._time, _THUNDER_EVERY)
        if since < 0.3:
            across = 0.06 + 0.14 * _SPOTS[int(number) % len(_SPOTS)][0]
            x = area.x + area.w * (1 - across if number % 2 == 0 else across)
            draw_bolt(surface, (x + area.w * 0.03, area.y), (x, area.y + area.h * 0.36), int(number), 3 - since * 8)
        if 0 < since < 0.05:
            surface.fill((26, 26, 38), area, special_flags=pygame.BLEND_RGB_ADD)


@kept(3)
def _rain(heaviness: int, wind: float) -> pygame.Surface:
    """A sheet of streaks that tiles."""
    sheet, chance = blank((_SHEET, _SHEET)), Random(heaviness)
    for _ in range(16 + 16 * heaviness):
        x, y, length = (
            chance.randrange(_SHEET),
            chance.randrange(_SHEET),
            chance.uniform(7, 13) * (1 + heaviness / 2),
        )
        colour = (214, 230, 255, chance.randrange(70, 170))
        for left in (x, x - _SHEET):
            for top in (y, y - _SHEET):
                pygame.draw.line(sheet, colour, (left, top), (left + length * wind, top + length))
    return accelerated(sheet)
