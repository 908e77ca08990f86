"""The quick ways of asking the board give the same answers as the plain ones."""

from rules.board.paths import ANY_DISTANCE, Walk
from rules.board.sight import field_of_view, sees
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


@by_chance(15)
def test_a_quick_route_is_as_cheap_and_as_harmless_as_the_best(chance):
    walk = Walk(*board_and_square(chance), speed=6)
    for end in walk.ends():
        quick, best = walk.quick_route(end), walk.route(end)
        assert (walk.fault(quick), quick[-1]) == (None, end)
        assert (walk.harm(quick), walk.cost(quick)) == (walk.harm(best), walk.cost(best))


@by_chance(25)
def test_the_route_to_the_nearest_goal_leads_to_the_cheapest_that_can_be_reached(chance):
    board, start = board_and_square(chance)
    walk, goals = Walk(board, start, ANY_DISTANCE), set(chance.sample(list(board.ground), 3))
    path = walk.route_to_nearest(goals, detour=0)
    least = min((walk.costs[goal] for goal in goals if goal in walk.costs), default=None)
    assert (None if path is None else walk.cost(path)) == least
