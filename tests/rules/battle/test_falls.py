"""Adding up one Tooth at a time agrees with the pool's arithmetic, and with the rule itself."""

from collections import Counter

import pytest
from msgspec.structs import replace

from rules.battle.attack import Attack, Cast
from rules.battle.branches import Branch
from rules.battle.cast import roll_teeth
from rules.battle.choices import resolve
from rules.battle.falls import Sieve, falls_of
from rules.battle.pool import Pool
from rules.battle.sorting import sorted_out
from rules.effects.scope import Scope
from rules.files.staging import load_map, stage
from rules.pausing import at_once


@pytest.mark.parametrize(
    "knobs",
    [{}, {"reroll_up_to": 2}, {"explode_on": 10}, {"rolls_twice": True}, {"explode_on": 10, "reroll_up_to": 1}],
)
def test_falls_have_the_pools_odds_and_throws_that_bring_them_about(knobs):
    battle = stage(load_map("river-ford"))
    attacker = battle.in_play()[0]
    scope, pool = Scope(battle, attacker), Pool(teeth=4, guard=0, **knobs)
    cast, by_hits = Cast(Attack(attacker, "melee", "metal", "bravery", "Cut"), None, pool=pool), Counter()
    for fall in at_once(falls_of(scope, cast, Sieve(misses=2, marks=(4,)))):
        by_hits[sum(map(pool.hits_from, fall.faces))] += fall.chance
        throws, thrown = iter(fall.throws), replace(cast)
        resolve(roll_teeth(scope, thrown), lambda _, throws=throws: next(throws))
        assert sorted(thrown.faces) == sorted(fall.faces)
    assert [by_hits[hits] for hits in range(len(pool.odds()))] == pytest.approx(pool.odds())


def test_branches_are_sorted_without_trying_most_of_them():
    branches, tried = [Branch(0.01, (), (damage, low)) for damage in range(10) for low in range(10)], []

    def leads_to(branch):
        tried.append(branch)
        yield
        return branch.measures[0] >= 4, branch.measures[1] >= 7

    assert sorted(at_once(sorted_out([branches[40:], branches[:40]], leads_to)).values()) == pytest.approx(
        [0.12, 0.18, 0.28, 0.42]
    )
    assert len(tried) < 40
