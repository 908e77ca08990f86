"""Snapshots, undo, redo and trials."""

import weakref

import pytest

from rules.battle.choices import Deed, Refused, Roll
from rules.battle.events import CastSettled
from rules.battle.table import Answer, Checkpoint, Table, reenact
from rules.board.squares import parse_square
from rules.files.staging import load_map, stage
from rules.gambits.autopilot import Autopilot
from tests.rules.play import put, staged, to_turn
from tests.rules.positions import by_chance

PALM = Deed("mender", "mender/palm")


def state(battle):
    fighters = [[getattr(each, key) for key in each.__struct_fields__] for each in battle.fighters.values()]
    tallies = {period: counts for period, counts in battle.tallies.items() if period != "action"}
    return repr((fighters, battle.rhythm, battle.turn, battle.rolls, battle.fields, tallies)), battle.board


@pytest.fixture
def table():
    return to_turn(Table(put(staged(["sentinel"]), sentinel="b1")), "mender")


def strike(table):
    table.answer(PALM)
    table.answer("sentinel")
    while getattr(table.choice, "kind", "") == "tokens":
        table.answer(0)
    return [event for event in table.events if isinstance(event, CastSettled)][-1]


def test_undoing_an_attack_and_making_it_again_gives_the_same_roll(table):
    before, events = state(table.battle), list(table.events)
    cast = strike(table)
    table.undo()
    assert (state(table.battle), table.events) == (before, events)
    assert strike(table) == cast


def test_a_second_attack_rolls_fresh_dice(table):
    assert strike(table).defense_dice != strike(table).defense_dice


def test_redo_gives_back_one_action_at_a_time(table):
    states = []
    for _ in range(2):
        strike(table)
        states.append(state(table.battle))
    table.undo()
    table.undo()
    for expected in states:
        table.redo()
        assert state(table.battle) == expected


def test_a_new_answer_leaves_nothing_to_redo(table):
    strike(table)
    table.undo()
    table.answer(Deed("mender", "surge"))
    after = state(table.battle)
    table.redo()
    assert state(table.battle) == after


def test_backing_out_of_an_action_costs_nothing(table):
    before = state(table.battle)
    table.answer(PALM)
    table.back_out()
    assert state(table.battle) == before


def test_a_refused_answer_changes_nothing(table):
    table.answer(Deed("mender", "stride"))
    before, choice = state(table.battle), table.choice
    with pytest.raises(Refused):
        table.answer((parse_square("b1"),))
    assert (state(table.battle), table.choice) == (before, choice)


def test_a_trial_stops_at_the_dice_and_leaves_the_battle_alone(table):
    table.answer(PALM)
    before, trial = state(table.battle), table.trial()
    trial.answer("sentinel")
    assert isinstance(trial.choice, Roll)
    assert trial.battle.rolls == table.battle.rolls
    assert state(table.battle) == before


@by_chance(6)
def test_a_snapshot_is_untouched_by_play_and_plays_on_as_the_battle_did(chance):
    def played(table, answers=10**6):
        while table.choice and (answers := answers - 1):
            table.answer(Autopilot().answer(table.choice))
        return table

    enemies = chance.sample(["raider", "sharpshooter", "sentinel", "witch", "medium"], 3)
    battle = staged(enemies, warband=2, seed=chance.randrange(1000), last_strike=2, terrain={"tall-grass": ["a3:h5"]})
    table = played(Table(battle), chance.randint(5, 25))
    checkpoint = table.history[-1]
    snapshot = checkpoint.battle.copy()
    before = state(snapshot)
    played(table)
    assert state(snapshot) == before
    twin = played(Table(snapshot))
    assert state(twin.battle) == state(table.battle)
    assert twin.events == table.events[checkpoint.events :]


@pytest.mark.parametrize("stray", [[3], True, "sentinel", 2, None])
def test_a_replay_keeps_what_happened_when_an_answer_no_longer_fits_its_choice(table, stray):
    start = len(table.history) - 1
    strike(table)
    played, end = table.history[start : start + 2]
    for index in range(len(played.answers)):
        answers = [*played.answers[:index], Answer(value=stray), *played.answers[index:]]
        shown = reenact(Checkpoint(played.battle, played.events, answers), end, table.events)
        assert [event for event, _ in shown] == table.events[played.events : end.events]


def test_checkpoints_share_unchanged_fighters_and_play_changes_none_of_them():
    table, autopilot, states = Table(staged(["sentinel", "witch"])), Autopilot(), {}
    for number in range(60):
        states.setdefault(id(mark := table.history[-1]), (mark, state(mark.battle)))
        table.answer(autopilot.answer(table.choice))
        if number % 9 == 8:
            table.undo()
    assert all(state(mark.battle) == was for mark, was in states.values())
    fighters = [fighter for mark in table.history for fighter in mark.battle.fighters.values()]
    assert len(set(fighters)) < len(fighters)


def test_a_table_that_is_let_go_does_not_wait_for_the_garbage_collector():
    table = Table(stage(load_map("river-ford"), seed=1))
    gone = weakref.ref(table)
    del table
    assert gone() is None
