"""Moving by choice: what a step costs, how far a Speed goes, and the safest way there."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import zip_longest
from operator import attrgetter
from typing import Self

from msgspec import structs

from rules.board.board import Board, Local
from rules.board.gaits import Exits, Gait, Move, exit_table
from rules.board.squares import AROUND, DIAGONALS, Square, distance, footprint, gap, heading, name_of

__all__ = ["ANY_DISTANCE", "Gait", "Move", "Path", "Walk"]

Path = tuple[Square, ...]
"""The squares entered, in order; the one left behind is not among them."""

ANY_DISTANCE = 10**6
_CHASM_HARM = 6
_BEACONS, _BEACONS_APART = 3, 2
_NEAR, _HASTE = 8, 2
_ON_FOOT = Gait()
_BY_COST = attrgetter("by_cost")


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
    gait: Gait = _ON_FOOT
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
    clinging: Set[Square] = frozenset()
    """Ground that it costs 1 more Speed to step out of."""
    straight: bool = False
    direction: int | None = None
    """The way that a straight move has already set out."""
    hardened: bool = False
    """Whether dangerous terrain has already done all the harm that it can."""
    perils: Mapping[Square, int] = field(default_factory=dict)
    """Harm that the board does not know of, for `route` to steer round."""

    @cached_property
    def _exits(self) -> Mapping[Square, Exits]:
        table = exit_table(self.board, self.gait)
        if not (self.leashes or self.straight or self.away_from or self.dead_ends or self.clinging):
            return table
        # Of a twin, since a table that held its own Walk would keep the board until garbage was collected.
        return Local(self.board, 0, partial(replace(self)._allowed, table))

    def _allowed(self, table: Mapping[Square, Exits], _: Board, start: Square) -> Exits:
        moves = table[start].moves
        if start in self.clinging:
            moves = {
                to: structs.replace(move, cost=move.cost + (to not in self.clinging)) for to, move in moves.items()
            }
        onward = (start + way for way in self._ways_from(start))
        return Exits.of({to: moves[to] for to in onward if to in moves and self._keeps_distance(start, to)})

    def moves_from(self, square: Square) -> Iterator[tuple[Square, Move]]:
        for to, move in self._exits[square].moves.items():
            if to not in self.closed:
                yield to, move

    def _ways_from(self, square: Square) -> tuple[int, ...]:
        if square in self.dead_ends:
            return ()
        course = self.direction if square == self.start else heading(self.start, square)
        return (course,) if self.straight and course else AROUND

    def _keeps_distance(self, square: Square, to: Square) -> bool:
        if not (self.leashes or self.away_from):
            return True
        before, after = footprint(square, self.gait.span), footprint(to, self.gait.span)
        if any(gap(after, leash) > gap(before, leash) for leash in self.leashes):
            return False
        return not self.away_from or gap(after, self.away_from) > gap(before, self.away_from)

    def rings(self, other_starts: Iterable[Square] = ()) -> Iterator[tuple[int, set[Square]]]:
        """The squares first reached for each amount of Speed, cheapest first."""
        exits, speed = self._exits, self.speed
        ring, spent = {self.start, *other_starts}, 0
        seen = ring.union(self.closed)
        ahead: defaultdict[int, set[Square]] = defaultdict(set)
        while True:
            yield spent, ring
            if spent < speed:
                total = spent
                for onward in zip_longest(*map(_BY_COST, map(exits.__getitem__, ring)), fillvalue=()):
                    if (total := total + 1) > speed:
                        break
                    ahead[total].update(*onward)
            if not ahead:
                return
            spent += 1
            ring = ahead.pop(spent) - seen
            seen |= ring

    @cached_property
    def costs(self) -> dict[Square, int]:
        """The least Speed that reaches each square, whether or not the mover could stay there."""
        return {square: spent for spent, ring in self.rings() for square in ring}

    def can_stay(self, square: Square) -> bool:
        if square in self.taken or (self.only is not None and square not in self.only):
            return False
        if not self.gait.flies:
            return True
        return all(map(self.board.is_standable, footprint(square, self.gait.span)))

    def ends(self) -> list[Square]:
        """Every other square that the move can end on, chasms included, in reading order."""
        reached = self.costs.keys() - self.taken - {self.start}
        return sorted(filter(self.can_stay, reached) if self.gait.flies or self.only is not None else reached)

    def goes_anywhere(self) -> bool:
        """Whether it has any `ends`. Mostly the first step shows that."""
        steps = self.moves_from(self.start)
        return any(move.cost <= self.speed and self.can_stay(to) for to, move in steps) or bool(self.ends())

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
            for to, move in self._exits[here].moves.items():
                estimate = spent + move.cost + distance(to, end)
                if estimate <= self.speed and to not in self.closed:
                    hurt = harm + self._harm(to, move, hardened)
                    slant = slants + (to - here in DIAGONALS)
                    left = -(spent + move.cost)
                    heapq.heappush(ahead, (hurt, estimate, slant, left, hardened or move.dangerous, (*path, to)))
        raise ValueError(f"{name_of(end)} is out of reach")

    def quick_route(self, end: Square) -> Path:
        """As harmless and as cheap as `route`, and far sooner found, but not always as straight."""
        path = self._cheapest(end)
        return self.route(end) if self.harm(path) else path

    def route_toward(self, goals: Set[Square], harm_price: int, patience: int = ANY_DISTANCE) -> Path | None:
        """A good way to a near goal, in any number of such moves, with so much Speed spent to avoid a point of harm.

        It gives up after looking at `patience` squares. The farther the goal, the less it minds a cheaper way.
        """
        goals = set(filter(self.can_stay, goals))
        beacons, exits, closed = _beacons(self.start, goals), self._exits, self.closed
        came_from, spent = {self.start: self.start}, {self.start: 0}
        ahead, done = [(0, 0, self.start)] if goals else [], set[Square]()
        while ahead and len(done) < patience:
            here = heapq.heappop(ahead)[-1]
            if here in goals:
                return _retraced(here, came_from)
            if here in done:
                continue
            done.add(here)
            for to, move in exits[here].moves.items():
                if to in done or to in closed or move.cost > self.speed:
                    continue
                cost = spent[here] + move.cost + harm_price * self._harm(to, move, self.hardened)
                if cost < spent.get(to, ANY_DISTANCE):
                    spent[to], came_from[to] = cost, here
                    left = min([distance(to, beacon) for beacon in beacons])
                    heapq.heappush(ahead, (cost + left + _HASTE * max(0, left - _NEAR), left, to))
        return None

    def _cheapest(self, end: Square) -> Path:
        """Retrace the steps by which the costs were reached."""
        costs, path = self.costs, list[Square]()
        while end != self.start:
            path.append(end)
            for before in (end + way for way in AROUND):
                move = self._exits[before].moves.get(end) if costs.get(before, ANY_DISTANCE) < costs[end] else None
                if move and costs[before] + move.cost == costs[end]:
                    end = before
                    break
            else:
                raise LookupError(f"no step explains the cost of {name_of(end)}")
        return tuple(reversed(path))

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
            if to in self.closed or to not in self._exits[start].moves:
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


def _beacons(start: Square, goals: Set[Square]) -> list[Square]:
    """The nearest of the goals, and the nearest of those that lie well apart from it."""
    beacons: list[Square] = []
    for goal in sorted(goals, key=lambda goal: (distance(start, goal), goal)):
        if all(distance(goal, other) > _BEACONS_APART for other in beacons):
            beacons.append(goal)
            if len(beacons) == _BEACONS:
                break
    return beacons


def _retraced(end: Square, came_from: Mapping[Square, Square]) -> Path:
    path = []
    while came_from[end] != end:
        path.append(end)
        end = came_from[end]
    return tuple(reversed(path))
