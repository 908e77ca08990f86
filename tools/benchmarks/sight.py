"""Sight from one square to all others, against pymunk's segment queries."""

from functools import partial
from random import Random

from rules.board.sight import field_of_view
from tools.benchmarks.peers import SegmentSight
from tools.benchmarks.setting import LARGEST, USUAL, open_squares, timed
from tools.random_maps import random_map


def _race(chance: Random, side: int, maps: int, viewers: int) -> str:
    ours = peer = first = 0.0
    differing = 0
    for _ in range(maps):
        board = random_map(chance, side).board()
        segments = SegmentSight(board)
        for viewer in chance.sample(open_squares(board), viewers):
            look = partial(field_of_view, board, viewer, board.top(viewer))
            query = partial(segments.field_of_view, viewer, board.top(viewer))
            first = max(first, timed(look))
            ours += timed(look)
            peer += timed(query)
            differing += len(look() ^ query())
    looks = maps * viewers
    return (
        f"{side} x {side}: {ours / looks:.2f} ms, {peer / ours:.1f} times as fast as pymunk, which differs on "
        f"{differing} of {looks * side * side} squares; the first look at this size takes {first:.0f} ms"
    )


def report() -> list[str]:
    chance = Random()
    return [_race(chance, USUAL.side, 40, 6), _race(chance, 64, 3, 3), _race(chance, LARGEST.side, 1, 2)]
