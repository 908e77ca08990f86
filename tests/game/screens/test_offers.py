"""A Buwaya Lancer beside another fighter is offered River God before every Stride."""

import pytest

from game.battle.screen import BattleScreen
from game.battle.sheets import card_of_action
from rules.battle.battle import Turn
from rules.battle.choices import Act, Trace
from rules.battle.hand import SendNext, SetCondition, make
from rules.battle.muster import Recruit, ready_made
from rules.battle.table import Table
from rules.board.squares import name_of, parse_square
from rules.files.library import Library, Source, shipped
from rules.files.saves import Sitting
from rules.files.staging import Lineup, read_map, stage
from tests.game.conftest import YARD


@pytest.fixture
def lancer(player):
    lineup = Lineup([ready_made(shipped(), "buwaya-lancer", 8)], [Recruit(type="raider")])
    battle = stage(read_map(YARD, "yard", shipped()), lineup, 1)
    battle.place(battle["buwaya-lancer"], parse_square("c3"))
    battle.place(battle["raider"], parse_square("d3"))
    battle.rhythm.strike, battle.rhythm.open, battle.turn = 1, True, Turn("buwaya-lancer")
    player.app.open(BattleScreen(player.app, Table(battle), Sitting("Yard"), shipped()))
    player.until_asked()
    return player


def where(player):
    player.until_asked()
    return name_of(player.screen.session.table.battle["buwaya-lancer"].at)


def test_a_click_strides_once_the_offer_is_declined(lancer, drawn):
    lancer.point(lancer.pixel_of(parse_square("a5")))
    assert "Can add: River God" in drawn
    lancer.click_square(parse_square("a5"))
    assert where(lancer) == "c3"
    lancer.press("No")
    assert where(lancer) == "a5"
    lancer.press("Undo")
    assert where(lancer) == "c3"
    assert isinstance(lancer.screen.intent.choice, Act)


def test_an_offer_that_is_always_declined_costs_no_click(lancer):
    lancer.app.settings.habits["buwaya-lancer/river-god"] = "never"
    lancer.click_square(parse_square("a5"))
    assert where(lancer) == "a5"


def test_the_way_is_chosen_afresh_once_the_offer_is_taken(lancer):
    lancer.click_square(parse_square("a5"))
    lancer.press("Yes")
    lancer.until_asked()
    lancer.press("Portrait of Raider A")
    assert where(lancer) == "c3"
    assert isinstance(lancer.screen.intent.choice, Trace)


def test_two_rows_of_actions_leave_every_square_in_sight(lancer):
    screen = lancer.screen
    buttons = [lancer.app.ui.find(label).rect for label in ("Stride", "End")]
    assert buttons[0].y < buttons[1].y
    assert screen.place_of(parse_square("h6"))[1] + screen.view.square_width // 4 < buttons[0].y


FEINT = b"""
abilities: {hp: 10, brv: 3, fth: 3, pos: 3, res: 3, spd: 3}
actions:
  feint:
    do:
      - {may: yes, inflict: {status: stop, target: {enemy: 1}}}
      - attack: {target: {enemy: 1}}
"""


def test_a_click_meant_for_a_later_step_does_not_aim_the_step_that_was_offered(player):
    library = Library([Source("enemies", "brew", "brew.yaml", FEINT)])
    lineup = Lineup([ready_made(library, "kawal")], [Recruit(type="raider")])
    battle = stage(read_map(YARD, "yard", library), lineup, 1, library)
    battle.place(battle["raider"], parse_square("d3"))
    battle["kawal"].techniques += ("brew/feint",)
    battle.rhythm.strike, battle.rhythm.open, battle.turn = 1, True, Turn("kawal")
    player.app.open(BattleScreen(player.app, Table(battle), Sitting("Yard"), library))
    player.until_asked()
    player.press("Feint")
    player.press("Portrait of Raider A")
    player.until_asked()
    player.press("Yes")
    player.until_asked()
    assert not battle["raider"].held("stop")
    assert player.screen.intent.choice.verb.word == "inflict"


def test_an_offer_to_use_an_action_shows_that_actions_card(player, drawn):
    lineup = Lineup([ready_made(shipped(), key) for key in ("kawal", "mender")], [Recruit(type="raider")])
    battle = stage(read_map(YARD, "yard", shipped()), lineup, 1)
    battle.place(battle["mender"], battle["kawal"].at + 1)
    make(battle, SetCondition(who="kawal", key="slow", stacks=1))
    make(battle, SendNext(who="kawal"))
    player.app.open(BattleScreen(player.app, Table(battle), Sitting("Yard"), shipped()))
    player.until_asked()
    card = card_of_action(shipped(), player.screen.intent.choice.steps[0].verb.action)
    assert card.title == "Cleansing Mixture"
    assert card.body in drawn
