"""Gives back the memory that a battle took, and keeps the garbage collector from being felt."""

import gc
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_WORTH_A_LOOK, _OVERDUE = 2000, 20_000
"""How many new objects are collected in a quiet frame, and how many wait for none."""
_NEVER = 10**9
_emptiers: list[Callable[[], None]] = []


def kept(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` that is emptied after a battle. Battle after battle would fill them all, to some 300 MB."""

    def keeping(make: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize=most)(make)
        _emptiers.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return keeping


def settle_in() -> None:
    """What is loaded by now stays, and the collector need not look at it again. Old objects wait for this module."""
    gc.set_threshold(_OVERDUE, 0, _NEVER)
    gc.freeze()


def in_a_quiet_frame() -> None:
    if gc.get_count()[0] > _WORTH_A_LOOK:
        gc.collect(1)


def after_a_battle(letting_go: Iterable[None], is_at_the_title: Callable[[], bool]) -> Iterator[None]:
    """A frame's share at each step. The first has the next screen to paint.

    What the screen lets go of itself is freed in a third of the time that the collector would take over it.
    """
    yield
    for empty in _emptiers:
        empty()
    yield
    yield from letting_go
    yield
    gc.collect()
    # Any other screen will close, and would not be collected if it were taken to be staying.
    if is_at_the_title():
        gc.freeze()


def while_nobody_looks() -> None:
    """Collect even what was taken to be staying."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
