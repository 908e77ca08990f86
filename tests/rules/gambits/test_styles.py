import pytest

from rules.battle.reach import apart, flanks
from rules.board.sight import squares_between
from tests.rules.gambits.arena import arena, flat, fulminate, where


def test_a_raider_goes_round_to_flank():
    battle = arena(flat(7, 7), "raider@d1 sentinel@c4", "d4")
    record = fulminate(battle, "raider", 1)
    assert flanks(battle, battle["raider"], battle["hero"])
    assert "moves to flank hero" in record.whys


def test_a_raider_finishes_the_wounded():
    battle = arena(flat(7, 3), "raider@d2", "c2 e2")
    battle["second"].hp = 1
    record = fulminate(battle, "raider", 1)
    assert record.attacked("raider") == ["second"]
    assert "goes for second, who is Staggered" in record.whys


def test_a_sentinel_stands_between_a_foe_and_a_frail_ally():
    battle = arena(flat(9, 5), "sentinel@f1 witch@a3", "f3")
    threatened = squares_between(battle["hero"].at, battle["witch"].at)
    record = fulminate(battle, "sentinel", 1)
    assert battle["sentinel"].at in threatened
    assert "moves to screen Witch B" in record.whys


def test_a_sharpshooter_climbs_to_shoot():
    battle = arena("2 1 0 0 0 0 0\n0 0 0 0 0 0 0\n", "sharpshooter@c2", "g2")
    record = fulminate(battle, "sharpshooter", 1)
    assert (where(battle, "sharpshooter"), record.attacked("sharpshooter")) == ("a1", ["hero"])
    assert "moves to high ground" in record.whys


def test_a_sharpshooter_steps_round_what_blocks_its_sight():
    battle = arena(flat(5, 5), "sharpshooter@a3", "e3", terrain={"blocking": ["c2:c4"]})
    assert fulminate(battle, "sharpshooter", 1).attacked("sharpshooter") == ["hero"]


def test_a_sharpshooter_backs_away_from_a_foe_beside_it():
    battle = arena(flat(9, 9), "sharpshooter@e5", "f5")
    fulminate(battle, "sharpshooter", 1)
    assert apart(battle["sharpshooter"], battle["hero"]) >= 3


def test_a_witch_slides_a_foe_off_a_cliff_and_the_log_says_why():
    battle = arena("3 3 3 3 3\n3 3 3 3 3\n3 3 3 3 0\n", "witch@a1", "d2")
    record = fulminate(battle, "witch", 5)
    assert where(battle, "hero") == "e3"
    assert "slides hero: a fall of 3" in record.whys


def test_a_push_goes_into_a_chasm_rather_than_onto_firm_ground():
    battle = arena(flat(5, 5), "raider@b3", "c3", terrain={"chasm": ["d4"]})
    assert "pushes hero: toward a chasm" in fulminate(battle, "raider", 4).whys


def test_an_enemy_with_a_push_to_come_goes_round_to_put_the_cliff_behind_its_foe():
    battle = arena("3 3 3 3 3\n3 3 3 3 3\n0 3 3 3 3\n3 3 3 3 3\n", "raider@a1", "b3")
    assert "pushes hero: a fall of 3" in fulminate(battle, "raider", 4).whys


def test_a_medium_goes_where_its_shout_reaches_its_allies():
    battle = arena(flat(12, 3), "medium@a2 raider@f1 raider@f3", "l2")
    fulminate(battle, "medium", 5)
    assert battle["raider"].held("extra-tooth") and battle["raider-2"].held("extra-tooth")


def test_a_healer_tends_the_ally_who_is_worst_off():
    battle = arena(flat(20, 3), "raider@t2", "b2 a1 a3", discipline="mender")
    battle["second"].hp, battle["third"].hp = battle["second"].max_hp - 1, 0
    fulminate(battle, "hero")
    assert not battle["third"].is_critical


@pytest.mark.parametrize(
    ("temperament", "wounded", "critical"),
    [("merciful", "hero", "hero"), ("fair", "second", "hero"), ("ruthless", "second", "second")],
)
def test_the_temperaments_differ_over_the_wounded_and_the_critical(temperament, wounded, critical):
    def attacked(hero, second):
        battle = arena(flat(3, 1), "raider@b1", "a1 c1")
        battle["hero"].hp, battle["second"].hp = hero or battle["hero"].hp, second
        return fulminate(battle, "raider", 1, temperament).attacked("raider")

    assert attacked(None, 2) == [wounded]
    assert attacked(1, 0) == [critical]
