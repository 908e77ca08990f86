"""Moving by choice: what a step costs, how far a Speed goes, and the safest way there."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple, Self

from rules.board.board import Board, Local, Terrain
from rules.board.squares import AROUND, DIAGONALS, Square, distance, footprint, gap, heading, name_of
from rules.board.steps import Span, Step, barrier, fall, take_step

Path = tuple[Square, ...]
"""The squares entered, in order; the one left behind is not among them."""

SLOW_GOING: frozenset[Terrain] = frozenset(("difficult", "tall-grass", "water", "swimmable", "frozen"))
ANY_DISTANCE = 10**6
_CHASM_HARM = 6
_GAITS_REMEMBERED = 64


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


class _Exits(NamedTuple):
    moves: dict[Square, Move]
    by_cost: tuple[tuple[int, frozenset[Square]], ...]

    @classmethod
    def of(cls, moves: dict[Square, Move]) -> Self:
        costs = sorted({move.cost for move in moves.values()})
        ends = ((cost, frozenset(to for to, move in moves.items() if move.cost == cost)) for cost in costs)
        return cls(moves, tuple(ends))


def _exits_from(board: Board, start: Square, gait: Gait) -> _Exits:
    return _Exits.of({start + way: move for way in AROUND if (move := _move(board, start, way, gait))})


def _exit_table(board: Board, gait: Gait) -> Local[_Exits]:
    if gait not in board.memo:
        for stale in [key for key in board.memo if isinstance(key, Gait)][:-_GAITS_REMEMBERED]:
            del board.memo[stale]
        board.memo[gait] = Local(board, max(gait.span) + 1, partial(_exits_from, gait=gait))
    table: Local[_Exits] = board.memo[gait]
    return table


@dataclass
class Walk:
    """A move about to be made, and every way of making it. Bodies are placed by their north-west square.

    >>> from rules.board.squares import parse_square
    >>> walk = Walk(Board.of([[0, 1, 3]]), parse_square("a1"), speed=3)
    >>> {name_of(square): cost for square, cost in walk.costs.items()}
    {'a1': 0, 'b1': 2}
    """

    board: Board
    start: Square
    speed: int
    gait: Gait = field(default_factory=Gait)
    closed: Set[Square] = frozenset()
    """Where the mover cannot go."""
    taken: Set[Square] = frozenset()
    """Where it can pass but not stay."""
    dead_ends: Set[Square] = frozenset()
    """Where it can go but not go on from."""
    only: Set[Square] | None = None
    """Where it has to end, if that is laid down."""
    leashes: tuple[tuple[Square, ...], ...] = ()
    """Bodies from which no step may lead farther away."""
    away_from: tuple[Square, ...] = ()
    """A body from which every step must lead farther away."""
    straight: bool = False
    direction: int | None = None
    """The way that a straight move has already set out."""
    hardened: bool = False
    """Whether dangerous terrain has already done all the harm that it can."""
    perils: Mapping[Square, int] = field(default_factory=dict)
    """Harm that the board does not know of, for `route` to steer round."""

    @cached_property
    def _exits(self) -> Mapping[Square, _Exits]:
        table = _exit_table(self.board, self.gait)
        if not (self.leashes or self.straight or self.away_from or self.dead_ends):
            return table

        def allowed(_: Board, start: Square) -> _Exits:
            return _Exits.of({to: move for to, move in table[start].moves.items() if self._keeps_course(start, to)})

        return Local(self.board, 0, allowed)

    def moves_from(self, square: Square) -> Iterator[tuple[Square, Move]]:
        for to, move in self._exits[square].moves.items():
            if to not in self.closed:
                yield to, move

    def _keeps_course(self, square: Square, to: Square) -> bool:
        if square in self.dead_ends:
            return False
        if self.straight:
            course = self.direction if square == self.start else heading(self.start, square)
            if course not in (None, to - square):
                return False
        before, after = footprint(square, self.gait.span), footprint(to, self.gait.span)
        if any(gap(after, leash) > gap(before, leash) for leash in self.leashes):
            return False
        return not self.away_from or gap(after, self.away_from) > gap(before, self.away_from)

    def rings(self) -> Iterator[tuple[int, set[Square]]]:
        """The squares first reached for each amount of Speed, cheapest first."""
        exits, speed = self._exits, self.speed
        seen = set(self.closed) - {self.start}
        ahead: defaultdict[int, set[Square]] = defaultdict(set, {0: {self.start}})
        while ahead and (spent := min(ahead)) <= speed:
            ring = ahead.pop(spent) - seen
            seen |= ring
            yield spent, ring
            if spent == speed:
                return
            for square in ring:
                for cost, squares in exits[square].by_cost:
                    if cost > speed - spent:
                        break
                    ahead[spent + cost] |= squares

    @cached_property
    def costs(self) -> dict[Square, int]:
        """The least Speed that reaches each square, whether or not the mover could stay there."""
        costs: dict[Square, int] = {}
        for spent, ring in self.rings():
            costs |= dict.fromkeys(ring, spent)
        return costs

    def can_stay(self, square: Square) -> bool:
        if square in self.taken or (self.only is not None and square not in self.only):
            return False
        if not self.gait.flies:
            return True
        under = footprint(square, self.gait.span)
        return all(self.board.is_open(part) or part in self.board.blocks for part in under)

    def ends(self) -> list[Square]:
        """Every other square that the move can end on, chasms included, in reading order."""
        return sorted(square for square in self.costs if square != self.start and self.can_stay(square))

    def route(self, end: Square) -> Path:
        """The least harmful way to `end` within the Speed; then the cheapest; then the straightest."""
        least_spent: dict[tuple[Square, bool], int] = {}
        ahead: list[tuple[int, int, int, int, bool, Path]] = [(0, 0, 0, 0, self.hardened, ())]
        while ahead:
            harm, _, slants, unspent, hardened, path = heapq.heappop(ahead)
            here, spent = path[-1] if path else self.start, -unspent
            if here == end:
                return path
            if least_spent.get((here, hardened), ANY_DISTANCE) <= spent:
                continue
            least_spent[here, hardened] = spent
            for to, move in self.moves_from(here):
                if (estimate := spent + move.cost + distance(to, end)) <= self.speed:
                    hurt = harm + self._harm(to, move, hardened)
                    slant = slants + (to - here in DIAGONALS)
                    left = -(spent + move.cost)
                    heapq.heappush(ahead, (hurt, estimate, slant, left, hardened or move.dangerous, (*path, to)))
        raise ValueError(f"{name_of(end)} is out of reach")

    def _harm(self, to: Square, move: Move, hardened: bool) -> int:
        hazards = move.fall + (move.dangerous and not hardened) + move.burning + _CHASM_HARM * move.into_chasm
        return hazards + self.perils.get(to, 0)

    def moves(self, path: Path) -> list[Move]:
        """The steps of a path that has no fault."""
        return [self._exits[start].moves[to] for start, to in zip((self.start, *path), path, strict=False)]

    def cost(self, path: Path) -> int:
        return sum(move.cost for move in self.moves(path))

    def harm(self, path: Path) -> int:
        harm, hardened = 0, self.hardened
        for to, move in zip(path, self.moves(path), strict=True):
            harm += self._harm(to, move, hardened)
            hardened |= move.dangerous
        return harm

    def fault(self, path: Path) -> str | None:
        """Why the path cannot be taken, or None if it can."""
        for start, to in zip((self.start, *path), path, strict=False):
            if to not in dict(self.moves_from(start)):
                return f"there is no step from {name_of(start)} to {name_of(to)}"
        if (cost := self.cost(path)) > self.speed:
            return f"that path costs {cost} Speed, and there is only {self.speed}"
        if path and not self.can_stay(path[-1]):
            return f"there is no room to stay on {name_of(path[-1])}"
        return None

    def after(self, begun: Path) -> Self:
        """What is left of the move once it has gone along `begun`."""
        if not begun:
            return self
        return replace(
            self,
            start=begun[-1],
            speed=self.speed - self.cost(begun),
            direction=begun[0] - self.start,
            hardened=self.hardened or any(move.dangerous for move in self.moves(begun)),
        )
