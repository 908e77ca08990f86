"""Lays widgets out down a page."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

import pygame
from pygame import Rect

from game.ui import boxes, paint
from game.ui.paint import CREAM, GOLD, MUTED, RAISED, TRIM
from game.ui.ui import Button, Glossary, Handler, Spot, Tip, Ui

T = TypeVar("T")
_TIGHTEST = 0.65


def _explained(glossary: Glossary, term: str) -> Tip:
    return Tip(term, glossary.meaning(term))


class Column:
    """Lengths given to it are in pixels at 1366x768 and 100% text; it scales them."""

    def __init__(self, ui: Ui, left: int, top: int, width: int) -> None:
        self.ui, self.left, self.top, self.width = ui, left, top, width

    @property
    def room(self) -> int:
        """The pixels that are left to be seen without scrolling."""
        return self.ui.surface.get_clip().bottom - self.top - self.ui.scrolled.get(self.ui.scroller, 0)

    def lines_in(self, text: str, size: float) -> int:
        """About how many it would take, found without the cost of laying it out."""
        return -(-self.ui.measure(text, size) * 11 // (10 * max(1, self.width)))

    def take(self, pixels: int) -> Rect:
        self.top += pixels
        return Rect(self.left, self.top - pixels, self.width, pixels)

    def row(self, height: float, gap: float = 0) -> Rect:
        rect = self.take(self.ui.px(height))
        self.gap(gap)
        return rect

    def gap(self, height: float = 8) -> None:
        self.top += self.ui.px(height)

    def rule(self) -> None:
        row = self.row(15)
        self.ui.surface.fill(TRIM, Rect(row.x, row.centery, row.w, 1).clip(self.ui.surface.get_clip()))

    def text(
        self,
        text: str,
        size: float = 14,
        colour: str = CREAM,
        bold: bool = False,
        centred: bool = False,
        glossary: Glossary | None = None,
    ) -> Rect:
        ui = self.ui
        laid = paint.paragraph(
            text, ui.px(size), colour, self.width, bold, centred, glossary.pattern if glossary else None
        )
        rect = self.take(laid.surface.get_height())
        if rect.colliderect(ui.surface.get_clip()):
            ui.surface.blit(laid.surface, rect)
            if glossary:
                for term, place in laid.terms:
                    ui.add(Spot(place.move(rect.topleft), tip=partial(_explained, glossary, term)))
        return rect

    def heading(self, text: str, size: float = 18, colour: str = GOLD) -> Rect:
        return self.text(text, size, colour, bold=True)

    def label(self, text: str) -> None:
        self.gap(6)
        self.text(text.upper(), 11, MUTED, bold=True)
        self.gap(2)

    def pair(
        self,
        left: str,
        right: str,
        size: float = 14,
        colour: str = CREAM,
        right_colour: str = MUTED,
        bold: bool = False,
    ) -> Rect:
        row = self.row(size * 1.5)
        used = self.ui.text(right, min(size, 14), right_colour, width=row.w * 2 // 3, midright=row.midright)
        self.ui.text(left, size, colour, bold, used.left - row.left - self.ui.px(6), midleft=row.midleft)
        return row

    def button(self, button: Button, height: float = 36) -> None:
        self.ui.button(self.row(height, 6), button)

    def buttons(
        self, buttons: Sequence[Button], height: float = 30, centred: bool = False, tight: bool = False
    ) -> None:
        """As many to a line as fit. If `tight`, they give up some of their width to stay on one."""
        ui, gap = self.ui, self.ui.px(6)
        lines: list[list[tuple[Button, int]]] = []
        share = (self.width - gap * (len(buttons) - 1)) / max(1, sum(map(ui.button_width, buttons))) if tight else 1
        for button in buttons:
            width = min(self.width, int(ui.button_width(button) * (share if _TIGHTEST <= share < 1 else 1)))
            if not lines or sum(each + gap for _, each in lines[-1]) + width > self.width:
                lines.append([])
            lines[-1].append((button, width))
        for line in lines:
            row = self.row(height, 6)
            spare = centred * (row.w + gap - sum(width + gap for _, width in line))
            # Several centred lines would be ragged, so each is stretched to the margins.
            wider = spare // len(line) if len(lines) > 1 else 0
            left = row.x + (spare - wider * len(line)) // 2
            for button, width in line:
                ui.button(Rect(left, row.y, width + wider, row.h), button)
                left += width + wider + gap

    def options(self, options: dict[T, str], chosen: T, choose: Callable[[T], object]) -> None:
        self.buttons([Button(label, partial(choose, value), lit=value == chosen) for value, label in options.items()])

    def stepper(
        self,
        label: str,
        value: int,
        change: Callable[[int], object],
        least: int = 0,
        most: int = 99,
        shown: str = "",
        leap: int = 0,
    ) -> None:
        """`leap` adds a pair of buttons that go so far at a press."""
        ui, row = self.ui, self.row(28, 4)
        aside = (row.h + ui.px(8)) * bool(leap)
        span = max(ui.px(44), ui.measure(shown, bold=True) + ui.px(12))
        more = Rect(row.right - aside - row.h, row.y, row.h, row.h)
        less = more.move(-row.h - span, 0)
        ui.text(label, width=less.left - aside - row.x - ui.px(4), midleft=row.midleft)
        ui.text(shown or str(value), bold=True, center=(less.right + span // 2, row.centery))
        for rect, step in ((less, -1), (more, 1)):
            press = partial(change, value + step) if least <= value + step <= most else None
            ui.sign(rect, Button(f"{label} {step:+}", press), step)
            if leap:
                far, place = max(least, min(most, value + step * leap)), rect.move(step * aside, 0)
                colour = ui.face(place, Button(f"{label} {step * leap:+}", press and partial(change, far)))
                ui.text(f"{step * leap:+}", 12, colour, True, center=place.center)

    def entry(
        self,
        label: str,
        text: str,
        typed: Callable[[str], object],
        enter: Handler | None = None,
        only: str = "",
        longest: int = 0,
    ) -> None:
        boxes.entry(self.ui, self.row(32, 6), label, text, typed, enter, only, longest)

    def page(self, label: str, text: str, typed: Callable[[str], object], enter: Handler) -> None:
        self.take(boxes.page(self.ui, (self.left, self.top), self.width, label, text, typed, enter))

    def split(self, *shares: float, gap: float = 16) -> list["Column"]:
        """Columns side by side. Call `join` with them to go on below the longest."""
        space, left, columns = self.ui.px(gap), self.left, []
        for share in shares:
            width = int((self.width - space * (len(shares) - 1)) * share / sum(shares))
            columns.append(Column(self.ui, left, self.top, width))
            left += width + space
        return columns

    def side_by_side(self, least_width: float, *shares: float) -> list["Column"]:
        """As `split`, or one after another where the page is narrower than `least_width`."""
        return self.split(*shares) if self.width >= self.ui.px(least_width) else [self] * len(shares)

    def cells(self, count: int, least_width: float, height: float, gap: float = 6) -> list[Rect]:
        """Places for some things in rows, as many to a row as fit."""
        space = self.ui.px(gap)
        across = max(1, (self.width + space) // (self.ui.px(least_width) + space))
        step = (self.width + space) // across
        rows = [self.row(height, gap) for _ in range(0, count, across)]
        places = [Rect(row.x + index * step, row.y, step - space, row.h) for row in rows for index in range(across)]
        return places[:count]

    def join(self, columns: Sequence["Column"]) -> None:
        self.top = max(column.top for column in columns)


@contextmanager
def scrolling(ui: Ui, key: str, rect: Rect) -> Iterator[Column]:
    """A column clipped to `rect`, which the wheel scrolls. `ui.heights[key]` is then its whole height."""
    overflow = max(0, ui.heights.get(key, 0) - rect.h)
    offset = ui.scrolled[key] = min(ui.scrolled.get(key, 0), overflow)
    clip, outer, ui.scroller = ui.surface.get_clip(), ui.scroller, key
    ui.surface.set_clip(rect.clip(clip))
    ui.add(Spot(rect))
    column = Column(ui, rect.x, rect.y - offset, rect.w - ui.px(9))
    try:
        yield column
    finally:
        whole = ui.heights[key] = column.top - rect.y + offset
        if whole > rect.h > 0:
            _show_overflow(ui, key, rect, offset, whole)
        ui.surface.set_clip(clip)
        ui.scroller = outer


def _show_overflow(ui: Ui, key: str, rect: Rect, offset: int, whole: int) -> None:
    """A bar to drag, and a shadow with an arrow at each edge that hides something."""

    def pull(share: float) -> None:
        ui.scrolled[key] = max(0, round(share * whole - rect.h / 2))

    ui.overflowing += [key] * ui.live
    width, depth = rect.w - ui.px(9), min(ui.px(26), rect.h // 4)
    hot = ui.add(Spot(Rect(rect.x + width, rect.y, ui.px(9), rect.h), pull=pull))
    track = Rect(rect.right - ui.px(6), rect.y, ui.px(6), rect.h)
    length = max(depth, rect.h * rect.h // whole)
    top = rect.y + (rect.h - length) * min(offset, whole - rect.h) // (whole - rect.h)
    pygame.draw.rect(ui.surface, RAISED, track, border_radius=ui.px(3))
    pygame.draw.rect(ui.surface, GOLD if hot else "#b98a34", (track.x, top, track.w, length), border_radius=ui.px(3))
    for hidden, way in ((offset, -1), (whole - rect.h - offset, 1)):
        if hidden > ui.px(8):
            show_more(ui, rect.move_to(w=width), way)


def show_more(ui: Ui, rect: Rect, way: int) -> None:
    """A shadow and an arrow, at the top for -1 and at the foot for 1."""
    depth, edge = min(ui.px(26), rect.h // 4), rect.bottom if way > 0 else rect.top
    ui.surface.blit(paint.shade(rect.w, depth, way < 0), (rect.x, edge - depth * (way > 0)))
    tip = (rect.centerx, edge - way * ui.px(4))
    for side in (-1, 1):
        pygame.draw.aaline(ui.surface, GOLD, tip, (tip[0] + side * ui.px(7), tip[1] - way * ui.px(5)), ui.px(2))


@contextmanager
def floating(ui: Ui, key: str, width: int, most: int, pad: int = 12, **anchor: tuple[int, int]) -> Iterator[Column]:
    """A panel as tall as what it held last frame, up to `most` pixels."""
    pad = ui.px(pad)
    rect = Rect(0, 0, width, min(most, ui.heights.get(key, 0) + 2 * pad - ui.px(8)))
    for name, point in anchor.items():
        setattr(rect, name, point)
    rect.clamp_ip(ui.screen)
    ui.panel(rect)
    ui.floaters[key] = rect
    inner = Rect(rect.x + pad, rect.y + pad - ui.px(2), rect.w - 2 * pad + ui.px(9), rect.h - 2 * pad + ui.px(8))
    with scrolling(ui, key, inner) as column:
        yield column
