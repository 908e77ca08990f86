import pytest

from game.battle.screen import BattleScreen
from game.ui import paint
from rules.battle.battle import Turn
from rules.battle.muster import Recruit, ready_made
from rules.battle.table import Table
from rules.board.squares import parse_square
from rules.files.library import shipped
from rules.files.saves import Sitting
from rules.files.staging import Lineup, read_map, stage
from tests.game.player import Player

YARD = b"""
elevation: |
  0 0 0 0 0 0 0 0
  0 0 0 0 0 0 0 0
  0 0 0 0 0 0 0 0
  0 0 0 0 0 0 0 0
  0 0 0 0 0 0 0 0
  0 0 0 0 0 0 0 0
zones: {kadungganan: [c3, b5], enemies: [h3]}
"""


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("AGUNG_HOME", str(tmp_path / "home"))


@pytest.fixture
def player():
    player = Player()
    yield player
    player.leave()


@pytest.fixture
def duel(player):
    """A Kawal on c3 with three Beats, and a Raider beside it on d3."""
    library = shipped()
    battle = stage(read_map(YARD, "yard", library), Lineup([ready_made(library, "kawal")], [Recruit(type="raider")]), 1)
    battle.place(battle["kawal"], parse_square("c3"))
    battle.place(battle["raider"], parse_square("d3"))
    battle.rhythm.strike, battle.rhythm.open, battle.turn = 1, True, Turn("kawal")
    player.app.open(BattleScreen(player.app, Table(battle), Sitting("Yard"), library))
    player.until_asked()
    return player


@pytest.fixture
def skewer(duel):
    """Has the Kawal Skewer the Raider, with real dice that show the faces given."""

    def roll(attack, defence):
        session = duel.screen.session
        session.sitting.real_dice |= {"kawal", "enemy"}
        duel.press("Skewer")
        duel.click_square(parse_square("d3"))
        session.answer(attack)
        session.answer(defence)
        duel.until_asked()

    return roll


@pytest.fixture
def awaiting_tokens(duel, skewer):
    """The Kawal has rolled one Hit with Skewer, the Raider no Defend, and the Kawal has a Token."""
    skewer([6, 1, 1, 1], [1, 1, 1])
    return duel


@pytest.fixture
def drawn(monkeypatch):
    """Every paragraph that is drawn."""
    texts, real = [], paint.paragraph
    monkeypatch.setattr(paint, "paragraph", lambda text, *rest, **more: texts.append(text) or real(text, *rest, **more))
    return texts
