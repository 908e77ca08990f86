"""How the level editor keeps up on each size of map, with the whole screen drawn for each figure.

Times are the thread's CPU time, which other programs disturb less than they do the clock; saving is by the clock.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from math import cos, sin
from pathlib import Path
from random import randrange
from statistics import median, quantiles
from time import perf_counter

import pygame

from game.app import App
from rules.files.folders import home
from rules.files.map_writing import map_text
from tools.benchmarks.setting import SIZES, USUAL, timed
from tools.benchmarks.sitting import FRAME, frame, window
from tools.editor.document import Document
from tools.editor.generator import generate
from tools.editor.kit import LARGEST_BRUSH, Shape, Tool
from tools.editor.land import blank
from tools.editor.screen import Editor

_BRUSHES: tuple[Tool, ...] = ("sculpt", "ground", "terrain", "scenery", "zones", "fields")
_STROKES: dict[str, tuple[Shape, int]] = {
    "Strokes 3 wide": ("brush", 3),
    f"Strokes {LARGEST_BRUSH} wide": ("brush", LARGEST_BRUSH),
    "Boxes": ("rectangle", 1),
}
_WIDTHS = {"isometric": (24, 64, 160), "top-down": (16, 64)}


def _mouse(app: App, kind: int, pos: tuple[int, int]) -> float:
    return frame(app, pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT))


def _frames_while(app: App, is_busy: Callable[[], bool]) -> list[float]:
    """By the clock, and at the window's own pace: the editor's threads work while it waits for the next frame."""
    clock, frames = pygame.Clock(), []
    while is_busy():
        frames.append(timed(partial(app.frame, FRAME, []), clock=perf_counter))
        clock.tick(1 / FRAME)
    return frames


def _settle(editor: Editor) -> None:
    editor.app.frame(FRAME, [])
    _frames_while(editor.app, lambda: editor.busy)


def _until_shown(editor: Editor, deed: Callable[[], object]) -> list[float]:
    """The frames from a deed to the true picture."""
    frames = [timed(deed) + frame(editor.app)]
    while not editor.view.ready:
        frames.append(frame(editor.app))
    return frames


def _zoom_to(editor: Editor, width: int) -> None:
    editor.command("fit")
    _until_shown(editor, int)
    while editor.view.square_width < width:
        editor.command("zoom-in")
    _settle(editor)


def stroke(editor: Editor, tool: Tool, shape: Shape, size: int) -> list[float]:
    """The frames of a fast circle, which is on a new square in nearly every one."""
    app, (x, y) = editor.app, editor.view.area.center
    editor.kit.take(tool)
    editor.kit.set_shape(shape)
    editor.kit.set_size(size)
    path = [(x + round(400 * cos(step / 16)), y + round(300 * sin(step / 16))) for step in range(100)]
    _mouse(app, pygame.MOUSEMOTION, path[0])
    _mouse(app, pygame.MOUSEBUTTONDOWN, path[0])
    frames = [_mouse(app, pygame.MOUSEMOTION, pos) for pos in path]
    _mouse(app, pygame.MOUSEBUTTONUP, path[-1])
    _until_shown(editor, partial(editor.command, "undo"))
    return frames


def _strokes(editor: Editor) -> Iterator[str]:
    """With the whole map in sight, and at each zoom that is closer."""
    for view, widths in _WIDTHS.items():
        _zoom_to(editor, 0)
        for width in [0, *(width for width in widths if width > editor.view.square_width)]:
            _zoom_to(editor, width)
            for name, (shape, size) in _STROKES.items():
                strokes = {tool: stroke(editor, tool, shape, size) for tool in _BRUSHES}
                high = {tool: quantiles(frames, n=20)[18] for tool, frames in strokes.items()}
                slowest = max(high, key=high.__getitem__)
                yield (
                    f"{name}, {view}, {editor.view.square_width} pixels a square: "
                    f"median frame {median(chain(*strokes.values())):.1f} ms; "
                    f"worst 95th percentile {high[slowest]:.1f}, {slowest}; "
                    f"slowest {max(chain(*strokes.values())):.0f}"
                )
        editor.switch_view()


def _looking(editor: Editor) -> Iterator[str]:
    for view in _WIDTHS:
        commands = ("fit", "turn-right", *["zoom-in"] * 10, "turn-left", *["zoom-out"] * 10)
        waits = [_until_shown(editor, partial(editor.command, command)) for command in commands]
        yield (
            f"Zooming and turning, {view}: slowest frame {max(chain(*waits)):.0f} ms; "
            f"at most {max(map(sum, waits)):.0f} ms to the true picture"
        )
        editor.switch_view()


def _saving(editor: Editor) -> str:
    editor.set("name", "Another name")
    _settle(editor)
    start, frames = perf_counter(), [timed(editor.filing.save, clock=perf_counter)]
    frames += _frames_while(editor.app, lambda: editor.filing.busy)
    return f"Saving: {1000 * (perf_counter() - start):.0f} ms in the background, longest frame {max(frames):.0f} ms"


def _filling(app: App, side: int) -> list[str]:
    editor = Editor(app, Document(blank(side, side)))
    app.open(editor)
    editor.kit.take("terrain")
    editor.kit.set_shape("fill")
    _settle(editor)
    kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    fill = sum(_until_shown(editor, lambda: [_mouse(app, kind, editor.view.area.center) for kind in kinds]))
    undo = sum(_until_shown(editor, partial(editor.command, "undo")))
    app.close(editor)
    return [f"Filling every square, preview and click: {fill:.0f} ms", f"Undoing that: {undo:.0f} ms"]


def _at(app: App, side: int, path: Path) -> Iterator[str]:
    path.write_bytes(map_text(generate("river-crossing", randrange(10**6), (side, side), app.library)))
    editor = Editor(app, Document(blank(USUAL.side, USUAL.side)))
    app.open(editor)
    _settle(editor)
    yield f"Opening, to the true picture: {sum(_until_shown(editor, partial(editor.filing.open_file, path))):.0f} ms"
    yield _saving(editor)
    yield from _looking(editor)
    yield from _strokes(editor)
    app.close(editor)
    yield from _filling(app, side)


def report() -> Iterator[str]:
    with window() as app:
        for side, _ in SIZES:
            yield f"{side} x {side}"
            yield from (f"  {line}" for line in _at(app, side, home() / f"{side}.yaml"))
