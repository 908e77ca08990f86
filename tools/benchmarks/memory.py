"""Whether memory stays level over 100 battles in a row, each on a new map, at a Table that keeps its history."""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

from rules.battle.table import Table
from rules.files.staging import stage
from rules.gambits.autopilot import Autopilot
from tools.benchmarks.setting import USUAL, random_lineup
from tools.random_maps import random_map

_NOTED_AFTER = (1, 25, 50, 75, 100)


def _peak() -> str:
    if sys.platform == "win32":
        return ""
    import resource

    unit = 2**20 if sys.platform == "darwin" else 2**10
    return f", and at most {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit:.0f} MB so far"


def _battles_in_a_row() -> list[str]:
    chance, autopilot, lines = Random(), Autopilot(), []
    for number in range(1, _NOTED_AFTER[-1] + 1):
        table = Table(stage(random_map(chance, USUAL.side), random_lineup(chance, USUAL.fighters), number))
        while table.choice:
            table.answer(autopilot.answer(table.choice))
        if number in _NOTED_AFTER:
            del table
            gc.collect()
            lines.append(f"After battle {number}: {sys.getallocatedblocks():,} blocks in use{_peak()}")
    return lines


def report() -> list[str]:
    """In a process of its own, which no other benchmark has swollen."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_battles_in_a_row).result()
