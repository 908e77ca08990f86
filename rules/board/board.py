"""The ground that a battle is fought on."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import product, starmap
from typing import Any, Literal, Self, TypeVar
from weakref import ref

from rules.board.squares import Side, Square, around, around_any, side_between, square_at

Terrain = Literal[
    "blocking", "hindering", "difficult", "dangerous", "slope", "cover", "chasm",
    "flammable", "tall-grass", "burning", "hazy", "water", "swimmable", "frozen",
]  # fmt: skip
Material = Literal["grass", "earth", "sand", "stone", "paving", "wood", "paddy", "mud", "ash"]
Edges = Literal["wall", "chasm"]

T = TypeVar("T")

LOWEST, HIGHEST = -5, 5
WATERS: frozenset[Terrain] = frozenset(("water", "swimmable"))
_TABLES_KEPT = 64
WIDEST_BOX = 30
"""Past this radius it is quicker to go through the map than to list the squares around."""
SHEER = 100
"""The height of what nothing sees over."""
BARE: frozenset[Terrain] = frozenset()


@dataclass(frozen=True)
class Board:
    """A battlefield. It never changes: a change makes a new board, so copies of a battle share theirs.

    >>> board = Board.of([[0, 0, 1]])
    >>> board.top(square_at(2, 0))
    1
    """

    columns: int
    rows: int
    ground: Mapping[Square, int]
    """The Elevation of every square of the map, in reading order."""
    terrain: Mapping[Square, frozenset[Terrain]] = field(default_factory=dict)
    blocks: Mapping[Square, int] = field(default_factory=dict)
    """The height of blocking terrain, where it has one."""
    materials: Mapping[Square, Material] = field(default_factory=dict)
    """Grass, where none is named."""
    walls: Mapping[Side, int] = field(default_factory=dict)
    """The Durability left to each standing wall."""
    ladders: Mapping[Side, int] = field(default_factory=dict)
    edges: Edges = "wall"
    edge_durability: int | None = None
    edge_damage: Mapping[Square, int] = field(default_factory=dict)
    """The Hits that each stretch of a walled edge has taken, by the square just beyond it."""
    roofs: frozenset[Square] = frozenset()
    lights: Mapping[Square, int] = field(default_factory=dict)
    """How many squares each light reaches."""

    @classmethod
    def of(cls, elevation: list[list[int]], **features: Any) -> Self:
        ground = {
            square_at(column, row): level for row, levels in enumerate(elevation) for column, level in enumerate(levels)
        }
        return cls(len(elevation[0]), len(elevation), ground, **features)

    def __contains__(self, square: Square) -> bool:
        return square in self.ground

    def terrain_at(self, square: Square) -> frozenset[Terrain]:
        return self.terrain.get(square, BARE)

    def top(self, square: Square) -> int:
        """The Elevation of whoever stands on the square."""
        return self.tops[square]

    @cached_property
    def tops(self) -> dict[Square, int]:
        return {**self.ground, **{square: self.ground[square] + height for square, height in self.blocks.items()}}

    @cached_property
    def bearing(self) -> dict[Square, int]:
        """The tops of the squares that would bear a body."""
        bearing = self.tops.copy()
        for chasm in self.squares_with("chasm"):
            bearing.pop(chasm, None)
        return bearing

    @cached_property
    def lowest(self) -> int:
        return min(self.ground.values(), default=LOWEST)

    @cached_property
    def skyline(self) -> dict[Square, int]:
        """How high each square stands in the way of sight."""
        return self.tops | dict.fromkeys(filter(self.is_sheer, self.squares_with("blocking")), SHEER)

    @cached_property
    def beside_walls(self) -> frozenset[Square]:
        """The squares with a wall or a ladder on one of their sides."""
        return frozenset(square for side in (*self.walls, *self.ladders) for square in side)

    @cached_property
    def obstacles(self) -> frozenset[Square]:
        """The squares that could stop a step which touches them."""
        return self.beside_walls | self.squares_with("blocking") | self.squares_with("hindering")

    @cached_property
    def without_walls(self) -> Self:
        return replace(self, walls={})

    def footing(self, squares: tuple[Square, ...]) -> int:
        """The Elevation of a body on these squares: the highest that bears it."""
        if len(squares) == 1:
            return self.tops.get(squares[0], LOWEST)
        return max([self.bearing[square] for square in squares if square in self.bearing], default=LOWEST)

    def is_chasm(self, square: Square) -> bool:
        if square in self.ground:
            return "chasm" in self.terrain_at(square)
        if self.edges == "chasm":
            return True
        return self.edge_durability is not None and self.edge_damage.get(square, 0) >= self.edge_durability

    def is_sheer(self, square: Square) -> bool:
        """Whether the square is blocking terrain with no height, which nothing gets over."""
        return "blocking" in self.terrain_at(square) and square not in self.blocks

    def is_open(self, square: Square) -> bool:
        """Whether something could be set down on the square."""
        return square in self.ground and square not in self._shut

    @cached_property
    def _shut(self) -> frozenset[Square]:
        return self.squares_with("blocking") | self.squares_with("hindering") | self.squares_with("chasm")

    def is_standable(self, square: Square) -> bool:
        """Whether it is open, or is a block whose top could be stood on."""
        return self.is_open(square) or square in self.blocks

    def has_wall(self, one: Square, other: Square) -> bool:
        return side_between(one, other) in self.walls

    def squares_with(self, terrain: Terrain) -> frozenset[Square]:
        return self._by_terrain.get(terrain, frozenset())

    def near(self, squares: Iterable[Square], radius: int) -> list[Square]:
        """All of the map that could be so near to any of the squares, in reading order. A wide radius gives it all."""
        return list(self.ground) if radius > WIDEST_BOX else sorted(self.ground.keys() & around_any(squares, radius))

    def beside(self, terrain: Terrain) -> frozenset[Square]:
        """The squares that have it or touch one that does."""
        if terrain not in self._beside:
            self._beside[terrain] = around_any(self.squares_with(terrain), 1)
        return self._beside[terrain]

    @cached_property
    def _beside(self) -> dict[Terrain, frozenset[Square]]:
        return {}

    @cached_property
    def brink(self) -> tuple[Square, ...]:
        """The squares beside a chasm, be it on the map or beyond its edge."""
        columns, rows = range(-1, self.columns + 1), range(-1, self.rows + 1)
        beyond = starmap(square_at, (*product(columns, (-1, self.rows)), *product((-1, self.columns), rows)))
        near = self.beside("chasm") | around_any(filter(self.is_chasm, beyond), 1)
        return tuple(sorted(self.bearing.keys() & near))

    @cached_property
    def _by_terrain(self) -> dict[Terrain, frozenset[Square]]:
        found: dict[Terrain, list[Square]] = {}
        for square, kinds in self.terrain.items():
            for kind in kinds:
                found.setdefault(kind, []).append(square)
        return {kind: frozenset(squares) for kind, squares in found.items()}

    @cached_property
    def lit(self) -> frozenset[Square]:
        """The squares within reach of a light."""
        near = (square for at, reach in self.lights.items() for square in around(at, reach))
        return frozenset(square for square in near if square in self.ground)

    @cached_property
    def memo(self) -> dict[object, Any]:
        """What paths have worked out about this board, which stays true as long as it lives."""
        return {}

    @cached_property
    def sightlines(self) -> dict[tuple[Square, Square, int], bool]:
        """What sight has worked out about it."""
        return {}

    def forget(self) -> None:
        """Give back the memory of all that has been worked out."""
        self.memo.clear()
        self.sightlines.clear()

    def kept(self, key: object, radius: int, worker: Callable[[], Callable[["Board", Square], T]]) -> "Local[T]":
        """A table of the `memo`, made when first asked for. Only the newest are kept."""
        table: Local[T] | None = self.memo.get(key)
        if table is None:
            for stale in list(self.memo)[:-_TABLES_KEPT]:
                del self.memo[stale]
            table = self.memo[key] = Local(self, radius, worker())
        return table

    def _changed(self, squares: Iterable[Square], **fields: Any) -> Self:
        """A board that differs on those squares, and keeps what was worked out far from them."""
        board, changed = replace(self, **fields), tuple(squares)
        near = cache(partial(around_any, changed))
        for key, known in self.memo.items():
            if isinstance(known, Local) and len(changed) < len(known):
                board.memo[key] = known.carried_to(board, but_for=near(known.radius))
        return board

    def with_terrain(
        self, squares: Iterable[Square], add: Iterable[Terrain] = (), remove: Iterable[Terrain] = ()
    ) -> Self:
        squares = tuple(squares)
        return self._changed(squares, terrain=self._repainted(squares, add, remove))

    def _repainted(
        self, squares: Iterable[Square], add: Iterable[Terrain] = (), remove: Iterable[Terrain] = ()
    ) -> dict[Square, frozenset[Terrain]]:
        terrain = dict(self.terrain)
        for square in squares:
            if kinds := self.terrain_at(square).difference(remove).union(add):
                terrain[square] = kinds
            else:
                terrain.pop(square, None)
        return terrain

    def with_blocks(self, squares: Iterable[Square], height: int | None) -> Self:
        """Put blocking terrain of that height on the squares, or with None take it away."""
        chosen = set(squares)
        blocks = {square: tall for square, tall in self.blocks.items() if square not in chosen}
        if height is None:
            return self._changed(chosen, blocks=blocks, terrain=self._repainted(chosen, remove=["blocking"]))
        blocks |= dict.fromkeys(chosen, height)
        return self._changed(chosen, blocks=blocks, terrain=self._repainted(chosen, add=["blocking"]))

    def with_ground(self, levels: Mapping[Square, int]) -> Self:
        changed = {square: max(LOWEST, min(HIGHEST, level)) for square, level in levels.items()}
        return self._changed(changed, ground={**self.ground, **changed})

    def with_wall(self, side: Side, durability: int) -> Self:
        """Set a wall's Durability; at 0 or less it is gone."""
        return self._changed(side, walls=_with_durability(self.walls, side, durability))

    def with_ladder(self, side: Side, durability: int) -> Self:
        return self._changed(side, ladders=_with_durability(self.ladders, side, durability))

    def with_edge_hit(self, beyond: Square, hits: int) -> Self:
        return self._changed([beyond], edge_damage={**self.edge_damage, beyond: self.edge_damage.get(beyond, 0) + hits})


class Local(dict[Square, T]):
    """Something worked out for each square when first asked for, from the squares within `radius` of it."""

    def __init__(self, board: Board, radius: int, work: Callable[[Board, Square], T]) -> None:
        # Held weakly, or each board that a preview made would wait for the garbage collector.
        self._board, self.radius, self.work = ref(board), radius, work

    def __missing__(self, square: Square) -> T:
        board = self._board()
        assert board, "a table has outlived its board"
        value = self[square] = self.work(board, square)
        return value

    def carried_to(self, board: Board, but_for: frozenset[Square]) -> "Local[T]":
        kept = Local(board, self.radius, self.work)
        kept.update(self)
        for square in self.keys() & but_for:
            del kept[square]
        return kept


def _with_durability(standing: Mapping[Side, int], side: Side, durability: int) -> dict[Side, int]:
    return {other: left for other, left in {**standing, side: durability}.items() if left > 0}
