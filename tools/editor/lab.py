"""The balance lab: many battles by the autopilot, in other processes."""

import multiprocessing
import os
from contextlib import closing
from copy import copy
from math import sqrt
from threading import Thread

from tools.simulator import Tally, Trial, simulate

_Z = 1.96


def margin(victories: int, battles: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of victories, which stays honest near none and all.

    >>> [round(end, 3) for end in margin(100, 200)]
    [0.431, 0.569]
    """
    middle = (victories + _Z**2 / 2) / (battles + _Z**2)
    spread = _Z * sqrt(victories * (battles - victories) / battles + _Z**2 / 4) / (battles + _Z**2)
    return max(0, middle - spread), min(1, middle + spread)


class Run:
    def __init__(self, trial: Trial, battles: int) -> None:
        self.trial, self.battles = trial, battles
        self.tally = Tally()
        """Of the battles so far. It is replaced and never changed, so the screen can read it at any time."""
        self.cancelled = False
        self.trouble = ""
        self.thread = Thread(target=self._gather, daemon=True)
        self.thread.start()

    @property
    def running(self) -> bool:
        return self.thread.is_alive() and not self.cancelled

    def cancel(self) -> None:
        self.cancelled = True

    def _gather(self) -> None:
        # One job would be run in this process, and a fork would copy the window.
        jobs, context = max(2, os.cpu_count() or 1), multiprocessing.get_context("spawn")
        tallies = simulate(self.trial, self.battles, jobs, context)
        try:
            with closing(tallies):
                for tally in tallies:
                    if self.cancelled:
                        return
                    total = copy(self.tally)
                    total.add(tally)
                    self.tally = total
        except Exception as error:
            # Whatever stops a battle, the map on screen must outlive it.
            self.trouble = str(error) or type(error).__name__
