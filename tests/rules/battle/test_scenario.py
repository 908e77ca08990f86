"""How each Scenario and each kind of Goal ends, with everyone standing still unless a test moves them."""

import pytest

from rules.battle.choices import Confirm, Deed, resolve
from rules.battle.events import Arrived, StrikeBegan, WeatherChanged
from rules.battle.hand import Declare
from rules.battle.harm import defeat
from rules.battle.table import Table
from rules.board.squares import name_of, parse_square
from tests.rules.play import idle, idle_until, put, staged, to_strike, to_turn

MIDDLE = ["d4:f6"]
WARD = {"kind": "ward", "at": "d3"}


def ending(table):
    battle = idle_until(table).battle
    return battle.result, battle.rhythm.strike


def without(battle, *names):
    for name in names:
        resolve(defeat(battle, battle[name], None), lambda _: None)
    return battle


def arrivals(table):
    """The Strike in which each reinforcement came."""
    strike, came = 0, {}
    for event in table.events:
        strike = event.strike if isinstance(event, StrikeBegan) else strike
        came |= {event.who: strike} if isinstance(event, Arrived) else {}
    return came


def test_a_skirmish_is_won_by_defeating_every_enemy():
    assert ending(Table(without(staged(), "raider"))) == ("victory", 1)


def test_a_skirmish_is_lost_with_the_last_kadungganan():
    assert ending(Table(without(staged(), "mender"))) == ("defeat", 1)


def test_a_skirmish_is_lost_when_strike_8_ends_though_critical_is_not_defeated():
    battle = staged()
    battle["mender"].hp = 0
    assert ending(Table(battle)) == ("defeat", 8)


@pytest.mark.parametrize(
    ("squares", "result"),
    [({"mender": "d4"}, "victory"), ({"raider": "d4"}, "defeat"), ({"mender": "d4", "raider": "f6"}, "stalemate")],
)
def test_capture_goes_to_the_side_with_more_points_after_strike_5(squares, result):
    assert ending(Table(put(staged(scenario="capture", zones={"capture-1": MIDDLE}), **squares))) == (result, 5)


def test_capture_counts_each_fighter_even_partly_in_a_zone_as_each_strike_ends():
    zones = {"capture-1": MIDDLE, "capture-2": ["a1:b1"]}
    battle = put(staged([{"type": "raider", "size": 2, "at": "b6"}], 2, scenario="capture", zones=zones), raider="c6")
    table = to_strike(Table(battle), 3)
    assert battle.scenario.standings(table.battle)[0].text == "Capture 4 : 2"


@pytest.fixture
def escort():
    return put(staged(warband=2, scenario="escort", zones={"escape": ["a1:c3"]}), escort="a2")


def escape(table, name):
    to_turn(table, name).answer(Deed(name, "escape"))
    return table


def test_the_escort_escapes_with_an_adjacent_kadungganan_and_the_rest_must_follow(escort):
    table = escape(Table(escort), "mender")
    assert table.battle["escort"].escaped
    assert table.battle.result is None
    assert ending(escape(table, "mender-2")) == ("victory", 1)


def test_those_who_do_not_escape_are_left_behind_in_a_victory(escort):
    assert ending(escape(Table(escort), "mender")) == ("victory", 6)


def test_an_escort_beside_an_enemy_does_not_escape(escort):
    table = escape(Table(put(escort, raider="a3")), "mender")
    assert not table.battle["escort"].escaped


def test_no_one_escapes_from_outside_the_zone(escort):
    table = to_turn(Table(put(escort, mender="e1")), "mender")
    assert table.choice.fault(Deed("mender", "escape"))


def test_an_escort_is_lost_when_strike_6_ends(escort):
    assert ending(Table(escort)) == ("defeat", 6)


def test_a_fallen_escort_is_a_stalemate(escort):
    assert ending(Table(without(escort, "escort"))) == ("stalemate", 1)


@pytest.mark.parametrize(
    ("gone", "expected"),
    [
        ((), ("victory", 8)),
        (("ward",), ("victory", 8)),
        (("ward", "ward-2"), ("defeat", 1)),
        (("mender",), ("stalemate", 1)),
    ],
)
def test_a_defense_is_won_while_any_ward_stands_after_strike_8(gone, expected):
    battle = staged(scenario="defense", objects=[WARD, WARD | {"at": "a3"}])
    assert ending(Table(without(battle, *gone))) == expected


@pytest.mark.parametrize(("inside", "result"), [(3, "victory"), (4, "defeat")])
def test_a_last_stand_loses_one_of_4_points_for_each_enemy_in_the_zone_after_strike_6(inside, result):
    enemies = [{"type": "raider", "at": at} for at in ("d4", "e4", "f4", "d5")[:inside]]
    assert ending(Table(staged(enemies, scenario="last-stand", zones={"last-stand": MIDDLE}))) == (result, 6)


def test_before_a_last_stand_a_kadungganan_may_lay_terrain_within_2_squares_of_the_zone():
    table = Table(staged(scenario="last-stand", zones={"last-stand": MIDDLE}))
    table.answer(True)
    offered = set(map(name_of, table.choice.options))
    assert ("b2" in offered, "a2" in offered, "e5" in offered) == (True, False, False)
    table.answer(parse_square("b2"))
    table.answer("Difficult terrain")
    assert table.battle.board.terrain_at(parse_square("b2")) == {"difficult"}


def test_reinforcements_come_on_their_strike_to_their_zone():
    due = {"type": "witch", "strike": 4, "zone": "gate"}
    table = to_strike(Table(staged(reinforcements=[due], zones={"gate": ["h4"]})), 5)
    assert (arrivals(table), name_of(table.battle["witch"].at)) == ({"witch": 4}, "h4")


def test_the_reinforcements_of_a_defense_come_to_the_edge_from_strike_3():
    table = to_strike(Table(staged(scenario="defense", objects=[WARD], reinforcements=["witch"])), 4)
    assert arrivals(table) == {"witch": 3}
    assert set(name_of(table.battle["witch"].at)) & set("ah18")


@pytest.mark.parametrize(("keys", "most"), [({}, 4), ({"cap": 2}, 2)])
def test_reinforcements_wait_at_the_cap_of_three_more_than_the_warband(keys, most):
    table = to_strike(Table(staged(reinforcements=["witch"] * 6, **keys)), 3)
    assert len(table.battle.standing("enemy")) == most
    without(table.battle, "witch")
    assert len(to_strike(table, 4).battle.standing("enemy")) == most
    assert max(arrivals(table).values()) == 4


def test_a_skirmish_is_not_won_while_reinforcements_are_to_come():
    assert to_strike(Table(without(staged(reinforcements=["witch"]), "raider")), 2).battle.result is None


def test_the_weather_changes_as_its_strike_begins():
    table = to_strike(Table(staged(weather_changes={3: "storm"})), 2)
    assert table.battle.weather == "clear"
    assert to_strike(table, 3).battle.weather == "storm"
    assert sum(isinstance(event, WeatherChanged) for event in table.events) == 1


def with_goals(*objectives, **keys):
    enemies = [{"type": "raider", "id": "raider"}, {"type": "witch", "id": "witch"}]
    gong = {"kind": "gong", "id": "gong", "at": "a2"}
    return staged(enemies, 2, objectives=list(objectives), objects=[gong], zones={"ford": MIDDLE}, **keys)


@pytest.mark.parametrize(("gone", "result"), [("witch", "victory"), ("raider", "defeat")])
def test_a_goal_to_defeat_is_met_by_its_target_alone(gone, result):
    assert ending(Table(without(with_goals({"defeat": "witch"}), gone)))[0] == result


def test_a_goal_to_destroy_is_met_when_the_object_is_gone():
    assert ending(Table(without(with_goals({"destroy": "gong"}), "gong"))) == ("victory", 1)


def test_a_goal_to_survive_is_met_when_its_strike_ends():
    assert ending(Table(with_goals({"survive": 3}))) == ("victory", 3)


def test_a_goal_to_protect_loses_the_battle_when_it_fails():
    assert ending(Table(without(with_goals({"protect": "gong"}, {"survive": 2}), "gong"))) == ("defeat", 1)


def test_a_goal_to_interact_is_met_by_interacting():
    table = to_turn(Table(with_goals({"interact": "gong"})), "mender")
    table.answer(Deed("mender", "interact"))
    table.answer("gong")
    assert table.battle.result == "victory"


@pytest.mark.parametrize(
    ("who", "squares", "result"),
    [
        ("any", {"mender": "d4"}, "victory"),
        ("all", {"mender": "d4"}, "defeat"),
        ("all", {"mender": "d4", "mender_2": "e4"}, "victory"),
    ],
)
def test_a_goal_to_reach_a_zone_counts_any_or_all_of_the_warband(who, squares, result):
    assert ending(Table(put(with_goals({"reach": "ford", "who": who}), **squares)))[0] == result


def test_a_goal_in_free_words_is_met_when_the_table_declares_it():
    table = Table(with_goals({"declared": "Win them over"}))
    idle(table)
    assert table.battle.result is None
    table.overrule(Declare(goal="Win them over"))
    assert ending(table) == ("victory", 1)


def test_every_objective_must_be_met():
    assert ending(Table(without(with_goals({"defeat": "witch"}, {"survive": 2}), "witch"))) == ("victory", 2)


def test_a_loss_condition_loses_the_battle_at_once():
    battle = with_goals({"survive": 3}, losses=[{"reach": "ford", "who": "enemy"}])
    assert ending(Table(put(battle, raider="d4"))) == ("defeat", 1)


def test_a_loss_is_worded_as_what_befalls_and_not_as_a_task():
    battle = with_goals({"defeat": "witch"}, losses=[{"destroy": "gong"}])
    (loss,) = battle.scenario.standings(battle, battle.scenario.losses)
    assert loss.text == f"{battle['gong'].name} is destroyed"


def test_goals_tell_like_objects_apart_by_their_squares():
    gongs = [{"kind": "gong", "id": "near", "at": "c3"}, {"kind": "gong", "id": "far", "at": "f5"}]
    battle = staged(objects=gongs, objectives=[{"destroy": "far"}, {"protect": "near"}])
    assert [each.text for each in battle.scenario.standings(battle)] == ["Destroy Gong on f5", "Protect Gong on c3"]


def test_a_sub_objective_neither_wins_nor_loses_the_battle():
    battle = with_goals({"survive": 2}, sub_objectives=[{"protect": "gong"}, {"defeat": "witch", "reward": "A mutya"}])
    assert ending(Table(without(battle, "gong", "witch"))) == ("victory", 2)
    assert [each.met for each in battle.scenario.standings(battle, battle.scenario.sub_objectives)] == [False, True]


def test_protect_among_the_losses_loses_only_when_that_one_falls():
    keys = {"companions": [{"type": "medium", "id": "healer", "at": "h1"}], "losses": [{"protect": "healer"}]}
    assert ending(Table(without(staged(**keys), "raider"))) == ("victory", 1)
    assert ending(Table(without(staged(**keys), "healer"))) == ("defeat", 1)


def test_a_goal_to_defeat_all_and_an_object_wants_both():
    keys = {"objects": [{"kind": "gong", "id": "gong", "at": "d4"}], "objectives": [{"defeat": ["all", "gong"]}]}
    assert ending(Table(without(staged(**keys), "raider"))) == ("defeat", 8)
    assert ending(Table(without(staged(**keys), "raider", "gong"))) == ("victory", 1)


def test_a_reinforcement_due_after_the_last_strike_is_not_waited_for():
    assert ending(Table(without(staged(reinforcements=[{"type": "witch", "strike": 9}]), "raider"))) == ("victory", 1)


def test_a_demon_that_merges_is_not_defeated_for_a_goal_until_its_host_is():
    demons = [{"type": "warrior-demon", "id": name, "played": True} for name in "abc"]
    table = Table(staged(demons, objectives=[{"defeat": "a"}]))
    idle_until(table, lambda: isinstance(table.choice, Confirm) and table.battle.rhythm.strike == 2)
    table.answer(True)
    assert (table.battle["a"].defeated, table.battle.result) == (True, None)
    assert ending(Table(without(table.history[-1].battle.copy(), "c"))) == ("victory", 2)


def test_one_who_has_escaped_from_a_zone_has_reached_it():
    battle = staged(warband=2, zones={"gate": "a1"}, objectives=[{"reach": "gate"}])
    battle.place(battle["mender"], None)
    assert not battle.scenario.standings(battle)[0].met
    battle["mender"].escaped = True
    assert battle.scenario.standings(battle)[0].met
