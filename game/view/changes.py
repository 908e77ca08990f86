"""Notices how the Board has changed, and lets the change spread across the picture."""

from dataclasses import replace

from game.view.effects import Effects
from game.view.site import changed
from rules.board.board import WATERS, Board, Terrain
from rules.board.squares import AROUND, Square, column_row

_BEAT = 0.08
"""Seconds for a flood or a fire to spread one square, or for ground to rise one level."""
_MOST_BEATS = 16
_MOST_FLOURISHES = 12
_SPREADING: frozenset[Terrain] = WATERS | {"burning", "frozen"}


class Changes:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._goal: Board | None = None
        self._shown: Board | None = None
        self._wait = 0.0
        self._beats = 0

    def forget(self) -> None:
        self._goal = self._shown = None

    def update(self, dt: float) -> None:
        self._wait -= dt

    def shown(self, board: Board, animated: bool) -> Board:
        """The board to draw now, which catches up with `board` within a second or so."""
        old = self._shown
        if old is None or not animated or (old.columns, old.rows) != (board.columns, board.rows):
            self._goal = self._shown = board
            return board
        if board is not self._goal:
            self._goal, self._wait, self._beats = board, 0, 0
        if old is board or self._wait > 0:
            return old
        self._wait, self._beats = _BEAT, self._beats + 1
        self._shown = board if self._beats > _MOST_BEATS else _one_beat_on(old, board)
        self._flourish(old, self._shown)
        return self._shown

    def _flourish(self, old: Board, new: Board) -> None:
        effects = self._effects
        for square in sorted(changed(old.terrain, new.terrain))[:_MOST_FLOURISHES]:
            before, after = old.terrain_at(square), new.terrain_at(square)
            at = (*column_row(square), new.top(square))
            if "burning" in after - before:
                effects.impact(*at, "fire")
            elif "frozen" in after - before:
                effects.sparkle(*at, "#d6f4ff")
            elif "frozen" in before - after:
                effects.debris(*at, "ice")
            elif WATERS & (after - before):
                effects.impact(*at, "water")
            else:
                effects.debris(*at, "dust")
        for square in sorted(changed(old.ground, new.ground))[:_MOST_FLOURISHES]:
            effects.debris(*column_row(square), new.top(square), "dust")
        for was, now in ((old.walls, new.walls), (old.ladders, new.ladders)):
            for side in sorted(changed(was, now))[:_MOST_FLOURISHES]:
                (column, row), (other_column, other_row) = map(column_row, side)
                level = max((new.top(square) for square in side if square in new), default=0)
                kind = "dust" if side in now else "stone" if was[side] >= 3 else "wood"
                effects.debris((column + other_column) / 2, (row + other_row) / 2, level, kind)
        for beyond in changed(old.edge_damage, new.edge_damage):
            level = max((new.top(beyond + step) for step in AROUND if beyond + step in new), default=0)
            effects.debris(*column_row(beyond), level, "stone")


def _one_beat_on(shown: Board, goal: Board) -> Board:
    levels = {
        square: shown.ground[square] + (1 if goal.ground[square] > shown.ground[square] else -1)
        for square in changed(shown.ground, goal.ground)
        if abs(goal.ground[square] - shown.ground[square]) > 1
    }
    reached = {
        square
        for square in changed(shown.terrain, goal.terrain)
        if _SPREADING & (goal.terrain_at(square) - shown.terrain_at(square))
    }
    waiting = {square: shown.terrain_at(square) for square in reached - _front(reached, shown, goal)}
    if not levels and not waiting:
        return goal
    return replace(goal, ground={**goal.ground, **levels}, terrain={**goal.terrain, **waiting})


def _front(squares: set[Square], shown: Board, goal: Board) -> set[Square]:
    """Those of the squares that the water, fire or ice touches already; failing that, the middle one."""
    touched = {
        square
        for square in squares
        if any(_SPREADING & goal.terrain_at(square) & shown.terrain_at(square + step) for step in AROUND)
    }
    return touched or set(sorted(squares)[len(squares) // 2 :][:1])
