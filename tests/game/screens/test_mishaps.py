import pytest

from game.battle.screen import BattleScreen
from game.mishaps import Mishaps
from game.ui.screen import Message
from rules.battle import abilities, actions, fulmination, hooks, scenario, ways
from rules.battle.abilities import beats
from rules.battle.battle import Turn
from rules.battle.muster import Recruit, ready_made
from rules.battle.table import Table
from rules.board import sight
from rules.board.squares import name_of, parse_square
from rules.effects.verbs.attacks import MakeAttack
from rules.files.folders import home
from rules.files.library import Library, Source
from rules.files.saves import Sitting, load_save
from rules.files.staging import Lineup, read_map, stage
from tests.game.conftest import YARD
from tools.monkey import Monkey

ECHO = b"""
abilities: {hp: 10, brv: 3, fth: 3, pos: 3, res: 3, spd: 3}
traits: {echo: {modifiers: [{brv: self.brv}]}}
actions: {loop: {do: [use: loop]}}
"""


@pytest.fixture
def recovering(player):
    player.app.mishaps.strict = False


@pytest.fixture
def brew(player, recovering):
    """A Kawal with three Beats, and on d3 an enemy whose BRV depends on itself."""

    def begin(*techniques):
        library = Library([Source("enemies", "brew", "brew.yaml", ECHO)])
        lineup = Lineup([ready_made(library, "kawal")], [Recruit(type="brew")])
        battle = stage(read_map(YARD, "yard", library), lineup, 1, library)
        battle.place(battle["brew"], parse_square("d3"))
        battle["kawal"].techniques += techniques
        battle.rhythm.strike, battle.rhythm.open, battle.turn = 1, True, Turn("kawal")
        player.app.open(screen := BattleScreen(player.app, Table(battle), Sitting("Yard"), library))
        player.until_asked()
        return screen

    return begin


def broken(*_, **__):
    raise ZeroDivisionError("a broken rule")


def test_an_error_in_a_rule_goes_back_tells_the_table_and_leaves_a_save_that_reproduces_it(
    duel, recovering, monkeypatch
):
    monkeypatch.setattr(MakeAttack, "run", broken)
    screen = duel.screen
    duel.press("Shield Bash")
    duel.press("Use it: 1 Beat")
    assert isinstance(duel.screen, Message)
    assert "a broken rule" in duel.screen.text
    battle = screen.session.table.battle
    assert beats(battle, battle["kawal"]) == 3
    with pytest.raises(ZeroDivisionError):
        load_save(next(home("reports").glob("*.agung")))


def test_a_sheet_that_cannot_be_worked_out_is_told_of_once_and_play_goes_on(player, brew):
    screen = brew()
    player.point(player.pixel_of(parse_square("d3"), lambda pick: pick.piece == "brew"))
    player.wait()
    assert "Echo depends on itself" in player.screen.text
    assert "brew" in load_save(next(home("reports").glob("*.agung"))).table.battle.fighters
    player.press("OK")
    player.click_square(parse_square("a5"))
    player.until_asked()
    assert player.screen is screen
    assert name_of(screen.session.table.battle["kawal"].at) == "a5"


def test_a_broken_action_is_greyed_and_the_others_can_be_taken(player, brew):
    brew("brew/loop")
    assert "Loop depends on itself" in player.screen.text
    player.press("OK")
    assert not player.sees("Loop")
    assert player.sees("Skewer")


@pytest.mark.parametrize(
    "rule",
    [
        hooks.has,
        sight._look,
        abilities.ability,
        abilities.beats,
        ways.plan_walk,
        actions.why_barred,
        scenario.Scenario.standings,
        fulmination.gambits_of,
    ],
)
def test_no_broken_rule_closes_the_window_or_bars_the_way_out(duel, recovering, monkeypatch, rule):
    # By its code, since every module has its own name for the function.
    monkeypatch.setattr(rule, "__code__", broken.__code__)
    for command in ("threat", "sight", "next-target", "back", "action-2", "next-target", "choose", "undo", "go-on"):
        duel.key(command)
        while isinstance(duel.screen, Message):
            duel.press("OK")
    Monkey(duel.app, 0).go_home()
    assert len(duel.app.screens) == 1


def test_in_tests_an_error_is_raised():
    with pytest.raises(ZeroDivisionError), Mishaps(lambda: None).guard():
        broken()
