"""`agung simulate`: the autopilot plays both sides, through the same rules as the screen."""

import json
import os
import signal
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing.context import BaseContext
from typing import Any

from rules.battle import events
from rules.battle.battle import Battle
from rules.battle.choices import Choice, Roll, resolve
from rules.battle.rhythm import advance
from rules.board.board import Board
from rules.board.squares import Square
from rules.effects.words import short
from rules.files.library import Library, Source, shipped
from rules.files.maps import Map
from rules.files.staging import Lineup, load_map, stage
from rules.gambits.autopilot import Autopilot
from rules.gambits.stakes import Temperament
from tools.options import library_for, lineup_for

_SEEDS_APART = 1_000_003
_MOST_PROCESSES = 61
"""Windows allows no more."""
_BATTLES_A_PROCESS = 8
"""With fewer than this each, starting processes costs more than it saves."""


@dataclass(frozen=True)
class Trial:
    """Everything that decides a run of battles, in a form that another process can be sent."""

    map: Map
    lineup: Lineup = Lineup()  # noqa: RUF009
    seed: int = 0
    temperament: Temperament = "fair"
    homebrew: tuple[Source, ...] = ()


@dataclass
class Tally:
    results: Counter[str] = field(default_factory=Counter)
    strikes: Counter[int] = field(default_factory=Counter)
    fulminations: int = 0
    uses: Counter[str] = field(default_factory=Counter)
    walked: Counter[Square] = field(default_factory=Counter)
    fell: Counter[Square] = field(default_factory=Counter)
    defeated: Counter[Square] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def summary(self) -> dict[str, Any]:
        battles = self.results.total()
        return {
            "battles": battles,
            "victories": self.results["victory"],
            "defeats": self.results["defeat"],
            "stalemates": self.results["stalemate"],
            "mean_strikes": round(sum(self.strikes.elements()) / max(1, battles), 4),
            "fulminations": self.fulminations,
            "uses": dict(sorted(self.uses.items())),
        }


def play_on(battle: Battle, decide: Callable[[Choice], Any]) -> None:
    """Resolve the next action, with the seeded dice answering every Roll."""

    def answer(choice: Choice) -> Any:
        return battle.throw(choice.sides, choice.count) if isinstance(choice, Roll) else decide(choice)

    resolve(advance(battle), answer)


def play_out(battle: Battle, autopilot: Autopilot) -> Tally:
    tally = Tally()

    def note(event: events.Event) -> None:
        match event:
            case events.Stepped():
                tally.walked[event.to] += 1
            case events.Used():
                tally.uses[short(event.action)] += 1
            case events.Triggered():
                tally.uses[short(event.condition)] += 1
            case events.Hurt() if event.cause.startswith("a fall") and battle[event.who].in_play:
                tally.fell[battle[event.who].at] += 1
            case events.Left(how="chasm"):
                tally.fell[event.at] += 1
            case events.Defeated(saying="") if event.at is not None and not battle[event.who].is_object:
                tally.defeated[event.at] += 1

    battle.listener = note
    while not battle.result:
        play_on(battle, autopilot.answer)
    tally.results[battle.result] += 1
    tally.strikes[battle.rhythm.strike] += 1
    tally.fulminations = battle.rhythm.fulminations
    return tally


class _Arena:
    """What one process keeps from battle to battle."""

    current: "_Arena"

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.library = Library(trial.homebrew) if trial.homebrew else shipped()
        self.board: Board = trial.map.board()

    def fight(self, index: int) -> Tally:
        trial = self.trial
        battle = stage(trial.map, trial.lineup, trial.seed * _SEEDS_APART + index, self.library, self.board)
        return play_out(battle, Autopilot(trial.temperament))


def _open_arena(trial: Trial) -> None:
    # Ctrl-C reaches every process, and it is for the first to stop the rest.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _Arena.current = _Arena(trial)


def _fight(index: int) -> Tally:
    return _Arena.current.fight(index)


def simulate(
    trial: Trial, battles: int, jobs: int | None = None, context: BaseContext | None = None
) -> Generator[Tally, None, None]:
    """Each battle's tally, in order. A battle's seed depends only on its number, so `jobs` changes no result."""
    jobs = min(jobs or min(os.cpu_count() or 1, battles // _BATTLES_A_PROCESS), battles, _MOST_PROCESSES)
    if jobs <= 1:
        yield from map(_Arena(trial).fight, range(battles))
        return
    pool = ProcessPoolExecutor(jobs, context, initializer=_open_arena, initargs=(trial,))
    try:
        yield from pool.map(_fight, range(battles))
    finally:
        pool.shutdown(cancel_futures=True)


def run(arguments: Namespace) -> int:
    library = library_for(arguments)
    map_ = load_map(arguments.map, library)
    trial = Trial(map_, lineup_for(arguments, library, map_), arguments.seed, arguments.temperament, library.homebrew)
    total = Tally()
    for tally in simulate(trial, arguments.battles, arguments.jobs):
        total.add(tally)
    summary = total.summary()
    if arguments.json:
        print(json.dumps(summary, indent=1))
    else:
        print("{battles} battles: {victories} victories, {defeats} defeats, {stalemates} stalemates".format(**summary))
        print("{mean_strikes:.1f} Strikes on average; {fulminations} Fulminations in all".format(**summary))
    return 0
