"""Offers that must not be made, which a drill would decline without noticing."""

import pytest

from rules.battle.battle import Turn
from rules.battle.choices import Confirm, Deed
from rules.battle.table import Table
from tests.rules.play import put, staged


@pytest.mark.parametrize(("hp", "block", "is_offered"), [(1, 0, True), (0, 30, False), (1, 30, False)])
def test_an_assassin_may_teleport_only_if_its_blow_made_the_target_critical(hp, block, is_offered):
    battle = put(staged(["assassin"], warband=2), assassin="a2")
    battle["mender"].hp, battle["mender"].block, battle["mender"].thunderbolts = hp, block, 0
    battle["mender"].conditions = battle["mender-2"].conditions = ()
    battle["assassin"].self_running = False
    battle.rhythm.strike, battle.rhythm.open, battle.turn = 1, True, Turn("assassin")
    table = Table(battle, rolls_by_hand=lambda _: True)
    table.answer(Deed("assassin", "assassin/karambit"))
    table.answer("mender")
    for face in (6, 1):
        table.answer((face,) * table.choice.count)
    assert isinstance(table.choice, Confirm) == is_offered
