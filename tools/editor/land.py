"""The brushes that the generator shapes a map with."""

import random
from collections.abc import Callable, Iterable, Sequence
from math import sin, tau
from typing import Any, TypeVar

from rules.board.squares import EAST, SIDES, Square, column_row, rectangle, square_at
from rules.files.library import Library
from rules.files.maps import Map, Placed
from tools.editor import edits
from tools.editor.edits import Layer
from tools.editor.kit import USUAL_TERRAIN
from tools.editor.shapes import brushed, line

T = TypeVar("T")


def blank(columns: int, rows: int) -> Map:
    return Map(elevation=((0,) * columns,) * rows)


class Land:
    """A map in the making. The Kadungganan come from the south, and the enemies hold the north."""

    def __init__(self, columns: int, rows: int, seed: str, library: Library) -> None:
        self.columns, self.rows, self.library = columns, rows, library
        self.grain: float = max(1, min(columns, rows) / 16) ** 0.6
        """A larger map has larger hills and bends, and not only more of them."""
        self.chance = random.Random(seed).random
        self.map = blank(columns, rows)
        self.everywhere = rectangle(square_at(0, 0), square_at(columns - 1, rows - 1))
        # However large the map, the two sides must meet well before the last Strike.
        self.ours, self.theirs = self._camp(min(rows - 2, rows // 2 + 6)), self._camp(max(1, rows // 2 - 7))
        self.taken = {*self.ours, *self.theirs}
        """Where nothing more is to be put."""

    def _camp(self, top: int) -> set[Square]:
        left = self.columns // 2 - 3 + self.pick((-1, 0))
        return self.box(left, top, 7, 2)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.chance() * len(options))]

    def box(self, left: int, top: int, width: int, depth: int) -> set[Square]:
        return set(rectangle(square_at(left, top), square_at(left + width - 1, top + depth - 1)))

    def wave(self, length: float) -> Callable[[float], float]:
        """Wanders between -1 and 1."""
        one, other, length = self.chance() * tau, self.chance() * tau, length * self.grain
        return lambda along: 0.7 * sin(along * tau / length + one) + 0.3 * sin(along * tau / length * 2.3 + other)

    def noise(self, length: float) -> Callable[[int, int], float]:
        across, down, slant = self.wave(length), self.wave(length), self.wave(length * 1.4)
        return lambda column, row: (across(column + row / 3) + down(row - column / 4) + slant(column + row)) / 2

    def where(self, test: Callable[[int, int], bool]) -> set[Square]:
        return {square for square in self.everywhere if test(*column_row(square))}

    def level(self, column: int, row: int) -> int:
        return self.map.elevation[row][column]

    def shape(self, height: Callable[[int, int], float]) -> None:
        self.map = edits.with_levels(self.map, {at: round(height(*column_row(at))) for at in self.everywhere})

    def flatten(self, squares: Iterable[Square], level: int) -> None:
        self.map = edits.with_levels(self.map, {at: level for at in squares if edits.holds(self.map, at)})

    def paint(self, layer: Layer, key: Any, squares: Iterable[Square]) -> None:
        self.map = edits.painted(self.map, layer, key, {at for at in squares if edits.holds(self.map, at)})

    def flood(self, kind: str, squares: set[Square]) -> None:
        self.paint("terrain", kind, squares - self.ours - self.theirs)
        self.taken |= squares

    def patches(self, kind: str, above: float, among: set[Square] | None = None) -> None:
        noise = self.noise(8)
        found = self.where(lambda column, row: noise(column, row) > above) - self.taken
        self.paint("terrain", kind, found if among is None else found & among)

    def spots(self, share: float, among: set[Square] | None) -> list[Square]:
        """Free squares by lot, `share` of them for each hundred of the map, with room round each."""
        free = sorted(set(self.everywhere if among is None else among) - self.taken)
        chosen: list[Square] = []
        for square in sorted(free, key=lambda _: self.chance()):
            if len(chosen) < share * len(self.everywhere) / 100 and square not in self.taken:
                chosen.append(square)
                self.taken.update(square + step for step in (0, *SIDES.values()))
        return chosen

    def plant(self, name: str, share: float, among: set[Square] | None = None) -> None:
        self.put(name, set(self.spots(share, among)))

    def put(self, name: str, squares: set[Square]) -> None:
        self.paint("scenery", name, squares)
        if name in USUAL_TERRAIN:
            self.paint("terrain", USUAL_TERRAIN[name], squares)

    def furnish(self, kinds: Sequence[str], among: set[Square] | None = None) -> None:
        for number, square in enumerate(self.spots(1.3, among)[:60]):
            placed = Placed(kind=kinds[number % len(kinds)], at=square)
            if edits.span_of(placed, self.library) == (1, 1):
                self.map = edits.with_item(self.map, "objects", None, placed)

    def road(self, material: str, width: int = 2) -> set[Square]:
        start, end = min(self.ours) + 3 * EAST, max(self.theirs) - 3 * EAST
        foot = square_at(column_row(start)[0], self.rows - 1)
        bend = square_at(self.columns // 2 + self.pick((-2, -1, 1, 2)), self.rows // 2)
        squares = brushed([*line(foot, start), *line(start, bend), *line(bend, end)], width)
        self.paint("materials", material, squares)
        self.taken |= squares
        return squares
