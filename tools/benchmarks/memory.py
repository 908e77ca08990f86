"""Whether memory stays level over 100 battles in a row, each on a new map, at a Table that keeps its history."""

import gc
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle
from multiprocessing import get_context
from random import Random

from rules.battle.table import Table
from rules.files.library import shipped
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


def _without_a_screen() -> Iterator[None]:
    chance, autopilot = Random(), Autopilot()
    for seed in count():
        table = Table(stage(random_map(chance, USUAL.side), random_lineup(chance, USUAL.fighters), seed))
        while table.choice:
            table.answer(autopilot.answer(table.choice))
        del table
        yield


def _on_the_screen() -> Iterator[None]:
    """In every weather, with a frame after each answer, at many times the usual speed."""
    from tools.benchmarks.sitting import answer_once, open_battle, window

    with window() as app:
        app.settings.speed = 800
        for weather in cycle(app.library.names("weather")):
            screen = open_battle(app, USUAL, weather)
            while app.top is screen:
                answer_once(screen)
                app.frame(0.1, [])
                screen.playback.skip()
            app.close(screen)
            del screen
            app.frame(0.1, [])
            yield


def _in_a_row(battles: Callable[[], Iterator[None]]) -> list[str]:
    """All the content is read first, since the battles would otherwise add to it a little at a time."""
    library, lines = shipped(), []
    for key in (*library.names("enemies"), *library.names("disciplines")):
        library.entry(key)
    for number, _ in zip(range(1, _NOTED_AFTER[-1] + 1), battles(), strict=False):
        if number in _NOTED_AFTER:
            gc.collect()
            lines.append(f"  After battle {number}: {sys.getallocatedblocks():,} blocks in use{_peak()}")
    return lines


def report() -> list[str]:
    """Each in a process of its own, which nothing else has swollen."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        unseen, seen = pool.map(_in_a_row, (_without_a_screen, _on_the_screen))
    return ["Without a screen", *unseen, "On the battle screen, at 1920x1080", *seen]
