"""From the command to the first frame of a battle, against a bare pygame and pygame_gui window."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tools.benchmarks.setting import timed

_ROUNDS = 7
_BARE = """
import os, pygame, pygame_gui
pygame.init()
screen = pygame.display.set_mode((1366, 768))
manager = pygame_gui.UIManager((1366, 768))
pygame_gui.elements.UIButton(pygame.Rect(9, 9, 99, 39), "Go", manager)
manager.update(0)
manager.draw_ui(screen)
pygame.display.flip()
os._exit(0)
"""
_BATTLE = """
import os, pygame
from tools import cli
frames = [[]]
pygame.event.get = lambda: frames.pop() if frames else os._exit(0)
cli.main(["play", "river-ford", "--size", "1366x768"])
"""
_COMMANDS = {"agung --help": ["--help"], "agung check": ["check", "river-ford"]}


def report() -> list[str]:
    with TemporaryDirectory() as home:

        def run(*arguments: str) -> float:
            command, environment = (
                [sys.executable, *arguments],
                os.environ | {"AGUNG_HOME": home, "PYTHONPYCACHEPREFIX": home, "PYTHONDONTWRITEBYTECODE": ""},
            )
            return timed(
                lambda: subprocess.run(command, env=environment, capture_output=True, check=True), clock=perf_counter
            )

        # The first round compiles both, as installing does.
        _, *rounds = [(run("-c", _BATTLE), run("-c", _BARE)) for _ in range(_ROUNDS)]
        ours, bare = map(median, zip(*rounds, strict=True))
        return [f"First frame of a battle: {ours:.0f} ms, {ours / bare:.1f} times a bare window's {bare:.0f} ms"] + [
            f"{name}: {median(run('-m', 'tools', *arguments) for _ in range(_ROUNDS)):.0f} ms"
            for name, arguments in _COMMANDS.items()
        ]
