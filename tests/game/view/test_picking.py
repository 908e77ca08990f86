from dataclasses import replace

import pytest

from game.view.scene import Piece, Scene
from rules.board.board import Board
from rules.board.squares import EAST, NORTH, SIDES, SOUTH, WEST, column_row, side_between, square_at

every_turn = pytest.mark.parametrize("quarter", range(4))
HILLS = [[0, 0, 1, 0, 0], [0, 2, 0, 0, -1], [1, 0, 4, 0, 0], [0, 0, 0, 3, 0]]
FLAT = [[0] * 5] * 5
MIDDLE = square_at(2, 2)


def points(mask, step):
    width, height = mask.get_size()
    return [(x, y) for x in range(0, width, step) for y in range(0, height, step) if mask.get_at((x, y))]


@every_turn
@pytest.mark.parametrize("square", [MIDDLE, square_at(1, 1), square_at(3, 1), square_at(1, 2)])
def test_a_square_is_picked_on_exactly_the_pixels_that_show_it(table, quarter, square):
    board = Board.of(HILLS, materials={square: "sand"})
    seen = table(Scene(board), quarter)
    repainted = seen.where_it_differs(Scene(replace(board, materials={square: "ash"})))
    picked = {
        (x, y)
        for x in range(0, 640, 5)
        for y in range(0, 480, 5)
        if (pick := seen.view.pick(seen.scene, (x, y))) and pick.square == square
    }
    shown = set(points(repainted, 5))
    assert shown <= picked
    # The low kerb round the map is seen through.
    assert len(picked - shown) <= len(picked) // 25


@every_turn
def test_a_cliff_hides_the_square_behind_it(table, quarter):
    seen = table(Scene(Board.of(FLAT).with_ground({MIDDLE: 4})), quarter)
    behind = min(((1, 1), (1, 3), (3, 1), (3, 3)), key=lambda at: seen.view.to_screen(*at, 0)[1])
    assert seen.view.pick(seen.scene, seen.view.to_screen(*behind, 0)).square == MIDDLE


@every_turn
@pytest.mark.parametrize(
    "piece",
    [
        Piece("it", 2, 2, 0, art="tree"),
        Piece("it", 1, 2, 0, span=(3, 1), art="dam"),
        Piece("it", 2, 2, 0, look={}),
        Piece("it", 1, 1, 0, span=(2, 2), size=2, look={}),
    ],
    ids=["tree", "dam", "fighter", "giant"],
)
def test_a_piece_is_picked_by_its_pixels(table, quarter, piece):
    seen = table(Scene(Board.of(FLAT), [replace(piece, flash=1)]), quarter)
    picture = seen.picture()
    white = [(x, y) for x in range(0, 640, 4) for y in range(0, 480, 4) if min(picture.get_at((x, y))) == 255]
    assert len(white) > 40
    assert {seen.view.pick(seen.scene, point).piece for point in white} == {"it"}
    untouched = seen.where_it_differs(Scene(seen.scene.board))
    untouched.invert()
    assert not any(pick and pick.piece for at in points(untouched, 9) if (pick := seen.view.pick(seen.scene, at)))


@every_turn
def test_the_crown_of_a_tree_picks_the_square_it_grows_on(table, quarter):
    seen = table(Scene(Board.of(FLAT), scenery={MIDDLE: "banyan"}), quarter)
    assert seen.view.pick(seen.scene, seen.view.to_screen(2, 2, 5)).square == MIDDLE


@every_turn
@pytest.mark.parametrize("step", SIDES.values())
def test_a_wall_is_picked_as_a_side(table, quarter, step):
    side = side_between(MIDDLE, MIDDLE + step)
    seen = table(Scene(Board.of(FLAT, walls={side: 5})), quarter)
    column, row = column_row(MIDDLE + step)
    assert seen.view.pick(seen.scene, seen.view.to_screen((2 + column) / 2, (2 + row) / 2, 1)).side == side


@every_turn
@pytest.mark.parametrize(("at", "step"), [((2.4, 2), EAST), ((1.6, 2), WEST), ((2, 1.6), NORTH), ((2, 2.4), SOUTH)])
def test_the_nearest_side_is_the_one_the_pointer_leans_to(table, quarter, at, step):
    seen = table(Scene(Board.of(FLAT)), quarter)
    pick = seen.view.pick(seen.scene, seen.view.to_screen(*at, 0))
    assert (pick.side, pick.nearest_side) == (None, side_between(MIDDLE, MIDDLE + step))


@every_turn
def test_a_chasm_is_picked_by_its_opening(table, quarter):
    seen = table(Scene(Board.of(FLAT).with_terrain([MIDDLE], add=["chasm"])), quarter)
    assert seen.view.pick(seen.scene, seen.view.to_screen(2, 2, 0)).square == MIDDLE


def test_a_fighter_behind_a_cliff_shows_and_is_picked_as_a_silhouette(table):
    seen = table(Scene(Board.of(FLAT).with_ground({MIDDLE: 5}), [Piece("hidden", 1, 1, 0, look={})]))
    chest = seen.view.to_screen(1, 1, 1.5)
    assert seen.where_it_differs(Scene(seen.scene.board)).get_at(chest)
    assert seen.view.pick(seen.scene, chest).piece == "hidden"


def test_the_sky_and_what_is_outside_the_area_pick_nothing(table):
    seen = table(Scene(Board.of(FLAT)))
    assert seen.view.pick(seen.scene, (2, 2)) is None
    seen.view.zoom_at((320, 240), 9)
    assert seen.view.pick(seen.scene, (641, 240)) is None


@every_turn
def test_each_square_of_a_wide_chasm_is_picked_where_its_mark_lies(table, quarter):
    places = [(column, row) for column in (1, 2, 3) for row in (1, 2, 3)]
    seen = table(Scene(Board.of(FLAT).with_terrain([square_at(*at) for at in places], add=["chasm"])), quarter)
    for column, row in places:
        for lean in (-0.3, 0, 0.3):
            pos = seen.view.to_screen(column + lean, row + lean, 0)
            assert seen.view.pick(seen.scene, pos).square == square_at(column, row)
