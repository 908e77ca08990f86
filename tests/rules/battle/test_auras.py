from rules.battle.auras import auras_of
from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.board.squares import name_of
from tests.rules.gambits.arena import arena, flat


def auras(battle, who):
    return {name: " ".join(map(name_of, sorted(squares))) for name, squares in auras_of(battle, battle[who]).items()}


def test_a_burst_aura_stops_at_a_wall():
    battle = arena(flat(7, 1), "saint@d1", "g1", walls=[{"at": "c1", "side": "west"}])
    assert auras(battle, "saint") == {"Guidance": "c1 d1 e1 f1"}


def test_watched_squares_leave_out_those_too_high_to_be_adjacent():
    assert auras(arena("2 0 1 0", "sentinel@b1", "d1"), "sentinel") == {"Vigil": "b1 c1"}


def test_ground_that_is_dangerous_to_foes_is_an_aura():
    battle = arena(flat(5, 2), "estrella-hidalgo@b1", "e1")
    assert auras(battle, "estrella-hidalgo")["Astral Steed"] == "a1 d1 a2 d2"


def test_a_muted_trait_has_no_aura():
    battle = arena(flat(5, 1), "mangalayo@a1", "e1")
    assert auras(battle, "mangalayo")
    hold(battle, battle["mangalayo"], Held("dead/pile-of-grudges"))
    assert not auras(battle, "mangalayo")


def test_watched_squares_stop_at_a_wall():
    battle = arena(flat(4, 1), "sentinel@b1", "d1", walls=[{"at": "b1", "side": "west"}])
    assert auras(battle, "sentinel") == {"Vigil": "b1 c1"}
