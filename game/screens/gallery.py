"""Fighters' pictures for lists, painted a few at a time so that a long list opens at once."""

from pygame import Rect

from game.art.standees import FEET, Look, portrait, standee
from game.ui import paint
from game.ui.column import Column
from game.ui.trickle import Trickle
from game.ui.ui import Button, Spot, Ui
from rules.effects.words import Style

STYLE_COLOUR: dict[Style, str] = {
    "raider": "#f0705c",
    "sharpshooter": "#f2a541",
    "sentinel": paint.FRIEND,
    "witch": paint.VIOLET,
    "medium": paint.GOOD,
}
"""As the book colours them."""
_PAINTED_A_FRAME = 3


class Gallery:
    def __init__(self) -> None:
        self._trickle = Trickle(_PAINTED_A_FRAME)

    def picture(self, ui: Ui, rect: Rect, look: Look, whole: bool = False) -> None:
        if rect.colliderect(ui.surface.get_clip()) and self._trickle.lets_in(ui, (frozenset(look.items()), rect.h)):
            ui.image((standee if whole else portrait)(look, rect.h), center=rect.center)

    def tile(self, ui: Ui, rect: Rect, button: Button, look: Look, note: str, colour: str = paint.MUTED) -> None:
        """A button with a face, a name and a line beneath it."""
        hot, pad = ui.add(Spot(rect, button.label, button.press, button.tip)), ui.px(4)
        if not rect.colliderect(ui.surface.get_clip()):
            return
        edge = paint.GOLD if button.lit else paint.CREAM if hot and button.press else "#3d3252"
        ui.plate(rect, paint.RAISED if button.lit or hot else "#292137", edge, 7, 2 if button.lit else 1)
        face = Rect(rect.x + pad, rect.y + pad, rect.h - 2 * pad, rect.h - 2 * pad)
        ui.plate(face, paint.WELL, radius=6)
        self.picture(ui, face, look)
        left, room = face.right + ui.px(7), rect.right - face.right - ui.px(11)
        name = paint.GOLD if button.lit else paint.CREAM
        size = 14 if ui.measure(button.label, 14, True) <= room else 12
        ui.text(button.label, size, name, True, room, bottomleft=(left, rect.centery + ui.px(1)))
        ui.text(note, 11, colour, width=room, topleft=(left, rect.centery + ui.px(1)))


def show_standee(column: Column, look: Look, height: float, colour: str = paint.TRIM) -> None:
    """The whole fighter, on a lacquered stand."""
    ui, rect = column.ui, column.row(height, 6)
    if rect.colliderect(ui.surface.get_clip()):
        ui.plate(rect, "#2c2342", "#3d3252", 9)
        picture = standee(look, min(rect.h - ui.px(16), rect.w * 17 // 18))
        stand = Rect(0, 0, picture.get_width() * 5 // 9, ui.px(12))
        stand.midbottom = (rect.centerx, rect.bottom - ui.px(8))
        ui.plate(stand, paint.LACQUER, colour, 6)
        feet = stand.top + ui.px(3)
        ui.image(picture, midtop=(rect.centerx, feet - round(picture.get_height() * FEET[1])))
