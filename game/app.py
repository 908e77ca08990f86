"""The stack of screens, and the loop that feeds them."""

from collections.abc import Iterable, Iterator

import pygame

from game import tidying
from game.art import fonts
from game.keyboard import HeldKeys, in_latin, keycaps
from game.mishaps import Mishaps
from game.settings import load_settings
from game.sound import Sounds
from game.ui.controls import Controls
from game.ui.screen import Message, Screen
from game.ui.ui import Tip, Ui
from game.view.canvas import late_after, never
from game.window import density, fill_the_screen, open_window, scales
from rules.files.library import Library

_FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.1
_QUIET_FRAME, _WORKING_FRAME = 0.006, 0.008
"""Seconds into a frame before which it starts a chore of some milliseconds, and a short step of working ahead."""
DOZE_AFTER = 20
"""Seconds without input after which the scenery stands still, to spare the battery."""
_SETTLING = 2
"""Seconds after a screen's work in which it shows the result, before it can doze."""
_NOTICED_AFTER = 2
_POINTER = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_SHOWN_AGAIN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)


class App:
    patience: float | None = 0.025
    """Seconds of a frame that may go to painting a battlefield afresh. With None, it is all painted at once."""

    def __init__(self, library: Library, size: tuple[int, int] | None = None) -> None:
        self.window = open_window(size)
        pygame.font.init()
        self.library, self.settings, self.ui = library, load_settings(), Ui()
        self.sounds, self._controls = Sounds(self.settings), Controls(self.ui)
        self.screens: list[Screen] = []
        self.mishaps = Mishaps(lambda: next(filter(None, (screen.evidence() for screen in self.screens)), None))
        self.keycaps = keycaps()
        self.is_full_screen = self._was_desktop_sized = False
        pygame.key.set_repeat(350, 70)
        tidying.settle_in()
        self.unattended = 0.0
        self.is_overdue = never
        """Whether this frame has already used up its patience."""
        self._chores: Iterator[None] = iter(())
        self._stale, self._minimised = True, False
        self._saved_settings = self.settings.encoded()
        self._notice, self._notice_age = "", 0.0
        """What has just been done that could not otherwise be seen."""
        if self.settings.full_screen and not size:
            self.set_full_screen(True)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.focus_beneath = self.ui.focus, self.ui.spots
        self.ui.focus, self.ui.spots = None, []

    def close(self, screen: Screen) -> None:
        """Close a screen and all above it."""
        self._drop(screen)
        if self.screens:
            self.top.uncovered()

    def _drop(self, screen: Screen) -> None:
        while screen in self.screens:
            self.screens.pop().closed()
        self.ui.focus, self.ui.spots = (None, []) if screen.covers else screen.focus_beneath
        self._stale = True

    def swap(self, old: Screen, new: Screen) -> None:
        self._drop(old)
        self.open(new)

    def tidy_up(self, letting_go: Iterable[None] = ()) -> None:
        """Let go of a battlefield, over the next frames."""
        self._chores = tidying.after_a_battle(letting_go, lambda: len(self.screens) == 1)

    def quit(self) -> None:
        if all(screen.may_quit() for screen in self.screens[::-1]) and self.screens:
            self.close(self.screens[0])

    def mention(self, text: str) -> None:
        """Say something in passing."""
        self._notice, self._notice_age = text, 0.0

    def set_full_screen(self, full: bool) -> None:
        self.settings.full_screen = self.is_full_screen = full
        fill_the_screen(self.window, full)

    def _notice_full_screen(self) -> None:
        """The window manager has a full screen of its own, which shows only in the window's size."""
        if self._was_desktop_sized != (full := self.window.size in pygame.display.get_desktop_sizes()):
            self.settings.full_screen = self.is_full_screen = self._was_desktop_sized = full

    def frame(self, dt: float, events: list[pygame.Event]) -> None:
        is_full, is_spent, self.is_overdue = map(late_after, (_QUIET_FRAME, _WORKING_FRAME, self.patience))
        next(self._chores, None)
        self.unattended = 0 if events else self.unattended + dt
        self.ui.resting += dt
        self._notice_age += dt
        if self._notice_age > _NOTICED_AFTER:
            self._notice = ""
        for event in events:
            if self.screens:
                with self.mishaps.guard(each_time=True):
                    self._handle(event)
        if self.screens:
            with self.mishaps.guard():
                self.top.update(dt)
        if self.screens:
            while self.mishaps.untold:
                self.open(Message(self, "Something went wrong", self.mishaps.untold.pop()))
            self.draw()
            self.window.flip()
            self.ui.frames += 1
        # Last, so that the first frame does not share its time with the synthesiser.
        self.sounds.update()
        if not is_full():
            tidying.in_a_quiet_frame()
        if self.patience and not is_full():
            fonts.in_a_quiet_frame()
        if self.screens and self.patience and not is_spent():
            with self.mishaps.guard():
                self.top.work_ahead(is_spent)
        # Frames that never rest would leave saves and other work in the background no turn.
        pygame.time.wait(1)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
            return
        if event.type in _POINTER:
            event.pos = tuple(round(points * density(self.window)) for points in event.pos)
        elif event.type == pygame.KEYDOWN:
            event.key = in_latin(event)
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._notice_full_screen()
        elif event.type == pygame.KEYMAPCHANGED:
            self.keycaps = keycaps()
        elif event.type in (pygame.WINDOWMINIMIZED, *_SHOWN_AGAIN):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        presses = event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.TEXTINPUT)
        if presses and self._stale:
            # Two presses in one frame: the second must not find widgets that the first has done away with.
            self.draw()
        self._stale |= presses or event.type == pygame.MOUSEBUTTONUP
        self.ui.presses += presses
        top = self.top
        if event.type == pygame.KEYDOWN and not self.ui.is_typing:
            event.key = self.settings.key_meant(event)
        controls = self._controls
        if top.grabs(event) or (not top.has_cursor and controls.takes_arrow(event)) or controls.handle(event):
            return
        top.handle(event)
        if event.type == pygame.KEYDOWN and (command := self.settings.command_for(event.scancode)):
            self._command(top, command)

    def _command(self, screen: Screen, command: str) -> None:
        self.ui.explained = self.ui.explained if command == "explain" else None
        if command == "full-screen":
            self.set_full_screen(not self.is_full_screen)
        elif command == "explain":
            self.ui.explain_next()
        elif command == "mute":
            self.settings.muted = not self.settings.muted
            self.mention("Sound off" if self.settings.muted else "Sound on")
        else:
            screen.command(command)

    def draw(self) -> None:
        ui = self.ui
        ui.surface = self.window.get_surface()
        ui.fineness, scale = scales(ui.surface.size, density(self.window))
        ui.enlarged = self.settings.text_size / 100
        ui.scale = scale * ui.enlarged
        ui.keycaps = {command: self.keycaps.get(code, str(code)) for command, code in self.settings.bound().items()}
        first = max((index for index, screen in enumerate(self.screens) if screen.covers), default=0)
        focused = None if ui.wanted else ui.focused
        for _ in range(2):
            ui.spots, ui.overflowing, heights = [], [], dict(ui.heights)
            for screen in self.screens[first:]:
                ui.live, ui.tab_starts_in = screen is self.top, None
                with self.mishaps.guard():
                    screen.draw(ui)
                ui.surface.set_clip(None)
            # Panels size themselves from what they held last time, so a change is drawn twice rather than flicker.
            if all(
                heights.get(key) == height for key, height in ui.heights.items() if key.startswith(("dialog", "fit"))
            ):
                break
        if focused:
            ui.keep_focus_on(focused)
        with self.mishaps.guard():
            ui.finish()
        if self._notice:
            ui.show_tip(Tip(self._notice), pygame.Rect(ui.screen.centerx, ui.screen.h // 5, 0, 0))
        self._stale = False

    def _save_settings(self) -> None:
        """Only when they have changed here, so that a second open copy does not put back what it started with."""
        if self._saved_settings != (encoded := self.settings.encoded()):
            self._saved_settings = encoded
            self.settings.save()

    def _next_events(self) -> list[pygame.Event]:
        """With nobody there and nothing playing out, it dozes until there is one."""
        events, busy = pygame.event.get(), self.top.busy
        if busy:
            self.unattended = min(self.unattended, DOZE_AFTER - _SETTLING)
        if events or busy or not (self._minimised or self.unattended > DOZE_AFTER):
            return events
        self.sounds.rain(False)
        tidying.while_nobody_looks()
        return [pygame.event.wait()]

    def run(self) -> None:
        clock, elapsed, held = pygame.Clock(), 0.0, HeldKeys(self.settings)
        try:
            while self.screens:
                self.frame(min(_LONGEST_STEP, elapsed), list(filter(held.lets_through, self._next_events())))
                self._save_settings()
                elapsed = clock.tick(_FRAMES_A_SECOND) / 1000
        finally:
            while self.screens:
                self.screens.pop().closed()
            pygame.quit()
