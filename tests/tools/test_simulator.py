from multiprocessing import get_context

from rules.files.staging import load_map
from tools.simulator import Tally, Trial, simulate


def test_a_seed_gives_the_same_battles_in_one_process_as_in_two_that_are_spawned():
    trial = Trial(load_map("river-ford"), seed=5)
    assert list(simulate(trial, 3, jobs=2, context=get_context("spawn"))) == list(simulate(trial, 3, jobs=1))


def test_another_seed_gives_another_battle():
    one, other = (next(simulate(Trial(load_map("river-ford"), seed=seed), 1)) for seed in (1, 2))
    assert one.walked != other.walked


def test_a_summary_adds_up_its_battles():
    tallies, total = list(simulate(Trial(load_map("river-ford")), 2)), Tally()
    for tally in tallies:
        total.add(tally)
    summary = total.summary()
    assert summary["victories"] + summary["defeats"] + summary["stalemates"] == summary["battles"] == 2
    assert summary["fulminations"] == sum(tally.fulminations for tally in tallies)
    assert summary["uses"]["stride"] == sum(tally.uses["stride"] for tally in tallies) > 0
