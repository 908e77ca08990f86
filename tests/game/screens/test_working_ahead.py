"""Previews are worked out before the pointer gets to them, and stay quick in a crowd."""

from game.battle import previews
from rules.battle import hand
from rules.board.squares import parse_square
from tests.game.screens.test_perils import aimed, table_with


def shown_at(duel, square):
    duel.point(duel.pixel_of(parse_square(square)))
    return duel.screen.foreseen


def test_a_table_that_pauses_finds_every_preview_ready(duel, monkeypatch):
    monkeypatch.setattr("game.view.canvas.perf_counter", lambda: 0)
    duel.app.patience = 1
    duel.wait(2)
    monkeypatch.setattr(previews, "forecast", None)
    assert any("would reach Raider A" in line.text for line in shown_at(duel, "d4").lines)
    duel.app.patience = None
    duel.press("Skewer")
    assert sum(shown_at(duel, "d3").odds[0].chances) > 0.999


def test_previews_worked_out_ahead_do_not_outlast_a_change(duel, monkeypatch):
    monkeypatch.setattr("game.view.canvas.perf_counter", lambda: 0)
    duel.app.patience = 1
    duel.press("Skewer")
    before = shown_at(duel, "d3").odds[0].fates
    duel.screen.session.overrule(hand.SetNumber(who="raider", what="hp", value=1))
    duel.until_asked()
    duel.press("Skewer")
    (odds,) = shown_at(duel, "d3").odds
    assert before != odds.fates
    assert odds.fates[0][0] > 0.5


def test_space_leaves_the_action_in_hand_while_a_tool_is_open(duel):
    duel.press("Skewer")
    duel.key("sight")
    duel.key("go-on")
    assert duel.screen.intent.armed.action.endswith("skewer")


def test_only_the_first_moves_of_a_crowd_that_replies_are_foreseen():
    crowd = ", ".join(f"{{type: raider, at: {column}1}}" for column in "efgh")
    table = table_with(f"{{type: witch, id: foe, at: b2}}, {{type: trickster, at: c2}}, {crowd}")
    table.overrule(hand.SetNumber(who="foe", what="hp", value=1))
    seen = aimed(table, "foe", "c2")
    assert "More fighters may move in reply" in [line.text for line in seen.lines]
