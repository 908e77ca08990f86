"""How the level editor keeps up on the largest map, with the whole screen drawn for each figure.

Times are the thread's CPU time, which other programs disturb less than they do the clock; saving is by the clock.
"""

import os
from collections.abc import Callable
from math import cos, sin
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from unittest.mock import patch

import pygame

from game.app import App
from rules.board.squares import LARGEST_MAP
from rules.files.library import shipped
from rules.files.map_writing import map_text
from tools.editor.document import Document
from tools.editor.generator import blank, generate
from tools.editor.kit import Tool
from tools.editor.screen import Editor

SCREEN = (1920, 1080)
_FRAME = 1 / 60
_BRUSHES: tuple[Tool, ...] = ("sculpt", "terrain")


def _timed(work: Callable[[], object], clock: Callable[[], float] = thread_time) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


def _mouse(app: App, kind: int, pos: tuple[int, int]) -> float:
    return _timed(lambda: app.frame(_FRAME, [pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT)]))


def _settle(editor: Editor) -> None:
    editor.app.frame(_FRAME, [])
    while editor.busy:
        editor.app.frame(_FRAME, [])


def _stroke(editor: Editor, tool: Tool) -> str:
    """A fast circle, on a new square in nearly every frame."""
    app, (x, y) = editor.app, editor.view.area.center
    editor.kit.take(tool)
    editor.kit.set_size(3)
    path = [(x + round(400 * cos(step / 16)), y + round(300 * sin(step / 16))) for step in range(100)]
    _mouse(app, pygame.MOUSEMOTION, path[0])
    _mouse(app, pygame.MOUSEBUTTONDOWN, path[0])
    frames = [_mouse(app, pygame.MOUSEMOTION, pos) for pos in path]
    _mouse(app, pygame.MOUSEBUTTONUP, path[-1])
    editor.command("undo")
    return f"{median(frames):.1f} ms a frame, 95th percentile {quantiles(frames, n=20)[18]:.1f}"


def _strokes(editor: Editor) -> list[str]:
    lines = []
    for view in ("isometric", "top-down"):
        _settle(editor)
        lines += [f"A {tool} stroke, {view}: {_stroke(editor, tool)}" for tool in _BRUSHES]
        editor.switch_view()
    editor.command("fit")
    _settle(editor)
    return [*lines, f"A sculpt stroke, isometric, zoomed right out: {_stroke(editor, 'sculpt')}"]


def _saving(editor: Editor) -> str:
    editor.set("name", "Another name")
    _settle(editor)
    start, frames = perf_counter(), [_timed(editor.filing.save, perf_counter)]
    while editor.filing.busy:
        frames.append(_timed(lambda: editor.app.frame(_FRAME, []), perf_counter))
    return f"Saving: {1000 * (perf_counter() - start):.0f} ms in the background, longest frame {max(frames):.0f} ms"


def _filling(app: App) -> list[str]:
    editor = Editor(app, Document(blank(LARGEST_MAP, LARGEST_MAP)))
    app.open(editor)
    editor.kit.take("terrain")
    editor.kit.set_shape("fill")
    _settle(editor)
    kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    fill = sum(_mouse(app, kind, editor.view.area.center) for kind in kinds)
    undo = _timed(lambda: editor.command("undo")) + _timed(lambda: app.frame(_FRAME, []))
    app.close(editor)
    return [f"Filling every square, preview and click: {fill:.0f} ms", f"Undoing that: {undo:.0f} ms"]


def report() -> list[str]:
    library = shipped()
    with TemporaryDirectory() as folder, patch.dict(os.environ, AGUNG_HOME=folder):
        path, app = Path(folder) / "large.yaml", App(library, SCREEN)
        path.write_bytes(map_text(generate("river-crossing", 1, (LARGEST_MAP, LARGEST_MAP), library)))
        editor = Editor(app, Document(generate("river-crossing", 1, (16, 16), library)))
        app.open(editor)
        _settle(editor)
        opening = _timed(lambda: editor.filing.open_file(path)) + _timed(lambda: app.frame(_FRAME, []))
        lines = [f"Opening, to the first frame: {opening:.0f} ms", _saving(editor), *_strokes(editor)]
        app.close(editor)
        lines += _filling(app)
        app.window.destroy()
    return lines
