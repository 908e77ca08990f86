import os
import random
import subprocess
import sys
import time
from pathlib import Path

import msgspec
import pytest

from rules.battle import hand
from rules.battle.events import Noted, Used
from rules.battle.muster import Recruit, ready_made
from rules.battle.table import Table
from rules.board.squares import parse_square
from rules.files.autosaves import KEPT, Autosaver, autosaved_battles, recover, saves_in
from rules.files.chronicle import as_markdown
from rules.files.faults import BadFile
from rules.files.library import shipped
from rules.files.saves import Saver, Sitting, decode, load_save
from rules.files.staging import Lineup, load_map, stage
from rules.gambits.autopilot import Autopilot
from tests.rules.play import afflict, staged, to_strike

SAMPLES = Path(__file__).parents[2] / "samples"
KILLS = 200


def new_table(seed=1, lineup=None):
    return Table(stage(load_map("river-ford"), lineup, seed))


def play(table, answers):
    for _ in range(answers):
        if table.choice:
            table.answer(
                Autopilot().answer(table.choice), by_hand=not table.choice.by or table.choice.by.team != "enemy"
            )


def saved(table):
    return Saver(shipped()).encode(table, Sitting())


def reopened(table):
    return decode(saved(table), "twin").table


def state(table):
    battle = table.battle
    parts = (battle.fighters, battle.rhythm, battle.turn, battle.tallies, battle.fields, battle.rolls, battle.result)
    return msgspec.to_builtins(parts), battle.board, list(table.events), table.choice and table.choice.prompt


@pytest.mark.parametrize("seed", range(3))
def test_twin_battles_stay_equal_when_one_is_saved_and_reopened_at_every_choice(seed):
    library, chance = shipped(), random.Random(seed)
    warband = [ready_made(library, key, 4 * seed) for key in chance.sample(library.names("disciplines"), 2)]
    lineup = Lineup(warband, [Recruit(type=key) for key in chance.sample(library.names("enemies"), 2)])
    steady, twin = new_table(seed, lineup), new_table(seed, lineup)
    for _ in range(120):
        play(steady, 1)
        play(twin, 1)
        twin = reopened(twin)
        assert state(twin) == state(steady)


def test_undo_and_redo_reach_across_a_restart():
    table = new_table()
    play(table, 40)
    before = state(table)
    table.undo()
    table = reopened(table)
    table.redo()
    assert state(table) == before
    while table.to_undo:
        table.undo()
    assert table.battle.rhythm.strike == 1
    assert not any(answer.label for mark in table.history for answer in mark.answers)


def test_the_umalagads_changes_are_saved_and_undone_one_by_one():
    table = new_table()
    play(table, 12)
    edits = [
        hand.SetNumber(who="raider", what="hp", value=2),
        hand.Add(recruit=Recruit(type="witch"), team="enemy", at=parse_square("p13")),
        hand.Paint(at=parse_square("h12"), terrain="burning"),
        hand.SetWeather(weather="night"),
        hand.SetCondition(who="kawal", key="stop", stacks=2),
    ]
    states = []
    for edit in edits:
        states.append(state(reopened(table)))
        table.overrule(edit)
    table = reopened(table)
    assert (table.battle["raider"].hp, table.battle.weather, table.battle["kawal"].stacks("stop")) == (2, "night", 2)
    for earlier in reversed(states):
        table.undo()
        assert state(table) == earlier


@pytest.mark.parametrize("key", ["aswang/overdue", "overdue aswang/mahakala-swallowing"])
def test_an_action_that_waits_is_taken_after_a_restart_under_its_present_key_or_its_former(key):
    battle = afflict(staged(["aswang"]), "aswang", key, 1)
    table = to_strike(reopened(Table(battle)), 2)
    assert any(isinstance(event, Used) and event.action == "aswang/mahakala-swallowing" for event in table.events)
    assert not table.battle["aswang"].held(key)


def test_a_save_of_format_1_opens_and_plays_to_its_end():
    table, sitting, _ = load_save(SAMPLES / "format-1.agung")
    assert (sitting.title, table.battle["kawal"].name, table.to_undo != "") == ("River Ford", "Dagna", True)
    play(table, 5000)
    assert table.battle.result


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-50], lambda data: data[:900] + b"\xff" + data[901:], lambda _: b""]
)
def test_a_damaged_newest_autosave_falls_back_to_the_one_before_and_says_so(spoil):
    table, autosaver = new_table(), Autosaver()
    for _ in range(KEPT + 2):
        before = state(reopened(table))
        play(table, 1)
        autosaver.save(saved(table))
    autosaver.close()
    newest, *older = saves_in(autosaver.folder)
    newest.write_bytes(spoil(newest.read_bytes()))
    opened, note = recover(autosaver.folder)
    assert (len(older), state(opened.table)) == (KEPT - 1, before)
    assert "damaged" in note


def test_two_open_copies_keep_their_battles_apart():
    autosavers = [Autosaver(), Autosaver()]
    for seed, autosaver in enumerate(autosavers):
        autosaver.save(saved(new_table(seed)))
        autosaver.close()
    assert sorted(recover(folder)[0].table.battle.seed for folder in autosaved_battles()) == [0, 1]


def test_a_save_from_a_newer_version_is_refused_by_name():
    with pytest.raises(BadFile, match=r"later\.agung:1: was saved by a newer Agung"):
        decode(msgspec.msgpack.encode(["agung battle", 2, 0, None]), "later.agung")


def test_names_stay_text_in_the_exported_log():
    table = new_table()
    table.battle["kawal"].name = "<b>&*Niño*"
    play(table, 30)
    assert r"\<b\>\&\*Niño\* Fulminates" in as_markdown(table, "Ford")


_VICTIM = """
import os, sys
from tests.rules.files.test_saves import *
table, saver = new_table(), Saver(shipped())
play(table, 3)
saved(table)
# In one write, which a kill cannot cut in two.
say = lambda what: os.write(1, f"{what}\\n".encode())
for line in sys.stdin:
    if os.fork():
        os.wait()
        say("gone")
        continue
    autosaver = Autosaver()
    autosaver.folder = Path(line.strip())
    autosaver.save(saver.encode(table, Sitting()))
    autosaver.wait()
    say(os.getpid())
    while table.choice:
        play(table, 1)
        data = saver.encode(table, Sitting())
        autosaver.save(data)
        say(answers_in(table))
    time.sleep(10)
"""


def answers_in(table):
    return sum(not answer.seeded for mark in table.history for answer in mark.answers)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starts its many victims by forking")
def test_after_a_kill_at_any_moment_the_battle_opens_and_at_most_one_answer_is_missing(tmp_path):
    chance, root = random.Random(0), Path(__file__).parents[3]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", _VICTIM], cwd=root, **pipes) as victims:
        for kill in range(KILLS):
            print(tmp_path / str(kill), file=victims.stdin, flush=True)
            victim = int(victims.stdout.readline())
            time.sleep(chance.uniform(0, 0.06))
            os.kill(victim, 9)
            given = max(map(int, iter(victims.stdout.readline, "gone\n")), default=0)
            opened, note = recover(tmp_path / str(kill))
            assert (note, answers_in(opened.table) >= given - 1) == ("", True)


@pytest.mark.parametrize("written_as", [1, True])
def test_a_battle_in_which_a_fighter_was_brought_back_opens(written_as):
    table = new_table()
    at = table.battle["kawal"].at
    table.overrule(hand.Remove(who="kawal"))
    table.overrule(hand.Place(who="kawal", at=at))
    assert str(table.battle["kawal"].hp) == "1"
    table.battle["kawal"].hp = written_as
    play(table, 1)
    assert str(reopened(table).history[-1].battle["kawal"].hp) == "1"


def test_the_exported_log_counts_a_line_that_comes_twice_running():
    table = new_table()
    table.events += [Noted(text="The gong sounds")] * 2
    assert as_markdown(table, "Ford").endswith("- The gong sounds (twice)\n")
