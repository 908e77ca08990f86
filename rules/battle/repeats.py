"""A line that comes several times running is told once, with a count."""

from collections.abc import Iterable
from itertools import groupby

from rules.battle.story import Line


def with_count(text: str, times: int) -> str:
    """
    >>> [with_count("Tala gains Merit", times) for times in (1, 2, 3)]
    ['Tala gains Merit', 'Tala gains Merit (twice)', 'Tala gains Merit (3 times)']
    """
    return text if times == 1 else f"{text} ({'twice' if times == 2 else f'{times} times'})"


def without_repeats(lines: Iterable[Line | None]) -> list[Line]:
    runs = groupby(filter(None, lines))
    return [line._replace(text=with_count(line.text, len(list(run)))) for line, run in runs]
