"""The one typeface of the game: Noto Sans, which pygame_gui ships.

A new Font takes 3 ms over its first glyph, and one whose size is changed forgets all that it has drawn, which makes a
word 25 times as slow. So sizes share a Font at first, and those in use get their own as there is time.
"""

from collections import Counter, OrderedDict
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pygame

_MOST_SIZES = 10
"""Of one weight, with a Font of their own. Each takes about 1 MB."""
_ASKS_TO_OUST = 100
"""A size is asked for so often before it takes another's Font, lest rare ones keep taking turns."""
_LETTERS = "".join(map(chr, range(ord("a"), ord("z") + 1)))


class _Weight:
    def __init__(self, file: Path) -> None:
        self._file, self._shared = file, pygame.font.Font(file)
        self._own = OrderedDict[int, pygame.font.Font]()
        self.wanted = Counter[int]()
        """How often the shared Font has been asked for in each size."""

    def sized(self, size: int) -> pygame.font.Font:
        if size in self._own:
            self._own.move_to_end(size)
            return self._own[size]
        self.wanted[size] += 1
        if self._shared.point_size != size:
            self._shared.point_size = size
        return self._shared

    def is_short_of_a_font(self) -> bool:
        return max(self.wanted.values(), default=0) >= (1 if len(self._own) < _MOST_SIZES else _ASKS_TO_OUST)

    def open_the_most_wanted(self) -> None:
        if len(self._own) >= _MOST_SIZES:
            self._own.popitem(last=False)
        del self.wanted[size := self.wanted.most_common(1)[0][0]]
        self._own[size] = pygame.font.Font(self._file, size)
        self._own[size].size(_LETTERS)


def font(size: int, bold: bool = False) -> pygame.font.Font:
    """Use it at once: the next call may change its size."""
    return _weights()[bold].sized(max(1, size))


def in_a_quiet_frame() -> None:
    if weight := next(filter(_Weight.is_short_of_a_font, _weights()), None):
        weight.open_the_most_wanted()


@cache
def _weights() -> list[_Weight]:
    if not pygame.font.get_init():
        pygame.font.init()
    pygame.register_quit(_weights.cache_clear)
    return [_Weight(_folder() / f"NotoSans-{weight}.ttf") for weight in ("Regular", "Bold")]


def _folder() -> Path:
    # Importing pygame_gui only to find its fonts would slow every start.
    spec = find_spec("pygame_gui")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("pygame_gui, which holds the game's fonts, is not installed")
    return Path(spec.origin).parent / "data"
