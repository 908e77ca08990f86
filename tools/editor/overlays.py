"""What the rules make of the ground, as colours laid over it."""

from collections.abc import Callable, Mapping
from typing import Literal

from game.view.scene import Marks
from rules.board.board import Board
from rules.board.paths import Walk
from rules.board.shoves import Shove
from rules.board.sight import field_of_view
from rules.board.squares import AROUND, Square
from tools.editor.advice import USUAL_SPEED

Overlay = Literal["none", "sight", "movement", "pushes"]
PUSH = 2
_STRIDES = ("#54b4ec", "#8fdc8f", "#f5dc5a")
HEAT = ("#f5dc5a90", "#f5c03cc0", "#f59a2c", "#f0502c", "#c2185b")
_CHASM, _FALL, _HAZARD = "#c2185b", "#f0502c", "#f5dc5a"
LEGENDS: dict[Overlay, dict[str, str]] = {
    "none": {},
    "sight": {"Seen from the pointer": "#fff3d0", "Out of sight": "#120e1a"},
    "movement": {f"Stride {number} at Speed {USUAL_SPEED}": tint for number, tint in enumerate(_STRIDES, 1)},
    "pushes": {f"Push {PUSH} into a chasm": _CHASM, "Into a fall, with its HP": _FALL, "Into a hazard": _HAZARD},
}


def sight(board: Board, origin: Square) -> Marks:
    seen = field_of_view(board, origin, board.top(origin))
    return Marks({square: "#fff3d070" if square in seen else "#120e1a" for square in board.ground})


def movement(board: Board, origin: Square) -> Marks:
    """Each square's cost in Speed, as far as one Fulmination's Strides go."""
    costs = Walk(board, origin, USUAL_SPEED * len(_STRIDES)).costs
    costs = {square: cost for square, cost in costs.items() if cost and square in board and not board.is_chasm(square)}
    return Marks(
        {square: _STRIDES[(cost - 1) // USUAL_SPEED] for square, cost in costs.items()},
        labels={square: str(cost) for square, cost in costs.items()},
    )


def pushes(board: Board, pause: Callable[[], None] = lambda: None) -> Marks:
    """The worst that a push could do to someone on each square, from wherever a pusher could stand."""
    marks = Marks()
    for square in filter(board.is_standable, board.ground):
        pause()
        shove = Shove(board, square, "push", PUSH, ())
        paths = [
            shove.outcome(tuple(square + way * step for step in range(1, PUSH + 1))).moves
            for way in AROUND
            if board.is_standable(square - way)
        ]
        if any(move.into_chasm for moves in paths for move in moves):
            marks.tints[square] = _CHASM
        elif fall := max((sum(move.fall for move in moves) for moves in paths), default=0):
            marks.tints[square], marks.labels[square] = _FALL, str(fall)
        elif any(move.dangerous or move.burning for moves in paths for move in moves):
            marks.tints[square] = _HAZARD
    return marks


def heat(counts: Mapping[Square, int], board: Board) -> Marks:
    counts = {square: count for square, count in counts.items() if square in board}
    most = max(counts.values(), default=1)
    return Marks({at: HEAT[round((count / most) ** 0.6 * (len(HEAT) - 1))] for at, count in counts.items()})
