"""Following a Gambit, and keeping up fields."""

import yaml

from rules.battle.events import Used
from rules.files.drilling import run_drill
from rules.files.library import Library, Source, shipped
from tests.rules.positions import check, load

STRIDE_ATTACK_GATLING, STRIDE_SHARP_SHOT = 7, 5
WEAVER = b"""
abilities: {hp: 5}
actions:
  mist: {do: [field: {kind: smoke, who: self.burst(1)}]}
  cinders: {do: [field: {kind: embers, who: self}]}
  hum: {do: [field: {kind: humming, who: self.burst(1)}]}
conditions:
  humming: {sort: field, sustain: 1, modifiers: [{res: 1}]}
gambits: {die: 1, rows: {1: [mist, cinders, hum]}}
"""


def used_by_the_enemy(kind, hero_at, dice, **statuses):
    drill = {
        "map": {"elevation": "0 " * 16},
        "fighters": {
            "foe": {"side": "enemy", "at": "a1", "type": kind, "brv": 1, "statuses": statuses},
            "hero": {"side": "kadungganan", "at": hero_at, "hp": 9, "pos": 0},
        },
        "dice": dice,
        "steps": [{"gambit": "foe"}],
    }
    events = []
    assert run_drill(load([drill])[0], shipped(), events.append) is None
    return [event.action for event in events if isinstance(event, Used)]


def test_an_enemy_carries_out_its_row_in_order():
    used = used_by_the_enemy("raider", "d1", {"d8": [STRIDE_ATTACK_GATLING], "d10": [1, 1]})
    assert used == ["stride", "raider/flurry", "gatling", "raider/flurry"]


def test_an_enemy_strides_in_place_of_each_step_that_would_do_nothing():
    assert used_by_the_enemy("raider", "p1", {"d8": [STRIDE_ATTACK_GATLING]}) == ["stride"] * 3


def test_stun_takes_the_last_beat_of_a_row():
    used = used_by_the_enemy("raider", "d1", {"d8": [STRIDE_ATTACK_GATLING], "d10": [1]}, stun=1)
    assert used == ["stride", "raider/flurry"]


def test_a_stunned_enemy_skips_a_step_that_it_cannot_pay_for():
    assert used_by_the_enemy("sharpshooter", "h1", {"d6": [STRIDE_SHARP_SHOT]}, stun=1) == ["stride"]


def check_weaver(steps):
    fighters = {"foe": {"side": "enemy", "at": "b1", "type": "weaver"}, "hero": {"side": "kadungganan", "at": "c1"}}
    drill = {"map": {"elevation": "0 0 0 0"}, "fighters": fighters, "steps": yaml.safe_load(steps)}
    check(drill, library=Library([Source("enemies", "weaver", "weaver.yaml", WEAVER)]))


def test_a_newer_field_overwrites_an_older_one_square_by_square():
    check_weaver("""
      - {use: mist, by: foe}
      - {use: cinders, by: foe}
      - {square: a1, field: smoke}
      - {square: b1, field: embers}
      - {square: d1, field: none}
    """)


def test_a_field_outlasts_its_maker():
    check_weaver("[{use: mist, by: foe}, {true-hits: foe, count: 5}, {finish: strike}, {square: a1, field: smoke}]")


def test_a_sustained_field_lasts_while_its_maker_pays_a_beat():
    check_weaver("""
      - {use: hum, by: foe}
      - {start: foe, reactions: [humming]}
      - expect: {foe: {beats: 2}, hero: {res: 4}}
      - {end: foe}
      - {start: foe}
      - expect: {foe: {beats: 3}, hero: {res: 3}}
    """)


def test_a_sustained_field_ends_with_its_maker():
    check_weaver("[{use: hum, by: foe}, {true-hits: foe, count: 5}, {square: a1, field: none}]")
