"""The frames of a battle as it is played on the screen, and of going back over it, at each size."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from typing import cast

from game.app import App
from game.battle.replay import Replay
from game.battle.screen import BattleScreen
from game.screens.menu import Menu
from rules.battle.choices import Deed
from rules.files.chronicle import as_markdown
from rules.files.saves import decode
from tools.benchmarks.setting import SIZES, Size, timed
from tools.benchmarks.sitting import frame, high, leave, open_battle, settle, window

_FULMINATIONS, _STEPS_BACK = 24, 10
_READING_THE_MENU = 60
"""Frames."""

Times = defaultdict[str, list[float]]


def _with_frame(app: App, work: Callable[[], object]) -> float:
    return timed(work) + frame(app)


def _play(screen: BattleScreen, times: Times) -> None:
    """The autopilot stands in for the table, and its thinking is left out."""
    app, session = screen.app, screen.session
    while session.table.choice and session.table.battle.rhythm.fulminations <= _FULMINATIONS:
        if intent := screen.ready_intent:
            answer = session.autopilot.answer(intent.choice)
            if isinstance(answer, Deed) and answer != intent.armed:
                times["picking up an action"].append(_with_frame(app, partial(intent.pick_up, answer)))
            times["an answer"].append(_with_frame(app, partial(session.answer, answer)))
        else:
            times["a frame of play"].append(frame(app))


def _go_back(screen: BattleScreen, times: Times) -> None:
    app, session = screen.app, screen.session
    for command in ("undo", "redo"):
        times[command] += [_with_frame(app, partial(screen.command, command)) for _ in range(_STEPS_BACK)]
    app.open(replay := Replay(app, session))
    settle(app)
    places = Random().choices(range(len(session.table.history)), k=_STEPS_BACK)
    times["scrubbing"] += [_with_frame(app, partial(replay.go_to, place)) for place in places]
    times["reading its save"].append(timed(partial(decode, session.encoded(), "")))
    times["its log as Markdown"].append(timed(partial(as_markdown, session.table, "")))


def _at(app: App, size: Size) -> Iterator[str]:
    screen, times = open_battle(app, size), Times(list)
    settle(app)
    _play(screen, times)
    if app.top is not screen:
        app.top.close()
    _go_back(screen, times)
    yield f"{size}: median, 99th percentile and slowest, in ms"
    for what, taken in times.items():
        yield f"  {what}: {median(taken):.1f}, {high(taken):.1f}, {max(taken):.1f}"


def report() -> Iterator[str]:
    with window() as app:
        app.settings.speed = 400
        for size in SIZES:
            yield from _at(app, size)
            app.open(Menu(app, cast(BattleScreen, app.screens[1])))
            settle(app, _READING_THE_MENU)
            yield f"  leaving it: {leave(app):.0f}"
