"""The odds of every blow are seen at once, since the side panel cannot be scrolled while pointing."""

import pygame
import pytest

from game.battle.glossary import glossary_for
from game.battle.odds import Odds
from game.battle.odds_chart import show_odds
from game.battle.screen import BattleScreen
from game.ui.column import Column
from rules.board.squares import parse_square
from rules.files.library import shipped
from rules.files.saves import Sitting
from tests.game.screens.test_perils import table_with


def blow(target, chances, reasons=("Faith 5",), fates=()):
    return Odds("Heaven on Earth", target, target, 5, 3, list(reasons), {}, "", list(chances), list(fates))


@pytest.fixture
def written(player, monkeypatch):
    """The lines and paragraphs in which some blows are shown, given so much room."""

    def show(blows, room):
        ui, texts = player.app.ui, []
        monkeypatch.setattr(ui, "text", lambda text, *_, **__: texts.append(text) or pygame.Rect(0, 0, 1, 1))
        monkeypatch.setattr(column := Column(ui, 0, 0, 270), "text", lambda text, *_, **__: texts.append(text))
        show_odds(column, blows, glossary_for(shipped()), room)
        return " | ".join(filter(None, texts))

    return show


BLOWS = [
    blow("Raider A", [0.25, 0.75], fates=[(0.75, "Defeat")]),
    blow("Dagna", [0, 0, 0.1, 0.1, 0.1, 0.3, 0.4], ("Faith 5", "Cover"), [(0.4, "make Critical")]),
] * 2


def test_a_table_says_what_is_shared_once_and_keeps_every_chance(written):
    text = written(BLOWS, 600)
    assert text.startswith("Heaven on Earth | Faith 5 |")
    assert text.count("Faith 5") == 1
    assert "0 | 1 | 2 | 3 | 4 | 5+ | Defeat" in text
    assert "5d10 against 3d8 | Raider A | 25% | 75% | 0% | 0% | 0% | 0% | 75% |" in text
    assert "Dagna | 0% | 0% | 10% | 10% | 10% | 70% | 0% | 40% to make Critical | Cover" in text


def test_with_least_room_a_blow_has_one_line_and_a_tip_with_the_rest(written, player):
    assert "Raider | A | 25 | 75 | 0 | 0 | 0 | 0 | 75% |" in written(BLOWS, 100)
    tip = player.app.ui.spots[-1].tip()
    assert "5d10 against 3d8: Faith 5, Cover" in tip.body
    assert "6 damage: 40.00%" in tip.body


@pytest.mark.parametrize("text_size", [100, 150, 200])
@pytest.mark.parametrize("places", ["d2 d1", "d2 d1 c2", "d2 d1 c2 c1", "d2 d1 c2 e2 c1 e1"])
def test_no_blow_of_a_blast_is_below_the_fold(player, text_size, places):
    enemies = ", ".join(f"{{type: sentinel, at: {at}}}" for at in places.split())
    player.app.settings.text_size = text_size
    player.app.open(BattleScreen(player.app, table_with(enemies, warband="baril-witch"), Sitting("Lane"), shipped()))
    player.until_asked()
    player.press("Impyerno")
    player.screen.put_cursor(parse_square("d2"), None)
    player.wait(2)
    tips = [(spot, spot.tip()) for spot in player.app.ui.spots if spot.scroller == "side" and callable(spot.tip)]
    blows = [spot for spot, tip in tips if tip.title.startswith("Impyerno on")]
    assert len(blows) == len(player.screen.foreseen.odds) >= min(4, len(places.split()))
    assert not any(spot.hidden_by for spot in blows)


def test_new_odds_bring_a_scrolled_panel_back_to_its_top_and_recalled_ones_do_not(duel):
    ui = duel.app.ui
    duel.app.settings.text_size = 200
    duel.wait(2)
    duel.press("Shield Bash")
    ui.scroll("side", 40)
    duel.point(duel.pixel_of(parse_square("d3")))
    assert ui.scrolled["side"] == 0
    duel.point((ui.screen.w - 50, ui.screen.centery))
    duel.send((pygame.MOUSEWHEEL, {"x": 0, "y": -1}))
    duel.wait()
    assert ui.scrolled["side"] > 0
