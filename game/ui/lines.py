"""Where each letter of a box's text lies on screen."""

import re
from bisect import bisect_left
from typing import NamedTuple

from pygame import Rect

from game.art.fonts import font
from game.tidying import kept


@kept(8)
def wrapped(text: str, size: int, width: int) -> tuple[tuple[int, str], ...]:
    """Each line, with where in the text it starts."""
    lines = [(0, "")]
    for word in re.finditer(r"\n|[^ \n]{1,30} *| +", text):
        start, line = lines[-1]
        if word[0] == "\n":
            lines.append((word.end(), ""))
        elif line and font(size).size(line + word[0].rstrip())[0] > width:
            lines.append((word.start(), word[0]))
        else:
            lines[-1] = (start, line + word[0])
    return tuple(lines)


class Lines(NamedTuple):
    lines: tuple[tuple[int, str], ...]
    size: int
    first: Rect
    """The first line's place."""

    def place(self, row: int, letters: int) -> Rect:
        """With no width: just after so many letters of that line."""
        across = font(self.size).size(self.lines[row][1][: max(0, letters)])[0]
        return Rect(self.first.x + across, self.first.y + row * self.first.h, 0, self.first.h)

    def place_of(self, index: int) -> Rect:
        row = max(row for row, (start, _) in enumerate(self.lines) if start <= index)
        return self.place(row, index - self.lines[row][0])

    def index_at(self, x: float, y: int) -> int:
        row = min(max(0, (y - self.first.y) // self.first.h), len(self.lines) - 1)
        start, line = self.lines[row]
        # The end of a line that wraps is the start of the next.
        last = self.lines[row + 1][0] - start - 1 if row + 1 < len(self.lines) else len(line)
        after = bisect_left(range(last), x, key=lambda letters: self.place(row, letters).x)
        return start + min(max(0, after - 1), after, key=lambda letters: abs(self.place(row, letters).x - x))
