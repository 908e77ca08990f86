"""The odds that are shown before an attack count what would answer the blow."""

import pytest

from game.battle.forecast import forecast
from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.battle.hand import SetNumber
from rules.board.squares import parse_square
from tests.game.screens.test_perils import BASH, table_with


def bash(kind, *held):
    """A Shield Bash on one with 1 HP left."""
    table = table_with(f"{{type: {kind}, id: foe, at: b2}}")
    for battle in (table.battle, table.history[-1].battle):
        battle["foe"].hp = 1
        for key in held:
            hold(battle, battle["foe"], Held(key))
    return forecast(table, [BASH, "foe"])


def test_any_damage_defeats_one_with_1_hp():
    (odds,) = bash("raider").odds
    assert odds.fates == [(pytest.approx(1 - odds.chances[0]), "Defeat")]


def test_one_of_the_dead_is_brought_to_0_hp_but_not_defeated():
    (odds,) = bash("siukuy").odds
    assert odds.fates == [(pytest.approx(1 - odds.chances[0]), "bring to 0 HP")]


def test_a_die_that_comes_first_is_named_and_the_odds_follow_it():
    seen = bash("raider", "warrior-balyan/cusp-of-glory")
    assert "A d100 for Cusp of Glory comes first" in [line.text for line in seen.lines]
    assert seen.odds == bash("raider").odds


def test_a_defenders_tokens_are_told_of_before_the_blow_and_beside_the_attackers_own(duel, drawn):
    session, warning = duel.screen.session, "Raider A may then spend 2 Tokens to take less"
    session.overrule(SetNumber(who="raider", what="thunderbolts", value=2))
    session.sitting.real_dice |= {"kawal", "enemy"}
    duel.until_asked()
    duel.wait()
    duel.press("Skewer")
    duel.point(duel.pixel_of(parse_square("d3")))
    assert warning in drawn
    duel.click_square(parse_square("d3"))
    for faces in ([6, 6, 6, 1], [1, 6, 6]):
        session.answer(faces)
    duel.wait()
    duel.until_asked()
    assert "Raider A may then spend 1 Token to take less" in drawn
