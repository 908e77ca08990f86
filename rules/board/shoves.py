"""Forced movement: where a push, pull or slide takes a body, and what it strikes."""

from collections import deque
from collections.abc import Container, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from rules.board.board import BARE, Board, Local
from rules.board.gaits import Gait, Move, marks_on, terrain_felt
from rules.board.paths import Path
from rules.board.squares import AROUND, Square, footprint, gap, name_of
from rules.board.steps import Obstacle, Step, entered_by, fall, step_table

Force = Literal["push", "pull", "slide"]
_Forced = tuple[Move | Obstacle, tuple[Square, ...]]


class Outcome(NamedTuple):
    path: Path
    """The squares reached; the last may be a chasm."""
    moves: tuple[Move, ...]
    struck: Obstacle | None


def _forced(step: Step | Obstacle, entered: tuple[Square, ...], gait: Gait) -> _Forced:
    """What a forced step comes to on an empty board, and the squares that it enters."""
    if isinstance(step, Obstacle):
        return step, ()
    if gait.flies and step.into_chasm:
        return Obstacle("brink"), ()
    felt = terrain_felt(step, gait, marks_on(entered, gait) if gait.also_dangerous else BARE)
    move = Move(
        1 if gait.flies else max(1, step.rise),
        0 if gait.flies else fall(step, by_choice=False, floats=gait.floats),
        dangerous="dangerous" in felt,
        burning="burning" in felt,
        into_chasm=step.into_chasm,
    )
    return move, entered


def _steps(board: Board, gait: Gait) -> Local[dict[int, _Forced]]:
    def from_square(board: Board, at: Square) -> dict[int, _Forced]:
        steps = zip(AROUND, step_table(board, gait.span, climbs=False)[at], strict=True)
        return {way: _forced(step, entered_by(at, way, gait.span), gait) for way, step in steps}

    return board.kept(("forced", gait), max(gait.span) + 1, lambda: from_square)


@dataclass
class Shove:
    """A push, pull or slide about to be made, and every way of making it."""

    board: Board
    start: Square
    force: Force
    squares: int
    source: tuple[Square, ...]
    """What a push leads away from, and a pull toward."""
    gait: Gait = field(default_factory=Gait)
    bodies: Container[Square] = frozenset()
    only: Set[Square] | None = None
    """The only squares that it may be sent to, if that is laid down."""
    direction: int | None = None
    """The way that a push has already set out."""

    def _may_go(self, at: Square, direction: int, course: int | None) -> bool:
        if self.only is not None and at + direction not in self.only:
            return False
        if self.force == "slide":
            return True
        if self.force == "push" and course not in (None, direction):
            return False
        before, after = footprint(at, self.gait.span), footprint(at + direction, self.gait.span)
        change = gap(after, self.source) - gap(before, self.source)
        return change < 0 if self.force == "pull" else change > 0

    def __post_init__(self) -> None:
        # Nothing slows a forced step, and an aura of difficult ground would make each gait a new one.
        self._steps = _steps(
            self.board, self.gait._replace(also_difficult=frozenset()) if self.gait.also_difficult else self.gait
        )

    def step(self, at: Square, direction: int, left: int) -> Move | Obstacle:
        move, entered = self._steps[at][direction]
        if isinstance(move, Obstacle):
            return move
        if move.cost > left:
            return Obstacle("rise", entered)
        struck = tuple(filter(self.bodies.__contains__, entered))
        return Obstacle("body", struck) if struck else move

    def outcome(self, path: Path) -> Outcome:
        """How far the body gets along a path, which ends early at a collision, a chasm or the last of X."""
        at, left = self.start, self.squares
        moves: list[Move] = []
        for to in path:
            if not left or (moves and moves[-1].into_chasm):
                break
            move = self.step(at, to - at, left)
            if isinstance(move, Obstacle):
                return Outcome(path[: len(moves)], tuple(moves), None if move.kind == "brink" else move)
            moves.append(move)
            at, left = to, left - move.cost
        return Outcome(path[: len(moves)], tuple(moves), None)

    def toward(self, direction: int) -> Path:
        """The straight path that goes as far as it can, up to the square that it collides with."""
        path = tuple(self.start + direction * count for count in range(1, self.squares + 1))
        outcome = self.outcome(path)
        return path[: len(outcome.path) + (outcome.struck is not None)]

    def fault(self, path: Path) -> str | None:
        """Why the path cannot be forced, or None if it can."""
        if len(path) > self.squares:
            return f"a {self.force} {self.squares} cannot go {len(path)} squares"
        course = self.direction
        for start, to in zip((self.start, *path), path, strict=False):
            if to - start not in AROUND:
                return f"{name_of(to)} is not next to {name_of(start)}"
            if not self._may_go(start, to - start, course):
                way = "nearer" if self.force == "pull" else "straight away"
                return f"every step of a {self.force} must lead {way}"
            course = to - start
        return None

    @cached_property
    def _routes(self) -> dict[Square, Path]:
        reached: dict[Square, Path] = {}
        struck: dict[Square, Path] = {}
        most_left = {self.start: self.squares}
        ahead = deque[tuple[Square, int, Path]]([(self.start, self.squares, ())])
        while ahead:
            at, left, path = ahead.popleft()
            course = path[0] - self.start if path else self.direction
            for way in () if left <= 0 else (course,) if course and self.force == "push" else AROUND:
                if not self._may_go(at, way, course):
                    continue
                move, to = self.step(at, way, left), at + way
                if isinstance(move, Obstacle):
                    if move.kind != "brink":
                        struck.setdefault(to, (*path, to))
                elif left - move.cost > most_left.get(to, -1):
                    most_left[to] = left - move.cost
                    reached.setdefault(to, (*path, to))
                    if not move.into_chasm:
                        ahead.append((to, left - move.cost, (*path, to)))
        struck.pop(self.start, None)
        return struck | reached

    def ends(self) -> list[Square]:
        """Every square that the body can be sent to or driven against, in reading order."""
        return sorted(self._routes)

    def route(self, end: Square) -> Path:
        return self._routes[end]

    def after(self, begun: Path) -> Self:
        """What is left of the movement once it has gone along `begun`."""
        if not begun:
            return self
        outcome = self.outcome(begun)
        ended = outcome.path != begun or outcome.moves[-1].into_chasm
        left = 0 if ended else self.squares - sum(move.cost for move in outcome.moves)
        return replace(self, start=begun[-1], squares=left, direction=begun[0] - self.start)
