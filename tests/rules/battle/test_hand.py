from contextlib import suppress
from random import Random

import pytest

from rules.battle import hand
from rules.battle.battle import Turn
from rules.battle.choices import Deed, Refused, Roll
from rules.battle.muster import Recruit
from rules.battle.reach import is_adjacent
from rules.battle.rhythm import turns_left
from rules.battle.table import Table
from rules.board.squares import parse_square
from rules.files.library import shipped
from rules.files.staging import load_map, read_map, stage
from rules.gambits.autopilot import Autopilot
from tests.rules.play import put, staged, to_turn


def test_removing_the_target_of_an_action_under_way_cuts_it_short():
    table = to_turn(Table(put(staged(["sentinel", "raider"]), sentinel="b1")), "mender")
    table.answer(Deed("mender", "mender/palm"))
    assert "sentinel" in table.choice.options
    table.overrule(hand.Remove(who="sentinel"))
    assert (table.choice.kind, table.choice.by.id, table.battle.resolving) == ("turn", "mender", ())


def meddling(chance, battle):
    who = battle.turn.who if battle.turn and chance.random() < 0.5 else chance.choice([*battle.fighters])
    at = chance.choice([*battle.board.ground])
    return chance.choice(
        [
            hand.Remove(who=who),
            hand.Place(who=who, at=at),
            hand.Add(recruit=Recruit(type="raider"), team="enemy", at=at),
            hand.SetNumber(who=who, what="hp", value=chance.randrange(3)),
            hand.SetCondition(who=who, key=chance.choice(["stop", "stun", "stability", "stealth"]), stacks=1),
            hand.Paint(at=at, terrain=chance.choice(["blocking", "chasm", "burning"])),
            hand.Elevate(at=at, by=1),
            hand.SendNext(who=who),
            hand.ChooseRow(face=1),
            hand.TakeOver(who=who, played=chance.random() < 0.5),
            hand.Waive(who=who),
        ]
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_battle_ends_whatever_is_changed_at_whatever_moment(seed):
    chance, table, autopilot = Random(seed), Table(stage(load_map("river-ford"), seed=seed)), Autopilot()
    while table.choice:
        if chance.random() < 0.2:
            with suppress(Refused):
                table.overrule(meddling(chance, table.battle))
        else:
            table.answer(autopilot.answer(table.choice), by_hand=False)
    squares = [square for each in table.battle.in_play() if each.takes_turns for square in each.squares]
    assert table.battle.result
    assert len(squares) == len(set(squares))


def awaiting_teeth():
    """The Mender's Palm on a Sentinel, with real dice."""
    battle = put(staged(["sentinel", "raider"]), sentinel="b1")
    table = to_turn(Table(battle), "mender")
    table.rolls_by_hand = lambda _: True
    table.answer(Deed("mender", "mender/palm"))
    table.answer("sentinel")
    return table


def test_a_tooth_given_while_the_dice_are_awaited_is_rolled():
    table = awaiting_teeth()
    teeth = table.choice.count
    table.overrule(hand.SetCondition(who="mender", key="extra-tooth", stacks=1))
    assert table.choice.count == teeth + 1


@pytest.mark.parametrize("tokens", [0, 2])
def test_the_tokens_on_offer_follow_a_change_to_their_count(tokens):
    table = awaiting_teeth()
    while isinstance(table.choice, Roll):
        table.answer([1] * table.choice.count)
    table.overrule(hand.SetNumber(who="mender", what="thunderbolts", value=tokens))
    assert list(table.choice.options) == list(range(tokens + 1))


def test_a_cast_outlasts_the_moving_of_a_bystander_but_not_of_its_target():
    table = awaiting_teeth()
    table.overrule(hand.Place(who="raider", at=parse_square("h5")))
    assert isinstance(table.choice, Roll)
    table.overrule(hand.Place(who="sentinel", at=parse_square("h6")))
    assert (table.choice.kind, table.events[-1].text) == ("turn", "Palm is cut short")


def test_a_row_chosen_while_the_gambit_die_is_awaited_settles_it():
    table = Table(staged(), rolls_by_hand=lambda _: True)
    assert table.choice.prompt == "Gambit Die"
    table.overrule(hand.ChooseRow(face=7))
    assert (table.choice.kind, table.battle.turn.face) == ("pause", 7)


def test_the_last_one_sent_next_takes_the_place_of_the_one_before():
    table = to_turn(Table(staged(["raider", "witch", "medium"])), "mender")
    for name in ("medium", "raider"):
        table.overrule(hand.SendNext(who=name))
    table.answer(None)
    battle = table.battle
    assert (battle.active.id, battle.rhythm.queue, battle.rhythm.team) == ("raider", (), "kadungganan")
    assert turns_left(battle, battle["medium"]) == 1


def test_a_battle_lasts_until_the_strike_that_the_umalagad_sets():
    table, autopilot = Table(stage(load_map("river-ford"), seed=1)), Autopilot()
    with pytest.raises(Refused, match="that Strike is over"):
        table.overrule(hand.SetLastStrike(strike=0))
    table.overrule(hand.SetLastStrike(strike=1))
    while table.choice:
        table.answer(autopilot.answer(table.choice))
    assert table.events[-1].why == "Strike 1 has ended without Victory"


def test_one_whose_stride_is_cut_short_on_an_allys_square_steps_back():
    lane = b"{elevation: 0 0 0 0 0, terrain: {chasm: c1}, warband: [kawal, mender], enemies: {type: raider, at: e1}}"
    battle = stage(read_map(lane, "lane", shipped()))
    for name, square in (("kawal", "a1"), ("mender", "b1")):
        battle.place(battle[name], parse_square(square))
    battle.rhythm.strike, battle.rhythm.open, battle.turn = 1, True, Turn("kawal")
    table = Table(battle, rolls_by_hand=lambda _: True)
    table.answer(Deed("kawal", "stride"))
    table.answer((parse_square("b1"), parse_square("c1")))
    assert (table.choice.sides, battle["kawal"].at) == (100, parse_square("b1"))
    table.overrule(hand.Place(who="raider", at=parse_square("d1")))
    assert battle["kawal"].at == parse_square("a1")


def test_a_cast_that_waits_for_tokens_outlasts_the_moving_of_a_bystander():
    table = awaiting_teeth()
    while isinstance(table.choice, Roll):
        table.answer([1] * table.choice.count)
    table.overrule(hand.Place(who="raider", at=parse_square("h5")))
    assert table.choice.kind == "tokens"


def test_one_who_is_brought_back_keeps_the_hp_that_it_was_given():
    table = to_turn(Table(staged(["sentinel", "raider"])), "mender")
    table.overrule(hand.Remove(who="raider"))
    table.overrule(hand.SetNumber(who="raider", what="hp", value=4))
    table.overrule(hand.Place(who="raider", at=parse_square("h5")))
    assert table.battle["raider"].hp == 4


def test_leave_to_break_the_rules_reaches_a_far_foe_without_making_it_adjacent():
    table = to_turn(Table(put(staged(["sentinel", "raider"]), sentinel="h6")), "mender")
    table.overrule(hand.Waive(who="mender"))
    table.answer(Deed("mender", "mender/palm"))
    assert "sentinel" in table.choice.options
    assert not is_adjacent(table.battle, table.battle["mender"], table.battle["sentinel"])
