"""The modifiers beside the odds can be pointed at, and say what they are."""

from game.battle.glossary import glossary_for
from game.battle.reasons import Reasons
from game.battle.sheets import card_of_condition
from rules.battle.choices import Deed
from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.battle.hand import SetCondition, SetNumber
from rules.board.squares import parse_square
from rules.files.library import shipped
from tests.game.screens.test_perils import BASH, foreseen, table_with


def tips(player):
    return {tip.title: tip.body for tip in (each.tip() for each in player.app.ui.explainable if callable(each.tip))}


def aim_a_bash(duel):
    duel.press("Shield Bash")
    duel.point(duel.pixel_of(parse_square("d3")))


def test_the_odds_come_back_when_the_pointer_goes_to_the_side_panel(duel, drawn):
    def shows_odds(pos):
        drawn.clear()
        duel.point(pos)
        return "Shield Bash on Raider A" in drawn

    aim_a_bash(duel)
    assert not shows_odds(duel.pixel_of(parse_square("h6")))
    assert shows_odds((1200, 120))
    duel.press("Skewer")
    assert not shows_odds((1200, 120))


def test_an_enemys_tokens_are_explained_among_the_reasons(duel):
    duel.screen.session.overrule(SetNumber(who="raider", what="thunderbolts", value=1))
    duel.until_asked()
    aim_a_bash(duel)
    assert {"Bravery", "Tokens"} <= tips(duel).keys()


def test_a_condition_gives_its_card_even_when_it_has_been_spent():
    table, library = table_with("{type: raider, at: d2}", warband="tigpana"), shipped()
    for battle in (table.battle, table.history[-1].battle):
        for key in ("tigpana/flow", "tigpana/aiming"):
            hold(battle, battle["tigpana"], Held(key))
    table.answer(Deed("tigpana", "tigpana/snipe"))
    table.answer("raider")
    (odds,) = foreseen(table, [table.choice.options[-1]]).odds
    reasons = Reasons(text := ", ".join(odds.reasons), odds.sources, glossary_for(library))
    assert {"Flow", "Aiming", "Sharpness"} <= set(reasons.pattern.findall(text))
    assert reasons.meaning("Flow") == str(card_of_condition(library, "tigpana/flow"))


def test_whatever_changes_an_ability_is_named_beside_it():
    table = table_with("{type: raider, at: b2}")
    for who, key in (("kawal", "brv+1"), ("kawal", "brv+2"), ("kawal", "brv-1"), ("raider", "juggle")):
        table.overrule(SetCondition(who=who, key=key, stacks=1))
    (odds,) = foreseen(table, [BASH, "raider"]).odds
    assert odds.reasons[:2] == ["Bravery 5 (BRV+2 and BRV-1)", "against POS 0 (Juggle)"]
