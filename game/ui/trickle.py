"""Spreads the painting of many new pictures over a few frames, so that a screen opens at once."""

from collections.abc import Hashable

from game.ui.ui import Ui


class Trickle:
    def __init__(self, a_frame: int) -> None:
        self._a_frame = a_frame
        self._let_in: set[Hashable] = set()
        self._frame: int | None = None
        self._allowance = 0

    @property
    def has_room(self) -> bool:
        """If so, nothing was kept waiting in this frame."""
        return self._allowance > 0

    def lets_in(self, ui: Ui, key: Hashable) -> bool:
        """Whether to draw the picture now. None is new in the first frame, which has the rest to paint."""
        if self._frame != ui.frames:
            self._frame, self._allowance = ui.frames, 0 if self._frame is None else self._a_frame
        if key not in self._let_in and self._allowance > 0:
            self._allowance -= 1
            self._let_in.add(key)
        return key in self._let_in
