"""The odds that are shown before an attack count what would answer the blow."""

import pytest

from game.battle.forecast import first_choice
from game.battle.pointing import Pointing
from game.battle.seating import Seating
from rules.battle import triggers
from rules.battle.choices import Deed
from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.battle.hand import SetCondition, SetNumber
from rules.board.squares import parse_square
from tests.game.every_throw import played_out
from tests.game.screens.test_perils import BASH, foreseen, table_with


def facing(kind, held=(), **numbers):
    """The Kawal beside a foe with 1 HP left."""
    table = table_with(f"{{type: {kind}, id: foe, at: b2}}")
    for battle in (table.battle, table.history[-1].battle):
        for name, value in ({"hp": 1} | numbers).items():
            setattr(battle["foe"], name, value)
        for key in held:
            hold(battle, battle["foe"], Held(key))
    return table


def bash(kind, *held):
    return foreseen(facing(kind, held), [BASH, "foe"])


def test_any_damage_defeats_one_with_1_hp():
    (odds,) = bash("raider").odds
    assert odds.fates == [(pytest.approx(1 - odds.chances[0]), "Defeat")]


@pytest.mark.parametrize("kind", ["siukuy", "commandant", "asura", "sage"])
def test_one_that_rises_again_is_brought_to_0_hp_but_not_defeated(kind):
    (odds,) = bash(kind).odds
    assert odds.fates == [(pytest.approx(1 - odds.chances[0]), "bring to 0 HP")]


def test_the_chance_of_defeat_fires_nothing_that_a_fall_only_stirs_in_others(monkeypatch):
    table = table_with("{type: commandant, id: foe, at: b2}, {type: knight, at: h2}")
    for battle in (table.battle, table.history[-1].battle):
        battle["foe"].hp = 1
    fired, set_off = [], triggers._set_off
    monkeypatch.setattr(triggers, "_set_off", lambda hook, *rest: fired.append(hook.bearer) or set_off(hook, *rest))
    foreseen(table, [BASH, "foe"])
    assert "foe" in fired
    assert "knight" not in fired


def test_a_die_that_could_undo_the_attack_is_in_the_odds():
    seen, (plain,) = bash("raider", "warrior-balyan/cusp-of-glory"), bash("raider").odds
    assert "A d100 for Cusp of Glory comes first, and is in the odds" in [line.text for line in seen.lines]
    assert seen.odds[0].chances[1:] == pytest.approx([0.95 * chance for chance in plain.chances[1:]])
    assert seen.odds[0].fates == [(pytest.approx(0.95 * plain.fates[0][0]), "Defeat")]


@pytest.mark.parametrize(
    ("kind", "held", "tokens", "named"),
    [
        ("raider", (), 2, "Raider A's Tokens"),
        ("raider", ("warspeaker/oo-ara-sigla",), 0, "Oo Ara Sigla"),
        ("raider", ("warspeaker/oo-ara-sigla",), 1, "Raider A's Tokens"),
        ("raider, templates: ba-e", ("ba-e/merit",), 1, "Turn the Wheel"),
    ],
)
def test_what_an_enemy_does_about_the_dice_is_in_the_odds(kind, held, tokens, named):
    table = facing(kind, held, hp=3, thunderbolts=tokens)
    (odds,), played = foreseen(table, [BASH, "foe"]).odds, played_out(table, [BASH, "foe"])[0]
    assert odds.chances == pytest.approx(played)
    assert odds.chances != pytest.approx(bash("raider").odds[0].chances)
    assert named in odds.reasons


def test_a_riposte_that_comes_first_is_followed_for_each_amount():
    table = facing("singer", ["singer/aggressive-stance"], hp=9)
    (odds,), played = foreseen(table, [BASH, "foe"]).odds, played_out(table, [BASH, "foe"])[0]
    assert odds.chances == pytest.approx(played)


def test_dice_that_fall_in_too_many_ways_are_named_and_left_out(monkeypatch):
    monkeypatch.setattr("rules.battle.falls.MOST_THROWS", 10)
    seen = bash("raider", "warspeaker/oo-ara-sigla")
    assert "The odds leave out Oo Ara Sigla" in [line.text for line in seen.remarks]
    assert seen.odds[0].chances == bash("raider").odds[0].chances


def test_a_long_count_is_spread_over_frames(duel):
    duel.screen.session.overrule(SetNumber(who="raider", what="thunderbolts", value=2))
    duel.until_asked()
    duel.press("Skewer")
    duel.app.patience = 0
    duel.point(duel.pixel_of(parse_square("d3")))
    seen = duel.screen.intent.outlook(duel.screen.pointed, lambda: True)[1]
    assert not seen.is_whole
    duel.wait(200)
    assert sum(seen.odds[0].chances) == pytest.approx(1)


def test_a_defenders_tokens_are_told_of_before_the_blow_and_beside_the_attackers_own(duel, drawn):
    session = duel.screen.session
    session.overrule(SetNumber(who="raider", what="thunderbolts", value=2))
    session.sitting.real_dice |= {"kawal", "enemy"}
    duel.until_asked()
    duel.wait()
    duel.press("Skewer")
    duel.point(duel.pixel_of(parse_square("d3")))
    assert any("Raider A's Tokens" in odds.reasons for odds in duel.screen.intent.outlook(duel.screen.pointed)[1].odds)
    duel.click_square(parse_square("d3"))
    for faces in ([6, 6, 6, 1], [1, 6, 6]):
        session.answer(faces)
    duel.wait()
    duel.until_asked()
    assert "Raider A may then spend 1 Token to take less" in drawn


@pytest.mark.parametrize(("habit", "more_teeth"), [("ask", 0), ("never", 0), ("always", 2)])
def test_a_standing_answer_before_the_dice_is_in_the_odds(habit, more_teeth):
    table = table_with("{type: raider, at: e2}", warband="tigpana")
    snipe = [Deed("tigpana", "tigpana/snipe"), "raider"]
    plain = foreseen(table, snipe).odds[0].teeth
    table.overrule(SetCondition(who="tigpana", key="tigpana/flow", stacks=2))
    seen = foreseen(table, snipe, {"tigpana/flow: its choice": habit})
    assert seen.odds[0].teeth == plain + more_teeth
    assert any(line.text.startswith("Can add") for line in seen.lines) == (habit == "ask")


def test_damage_that_follows_any_blow_is_told_beside_its_odds():
    table = table_with("{type: raider, at: b2}")
    skewer = Deed("kawal", "kawal/skewer")
    answers = [skewer, next(iter(Pointing(*first_choice(table, skewer, Seating(table.battle))).at_fighters()))]
    table.overrule(SetCondition(who="raider", key="metal-vulnerability", stacks=1))
    assert not [line for line in foreseen(table, answers).lines if "miss" in line.text]
    table.overrule(SetCondition(who="kawal", key="tigpana/harmony", stacks=1))
    assert "Even on a miss: 1 to Raider A from Harmony" in [line.text for line in foreseen(table, answers).lines]


def test_what_only_low_dice_would_do_is_not_promised_of_every_miss():
    table = table_with("{type: raider, at: c2}", warband="baril-witch")
    table.overrule(SetCondition(who="baril-witch", key="baril-witch/guncharge", stacks=5))
    seen = foreseen(table, [Deed("baril-witch", "baril-witch/sinful-bullet"), "raider"])
    assert seen.odds
    assert not [line for line in seen.lines if "miss" in line.text]
