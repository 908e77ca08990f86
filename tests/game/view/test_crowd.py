from dataclasses import replace
from itertools import combinations, pairwise

import pygame
import pytest

from game.view.camera import Lens
from game.view.crowd import asides
from game.view.diorama import Diorama
from game.view.lineup import Lineup
from game.view.scene import Badge, Marks, Piece, Scene
from game.view.site import Site
from rules.board.board import Board

FLAT = Board.of([[0] * 5] * 5)
BADGES = (Badge("stop", 2, "bad"), Badge("defend", 1, "good"))


def fighter(column, row, **more):
    return Piece(f"{column},{row}", column, row, 0, **{"look": {}, "hp": 5, "max_hp": 5, **more})


def stood(pieces):
    lineup, diorama = Lineup(), Diorama(Site(Scene(FLAT), FLAT), Lens(64))
    lineup.refresh(pieces, diorama, pygame.Rect(-500, -500, 1000, 1000), 12, {})
    return lineup


@pytest.mark.parametrize(("quarter", "step"), [(0, 1), (1, -1), (2, 1), (3, -1)])
def test_those_one_behind_another_zigzag_and_the_rest_stand_still(quarter, step):
    file = [fighter(at, 2 + step * (at - 2)) for at in (1, 2, 3)]
    moved = asides([*file, fighter(2, 0)], Lens(64, quarter))
    assert list(moved) == [each.key for each in file]
    first, second, third = moved.values()
    assert first == -second == third != 0


def test_a_fighter_leans_aside_little_by_little_as_another_walks_past():
    walk = [asides([fighter(1, 1), fighter(2, row / 20)], Lens(64)).get("1,1", 0) for row in range(80)]
    assert walk[0] == walk[-1] == 0 != walk[40]
    assert max(abs(after - before) for before, after in pairwise(walk)) == 1


@pytest.mark.parametrize("places", [[(1, 1), (2, 2), (3, 3)], [(0, 0), (2, 2), (4, 4)], [(1, 1), (2, 1), (2, 2)]])
def test_no_plate_lies_on_another(places):
    areas = [area for _, area, _ in stood([fighter(*at, badges=BADGES, letter="A") for at in places]).plates]
    assert len(areas) == 2 * len(places)
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))


def test_a_ghost_is_seen_and_is_not_picked(table):
    seen = table(Scene(FLAT))
    haunted = Scene(FLAT, ghosts=[replace(fighter(2, 2), alpha=0.5)])
    middle = seen.where_it_differs(haunted).centroid()
    seen.picture(haunted)
    assert seen.view.pick(haunted, middle).piece is None
    assert seen.view.pick(Scene(FLAT, [fighter(2, 2)]), middle).piece == "2,2"


def test_a_ring_shows_and_goes_again(table):
    seen = table(Scene(FLAT, [fighter(2, 2)]))
    plain = seen.pixels()
    assert seen.pixels(replace(seen.scene, marks=Marks(rings={"2,2": "red"}))) != plain == seen.pixels()


@pytest.mark.parametrize("quarter", range(4))
@pytest.mark.parametrize("place", [(1, 1), (3, 1), (1, 3)])
def test_a_ghost_on_a_boat_is_drawn_as_one_who_stands_there(table, quarter, place):
    boat, aboard = Piece("boat", 1, 1, 0, (3, 3), art="boat"), fighter(*place, alpha=0.5, max_hp=0)
    seen = table(Scene(FLAT, [boat], ghosts=[aboard]), quarter)
    assert not seen.where_it_differs(Scene(FLAT, [boat, aboard])).count()
