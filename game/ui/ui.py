"""Draws widgets and remembers where they are, so that the next frame's input can find them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect

from game.art.icons import icon
from game.ui import paint
from game.ui.paint import CREAM, DIM, GOLD, HOVERED, INK, MUTED, PANEL, RAISED, TRIM, WELL

Point = tuple[int, int]
Handler = Callable[[], object]
_TIP_WAIT = 0.3
_ARROWS = {pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1), pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}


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
    """A key that presses it, shown in its corner."""
    hover: Handler | None = None
    """Called in each frame that the pointer or the keyboard is on it."""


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
    typed: Callable[[str], object] | None = None
    text: str = ""
    enter: Handler | None = None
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
        self.mouse: Point = (-1, -1)
        self.spots: list[Spot] = []
        self.focus: int | None = None
        """The index among `focusable` of what the keyboard is on."""
        self.wanted: str | None = None
        """The label of a box that takes the keyboard when it is next drawn."""
        self.tab_starts_in: str | None = None
        """The scrolling area whose first widget the Tab key goes to, ahead of the screen's first."""
        self.explained: int | None = None
        """The index among `explainable` of what the keyboard has asked about."""
        self.scrolled: dict[str, int] = {}
        self.heights: dict[str, int] = {}
        self.scroller = ""
        self.live = True
        """False while a screen is drawn behind a dialog."""
        self.resting = 0.0
        """Seconds since the pointer moved."""
        self.frames = 0
        """How many the window has shown."""
        self.overflowing: list[str] = []
        """The scrolling areas of the last frame that hold more than they show."""
        self._dragged: Spot | None = None

    @property
    def screen(self) -> Rect:
        return self.surface.get_rect()

    def px(self, length: float) -> int:
        return round(length * self.scale)

    @property
    def focusable(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.press or spot.drag or spot.typed]

    @property
    def focused(self) -> Spot | None:
        focusable = self.focusable
        return focusable[self.focus] if self.focus is not None and self.focus < len(focusable) else None

    @property
    def explainable(self) -> list[Spot]:
        """What has a tip, and cannot be reached by Tab."""
        return [spot for spot in self.spots if spot.tip and not spot.press]

    def explain_next(self) -> None:
        if spots := self.explainable:
            self.explained = (0 if self.explained is None else self.explained + 1) % len(spots)
            self.scroll(spots[self.explained].scroller, spots[self.explained].hidden_by)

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
        return self.image(paint.words(text, self.px(size), colour, bold, width), **anchor)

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
        if button.key:
            self.text(button.key, 10, INK if button.lit else MUTED, bottomleft=(rect.x + self.px(4), rect.bottom - 1))
        return INK if button.lit else CREAM if button.press else DIM

    def button(self, rect: Rect, button: Button) -> None:
        """Where there is no room for both, the icon stands for the label."""
        colour, room = self.face(rect, button), rect.w - self.px(10)
        if button.icon and rect.w < self.button_width(button) - self.px(14):
            self.icon(button.icon, 18, colour, center=rect.center)
            return
        shift = self.px(11) * bool(button.icon)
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

    def entry(
        self, rect: Rect, label: str, text: str, typed: Callable[[str], object], enter: Handler | None = None
    ) -> None:
        """A box to type one line in. `label` shows while it is empty, and `enter` is what the Enter key does."""
        spot = Spot(rect, label, typed=typed, text=text, enter=enter)
        self.add(spot)
        if self.live and self.wanted == label:
            self.focus, self.wanted = len(self.focusable) - 1, None
        editing = self.live and self.focused is spot
        self.plate(rect, WELL, GOLD if editing else "#51436b", 5)
        room, shown = rect.w - self.px(20), text
        while editing and self.measure(shown) > room:
            shown = shown[1:]
        left = (rect.x + self.px(8), rect.centery - self.px(1))
        self.text(shown or label, 14, CREAM if text else DIM, width=room, midleft=left)
        if editing:
            self.surface.fill(
                GOLD, (left[0] + self.measure(shown) + 1, rect.y + self.px(6), self.px(2), rect.h - self.px(12))
            )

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
        if not focused and self.explained is not None:
            focused = next(iter(self.explainable[self.explained :]), None)
        if focused and not focused.typed:
            pygame.draw.rect(self.surface, CREAM, focused.rect.inflate(4, 4), max(2, self.px(2)), self.px(8))
        spot = focused or (self.spot_at(self.mouse) if self.resting > _TIP_WAIT else None)
        if spot and spot.tip:
            self.show_tip(spot.tip() if callable(spot.tip) else spot.tip, spot.rect)

    def show_tip(self, tip: Tip, near: Rect) -> None:
        pad, long = self.px(10), len(tip.body) > 420
        wanted = max(self.measure(tip.title, 15, True), self.measure(tip.body, 13), self.measure(tip.warning, 13, True))
        width = min(wanted + 2, self.px(480 if long else 320), self.screen.w - 4 * pad)
        styles = ((tip.title, 15, GOLD, True), (tip.warning, 13, paint.FOE, True), (tip.body, 13, CREAM, False))
        parts = [
            paint.paragraph(text, self.px(size), colour, width, bold).surface
            for text, size, colour, bold in styles
            if text
        ]
        rect = Rect(0, 0, width + 2 * pad, sum(part.get_height() for part in parts) + 2 * pad - self.px(2))
        rect.midbottom = (near.centerx, near.top - self.px(6))
        if rect.top < 0:
            rect.top = near.bottom + self.px(6)
        rect.clamp_ip(self.screen)
        self.plate(rect, INK, TRIM, 8)
        top = rect.y + pad - self.px(2)
        for part in parts:
            top = self.image(part, topleft=(rect.x + pad, top)).bottom

    def handle(self, event: pygame.Event) -> bool:
        """Offer an event to the widgets of the last frame, and say whether one took it."""
        if event.type == pygame.MOUSEMOTION:
            self.mouse, self.resting, self.explained = event.pos, 0, None
            self.focus = self.focus if self.focused and self.focused.typed else None
            return self._drag(event.pos)
        if event.type == pygame.MOUSEBUTTONUP:
            dragged, self._dragged = self._dragged, None
            return dragged is not None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._click(event.pos)
        if event.type == pygame.MOUSEWHEEL and (spot := self.spot_at(self.mouse)):
            self.scroll(spot.scroller, -round(event.y * self.px(48)))
            return True
        if event.type == pygame.TEXTINPUT and (spot := self.focused) and spot.typed:
            self._type(spot, spot.text + event.text)
            return True
        return event.type == pygame.KEYDOWN and self._key(event)

    def takes_arrow(self, event: pygame.Event) -> bool:
        """Move the keyboard to the nearest widget in an arrow key's direction, and say whether it was one."""
        if event.type != pygame.KEYDOWN or event.key not in _ARROWS or not (spots := self.focusable):
            return False
        way, here = pygame.Vector2(_ARROWS[event.key]), self.focused
        if here and way.x and (here.drag or here.typed):
            return False
        offsets = [pygame.Vector2(each.place.center) - here.place.center for each in spots] if here else []
        ahead = [(to.dot(way) + 3 * abs(to.cross(way)), index) for index, to in enumerate(offsets) if to.dot(way) > 4]
        self._focus_on(min(ahead)[1] if ahead else (self.focus or 0) if here else 0)
        return True

    def _focus_on(self, index: int) -> None:
        self.focus, spot = index, self.focusable[index]
        self.scroll(spot.scroller, spot.hidden_by)

    def scroll(self, scroller: str, by: int) -> None:
        self.scrolled[scroller] = max(0, self.scrolled.get(scroller, 0) + by)

    def _click(self, pos: Point) -> bool:
        self.mouse, self.focus, self.resting = pos, None, -1.0
        if not (spot := self.spot_at(pos)):
            return False
        if spot.typed:
            self.focus = next(index for index, each in enumerate(self.focusable) if each is spot)
        elif spot.drag or spot.pull:
            self._dragged = spot
            self._drag(pos)
        elif spot.press:
            spot.press()
        return True

    def _drag(self, pos: Point) -> bool:
        if (spot := self._dragged) and spot.drag:
            spot.drag(pygame.math.clamp((pos[0] - spot.rect.x) / max(1, spot.rect.w), 0, 1))
        elif spot and spot.pull:
            spot.pull(pygame.math.clamp((pos[1] - spot.rect.y) / max(1, spot.rect.h), 0, 1))
        return spot is not None

    @staticmethod
    def _type(spot: Spot, text: str) -> None:
        spot.text = "".join(letter for letter in text if letter.isprintable())[:2000]
        if spot.typed:
            spot.typed(spot.text)

    def _key(self, event: pygame.Event) -> bool:
        spot, focusable = self.focused, self.focusable
        if event.key == pygame.K_TAB and focusable:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            first = next((index for index, each in enumerate(focusable) if each.scroller == self.tab_starts_in), 0)
            self._focus_on((first + min(0, step) if self.focus is None else self.focus + step) % len(focusable))
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            over = spot or self.spot_at(self.mouse)
            for scroller in [over.scroller] if over and over.scroller in self.overflowing else self.overflowing:
                self.scroll(scroller, self.px(160) * (1 if event.key == pygame.K_PAGEDOWN else -1))
        elif spot and spot.typed and (spot.text or event.key != pygame.K_ESCAPE):
            self._edit(spot, event)
        elif spot and spot.press and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE):
            spot.press()
        elif spot and spot.drag and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            spot.drag(pygame.math.clamp(spot.share + (0.05 if event.key == pygame.K_RIGHT else -0.05), 0, 1))
        else:
            self.focus = None
            return False
        return True

    def _edit(self, spot: Spot, event: pygame.Event) -> None:
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if event.key == pygame.K_BACKSPACE:
            self._type(spot, "" if command else spot.text[:-1])
        elif event.key == pygame.K_v and command:
            self._type(spot, spot.text + " ".join(pygame.scrap.get_text().split()))
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and spot.enter:
            spot.enter()
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE):
            self.focus = None
