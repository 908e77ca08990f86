"""One step of one body: what is in its way, what it meets and how far it drops."""

from typing import Literal, NamedTuple

from rules.board.board import Board, Terrain
from rules.board.squares import DIAGONALS, EAST, SOUTH, Side, Square, footprint, side_between, sides_at_corner

Span = tuple[int, int]
SHORTEST_FALL = 3


class Obstacle(NamedTuple):
    kind: Literal["wall", "corner", "edge", "terrain", "rise", "body"]
    squares: tuple[Square, ...] = ()
    walls: tuple[Side, ...] = ()


class Step(NamedTuple):
    entered: tuple[Square, ...]
    """The squares that the body was not on before."""
    meets: frozenset[Terrain]
    rise: int
    swims: bool
    """Whether it is from one swimmable square to another."""
    by_ladder: bool
    into_chasm: bool


def barrier(board: Board, start: Square, direction: int, span: Span, climbs: bool) -> Obstacle | None:
    """The first wall, barred corner, edge or terrain that stops the step.

    A body that `climbs` can get on top of blocking terrain that has a height.
    """
    before, after = footprint(start, span), footprint(start + direction, span)
    beside = [square + part for part in DIAGONALS.get(direction, ()) for square in before]
    if board.obstacles.isdisjoint((*after, *beside)) and after[0] in board.ground and after[-1] in board.ground:
        return None
    if board.walls:
        crossed = [] if direction in DIAGONALS else [side_between(at, at + direction) for at in before]
        straddled = [(at, at + way) for at in after for way in (EAST, SOUTH) if at + way in after]
        if walls := tuple(side for side in dict.fromkeys(crossed + straddled) if side in board.walls):
            return Obstacle("wall", walls=walls)
    if direction in DIAGONALS:
        mounts = climbs and any(square in board.blocks for square in after)
        if any(_is_barred(board, at, direction, mounts, before) for at in before):
            return Obstacle("corner")
    if beyond := tuple(square for square in after if square not in board and not board.is_chasm(square)):
        return Obstacle("edge", beyond)
    if solid := tuple(square for square in after if square not in before and _is_solid(board, square, climbs)):
        return Obstacle("terrain", solid)
    return None


def is_walled(board: Board, at: Square, direction: int) -> bool:
    """Whether a wall lies across one square's step, or meets the corner that it cuts."""
    sides = sides_at_corner(at, direction) if direction in DIAGONALS else (side_between(at, at + direction),)
    return not board.walls.keys().isdisjoint(sides)


def _is_barred(board: Board, at: Square, direction: int, mounts: bool, own: tuple[Square, ...]) -> bool:
    if board.walls and is_walled(board, at, direction):
        return True
    beside = (at + part for part in DIAGONALS[direction] if at + part not in own)
    return not mounts and any("blocking" in board.terrain_at(square) for square in beside)


def _is_solid(board: Board, square: Square, climbs: bool) -> bool:
    terrain = board.terrain_at(square)
    return "hindering" in terrain or ("blocking" in terrain and not (climbs and square in board.blocks))


def take_step(board: Board, start: Square, direction: int, span: Span) -> Step:
    """What a step that no barrier stops comes to."""
    before, after = footprint(start, span), footprint(start + direction, span)
    entered = tuple([square for square in after if square not in before])
    if all(map(board.is_chasm, after)):
        return Step(entered, frozenset(), 0, swims=False, by_ladder=False, into_chasm=True)
    meets = frozenset[Terrain]().union(*map(board.terrain_at, entered))
    return Step(
        entered,
        meets,
        board.footing(after) - board.footing(before),
        swims="swimmable" in meets and any("swimmable" in board.terrain_at(square) for square in before),
        by_ladder=bool(board.ladders) and any(side_between(at, at + direction) in board.ladders for at in before),
        into_chasm=False,
    )


def fall(step: Step, by_choice: bool, floats: bool) -> int:
    """The levels fallen, which is 0 for a short drop or a safe way down."""
    if -step.rise < SHORTEST_FALL or (step.swims and not floats) or (step.by_ladder and by_choice):
        return 0
    return -step.rise
