from game.battle.habits import UNSETTLED, by_habit, habit_key
from game.battle.pointing import Pointing
from game.view.scene import Pick as Pointed
from rules.battle import hand
from rules.battle.choices import Deed
from rules.battle.muster import ready_made, resize
from rules.battle.table import Table
from rules.board.squares import parse_square
from rules.files.library import shipped
from rules.files.staging import Lineup, load_map, stage
from tests.game.screens.test_perils import foreseen, table_with


def test_a_click_on_a_large_fighter_itself_is_no_stride():
    battle = table_with("{type: raider, at: l1}").battle.copy()
    battle.place(battle["kawal"], None)
    resize(battle["kawal"], 2)
    battle.place(battle["kawal"], parse_square("c2"))
    table = Table(battle)
    table.answer(Deed("kawal", "stride"))
    pointing = Pointing(table.choice, battle)
    here, east = parse_square("c2"), parse_square("d2")
    assert pointing.answer_at(Pointed(here, "kawal", None, (here, east))) is None
    assert pointing.answer_at(Pointed(east, None, None, (here, east))) == (east,)


def test_the_token_prompt_names_the_fewest_that_do_the_most(duel, drawn):
    session = duel.screen.session
    session.overrule(hand.SetNumber(who="kawal", what="thunderbolts", value=3))
    session.sitting.real_dice |= {"kawal", "enemy"}
    duel.press("End")
    session.overrule(hand.TakeOver(who="raider", played=True))
    while not (session.table.battle.active and session.table.battle.active.id == "raider" and session.asking):
        session.step()
    session.answer(Deed("raider", session.table.battle["raider"].violences[0]))
    session.answer("kawal")
    session.answer([6] + [1] * (session.table.choice.count - 1))
    session.answer([1] * session.table.choice.count)
    duel.until_asked()
    duel.wait()
    assert "1 damage to Dagna; 0 with 1 Token" in drawn


def test_always_to_one_reaction_does_not_answer_another_question_of_the_same_condition():
    table = table_with("{type: raider, at: e2}", warband="tigpana")
    table.overrule(hand.SetCondition(who="tigpana", key="tigpana/flow", stacks=2))
    table.answer(Deed("tigpana", "tigpana/snipe"))
    table.answer("raider")
    assert by_habit(table.choice, {"tigpana/flow": "always"}) is UNSETTLED
    assert by_habit(table.choice, {habit_key(table.choice): "always"}) == 2


def test_a_choice_at_the_battles_start_foretells_only_its_own_rule():
    warband = [ready_made(shipped(), name, 7) for name in ("warsmith", "senapati")]
    table = Table(stage(load_map("river-ford"), Lineup(warband), seed=1))
    assert "Materiel" in table.choice.prompt
    told = [line.text for line in foreseen(table, [table.choice.options[0]]).lines]
    assert not any("Command" in line for line in told)
