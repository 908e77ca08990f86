"""What an answer would lead to, found by giving it on a copy. The real dice are never drawn."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

from game.battle.foretelling import even_on_a_miss, foretell, offer_in
from game.battle.habits import Habits
from game.battle.occasion import cast_on_the_table
from game.battle.odds import Odds
from game.battle.perils import foresee_shove
from game.battle.prospects import prospects
from game.battle.reasons import sources_of
from game.battle.sketch import Sketch
from game.battle.supposing import answer_with, has_standing_answer, is_an_enemys_move, is_for_a_chasm, left_to_chance
from rules.battle import events
from rules.battle.attack import Cast
from rules.battle.battle import Battle
from rules.battle.choices import Act, Choice, Confirm, Deed, Pick, Roll, Trace
from rules.battle.harm import has_room
from rules.battle.pool import ATTACK_DIE
from rules.battle.repeats import without_repeats
from rules.battle.story import Line
from rules.battle.table import Table
from rules.battle.throws import Faces, Uncountable, Way, ways_to_a_cast
from rules.board.paths import Path
from rules.board.shoves import Shove
from rules.effects.scope import Resolving
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.verbs.movement.forced import Push
from rules.effects.wording.grammar import sentence
from rules.pausing import Pausing

_MOST_ANSWERS = 60
_MOST_CASTS = 6
_MOVES_FORESEEN = 2
_PERILS_TOLD = (3, 1, 1, 1, 1, 1)
"""For each fighter that one step pushes."""
_PICKS_TO_COME = Line("Then: choose the targets among those in the area")
_MORE_MOVES = Line("More enemies may move in reply", "harm")
_AS_IF_MISSED = Line("A further blow on one target is counted as if those before it had missed")
_CATCHES_NOBODY = Line("It would attack nobody there", "harm")


@dataclass
class Forecast:
    odds: list[Odds] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    sketch: Sketch = field(default_factory=Sketch)
    targets: list[str] = field(default_factory=list)
    refusal: str = ""
    """Why what is pointed at cannot be chosen."""
    is_whole: bool = True

    def tell(self, line: Line) -> None:
        if line not in self.lines:
            self.lines.append(line)


def _decline_offers(trial: Table) -> list[Line]:
    """Those that come between picking an action up and aiming it."""
    offers = []
    while isinstance(trial.choice, Confirm) and (offer := offer_in(trial.choice)):
        offers.append(offer)
        trial.answer(False)
    return offers


def forecast(table: Table, answers: Sequence[Any], habits: Habits, seen: Forecast) -> Pausing[Forecast]:
    """Give the answers in turn on a trial of the table, and fill in `seen` as far as the action is certain."""
    with closing(table.trial()) as trial:
        yield from _follow(trial, answers, habits, seen)
    seen.is_whole = True
    return seen


def _follow(trial: Table, answers: Sequence[Any], habits: Habits, seen: Forecast) -> Pausing[None]:
    asked: Choice | None = None
    for number, answer in enumerate(answers):
        seen.lines += _decline_offers(trial) if number else []
        asked = trial.choice
        if asked is None or asked.fault(answer):
            return
        start, seen.sketch = len(trial.events), Sketch()
        trial.watcher = seen.sketch.watch
        trial.answer(answer)
    is_area = getattr(asked, "kind", "") == "area" or (isinstance(asked, Trace) and not asked.mover)
    certain = yield from _go_on(trial, habits, seen, is_area)
    seen.lines[:0] = without_repeats(foretell(event, trial.battle) for event in trial.events[start:certain])
    if is_area and asked and isinstance(asked.verb, MakeAttack) and not seen.odds and certain is None:
        seen.lines += [_CATCHES_NOBODY] * (_PICKS_TO_COME not in seen.lines)
    if not (isinstance(asked, Trace) and asked.mover):
        return
    battle, mover = trial.battle, trial.battle[asked.mover.id]
    meant = None if certain is None else _meant_path(asked, answer, trial.choice)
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


def _go_on(trial: Table, habits: Habits, seen: Forecast, picks_foes: bool) -> Pausing[int | None]:
    """Returns how many Events there were at the first Roll, if there was one: those after it are not certain."""
    certain: int | None = None
    unsure: int | None = None
    """How many there were when an enemy first had a choice to make after the dice."""
    dice, moves = _Dice(trial, habits, seen), count(1)
    for _ in range(_MOST_ANSWERS):
        choice = trial.choice
        if choice is None or _ends_the_action(choice):
            break
        if certain is not None and unsure is None and _is_an_enemys_pick(choice):
            unsure = len(trial.events)
        if isinstance(choice, Roll):
            certain, trial.watcher, picks_foes = len(trial.events) if certain is None else certain, None, False
            if not (faces := (yield from dice.faces_for(choice))):
                break
            trial.answer(faces)
        elif isinstance(choice, Trace) and not (choice.by and choice.by.team == "enemy"):
            happened, trial.watcher = len(trial.events), None
            yield from _note_moves_to_aim(seen, trial, after_dice=certain is not None)
            del trial.events[happened:]
            break
        elif is_an_enemys_move(choice) and next(moves) > _MOVES_FORESEEN:
            seen.tell(_MORE_MOVES)
            trial.answer(None)
        elif picks_foes and (foe := _first_foe(choice)):
            seen.tell(_PICKS_TO_COME)
            trial.answer(foe)
        else:
            if certain is None and not has_standing_answer(habits, choice) and (offer := offer_in(choice)):
                seen.tell(offer)
            trial.answer(answer_with(habits, choice))
            yield
    if certain is not None:
        seen.lines += even_on_a_miss(trial.events[certain:unsure], trial.battle)
    return certain


def _is_an_enemys_pick(choice: Choice) -> bool:
    is_a_pick = isinstance(choice, Trace) or (isinstance(choice, Pick) and choice.kind != "tokens")
    return is_a_pick and choice.by is not None and choice.by.team == "enemy"


def _first_foe(choice: Choice) -> str | None:
    """Of those that an attack's area leaves to be picked."""
    if not (isinstance(choice, Pick) and choice.kind == "target" and isinstance(choice.verb, MakeAttack)):
        return None
    assert choice.scope
    me, fighters = choice.scope.me, choice.scope.battle.fighters
    return next((name for name in choice.options if name in fighters and me.opposes(fighters[name])), None)


def _note_moves_to_aim(seen: Forecast, trial: Table, after_dice: bool) -> Pausing[None]:
    """One step can push several in turn. Each is foreseen with those before it left where they stand."""
    first = trial.choice
    assert first
    if not isinstance(first.verb, Push):
        seen.lines.append(Line(f"Then: {first.prompt}"))
        return
    for most_told in _PERILS_TOLD:
        trace = trial.choice
        if not (isinstance(trace, Trace) and trace.verb is first.verb and trace.scope and trace.mover):
            break
        assert isinstance(trace.way, Shove)
        lines, sketch = yield from foresee_shove(first.verb, trace.scope, trace.mover, trace.way, after_dice, most_told)
        seen.lines += lines
        seen.sketch.add(sketch)
        trial.answer(None)


def _ends_the_action(choice: Choice) -> bool:
    return isinstance(choice, Act) and choice.kind != "granted"


def _rest_of_the_action(table: Table) -> Resolving[None]:
    with closing(table.trial()) as trial:
        for _ in range(_MOST_ANSWERS):
            if trial.choice is None or _ends_the_action(trial.choice):
                return
            trial.answer((yield trial.choice))


class _Dice:
    """Notes each Roll of a trial, and gives the faces with which to go on past it."""

    def __init__(self, trial: Table, habits: Habits, seen: Forecast) -> None:
        self.trial, self.seen, self._answer = trial, seen, partial(answer_with, habits)
        self._ways: list[Way[Roll]] = []
        """To the next Cast, where other dice come before it."""
        self._throws: Iterator[Faces] = iter(())
        """Those of the likeliest."""

    def faces_for(self, roll: Roll) -> Pausing[Faces | None]:
        """Every Tooth is taken to miss, which only matters after the first Cast; narrowly, as low ones can do harm."""
        if roll.cast and roll.scope and not roll.cast.faces:
            yield from self._count(roll, roll.cast)
        if cast := roll.cast or cast_on_the_table(roll):
            worth = cast.pool.hits_from if roll.sides == ATTACK_DIE else cast.pool.defends_from
            miss = max((face for face in range(1, roll.sides) if not worth(face)), default=1)
            return (miss,) * roll.count if len(self.seen.odds) < _MOST_CASTS else None
        if not self._ways and not is_for_a_chasm(roll):
            with suppress(Uncountable):
                self._ways = yield from ways_to_a_cast(partial(_rest_of_the_action, self.trial), self._answer)
            self._throws = iter(self._ways[0].throws if self._ways else ())
        words = sentence(left_to_chance(roll)).rstrip(".")
        self.seen.tell(Line(f"{words} comes first, and is in the odds" if self._ways else words, "harm"))
        return next(self._throws, None)

    def _count(self, roll: Roll, cast: Cast) -> Pausing[None]:
        if self.seen.odds:
            yield
        ways, self._ways = self._ways or [Way[Roll](1, (), roll)], []
        assert roll.scope
        self.seen.odds.append(odds := Odds.uncounted(cast, sources_of(cast, roll.scope, self.trial.events)))
        if cast.target and cast.target.id in self.seen.targets:
            self.seen.tell(_AS_IF_MISSED)
        self.seen.targets += [cast.target.id] if cast.target else []
        for line in (yield from odds.count(cast, ways)):
            self.seen.tell(line)


def first_choice(table: Table, deed: Deed) -> tuple[Choice, Battle] | None:
    """What an action would ask past its offers, if it asks before anything happens; with the copy that it is about."""
    trial = table.trial()
    trial.answer(deed)
    _decline_offers(trial)
    choice = trial.choice
    untouched = all(isinstance(event, events.Used) for event in trial.events)
    return (choice, trial.battle) if choice and untouched else None
