"""The step of an import where the mapmaker says what each kind of tile is, and reads what is left out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from msgspec.structs import replace
from PIL import Image

from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button, Tip
from rules.board.board import HIGHEST, LOWEST, Terrain
from rules.board.squares import column_row
from rules.effects.words import counted, titled
from rules.files import pictures
from rules.files.faults import BadFile
from rules.files.maps import Map
from rules.files.nodes import read_bytes
from tools.convert.imported import Imported, Swatch, TileKind
from tools.convert.meanings import MATERIALS, TERRAINS
from tools.convert.picture_dialog import surface_of
from tools.convert.tile_art import MATERIAL_COLOURS, TERRAIN_COLOURS

if TYPE_CHECKING:
    from game.app import App

_PAGE = 9


@lru_cache(maxsize=4)
def _sheet(path: Path) -> Image.Image | None:
    try:
        return pictures.decoded(read_bytes(path, pictures.LARGEST_PICTURE), str(path))
    except BadFile:
        return None


@lru_cache(maxsize=64)
def _swatch(swatch: Swatch, side: int) -> pygame.Surface | None:
    if not (image := _sheet(swatch.path)):
        return None
    if all(swatch.size):
        across, down = (length + swatch.spacing for length in swatch.size)
        row, column = divmod(swatch.number, max(1, (image.width - swatch.margin + swatch.spacing) // across))
        left, top = swatch.margin + column * across, swatch.margin + row * down
        if left + swatch.size[0] > image.width or top + swatch.size[1] > image.height:
            return None
        image = image.crop((left, top, left + swatch.size[0], top + swatch.size[1]))
    size = pygame.Rect((0, 0), image.size).fit((0, 0, side, side)).size
    return surface_of(image.resize((max(1, size[0]), max(1, size[1])), Image.Resampling.NEAREST))


def _plan(map_: Map) -> pygame.Surface:
    """A pixel for each square."""
    board = map_.board()
    plan = pygame.Surface((board.columns, board.rows))
    for square, level in board.ground.items():
        colour = pygame.Color(MATERIAL_COLOURS[board.materials.get(square, "grass")])
        for terrain in sorted(board.terrain_at(square)):
            colour = colour.lerp(TERRAIN_COLOURS[terrain], 0.85)
        plan.set_at(column_row(square), colour.lerp("white" if level > 0 else "black", abs(level) * 0.09))
    return plan


class ImportDialog(Dialog):
    width = 1180

    def __init__(self, app: App, name: str, imported: Imported, then: Callable[[Map], object]) -> None:
        super().__init__(app)
        self.title, self.imported, self.then = f"Import {name}", imported, then
        self.kinds = sorted(imported.kinds(), key=lambda kind: (not kind.is_unknown, not kind.is_ground))
        self.index = 0
        self._refresh()

    @property
    def kind(self) -> TileKind:
        return self.kinds[self.index]

    def _refresh(self) -> None:
        self.map, self.left_out = self.imported.map(), self.imported.left_out()
        self._plan = _plan(self.map)
        self._shown: tuple[object, pygame.Surface] = None, self._plan

    def _assign(self, part: str, value: Any) -> None:
        self.kind.meaning, self.kind.settled = replace(self.kind.meaning, **{part: value}), True
        self._refresh()

    def _toggle(self, terrain: Terrain) -> None:
        self._assign("terrain", self.kind.meaning.terrain ^ {terrain})

    def _same_as_previous(self) -> None:
        self.kind.meaning, self.kind.settled = self.kinds[self.index - 1].meaning, True
        self._refresh()

    def _go_to(self, index: int) -> Callable[[], None] | None:
        return partial(setattr, self, "index", index) if 0 <= index < len(self.kinds) else None

    def _finish(self) -> None:
        self.close()
        self.then(self.map)

    def body(self, column: Column) -> None:
        listing, plan, form = parts = column.split(3, 4, 4)
        self._draw_list(listing)
        self._draw_plan(plan)
        self._draw_form(form)
        column.join(parts)
        if self.left_out:
            column.rule()
            column.label("Not carried over")
        for line in self.left_out:
            column.text(line, 13, paint.MUTED)

    def _draw_list(self, column: Column) -> None:
        ui, first = column.ui, self.index // _PAGE * _PAGE
        column.label(f"Kind of tile {self.index + 1} of {len(self.kinds)}")
        for index, kind in enumerate(self.kinds[first : first + _PAGE], first):
            row = column.row(34, 4)
            about = "to do" if kind.is_unknown else str(kind.meaning) or "nothing"
            ink = ui.face(row, Button(kind.name, self._go_to(index), Tip(kind.name, about), lit=index == self.index))
            left = row.x + ui.px(8)
            if kind.swatch and (swatch := _swatch(kind.swatch, row.h - ui.px(8))):
                left = ui.image(swatch, midleft=(row.x + ui.px(4), row.centery)).right + ui.px(6)
            faint = ink if index == self.index else paint.GOLD if kind.is_unknown else paint.MUTED
            used = ui.text(about, 12, faint, width=row.w * 2 // 5, midright=(row.right - ui.px(8), row.centery))
            ui.text(kind.name, 14, ink, True, used.left - left - ui.px(4), midleft=(left, row.centery))
        if len(self.kinds) > _PAGE:
            column.buttons([Button("Earlier", self._go_to(first - _PAGE)), Button("Later", self._go_to(first + _PAGE))])

    def _draw_plan(self, column: Column) -> None:
        ui, count = column.ui, len(self.kind.squares)
        column.label(f"Where it is: {counted(count, 'square')}")
        frame = column.take(min(column.width, ui.px(374)))
        ui.plate(frame, paint.WELL)
        side = max(1, min((frame.w - 8) // self._plan.width, (frame.h - 8) // self._plan.height))
        if self._shown[0] != (self.kind, side):
            image = pygame.transform.scale_by(self._plan, side)
            image.fill((150, 145, 160), special_flags=pygame.BLEND_RGB_MULT)
            for place in map(column_row, self.kind.squares):
                rect = image.fill(self._plan.get_at(place), (place[0] * side, place[1] * side, side, side))
                pygame.draw.rect(image, paint.CREAM, rect, max(1, side // 10))
            self._shown = (self.kind, side), image
        ui.image(self._shown[1], center=frame.center)

    def _draw_form(self, column: Column) -> None:
        meaning = self.kind.meaning
        column.label(self.kind.name)
        shown = "as below" if meaning.height is None else ""
        height = max(LOWEST, min(HIGHEST, meaning.height or 0))
        column.stepper("Height", height, partial(self._assign, "height"), LOWEST, HIGHEST, shown)
        column.label("Material")
        materials: dict[str | None, str] = {None: "None"} | {each: titled(each) for each in MATERIALS}
        column.options(materials, "?" if self.kind.is_unknown else meaning.material, partial(self._assign, "material"))
        column.label("Terrain")
        column.buttons(
            [Button(titled(each), partial(self._toggle, each), lit=each in meaning.terrain) for each in TERRAINS]
        )

    def buttons(self) -> Sequence[Button]:
        return [
            Button("Import", self._finish, lit=True),
            Button("Next kind", self._go_to(self.index + 1)),
            Button("Same as the last kind", self._same_as_previous if self.index else None),
            Button("Cancel", self.close),
        ]
