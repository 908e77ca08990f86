"""A Kadungganan's name, player, Folk and looks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.art.standees import DEFAULT_PARTS, PLACEHOLDERS, Look, parts
from game.screens.gallery import Gallery
from game.screens.warband.page import Page
from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button, Spot
from rules.battle.muster import Kadungganan
from rules.effects.words import titled
from rules.warband.growth import CLOTHS, FOLK, SKINS, folk_of, look_of

if TYPE_CHECKING:
    from game.app import App

_LONGEST_NAME = 60
_DYES = {
    "skin": ("Skin or fur", (*SKINS, "#e9e2d2", "#8d8799", "#d98a3a", "#6f9c66")),
    "hair-colour": ("Hair", ("#2b2233", "#4a2c1c", "#8a4a24", "#b8b0b8", "#f1ead8", "#a3302c", "#27477a")),
    "cloth": ("Cloth", (*CLOTHS, "#a3302c", "#2f2a3d")),
    "accent": ("Sashes", ("#efe3c8", "#e8b84a", "#c8452f", "#54b4ec", "#57b57a", "#c79bf2", "#2f2a3d")),
    "trim": ("Ornaments", ("#e8b84a", "#d3dde6", "#c47a45", "#63c29a", "#f1ead8")),
    "metal": ("Blades", ("#bccad6", "#6d7688", "#c9954f", "#e8c86a", "#3b3448")),
    "glow": ("Sorcery", ("#6fe8dc", "#b4f59a", "#ffd36a", "#ff8a5c", "#d7a2ff")),
    "coat": ("Mount", ("#625c70", "#7a5236", "#e9e2d2", "#4f7a4a", "#d98a3a")),
    "ink": ("Tattoos", ("#1d2745", "#7a2420", "#f1ead8")),
}


class PartPicker(Dialog):
    """The Kadungganan as each part would make them look."""

    width = 900
    way_out = "Cancel"

    def __init__(self, app: App, look: Look, slot: str, choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title, self.look, self.slot, self.choose = titled(slot), look, slot, choose
        self.gallery = Gallery()

    def _pick(self, part: str) -> None:
        self.close()
        self.choose(part)

    def body(self, column: Column) -> None:
        ui, names = column.ui, parts()[self.slot]
        for name, rect in zip(names, column.cells(len(names), 112, 128), strict=True):
            hot = ui.add(Spot(rect, titled(name), partial(self._pick, name)))
            worn = name == self.look.get(self.slot, DEFAULT_PARTS[self.slot])
            ui.plate(rect, "#2c2342", paint.GOLD if worn else paint.CREAM if hot else "#3d3252", 7, 1 + worn)
            frame = Rect(rect.x, rect.y + ui.px(4), rect.w, rect.h - ui.px(26))
            self.gallery.picture(ui, frame, {**self.look, self.slot: name}, self.slot not in ("head", "hair"))
            ui.text(titled(name), 12, width=rect.w - ui.px(6), midbottom=(rect.centerx, rect.bottom - ui.px(3)))


class Person(Page):
    title = "Person"

    def _type(self, sheet: Kadungganan, name: str, text: str) -> None:
        self.builder.edit(replace(sheet, **{name: text}), typing=name)

    def _dress(self, sheet: Kadungganan, slot: str, part: str) -> None:
        self.builder.edit(replace(sheet, look=sheet.look | {slot: part}))

    def _pick_part(self, sheet: Kadungganan, slot: str) -> None:
        self.app.open(PartPicker(self.app, look_of(self.library, sheet), slot, partial(self._dress, sheet, slot)))

    def _draw_dye(self, column: Column, sheet: Kadungganan, look: Look, key: str) -> None:
        ui, (label, colours) = column.ui, _DYES[key]
        name, swatches = sides = column.split(1, 4.6, gap=4)
        ui.text(label, 13, paint.MUTED, width=name.width, midleft=name.row(26).midleft)
        shown = [*colours, ""] if key == "ink" else colours
        worn = look.get(key, "" if key == "ink" else PLACEHOLDERS[key][1])
        for index, (colour, rect) in enumerate(zip(shown, swatches.cells(len(shown), 30, 26, 5), strict=True)):
            hot = ui.add(Spot(rect, f"{label} {index + 1}", partial(self._dress, sheet, key, colour)))
            edge = paint.CREAM if hot or colour == worn else "#3d3252"
            ui.plate(rect, colour or paint.WELL, edge, 6, 3 if colour == worn else 1)
            if not colour:
                ui.text("No", 11, paint.MUTED, center=rect.center)
        column.join(sides)

    def draw(self, column: Column, sheet: Kadungganan) -> None:
        ui, look = column.ui, look_of(self.library, sheet)
        sides = column.side_by_side(420, 1, 1)
        for side, (name, label) in zip(sides, (("name", "Name"), ("player", "Player")), strict=True):
            side.label(label)
            side.entry(label, getattr(sheet, name), partial(self._type, sheet, name), longest=_LONGEST_NAME)
        column.join(sides)
        if look.get("picture"):
            column.label("Picture")
            column.text("A picture is shown in place of the parts and colours below.", 13, paint.MUTED)
            column.buttons([Button("Remove the picture", partial(self._dress, sheet, "picture", ""))])
        elif self.library.discipline(sheet.discipline).ready_made.look.get("picture"):
            column.label("Picture")
            unhidden = {slot: part for slot, part in sheet.look.items() if slot != "picture"}
            column.buttons([Button("Use the Discipline's picture", self.setting(sheet, look=unhidden))])
        column.label("Folk, which changes only the look")
        head = look.get("head", DEFAULT_PARTS["head"])
        for (key, name), rect in zip(FOLK.items(), column.cells(len(FOLK), 190, 50), strict=True):
            button = Button(name, partial(self._dress, sheet, "head", key), lit=folk_of(head) == key)
            self.builder.gallery.tile(ui, rect, button, look | {"head": key}, titled(key))
        column.label("Looks")
        for slot, rect in zip(DEFAULT_PARTS, column.cells(len(DEFAULT_PARTS), 190, 32), strict=True):
            ui.face(rect, Button(titled(slot), partial(self._pick_part, sheet, slot)))
            used = ui.text(titled(slot), 12, paint.MUTED, midleft=(rect.x + ui.px(9), rect.centery - 1))
            part, room = titled(look.get(slot, DEFAULT_PARTS[slot])), rect.right - used.right - ui.px(18)
            ui.text(part, 14, bold=True, width=room, midright=(rect.right - ui.px(9), rect.centery - 1))
        column.label("Colours")
        for key in _DYES:
            self._draw_dye(column, sheet, look, key)
