"""Gives back the memory that a battle took, and keeps the garbage collector from being felt."""

import gc
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_LITTLE_AND_OFTEN = (2000, 2, 10**9)
"""Young objects are collected within a millisecond or two, and old ones only when this module says."""
_emptiers: list[Callable[[], None]] = []


def kept(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` that is emptied after a battle. Battle after battle would fill them all, to some 300 MB."""

    def keeping(make: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize=most)(make)
        _emptiers.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return keeping


def settle_in() -> None:
    """What is loaded by now stays, and the collector need not look at it again."""
    gc.set_threshold(*_LITTLE_AND_OFTEN)
    gc.freeze()


def after_a_battle() -> Iterator[None]:
    """A frame's share at each step."""
    for empty in _emptiers:
        empty()
    yield
    gc.collect()
    gc.freeze()


def while_nobody_looks() -> None:
    """Collect even what was taken to be staying."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
