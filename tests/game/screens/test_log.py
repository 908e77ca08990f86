from game.battle.log import Log
from rules.battle import events
from rules.battle.repeats import without_repeats
from rules.battle.story import Line


def test_a_line_that_repeats_is_told_once_with_a_count(duel, drawn):
    log, ui, battle = Log(), duel.app.ui, duel.screen.session.table.battle
    gains = [events.Gained(who="kawal", condition="stealth", stacks=1, cause=cause) for cause in ("Dusk", "Fog")]
    happened = [events.StrikeBegan(strike=2), *gains, events.Began(who="raider")]

    def told(count):
        drawn.clear()
        log.catch_up(happened, count, battle)
        log.draw(ui, ui.screen)
        return drawn[::-1]

    assert told(4) == ["Strike 2", "Dagna gains Stealth (twice)", "Raider A Fulminates"]
    assert ui.explainable[-1].tip().body.endswith("From Dusk.\nFrom Fog.")
    assert told(2) == ["Strike 2", "Dagna gains Stealth"]


def test_only_lines_that_come_together_are_counted():
    lines = without_repeats([Line("A"), None, Line("A"), Line("B"), Line("A")])
    assert [line.text for line in lines] == ["A (twice)", "B", "A"]
