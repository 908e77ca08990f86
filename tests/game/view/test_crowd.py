from dataclasses import replace
from itertools import combinations, pairwise

import pygame
import pytest

from game.view import plinth
from game.view.camera import Lens
from game.view.diorama import Diorama
from game.view.leaning import asides
from game.view.lineup import Lineup
from game.view.scene import Badge, Marks, Piece, Scene
from game.view.site import Site
from rules.board.board import Board
from rules.board.squares import parse_square

FLAT = Board.of([[0] * 5] * 5)
BADGES = (Badge("stop", 2, "bad"), Badge("defend", 1, "good"))


def fighter(column, row, **more):
    return Piece(f"{column},{row}", column, row, 0, **{"look": {}, "hp": 5, "max_hp": 5, **more})


def stood(pieces, enlarged=1, board=FLAT):
    lineup, diorama = Lineup(), Diorama(Site(Scene(board), board), Lens(64), enlarged)
    lineup.refresh(pieces, diorama, pygame.Rect(-500, -500, 1000, 1000), 12, {})
    return lineup


@pytest.mark.parametrize(("quarter", "step"), [(0, 1), (1, -1), (2, 1), (3, -1)])
def test_those_one_behind_another_zigzag_and_the_rest_stand_still(quarter, step):
    file = [fighter(at, 2 + step * (at - 2)) for at in (1, 2, 3)]
    moved = asides([*file, fighter(2, 0)], Lens(64, quarter))
    assert list(moved) == [each.key for each in file]
    first, second, third = moved.values()
    assert first == -second == third != 0


@pytest.mark.parametrize("at", [1, 2])
def test_an_object_comes_out_from_behind_a_fighter(at):
    figures = stood([Piece("jar", at, at, 0, art="oil-jar"), fighter(2, 2)]).figures
    jar, front = figures["jar"], figures["2,2"]
    hidden = jar.body.mask.overlap_area(front.body.mask, pygame.Vector2(front.bounds.topleft) - jar.bounds.topleft)
    assert hidden < jar.body.mask.count() / 2


@pytest.mark.parametrize("look", [{}, None])
def test_those_who_share_a_square_stand_abreast(look):
    assert asides([Piece(key, 1, 1, 0, look=look) for key in "abc"], Lens(64)) == {"a": -16, "c": 16}


def test_a_lunge_moves_nobody_aside():
    assert asides([fighter(1.45, 1), fighter(2, 1)], Lens(64)) == {}


def test_a_row_of_objects_stays_in_line_and_a_tree_stays_rooted():
    jars, tree = [Piece(str(at), at, at, 0, art="oil-jar") for at in (1, 2)], Piece("tree", 3, 0, 0, art="tree")
    assert asides([*jars, tree, fighter(4, 1)], Lens(64), {parse_square("d1")}) == {}


def test_a_fighter_leans_aside_little_by_little_as_another_walks_past():
    walk = [asides([fighter(1, 1), fighter(2, row / 20)], Lens(64)).get("1,1", 0) for row in range(80)]
    assert walk[0] == walk[-1] == 0 != walk[40]
    assert max(abs(after - before) for before, after in pairwise(walk)) == 1


@pytest.mark.parametrize("places", [[(1, 1), (2, 2), (3, 3)], [(0, 0), (2, 2), (4, 4)], [(1, 1), (2, 1), (2, 2)]])
@pytest.mark.parametrize("enlarged", [1, 1.5, 2])
def test_no_plate_lies_on_another(places, enlarged):
    areas = [area for _, area, _ in stood([fighter(*at, badges=BADGES, letter="A") for at in places], enlarged).plates]
    assert len(areas) == 2 * len(places)
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))


def test_a_gauge_that_makes_way_for_a_neighbour_stays_under_its_own_base():
    lineup = stood([fighter(1, 1, block=2, letter="A"), fighter(2, 1)])
    behind = lineup.figures["1,1"]
    gauge = lineup.plates[0][1]
    assert gauge != behind.gauge[1]
    assert gauge.top == behind.gauge[1].top and gauge.left < behind.foot[0] < gauge.right


def test_plates_grow_with_the_text_size_and_less_in_the_thick_of_a_melee():
    def heights(pieces, enlarged):
        return [area.h for _, area, _ in stood(pieces, enlarged).plates]

    alone = [fighter(2, 2, badges=BADGES, letter="A")]
    for usual, large in zip(heights(alone, 1), heights(alone, 2), strict=True):
        assert large >= 1.7 * usual
    melee = [fighter(column, row, letter="A") for column in (1, 2, 3) for row in (1, 2, 3)]
    assert max(heights(melee, 1)) < min(heights(melee, 2)) < heights(alone, 2)[0]


def test_coordinates_grow_with_the_text_size_and_go_back(table):
    seen = table(Scene(FLAT))
    usual = seen.pixels()
    seen.view.enlarged = 2
    assert seen.pixels() != usual
    assert plinth.coordinate(64, 2, "12").bounds.w >= 1.9 * plinth.coordinate(64, 1, "12").bounds.w
    seen.view.enlarged = 1
    assert seen.pixels() == usual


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


def behind_a_giant(**more):
    return [fighter(1, 1, **more), fighter(2, 2, size=3)]


def test_the_fighter_at_the_cursor_is_drawn_whole_over_whoever_hides_it(table):
    seen, pointed = table(Scene(FLAT, behind_a_giant())), Marks(cursor=parse_square("b2"))
    x, y = seen.view.to_screen(1, 1, 0)
    alone = Scene(FLAT, [fighter(1, 1), fighter(0, 0, alpha=0)], marks=pointed)
    chest = (x + asides(alone.pieces, Lens(seen.view.square_width))["1,1"], y - seen.view.square_width // 3)
    hidden, shown = (seen.picture(replace(seen.scene, marks=marks)).get_at(chest) for marks in (Marks(), pointed))
    assert hidden != shown == seen.picture(alone).get_at(chest)


@pytest.mark.parametrize(("active", "rings"), [(True, {}), (False, {"1,1": "red"})])
def test_the_active_fighter_and_a_target_show_through_only_where_they_are_hidden(active, rings):
    assert stood(behind_a_giant(active=active)).on_top(Marks(rings=rings))
    assert not stood([fighter(1, 1, active=active), fighter(3, 1)]).on_top(Marks(rings=rings))
    assert not stood(behind_a_giant()).on_top(Marks())


def test_the_gauge_of_the_fighter_at_the_cursor_is_not_veiled():
    melee = stood([fighter(column, row, letter="A") for column in (1, 2, 3) for row in (1, 2, 3)])
    ((sprite, place, _),) = melee.gauge_at(parse_square("c3"))
    assert sprite is melee.figures["2,2"].gauge[0]
    assert sprite is not next(veiled for veiled, area, _ in melee.plates if area == place)


def test_an_object_shows_through_a_cliff_but_not_through_a_fighter_on_it():
    cliff, jar = Board.of([[0, 0], [0, 3]]), Piece("jar", 0, 0, 0, art="oil-jar")
    alone, masked = (stood(pieces, board=cliff) for pieces in ([jar], [jar, replace(fighter(1, 1), level=3)]))
    assert ([owner for _, _, owner in alone.silhouettes], masked.silhouettes) == (["jar"], [])
