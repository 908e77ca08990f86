"""The dice tray. pymunk tumbles the dice for the eye; their faces were settled by the rules."""

from __future__ import annotations

import io
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.tidying import kept
from game.ui import paint
from game.ui.ui import Spot, Tip, Ui
from rules.battle.events import Die

if TYPE_CHECKING:
    import pymunk

    from game.battle.tumbling import Tumble

_WIDTH, _HEIGHT = 260, 92
_SETTLED = 0.8
"""Seconds after which every die shows its face."""
_OUTLINES = {
    10: [(0, -1), (0.95, -0.2), (0.8, 0.5), (0, 1), (-0.8, 0.5), (-0.95, -0.2)],
    8: [(0, -1), (0.87, -0.5), (0.87, 0.5), (0, 1), (-0.87, 0.5), (-0.87, -0.5)],
}
_FACETS = {10: [(0, -1), (0.62, 0.3), (0, 0.68), (-0.62, 0.3)], 8: [(0, -1), (0.87, 0.5), (-0.87, 0.5)]}
_COLOURS = {
    (10, 0): "#7a6852",
    (10, 1): paint.GOLD,
    (10, 2): "#ff8f45",
    (8, 0): "#55617a",
    (8, 1): paint.FRIEND,
    (8, 2): "#8ff0ff",
}


@dataclass
class _Thrown:
    sides: int
    die: Die
    body: pymunk.Body


@kept(512)
def _picture(sides: int, colour: str, size: int, degrees: int) -> pygame.Surface:
    shade = "#{:02x}{:02x}{:02x}".format(*pygame.Color(colour).lerp(paint.INK, 0.32)[:3])
    outline, facet = (" ".join(f"{x},{y}" for x, y in shape[sides]) for shape in (_OUTLINES, _FACETS))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.1 -1.1 2.2 2.2" width="{size}" height="{size}">'
        f'<g transform="rotate({degrees})">'
        f'<polygon points="{outline}" fill="{shade}" stroke="{paint.INK}" stroke-width=".09"/>'
        f'<polygon points="{facet}" fill="{colour}"/></g></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "die.svg")


class Tray:
    def __init__(self) -> None:
        self.dice: list[_Thrown] = []
        self._tumble: Tumble | None = None
        self._clicked: _Thrown | None = None
        self._radius = 17.0
        self._age = _SETTLED * 2
        self._chance = random.Random(0)

    def show(self, attack: Sequence[Die], defense: Sequence[Die], tumble: bool = True) -> bool:
        """Throw these dice, unless they already lie there. Says whether it threw them."""
        wanted = [(10, die) for die in attack] + [(8, die) for die in defense]
        if [(sides, die.face) for sides, die in wanted] == [(each.sides, each.die.face) for each in self.dice]:
            for sides, dice in ((10, attack), (8, defense)):
                self._light([each for each in self.dice if each.sides == sides], dice)
            return False
        # pymunk is slow to import, and no battle's first frame has dice.
        from game.battle.tumbling import Tumble

        self._radius, self._age = min(18, 0.36 * math.sqrt(_WIDTH * _HEIGHT / max(1, len(wanted)))), 0
        self._tumble = world = Tumble(_WIDTH, _HEIGHT, self._chance)
        self.dice = [
            _Thrown(sides, die, world.throw(_OUTLINES[sides], self._radius, leftward=sides == 10))
            for sides, die in wanted
        ]
        if not tumble:
            self.update(2 * _SETTLED)
        return True

    def _light(self, lying: list[_Thrown], dice: Sequence[Die]) -> None:
        """The rules only count the misses that were turned, so the one to light is the one that was clicked."""
        more = sum(die.worth for die in dice) - sum(each.die.worth for each in lying)
        clicked = next((each for each in lying if each is self._clicked and not each.die.worth), None)
        if clicked and more == 1:
            clicked.die = Die(clicked.die.face, 1)
        elif more or sum(die.lost for die in dice) != sum(each.die.lost for each in lying):
            for each, die in zip(lying, dice, strict=True):
                each.die = die

    def _click(self, thrown: _Thrown, press: Callable[[], object]) -> None:
        self._clicked = thrown
        press()

    def update(self, dt: float) -> None:
        if self._tumble and (dt := min(dt, 2 * _SETTLED - self._age)) > 0:
            self._tumble.run(dt)
            self._age += dt

    def draw(self, ui: Ui, rect: Rect, turn: Callable[[int], Callable[[], object] | None]) -> None:
        """`turn` gives what a click on a failed die of so many sides does, if anything."""
        ui.plate(rect, paint.LACQUER, paint.TRIM, 9)
        if not self.dice:
            ui.text("The Crocodile's Teeth fall here", 12, "#8a5a55", width=rect.w, center=rect.center)
        scale = min(rect.w / _WIDTH, rect.h / _HEIGHT)
        for index, each in enumerate(self.dice):
            rolling = self._age < _SETTLED * (0.55 + 0.45 * (index * 7 % 10) / 10)
            face = int(each.body.angle * 3 + index) % each.sides + 1 if rolling else each.die.face
            x, y = each.body.position
            centre = (rect.centerx + round((x - _WIDTH / 2) * scale), rect.centery + round((y - _HEIGHT / 2) * scale))
            counts = 0 if rolling else each.die.worth - each.die.lost
            colour = _COLOURS[each.sides, counts]
            size, degrees = round(2.2 * self._radius * scale), round(math.degrees(each.body.angle) / 15) % 24 * 15
            place = ui.image(_picture(each.sides, colour, size, degrees), center=centre)
            ui.image(
                paint.words(str(face), round(size * 0.38), paint.INK if counts else paint.CREAM, True), center=centre
            )
            for pip in range(counts):
                pygame.draw.aacircle(
                    ui.surface,
                    paint.CREAM,
                    (centre[0] + (2 * pip + 1 - counts) * size / 11, centre[1] + size * 0.3),
                    size / 16,
                )
            if each.die.lost and not (rolling or counts):
                ends = place.inflate(-size / 3, -size / 3)
                pygame.draw.line(ui.surface, paint.FOE, ends.topleft, ends.bottomright, max(2, size // 14))
            if not each.die.worth and (press := turn(each.sides)):
                tip = Tip("Spend a Thunderbolt Token on this die")
                spot = Spot(place, "Die", partial(self._click, each, press), tip)
                pygame.draw.aacircle(
                    ui.surface,
                    paint.CREAM,
                    centre,
                    size * 0.55,
                    ui.px(3 if ui.add(spot) else 1.5),
                )
