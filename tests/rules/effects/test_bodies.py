"""Becoming something else, and taking what was meant for another."""

import pytest

FRIEND = "friend: {side: enemy, at: a3, hp: 1}"


def acting(step):
    return f"violences: {{jab: {{do: [{step}]}}}}"


def test_a_template_that_is_taken_on_leaves_the_rank_alone(drill):
    steps = "{use: jab, by: brew}, expect: {brew: {rank: brave}}"
    assert drill(acting("become: {rank: brave}, become: {templates: [beast]}"), steps) is None


@pytest.mark.parametrize("change", ["kind: raider", "rank: brave", "templates: [beast]"])
def test_a_kadungganan_is_not_made_into_an_enemys_kind(drill, change):
    steps = "{use: jab, by: brew}, expect: {hero: {at: b1, hp: 10}}"
    assert drill(acting(f"become: {{{change}, who: enemies}}"), steps) is None


def test_one_with_no_room_for_its_new_kind_stays_where_it_is(drill):
    giant = "\nsummons: {giant: {size: 4, abilities: {hp: 10}}}"
    assert drill(acting("become: giant") + giant, "{use: jab, by: brew}, expect: {brew: {at: a1}}") is None


def test_nothing_is_passed_on_to_one_who_is_defeated(drill):
    ward = "\nconditions: {ward: {triggers: [{when: suffering, do: [pass-on: source]}]}}"
    hits = "{hits: brew, count: 3, by: hero}"
    steps = f"{{use: jab, by: brew}}, {hits}, expect: {{brew: {{hp: 10}}}}, {hits}, expect: {{brew: {{hp: 7}}}}"
    assert drill(acting("gain: {status: ward, source: allies}") + ward, steps, others=FRIEND) is None


def test_hits_that_are_passed_on_keep_their_element(drill):
    rules = """
traits:
  lee: {modifiers: [{grants: immune-to-fire, for: allies}], triggers: [{when: suffering, do: [pass-on: allies]}]}
"""
    steps = "{use: jab, by: brew}, expect: {brew: {hp: 10}, friend: {hp: 1}}"
    assert drill(acting("hits: {count: 2, element: fire, who: self}") + rules, steps, others=FRIEND) is None
