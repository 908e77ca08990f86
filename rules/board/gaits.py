"""What each step from a square costs a mover and does to it, worked out once for a board."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple, Self

from msgspec import Struct

from rules.board.board import BARE, WATERS, Board, Local, Terrain
from rules.board.squares import AROUND, SIDES, Square, around, footprint
from rules.board.steps import Span, Step, entered_by, fall, step_table

DIFFICULT: frozenset[Terrain] = WATERS | {"difficult"}
SLOW_GOING: frozenset[Terrain] = DIFFICULT | {"tall-grass", "frozen"}


class Gait(NamedTuple):
    """All that decides what a step costs a mover, apart from other bodies."""

    span: Span = (1, 1)
    free_climb: int = 0
    pays_surcharges: bool = True
    floats: bool = False
    ignores_height: bool = False
    flies: bool = False
    cuts_corners: bool = True
    also_difficult: frozenset[Square] = frozenset()
    also_dangerous: frozenset[Square] = frozenset()
    dry: frozenset[Square] = frozenset()
    """Decks. The water under one does not slow it, and still spares it the rise and fall of the bed."""
    ignored: frozenset[Terrain] = frozenset()
    """Kinds of terrain that neither slow nor hurt it."""


class Move(Struct, frozen=True, gc=False):
    """A step that a gait can take."""

    cost: int
    fall: int
    dangerous: bool
    burning: bool
    into_chasm: bool


_FLIGHT = Move(1, 0, dangerous=False, burning=False, into_chasm=False)


def _move(gait: Gait, step: Step, marks: frozenset[Terrain] = BARE) -> Move:
    felt = terrain_felt(step, gait, marks)
    return Move(
        1 + _climb(step, gait) + (gait.pays_surcharges and not SLOW_GOING.isdisjoint(felt)),
        0 if gait.ignores_height else fall(step, by_choice=True, floats=gait.floats),
        dangerous="dangerous" in felt,
        burning="burning" in felt,
        into_chasm=step.into_chasm,
    )


def _climb(step: Step, gait: Gait) -> int:
    if gait.ignores_height or step.by_ladder or "slope" in step.meets or (step.swims and not gait.floats):
        return 0
    return max(0, step.rise - gait.free_climb)


def marks_on(entered: tuple[Square, ...], gait: Gait) -> frozenset[Terrain]:
    """The terrain that those squares have for this mover alone."""
    marked: dict[Terrain, frozenset[Square]] = {"difficult": gait.also_difficult, "dangerous": gait.also_dangerous}
    return frozenset([kind for kind, squares in marked.items() if not squares.isdisjoint(entered)])


def terrain_felt(step: Step, gait: Gait, marks: frozenset[Terrain]) -> frozenset[Terrain]:
    return BARE if gait.floats or gait.flies or step.into_chasm else (step.meets | marks) - gait.ignored


class Exits(Struct, frozen=True, gc=False):
    """Every step that can be taken from one square. A map has thousands, so they are kept light."""

    moves: dict[Square, Move]
    by_cost: tuple[dict[Square, Move], ...]
    """Those that cost 1, then those that cost 2, and so on."""

    @classmethod
    def of(cls, moves: dict[Square, Move]) -> Self:
        by_cost: list[dict[Square, Move]] = []
        for to, move in moves.items():
            while len(by_cost) < move.cost:
                by_cost.append({})
            by_cost[move.cost - 1][to] = move
        return cls(moves, (moves,) if len(by_cost) == 1 else tuple(by_cost))


def exit_table(board: Board, gait: Gait) -> Local[Exits]:
    return board.kept(gait, max(gait.span) + 1, partial(_surveyor, gait))


def _surveyor(gait: Gait) -> Callable[[Board, Square], Exits]:
    ways, span = AROUND if gait.cuts_corners else tuple(SIDES.values()), gait.span
    plain = gait._replace(also_difficult=frozenset(), also_dangerous=frozenset(), dry=frozenset())
    marked = gait.also_difficult | gait.also_dangerous | gait.dry
    near_marks = {square for each in marked for square in (each, *around(each, max(span)))}
    move, far_corner = cache(partial(_move, gait)), footprint(0, span)[-1]
    on_deck = partial(_move, gait._replace(ignored=gait.ignored | WATERS))

    def onto(step: Step, entered: tuple[Square, ...]) -> Move:
        return (on_deck if gait.dry.issuperset(entered) else move)(step, marks_on(entered, gait))

    def by_air(board: Board, start: Square) -> Exits:
        ground, onward = board.ground, map(start.__add__, ways)
        return Exits.of({to: _FLIGHT for to in onward if to in ground and to + far_corner in ground})

    def on_foot(board: Board, start: Square) -> Exits:
        if near_marks and start not in near_marks:
            return exit_table(board, plain)[start]
        if board.is_chasm(start) and all(map(board.is_chasm, footprint(start, span))):
            return Exits.of({})
        return Exits.of(
            {
                start + way: onto(step, entered_by(start, way, span)) if near_marks else move(step)
                for way, step in zip(AROUND, step_table(board, span, climbs=True)[start], strict=True)
                if isinstance(step, Step) and way in ways
            }
        )

    return by_air if gait.flies else on_foot
