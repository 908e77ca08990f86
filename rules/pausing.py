"""Long work that can be spread over frames."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Pausing = Generator[None, None, T]
"""It yields wherever it could be left for the next frame."""


def until_late(work: Pausing[object], late: Callable[[], bool]) -> bool:
    """Says whether there could be more to do."""
    return any(late() for _ in work)


def at_once(work: Pausing[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
