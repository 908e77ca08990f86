"""From a map to a battle that is ready to begin."""

from itertools import product

import pytest

from rules.battle.muster import Kadungganan
from rules.battle.reach import apart
from rules.board.squares import name_of
from rules.files.deploying import APART, NoRoom
from rules.files.library import shipped
from rules.files.staging import Lineup, read_map, stage
from tests.rules.play import staged


def flat(side, more=""):
    rows = "\\n".join(["0 " * side] * side)
    return read_map(f'{{elevation: "{rows}", {more}}}'.encode(), "flat", shipped())


def test_a_fighter_among_the_companions_is_a_companion_unless_given_a_rank():
    battle = staged(companions=["sentinel", {"type": "sentinel", "rank": "standard"}])
    assert [(each.rank, each.max_hp) for each in (battle["sentinel"], battle["sentinel-2"])] == [
        ("companion", 14),
        ("standard", 7),
    ]


def test_an_id_that_the_map_gives_is_taken_by_nobody_else():
    battle = staged([{"type": "raider", "id": "mender"}])
    assert (battle["mender"].kind, battle["mender-2"].role) == ("raider", "kadungganan")


def test_a_sheet_and_a_map_that_claim_one_id_are_refused():
    lineup = Lineup([Kadungganan(name="Dagna", id="raja", discipline="kawal")])
    with pytest.raises(NoRoom, match="both have the id 'raja'"):
        stage(flat(8, "enemies: [{type: raider, id: raja}]"), lineup)


@pytest.mark.parametrize("seed", [50, 105, 160])
def test_sides_with_no_zones_start_well_apart_on_a_small_map(seed):
    battle = stage(flat(10), seed=seed)
    assert min(apart(*pair) for pair in product(*map(battle.standing, ("kadungganan", "enemy")))) >= APART
    assert battle.seed == seed


@pytest.mark.parametrize("seed", [2, 5, 7])
def test_an_attempt_that_leaves_a_giant_no_room_gives_way_to_one_that_did(seed):
    battle = stage(flat(5, "enemies: [{type: lancer, size: 3}]"), seed=seed)
    assert all(fighter.in_play for fighter in battle.fighters.values())


@pytest.mark.parametrize("seed", range(5))
def test_the_seed_puts_nobody_in_deep_water_while_there_is_land(seed):
    text = "{elevation: %s, terrain: {swimmable: 'a1:e1'}, zones: {enemies: 'a1:f1', kadungganan: n1}, %s}"
    map_ = read_map((text % ("0 " * 14, "warband: kawal, enemies: raider")).encode(), "lake", shipped())
    assert name_of(stage(map_, seed=seed)["raider"].at) == "f1"
