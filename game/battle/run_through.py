"""Plays a trial on past the table's answers, and tells what comes up on the way."""

from contextlib import closing
from itertools import count

from game.battle.foretelling import even_on_a_miss, offer_in
from game.battle.habits import UNSETTLED, by_habit, is_foregone
from game.battle.occasion import cast_on_the_table
from game.battle.perils import foresee_shove
from game.battle.seating import Seating
from game.battle.sketch import Sketch
from game.battle.supposing import answer_with, is_a_piloted_move, is_for_a_chasm, left_to_chance, supposed_by
from game.battle.tokens import cast_awaiting_tokens, is_attacking
from rules.battle.choices import Act, Choice, Confirm, Pick, Roll, Trace
from rules.battle.courses import Rolling
from rules.battle.events import Defeated
from rules.battle.fighter import Fighter
from rules.battle.index import Hook
from rules.battle.sequels import more_could_follow
from rules.battle.story import Line
from rules.battle.table import Table
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.verbs.movement.forced import Push
from rules.effects.wording.grammar import sentence
from rules.pausing import Pausing

PICKS_TO_COME = Line("Then: choose the targets among those in the area")
_MORE_MOVES = Line("More fighters may move in reply", "harm")
_MOST_ANSWERS = 1000
_MOVES_FORESEEN = 2
"""Of those that come too late to bear on a blow."""
_PERILS_TOLD = (3, 1, 1, 1, 1, 1)
"""For each fighter that one step pushes."""


class RunThrough:
    def __init__(self, trial: Table, seats: Seating, lines: list[Line], sketch: Sketch, picks_foes: bool) -> None:
        self.trial, self.seats, self._lines, self._sketch, self._picks_foes = trial, seats, lines, sketch, picks_foes
        self.certain: int | None = None
        """How many Events there were at the first Roll, if there was one: those after it are not certain."""
        self._unsure: int | None = None
        """How many there were when more than the Teeth could first have gone another way."""
        self._outset = len(trial.history[-1].answers), picks_foes
        self._supposed, self._is_telling = supposed_by(seats), True
        self._offered: set[str] = set()
        self._is_blow_to_come, self._moves = False, count(1)
        self._blows = self._blows_due = 0
        """How many Casts it has come to, and how many the first playing did."""
        self._left_to_chance: list[str] = []
        """The other dice since the last Cast. Nothing is foretold past them."""

    def again(self) -> Rolling:
        """On a new trial, and telling nothing."""
        answered, picks_foes = self._outset
        with closing(self.trial.trial(answered)) as trial:
            run = RunThrough(trial, self.seats, [], Sketch(), picks_foes)
            run._is_telling, run._blows_due = False, self._blows
            yield None
            return (yield from run.rolling())

    def rolling(self) -> Rolling:
        trial = self.trial
        trial.battle.heeds = self._heeds
        for _ in range(_MOST_ANSWERS):
            choice = trial.choice
            if choice is None or _ends_the_action(choice):
                break
            is_aimed = isinstance(choice, Trace) or (self.certain is not None and _is_a_new_aim(choice))
            if isinstance(choice, Roll):
                self._note(choice)
                if is_for_a_chasm(choice):
                    break
                trial.answer((yield choice))
            elif not is_aimed or self.seats.is_piloted(choice):
                yield None
                self._answer(choice)
                yield None
            elif choice.optional and self._blows < self._blows_due:
                # What only a Hit offers must not cut off the blows that come after it.
                trial.answer(None)
            else:
                happened, trial.watcher = len(trial.events), None
                if isinstance(choice, Trace) and self._is_telling and not self._left_to_chance:
                    yield from self._note_moves_to_aim()
                del trial.events[happened:]
                break
        self._lines += [Line(words, "harm") for words in self._left_to_chance[:1]]
        if self.certain is not None:
            self._lines += even_on_a_miss(trial.events[self.certain : self._unsure], trial.battle)
        return [event.who for event in trial.events if isinstance(event, Defeated)]

    def _heeds(self, hook: Hook, bearer: Fighter) -> bool:
        """In a crowd, most of the time would go on reactions that are only to be declined."""
        is_worth_telling = self._is_telling and self.certain is None and hook.held.key not in self._offered
        return is_worth_telling or not self._supposed.declines(hook, bearer)

    def _tell(self, line: Line) -> None:
        if line not in self._lines:
            self._lines.append(line)

    def _grow_unsure(self) -> None:
        if self.certain is not None and self._unsure is None:
            self._unsure = len(self.trial.events)

    def _note(self, roll: Roll) -> None:
        trial = self.trial
        if self.certain is None:
            self.certain = len(trial.events)
            trial.watcher, self._picks_foes = None, False
        if roll.cast and roll.scope and not roll.cast.faces:
            self._blows, self._is_blow_to_come = self._blows + 1, more_could_follow(roll.scope, roll.cast)
            for words in self._left_to_chance:
                self._tell(Line(f"{words} comes first, and is in the odds", "harm"))
            self._unsure, self._left_to_chance = None if self._left_to_chance else self._unsure, []
        elif not (roll.cast or cast_on_the_table(roll)):
            self._grow_unsure()
            self._left_to_chance.append(sentence(left_to_chance(roll)).rstrip("."))

    def _answer(self, choice: Choice) -> None:
        seats, attack = self.seats, choice.scope and choice.scope.attack
        is_blow_to_come = self._is_blow_to_come or (attack and not attack.casts)
        if is_a_piloted_move(seats, choice) and not is_blow_to_come and next(self._moves) > _MOVES_FORESEEN:
            self._tell(_MORE_MOVES)
            answer = None
        elif self._picks_foes and (answer := _first_foe(choice)):
            self._tell(PICKS_TO_COME)
        else:
            is_asked = by_habit(choice, seats.habits) is UNSETTLED
            if self.certain is None and is_asked and (offer := offer_in(seats, choice)):
                self._tell(offer)
                self._offered.update([choice.key] if isinstance(choice, Confirm) and choice.reaction else ())
            answer = answer_with(seats, choice)
        if _could_go_otherwise(seats, choice, answer):
            self._grow_unsure()
        self.trial.answer(answer)

    def _note_moves_to_aim(self) -> Pausing[None]:
        """One step can push several in turn. Each is foreseen with those before it left where they stand."""
        trial, first, after_dice = self.trial, self.trial.choice, self.certain is not None
        assert first
        if not isinstance(first.verb, Push):
            self._lines.append(Line(f"Then: {first.prompt}"))
            return
        for most_told in _PERILS_TOLD:
            trace = trial.choice
            if not (isinstance(trace, Trace) and trace.verb is first.verb and trace.scope and trace.mover):
                break
            lines, sketch = yield from foresee_shove(self.seats, trace, after_dice, most_told)
            self._lines += lines
            self._sketch.add(sketch)
            trial.answer(None)


def _ends_the_action(choice: Choice) -> bool:
    return isinstance(choice, Act) and choice.kind != "granted"


def _is_a_new_aim(choice: Choice) -> bool:
    """A further attack that the table aims has a preview of its own."""
    is_open = isinstance(choice, Pick) and len(choice.options) > 1 and not is_foregone(choice)
    return is_open and isinstance(choice.verb, MakeAttack)


def _could_go_otherwise(seats: Seating, choice: Choice, answer: object) -> bool:
    """Whether it is the autopilot's pick, or Tokens that turn a miss into a Hit."""
    if cast_awaiting_tokens(choice):
        return bool(answer) and is_attacking(choice)
    return seats.is_piloted(choice) and isinstance(choice, Trace | Pick)


def _first_foe(choice: Choice) -> str | None:
    """Of those that an attack's area leaves to be picked."""
    if not (isinstance(choice, Pick) and choice.kind == "target" and isinstance(choice.verb, MakeAttack)):
        return None
    assert choice.scope
    me, fighters = choice.scope.me, choice.scope.battle.fighters
    return next((name for name in choice.options if name in fighters and me.opposes(fighters[name])), None)
