"""The still part of a Scene, surveyed for drawing: how high each square looks, and how it is lit."""

from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import zip_longest
from typing import TypeVar

from game.view.climate import FIRELIGHT, climate_of
from game.view.ground import PIT
from game.view.ground_picture import Patch
from game.view.scene import Scene
from game.view.sprite import Rgb, rgba
from rules.board.board import Board
from rules.board.squares import SIDES, Square, around, column_row, square_at

Key = TypeVar("Key")
Zoning = tuple[Rgb, tuple[bool, ...]]
"""The colour of a zone that a square is in, and on which of the square's sides the zone ends."""


class Site:
    def __init__(self, scene: Scene, board: Board, under_objects: frozenset[Square] = frozenset()) -> None:
        """`board` is the scene's own, or a stage of a change that is still spreading."""
        self.picture = scene.picture
        self.board = board
        self.climate = climate_of(scene.weather)
        self.scenery = dict(scene.scenery)
        self.fields = dict(scene.fields)
        self.zones = _zones(scene)
        self.under_objects = under_objects
        """Squares whose blocking, hindering or cover terrain is pictured by a piece."""
        self.base = min(board.ground.values()) - PIT
        """The level of the plinth."""
        self.blocks = board.blocks.keys() - under_objects - self.scenery.keys()
        """The squares whose blocks nothing else pictures."""
        self.levels = {**board.ground} | {square: board.top(square) for square in self.blocks}
        """The level of the surface that is drawn."""
        self.firelight = _firelight(board) if self.climate.dark else {}
        self.slopes = {square for square, kinds in board.terrain.items() if "slope" in kinds}
        self.furnished = {
            *board.terrain,
            *board.roofs,
            *board.lights,
            *self.scenery,
            *self.fields,
            *(square for side in (*board.walls, *board.ladders) for square in side),
            *(slope + step for slope in self.slopes for step in SIDES.values()),
        }
        """Squares that may hold more than bare ground."""

    def shows(self, scene: Scene, board: Board, under_objects: frozenset[Square] = frozenset()) -> bool:
        own = self.climate, self.scenery, self.fields, self.zones, self.under_objects, self.picture
        given = climate_of(scene.weather), scene.scenery, scene.fields, _zones(scene), under_objects, scene.picture
        return self.board is board and own == given

    def zones_at(self, square: Square, steps: Iterable[int]) -> tuple[Zoning, ...]:
        return tuple(
            [
                (colour, tuple([square + step not in squares for step in steps]))
                for squares, colour in self.zones
                if square in squares
            ]
        )

    def is_covered(self, square: Square) -> bool:
        """Whether an object pictures a block there, and so would hide a mark drawn before it."""
        return square in self.board.blocks and square not in self.blocks

    def light(self, square: Square) -> Rgb:
        return self.firelight.get(square, self.climate.light)

    def patch(self, square: Square, quarter: int = 0) -> Patch | None:
        size = self.board.columns, self.board.rows
        return Patch(self.picture, size, column_row(square), quarter) if self.picture else None

    def level(self, square: Square) -> int:
        """Beyond the map, that of the nearest ground."""
        if square in self.levels:
            return self.levels[square]
        (column, row), board = column_row(square), self.board
        return self.levels[square_at(min(max(column, 0), board.columns - 1), min(max(row, 0), board.rows - 1))]

    def differences(self, other: "Site") -> set[Square] | None:
        """The squares that may look different in `other`, or None if they all may."""
        old, new = self.board, other.board
        if self._whole() != other._whole():
            return None
        sides = changed(old.walls, new.walls) | changed(old.ladders, new.ladders)
        found = {
            *changed(self.levels, other.levels),
            *changed(self.scenery, other.scenery),
            *changed(self.fields, other.fields),
            *changed(self.firelight, other.firelight),
            *changed(old.terrain, new.terrain),
            *changed(old.materials, new.materials),
            *changed(old.lights, new.lights),
            *changed(old.edge_damage, new.edge_damage),
            *_rezoned(self.zones, other.zones),
            *(old.roofs ^ new.roofs),
            *(self.blocks ^ other.blocks),
            *(self.under_objects ^ other.under_objects),
            *(square for side in sides for square in side),
        }
        # A square's neighbours show its shadow, its shore and its walls.
        found |= {square + step for square in found for step in SIDES.values()}
        return found if self.base == other.base else found | _rim(new)

    def _whole(self) -> Iterable[object]:
        board = self.board
        return board.columns, board.rows, board.edges, board.edge_durability, self.climate, self.picture


def changed(old: Mapping[Key, object], new: Mapping[Key, object]) -> Set[Key]:
    if old is new or old == new:
        return frozenset()
    return {key for key, _ in old.items() ^ new.items()}


def _zones(scene: Scene) -> list[tuple[frozenset[Square], Rgb]]:
    return [(zone.squares, rgba(zone.colour)[:3]) for zone in scene.zones]


def _rezoned(old: list[tuple[frozenset[Square], Rgb]], new: list[tuple[frozenset[Square], Rgb]]) -> Iterator[Square]:
    for (before, was), (after, now) in zip_longest(old, new, fillvalue=(frozenset[Square](), None)):
        if (before, was) != (after, now):
            yield from before ^ after if was == now else before | after


def _rim(board: Board) -> set[Square]:
    """The outermost squares, whose cliffs go down to the plinth, and the plinth round them."""
    columns, rows = range(-1, board.columns + 1), range(-1, board.rows + 1)
    rim = {square_at(column, row) for column in columns for row in (*rows[:2], *rows[-2:])}
    return rim | {square_at(column, row) for column in (*columns[:2], *columns[-2:]) for row in rows}


def _firelight(board: Board) -> dict[Square, Rgb]:
    """Exactly the squares of `Board.lit`, brighter towards each flame."""
    light = dict.fromkeys(board.lit, FIRELIGHT[2])
    for at, reach in board.lights.items():
        light |= dict.fromkeys(around(at, reach - 1) if reach else (), FIRELIGHT[1])
    return light | dict.fromkeys(board.lights, FIRELIGHT[0])
