"""The chance that the enemies' Gambits reach each square."""

import pytest

from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.board.board import Board
from rules.board.sight import field_of_view
from rules.board.squares import name_of, parse_square
from rules.files.library import shipped
from rules.files.staging import read_map, stage
from rules.gambits.coverage import Coverage
from rules.gambits.purposes import Extent
from rules.gambits.threat import threat
from tests.rules.gambits.arena import arena, flat
from tests.rules.positions import by_chance
from tools.random_maps import random_map


def test_threat_is_the_share_of_gambit_rows_that_reach_a_square():
    corridor = b"{elevation: %s, zones: {kadungganan: p1}, warband: kawal, enemies: {type: raider, at: a1}}" % (
        b"0 " * 16
    )
    battle = stage(read_map(corridor, "corridor", shipped()))
    chances = {name_of(square): chance for square, chance in threat(battle, [battle["raider"]]).items()}
    # SPD 4: every row can Stride twice before a blow, since a blow with no target becomes a Stride.
    assert (chances["f1"], chances["j1"], chances.get("k1")) == (1, 1, None)


def test_what_reaches_the_whole_battlefield_threatens_a_square_that_its_user_cannot_see():
    walled = b"{elevation: 0 0 0 0, terrain: {blocking: b1}, zones: {kadungganan: d1}, warband: kawal, enemies: %s}"
    battle = stage(read_map(walled % b"{type: sage, at: a1}", "walled", shipped()))
    assert threat(battle, [battle["sage"]])[parse_square("d1")] > 0


def test_the_near_face_of_a_ward_is_threatened():
    yard = b"""{elevation: "%s", scenario: defense, objects: {kind: ward, at: c1}, zones: {kadungganan: f1},
        warband: kawal, enemies: {type: sharpshooter, at: a2}}""" % (b"0 0 0 0 0 0\\n" * 3)
    battle = stage(read_map(yard, "yard", shipped()))
    chances = threat(battle, [battle["sharpshooter"]])
    assert [name_of(square) for square in battle["ward"].squares if square in chances] == ["c1", "c2", "c3"]


@by_chance(6)
def test_what_is_covered_from_some_stands_is_what_their_fields_of_view_hold(chance):
    board = random_map(chance, 14).board()
    coverage, standable = Coverage(board), set(filter(board.is_standable, board.ground))
    for count in (1, 1, 1, 2, 3, 5, 8):
        stands = chance.sample(sorted(standable), count)
        reaching = coverage.reached(stands, Extent(20), 0)
        with pytest.raises(StopIteration) as done:
            while True:
                next(reaching)
        seen = set().union(*(field_of_view(board, stand, board.top(stand)) for stand in stands))
        assert set(coverage.squares(done.value.value)) == seen & standable


def test_what_was_seen_still_holds_after_a_fire_but_not_after_a_change_of_walls_or_height():
    board, (one, other) = Board.of([[0, 0]]), map(parse_square, ("a1", "b1"))
    coverage = Coverage(board)
    assert coverage.holds_for(board.with_terrain([one], add=["burning"]))
    changed = board.with_wall((one, other), 1), board.with_ground({one: 1}), board.with_terrain([one], add=["chasm"])
    assert not any(map(coverage.holds_for, changed))


@pytest.mark.parametrize(
    ("kind", "terrain"),
    [
        ("cleric", "blocking: b1"),
        ("tormentor", "hindering: b1"),
        ("sniper", "blocking: b1"),
        ("hound", "blocking: b1"),
        ("reaper", "blocking: b1, chasm: f1"),
    ],
)
def test_one_who_flies_teleports_or_shoots_through_things_threatens_what_lies_beyond_them(kind, terrain):
    sides = f"zones: {{kadungganan: d1}}, warband: kawal, enemies: [{{type: {kind}, at: a1}}]"
    battle = stage(read_map(f"{{elevation: 0 0 0 0 0 0, terrain: {{{terrain}}}, {sides}}}".encode(), "lane", shipped()))
    assert threat(battle, [battle[kind]])[parse_square("d1")] > 0


def corridor_with(enemies):
    sides = f"zones: {{kadungganan: p1}}, warband: kawal, enemies: [{enemies}]"
    return stage(read_map(f"{{elevation: {'0 ' * 16}, {sides}}}".encode(), "corridor", shipped()))


def test_speed_that_is_lent_as_a_fulmination_starts_is_counted():
    battle = corridor_with("{type: singer, at: a1}, {type: raider, at: b1}")
    # Tempo makes its SPD 5: two Strides from b1 end on l1.
    chances = {name_of(square): chance for square, chance in threat(battle, [battle["raider"]]).items()}
    assert (chances["m1"], chances.get("n1")) == (1, None)
    assert not battle["raider"].held("spd+1")


def test_a_pile_of_grudges_threatens_as_often_as_it_would_rise():
    battle = corridor_with("{type: raider, templates: [dead], at: a1}")
    hold(battle, battle["raider"], Held("dead/pile-of-grudges"))
    # It rises on 5 or more of a d8.
    assert threat(battle, [battle["raider"]])[parse_square("f1")] == 0.5


def test_both_legs_of_a_leap_are_counted():
    battle = arena(flat(16, 1), "javelin@a1", "p1")
    chances = {name_of(square): chance for square, chance in threat(battle, [battle["javelin"]]).items()}
    # SPD 3 and range 4. Two faces in six Stride 3, then Leap 2 (half its SPD, rounded up) and 2 more.
    assert (chances["l1"], chances.get("m1")) == (pytest.approx(2 / 6), None)


def test_a_thrown_area_threatens_a_square_round_a_corner():
    # It cannot leave a1 or see past b2, but a blast laid on the first row covers c3.
    terrain = {"blocking": "a2 b2", "hindering": "b1"}
    battle = arena(flat(4, 3), "hunter@a1", "c3", terrain=terrain)
    assert parse_square("c3") not in field_of_view(battle.board, parse_square("a1"), 0)
    assert threat(battle, [battle["hunter"]])[parse_square("c3")] > 0


def test_a_charge_threatens_nothing_beyond_a_chasm_that_would_stop_it():
    battle = arena(flat(6, 1), "cataphract@a1", "e1", terrain={"chasm": "b1 c1 d1"})
    assert parse_square("e1") not in threat(battle, [battle["cataphract"]])


def test_one_who_slips_through_tall_grass_threatens_the_ground_round_every_patch():
    sides = "zones: {kadungganan: z1}, warband: kawal, enemies: {type: raider, templates: [apumbukid], at: a1}"
    text = f"{{elevation: {'0 ' * 26}, terrain: {{tall-grass: c1 r1}}, {sides}}}"
    battle = stage(read_map(text.encode(), "meadow", shipped()))
    chances = {name_of(square): chance for square, chance in threat(battle, [battle["raider"]]).items()}
    # SPD 4: the first Stride ends in the far grass, and the second on v1.
    assert (chances["w1"], chances.get("x1")) == (1, None)


def test_a_rush_that_ignores_height_is_counted_up_a_cliff():
    battle = arena("-5 5 5 5", "blowgunner@a1", "d1")
    assert threat(battle, [battle["blowgunner"]])[parse_square("d1")] > 0
