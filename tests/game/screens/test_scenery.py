"""What the battlefield shows of a fighter."""

from game.battle.scenery import scene_of, scenery_left
from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.board.board import Board
from rules.board.squares import parse_square
from tests.rules.gambits.arena import arena, flat


def pieces(battle):
    return {piece.key: piece for piece in scene_of(battle, {}).pieces}


def test_enemies_of_one_type_are_dyed_apart_and_the_first_keeps_its_own_look():
    battle = arena(flat(6, 1), "raider@a1 witch@b1 raider@c1 raider@d1", "f1")
    shown = pieces(battle)
    assert len({shown[name].look["accent"] for name in ("raider", "raider-2", "raider-3")}) == 3
    assert all(shown[name].look == battle.content.kind(name).look for name in ("raider", "witch"))


def test_a_pile_of_grudges_is_drawn_as_bones_while_it_is_one():
    battle = arena(flat(3, 1), "wandering-kalag@a1", "c1")
    dead = battle["wandering-kalag"]
    whole = dead.conditions
    hold(battle, dead, Held("dead/pile-of-grudges"))
    assert pieces(battle)[dead.id].look["body"] == "bones"
    dead.conditions = whole
    assert pieces(battle)[dead.id].look == battle.content.kind(dead.kind).look


def test_a_status_from_an_aura_has_a_badge_only_within_it():
    shown = pieces(arena(flat(6, 2), "busaw@a1", "c1 f1"))
    assert [badge.icon for badge in shown["hero"].badges] == ["eviscerate"]
    assert not shown["second"].badges


def test_scenery_goes_with_the_terrain_that_it_stood_for():
    tree, flowers = parse_square("a1"), parse_square("b1")
    scenery, board = {tree: "banyan", flowers: "flowers"}, Board.of([[0, 0]]).with_terrain([tree], add=["blocking"])
    assert scenery_left(scenery, board, board.with_terrain([flowers], add=["hazy"])) == scenery
    assert scenery_left(scenery, board, board.with_terrain([tree], remove=["blocking"])) == {flowers: "flowers"}
