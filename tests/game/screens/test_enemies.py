"""The bestiary and the encounter builder."""

from functools import partial

import pygame
import pytest

from game.screens.encounter import RecruitDialog, TypePicker
from game.screens.picker import Picker
from rules.battle.muster import Recruit
from rules.files.library import shipped

SEARCH = "Search by name, Origin, Style or rank"


def until_listed(player):
    while not player.screen.catalogue.is_whole:
        player.wait()


def listed(player):
    return [spot.label for spot in player.app.ui.focusable if spot.scroller == "bestiary types"]


@pytest.fixture
def bestiary(player):
    player.press("Bestiary")
    until_listed(player)
    return player


@pytest.fixture
def encounter(player):
    player.press("New battle")
    player.press("Build an encounter")
    player.press("Clear")
    until_listed(player)
    return player


def test_the_arrow_keys_turn_to_the_page_of_every_type(bestiary):
    seen = set()
    for _ in range(95):
        bestiary.key(key=pygame.K_DOWN)
        seen.add(bestiary.screen.kind.key)
    assert seen == set(shipped().names("enemies"))


@pytest.mark.parametrize(
    ("search", "found"),
    [("LANC", ["Lancer"]), ("pale king chief", ["Demiurge"]), ("akai sentinel", ["Knight"]), ("zzz", [])],
)
def test_the_bestiary_is_searched_by_name_origin_style_and_rank(bestiary, search, found):
    bestiary.press(SEARCH)
    bestiary.type(search)
    assert listed(bestiary) == found


def test_filters_combine_and_switch_off(bestiary):
    bestiary.press("Virbanwa")
    bestiary.press("Minion")
    assert listed(bestiary) == ["Conscript"]
    assert bestiary.screen.kind.key == "conscript"
    bestiary.press("Virbanwa")
    assert listed(bestiary) == ["Conscript", "Slave", "Wandering Kalag"]


def test_the_score_is_counted_as_enemies_are_added_and_they_are_the_ones_fought(encounter):
    player = encounter
    player.press("Assassin")
    player.press("Assassin +1")
    assert player.screen.score == 2
    for label in ("Assassin", "Brave", "Beast", "Avian", "Done"):
        player.press(label)
    assert player.screen.score == 4
    for label in ("Assassin -1", "Fight these", "Ruthless", "Fight"):
        player.press(label)
    (enemy,) = player.screen.battle.standing("enemy")
    assert (enemy.kind, enemy.rank, bool(enemy.held("beast/avian"))) == ("assassin", "brave", True)
    assert player.screen.sitting.temperament == "ruthless"


def test_a_roll_fills_the_budget_from_the_origin_that_is_switched_on(encounter):
    for label in ("Akai", "Hard: 8", "Roll them all"):
        encounter.press(label)
    assert encounter.screen.score == 8
    assert {shipped().kind(recruit.type).origin for recruit in encounter.screen.enemies} == {"akai"}


def test_a_roll_keeps_the_companions(encounter):
    for label in ("Balyan", "Balyan", "Companion", "Done", "Roll them all"):
        encounter.press(label)
    assert [recruit.type for recruit in encounter.screen.enemies if recruit.rank == "companion"] == ["balyan"]


def test_going_back_asks_before_an_encounter_is_lost(encounter):
    encounter.press("Assassin")
    encounter.key("back")
    encounter.press("Fight these")
    encounter.key("back")
    encounter.press("Stay")
    assert [recruit.type for recruit in encounter.screen.recruits] == ["assassin"]


def test_a_companion_fights_beside_the_warband(encounter):
    for label in ("Balyan", "Balyan", "Companion", "Done", "Assassin", "Fight these", "Fight"):
        encounter.press(label)
    assert encounter.screen.battle["balyan"].team == "kadungganan"


def test_the_recruit_dialog_keeps_the_square_and_drops_what_no_longer_applies(player):
    made, before = [], Recruit(type="raider", id="boss", at=3, rank="brave", templates=("beast",), picks=("avian",))
    player.app.open(RecruitDialog(player.app, before, made.append))
    player.wait()
    player.press("Beast")
    player.press("Change the type")
    until_listed(player)
    player.press("Aswang")
    player.press("Done")
    assert made == [Recruit(type="aswang", id="boss", at=3)]


def test_enter_takes_the_one_whose_very_name_was_typed(player):
    picked = []
    types = TypePicker(player.app, picked.append)
    while not types.catalogue.is_whole:
        types.update(0)
    weathers = partial(Picker, player.app, "", {"thunderstorm": "Thunderstorm", "storm": "Storm"}, picked.append)
    for picker, text in ((lambda: types, "witch"), (weathers, "storm")):
        player.app.open(picker())
        player.wait()
        player.type(text)
        player.key(key=pygame.K_RETURN)
    assert picked == ["witch", "storm"]
