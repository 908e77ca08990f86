"""Forced movement: where a push, pull or slide takes a body, and what it strikes."""

from collections import deque
from collections.abc import Container, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from rules.board.board import Board, Local
from rules.board.gaits import Gait, Move, terrain_felt
from rules.board.paths import Path
from rules.board.squares import AROUND, Square, footprint, gap, name_of
from rules.board.steps import Obstacle, Span, Step, barrier, fall, take_step

Force = Literal["push", "pull", "slide"]


class Outcome(NamedTuple):
    path: Path
    """The squares reached; the last may be a chasm."""
    moves: tuple[Move, ...]
    struck: Obstacle | None


def _steps(board: Board, span: Span) -> Local[dict[int, Step | Obstacle]]:
    def from_square(board: Board, at: Square) -> dict[int, Step | Obstacle]:
        return {way: barrier(board, at, way, span, climbs=False) or take_step(board, at, way, span) for way in AROUND}

    if ("forced", span) not in board.memo:
        board.memo["forced", span] = Local(board, max(span) + 1, from_square)
    steps: Local[dict[int, Step | Obstacle]] = board.memo["forced", span]
    return steps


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

    def step(self, at: Square, direction: int, left: int) -> Move | Obstacle:
        step = _steps(self.board, self.gait.span)[at][direction]
        if isinstance(step, Obstacle):
            return step
        if self.gait.flies and step.into_chasm:
            return Obstacle("corner")
        cost = 1 if self.gait.flies else max(1, step.rise)
        if cost > left:
            return Obstacle("rise", step.entered)
        if struck := [square for square in step.entered if square in self.bodies]:
            return Obstacle("body", tuple(struck))
        felt = terrain_felt(step, self.gait)
        return Move(
            cost,
            0 if self.gait.flies else fall(step, by_choice=False, floats=self.gait.floats),
            dangerous="dangerous" in felt,
            burning="burning" in felt,
            into_chasm=step.into_chasm,
        )

    def outcome(self, path: Path) -> Outcome:
        """How far the body gets along a path, which ends early at a collision, a chasm or the last of X."""
        at, left = self.start, self.squares
        moves: list[Move] = []
        for to in path:
            if not left or (moves and moves[-1].into_chasm):
                break
            move = self.step(at, to - at, left)
            if isinstance(move, Obstacle):
                return Outcome(path[: len(moves)], tuple(moves), move)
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
        ended = outcome.struck or outcome.moves[-1].into_chasm
        left = 0 if ended else self.squares - sum(move.cost for move in outcome.moves)
        return replace(self, start=begun[-1], squares=left, direction=begun[0] - self.start)
