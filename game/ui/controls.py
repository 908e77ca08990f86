"""Gives the pointer and the keyboard to the widgets of the last frame."""

from math import inf

import pygame

from game.ui.editing import Editing, is_chord
from game.ui.ui import Box, Point, Spot, Ui

_ARROWS = {pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1), pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}
_AMONG_LINES = {pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1), pygame.K_HOME: (-2, 0), pygame.K_END: (2, 0)}
_FUNCTION_KEYS = range(pygame.K_F1, pygame.K_F12 + 1)
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Controls:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._dragged: Spot | None = None
        self._spent = ""
        """The letter of a key that went down outside any box. It must not be typed into one that the key opens."""

    def handle(self, event: pygame.Event) -> bool:
        """Offer an event to the widgets of the last frame, and say whether one took it."""
        ui = self.ui
        if event.type == pygame.MOUSEMOTION:
            ui.mouse, ui.resting, ui.explained = event.pos, 0, None
            ui.focus = ui.focus if ui.is_typing else None
            return self._drag(event.pos)
        if event.type == pygame.MOUSEBUTTONUP:
            dragged, self._dragged = self._dragged, None
            return dragged is not None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._click(event.pos, getattr(event, "clicks", 1))
        if event.type == pygame.MOUSEWHEEL and (spot := ui.spot_at(ui.mouse)):
            ui.scroll(spot.scroller, -round(event.y * ui.px(48)))
            return True
        if event.type == pygame.TEXTINPUT and (spot := ui.focused) and spot.box:
            if event.text != self._spent and (text := spot.box.taken_of(event.text)):
                ui.explained = None
                (editing := ui.editing_in(spot)).put(text)
                _tell(spot.box, editing)
            return True
        if event.type == pygame.KEYDOWN:
            # A pointer that was left lying must not hang its tips over what the keyboard is doing.
            ui.resting = -inf
            self._spent = "" if ui.is_typing else getattr(event, "unicode", "")
            return self._key(event)
        return False

    def takes_arrow(self, event: pygame.Event) -> bool:
        """Move the keyboard to the nearest widget in an arrow key's direction, and say whether it was one."""
        ui = self.ui
        if event.type != pygame.KEYDOWN or event.key not in _ARROWS or not (spots := ui.focusable):
            return False
        way, here = pygame.Vector2(_ARROWS[event.key]), ui.focused
        if here and ((way.x and (here.drag or here.box)) or (here.box and here.box.has_lines)):
            return False
        offsets = [pygame.Vector2(each.place.center) - here.place.center for each in spots] if here else []
        ahead = [(to.dot(way) + 3 * abs(to.cross(way)), index) for index, to in enumerate(offsets) if to.dot(way) > 4]
        self._focus_on(min(ahead)[1] if ahead else (ui.focus or 0) if here else 0)
        return True

    def _focus_on(self, index: int) -> None:
        ui = self.ui
        ui.explained = None
        ui.focus_on(spot := ui.focusable[index])
        ui.scroll(spot.scroller, spot.hidden_by)

    def _click(self, pos: Point, clicks: int) -> bool:
        ui, focused = self.ui, self.ui.focused
        spot, ui.mouse, ui.resting = ui.spot_at(pos), pos, -1.0
        ui.focus = ui.focus if spot and spot.box else None
        if not spot:
            return False
        if spot.box:
            if spot is not focused:
                ui.focus_on(spot)
            editing, shift = ui.editing_in(spot), pygame.key.get_mods() & pygame.KMOD_SHIFT
            editing.move(spot.box.lines.index_at(*pos), bool(shift) and spot is focused)
            self._dragged = spot if clicks < 2 else None
            if clicks > 1:
                editing.select_word() if clicks == 2 else editing.select_all()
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
        elif spot and (now := self.ui.focused) and now.box:
            # This frame's, since its text scrolls under the pointer.
            self.ui.editing_in(now).move(now.box.lines.index_at(*pos), selecting=True)
        return spot is not None

    def _key(self, event: pygame.Event) -> bool:
        ui = self.ui
        spot, focusable = ui.focused, ui.focusable
        if event.key == pygame.K_TAB and focusable:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            first = next((index for index, each in enumerate(focusable) if each.scroller == ui.tab_starts_in), 0)
            self._focus_on((first + min(0, step) if ui.focus is None else ui.focus + step) % len(focusable))
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            over = spot or ui.spot_at(ui.mouse)
            for scroller in [over.scroller] if over and over.scroller in ui.overflowing else ui.overflowing:
                ui.scroll(scroller, ui.px(160) * (1 if event.key == pygame.K_PAGEDOWN else -1))
        elif spot and spot.box:
            return self._edit(spot.box, ui.editing_in(spot), event)
        elif spot and spot.press and event.key in (*_ENTER, pygame.K_SPACE):
            spot.press()
        elif spot and spot.drag and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            spot.drag(pygame.math.clamp(spot.share + (0.05 if event.key == pygame.K_RIGHT else -0.05), 0, 1))
        else:
            ui.focus = None
            return False
        return True

    def _edit(self, box: Box, editing: Editing, event: pygame.Event) -> bool:
        """Says whether the key was the box's."""
        key, is_among_lines = event.key, box.has_lines and not is_chord(event.mod)
        if key == pygame.K_ESCAPE:
            self.ui.focus = None
            return bool(box.text) and not box.has_lines
        if key in _ENTER and is_among_lines:
            editing.put("\n")
        elif key in _ENTER and box.enter:
            box.enter()
        elif key in _ENTER:
            self.ui.focus = None
        elif key in _AMONG_LINES and is_among_lines:
            (right, down), caret = _AMONG_LINES[key], box.lines.place_of(editing.caret)
            to = box.lines.index_at(caret.x + right * box.lines.first.w, caret.centery + down * caret.h)
            editing.move(to, bool(event.mod & pygame.KMOD_SHIFT))
        elif not editing.press(key, event.mod):
            return bool(box.taken_of(getattr(event, "unicode", ""))) if box.only else key not in _FUNCTION_KEYS
        _tell(box, editing)
        return True


def _tell(box: Box, editing: Editing) -> None:
    if editing.text != box.text:
        box.text = editing.text
        box.typed(box.text)
