"""Every square of a Speed 6 Stride, against one path of 6 steps from the `pathfinding` package."""

from functools import partial
from random import Random
from statistics import mean

from rules.board.board import Board
from rules.board.paths import Walk
from rules.board.squares import Square, around
from tools.benchmarks.peers import Pathfinder
from tools.benchmarks.setting import SIZES, Size, open_squares, timed
from tools.random_maps import random_map

SPEED = 6


def _stride(board: Board, start: Square, bodies: set[Square]) -> object:
    return Walk(board, start, SPEED, closed=bodies, taken=bodies).costs


def _race(chance: Random, size: Size, maps: int, starts: int) -> str:
    first, ours, peer = [], [], []
    for _ in range(maps):
        map_ = random_map(chance, size.side)
        board = map_.board()
        finder, free = Pathfinder(board), open_squares(board)
        for start in chance.sample(free, starts):
            bodies = set(chance.sample(free, size.fighters - 1)) - {start}
            near = [square for square in around(start, SPEED) if board.is_open(square)]
            chance.shuffle(near)
            if end := next((square for square in near if finder.steps(start, square) == SPEED), None):
                first.append(timed(partial(_stride, map_.board(), start, bodies)))
                _stride(board, start, bodies)
                ours.append(timed(partial(_stride, board, start, bodies), 10))
                peer.append(timed(partial(finder.steps, start, end), 10))
    return (
        f"{size}: {1000 * mean(ours):.0f} µs, {mean(peer) / mean(ours):.1f} times as fast as one path; "
        f"the first on a new board takes {mean(first):.1f} ms"
    )


def report() -> list[str]:
    chance = Random()
    return [_race(chance, size, maps, starts=8) for size, maps in zip(SIZES, (30, 3, 1), strict=True)]
