"""Draws the boxes that are typed in."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.art.fonts import font
from game.tidying import kept
from game.ui.editing import Editing
from game.ui.lines import Lines, wrapped
from game.ui.paint import CREAM, DIM, GOLD, WELL
from game.ui.ui import Box, Handler, Spot, Ui

_SELECTED = "#6b5226"
_LEAST_LINES = 7


def entry(
    ui: Ui,
    rect: Rect,
    label: str,
    text: str,
    typed: Callable[[str], object],
    enter: Handler | None = None,
    only: str = "",
    longest: int = 0,
) -> None:
    """A box to type one line in. `label` shows while it is empty, and `enter` is what the Enter key does."""
    inside = rect.inflate(-ui.px(16), -ui.px(12))
    box = Box(text, typed, enter, Lines(((0, text),), ui.px(14), inside), only=only, longest=longest)
    if editing := _frame(ui, rect, label, box):
        caret, end = (box.lines.place_of(at).x - inside.x for at in (editing.caret, len(text)))
        editing.scrolled = max(0, caret - inside.w, min(editing.scrolled, caret, end - inside.w))
        box.lines = box.lines._replace(first=inside.move(-editing.scrolled, 0))
    if not (editing and text):
        left = (inside.x + ui.px(4) * bool(editing), rect.centery - ui.px(1))
        ui.text(text or label, 14, CREAM if text else DIM, width=inside.w, midleft=left)
    if editing:
        _write(ui, rect.inflate(-ui.px(8), 0), box.lines, editing)


def page(
    ui: Ui, corner: tuple[int, int], width: int, label: str, text: str, typed: Callable[[str], object], enter: Handler
) -> int:
    """A box for paragraphs, where `enter` takes Ctrl as well. It grows with them, and returns its height."""
    pad, leading = ui.px(10), ui.px(22)
    first = Rect(corner[0] + pad, corner[1] + pad, width - 2 * pad, leading)
    lines = Lines(wrapped(text, ui.px(15), first.w), ui.px(15), first)
    rect = Rect(corner, (width, max(_LEAST_LINES, len(lines.lines)) * leading + 2 * pad))
    _write(ui, rect, lines, _frame(ui, rect, label, Box(text, typed, enter, lines, has_lines=True)))
    return rect.h


def _frame(ui: Ui, rect: Rect, label: str, box: Box) -> Editing | None:
    """Returns what is being edited, if the box has the keyboard."""
    ui.add(spot := Spot(rect, label, box=box))
    if ui.live and ui.wanted == label:
        ui.focus_on(spot)
        ui.wanted = None
    editing = ui.editing_in(spot) if ui.live and ui.focused is spot else None
    ui.plate(rect, WELL, GOLD if editing else "#51436b", 5)
    return editing


@kept(64)
def _as_typed(line: str, size: int) -> pygame.Surface:
    return font(size).render(line, True, CREAM)


def _write(ui: Ui, within: Rect, lines: Lines, editing: Editing | None) -> None:
    surface, clip = ui.surface, ui.surface.get_clip()
    surface.set_clip(seen := within.clip(clip))
    for row, (start, line) in enumerate(lines.lines):
        if not seen.top - lines.first.h < (place := lines.place(row, 0)).top < seen.bottom:
            continue
        if editing:
            left, right = (lines.place(row, at - start) for at in (editing.selection.start, editing.selection.stop))
            surface.fill(_SELECTED, left.union(right).clip(seen))
        if font(lines.size).size(line)[0]:
            ui.image(_as_typed(line, lines.size), midleft=(place.x, place.centery - ui.px(1)))
    if editing:
        caret = lines.place_of(editing.caret).move_to(w=ui.px(2))
        surface.fill(GOLD, caret.clip(seen))
        if editing.has_moved:
            ui.scroll(ui.scroller, hidden := max(0, caret.bottom - clip.bottom) or min(0, caret.top - clip.top))
            editing.has_moved = bool(hidden)
    surface.set_clip(clip)
