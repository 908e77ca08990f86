"""From the command to the first frame of a battle, against a bare pygame and pygame_gui window."""

from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmarks.setting import python_in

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
UNTIL_A_FRAME = """
import os, sys, pygame
from tools import cli
frames = [[]]
pygame.event.get = lambda: frames.pop() if frames else os._exit(0)
sys.exit(cli.main(sys.argv[1:]))
"""


def report() -> list[str]:
    battle = ("-c", UNTIL_A_FRAME, "play", "river-ford", "--size", "1366x768")
    with TemporaryDirectory() as home:
        # The first round compiles both, as installing does.
        _, *rounds = [(python_in(home, *battle), python_in(home, "-c", _BARE)) for _ in range(_ROUNDS)]
    ours, bare = map(median, zip(*rounds, strict=True))
    return [f"First frame of a battle: {ours:.0f} ms, {ours / bare:.1f} times a bare window's {bare:.0f} ms"]
