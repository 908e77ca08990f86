"""What an answer would lead to, found by giving it on a copy. The real dice are never drawn."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from game.battle.foretelling import foretell, offer_in
from game.battle.odds import Odds, Oddsmaker
from game.battle.prospects import prospects
from game.battle.run_through import PICKS_TO_COME, RunThrough
from game.battle.seating import Seating
from game.battle.sketch import Sketch
from game.battle.supposing import is_for_a_chasm
from rules.battle import events
from rules.battle.battle import Battle
from rules.battle.choices import Choice, Confirm, Deed, Roll, Trace
from rules.battle.fighter import Fighter
from rules.battle.harm import has_room
from rules.battle.repeats import without_repeats
from rules.battle.sequels import SAMPLES
from rules.battle.story import Line
from rules.battle.table import Table
from rules.board.paths import Path
from rules.board.shoves import Shove
from rules.effects.verbs.attacks import MakeAttack
from rules.pausing import Pausing

_CATCHES_NOBODY = Line("It would attack nobody there", "harm")
STILL_COUNTING = Line("Still counting the later blows…", "harm")
COUNTING_THE_REST = Line("Still counting what follows…", "harm")
ESTIMATED_SO_FAR = Line("Estimates, while the rest is counted…", "harm")
TOO_MANY = Line("Estimates: too many throws to count", "harm")
_WORTH_WAITING_FOR = SAMPLES
"""Playings of the action. A count that needs more has an estimate made first."""


@dataclass
class Forecast:
    odds: list[Odds] = field(default_factory=list)
    remarks: list[Line] = field(default_factory=list)
    """On the odds as a whole."""
    lines: list[Line] = field(default_factory=list)
    sketch: Sketch = field(default_factory=Sketch)
    refusal: str = ""
    """Why what is pointed at cannot be chosen."""
    is_whole: bool = True
    is_shown: bool = True
    """Whether all that is left is to count how a throw bears on what comes after it."""
    is_following_dice: bool = False
    """Whether it came to odds that hang on other dice. They are slow to count, and are left until last."""

    @property
    def targets(self) -> list[str]:
        return [odds.target for odds in self.odds if odds.target]


class _Bounds:
    """Between Fulminations everyone's triggers fire in a row, and those after the one that asks are not its doing."""

    def __init__(self, trial: Table, sketch: Sketch) -> None:
        self._asking = () if trial.battle.turn else trial.battle.resolving[:1]
        self._sketch, self._seen = sketch, 0
        self.own: int | None = None
        """How many of the Events are the answer's, if not all."""

    def watch(self, event: events.Event, battle: Battle) -> None:
        if self.own is None and self._asking and battle.resolving[:1] != self._asking:
            self.own = self._seen
        self._seen += 1
        self._sketch.watch(event, battle)


def _decline_offers(trial: Table, seats: Seating) -> list[Line]:
    """Those that come between picking an action up and aiming it."""
    offers = []
    while isinstance(trial.choice, Confirm) and (offer := offer_in(seats, trial.choice)):
        offers.append(offer)
        trial.answer(False)
    return offers


def forecast(table: Table, answers: Sequence[Any], seats: Seating, seen: Forecast) -> Pausing[Forecast]:
    """Give the answers in turn on a trial of the table, and fill in `seen` as far as the action is certain."""
    with closing(table.trial()) as trial:
        yield from _follow(trial, answers, seats, seen)
    seen.is_whole = seen.is_shown = True
    return seen


def _follow(trial: Table, answers: Sequence[Any], seats: Seating, seen: Forecast) -> Pausing[None]:
    asked: Choice | None = None
    for number, answer in enumerate(answers):
        seen.lines += _decline_offers(trial, seats) if number else []
        asked = trial.choice
        if asked is None or asked.fault(answer):
            return
        yield
        start, seen.sketch = len(trial.events), Sketch()
        bounds = _Bounds(trial, seen.sketch)
        trial.watcher = bounds.watch
        trial.answer(answer)
    is_area = getattr(asked, "kind", "") == "area" or (isinstance(asked, Trace) and not asked.mover)
    run = RunThrough(trial, seats, seen.lines, seen.sketch, picks_foes=is_area)
    oddsmaker = Oddsmaker(run, seen.odds)
    yield from oddsmaker.sequels.glance()
    certain = without_repeats(
        foretell(event, trial.battle) for event in trial.events[start : run.certain][: bounds.own]
    )
    seen.lines[:0] = *certain, *dict.fromkeys(oddsmaker.replies)
    if is_area and asked and isinstance(asked.verb, MakeAttack) and not seen.odds and run.certain is None:
        seen.lines += [_CATCHES_NOBODY] * (PICKS_TO_COME not in seen.lines)
    if isinstance(asked, Trace) and asked.mover:
        meant = None if run.certain is None else _meant_path(asked, answer, trial.choice)
        yield from _look_round(trial.battle, trial.battle[asked.mover.id], asked, meant, seen)
    seen.is_shown = True
    yield from _count_sequels(oddsmaker, seen)


def _count_sequels(oddsmaker: Oddsmaker, seen: Forecast) -> Pausing[None]:
    sequels, seen.remarks = oddsmaker.sequels, [STILL_COUNTING]
    yield
    if not (foreseen := (yield from sequels.survey())):
        seen.is_following_dice = True
        foreseen = yield from sequels.follow(_WORTH_WAITING_FOR)
    if not foreseen:
        oddsmaker.settle((yield from sequels.estimate()))
        seen.remarks = [ESTIMATED_SO_FAR, *oddsmaker.remarks()]
        foreseen = yield from sequels.follow()
    if foreseen:
        oddsmaker.settle(foreseen)
    caveats = [] if foreseen else [TOO_MANY]
    seen.remarks = [*caveats, *oddsmaker.remarks()]
    for target in (yield from oddsmaker.endangered()):
        seen.remarks, seen.is_following_dice = [*caveats, *oddsmaker.remarks(), COUNTING_THE_REST], True
        yield from oddsmaker.count_downfall(target)
    seen.remarks = [*caveats, *oddsmaker.remarks()]


def _look_round(battle: Battle, mover: Fighter, asked: Trace, meant: Path | None, seen: Forecast) -> Pausing[None]:
    """From where a move would end."""
    if meant:
        seen.sketch.ghosts[mover.id] = meant[-1]
    if isinstance(asked.way, Shove) or (meant and not has_room(battle, mover, meant[-1], climbs=True)):
        return
    if meant:
        battle.place(mover, meant[-1])
    yield from prospects(battle, mover, seen.lines)


def _meant_path(trace: Trace, path: Path | None, pending: Choice | None) -> Path | None:
    """Where dice may cut a move short, its ghost still goes to the path's end, or into the chasm."""
    if not (path and isinstance(trace.way, Shove)):
        return path
    return trace.way.outcome(path).path if isinstance(pending, Roll) and is_for_a_chasm(pending) else None


def first_choice(table: Table, deed: Deed, seats: Seating) -> tuple[Choice, Battle] | None:
    """What an action would ask past its offers, if it asks before anything happens; with the copy that it is about."""
    trial = table.trial()
    trial.answer(deed)
    _decline_offers(trial, seats)
    choice = trial.choice
    untouched = all(isinstance(event, events.Used) for event in trial.events)
    return (choice, trial.battle) if choice and untouched else None
