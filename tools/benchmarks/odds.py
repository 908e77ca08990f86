"""The exact odds of a Cast, against icepool. Neither keeps anything from an earlier answer."""

from functools import partial
from math import isclose
from random import Random

from rules.battle.pool import Pool
from tools.benchmarks.peers import icepool_odds
from tools.benchmarks.setting import timed


def _race(chance: Random, least: int, most: int, casts: int) -> str:
    ours = peer = 0.0
    for _ in range(casts):
        pool = Pool(chance.randint(least, most), chance.randint(least, most), hit_on=chance.randint(5, 7))
        second_opinion = partial(icepool_odds, pool.teeth, pool.guard, pool.hit_on)
        assert all(isclose(*pair) for pair in zip(pool.odds(), second_opinion(), strict=True)), pool
        ours += timed(pool.odds, 5)
        peer += timed(second_opinion, 5)
    return f"{least} to {most} Teeth a side: {1000 * ours / casts:.0f} µs, {peer / ours:.1f} times as fast as icepool"


def report() -> list[str]:
    chance = Random()
    return [_race(chance, 3, 7, 100), _race(chance, 8, 16, 40), _race(chance, 30, 70, 5)]
