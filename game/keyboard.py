"""What differs from one keyboard to the next, and what a key does when it is held down."""

import pygame

from game.settings import Settings

_NAMES = {code: name[6:].replace("_", " ").title() for name, code in vars(pygame).items() if name.startswith("KSCAN_")}
_NAMES |= {
    pygame.KSCAN_ESCAPE: "Esc",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_PAGEUP: "Page Up",
    pygame.KSCAN_PAGEDOWN: "Page Down",
}
_LETTERS = [chr(code) for code in range(0x21, 0x530) if chr(code).isprintable() and chr(code) == chr(code).lower()]
"""Latin, Greek and Cyrillic: what the game's typeface can show."""
_REPEATING = ("cursor-", "pan-", "scroll-", "zoom-", "next-", "undo", "redo", "explain")


def keycaps() -> dict[int, str]:
    """What is printed on each key in the layout now in use, by its scancode."""
    # This is pygame's one way from a letter to its place: the wrapper looks a letter up by its scancode.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    printed = {int(places[ord(letter)]): letter if letter == "ß" else letter.upper() for letter in _LETTERS}
    return _NAMES | {code: letter for code, letter in printed.items() if 0 < code <= pygame.KSCAN_NONUSBACKSLASH}


def in_latin(event: pygame.Event) -> int:
    """A letter of another alphabet is taken for the Latin one in its place, so that Ctrl+V pastes on any layout."""
    is_foreign = pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z and event.key > 0xFF
    return int(pygame.K_a + event.scancode - pygame.KSCAN_A if is_foreign else event.key)


class HeldKeys:
    """A key held a moment too long must not answer the next Choice as well, or flip a switch back."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._down = settings, set[int]()

    def lets_through(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYUP:
            self._down.discard(event.scancode)
        elif event.type == pygame.KEYDOWN and event.scancode in self._down:
            command = self._settings.command_for(event.scancode)
            return command is None or command.startswith(_REPEATING)
        elif event.type == pygame.KEYDOWN:
            self._down.add(event.scancode)
        return True
