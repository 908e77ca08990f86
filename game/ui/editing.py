"""The text in the box that has the keyboard: its caret, its selection, and what each key does to them."""

import re
import unicodedata

import pygame

_WORD = re.compile(r"[\w'\u2019\u0300-\u036f]+")
_State = tuple[str, int, int]
"""The text, the anchor and the caret."""


class Editing:
    """One line begins all selected, so that typing replaces it. Paragraphs are too much to lose by a slip.

    >>> editing = Editing("Sam'baha Niño")
    >>> editing.press(pygame.K_HOME, 0), editing.press(pygame.K_DELETE, pygame.KMOD_CTRL), editing.text
    (True, True, ' Niño')
    """

    def __init__(self, text: str, has_lines: bool = False, longest: int = 0) -> None:
        self.text, self.has_lines = text, has_lines
        self.longest = longest or (4000 if has_lines else 2000)
        self.was_cut = False
        """Whether some of what was last put in found no room, until the caret moves."""
        self.anchor, self.caret = len(text) * has_lines, len(text)
        """The selection lies between the two."""
        self.scrolled = 0
        """Pixels of a long line that are out of sight to the left."""
        self.has_moved = True
        """Until the caret has been scrolled into sight."""
        self._past: list[_State] = []
        self._undone: list[_State] = []
        self._run: tuple[int, int] | None = None
        """The caret and the change in length, 1 or -1, of an edit that would be undone along with the last."""

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def follow(self, text: str) -> None:
        """The box's owner may refuse what was typed, or change the text itself."""
        if text != self.text:
            after, self.text = len(self.text) - self.caret, text
            self.move(max(0, len(text) - after))

    def move(self, to: int, selecting: bool = False) -> None:
        self.anchor, self.caret, self.has_moved = self.anchor if selecting else to, to, True
        self.was_cut = False

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        spans = (word.span() for word in _WORD.finditer(self.text))
        self.anchor, self.caret = next((at for at in spans if at[0] <= self.caret <= at[1]), (self.caret,) * 2)

    def put(self, text: str) -> None:
        """In place of the selection."""
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        text = "".join(letter for letter in text if letter.isprintable() or (letter == "\n" and self.has_lines))
        room = max(0, self.longest - len(before + after))
        before += text[:room]
        was, self.text = self._state, before + after
        self.move(len(before))
        self.was_cut = len(text) > room
        if self.text != was[0]:
            if self._run != (was[1], len(self.text) - len(was[0])):
                self._past.append(was)
            self._run, self._undone = (self.caret, len(text) or -1) if len(text) < 2 else None, []

    @property
    def _state(self) -> _State:
        return self.text, self.anchor, self.caret

    def _travel(self, to: list[_State], left: list[_State]) -> None:
        if to:
            left.append(self._state)
            self.text, self.anchor, self.caret = to.pop()
            self._run, self.has_moved, self.was_cut = None, True, False

    def press(self, key: int, mod: int) -> bool:
        """Says whether it was a key for editing."""
        selecting, selection = bool(mod & pygame.KMOD_SHIFT), self.selection
        is_selected, way = self.anchor != self.caret, -1 if key in (pygame.K_LEFT, pygame.K_BACKSPACE) else 1
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            edge = selection.start if way < 0 else selection.stop
            self.move(edge if is_selected and not selecting else self._step(way, mod), selecting)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.caret = self.caret if is_selected else self._step(way, mod)
            self.put("")
        elif key in (pygame.K_HOME, pygame.K_END):
            self.move(len(self.text) * (key == pygame.K_END), selecting)
        elif not is_chord(mod):
            return False
        elif key == pygame.K_a:
            self.select_all()
        elif key == pygame.K_z and not selecting:
            self._travel(self._past, self._undone)
        elif key in (pygame.K_z, pygame.K_y):
            self._travel(self._undone, self._past)
        elif key == pygame.K_v:
            if pasted := _clipboard(self.has_lines):
                self.put(pasted)
        elif key in (pygame.K_c, pygame.K_x):
            if is_selected:
                pygame.scrap.put_text(self.text[selection])
            if key == pygame.K_x:
                self.put("")
        else:
            return False
        return True

    def _step(self, way: int, mod: int) -> int:
        """By a letter with its accents; with Ctrl or a Mac's Option, by a word; with its Command, to the line's end."""
        text, at = self.text, self.caret
        if mod & pygame.KMOD_GUI:
            return text.rfind("\n", 0, at) + 1 if way < 0 else (text + "\n").index("\n", at)
        if mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
            stops = [word.span()[way > 0] for word in _WORD.finditer(text)]
        else:
            stops = [index for index, letter in enumerate(text) if not unicodedata.combining(letter)]
        if way < 0:
            return max((stop for stop in stops if stop < at), default=0)
        return min((stop for stop in stops if stop > at), default=len(text))


def _clipboard(has_lines: bool) -> str:
    try:
        text = pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        # On X11, an old program may offer Latin-1.
        text = error.object.decode("latin-1")
    lines = [re.sub(r"\s", " ", line) for line in re.split(r"\r\n?|\n", text)]
    return "\n".join(lines) if has_lines else " ".join(filter(None, lines))


def is_chord(mod: int) -> bool:
    """Whether Ctrl or Command is held. Windows reports AltGr as Ctrl and Alt together."""
    return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not mod & pygame.KMOD_ALT
