"""Battlefields from a seed. Each can be played as it comes: every open square can be reached, and left."""

import random
from collections.abc import Callable, Iterable, Sequence
from math import sin, tau
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.battle.muster import Recruit
from rules.board.squares import EAST, SIDES, SOUTH, Square, around, column_row, rectangle, side_between, square_at
from rules.effects.words import STYLES
from rules.files.library import Library
from rules.files.maps import Light, Map, Placed
from rules.files.staging import set_out
from tools.editor import edits
from tools.editor.advice import reachable
from tools.editor.edits import Layer
from tools.editor.kit import USUAL_TERRAIN
from tools.editor.shapes import brushed, line, outline

T = TypeVar("T")
SMALLEST = 12
"""Any smaller, and the two sides could not start far enough apart."""


class Land:
    """A map in the making. The Kadungganan come from the south, and the enemies hold the north."""

    def __init__(self, columns: int, rows: int, seed: str, library: Library) -> None:
        self.columns, self.rows, self.library = columns, rows, library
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
        one, other = self.chance() * tau, self.chance() * tau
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


def _coast(land: Land) -> None:
    shore, hills = land.wave(15), land.noise(11)

    def inland(column: int, row: int) -> float:
        return land.columns * 0.76 + 1.4 * shore(row) - column

    land.shape(lambda x, y: max(-1, min(5, inland(x, y) * 7 / land.columns - 1 + hills(x, y) * (inland(x, y) > 4))))
    sea = land.where(lambda x, y: inland(x, y) < 0) - land.ours - land.theirs
    beach = land.where(lambda x, y: inland(x, y) < 3.5)
    land.flatten(beach, 0)
    land.flatten(sea, -1)
    land.paint("materials", "sand", beach)
    land.paint("materials", "stone", land.where(lambda x, y: land.level(x, y) >= 4))
    land.flood("water", sea)
    land.flood("swimmable", land.where(lambda x, y: inland(x, y) < -2))
    land.patches("tall-grass", 0.45, set(land.everywhere) - beach)
    land.furnish(("boulder", "crate", "dirt-pile"))
    land.plant("palm", 2.2, land.where(lambda x, y: inland(x, y) < 7))
    land.plant("rock", 2)
    land.plant("flowers", 1)


def _river(land: Land) -> None:
    course, hills = land.wave(18), land.noise(10)

    def off(column: int, row: int) -> float:
        return abs(row - land.rows / 2 + 0.5 - course(column) * land.rows / 10)

    land.shape(lambda x, y: max(0, min(4, (off(x, y) - 2) * 7 / land.rows + hills(x, y) * (off(x, y) > 3))))
    fords = land.road("earth") | land.box(land.pick((1, land.columns - 3)), 0, 2, land.rows)
    bed = land.where(lambda x, y: off(x, y) < 1.7) - land.ours - land.theirs
    land.paint("materials", "sand", land.where(lambda x, y: off(x, y) < 2.7))
    land.flatten(bed, -1)
    land.flood("water", bed)
    land.flood("swimmable", land.where(lambda x, y: off(x, y) < 1) - fords)
    land.patches("tall-grass", 0.45)
    land.furnish(("boulder", "pile-of-leaves", "dirt-pile"))
    land.plant("reeds", 1.5, land.where(lambda x, y: off(x, y) < 2.7))
    land.plant("bamboo", 1.6)
    land.plant("bush", 1.6)
    land.plant("rock", 1)


def _terraces(land: Land) -> None:
    contour = land.wave(14)
    land.shape(lambda x, y: max(-2, min(5, 5.4 - (y + x * 0.3 + 1.5 * contour(x)) * 6.2 / land.rows)))
    land.paint("materials", "paddy", land.where(lambda x, y: -1 <= land.level(x, y) <= 4))
    path = land.road("earth", 1)
    steps = land.where(lambda x, y: y + 1 < land.rows and land.level(x, y) > land.level(x, y + 1))
    land.paint("terrain", "slope", path & steps)
    wet = land.noise(9)
    land.flood("water", land.where(lambda x, y: wet(x, y) > 0.35 and land.level(x, y) < 5) - steps - land.taken)
    land.furnish(("boulder", "dirt-pile", "pile-of-leaves"))
    land.plant("stilt-house", 0.5, land.where(lambda x, y: y < land.rows / 3))
    land.plant("palm", 1)
    land.plant("bush", 1.6, steps)


def _village(land: Land) -> None:
    hills = land.noise(16)
    land.shape(lambda x, y: 0.6 + hills(x, y))
    land.road("earth")
    square = land.box(land.columns // 2 - 2, land.rows // 2 - 2, 5, 4)
    land.flatten(square, 1)
    land.paint("materials", "paving", square)
    land.taken |= square
    plots = [(left, top) for top in range(1, land.rows - 3) for left in range(1, land.columns - 3)]
    for left, top in sorted(plots, key=lambda _: land.chance())[: len(plots) // 3]:
        house = land.box(left, top, 3, land.pick((2, 3)))
        if land.taken.isdisjoint(house) and len(land.map.roofs) < len(land.everywhere) / 8:
            land.flatten(house, land.level(left, top) + 1)
            land.paint("materials", "wood", house)
            door = side_between(max(house) - EAST, max(house) - EAST + SOUTH)
            land.map = edits.with_sides(land.map, "walls", outline(house) - {door}, 1)
            land.map = replace(land.map, roofs=edits.added(land.map.roofs, house))
            land.taken |= brushed(house, 3)
    land.furnish(("oil-jar", "table", "crate"))
    land.plant("stilt-house", 0.8)
    land.plant("palm", 1.4)
    land.plant("jars", 1.2)
    land.plant("flowers", 1.2)


def _fort(land: Land) -> None:
    depth, hills = land.rows // 2 - 2, land.noise(10)
    land.shape(lambda x, y: max(0, 0.3 + hills(x, y)))
    yard = land.box(2, 0, land.columns - 4, depth)
    road = land.road("earth")
    land.flatten(brushed(yard, 3), 1)
    land.flatten(yard, 2)
    land.paint("materials", "paving", yard)
    for left in (2, land.columns - 4):
        tower = land.box(left, depth - 2, 2, 2)
        land.flatten(tower, 5)
        land.paint("materials", "stone", tower)
        land.map = edits.with_sides(land.map, "ladders", {(min(tower) - SOUTH, min(tower))}, 1)
        land.map = edits.with_item(land.map, "lights", None, Light(at=max(tower)))
        land.taken |= brushed(tower, 3)
    walls = {side for side in outline(yard) if road.isdisjoint(side) and edits.holds(land.map, side[0])}
    land.map = edits.with_sides(land.map, "walls", walls, land.pick((2, 3)))
    ditch = land.box(0, depth + 1, land.columns, 1) - road
    land.flatten(ditch, -1)
    land.flood("water", ditch)
    land.furnish(("oil-jar", "crate", "boulder"), yard)
    land.plant("banner", 0.6, yard)
    land.taken |= yard
    land.patches("tall-grass", 0.5)
    land.plant("rock", 1.6)
    land.plant("palm", 0.8)


def _forest(land: Land) -> None:
    hills = land.noise(13)
    land.shape(lambda x, y: max(-1, 1 + 2.4 * hills(x, y)))
    land.road("earth", 1)
    land.flood("water", land.where(lambda x, y: land.level(x, y) < 0))
    land.paint("materials", "mud", land.where(lambda x, y: land.level(x, y) < 0))
    land.patches("tall-grass", 0.35)
    land.furnish(("pile-of-leaves", "boulder", "entangling-vines", "firegecko"))
    for name, share in (("banyan", 2.6), ("bamboo", 3), ("bush", 3), ("flowers", 1.5)):
        land.plant(name, share)


KINDS: dict[str, tuple[Callable[[Land], None], tuple[str, ...]]] = {
    "coast": (_coast, ("clear", "clear", "storm", "sun-scorn")),
    "river-crossing": (_river, ("clear", "clear", "light-rain")),
    "rice-terraces": (_terraces, ("clear", "clear", "light-rain")),
    "village": (_village, ("clear", "clear", "moongleam")),
    "fort": (_fort, ("clear", "clear", "night", "thunderstorm")),
    "forest": (_forest, ("clear", "falling-leaves", "light-rain")),
}


def blank(columns: int, rows: int) -> Map:
    return Map(elevation=((0,) * columns,) * rows)


def generate(kind: str, seed: int, size: tuple[int, int], library: Library) -> Map:
    land = Land(max(SMALLEST, size[0]), max(SMALLEST, size[1]), f"{kind} {seed}", library)
    build, weathers = KINDS[kind]
    build(land)
    land.paint("zones", "kadungganan", land.ours)
    land.paint("zones", "enemies", land.theirs)
    posts = sorted(sorted(land.theirs)[::2], key=lambda _: land.chance())
    enemies = tuple(Recruit(type=style, at=post) for style, post in zip(STYLES, posts, strict=False))
    name = f"{kind.replace('-', ' ').title()} {seed}"
    return _joined_up(
        replace(land.map, name=name, weather=land.pick(weathers), enemies=enemies), min(land.ours), library
    )


def _joined_up(map_: Map, start: Square, library: Library) -> Map:
    """Open a way to every pocket, by clearing what stands round it and setting ladders at its cliffs."""
    while True:
        board = set_out(map_, library).board
        reached, returning = reachable(board, [start])
        stranded = {square for square in board.ground if board.is_open(square) or square in reached} - returning
        if not stranded:
            return map_
        shore = [(at, at + step) for at in sorted(stranded) for step in SIDES.values() if at + step in returning]
        opened: set[Square] = set()
        for square, beside in shore:
            if square not in opened:
                opened.update(around(square, 3))
                side = {side_between(square, beside)}
                map_ = edits.with_sides(map_, "walls", side, 0)
                if abs(board.top(square) - board.top(beside)) > 1:
                    map_ = edits.with_sides(map_, "ladders", side, 1)
        if not shore:
            hedge = brushed(stranded, 5) - stranded - returning
            map_ = edits.erased(edits.erased(map_, "scenery", hedge), "terrain", hedge, ["blocking", "hindering"])
            map_ = replace(map_, objects=tuple(placed for placed in map_.objects if placed.at not in hedge))
