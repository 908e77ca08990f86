"""How long the scorer takes over one Choice, for enemies drawn from the whole bestiary."""

from collections import defaultdict
from random import Random
from statistics import median, quantiles
from time import thread_time
from typing import Any

from rules.battle.choices import Choice
from rules.files.staging import stage
from rules.gambits.autopilot import Autopilot
from tools.benchmarks.setting import LARGEST, TENFOLD, USUAL, Size, random_lineup
from tools.random_maps import random_map
from tools.simulator import play_on

_STATED = Size(20, 20)


def times_taken(chance: Random, size: Size, battles: int, fulminations: int) -> dict[str, list[float]]:
    """The milliseconds of each Choice, by who made it, over the first Fulminations of battles on new maps."""
    taken: dict[str, list[float]] = defaultdict(list)
    autopilot = Autopilot()

    def answer(choice: Choice) -> Any:
        start = thread_time()
        given = autopilot.answer(choice)
        if by := choice.by:
            who = "a Kadungganan" if by.team != "enemy" else "a Chief" if by.rank == "chief" else "an enemy"
            taken[who].append(1000 * (thread_time() - start))
        return given

    for number in range(battles):
        lineup = random_lineup(chance, size.fighters, chiefs=1 - number % 2)
        battle = stage(random_map(chance, size.side), lineup, chance.randrange(10**9))
        while not battle.result and battle.rhythm.fulminations < fulminations:
            play_on(battle, answer)
    return taken


def report() -> list[str]:
    chance, lines = Random(), []
    for size, battles, fulminations in ((_STATED, 20, 100), (USUAL, 10, 60), (TENFOLD, 1, 150), (LARGEST, 1, 100)):
        for who, times in sorted(times_taken(chance, size, battles, fulminations).items(), reverse=True):
            if len(times) > 1:
                lines.append(
                    f"{size}, {who}: {quantiles(times, n=100, method='inclusive')[98]:.1f} ms at the 99th percentile "
                    f"(median {median(times):.1f}, longest {max(times):.0f}, of {len(times)} Choices)"
                )
    return lines
