import pytest

from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.battle.reach import apart
from rules.board.squares import parse_square
from rules.gambits.autopilot import Autopilot
from tests.rules.gambits.arena import arena, flat, fulminate, where
from tools.simulator import play_out


def penned(elevation, heroes, **keys):
    """The one enemy is shut in the north-west corner, so that only the objective can win the battle."""
    battle = arena(elevation, "sentinel@a1", heroes, terrain={"blocking": ["b1", "a2", "b2"]}, **keys)
    hold(battle, battle["sentinel"], Held("stealth", 99))
    return battle


@pytest.mark.parametrize(
    "keys",
    [
        {"scenario": "capture", "zones": {"capture": ["l6:m7"]}},
        {"scenario": "escort", "zones": {"escape": ["m6:n8"], "kadungganan": ["c7:d8"]}},
        {"zones": {"gate": ["n1"]}, "objectives": [{"reach": "gate"}]},
        {"zones": {"gate": ["m1:n2"]}, "objectives": [{"reach": "gate", "who": "all"}]},
        {"objects": [{"kind": "gong", "id": "gong", "at": "n1"}], "objectives": [{"interact": ["gong"]}]},
        {"objects": [{"kind": "crate", "id": "hoard", "at": "n1"}], "objectives": [{"destroy": ["hoard"]}]},
    ],
    ids=["capture", "escort", "one reaches", "all reach", "interact", "destroy"],
)
def test_the_autopilot_wins_an_objective_that_takes_no_killing(keys):
    battle = penned(flat(14, 8), "a8 b8", **keys)
    play_out(battle, Autopilot())
    assert battle.result == "victory"
    assert battle["sentinel"].is_standing


def test_an_enemy_makes_for_a_capture_zone_rather_than_for_a_far_foe():
    battle = arena(flat(20, 1), "raider@h1", "t1", scenario="capture", zones={"capture": ["a1:b1"]})
    record = fulminate(battle, "raider", 1)
    assert where(battle, "raider") in ("a1", "b1")
    assert "moves to hold a zone" in record.whys


def test_a_zone_is_left_for_later_while_a_foe_has_still_to_be_defeated():
    goals = {"zones": {"gate": ["a1"]}, "objectives": [{"reach": "gate"}, {"defeat": ["all"]}]}
    battle = arena(flat(9, 1), "raider@g1", "c1", **goals)
    fulminate(battle, "hero")
    assert battle["hero"].at > parse_square("c1")


def test_an_enemy_goes_for_the_ward():
    battle = arena(flat(14, 3), "raider@h2", "n2", scenario="defense", objects=[{"kind": "ward", "at": "a1"}])
    assert fulminate(battle, "raider", 1).attacked("raider") == ["ward"]


def test_a_defender_goes_for_the_foe_at_the_ward_and_not_the_nearer_one():
    ward = [{"kind": "ward", "at": "a1"}]
    battle = arena(flat(30, 3), "raider@d2 raider@z2", "r2", scenario="defense", objects=ward)
    fulminate(battle, "hero")
    assert apart(battle["hero"], battle["raider"]) < 10


def test_an_enemy_goes_for_the_escort():
    zones = {"escape": ["a1"], "kadungganan": ["g1"]}
    battle = arena(flat(9, 3), "raider@f2", "e2", scenario="escort", zones=zones)
    battle.place(battle["escort"], battle["raider"].at + 1)
    assert fulminate(battle, "raider", 1).attacked("raider") == ["escort"]


@pytest.mark.parametrize(("strike", "storms"), [(1, False), (6, True)])
def test_enemies_storm_the_zone_as_a_last_stand_runs_out(strike, storms):
    battle = arena(flat(12, 1), "raider@h1", "i1", scenario="last-stand", zones={"last-stand": ["a1:b1"]})
    battle.rhythm.strike = strike
    fulminate(battle, "raider", 1)
    assert (where(battle, "raider") in ("a1", "b1")) == storms


def test_an_enemy_runs_for_the_zone_that_would_lose_the_kadungganan_the_battle():
    keys = {"zones": {"gate": ["a1"]}, "losses": [{"reach": "gate", "who": "enemy"}]}
    battle = arena(flat(14, 1), "raider@h1", "n1", **keys)
    fulminate(battle, "raider", 1)
    assert where(battle, "raider") == "a1"


def test_a_guard_is_not_drawn_off_by_the_other_sides_objects():
    objects = [{"kind": "tree", "id": "shrine", "at": "a1"}, {"kind": "tree", "id": "theirs", "at": "c1"}]
    battle = arena(flat(20, 2), "raider@b2", "t1", objects=objects, objectives=[{"destroy": "shrine"}])
    battle["theirs"].team = "kadungganan"
    fulminate(battle, "raider", 1)
    assert apart(battle["raider"], battle["hero"]) < 10
