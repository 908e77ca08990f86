"""What the table has chosen about the program itself."""

from contextlib import suppress
from typing import Annotated, Literal

import msgspec
import pygame
from msgspec import Meta, Struct, field

from rules.files.folders import home, write_whole

Habit = Literal["ask", "always", "never"]

# Scancodes are places on the keyboard, so the defaults sit under the same fingers on every layout.
KEYS = {
    "back": pygame.KSCAN_ESCAPE,
    "choose": pygame.KSCAN_RETURN,
    "choose-more": pygame.KSCAN_V,
    "next-target": pygame.KSCAN_N,
    "go-on": pygame.KSCAN_SPACE,
    "next-button": pygame.KSCAN_TAB,
    "scroll-up": pygame.KSCAN_PAGEUP,
    "scroll-down": pygame.KSCAN_PAGEDOWN,
    "undo": pygame.KSCAN_Z,
    "redo": pygame.KSCAN_X,
    "cursor-up": pygame.KSCAN_UP,
    "cursor-down": pygame.KSCAN_DOWN,
    "cursor-left": pygame.KSCAN_LEFT,
    "cursor-right": pygame.KSCAN_RIGHT,
    "pan-up": pygame.KSCAN_W,
    "pan-down": pygame.KSCAN_S,
    "pan-left": pygame.KSCAN_A,
    "pan-right": pygame.KSCAN_D,
    "turn-left": pygame.KSCAN_Q,
    "turn-right": pygame.KSCAN_E,
    "zoom-in": pygame.KSCAN_EQUALS,
    "zoom-out": pygame.KSCAN_MINUS,
    "fit": pygame.KSCAN_F,
    "threat": pygame.KSCAN_T,
    "sight": pygame.KSCAN_R,
    "umalagad": pygame.KSCAN_G,
    "cut-in": pygame.KSCAN_C,
    "explain": pygame.KSCAN_H,
    "mute": pygame.KSCAN_M,
    "full-screen": pygame.KSCAN_F11,
} | {f"action-{number}": pygame.KSCAN_1 + number - 1 for number in range(1, 10)}
_TWINS = {pygame.KSCAN_KP_ENTER: pygame.KSCAN_RETURN}
_WIDGET_KEYS = {
    "next-button": pygame.K_TAB,
    "scroll-up": pygame.K_PAGEUP,
    "scroll-down": pygame.K_PAGEDOWN,
    "choose": pygame.K_RETURN,
    "cursor-up": pygame.K_UP,
    "cursor-down": pygame.K_DOWN,
    "cursor-left": pygame.K_LEFT,
    "cursor-right": pygame.K_RIGHT,
}


class Settings(Struct):
    text_size: Annotated[int, Meta(ge=100, le=200)] = 100
    speed: Annotated[int, Meta(ge=25, le=800)] = 100
    reduced_motion: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 80
    muted: bool = False
    full_screen: bool = False
    keys: dict[str, int] = field(default_factory=dict)
    """Only those that have been rebound."""
    habits: dict[str, Habit] = field(default_factory=dict)
    """How each reaction is answered, by its key."""

    def bound(self) -> dict[str, int]:
        return KEYS | self.keys

    def command_for(self, scancode: int) -> str | None:
        # A key that someone has bound comes before a later version's default for it.
        bindings, wanted = (*self.keys.items(), *self.bound().items()), _TWINS.get(scancode, scancode)
        return next((name for name, code in bindings if code == wanted), None)

    def key_meant(self, event: pygame.Event) -> int:
        """Widgets know only the usual keys, so a rebound key is shown to them as the one that it stands for."""
        command, key = self.command_for(event.scancode), int(event.key)
        if command not in self.keys:
            return key
        return _WIDGET_KEYS.get(command, pygame.K_UNKNOWN if key in _WIDGET_KEYS.values() else key)

    def rebind(self, name: str, scancode: int) -> None:
        """Whatever had the key takes this command's old one, so nothing is left without a key."""
        if other := self.command_for(scancode):
            self.keys[other] = self.bound()[name]
        self.keys[name] = _TWINS.get(scancode, scancode)

    def encoded(self) -> bytes:
        return msgspec.json.encode(self)

    def save(self) -> None:
        with suppress(OSError):
            write_whole(home() / "settings.json", msgspec.json.format(self.encoded()))


def load_settings() -> Settings:
    try:
        return msgspec.json.decode((home() / "settings.json").read_bytes(), type=Settings)
    except (OSError, ValueError, msgspec.DecodeError):
        return Settings()
