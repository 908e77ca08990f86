from itertools import count

import pytest

from rules.battle import hand
from rules.battle.muster import Recruit
from rules.board.squares import parse_square
from rules.gambits.threat import threat


def test_the_sight_tool_names_what_blocks_the_line(duel, drawn):
    duel.press("Sight")
    duel.point(duel.pixel_of(parse_square("g3")))
    duel.wait()
    assert "Blocked by Raider A" in drawn


def test_the_sight_tool_names_what_gives_cover(duel, drawn):
    duel.screen.session.overrule(hand.Paint(at=parse_square("c6"), terrain="cover"))
    duel.press("Sight")
    duel.point(duel.pixel_of(parse_square("c6")))
    duel.wait()
    assert "Covered by the terrain on c6" in drawn


def test_threat_is_shown_only_once_every_enemy_is_counted(duel, monkeypatch):
    duel.screen.session.overrule(hand.Add(recruit=Recruit(type="witch"), team="enemy", at=parse_square("h1")))
    duel.until_asked()
    duel.app.patience = 0
    monkeypatch.setattr("game.view.canvas.perf_counter", count().__next__)
    duel.key("threat")
    assert duel.screen.tool.waiting
    while duel.screen.tool.waiting:
        assert duel.screen.tool.chances == {}
        duel.wait()
    battle = duel.screen.playback.shown
    assert duel.screen.tool.chances == pytest.approx(threat(battle, battle.standing("enemy")))


def test_threat_worked_out_ahead_is_of_the_battle_as_it_now_stands(duel, monkeypatch):
    monkeypatch.setattr("game.view.canvas.perf_counter", lambda: 0)
    duel.app.patience = 1
    duel.wait()
    before = duel.screen.threat.chances
    duel.screen.session.overrule(hand.Paint(at=parse_square("h6"), terrain="blocking"))
    duel.until_asked()
    duel.wait()
    battle = duel.screen.playback.shown
    assert before
    assert before != duel.screen.threat.chances == threat(battle, battle.standing("enemy"))
