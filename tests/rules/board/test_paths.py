"""What a Stride costs and how it hurts, against a plain Dijkstra search."""

import heapq
import weakref
from itertools import pairwise

from rules.board.board import Board
from rules.board.paths import Walk
from rules.board.squares import parse_square
from tests.rules.positions import DIRECTIONS, Position, by_chance, check, name, plus

SLOW = ("difficult", "tall-grass", "water", "swimmable", "frozen")


def step_cost(position, mover, start, way):
    """None where the step is barred."""
    before, after = mover.on(start), mover.on(plus(start, way))
    entered = [square for square in after if square not in before]
    for square in entered:
        there = position.body_on(square)
        sheer = position.has(square, "blocking") and square not in position.blocks
        if square not in position.ground or sheer or position.has(square, "hindering"):
            return None
        if there and there.side != mover.side:
            return None
    pairs = list(zip(before, after, strict=True))
    on_top = any(square in position.blocks for square in after)
    if position.is_astride_a_wall(after) or any(position.has_wall(*pair) for pair in pairs):
        return None
    if all(way) and any(position.is_corner_barred(*pair, on_top) for pair in pairs):
        return None
    if all(position.has(square, "chasm") for square in after):
        return None
    floats = "float" in mover.extra.get("statuses", {})
    slope = any(position.has(square, "slope") for square in entered)
    free = slope or by_ladder(position, pairs) or (swims(position, before, entered) and not floats)
    climb = position.feet(after) - position.feet(before) - (mover.size if mover.size > 1 else 0)
    return 1 + (0 if free else max(0, climb)) + (not floats and any(position.has(square, *SLOW) for square in entered))


def by_ladder(position, pairs):
    return any(tuple(sorted(pair)) in position.ladders for pair in pairs)


def swims(position, before, entered):
    return all(any(position.has(square, "swimmable") for square in squares) for squares in (before, entered))


def cheapest(position, mover):
    """The cost of every square that can be reached, and one path that costs that."""
    found, ahead = {}, [(0, mover.at, ())]
    while ahead:
        spent, at, path = heapq.heappop(ahead)
        if at not in found:
            found[at] = spent, path
            for way in DIRECTIONS.values():
                if cost := step_cost(position, mover, at, way):
                    heapq.heappush(ahead, (spent + cost, plus(at, way), (*path, plus(at, way))))
    return {at: way for at, way in found.items() if all(position.body_on(own) in (None, mover) for own in mover.on(at))}


def costs_drill(position):
    mover = position.bodies[0]
    found = cheapest(position, mover)
    steps = [{"cost": name(at), "by": mover.id, "is": found[at][0] if at in found else None} for at in position.ground]
    return position.drill(steps)


@by_chance(80)
def test_each_square_costs_what_the_cheapest_path_does(chance):
    position = Position(chance)
    if position.bodies:
        position.bodies[0].extra = {"statuses": {"float": 1} if chance.random() < 0.2 else {}}
        check(costs_drill(position))


@by_chance(50)
def test_so_it_does_for_a_large_fighter(chance):
    position = Position(chance, ("hindering", "difficult", "slope", "chasm", "water"), sizes=(2, 2, 3), fighters=2)
    if position.bodies:
        check(costs_drill(position))


def harm(position, path):
    falls = [
        drop
        for start, end in pairwise(path)
        if (drop := position.top(start) - position.top(end)) >= 3
        if not by_ladder(position, [(start, end)]) and not swims(position, [start], [end])
    ]
    dangerous = any(position.has(square, "dangerous") for square in path[1:])
    return sum(falls) + dangerous + sum(position.has(square, "burning") for square in path[1:])


@by_chance(80)
def test_a_stride_needs_the_spd_that_it_costs_and_suffers_what_lies_on_its_way(chance):
    position = Position(chance)
    for mover in position.bodies[:1]:
        end, (cost, path) = chance.choice(sorted(cheapest(position, mover).items()))
        doubled = 2 if position.has(mover.at, "swimmable") else 1
        stride = {"stride": mover.id, "path": list(map(name, path))}
        arrival = {"expect": {mover.id: {"at": name(end), "hp": 50 - harm(position, (mover.at, *path))}}}
        for spd, steps in ((cost, [stride, arrival]), (cost - 1, [stride | {"refused": True}])) if path else ():
            mover.extra = {"spd": spd * doubled, "hp": 50}
            check(position.drill(steps))


def test_a_board_that_was_walked_on_goes_without_the_garbage_collector():
    board = Board.of([[0, 0, 0]])
    assert len(Walk(board, parse_square("a1"), 2).ends()) == 2
    was, board = weakref.ref(board), board.with_blocks([parse_square("c1")], 3)
    assert was() is None
    assert Walk(board, parse_square("a1"), 2).ends() == [parse_square("b1")]
