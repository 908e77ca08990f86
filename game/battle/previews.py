"""What would come of the answers to one Choice. Each is worked out once, and if there is time before it is wanted."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any

from game.battle.forecast import Forecast, first_choice, forecast
from game.battle.pointing import Pointing, is_spatial
from game.battle.session import Session
from game.view.canvas import Late, never
from rules.battle.battle import Battle
from rules.battle.choices import Choice, Deed
from rules.pausing import Pausing, until_late

Answers = tuple[Any, ...]
"""An action, an answer, or an action and its first answer."""

_MOST_AHEAD = 200
"""Of the answers that are aimed at nobody."""


class Previews:
    def __init__(self, session: Session) -> None:
        self._session, self._seats = session, session.seats
        self._firsts: dict[Deed, tuple[Choice, Battle] | None] = {}
        self._seen: dict[Answers, Forecast] = {}
        self._unfinished: dict[Answers, Pausing[Forecast]] = {}
        self._expected: Iterator[Answers] = iter(())

    def pointing_for(self, deed: Deed) -> Pointing | None:
        """None unless the first thing that the action asks is for the table to point somewhere."""
        session = self._session
        if deed not in self._firsts:
            self._firsts[deed] = session.foresee(lambda: first_choice(session.table, deed, session.seats))
        if not ((first := self._firsts[deed]) and is_spatial(first[0])):
            return None
        return None if session.seats.is_piloted(first[0]) else Pointing(*first)

    def of(self, answers: Answers, late: Late, soon: Late = never) -> Forecast:
        """As much of it as can be had until it is late. One that is new waits only until `soon` to be counted."""
        if self._seats != (seats := self._session.seats):
            self._seats, self._seen, self._unfinished = seats, {}, {}
        if answers not in self._seen:
            self._seen[answers] = seen = Forecast(is_whole=False, is_shown=False)
            self._unfinished[answers] = forecast(self._session.table, answers, seats, seen)
        if work := self._unfinished.get(answers):
            seen = self._seen[answers]
            enough = late if seen.is_shown else lambda: late() or (soon() and seen.is_shown)
            is_more = self._session.foresee(lambda: until_late(work, enough))
            if is_more is None:
                self._seen[answers] = Forecast()
            if not is_more:
                del self._unfinished[answers]
        return self._seen[answers]

    def expect(self, armed: Deed | None, pointing: Pointing | None, others: Iterable[Deed]) -> None:
        """What is in hand, and what could be picked up instead."""
        self._expected = self._likely(armed, pointing, others)

    def look_ahead(self, late: Late) -> None:
        while not late() and (answers := self._most_pressing()):
            self.of(answers, partial(self._can_wait, answers, late))

    def _most_pressing(self) -> Answers | None:
        begun = (answers for answers in self._unfinished if not self._seen[answers].is_following_dice)
        return next(chain(begun, self._expected, self._unfinished), None)

    def _can_wait(self, answers: Answers, late: Late) -> bool:
        return late() or self._seen[answers].is_following_dice

    def _likely(self, armed: Deed | None, pointing: Pointing | None, others: Iterable[Deed]) -> Iterator[Answers]:
        """Those aimed at fighters come first, since they are the likeliest and take the longest."""
        taken = (armed,) if armed else ()
        if pointing:
            yield from ((*taken, answer) for answer in pointing.at_fighters())
        for deed in others:
            aiming = self.pointing_for(deed)
            yield from ((deed, answer) for answer in aiming.at_fighters()) if aiming else [(deed,)]
        if pointing:
            yield from ((*taken, answer) for answer in islice(pointing.answers(), _MOST_AHEAD))
