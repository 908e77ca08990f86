"""What the benchmarks share: the sizes, fresh battlefields, and the clock."""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter, thread_time
from typing import NamedTuple

from rules.battle.muster import MOST_FIGHTERS, Recruit, ready_made
from rules.board.board import Board
from rules.board.squares import LARGEST_MAP, Square
from rules.files.library import shipped
from rules.files.staging import Lineup


class Size(NamedTuple):
    side: int
    fighters: int

    def __str__(self) -> str:
        return f"{self.side} x {self.side}, {self.fighters} fighters"


USUAL, TENFOLD, LARGEST = Size(16, 10), Size(51, 100), Size(LARGEST_MAP, MOST_FIGHTERS)
SIZES = (USUAL, TENFOLD, LARGEST)


def open_squares(board: Board) -> list[Square]:
    return [square for square in board.ground if board.is_open(square)]


def random_lineup(chance: Random, fighters: int, chiefs: int = 0) -> Lineup:
    """Two fifths are Kadungganan of Legend 0, and the rest enemies from the whole bestiary."""
    library, warband = shipped(), round(0.4 * fighters)
    kinds = [library.kind(key) for key in library.names("enemies")]
    lesser = [kind.key for kind in kinds if kind.rank != "chief"]
    greater = [kind.key for kind in kinds if kind.rank == "chief"]
    keys = chance.choices(lesser, k=fighters - warband - chiefs) + chance.choices(greater, k=chiefs)
    sheets = [ready_made(library, key) for key in chance.choices(library.names("disciplines"), k=warband)]
    return Lineup(sheets, [Recruit(type=key) for key in keys])


def timed(work: Callable[[], object], times: int = 1, clock: Callable[[], float] = thread_time) -> float:
    """Milliseconds for each time, of CPU time unless told: other programs disturb that less than the clock's."""
    start = clock()
    for _ in range(times):
        work()
    return 1000 * (clock() - start) / times


def python_in(home: str, *arguments: str) -> float:
    """The milliseconds, by the clock, of a Python that keeps all its files in that folder."""
    paths = {"AGUNG_HOME": home, "PYTHONPYCACHEPREFIX": home, "PYTHONPATH": str(Path(__file__).parents[2])}
    command, environment = [sys.executable, *arguments], os.environ | paths | {"PYTHONDONTWRITEBYTECODE": ""}
    run = partial(subprocess.run, command, cwd=home, env=environment, stdout=subprocess.DEVNULL, check=True)
    return timed(run, clock=perf_counter)
