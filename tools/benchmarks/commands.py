"""Each command by the clock, from its start to its end, on a fresh map of each size."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from rules.files.map_writing import map_text
from tools.benchmarks.setting import SIZES, Size, python_in, random_lineup
from tools.benchmarks.start import UNTIL_A_FRAME
from tools.random_maps import random_map

_ROUNDS = 3
_OF_A_MAP = {
    "check": "check map.yaml",
    "render": "render map.yaml -o map.png",
    "to .tmx": "convert map.yaml map.tmx --force",
    "from .tmx": "convert map.tmx back.yaml --force",
    "to .tmj": "convert map.yaml map.tmj --force",
    "from .tmj": "convert map.tmj back.yaml --force",
}
_OF_NO_MAP = ("--help", "list enemies", "list techniques --json")


def _least(home: str, *arguments: str) -> float:
    return min(python_in(home, *arguments) for _ in range(_ROUNDS))


def _on_a_map(home: str, size: Size) -> Iterator[str]:
    chance = Random()
    lineup = random_lineup(chance, size.fighters)
    map_ = replace(random_map(chance, size.side), enemies=tuple(lineup.enemies))
    Path(home, "map.yaml").write_bytes(map_text(map_))
    for name, command in _OF_A_MAP.items():
        yield f"{name} {_least(home, '-m', 'tools', *command.split()):.0f}"
    warband = ",".join(sheet.discipline for sheet in lineup.warband)
    yield f"play {_least(home, '-c', UNTIL_A_FRAME, 'play', 'map.yaml', '--warband', warband):.0f}"
    yield f"edit {_least(home, '-c', UNTIL_A_FRAME, 'edit', 'map.yaml'):.0f}"


def report() -> Iterator[str]:
    with TemporaryDirectory() as home:
        yield ", ".join(f"{each} {_least(home, '-m', 'tools', *each.split()):.0f} ms" for each in _OF_NO_MAP)
        for size in SIZES:
            yield f"{size}, in ms: " + ", ".join(_on_a_map(home, size))
