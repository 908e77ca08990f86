import pytest

from rules.files.staging import load_map, stage
from rules.gambits.autopilot import Autopilot
from tools.wear import faults_of, main, wear


@pytest.mark.parametrize("seed", [*range(16), 22102, 22106, 41019])
def test_a_random_battle_ends_and_breaks_no_rule_on_the_way(seed):
    assert wear(seed) is None


def test_two_fighters_on_one_square_are_a_fault():
    battle = stage(load_map("river-ford"))
    battle.place(battle["raider"], battle["witch"].at)
    assert list(faults_of(battle)) == ["raider and witch share a square"]


def test_hp_out_of_range_is_a_fault():
    battle = stage(load_map("river-ford"))
    battle["raider"].hp = -1
    assert list(faults_of(battle)) == ["raider has -1 of 6 HP"]


def test_a_fault_is_reported_with_its_seed_and_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(Autopilot, "answer", lambda self, choice: "nonsense")
    monkeypatch.setattr("tools.wear._WHIMS", (0,))
    assert main(["--battles", "1", "--seed", "7"]) == 1
    assert capsys.readouterr().out.startswith("seed 7: the autopilot's answer")
