"""What is wrong with a file, and where."""

import difflib
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from rules.effects.words import listed
from rules.files.paths import printable

_MOST_COMPARED = 1000


class Fault(NamedTuple):
    file: str
    line: int
    problem: str

    def __str__(self) -> str:
        """One line, however much of the file the problem quotes."""
        problem = self.problem if len(self.problem) < 600 else f"{self.problem[:200]}...{self.problem[-300:]}"
        problem = "".join(letter if letter.isprintable() else " " for letter in problem)
        return f"{printable(self.file)}:{self.line}: {problem}"


class BadFile(Exception):
    """Every fault that was found, in the order of their lines."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = sorted(set(faults))

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def remedy(word: str, known: Iterable[str]) -> str:
    """The nearest valid word, or the valid ones if none is near."""
    known = sorted({each[:80] for each in islice(known, _MOST_COMPARED)})
    if near := difflib.get_close_matches(word[:80], known, n=1, cutoff=0.5):
        return f"did you mean '{near[0]}'?"
    if not known:
        return "there are none to choose from"
    return f"use {listed(known, 'or')}" if len(known) <= 16 else f"use one such as {listed(known[:6], 'or')}"
