"""A whole Fulmination, against the `pathfinding` package crossing the same map; and the rate on two cores."""

from collections.abc import Iterator
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import mean
from time import perf_counter, thread_time

from rules.board.board import Board
from rules.board.squares import column_row
from rules.files.staging import load_map, stage
from rules.gambits.autopilot import Autopilot
from tools.benchmarks.peers import Pathfinder
from tools.benchmarks.setting import LARGEST, TENFOLD, USUAL, Size, open_squares, random_lineup, timed
from tools.random_maps import random_map
from tools.simulator import Trial, play_on, simulate

_BATTLES, _BATTLES_ON_TWO_CORES = 40, 60
_OPENING = 100


def _crossing(chance: Random, board: Board) -> float:
    """The milliseconds of one path from near a corner of the map to near the opposite one."""
    finder, free = Pathfinder(board), open_squares(board)
    free.sort(key=lambda square: sum(column_row(square)))
    return mean(timed(partial(finder.steps, chance.choice(free[:6]), chance.choice(free[-6:])), 3) for _ in range(6))


def _line(what: object, each: float, crossing: float) -> str:
    return f"{what}: {each:.1f} ms a Fulmination, the time of {each / crossing:.1f} crossings"


def _whole_battles(chance: Random, what: str, trials: list[Trial], battles: int) -> str:
    spent, fulminations, crossings = 0.0, 0, []
    for trial in trials:
        start = thread_time()
        fulminations += sum(tally.fulminations for tally in simulate(trial, battles, jobs=1))
        spent += thread_time() - start
        crossings.append(_crossing(chance, trial.map.board()))
    return _line(what, 1000 * spent / fulminations, mean(crossings))


def _opening(chance: Random, size: Size) -> str:
    """A battle's first Fulminations, since a whole one of this size takes minutes."""
    battle = stage(random_map(chance, size.side), random_lineup(chance, size.fighters), chance.randrange(10**9))
    autopilot, start = Autopilot(), thread_time()
    while not battle.result and battle.rhythm.fulminations < _OPENING:
        play_on(battle, autopilot.answer)
    each = 1000 * (thread_time() - start) / battle.rhythm.fulminations
    return _line(size, each, _crossing(chance, battle.board))


def _on_two_cores(trial: Trial) -> Iterator[str]:
    """By the clock, with the time taken to start the processes."""

    def rate(jobs: int, method: str | None = None) -> float:
        start = perf_counter()
        tallies = simulate(trial, _BATTLES_ON_TWO_CORES, jobs, get_context(method))
        return sum(tally.fulminations for tally in tallies) / (perf_counter() - start)

    alone = rate(1)
    yield f"One core: {alone:.0f} Fulminations a second"
    for name, method in (("the usual start method", None), ("spawn", "spawn")):
        yield f"Two cores, with {name}: {rate(2, method) / alone:.2f} times that"


def report() -> list[str]:
    chance = Random()
    ford = Trial(load_map("river-ford"), seed=chance.randrange(10**6))
    fresh = [Trial(random_map(chance, USUAL.side), seed=chance.randrange(10**6)) for _ in range(4)]
    return [
        _whole_battles(chance, "river-ford, 4 against 5", [ford], _BATTLES),
        _whole_battles(chance, "New maps, 4 against 5", fresh, _BATTLES // 2),
        *(_opening(chance, size) for size in (TENFOLD, LARGEST)),
        *_on_two_cores(ford),
    ]
