"""Draws widgets and remembers where they are, so that the next frame's input can find them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect

from game.art.icons import icon
from game.ui import paint
from game.ui.editing import Editing
from game.ui.lines import Lines
from game.ui.paint import CREAM, DIM, GOLD, HOVERED, INK, MUTED, PANEL, RAISED, TRIM

Point = tuple[int, int]
Handler = Callable[[], object]
_TIP_WAIT = 0.3
_MOST_SHRINKING = 1.7


class Tip(NamedTuple):
    title: str
    body: str = ""
    warning: str = ""


class Glossary(Protocol):
    """Terms that explain themselves when hovered."""

    pattern: re.Pattern[str]

    def meaning(self, term: str) -> str: ...


class Button(NamedTuple):
    label: str
    press: Handler | None
    """None where it cannot be pressed."""
    tip: Tip | Callable[[], Tip] | None = None
    icon: str = ""
    lit: bool = False
    """Whether it is the main one, or is switched on."""
    key: str = ""
    """The command that presses it, whose key is shown in its corner."""
    hover: Handler | None = None
    """Called in each frame that the pointer or the keyboard is on it."""


@dataclass
class Box:
    """Somewhere to type."""

    text: str
    typed: Callable[[str], object]
    enter: Handler | None
    lines: Lines
    has_lines: bool = False
    """Whether Enter begins a new one."""
    only: str = ""
    """If it takes only these letters, every other key keeps its usual meaning."""
    longest: int = 0
    """How many letters it holds, if fewer than usual."""

    def taken_of(self, text: str) -> str:
        return "".join(letter for letter in text if letter in (self.only or text))


@dataclass
class Spot:
    """A place on screen that answers the pointer or the keyboard."""

    rect: Rect
    label: str = ""
    press: Handler | None = None
    tip: Tip | Callable[[], Tip] | None = None
    drag: Callable[[float], object] | None = None
    """Told how far across it the pointer is, from 0 to 1."""
    share: float = 0
    pull: Callable[[float], object] | None = None
    """Told how far down it the pointer is. This is for scroll bars, which the keyboard has no need to visit."""
    box: Box | None = None
    piece: str = ""
    """To point at it is to point at this piece on the battlefield."""
    scroller: str = ""
    """The scrolling area that it is in."""
    hidden_by: int = 0
    """How far that area has to scroll to show all of it."""

    def __post_init__(self) -> None:
        self.place = self.rect
        """All of it, where `rect` is cut to what shows."""


class Ui:
    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.scale = 1.0
        self.fineness = 1.0
        """Pixels to each pixel of an ordinary screen. `scale` already counts it."""
        self.enlarged = 1.0
        """The table's choice of text size. `scale` already counts it too."""
        self.keycaps: dict[str, str] = {}
        """What is printed on the key for each command."""
        self.mouse: Point = (-1, -1)
        self.spots: list[Spot] = []
        self.focus: int | None = None
        """The index among `focusable` of what the keyboard is on."""
        self.wanted: str | None = None
        """The label of a box that takes the keyboard when it is next drawn."""
        self._editing: dict[str, Editing] = {}
        """By label, since `focus` can slip to another box for a frame."""
        self.tab_starts_in: str | None = None
        """The scrolling area whose first widget the Tab key goes to, ahead of the screen's first."""
        self.explained: int | None = None
        """The index among `explainable` of what the keyboard has asked about."""
        self.scrolled: dict[str, int] = {}
        self.heights: dict[str, int] = {}
        self.floaters: dict[str, Rect] = {}
        """The dialogs and the panels that float, by their scrolling areas."""
        self.scroller = ""
        self.presses = 0
        """Of keys and buttons, since the window opened."""
        self.live = True
        """False while a screen is drawn behind a dialog."""
        self.resting = 0.0
        """Seconds since the pointer moved."""
        self.frames = 0
        """How many the window has shown."""
        self.overflowing: list[str] = []
        """The scrolling areas of the last frame that hold more than they show."""

    @property
    def screen(self) -> Rect:
        return self.surface.get_rect()

    def px(self, length: float) -> int:
        return round(length * self.scale)

    @property
    def focusable(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.press or spot.drag or spot.box]

    @property
    def focused(self) -> Spot | None:
        focusable = self.focusable
        return focusable[self.focus] if self.focus is not None and self.focus < len(focusable) else None

    @property
    def is_typing(self) -> bool:
        return bool((focused := self.focused) and focused.box)

    def focus_on(self, spot: Spot) -> None:
        self.focus, self._editing = next(index for index, each in enumerate(self.focusable) if each is spot), {}

    def editing_in(self, spot: Spot) -> Editing:
        """Of the box that has the keyboard. Its text is its owner's; only the caret lasts from frame to frame."""
        assert spot.box
        editing = self._editing.setdefault(spot.label, Editing(spot.box.text, spot.box.has_lines, spot.box.longest))
        editing.follow(spot.box.text)
        return editing

    @property
    def explainable(self) -> list[Spot]:
        """What has a tip, and cannot be reached by Tab."""
        return [spot for spot in self.spots if spot.tip and not spot.press]

    def explain_next(self) -> None:
        if spots := self.explainable:
            self.explained = (0 if self.explained is None else self.explained + 1) % len(spots)
            self.scroll(spots[self.explained].scroller, spots[self.explained].hidden_by)

    def keep_focus_on(self, was: Spot) -> None:
        """Widgets come and go, so an index can slip. It goes back to its widget, or else to the nearest."""
        if self.focus is None or ((now := self.focused) and now.label == was.label):
            return
        near = pygame.Vector2(was.place.center)
        kept = [
            (each.label != was.label, near.distance_to(each.place.center), index)
            for index, each in enumerate(self.focusable)
            if each.scroller == was.scroller
        ]
        self.focus = min(kept)[2] if kept else None

    def scroll(self, scroller: str, by: int) -> None:
        self.scrolled[scroller] = max(0, self.scrolled.get(scroller, 0) + by)

    def add(self, spot: Spot) -> bool:
        """Make a place answer input, and say whether the pointer or the keyboard is on it."""
        if not self.live:
            return False
        clip, whole = self.surface.get_clip(), spot.rect
        spot.rect, spot.scroller = whole.clip(clip), self.scroller
        spot.hidden_by = max(0, whole.bottom - clip.bottom) or min(0, whole.top - clip.top)
        self.spots.append(spot)
        return spot.rect.collidepoint(self.mouse) or (self.focus is not None and self.focused is spot)

    def spot_at(self, pos: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.collidepoint(pos)), None)

    def find(self, label: str) -> Spot | None:
        return next((spot for spot in reversed(self.focusable) if spot.label == label), None)

    def plate(self, rect: Rect, fill: str = PANEL, edge: str = "", radius: float = 7, line: float = 1) -> None:
        if rect.colliderect(self.surface.get_clip()):
            self.surface.blit(paint.plate(rect.size, fill, edge, self.px(radius), max(1, self.px(line))), rect)

    def panel(self, rect: Rect) -> None:
        """A plate that keeps clicks from whatever is behind it."""
        self.plate(rect, PANEL, TRIM, 10)
        self.add(Spot(rect))

    def image(self, image: pygame.Surface, **anchor: Point) -> Rect:
        rect = image.get_rect(**anchor)
        self.surface.blit(image, rect)
        return rect

    def text(
        self,
        text: str,
        size: float = 14,
        colour: str = CREAM,
        bold: bool = False,
        width: int | None = None,
        **anchor: Point,
    ) -> Rect:
        return self.image(paint.words(text, self.fitted(text, size, bold, width), colour, bold, width), **anchor)

    def fitted(self, text: str, size: float, bold: bool, width: int | None) -> int:
        """In pixels. Panels cannot grow as fast as the text does, and a smaller label reads better than half of one."""
        pixels = self.px(size)
        if width is None or self.enlarged <= 1:
            return pixels
        sizes = range(pixels, self.px(size / min(self.enlarged, _MOST_SHRINKING)) - 1, -1)
        return next((each for each in sizes if paint.width_of(text[:400], each, bold) <= width), pixels)

    def icon(self, name: str, size: float, colour: str = CREAM, **anchor: Point) -> Rect:
        return self.image(icon(name, max(1, self.px(size)), colour), **anchor)

    def measure(self, text: str, size: float = 14, bold: bool = False) -> int:
        return paint.width_of(text[:400], self.px(size), bold)

    def button_width(self, button: Button) -> int:
        return self.measure(button.label, 14, bold=True) + self.px(24 + 22 * bool(button.icon) + 4 * bool(button.key))

    def face(self, rect: Rect, button: Button) -> str:
        """A button with nothing on it yet. Returns the colour for its label."""
        hot = self.add(Spot(rect, button.label, button.press, button.tip))
        if hot and button.hover:
            button.hover()
        if button.lit:
            self.plate(rect, "#f6cd6a" if hot else GOLD, "#fff0c0")
        elif button.press:
            self.plate(rect, HOVERED if hot else RAISED, GOLD if hot else "#51436b")
        else:
            self.plate(rect, "#241d30", "#30283f")
        if keycap := self.keycaps.get(button.key):
            self.text(keycap, 10, INK if button.lit else MUTED, bottomleft=(rect.x + self.px(4), rect.bottom - 1))
        return INK if button.lit else CREAM if button.press else DIM

    def button(self, rect: Rect, button: Button) -> None:
        """Where there is no room for both, the icon stands for the label."""
        colour, keycap = self.face(rect, button), self.px(4) * (button.key in self.keycaps)
        if button.icon and rect.w < self.button_width(button) - self.px(14):
            self.icon(button.icon, 18, colour, center=rect.center)
            return
        shift, room = self.px(11) * bool(button.icon) + keycap, rect.w - self.px(10) - 2 * keycap
        label = self.text(
            button.label, 14, colour, True, room, center=(rect.centerx + shift, rect.centery - self.px(1))
        )
        if button.icon:
            self.icon(button.icon, 16, colour, midright=(label.left - self.px(6), rect.centery))

    def sign(self, rect: Rect, button: Button, step: int) -> None:
        """A button that shows only a plus or a minus."""
        colour, long, thick = self.face(rect, button), 2 * self.px(5), 2 * max(1, self.px(1))
        for width, height in ((long, thick), (thick, long))[: 1 + (step > 0)]:
            self.surface.fill(colour, Rect(rect.centerx - width // 2, rect.centery - height // 2, width, height))

    def slider(self, rect: Rect, label: str, share: float, drag: Callable[[float], object]) -> None:
        hot = self.add(Spot(rect, label, drag=drag, share=share))
        track = Rect(rect.x, rect.centery - self.px(3), rect.w, self.px(6))
        self.plate(track, RAISED, radius=3)
        self.surface.fill(GOLD, (track.x, track.y, round(track.w * share), track.h))
        pygame.draw.aacircle(
            self.surface, CREAM if hot else GOLD, (rect.x + round(rect.w * share), rect.centery), self.px(8)
        )

    def finish(self) -> None:
        """Draw what goes above everything: the keyboard's ring, and the tip."""
        focused, self.wanted = self.focused, None
        if (not focused or focused.box) and self.explained is not None:
            focused = next(iter(self.explainable[self.explained :]), None)
        if focused and not focused.box:
            pygame.draw.rect(self.surface, CREAM, focused.rect.inflate(4, 4), max(2, self.px(2)), self.px(8))
        if focused and focused.box and (editing := self.editing_in(focused)).was_cut:
            self.show_tip(Tip("", "", f"It holds {editing.longest:,} characters. The rest is left out."), focused.rect)
        spot = focused or (self.spot_at(self.mouse) if self.resting > _TIP_WAIT else None)
        if spot and spot.tip:
            self.show_tip(spot.tip() if callable(spot.tip) else spot.tip, spot.rect, self.floaters.get(spot.scroller))

    def _places_round(self, panel: Rect, tip: Rect) -> list[Rect]:
        """Beside a prompt are the side panel and the near squares, so only one in the middle has tips at its sides."""
        clear = panel.inflate(self.px(12), self.px(12))
        sides = [tip.move_to(left=clear.right), tip.move_to(right=clear.left)]
        places = sides if panel.collidepoint(self.screen.center) else [tip.move_to(bottom=clear.top)]
        return [place for each in places if not (place := each.clamp(self.screen)).colliderect(panel)]

    def show_tip(self, tip: Tip, near: Rect, panel: Rect | None = None) -> None:
        """If there is room it keeps off the `panel`, which holds the question that it is about."""
        pad, long = self.px(10), len(tip.body) > 420
        wanted = max(self.measure(tip.title, 15, True), self.measure(tip.body, 13), self.measure(tip.warning, 13, True))
        styles = ((tip.title, 15, GOLD, True), (tip.warning, 13, paint.FOE, True), (tip.body, 13, CREAM, False))
        # A tip cannot scroll, so one that is too tall grows wider, and then has smaller type.
        for widest, share in ((self.px(480 if long else 320), 1), (self.screen.w, 1), (self.screen.w, 0.8)):
            width = min(wanted + 2, widest, self.screen.w - 4 * pad)
            parts = [
                paint.paragraph(text, self.px(size * share), colour, width, bold).surface
                for text, size, colour, bold in styles
                if text
            ]
            rect = Rect(0, 0, width + 2 * pad, sum(part.get_height() for part in parts) + 2 * pad - self.px(2))
            if rect.h <= self.screen.h:
                break
        rect.midbottom = (near.centerx, near.top - self.px(6))
        if panel and (clear := self._places_round(panel, rect.move_to(center=near.center))):
            rect = min(clear, key=lambda place: dist(place.center, near.center))
        elif rect.top < 0:
            rect.top = near.bottom + self.px(6)
        rect.clamp_ip(self.screen)
        self.plate(rect, INK, TRIM, 8)
        top = rect.y + pad - self.px(2)
        for part in parts:
            top = self.image(part, topleft=(rect.x + pad, top)).bottom
