"""What is wrong with a file, and where."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

from rules.effects.words import listed


class Fault(NamedTuple):
    file: str
    line: int
    problem: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.problem}"


class BadFile(Exception):
    """Every fault that was found, in the order of their lines."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = sorted(set(faults))

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def remedy(word: str, known: Iterable[str]) -> str:
    """The nearest valid word, or the valid ones if none is near."""
    known = sorted(set(known))
    if near := difflib.get_close_matches(word[:80], known, n=1, cutoff=0.5):
        return f"did you mean '{near[0]}'?"
    if not known:
        return "there are none to choose from"
    return f"use {listed(known, 'or')}" if len(known) <= 16 else f"use one such as {listed(known[:6], 'or')}"
