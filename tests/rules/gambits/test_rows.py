import pytest

from rules.battle.conditions import hold, new_held
from rules.battle.story import tell
from rules.battle.ways import plan_walk
from rules.board.squares import parse_square
from rules.gambits.appraisal import Appraiser
from rules.gambits.passing import past_foes
from rules.gambits.stakes import Stakes
from tests.rules.gambits.arena import arena, flat, fulminate


@pytest.mark.parametrize(
    ("kind", "face", "row"),
    [
        ("raider", 1, "stride stride flurry"),
        ("raider", 4, "stride flurry shove"),
        ("raider", 7, "stride flurry gatling flurry"),
        ("sentinel", 1, "stride stride crusher"),
        ("sentinel", 5, "stride crusher provoke"),
        ("sentinel", 9, "stride great-rampart"),
        ("sharpshooter", 1, "stride stride volley"),
        ("sharpshooter", 3, "push-1 volley aim"),
        ("sharpshooter", 5, "stride sharp-shot"),
        ("witch", 1, "stride hex stride"),
        ("witch", 5, "stride cursed-suggestion hex"),
        ("witch", 9, "stride armor-break"),
        ("medium", 1, "stride stride chant"),
        ("medium", 3, "chant chant stride"),
    ],
)
def test_a_lone_enemy_beside_a_lone_target_carries_out_its_row_as_printed(kind, face, row):
    battle = arena(flat(9, 9), f"{kind}@e5", "f5")
    assert fulminate(battle, kind, face).used(kind) == row.split()


def test_a_step_that_would_do_nothing_becomes_a_stride_and_the_log_says_so():
    record = fulminate(arena(flat(20, 1), "raider@a1", "t1"), "raider", 4)
    assert record.used("raider") == ["stride"] * 3
    assert "sets Flurry aside: it would do nothing" in record.whys


def test_two_strides_are_planned_as_one_toward_the_step_that_follows():
    battle = arena(flat(12, 3), "raider@a2", "j2")
    assert fulminate(battle, "raider", 1).attacked("raider") == ["hero"]


def test_an_enemy_strides_into_line_for_a_line_attack():
    battle = arena(flat(8, 8), "sharpshooter@a1", "f3")
    assert fulminate(battle, "sharpshooter", 5).attacked("sharpshooter") == ["hero"]


def test_a_stride_serves_every_aimed_step_after_it_and_not_only_the_first():
    battle = arena(flat(12, 1), "sharpshooter@a1 witch@d1", "k1")
    assert fulminate(battle, "witch", 5).used("witch") == ["stride", "cursed-suggestion", "hex"]


def test_an_area_is_not_laid_over_an_ally_when_it_can_be_laid_elsewhere():
    battle = arena(flat(7, 7), "sharpshooter@a4 raider@c4", "e4")
    assert fulminate(battle, "sharpshooter", 5).attacked("sharpshooter") == ["hero"]


def test_a_provoked_enemy_attacks_the_provoker_and_not_the_easier_mark():
    battle = arena(flat(7, 3), "raider@c2", "f2 b2")
    battle["second"].hp = 1
    hold(battle, battle["raider"], new_held(battle, "provoke", 2, battle["hero"], None))
    assert fulminate(battle, "raider", 1).attacked("raider") == ["hero"]


def test_the_move_after_a_blow_is_no_reason_to_swing_at_nobody():
    battle = arena(flat(20, 1), "juggernaut@b1", "t1", objects=[{"kind": "boulder", "at": "a1"}])
    assert "axe" not in fulminate(battle, "juggernaut", 7).used("juggernaut")


def test_a_rush_that_hurts_those_passed_goes_through_a_foe_and_not_round_it():
    battle = arena(flat(9, 9), "commandant@e5", "f6", discipline="tigpana")
    battle["commandant"].abilities["spd"] = 0
    assert "f6" in fulminate(battle, "commandant", 3).trail("commandant")


def test_a_guardian_that_is_well_placed_still_steps_aside_to_raise_its_altar():
    battle = arena(flat(9, 9), "vengeful-guardian@e5", "f5", discipline="tigpana")
    fulminate(battle, "vengeful-guardian", 4)
    assert "Altar" in [each.name for each in battle.in_play()]


def test_a_jet_that_floods_its_trail_is_not_spent_standing_still():
    battle = arena(flat(9, 9), "siukuy@e5", "f5", discipline="tigpana")
    assert fulminate(battle, "siukuy", 1).trail("siukuy")


def test_a_stride_that_ends_in_a_teleport_is_logged_only_as_far_as_it_went():
    battle = arena(flat(20, 1), "vengeful-guardian@a1", "t1", terrain={"tall-grass": "c1 r1"})
    record = fulminate(battle, "vengeful-guardian", 4)
    lines = [line.text for event in record.events if (line := tell(event, battle))]
    assert lines[2:4] == ["Vengeful Guardian A teleports to r1", "Before that, Vengeful Guardian A Strides to c1"]


def test_a_way_through_a_foe_is_not_offered_if_it_would_have_to_double_back():
    battle = arena(flat(3, 1), "raider@c1", "a1")
    walk = plan_walk(battle, battle["hero"], "rush", 6, ["passes-enemies", "no-retracing"])
    paths = past_foes(Appraiser(Stakes(battle, "kadungganan")), walk)
    assert paths == [(parse_square("b1"),)]
