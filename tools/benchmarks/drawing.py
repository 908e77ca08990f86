"""How fast the battlefield is drawn, against peers timed in the same run.

Times are the thread's CPU time, which other programs disturb less than they do the clock.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import cycle
from math import cos, sin
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import pygame

from game.view.camera import Lens
from game.view.diorama import Diorama
from game.view.pieces import Figure
from game.view.plating import Plating
from game.view.scene import Badge, Marks, Piece, Scene
from game.view.site import Site
from game.view.stacks import Stacker
from game.view.view import View
from rules.board.board import Board, Material, Terrain
from rules.board.squares import Square, around, column_row, square_at
from tools.benchmarks.setting import timed

SCREEN = (1920, 1080)
SQUARES_A_SIDE = 64
FIGHTERS = 40
SQUARE_WIDTH = 64
_FRAME = 1 / 60


class Race(NamedTuple):
    """In milliseconds."""

    ours: float
    peer: float


def large_scene(weather: str = "clear") -> Scene:
    """Hills, rivers, groves and torches, with the fighters in the middle and a Stride lit."""
    chance, span = Random(1), range(SQUARES_A_SIDE)
    board = Board.of([[round(1 + 1.6 * sin(x / 5) + 1.4 * cos(y / 4 + x / 11)) for x in span] for y in span])
    by_level: dict[int, Material] = {-2: "sand", -1: "sand", 3: "paddy", 4: "stone"}
    dry = [square for square, level in board.ground.items() if level >= 0]
    terrain: dict[Square, frozenset[Terrain]] = {
        square: frozenset(["water"]) for square, level in board.ground.items() if level < 0
    }
    kinds: list[Terrain] = ["tall-grass", "tall-grass", "tall-grass", "cover", "difficult", "burning"]
    terrain |= {square: frozenset([chance.choice(kinds)]) for square in chance.sample(dry, 240)}
    board = replace(
        board,
        terrain=terrain,
        materials={square: by_level[level] for square, level in board.ground.items() if level in by_level},
        lights=dict.fromkeys(chance.sample(dry, 20), 2),
    )
    middle = square_at(SQUARES_A_SIDE // 2, SQUARES_A_SIDE // 2)
    pieces = [
        Piece(
            f"fighter-{number}",
            *column_row(square),
            board.top(square),
            look={
                "weapon": ("spear", "bow", "kampilan", "staff")[number % 4],
                "cloth": f"#{number % 10}06080",
            },
            team="foe" if number % 2 else "friend",
            letter="ABCDEFGH"[number % 8] if number % 2 else "",
            hp=1 + number % 8,
            max_hp=8,
            badges=(Badge("stop", 2, "bad"),) if number % 3 == 0 else (),
        )
        for number, square in enumerate(chance.sample(around(middle, 12), FIGHTERS))
    ]
    scenery = {square: chance.choice(["palm", "bamboo", "rock", "bush"]) for square in chance.sample(dry, 90)}
    marks = Marks(tints=dict.fromkeys(around(middle, 4), "#54b4ec"), cursor=middle)
    return Scene(board, pieces, weather, scenery=scenery, marks=marks)


def against_plain_loop(scrolling: bool = False, at_edge: bool = False, frames: int = 8, rounds: int = 25) -> Race:
    """The whole of `View.draw`, against a loop that projects each square and blits the same sprites.

    The peer's sprites are trimmed, lit and chosen beforehand. It does not cull, batch or encode them.
    """
    scene, screen = replace(large_scene(), marks=Marks()), pygame.Surface(SCREEN)
    view, squares = _view_of(scene), _sprites_by_square(scene)
    view.pan(SCREEN[0] // 2 * at_edge, 0)
    (left, top), half, quarter = view.to_screen(0, 0, 0), SQUARE_WIDTH // 2, SQUARE_WIDTH // 4

    jolts = cycle((4, -4))

    def draw() -> None:
        view.pan(next(jolts) * scrolling, 0)
        view.draw(screen, scene)

    def plain_loop() -> None:
        for column, row, sprites in squares:
            x, y = left + (column - row) * half, top + (column + row) * quarter
            for image, across, down in sprites:
                screen.blit(image, (x + across, y + down))

    ours: list[float] = []
    peer: list[float] = []
    for _ in range(rounds):
        ours += [timed(draw) for _ in range(frames)]
        peer += [timed(plain_loop) for _ in range(frames)]
    return Race(median(ours), median(peer))


def scrolling_frame(weather: str, frames: int = 600, overlay: Callable[[pygame.Surface], object] | None = None) -> Race:
    """The 99th percentile of a whole frame, against the median full-screen blit.

    The view circles the map twice and the second lap is timed. `overlay` draws panels on top.
    """
    scene, screen, other = large_scene(weather), pygame.Surface(SCREEN), pygame.Surface(SCREEN)
    other.fill("grey")
    view = _view_of(scene)

    def frame(number: int) -> None:
        view.pan(round(8 * cos(number * 6.283 / frames)), round(4 * sin(number * 6.283 / frames)))
        view.update(_FRAME)
        view.draw(screen, scene)
        if overlay:
            overlay(screen)

    ours, blits = [], []
    for number in range(2 * frames):
        ours.append(timed(partial(frame, number)))
        blits.append(timed(lambda: screen.blit(other)))
    return Race(quantiles(ours[frames:], n=100)[98], median(blits))


def after_a_change() -> float:
    """The milliseconds of the frame that follows a change to one square."""
    scene, screen = large_scene("night"), pygame.Surface(SCREEN)
    view = _view_of(scene)

    def frame() -> None:
        view.update(_FRAME)
        view.draw(screen, scene)

    frame()
    scene.board = scene.board.with_terrain([square_at(30, 30)], add=["burning"])
    return timed(frame)


def report() -> list[str]:
    lines = []
    for state in ("still", "scrolling", "scrolling with the sky in sight"):
        ours, peer = against_plain_loop(state != "still", "sky" in state)
        lines.append(f"Terrain and fighters, {state}: {ours:.2f} ms, {peer / ours:.1f} times a plain loop's speed")
    for weather in ("thunderstorm", "night"):
        ours, peer = scrolling_frame(weather)
        lines.append(f"Scrolling, {weather}, 99th percentile: {ours:.2f} ms, {ours / peer:.1f} full-screen blits")
    return [*lines, f"The frame after a change to one square: {after_a_change():.0f} ms"]


def _sprites_by_square(scene: Scene) -> list[tuple[int, int, list[tuple[pygame.Surface, int, int]]]]:
    site, lens = Site(scene, scene.board), Lens(SQUARE_WIDTH)
    figures = [Figure(piece, Diorama(site, lens), 12) for piece in scene.pieces]
    standing = {
        figure.squares[0]: [*(part for _, part in figure.parts), *Plating([figure]).plates()] for figure in figures
    }
    plain = cache(lambda sprite: sprite.paint(0))
    found = []
    for square in scene.board.ground:
        stacker, (x, y) = Stacker(site, lens), lens.project(*column_row(square), 0)
        stacker.add(square, x, y)
        placed = stacker.floor + stacker.behind + standing.get(square, []) + stacker.in_front
        found.append((*column_row(square), [(plain(sprite), at.x - x, at.y - y) for sprite, at, _ in placed]))
    return found


def _view_of(scene: Scene) -> View:
    view = View(pygame.Rect((0, 0), SCREEN))
    view.fit(scene.board)
    while view.square_width < SQUARE_WIDTH:
        view.zoom_at(view.area.center, 1)
    return view
