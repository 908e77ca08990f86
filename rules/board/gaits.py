"""What each step from a square costs a mover and does to it, worked out once for a board."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple, Self

from rules.board.board import Board, Local, Terrain
from rules.board.squares import AROUND, DIAGONALS, Square, around, footprint
from rules.board.steps import Span, Step, barrier, fall, take_step

SLOW_GOING: frozenset[Terrain] = frozenset(("difficult", "tall-grass", "water", "swimmable", "frozen"))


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
    ignored: frozenset[Terrain] = frozenset()
    """Kinds of terrain that neither slow nor hurt it."""


class Move(NamedTuple):
    """A step that a gait can take."""

    cost: int
    fall: int
    dangerous: bool
    burning: bool
    into_chasm: bool


def _move(board: Board, start: Square, direction: int, gait: Gait) -> Move | None:
    if direction in DIAGONALS and not gait.cuts_corners:
        return None
    if gait.flies:
        on_map = all(square in board for square in footprint(start + direction, gait.span))
        return Move(1, 0, dangerous=False, burning=False, into_chasm=False) if on_map else None
    if all(map(board.is_chasm, footprint(start, gait.span))):
        return None
    if barrier(board, start, direction, gait.span, climbs=True):
        return None
    step = take_step(board, start, direction, gait.span)
    felt = terrain_felt(step, gait)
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


def terrain_felt(step: Step, gait: Gait) -> frozenset[Terrain]:
    if gait.floats or gait.flies or step.into_chasm:
        return frozenset()
    felt = step.meets
    if not gait.also_difficult.isdisjoint(step.entered):
        felt |= {"difficult"}
    if not gait.also_dangerous.isdisjoint(step.entered):
        felt |= {"dangerous"}
    return felt - gait.ignored


class Exits(NamedTuple):
    """Every step that can be taken from one square."""

    moves: dict[Square, Move]
    by_cost: list[set[Square]]
    """Where the steps that cost 1 lead, then those that cost 2, and so on."""

    @classmethod
    def of(cls, moves: dict[Square, Move]) -> Self:
        by_cost: list[set[Square]] = []
        for to, move in moves.items():
            while len(by_cost) < move.cost:
                by_cost.append(set())
            by_cost[move.cost - 1].add(to)
        return cls(moves, by_cost)


def exit_table(board: Board, gait: Gait) -> Local[Exits]:
    return board.kept(gait, max(gait.span) + 1, partial(_surveyor, gait))


def _surveyor(gait: Gait) -> Callable[[Board, Square], Exits]:
    if marked := gait.also_difficult | gait.also_dangerous:
        near = {square for each in marked for square in around(each, max(gait.span))}
        plain = gait._replace(also_difficult=frozenset(), also_dangerous=frozenset())
        return lambda board, start: _survey(board, start, gait) if start in near else exit_table(board, plain)[start]
    return partial(_survey_by_likeness, gait=gait, known={})


def _survey(board: Board, start: Square, gait: Gait) -> Exits:
    return Exits.of({start + way: move for way in AROUND if (move := _move(board, start, way, gait))})


@cache
def _offsets(span: Span) -> list[tuple[int, tuple[int, ...], tuple[int, ...], tuple[int, ...]]]:
    """For each way, from a body's own square: where it ends up, what it enters, and all that could bar the step."""
    before, found = footprint(0, span), []
    for way in AROUND:
        after = footprint(way, span)
        beside = [square + part for part in DIAGONALS.get(way, ()) for square in before]
        found.append((way, after, tuple(square for square in after if square not in before), (*after, *beside)))
    return found


def _survey_by_likeness(board: Board, start: Square, gait: Gait, known: dict[object, Move | None]) -> Exits:
    """Away from obstacles, edges and chasms, two steps with the same terrain and rise are the same Move."""
    tops, terrain, body = board.tops, board.terrain.get, footprint(start, gait.span)
    near = around(start, max(gait.span))
    odd = {square for square in near if square not in tops}
    odd.update(board.obstacles.intersection(near), board.squares_with("chasm").intersection(near))
    if not odd.isdisjoint(body):
        return _survey(board, start, gait)
    level, underfoot, moves = board.footing(body), frozenset(map(terrain, body)), {}
    for way, after, entered, touched in _offsets(gait.span):
        if odd and not odd.isdisjoint([start + offset for offset in touched]):
            move = _move(board, start, way, gait)
        else:
            rise = max([tops[start + offset] for offset in after]) - level
            likeness = (underfoot, rise, way in DIAGONALS, *[terrain(start + offset) for offset in entered])
            if likeness not in known:
                known[likeness] = _move(board, start, way, gait)
            move = known[likeness]
        if move:
            moves[start + way] = move
    return Exits.of(moves)
