"""The still part of a Scene, surveyed for drawing: how high each square looks, and how it is lit."""

from collections.abc import Iterable, Mapping, Set
from typing import TypeVar

from game.view.climate import FIRELIGHT, Climate
from game.view.ground import PIT
from game.view.painting import Patch
from game.view.sprite import Rgb
from rules.board.board import Board
from rules.board.squares import SIDES, Square, around, column_row, distance

Key = TypeVar("Key")


class Site:
    def __init__(
        self,
        board: Board,
        climate: Climate,
        scenery: Mapping[Square, str],
        fields: Mapping[Square, str],
        under_objects: frozenset[Square],
        picture: bytes = b"",
    ) -> None:
        self.picture = picture
        self.board = board
        self.climate = climate
        self.scenery = dict(scenery)
        self.fields = dict(fields)
        self.under_objects = under_objects
        """Squares whose blocking, hindering or cover terrain is pictured by a piece."""
        self.base = min(board.ground.values()) - PIT
        """The level of the plinth."""
        self.blocks = board.blocks.keys() - under_objects - scenery.keys()
        """The squares whose blocks nothing else pictures."""
        self.levels = dict(board.ground) | {square: board.top(square) for square in self.blocks}
        """The level of the surface that is drawn."""
        self.firelight = _firelight(board) if climate.dark else {}
        self.slopes = {square for square, kinds in board.terrain.items() if "slope" in kinds}
        self.furnished = {
            *board.terrain,
            *board.roofs,
            *board.lights,
            *scenery,
            *fields,
            *(square for side in (*board.walls, *board.ladders) for square in side),
            *(slope + step for slope in self.slopes for step in SIDES.values()),
        }
        """Squares that may hold more than bare ground."""

    def light(self, square: Square) -> Rgb:
        return self.firelight.get(square, self.climate.light)

    def patch(self, square: Square, quarter: int = 0) -> Patch | None:
        size = self.board.columns, self.board.rows
        return Patch(self.picture, size, column_row(square), quarter) if self.picture else None

    def level(self, square: Square) -> int:
        """Beyond the map, that of the nearest ground."""
        if square in self.levels:
            return self.levels[square]
        return max(self.levels.get(near, self.base) for near in around(square, 1))

    def differences(self, other: "Site") -> set[Square] | None:
        """The squares that look different in `other`, or None if they all may."""
        old, new = self.board, other.board
        if self._whole() != other._whole():
            return None
        sides = changed(old.walls, new.walls) | changed(old.ladders, new.ladders)
        return {
            *changed(self.levels, other.levels),
            *changed(self.scenery, other.scenery),
            *changed(self.fields, other.fields),
            *changed(self.firelight, other.firelight),
            *changed(old.terrain, new.terrain),
            *changed(old.materials, new.materials),
            *changed(old.lights, new.lights),
            *changed(old.edge_damage, new.edge_damage),
            *(old.roofs ^ new.roofs),
            *(self.blocks ^ other.blocks),
            *(self.under_objects ^ other.under_objects),
            *(square for side in sides for square in side),
        }

    def _whole(self) -> Iterable[object]:
        board = self.board
        return board.columns, board.rows, board.edges, board.edge_durability, self.base, self.climate, self.picture


def changed(old: Mapping[Key, object], new: Mapping[Key, object]) -> Set[Key]:
    if old is new or old == new:
        return frozenset()
    before = old.get
    found = {key for key, value in new.items() if before(key) != value}
    kept = len(new) - sum(key not in old for key in found)
    return found if kept == len(old) else found | (old.keys() - new.keys())


def _firelight(board: Board) -> dict[Square, Rgb]:
    """Exactly the squares of `Board.lit`, brighter towards each flame."""
    light = dict.fromkeys(board.lit, FIRELIGHT[2])
    for at, reach in board.lights.items():
        light.update((square, FIRELIGHT[1]) for square in around(at, reach) if distance(at, square) < reach)
    return light | dict.fromkeys(board.lights, FIRELIGHT[0])
