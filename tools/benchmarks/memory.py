"""Whether memory stays level over 100 battles in a row, each on a new map, at a Table that keeps its history."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle, islice
from multiprocessing import get_context
from random import Random
from statistics import median

from psutil import Process

from rules.battle.table import Table
from rules.files.library import shipped
from rules.files.staging import stage
from rules.gambits.autopilot import Autopilot
from tools.benchmarks.setting import USUAL, random_lineup
from tools.random_maps import random_map

_BATTLES, _A_SPELL = 100, 20


def _without_a_screen() -> Iterator[None]:
    chance, autopilot = Random(), Autopilot()
    for seed in count():
        table = Table(stage(random_map(chance, USUAL.side), random_lineup(chance, USUAL.fighters), seed))
        while table.choice:
            table.answer(autopilot.answer(table.choice))
        yield


def _on_the_screen() -> Iterator[None]:
    """In every weather, with a frame after each answer, at many times the usual speed."""
    from tools.benchmarks.sitting import answer_once, leave, open_battle, window

    with window() as app:
        app.settings.speed = 800
        for weather in cycle(app.library.names("weather")):
            screen = open_battle(app, USUAL, weather)
            while app.top is screen:
                answer_once(screen)
                app.frame(0.1, [])
                screen.playback.skip()
            del screen
            yield
            leave(app)


def _in_a_row(battles: Callable[[], Iterator[None]]) -> list[str]:
    """All the content is read first, since the battles would otherwise add to it a little at a time."""
    library, process = shipped(), Process()
    for key in (*library.names("enemies"), *library.names("disciplines")):
        library.entry(key)
    taken = [process.memory_info().rss / 2**20 for _ in islice(battles(), _BATTLES)]
    spells = {start: taken[start : start + _A_SPELL] for start in range(0, _BATTLES, _A_SPELL)}
    return [
        f"  As battles {start + 1} to {start + _A_SPELL} end: median {median(spell):.0f} MB, most {max(spell):.0f}"
        for start, spell in spells.items()
    ]


def report() -> list[str]:
    """Each in a process of its own, which nothing else has swollen."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        unseen, seen = pool.map(_in_a_row, (_without_a_screen, _on_the_screen))
    return ["Without a screen", *unseen, "On the battle screen, at 1920x1080", *seen]
