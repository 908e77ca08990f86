"""The frame that the battle, deployment and replay screens share."""

from pygame import Rect

from game.battle import top_bar
from game.ui import paint
from game.ui.field import FieldScreen
from game.ui.ui import Spot, Ui

_SIDE = 296


def lay_out(ui: Ui, screen: FieldScreen) -> tuple[Rect, Rect]:
    """Fit the view, and paint the side panel's ground. Returns the battlefield's area and the panel's inside."""
    whole, top = ui.screen, ui.px(top_bar.HEIGHT)
    width = min(ui.px(_SIDE), whole.w * 36 // 100)
    side, field = Rect(whole.w - width, top, width, whole.h - top), Rect(0, top, whole.w - width, whole.h - top)
    screen.lay_out(ui, field, Rect(field.x + ui.px(10), field.y, field.w - ui.px(20), field.h - ui.px(50)))
    ui.surface.fill(paint.PANEL, side)
    ui.surface.fill(paint.TRIM, (side.x, side.y, 1, side.h))
    ui.add(Spot(side))
    return field, Rect(side.x + ui.px(13), side.y + ui.px(8), side.w - ui.px(17), side.h - ui.px(16))


def draw_caption(ui: Ui, field: Rect, text: str, colour: str) -> None:
    if text:
        rect = Rect(0, 0, min(field.w - ui.px(20), ui.measure(text, 15, True) + ui.px(32)), ui.px(32))
        rect.topleft = (field.x + ui.px(10), field.y + ui.px(10))
        ui.plate(rect, paint.INK, colour, 16, 1.5)
        ui.text(text, 15, paint.CREAM, True, rect.w - ui.px(20), center=(rect.centerx, rect.centery - 1))
