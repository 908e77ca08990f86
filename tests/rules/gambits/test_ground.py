import pytest

from rules.battle.events import Stepped, WallHit
from rules.battle.reach import apart
from rules.battle.ways import plan_walk
from rules.board.squares import parse_square
from rules.gambits.hazards import Hazards
from rules.gambits.stakes import Stakes
from tests.rules.gambits.arena import arena, flat, fulminate, where


@pytest.mark.parametrize(
    "hazard",
    [
        {"terrain": {"burning": ["b2:c2"]}},
        {"terrain": {"dangerous": ["b2:c2"]}},
        {"terrain": {"chasm": ["b2:c2"]}},
        {"fields": {"thorns": ["b2:c2"]}},
        {"objects": [{"kind": "entangling-vines", "at": "b2"}, {"kind": "entangling-vines", "at": "c2"}]},
    ],
    ids=["fire", "dangerous terrain", "a chasm", "a harmful field", "a trap"],
)
def test_an_enemy_walks_round_a_hazard(hazard):
    record = fulminate(arena(flat(6, 3), "raider@a2", "f2", **hazard), "raider", 1)
    assert record.attacked("raider") == ["hero"]
    assert not {"b2", "c2"} & set(record.trail("raider"))


def test_an_enemy_takes_the_steps_rather_than_jump_off_a_cliff():
    battle = arena("3 0 0 0\n2 1 0 0\n", "raider@a1", "d1")
    record = fulminate(battle, "raider", 1)
    assert record.attacked("raider") == ["hero"]
    assert record.trail("raider")[0] != "b1"


def test_a_path_gives_a_wide_berth_to_one_who_strikes_at_passers_by():
    goal = {"zones": {"gate": ["e2"]}, "objectives": [{"reach": "gate"}]}
    battle = arena(flat(5, 3), "sentinel@c1", "a2", **goal)
    record = fulminate(battle, "hero")
    assert where(battle, "hero") == "e2"
    assert not record.attacked("sentinel")


def test_an_enemy_goes_round_an_obstacle_however_far():
    battle = arena(flat(3, 30), "raider@a1", "c1", terrain={"blocking": ["b1:b29"]})
    attacked = [target for _ in range(6) for target in fulminate(battle, "raider", 1).attacked("raider")]
    assert attacked == ["hero"]


def test_an_enemy_breaks_a_wall_when_there_is_no_way_round():
    walls = [{"at": f"d{row}", "side": "east"} for row in (1, 2, 3)]
    record = fulminate(arena(flat(8, 3), "raider@a2", "h2", walls=walls), "raider", 1, teeth=6)
    assert [event.broke for event in record.events if isinstance(event, WallHit)] == [True]
    assert "attacks the wall: there is no way round" in record.whys


def test_an_enemy_spares_a_wall_that_it_can_walk_round():
    walls = [{"at": f"d{row}", "side": "east"} for row in range(1, 12)]
    record = fulminate(arena(flat(8, 12), "raider@d1", "h1", walls=walls), "raider", 1, teeth=6)
    assert not [event for event in record.events if isinstance(event, WallHit)]


def test_an_enemy_breaks_an_object_that_stops_a_corridor():
    battle = arena(flat(8, 1), "raider@a1", "h1", objects=[{"kind": "crate", "at": "d1"}])
    assert fulminate(battle, "raider", 1).attacked("raider") == ["crate"]


def test_an_enemy_with_no_way_at_all_comes_as_near_as_it_can():
    battle = arena(flat(9, 1), "raider@a1", "i1", terrain={"hindering": ["g1"]})
    fulminate(battle, "raider", 1)
    assert apart(battle["raider"], battle["hero"]) == 3


def test_a_firegecko_among_foes_is_a_better_target_than_any_of_them():
    battle = arena(flat(9, 3), "sharpshooter@a2", "g1 g2 g3", objects=[{"kind": "firegecko", "at": "e2"}])
    assert fulminate(battle, "sharpshooter", 3).attacked("sharpshooter") == ["firegecko"]


def test_a_firegecko_among_friends_is_left_alone():
    gecko = [{"kind": "firegecko", "at": "d2"}]
    battle = arena(flat(9, 3), "sharpshooter@a2 raider@c1 raider@c3", "f2", objects=gecko)
    assert fulminate(battle, "sharpshooter", 3).attacked("sharpshooter") == ["hero"]


def test_fire_is_put_to_an_oil_jar_that_will_light_another_among_foes():
    jars = [{"kind": "oil-jar", "at": "d2"}, {"kind": "oil-jar", "at": "e2"}]
    battle = arena(flat(7, 3), "medium@a2", "f1 f3", objects=jars)
    assert fulminate(battle, "medium", 3).attacked("medium")[0] == "oil-jar"


def test_a_boulder_is_set_rolling_at_a_foe():
    battle = arena(flat(9, 3), "sentinel@a2", "f2", objects=[{"kind": "boulder", "at": "b2"}])
    fulminate(battle, "sentinel", 5)
    assert battle["hero"].hp < battle["hero"].max_hp


@pytest.mark.parametrize("block", [0, 3])
def test_an_enemy_does_not_jump_to_its_death_whatever_its_block(block):
    battle = arena("4 0 0 0 0 0 0 0 0 0 0 0", "raider@a1", "l1")
    battle["raider"].hp, battle["raider"].block = 4, block
    assert not fulminate(battle, "raider", 1).trail("raider")


def test_a_foe_in_easy_reach_below_a_cliff_tempts_nobody_to_its_death():
    battle = arena("4 0 0", "raider@a1", "c1", discipline="tigpana")
    battle["raider"].hp = battle["hero"].hp = 1
    assert not fulminate(battle, "raider", 1, "ruthless").trail("raider")


def test_the_badly_hurt_go_the_long_way_down():
    way_down = "".join(f"3 {step}{' 0' * 14}\n" for step in (*[0] * 13, 2))
    for hp, jumps in ((30, True), (4, False)):
        battle = arena(way_down, "raider@a1", "p1", discipline="tigpana", terrain={"blocking": ["b2:b13"]})
        battle["raider"].hp = battle["raider"].max_hp = hp
        assert (fulminate(battle, "raider", 1).trail("raider")[0] == "b1") is jumps


def test_a_leap_toward_a_far_foe_stops_short_of_a_cliff():
    battle = arena("4 4 4 4 4 0 0 0 0 0 0 0 0 0 0 0", "javelin@a1", "p1")
    battle["javelin"].hp = battle["javelin"].max_hp = 9
    record = fulminate(battle, "javelin", 2)
    assert "leap" in record.used("javelin")
    assert all(step.how == "stride" for step in record.of(Stepped, "javelin") if step.to == parse_square("f1"))


def test_an_enemy_goes_round_a_cliff_too_high_for_one_stride():
    battle = arena("0 4 2 0 0 0 0 0 0 0 0 0 0 0\n" * 12 + flat(14, 1), "raider@a1", "n1")
    assert fulminate(battle, "raider", 1).trail("raider")[:3] == ["a2", "a3", "a4"]


def test_an_enemy_behind_a_file_of_friends_goes_beside_them():
    mud = {"difficult": ["a2:t2"]}
    battle = arena(flat(20, 2), "raider@a1 witch@b1 witch@c1 witch@d1 witch@e1 witch@f1", "t1", terrain=mud)
    assert fulminate(battle, "raider", 1).trail("raider")


def test_a_wound_on_the_way_is_dreaded_more_as_it_takes_more_of_a_life():
    battle = arena("3 0 0 0 0 0\n", "raider@a1", "f1")
    raider, stakes = battle["raider"], Stakes(battle, "enemy")
    walk = plan_walk(battle, raider, "stride", 4)
    toll = Hazards(stakes, raider, walk).toll(walk, (parse_square("b1"),))
    assert toll == pytest.approx(1.5 * stakes.harm(raider, 3), abs=0.01)
