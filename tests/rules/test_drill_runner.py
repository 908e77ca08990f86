"""A drill that is wrong must fail, and say how."""

import pytest
import yaml

from rules.files.drilling import run_drill
from rules.files.library import shipped
from tests.rules.positions import load

ATTACK = "{attack: foe, by: hero}"
MISS = "{d10: [1, 1, 1], d8: [1, 1, 1]}"


def failure_of(steps, dice="{}", hero="{}"):
    fighters = {
        "hero": {"side": "kadungganan", "at": "a1"} | yaml.safe_load(hero),
        "foe": {"side": "enemy", "at": "b1", "statuses": {"slow": 1}},
    }
    drill = {"map": {"elevation": "0 0 0", "terrain": {"water": ["c1"], "cover": ["c1"]}}, "fighters": fighters}
    drill |= {"dice": yaml.safe_load(dice), "steps": yaml.safe_load(f"[{steps}]")}
    return run_drill(load([drill])[0], shipped())


@pytest.mark.parametrize(
    "check",
    [
        *(f"{{expect: {{foe: {{{wrong}}}}}}}" for wrong in (
            "at: c1", "at: null", "hp: 0", "block: 1", "defends: 1", "beats: 3", "thunderbolts: 1", "statuses: {}",
            "statuses: {slow: 2}", "critical: true", "defeated: true", "brv: 0", "fth: 0", "pos: 0", "res: 0", "spd: 0",
        )),
        "{square: c1, terrain: [water]}",
        "{square: c1, terrain: []}",
        "{sees: foe, by: hero, is: false}",
        "{cover: foe, by: hero, is: true}",
        "{cost: c1, by: foe, is: null}",
        "{cost: c1, by: hero, is: 0}",
        "{burst: 1, origin: a1, is: [a1]}",
        "{odds: foe, by: hero, is: {0: 1}}",
    ],
)  # fmt: skip
def test_a_check_that_is_untrue_fails(check):
    assert failure_of(check).startswith("expected")


def test_a_fighter_has_the_usual_numbers_unless_it_says_otherwise():
    numbers = "hp: 10, max-hp: 10, brv: 3, fth: 3, pos: 3, res: 3, spd: 3, size: 1, thunderbolts: 0, beats: 0"
    assert failure_of(f"{{expect: {{hero: {{{numbers}, statuses: {{}}}}}}}}") is None


def test_a_queue_that_runs_dry_fails():
    assert "d8" in failure_of(ATTACK, "{d10: [1, 1, 1], d8: [1, 1]}")


def test_a_queue_that_is_not_used_up_fails():
    assert "left over" in failure_of(ATTACK, "{d10: [1, 1, 1, 1], d8: [1, 1, 1]}")


def test_an_illegal_step_fails_unless_it_is_marked_refused():
    assert "refusal" in failure_of("{stride: hero, path: [b1]}")
    assert failure_of("{stride: hero, path: [b1], refused: true}") is None


def test_a_legal_step_that_is_marked_refused_fails():
    assert "refusal" in failure_of("{stride: foe, path: [c1], refused: true}")
    assert "refusal" in failure_of("{attack: foe, by: hero, refused: true}")


def test_a_refused_step_costs_no_beat_and_counts_for_no_combo():
    steps = f"{{start: hero}}, {{attack: hero, by: hero, refused: true}}, {ATTACK}, {{expect: {{hero: {{beats: 2}}}}}}"
    assert failure_of(steps, MISS) is None


def test_only_strides_attacks_and_uses_spend_beats():
    steps = """{start: foe}, {rush: foe, squares: 1, path: [c1]}, {teleport: foe, squares: 1, to: b1},
      {pull: hero, by: foe, squares: 1, path: [b1]}, {hits: hero, count: 1}, {expect: {foe: {beats: 3}}}"""
    assert failure_of(steps) is None


def test_attacks_outside_a_fulmination_have_no_combo_breaker():
    twice = "{d10: [1, 1, 1, 1, 1, 1], d8: [1, 1, 1, 1, 1, 1]}"
    assert failure_of(f"{ATTACK}, {ATTACK}", twice) is None
    assert failure_of(f"{{start: foe}}, {ATTACK}, {ATTACK}", twice) is None


def test_no_one_spends_a_thunderbolt_token_unasked():
    assert failure_of(f"{ATTACK}, {{expect: {{hero: {{thunderbolts: 3}}}}}}", MISS, "{thunderbolts: 2}") is None


def test_a_discipline_sets_the_numbers_and_traits():
    assert (
        failure_of("{expect: {hero: {hp: 6, conditions: {thunderbolt-body: 1}}}}", hero="{discipline: makinaadmanon}")
        is None
    )


def test_placing_a_fighter_sets_off_nothing():
    assert failure_of("{expect: {hero: {conditions: {flow: 0}}}}", hero="{discipline: tigpana}") is None


def test_no_objective_ends_a_drill():
    assert failure_of("{true-hits: foe, count: 10}, {stride: hero, path: [b1]}, {expect: {hero: {at: b1}}}") is None
