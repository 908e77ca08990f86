from game.battle.log import Log
from game.battle.screen import BattleScreen
from rules.battle import events
from rules.battle.repeats import without_repeats
from rules.battle.story import Change, Line, tell_all
from rules.battle.table import Table
from rules.board.squares import parse_square
from rules.files.library import shipped
from rules.files.saves import Sitting
from rules.files.staging import load_map, stage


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


def test_like_summons_that_appear_together_share_a_line():
    battle = stage(load_map("river-ford"))
    lines = tell_all([events.Arrived(who="raider", at=parse_square(name)) for name in ("b2", "c3")], battle)
    assert [line.text for line in without_repeats(lines)] == [f"{battle['raider'].name} appears on b2 and on c3"]


def test_those_who_gain_the_same_things_share_a_line():
    gifts = [Change(who, "gain", what).told("help") for who in ("Tala", "Dagna") for what in ("POS+2", "RES+2")]
    after = [Change("Lubas", "gain", "POS+2").told("help"), Change("Tala", "lose", "Flow").told("quiet")]
    assert [line.text for line in without_repeats([*gifts, *after])] == [
        "Tala and Dagna gain POS+2 and RES+2",
        "Lubas gains POS+2",
        "Tala loses Flow",
    ]


def test_a_log_that_was_scrolled_back_returns_to_its_foot_for_news(duel, drawn):
    log, ui, battle = Log(), duel.app.ui, duel.screen.session.table.battle
    happened = [events.StrikeBegan(strike=number) for number in range(1, 100)]
    for count in (98, 99):
        log.catch_up(happened, count, battle)
        log.draw(ui, ui.screen)
        foot = ui.scrolled["log"]
        ui.scrolled["log"] -= 300
    assert foot == 10**6


def test_in_large_text_a_long_briefing_leaves_room_for_the_log(player):
    player.app.settings.text_size = 200
    table, sitting = Table(stage(load_map("river-ford"), seed=3)), Sitting("Ford", briefing="Cross it. " * 80)
    player.app.open(BattleScreen(player.app, table, sitting, shipped()))
    player.until_asked()
    player.wait(2)
    assert len([spot for spot in player.app.ui.spots if spot.scroller == "log" and spot.tip]) >= 3
