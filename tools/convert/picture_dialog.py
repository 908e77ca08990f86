"""Sets the grid on a picture, and lays it on the ground or takes heights from it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace
from PIL import Image

from game.ui import paint
from game.ui.boxes import entry
from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button
from rules.board.board import HIGHEST, LOWEST
from rules.board.squares import LARGEST_MAP
from rules.files.maps import Map, size_of
from rules.files.nodes import plain_signs
from rules.files.pictures import Picture, in_colour
from tools.convert.plain_pictures import heights_of, least_size, shades_of, with_size

if TYPE_CHECKING:
    from game.app import App

_PREVIEW = 1400
_USES = {"ground": "The ground", "heights": "Heights"}
_GRID = {"square": "Pixels along a square", "left": "Pixels left of the grid", "top": "Pixels above the grid"}


def surface_of(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(in_colour(image).convert("RGBA").tobytes(), image.size, "RGBA")


class PictureDialog(Dialog):
    title = "Ground picture"
    width = 1040

    def __init__(
        self, app: App, map_: Map, picture: Picture, image: Image.Image, then: Callable[[Map], object]
    ) -> None:
        super().__init__(app)
        self.map, self.picture, self.image, self.then = map_, picture, image, then
        self.least = least_size(map_)
        self.columns, self.rows = size_of(map_)
        self.use = "heights" if image.mode.startswith(("L", "I")) and picture != map_.picture else "ground"
        self.dark, self.light = 0, HIGHEST
        self.more: list[Button] = []
        """Further buttons for the foot of the dialog."""
        square = picture.scale(*image.size, self.columns, self.rows)[0]
        self.grid = {"square": max(1, min(9999, round(square, 2))), "left": picture.left, "top": picture.top}
        self.typed = {key: f"{value:g}" for key, value in self.grid.items()}
        small = in_colour(image).reduce(-(-max(image.size) // _PREVIEW))
        self._preview = self._scaled = surface_of(small)
        self._shades: tuple[tuple[int, int], list[float]] = (0, 0), []
        if picture != map_.picture:
            # Battle maps are often named like `ford [22x30].jpg`.
            named = re.search(r"(?<!\d)(\d{1,2})\s?[x\N{MULTIPLICATION SIGN}]\s?\d{1,2}(?!\d)", Path(picture.file).stem)
            if self.use == "ground":
                self._set_columns(max(self.least[0], int(named[1]) if named else self.columns))

    def _cover(self) -> None:
        """As many squares as the picture holds."""
        spans = (self.image.width - self.grid["left"], self.image.height - self.grid["top"])
        self.columns, self.rows = (
            max(least, min(LARGEST_MAP, round(span / self.grid["square"])))
            for least, span in zip(self.least, spans, strict=True)
        )

    def _set(self, key: str, value: float) -> None:
        self._type(key, f"{round(max(1 if key == 'square' else -9999, min(9999, value)), 2):g}")

    def _type(self, key: str, text: str) -> None:
        self.typed[key], number = text, plain_signs(text).replace(",", ".").strip()
        if re.fullmatch(r"-?[0-9]{1,4}(\.[0-9]{0,4})?", number) and (key != "square" or float(number) >= 1):
            self.grid[key] = float(number)
            self._cover()

    def _set_columns(self, columns: int) -> None:
        if self.use == "ground":
            self._set("square", (self.image.width - self.grid["left"]) / columns)
        self.columns = columns

    def heights(self) -> tuple[tuple[int, ...], ...]:
        if self._shades[0] != (size := (self.columns, self.rows)):
            self._shades = size, shades_of(self.image, *size)
        return heights_of(self._shades[1], self.columns, self.dark, self.light)

    def _finish(self) -> None:
        map_ = with_size(self.map, self.columns, self.rows)
        if self.use == "heights":
            map_ = replace(map_, elevation=self.heights())
        else:
            map_ = replace(map_, picture=replace(self.picture, **self.grid))
        self.close()
        self.then(map_)

    def body(self, column: Column) -> None:
        shown, form = parts = column.split(3, 2)
        self._draw_preview(shown)
        form.label("Use the picture as")
        form.options(_USES, self.use, partial(setattr, self, "use"))
        form.stepper("Columns", self.columns, self._set_columns, self.least[0], LARGEST_MAP)
        form.stepper("Rows", self.rows, partial(setattr, self, "rows"), self.least[1], LARGEST_MAP)
        if self.use == "heights":
            form.stepper("Darkest", self.dark, partial(setattr, self, "dark"), LOWEST, HIGHEST)
            form.stepper("Lightest", self.light, partial(setattr, self, "light"), LOWEST, HIGHEST)
            form.text("The picture is stretched over the map, and replaces every height.", 13, paint.MUTED)
        else:
            for key, label in _GRID.items():
                self._number(form, key, label)
            form.text("Match the gold lines to the picture's own grid.", 13, paint.MUTED)
        column.join(parts)

    def _number(self, form: Column, key: str, label: str) -> None:
        form.label(label)
        ui, row = form.ui, form.row(30, 6)
        more = pygame.Rect(row.right - row.h, row.y, row.h, row.h)
        less = more.move(-row.h - ui.px(6), 0)
        box = pygame.Rect(row.x, row.y, less.left - row.x - ui.px(6), row.h)
        entry(ui, box, label, self.typed[key], partial(self._type, key))
        for rect, sign, step in ((less, "\N{MINUS SIGN}", -1), (more, "+", 1)):
            button = Button(f"{label} {step:+}", partial(self._set, key, round(self.grid[key]) + step))
            ui.text(sign, 16, ui.face(rect, button), True, center=rect.center)

    def _draw_preview(self, column: Column) -> None:
        ui = column.ui
        frame = column.take(min(ui.px(480), ui.screen.h * 5 // 8))
        ui.plate(frame, paint.WELL)
        area = self._preview.get_rect().fit(frame.inflate(-ui.px(12), -ui.px(12)))
        area.size = max(1, area.w), max(1, area.h)
        if self._scaled.size != area.size:
            self._scaled = pygame.transform.smoothscale(self._preview, area.size)
        layer, zoom = self._scaled.copy(), area.w / self.image.width
        left, top, across, down = 0.0, 0.0, area.w / self.columns, area.h / self.rows
        if self.use == "ground":
            left, top, across, down = (self.grid[key] * zoom for key in ("left", "top", "square", "square"))
        lines = pygame.Surface(area.size, pygame.SRCALPHA)
        colour = (*pygame.Color(paint.GOLD)[:3], 210 if across > 9 else 90)
        for step in range(self.columns + 1):
            pygame.draw.line(lines, colour, (x := left + step * across, top), (x, top + self.rows * down))
        for step in range(self.rows + 1):
            pygame.draw.line(lines, colour, (left, y := top + step * down), (left + self.columns * across, y))
        layer.blit(lines)
        ui.surface.blit(layer, area)
        for row, levels in enumerate(self.heights() if self.use == "heights" and min(across, down) > 13 else ()):
            for place, level in enumerate(levels):
                ink = paint.INK if self._shades[1][row * self.columns + place] > 0.5 else paint.CREAM
                middle = round(area.x + (place + 0.5) * across), round(area.y + (row + 0.5) * down)
                ui.image(paint.words(str(level), min(16, int(min(across, down) * 0.7)), ink, True), center=middle)

    def buttons(self) -> Sequence[Button]:
        done = "Lay it on the ground" if self.use == "ground" else "Set the heights"
        return [Button(done, self._finish, lit=True), *self.more, Button("Cancel", self.close)]
