"""Gives the pointer and the keyboard to the widgets of the last frame."""

import pygame

from game.ui.ui import Point, Spot, Ui

_ARROWS = {pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1), pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}


class Controls:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self._dragged: Spot | None = None

    def handle(self, event: pygame.Event) -> bool:
        """Offer an event to the widgets of the last frame, and say whether one took it."""
        ui = self.ui
        if event.type == pygame.MOUSEMOTION:
            ui.mouse, ui.resting, ui.explained = event.pos, 0, None
            ui.focus = ui.focus if ui.focused and ui.focused.typed else None
            return self._drag(event.pos)
        if event.type == pygame.MOUSEBUTTONUP:
            dragged, self._dragged = self._dragged, None
            return dragged is not None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._click(event.pos)
        if event.type == pygame.MOUSEWHEEL and (spot := ui.spot_at(ui.mouse)):
            ui.scroll(spot.scroller, -round(event.y * ui.px(48)))
            return True
        if event.type == pygame.TEXTINPUT and (spot := ui.focused) and spot.typed:
            self._type(spot, spot.text + event.text)
            return True
        return event.type == pygame.KEYDOWN and self._key(event)

    def takes_arrow(self, event: pygame.Event) -> bool:
        """Move the keyboard to the nearest widget in an arrow key's direction, and say whether it was one."""
        ui = self.ui
        if event.type != pygame.KEYDOWN or event.key not in _ARROWS or not (spots := ui.focusable):
            return False
        way, here = pygame.Vector2(_ARROWS[event.key]), ui.focused
        if here and way.x and (here.drag or here.typed):
            return False
        offsets = [pygame.Vector2(each.place.center) - here.place.center for each in spots] if here else []
        ahead = [(to.dot(way) + 3 * abs(to.cross(way)), index) for index, to in enumerate(offsets) if to.dot(way) > 4]
        self._focus_on(min(ahead)[1] if ahead else (ui.focus or 0) if here else 0)
        return True

    def _focus_on(self, index: int) -> None:
        ui = self.ui
        ui.focus, spot = index, ui.focusable[index]
        ui.scroll(spot.scroller, spot.hidden_by)

    def _click(self, pos: Point) -> bool:
        ui = self.ui
        ui.mouse, ui.focus, ui.resting = pos, None, -1.0
        if not (spot := ui.spot_at(pos)):
            return False
        if spot.typed:
            ui.focus = next(index for index, each in enumerate(ui.focusable) if each is spot)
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
        elif spot and spot.typed and (spot.text or event.key != pygame.K_ESCAPE):
            self._edit(spot, event)
        elif spot and spot.press and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE):
            spot.press()
        elif spot and spot.drag and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            spot.drag(pygame.math.clamp(spot.share + (0.05 if event.key == pygame.K_RIGHT else -0.05), 0, 1))
        else:
            ui.focus = None
            return False
        return True

    def _edit(self, spot: Spot, event: pygame.Event) -> None:
        # Windows reports AltGr as Ctrl and Alt together.
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
        if event.key == pygame.K_BACKSPACE:
            self._type(spot, "" if command else spot.text[:-1])
        elif event.key == pygame.K_v and command:
            self._type(spot, spot.text + " ".join(pygame.scrap.get_text().split()))
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and spot.enter:
            spot.enter()
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE):
            self.ui.focus = None
