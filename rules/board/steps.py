"""One step of one body: what is in its way, what it meets and how far it drops."""

from collections.abc import Iterable, Set
from functools import cache, lru_cache, partial
from typing import Literal

from msgspec import Struct

from rules.board.board import BARE, LOWEST, Board, Local, Terrain
from rules.board.squares import (
    AROUND,
    DIAGONALS,
    EAST,
    SIDES,
    SOUTH,
    Side,
    Square,
    footprint,
    side_between,
    sides_at_corner,
)

Span = tuple[int, int]
SHORTEST_FALL = 3


class Obstacle(Struct, frozen=True, gc=False):
    kind: Literal["wall", "corner", "edge", "terrain", "rise", "body", "brink"]
    """At the brink, a forced flyer stops with nothing to collide with."""
    squares: tuple[Square, ...] = ()
    walls: tuple[Side, ...] = ()


class Step(Struct, frozen=True, eq=False, gc=False):
    """Steps that are alike are one object, so that what a gait makes of each is worked out once."""

    meets: frozenset[Terrain]
    """On the squares that the body was not on before."""
    rise: int
    swims: bool
    """Whether it is from one swimmable square to another."""
    by_ladder: bool
    into_chasm: bool


_step = lru_cache(maxsize=4096)(Step)
_INTO_CHASM = Step(BARE, 0, swims=False, by_ladder=False, into_chasm=True)
_CORNER = Obstacle("corner")


class _Sweep(Struct, frozen=True):
    """All that a body touches in one step, by its offset from the body's own square."""

    after: tuple[int, ...]
    entered: tuple[int, ...]
    shoulders: frozenset[int]
    """The squares that a diagonal step passes between."""
    crossed: frozenset[Side]
    corners: frozenset[Side]
    """The sides that meet at a corner which it cuts."""
    barring: tuple[Side, ...]
    """Those that it would cross or come to straddle."""


@cache
def _sweep(span: Span, way: int) -> _Sweep:
    before, after, cuts = footprint(0, span), footprint(way, span), way in DIAGONALS
    crossed = [] if cuts else [side_between(at, at + way) for at in before]
    straddled = [(at, at + part) for at in after for part in (EAST, SOUTH) if at + part in after]
    return _Sweep(
        after,
        tuple(at for at in after if at not in before),
        frozenset(at + part for part in DIAGONALS.get(way, ()) for at in before).difference(before),
        frozenset(crossed),
        frozenset(side for at in before if cuts for side in sides_at_corner(at, way)),
        tuple(dict.fromkeys(crossed + straddled)),
    )


@cache
def _sweeps(span: Span) -> tuple[list[_Sweep], set[int]]:
    """One for each way `AROUND`, and every offset that any of them covers."""
    sweeps = [_sweep(span, way) for way in AROUND]
    return sweeps, {*footprint(0, span), *(at for sweep in sweeps for at in sweep.after)}


def entered_by(start: Square, way: int, span: Span) -> tuple[Square, ...]:
    """The squares that a body is on after a step, and was not on before."""
    return tuple([start + offset for offset in _sweep(span, way).entered])


def step_table(board: Board, span: Span, climbs: bool) -> Local[tuple[Step | Obstacle, ...]]:
    """From each square, what comes of a step in each way `AROUND`, with no other body on the board.

    A body that `climbs` can get on top of blocking terrain that has a height.
    """
    return board.kept((span, climbs), max(span) + 1, lambda: partial(_steps_from, span, climbs))


def _steps_from(span: Span, climbs: bool, board: Board, start: Square) -> tuple[Step | Obstacle, ...]:
    (sweeps, near), body, tops = _sweeps(span), footprint(start, span), board.tops
    terrain = {at: board.terrain[start + at] for at in near if start + at in board.terrain}
    bearing = {at: board.bearing[start + at] for at in near if start + at in board.bearing}
    hindrances = None
    if odd := [at for at in near if start + at in board.obstacles or start + at not in tops]:
        hindrances = _Hindrances(board, start, odd, climbs)
    level, afloat = board.footing(body), not board.squares_with("swimmable").isdisjoint(body)
    steps: list[Step | Obstacle] = []
    for sweep in sweeps:
        if hindrances and (obstacle := hindrances.barrier(sweep)):
            steps.append(obstacle)
            continue
        footing, meets = LOWEST - 1, BARE
        for at in sweep.after:
            if at in bearing and bearing[at] > footing:
                footing = bearing[at]
        for at in sweep.entered:
            if at in terrain:
                meets |= terrain[at]
        by_ladder = hindrances is not None and not hindrances.ladders.isdisjoint(sweep.crossed)
        swims = afloat and "swimmable" in meets
        steps.append(_INTO_CHASM if footing < LOWEST else _step(meets, footing - level, swims, by_ladder, False))
    return tuple(steps)


class _Hindrances:
    """The walls, edges and solid terrain round a body, by their offsets from its own square."""

    def __init__(self, board: Board, start: Square, odd: list[int], climbs: bool) -> None:
        self.start = start
        fenced = [
            side_between(at, at + way) for at in odd if start + at in board.beside_walls for way in SIDES.values()
        ]
        self.walls = {side for side in fenced if (start + side[0], start + side[1]) in board.walls}
        self.ladders = {side for side in fenced if (start + side[0], start + side[1]) in board.ladders}
        self.beyond = {at for at in odd if start + at not in board.ground and not board.is_chasm(start + at)}
        self.mounts = {at for at in odd if climbs and start + at in board.blocks}
        self.blocking = {at for at in odd if "blocking" in board.terrain_at(start + at)}
        self.solid = {at for at in odd if "hindering" in board.terrain_at(start + at)} | self.blocking - self.mounts

    def barrier(self, sweep: _Sweep) -> Obstacle | None:
        """The first wall, barred corner, edge or terrain that stops the step."""
        if self.walls:
            if not self.walls.isdisjoint(sweep.barring):
                met = (side for side in sweep.barring if side in self.walls)
                return Obstacle("wall", walls=tuple((self.start + one, self.start + other) for one, other in met))
            if not self.walls.isdisjoint(sweep.corners):
                return _CORNER
        if not self.blocking.isdisjoint(sweep.shoulders) and self.mounts.isdisjoint(sweep.after):
            return _CORNER
        if not self.beyond.isdisjoint(sweep.after):
            return Obstacle("edge", self._squares(sweep.after, self.beyond))
        if not self.solid.isdisjoint(sweep.entered):
            return Obstacle("terrain", self._squares(sweep.entered, self.solid))
        return None

    def _squares(self, offsets: Iterable[int], among: Set[int]) -> tuple[Square, ...]:
        return tuple([self.start + at for at in offsets if at in among])


def is_walled(board: Board, at: Square, direction: int) -> bool:
    """Whether a wall lies across one square's step, or meets the corner that it cuts."""
    sides = sides_at_corner(at, direction) if direction in DIAGONALS else (side_between(at, at + direction),)
    return not board.walls.keys().isdisjoint(sides)


def fall(step: Step, by_choice: bool, floats: bool) -> int:
    """The levels fallen, which is 0 for a short drop or a safe way down."""
    if -step.rise < SHORTEST_FALL or (step.swims and not floats) or (step.by_ladder and by_choice):
        return 0
    return -step.rise
