"""What the benchmarks of the rules share: the sizes, fresh battlefields, and the clock."""

from collections.abc import Callable
from random import Random
from time import thread_time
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
