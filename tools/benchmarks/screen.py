"""What the table feels: whole frames of the battle screen at 1920x1080, with its panels, on fresh maps."""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import cos, sin, tau
from multiprocessing import get_context
from operator import attrgetter
from random import Random
from statistics import median
from threading import Timer
from time import perf_counter, process_time

import pygame

from game.app import DOZE_AFTER, App
from game.battle.screen import BattleScreen
from game.view.scene import Pick as Pointed
from rules.battle import hand
from rules.battle.table import Table
from rules.board.squares import EAST, Square, around
from rules.files.saves import Sitting
from rules.files.staging import stage
from rules.gambits.threat import threat
from tools.benchmarks.setting import SIZES, USUAL, Size, random_lineup, timed
from tools.benchmarks.sitting import (
    FRAME,
    answer_once,
    close_in,
    frame,
    high,
    leave,
    open_battle,
    play_until,
    settle,
    window,
)
from tools.random_maps import random_map

_LAP = 400
_ANSWERS = 2500
_HOVERERS = 4
_REACHING = 6
"""Frames that the pointer takes from the action bar to the battlefield."""
_OVERLAYS = 80
_ROUTES = (
    ("New battle", "Fight", "Begin the battle", "Menu", "Replay", "Close", "Leave the battle"),
    ("New battle", "Build an encounter"),
    ("Learn to play",),
    ("Warbands", "Begin it", "+ At random", "Discipline", "Techniques", "Anting-Anting"),
    *((label,) for label in ("Saved battles", "Bestiary", "Level editor", "The Crocodile's Teeth", "Options")),
)
_IDLE_SECONDS = 5


def scrolling(app: App, weather: str) -> str:
    screen = open_battle(app, Size(64, 40), weather)
    play_until(screen, lambda: True)
    close_in(screen)
    surface, other = app.window.get_surface(), app.window.get_surface().copy()
    frames, blits = [], []
    for number in range(2 * _LAP):
        screen.view.pan(round(8 * cos(number * tau / _LAP)), round(4 * sin(number * tau / _LAP)))
        frames.append(timed(partial(screen.update, FRAME)) + timed(app.draw))
        blits.append(timed(lambda: surface.blit(other)))
    worst = high(frames[_LAP:])
    return f"Scrolling, 64 x 64, {weather}, 99th percentile: {worst:.1f} ms, {worst / median(blits):.0f} blits"


def _aims(screen: BattleScreen, chance: Random) -> list[Square]:
    """Squares near the fighter that answer the action in hand, those of other fighters first."""
    pointing, near = screen.intent and screen.intent.pointing, around(screen.home(), 8)
    picks = [Pointed(square, None, None, (square, square + EAST)) for square in near if square in screen.board]
    squares = [pick.square for pick in picks if pointing and pointing.answer_at(pick) is not None]
    chance.shuffle(squares)
    return sorted(squares, key=lambda square: square not in screen.playback.shown.bodies)[:6]


def _until_shown_and_whole(screen: BattleScreen, square: Square) -> tuple[float, float]:
    shown = frame(screen.app, pygame.Event(pygame.MOUSEMOTION, pos=screen.place_of(square), rel=(0, 0)))
    while not screen.foreseen.is_shown:
        shown += frame(screen.app)
    whole = shown
    while not screen.foreseen.is_whole:
        whole += frame(screen.app)
    return shown, whole


def _spread(times: list[float]) -> str:
    over = sum(taken > 1000 * FRAME for taken in times)
    return (
        f"median {median(times):.1f} ms, 99th percentile {high(times):.1f}, slowest {max(times):.1f}, {over} too slow"
    )


def hovering(app: App, size: Size) -> str:
    """Each action of several Kadungganan in turn, pointed at its targets, with squares of a size to play on."""
    screen, chance, times = open_battle(app, size), Random(), []
    table = screen.session.table
    for turn in range(1, _HOVERERS + 1):
        play_until(screen, lambda turn=turn: table.battle.rhythm.fulminations >= 2 * turn)  # type: ignore[misc]
        if not (intent := screen.intent) or not intent.bar:
            break
        close_in(screen)
        for offer in intent.bar.offers:
            if not offer.hindrance:
                # Picking up what is already in hand would take it.
                if intent.armed != offer.deed:
                    intent.pick_up(offer.deed)
                settle(app, _REACHING)
                times += [_until_shown_and_whole(screen, square) for square in _aims(screen, chance)]
    shown, whole = map(list, zip(*times, strict=True))
    return f"{len(times)} new previews, {size}. Until shown: {_spread(shown)}. Until counted: {_spread(whole)}"


def upheavals(app: App, size: Size) -> str:
    screen = open_battle(app, size)
    found = {"opening": max(frame(app) for _ in range(45))}
    play_until(screen, lambda: True)
    for command in ("zoom-in", "zoom-in", "zoom-out", "turn-right", "sight", "threat", "umalagad"):
        screen.command(command)
        found[command] = max(found.get(command, 0), frame(app))
        while not screen.view.ready:
            found[command] = max(found[command], frame(app))
    return f"The frame after, {size}: " + ", ".join(f"{what} {taken:.0f} ms" for what, taken in found.items())


def _slowest_frames(route: tuple[str, ...]) -> dict[str, float]:
    """After each press, from a title screen that has been in view for a third of a second."""
    found = {}
    with window() as app:
        settle(app, 20)
        for label in route:
            spot = app.ui.find(label)
            assert spot, label
            kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            click = (pygame.Event(kind, pos=spot.rect.center, button=1) for kind in kinds)
            found[label] = max(frame(app, *click), *(frame(app) for _ in range(30)))
    return found


def openings() -> str:
    """Each route in a new process, so that none finds anything read or painted by another."""
    found: dict[str, float] = {}
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for frames in pool.map(_slowest_frames, _ROUTES):
            found |= {label: max(taken, found.get(label, 0)) for label, taken in frames.items()}
    return "The slowest frame on opening: " + ", ".join(f"{what} {taken:.0f} ms" for what, taken in found.items())


def threats() -> str:
    """Each is the first on its board, and the first of all finds no line of sight laid out."""
    chance = Random()
    battles = [stage(random_map(chance, 20), random_lineup(chance, 20), seed) for seed in range(100)]
    times = [timed(partial(threat, battle, list(battle.standing("enemy")))) for battle in battles]
    return (
        f"Threat overlay, 20 x 20, 20 fighters: median {median(times):.0f} ms, slowest of {len(times)} {max(times):.0f}"
    )


def _until_threat_is_shown(screen: BattleScreen, command: str) -> float:
    taken = timed(partial(screen.command, command)) + frame(screen.app)
    while screen.threat.waiting:
        taken += frame(screen.app)
    return taken


def threat_shown(app: App) -> str:
    """Whole frames, from a key to the one that shows the overlay, in a new battle each time."""
    times = defaultdict[str, list[float]](list)
    for _ in range(_OVERLAYS):
        screen = open_battle(app, Size(20, 20))
        play_until(screen, partial(attrgetter("battle.rhythm.fulminations"), screen.session.table))
        times["on its key"].append(_until_threat_is_shown(screen, "threat"))
        times["after an undo"].append(_until_threat_is_shown(screen, "undo"))
        leave(app)
        screen = open_battle(app, Size(20, 20))
        while not screen.view.ready:
            frame(app)
        times["as soon as the battlefield shows"].append(_until_threat_is_shown(screen, "threat"))
        play_until(screen, lambda: True)
        screen.session.overrule(hand.Elevate(at=screen.home(), by=1))
        settle(app, 15)
        times["after undoing a change of height"].append(_until_threat_is_shown(screen, "undo"))
        leave(app)
    return f"Until it is shown, in {_OVERLAYS} battles: " + "; ".join(
        f"{when} median {median(taken):.0f} ms, slowest {max(taken):.0f}" for when, taken in times.items()
    )


def autosaves(app: App) -> str:
    """Its fighters are made too hardy to fall, and its last Strike is put off."""
    chance = Random()
    battle = stage(random_map(chance, 20), random_lineup(chance, 20), chance.getrandbits(32))
    battle.scenario = None
    for fighter in battle.in_play():
        fighter.hp = fighter.max_hp = 999
    app.open(screen := BattleScreen(app, Table(battle), Sitting("Benchmark"), app.library))
    session, answers = screen.session, 0
    while session.table.choice and answers < _ANSWERS:
        answer_once(screen)
        screen.playback.queue.clear()
        answers += 1
    times = []
    for _ in range(20):
        session.autosaver.wait()
        times.append(timed(session.save, clock=perf_counter))
    size = len(session.encoded()) / 2**20
    return (
        f"Autosave, {answers} answers into a battle of 20 fighters ({size:.1f} MB): "
        f"median {median(times):.1f} ms of a frame by the clock, at most {max(times):.1f}"
    )


def idling(app: App) -> str:
    play_until(open_battle(app, USUAL, "thunderstorm"), lambda: True)
    pygame.event.clear()
    app.unattended = DOZE_AFTER
    used: list[float] = []
    for wait in (_IDLE_SECONDS, 2 * _IDLE_SECONDS):
        Timer(wait, lambda: used.append(process_time())).start()
    pygame.time.set_timer(pygame.QUIT, 2100 * _IDLE_SECONDS, 1)
    app.run()
    return f"Left alone: {(used[1] - used[0]) / _IDLE_SECONDS:.1%} of a core"


def _of_battles(app: App) -> Iterator[str]:
    yield from (scrolling(app, weather) for weather in ("thunderstorm", "night"))
    yield hovering(app, Size(20, 20))
    yield from (measure(app, size) for measure in (hovering, upheavals) for size in SIZES)
    yield autosaves(app)


def report() -> Iterator[str]:
    yield openings()
    with window() as app:
        yield threats()
        yield threat_shown(app)
        for line in _of_battles(app):
            yield line
            leave(app)
        yield idling(app)
