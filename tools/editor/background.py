"""Work that the screen does not wait for, and that gives way when the question changes."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

T = TypeVar("T")
Pause = Callable[[], None]
_SLICE = 0.002


class _Outdated(Exception):
    pass


class Latest(Generic[T]):
    """The answer to the latest question. The one before it stands until that is ready."""

    def __init__(self) -> None:
        self.answer: T | None = None
        self._question: object = None
        self._work: Future[T] | None = None
        self._thread = ThreadPoolExecutor(1)

    @property
    def busy(self) -> bool:
        return self._work is not None

    def ask(self, question: object, work: Callable[[Pause], T]) -> None:
        if question != self._question:
            self._question = question
            self._work = self._thread.submit(self._run, question, work)
        elif self._work and self._work.done():
            done, self._work = self._work, None
            self.answer = done.result()

    def _run(self, question: object, work: Callable[[Pause], T]) -> T:
        rested = time.perf_counter()

        def pause() -> None:
            nonlocal rested
            if self._question is not question:
                raise _Outdated
            if time.perf_counter() - rested > _SLICE:
                # Python runs one thread at a time, and the screen's should never have to wait long.
                time.sleep(_SLICE / 4)
                rested = time.perf_counter()

        pause()
        return work(pause)

    def give_up(self) -> None:
        if self._work:
            self._question, self._work = None, None

    def forget(self) -> None:
        self._question, self._work, self.answer = None, None, None

    def close(self) -> None:
        self.give_up()
        self._thread.shutdown(wait=False, cancel_futures=True)
