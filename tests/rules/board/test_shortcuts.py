"""The quick ways of asking the board give the same answers as the plain ones."""

from itertools import product

from rules.board.fans import corridor_to, fan_to
from rules.board.paths import ANY_DISTANCE, Walk
from rules.board.sight import field_of_view, sees
from rules.board.squares import SOUTH
from tests.rules.positions import by_chance
from tools.random_maps import random_map


def board_and_square(chance):
    board = random_map(chance, chance.randint(4, 18)).board()
    return board, chance.choice([square for square in board.ground if board.is_open(square)])


@by_chance(25)
def test_the_field_of_view_holds_just_the_squares_that_are_seen_one_by_one(chance):
    board, viewer = board_and_square(chance)
    level, screens = board.top(viewer), set(chance.sample(list(board.ground), 4))
    seen = {square for square in board.ground if sees(board, viewer, square, max(level, board.top(square)), screens)}
    assert field_of_view(board, viewer, level, screens) == seen


def test_all_four_lines_touch_every_square_of_a_corridors_narrows():
    found = 0
    for across, down in product((*range(-9, 10), -127, 126), repeat=2):
        if offset := across + down * SOUTH:
            narrows = {
                first + row * SOUTH + along for row, first, long in corridor_to(offset)[1] for along in range(long)
            }
            assert narrows <= {square for square, *_, cone in fan_to(offset)[1] if len(cone) == 4}
            found += len(narrows)
    assert found


@by_chance(15)
def test_a_quick_route_is_as_cheap_and_as_harmless_as_the_best(chance):
    walk = Walk(*board_and_square(chance), speed=6)
    for end in walk.ends():
        quick, best = walk.quick_route(end), walk.route(end)
        assert (walk.fault(quick), quick[-1]) == (None, end)
        assert (walk.harm(quick), walk.cost(quick)) == (walk.harm(best), walk.cost(best))


@by_chance(25)
def test_a_route_toward_goals_is_found_whenever_one_can_be_reached_and_is_the_cheapest_when_near(chance):
    board, start = board_and_square(chance)
    walk, goals = Walk(board, start, ANY_DISTANCE), set(chance.sample(list(board.ground), 3))
    path = walk.route_toward(goals, harm_price=0)
    assert (path is None) == goals.isdisjoint(walk.costs)
    assert not path or (walk.fault(path), path[-1] in goals) == (None, True)
    for near in (square for square, cost in walk.costs.items() if cost <= 4):
        assert walk.cost(walk.route_toward({near}, harm_price=0)) == walk.costs[near]
