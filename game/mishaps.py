"""Errors that nobody foresaw. Each is written down and told to the table, and none closes the window."""

import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rules.battle.runaway import Runaway
from rules.files.folders import home, write_whole
from rules.files.saves import SUFFIX


class Mishaps:
    strict = False
    """Tests and benchmarks set this, so that an error is raised and not recovered from."""

    def __init__(self, evidence: Callable[[], bytes | None]) -> None:
        """`evidence` gives a save of the battle in play, if there is one."""
        self.untold: list[str] = []
        self._evidence = evidence
        self._met: set[str] = set()
        self._reports = 0

    @contextmanager
    def guard(self, each_time: bool = False) -> Iterator[None]:
        """For what changes no battle. Unless `each_time`, an error that every frame meets again is told once."""
        try:
            yield
        except Exception as error:
            if self.strict or each_time or repr(error) not in self._met:
                self._met.add(repr(error))
                self.report(error, "What depends on that is left out; all else goes on.")

    def report(self, error: Exception, outcome: str, evidence: Callable[[], bytes] | None = None) -> None:
        if self.strict:
            raise error
        self._reports += 1
        path, where = home("reports") / f"{time.strftime('%Y%m%d-%H%M%S')}-{self._reports}", ""
        # The disk may be full, or the battle too broken to be saved.
        with suppress(Exception):
            write_whole(path.with_suffix(".txt"), "".join(traceback.format_exception(error)).encode())
            where = f"\n\nA report is in {path.parent}"
            if save := (evidence or self._evidence)():
                write_whole(path.with_suffix(SUFFIX), save)
                where = f"\n\nA save that reproduces it is in {path.parent}"
        cause = str(error) if isinstance(error, Runaway) else f"{type(error).__name__}: {error}"
        self.untold.append(f"{cause}. {outcome}{where}")
