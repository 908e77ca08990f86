from contextlib import suppress
from random import Random

import pytest

from rules.battle import hand
from rules.battle.choices import Deed, Refused
from rules.battle.muster import Recruit
from rules.battle.table import Table
from rules.files.staging import load_map, stage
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
