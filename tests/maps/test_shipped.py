from functools import cache
from typing import get_args

import pytest

from rules.battle.muster import arc_of, rank_of
from rules.battle.scenario import ScenarioKind
from rules.board.board import Terrain
from rules.board.paths import ANY_DISTANCE, Walk
from rules.board.squares import gap
from rules.files.deploying import APART, starting_zone
from rules.files.library import shipped
from rules.files.maps import shipped_maps
from rules.files.staging import load_map, stage
from tools.cli import main
from tools.editor.advice import advise
from tools.simulator import Trial, simulate

loaded = cache(load_map)
each_map = pytest.mark.parametrize("name", shipped_maps())


def used(parts):
    return {part for name in shipped_maps() for part in parts(loaded(name))}


def test_at_least_twelve_ship_under_names_of_their_own():
    assert len(used(lambda map_: [map_.name])) == len(shipped_maps()) >= 12


@each_map
def test_it_passes_the_checker_and_has_a_briefing(name):
    assert main(["check", name]) == 0
    assert loaded(name).briefing


@each_map
def test_the_warband_is_of_its_arc_and_starts_apart_from_the_enemies(name):
    map_ = loaded(name)
    battle, zone = stage(map_), starting_zone(map_, "kadungganan")
    assert arc_of(map_.usual_legend) == battle["kawal"].arc == (map_.arc or 1)
    assert [enemy.id for enemy in battle.standing("enemy") if gap(enemy.squares, zone) < APART] == []


@each_map
def test_every_zone_and_enemy_can_be_reached_on_foot(name):
    map_ = loaded(name)
    reached = Walk(map_.board(), starting_zone(map_, "kadungganan")[0], ANY_DISTANCE).costs
    assert [zone for zone, squares in map_.zones.items() if not any(at in reached for at in squares)] == []
    assert [enemy.type for enemy in map_.enemies if enemy.at not in reached] == []


def test_they_use_every_terrain():
    assert used(lambda map_: map_.terrain) == set(get_args(Terrain))


def test_they_use_every_weather():
    assert used(lambda map_: [map_.weather, *map_.weather_changes.values()]) == set(shipped().names("weather"))


def test_they_use_every_field_trait():
    assert used(lambda map_: [placed.kind for placed in map_.objects]) >= set(shipped().names("field-traits"))


def test_they_use_every_scenario():
    assert used(lambda map_: [map_.scenario]) == set(get_args(ScenarioKind))


def test_they_use_every_arc():
    assert used(lambda map_: [map_.arc or 1]) == {1, 2, 3}


def test_they_hold_at_least_three_chiefs():
    assert len(used(lambda map_: [each.type for each in map_.enemies if rank_of(shipped(), each) == "chief"])) >= 3


@each_map
def test_a_seeded_battle_ends_by_the_last_strike(name):
    map_ = loaded(name)
    (tally,) = simulate(Trial(map_, seed=1), 1)
    assert tally.results.total() == 1
    assert max(tally.strikes) <= map_.stakes(1).last_strike


@each_map
def test_the_editor_finds_nothing_to_warn_of(name):
    assert advise(loaded(name), shipped()).notes == []
