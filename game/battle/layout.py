"""The frame that the battle, deployment and replay screens share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pygame import Rect

from game.battle import action_bar, top_bar
from game.battle.fighter_card import CARD
from game.battle.log import Log
from game.battle.tray import Tray
from game.ui import paint
from game.ui.column import Column, scrolling
from game.ui.field import FieldScreen
from game.ui.ui import Handler, Spot, Ui

_SIDE = 296


def divided(ui: Ui) -> tuple[Rect, Rect]:
    """The battlefield's area and the side panel's."""
    whole, top = ui.screen, ui.px(top_bar.HEIGHT)
    width = min(ui.px(_SIDE), whole.w * 36 // 100)
    return Rect(0, top, whole.w - width, whole.h - top), Rect(whole.w - width, top, width, whole.h - top)


def lay_out(ui: Ui, screen: FieldScreen, bar: Sequence[str] = ("",)) -> tuple[Rect, Rect]:
    """Fit the view above an action bar with those labels, and paint the side panel's ground.

    Returns the battlefield's area and the panel's inside.
    """
    field, side = divided(ui)
    foot = action_bar.height_of(ui, bar, foot_of(ui, field)[1]) - ui.px(9)
    screen.lay_out(ui, field, Rect(field.x + ui.px(10), field.y, field.w - ui.px(20), field.h - foot))
    ui.surface.fill(paint.PANEL, side)
    ui.surface.fill(paint.TRIM, (side.x, side.y, 1, side.h))
    ui.add(Spot(side))
    return field, Rect(side.x + ui.px(13), side.y + ui.px(8), side.w - ui.px(17), side.h - ui.px(16))


def foot_of(ui: Ui, field: Rect) -> tuple[Rect | None, Rect]:
    """The place for the fighter's card, if there is one; and the room beside it."""
    room = field.inflate(-ui.px(20), -ui.px(20))
    if room.w <= ui.px(700):
        return None, room
    card = Rect(room.x, room.bottom - ui.px(CARD[1]), ui.px(CARD[0]), ui.px(CARD[1]))
    return card, Rect(card.right + ui.px(8), room.y, room.right - card.right - ui.px(8), room.h)


@contextmanager
def sheets_over_log(
    ui: Ui,
    inner: Rect,
    log: Log,
    tray: Tray,
    dice_matter: bool,
    turn: Callable[[int], Handler | None] = lambda _: None,
    log_matters: bool = False,
) -> Iterator[Column]:
    """A column for sheets, above the log and the dice.

    A sheet that follows the pointer cannot be scrolled, so it takes what room it needs from the log, and then from
    the tray unless the `dice_matter`. It takes none where the `log_matters`.
    """
    gap, dice = ui.px(8), Rect(inner.x, 0, inner.w - ui.px(9), min(ui.px(92), inner.h // 5))
    dice.bottom = inner.bottom
    usual = inner.top + inner.h * 45 // 100
    foot = usual - gap if log_matters else dice.top - gap - inner.h // 7 if dice_matter else inner.bottom
    with scrolling(ui, "side", Rect(inner.topleft, (inner.w, foot - inner.top))) as column:
        yield column
    top = max(min(foot, inner.top + ui.heights["side"]) + gap, usual)
    if top <= dice.top:
        tray.draw(ui, dice, turn)
    if (story := Rect(dice.x, top, dice.w, dice.top - gap - top)).h > ui.px(24):
        ui.surface.fill(paint.TRIM, (story.x, story.y, story.w, 1))
        log.draw(ui, Rect(story.x, story.y + ui.px(4), story.w, story.h - ui.px(4)))


def draw_caption(ui: Ui, field: Rect, text: str, colour: str) -> None:
    """Short of room, in smaller type and on more lines."""
    if not text:
        return
    pad, room = ui.px(16), field.w - ui.px(52)
    if ui.measure(text, 15, True) <= room:
        words = paint.words(text, ui.px(15), paint.CREAM, True)
    else:
        words = paint.paragraph(text, ui.px(12), paint.CREAM, room, bold=True).surface
    rect = Rect(
        field.x + ui.px(10), field.y + ui.px(10), words.width + 2 * pad, max(ui.px(32), words.height + pad // 3)
    )
    ui.plate(rect, paint.INK, colour, 16, 1.5)
    ui.image(words, center=(rect.centerx, rect.centery - 1))
