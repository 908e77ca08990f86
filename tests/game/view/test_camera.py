from math import dist

import pygame
import pytest

from game.view.scene import Scene
from rules.board.board import Board
from rules.board.squares import square_at

PLATEAU = Board.of([[3] * 20] * 12)


@pytest.mark.parametrize("quarter", range(4))
@pytest.mark.parametrize("steps", [-1, 1, 4])
def test_zooming_keeps_the_point_under_the_pointer(table, quarter, steps):
    view = table(Scene(PLATEAU), quarter).view
    pointer, width = view.to_screen(15, 4, 3), view.square_width
    view.zoom_at(pointer, steps)
    assert view.square_width != width
    assert dist(view.to_screen(15, 4, 3), pointer) <= 1


def test_turning_keeps_the_middle_and_four_turns_come_round(table):
    seen = table(Scene(PLATEAU))
    view = seen.view
    view.pan(*(pygame.Vector2(view.area.center) - view.to_screen(15, 4, 3)))
    before = seen.pixels()
    for quarter in (1, 2, 3, 0):
        view.turn(1)
        assert (view.quarter, view.to_screen(15, 4, 3)) == (quarter, view.area.center)
    assert seen.pixels() == before


@pytest.mark.parametrize("quarter", range(4))
def test_fitting_shows_every_corner_within_the_space_given(table, quarter):
    view, within = table(Scene(PLATEAU), quarter).view, pygame.Rect(200, 40, 420, 300)
    view.fit(PLATEAU, within)
    assert all(within.collidepoint(view.to_screen(x, y, 3)) for x in (-0.5, 19.5) for y in (-0.5, 11.5))


def test_showing_a_square_glides_only_if_it_is_off_screen(table):
    view = table(Scene(PLATEAU)).view
    before = view.to_screen(10, 6, 3)
    view.show(square_at(10, 6))
    view.update(1)
    assert view.to_screen(10, 6, 3) == before
    view.zoom_at(before, 6)
    assert not view.area.collidepoint(view.to_screen(19, 0, 3))
    view.show(square_at(19, 0))
    view.update(1)
    assert view.area.collidepoint(view.to_screen(19, 0, 3))


@pytest.mark.parametrize("drag", [(9000, 0), (-9000, 0), (0, 9000), (0, -9000), (9000, 4500)])
@pytest.mark.parametrize("steps", [0, 9])
def test_the_map_cannot_be_dragged_out_of_sight(table, drag, steps):
    view = table(Scene(PLATEAU)).view
    view.zoom_at(view.area.center, steps)
    view.pan(*drag)
    assert any(view.area.collidepoint(view.to_screen(x, y, 3)) for x in range(20) for y in range(12))


def test_the_largest_map_fits_a_small_window(table):
    view = table(Scene(Board.of([[0] * 128] * 128))).view
    assert all(view.area.collidepoint(view.to_screen(x, y, 0)) for x in (0, 127) for y in (0, 127))
