"""What an answer would lead to, found by giving it on a copy. The real dice are never drawn."""

from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from game.battle.perils import foresee_shove
from game.battle.prospects import prospects
from game.battle.sketch import Sketch
from game.battle.supposing import is_for_a_chasm, left_to_chance, supposed_answer
from game.battle.tokens import defenders_reply
from rules.battle import events
from rules.battle.attack import Cast
from rules.battle.battle import Battle
from rules.battle.choices import Act, Choice, Confirm, Deed, Pick, Roll, Trace
from rules.battle.foresight import chances_of
from rules.battle.story import Line, tell
from rules.battle.table import Table
from rules.board.paths import Path
from rules.board.shoves import Shove
from rules.effects.scope import Scope
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.verbs.movement.forced import Push
from rules.effects.wording.grammar import sentence

_MOST_ANSWERS = 60
_MOST_CASTS = 6
_CHANCE_DIE = 100
_PERILS_TOLD = (3, 1, 1, 1, 1, 1)
"""For each fighter that one step pushes."""
_CROWD, _PERILS_TOLD_IN_A_CROWD = 60, (1, 1, 1)
"""Among so many fighters, trying more would take over a frame."""
_PICKS_TO_COME = Line("Then: choose the targets among those in the area")
_CATCHES_NOBODY = Line("It would attack nobody there", "harm")
_TELLING = (
    events.Hurt, events.Healed, events.Gained, events.Collided, events.Defeated, events.WallHit, events.Granted,
    events.Noted,
)  # fmt: skip


@dataclass
class Odds:
    title: str
    teeth: int
    guard: int
    reasons: list[str]
    chances: list[float]
    fates: list[tuple[float, str]]
    """The chance of each way in which the target could fall, and what to call it."""


@dataclass
class Forecast:
    odds: list[Odds] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    sketch: Sketch = field(default_factory=Sketch)
    targets: list[str] = field(default_factory=list)
    refusal: str = ""
    """Why what is pointed at cannot be chosen."""


def _odds(scope: Scope, cast: Cast) -> Odds:
    chances, target = chances_of(scope, cast, supposed_answer), cast.target
    title = f"{cast.attack.name} on {target.name if target else 'the wall'}"
    downing = "make Critical" if target and target.is_hardy else "bring to 0 HP"
    fates = [fate for fate in ((chances.defeat, "Defeat"), (chances.downed, downing)) if fate[0]]
    return Odds(title, cast.pool.teeth, cast.pool.guard, [*cast.reasons, *chances.changed_by], chances.damage, fates)


def _offer_in(choice: Choice) -> Line | None:
    """What the table could add before the dice, which a forecast takes it not to."""
    can_add = isinstance(choice, Confirm) or (isinstance(choice, Pick) and choice.kind == "amount")
    return Line(f"Can add: {choice.prompt}", "help") if can_add and choice.by and choice.by.team != "enemy" else None


def _decline_offers(trial: Table) -> list[Line]:
    """Those that come between picking an action up and aiming it."""
    offers = []
    while isinstance(trial.choice, Confirm) and (offer := _offer_in(trial.choice)):
        offers.append(offer)
        trial.answer(False)
    return offers


def forecast(table: Table, answers: list[Any]) -> Forecast:
    """Give the answers in turn on a trial of the table, and follow the action as far as is certain."""
    with closing(table.trial()) as trial:
        return _follow(trial, answers)


def _follow(trial: Table, answers: list[Any]) -> Forecast:
    seen = Forecast()
    asked: Choice | None = None
    for number, answer in enumerate(answers):
        seen.lines += _decline_offers(trial) if number else []
        asked = trial.choice
        if asked is None or asked.fault(answer):
            return seen
        start, seen.sketch = len(trial.events), Sketch()
        trial.watcher = seen.sketch.watch
        trial.answer(answer)
    is_area = getattr(asked, "kind", "") == "area" or (isinstance(asked, Trace) and not asked.mover)
    certain = _go_on(trial, seen, is_area)
    seen.lines[:0] = [line for event in trial.events[start:certain] if (line := _foretell(event, trial.battle))]
    if is_area and asked and isinstance(asked.verb, MakeAttack) and not seen.odds and certain is None:
        seen.lines += [_CATCHES_NOBODY] * (_PICKS_TO_COME not in seen.lines)
    if not (isinstance(asked, Trace) and asked.mover):
        return seen
    if certain is None and not isinstance(asked.way, Shove):
        seen.lines += prospects(trial.battle, trial.battle[asked.mover.id])
    elif certain is not None and (meant := _meant_path(asked, answer, trial.choice)):
        seen.sketch.ghosts[asked.mover.id] = meant[-1]
    return seen


def _meant_path(trace: Trace, path: Path | None, pending: Choice | None) -> Path | None:
    """Where dice may cut a move short, its ghost still goes to the path's end, or into the chasm."""
    if not (path and isinstance(trace.way, Shove)):
        return path
    return trace.way.outcome(path).path if isinstance(pending, Roll) and is_for_a_chasm(pending) else None


def _go_on(trial: Table, seen: Forecast, picks_foes: bool) -> int | None:
    """Returns how many Events there were at the first Roll, if there was one: those after it are not certain."""
    certain: int | None = None
    for _ in range(_MOST_ANSWERS):
        choice = trial.choice
        if choice is None or (isinstance(choice, Act) and choice.kind != "granted"):
            break
        if isinstance(choice, Roll):
            certain, trial.watcher, picks_foes = len(trial.events) if certain is None else certain, None, False
            if not (face := _note_roll(seen, trial, choice)):
                break
            trial.answer([face] * choice.count)
        elif isinstance(choice, Trace) and not (choice.by and choice.by.team == "enemy"):
            happened, trial.watcher = len(trial.events), None
            _note_moves_to_aim(seen, trial, after_dice=certain is not None)
            del trial.events[happened:]
            break
        elif picks_foes and (foe := _first_foe(choice)):
            seen.lines += [_PICKS_TO_COME] * (_PICKS_TO_COME not in seen.lines)
            trial.answer(foe)
        else:
            if certain is None and (offer := _offer_in(choice)) and offer not in seen.lines:
                seen.lines.append(offer)
            trial.answer(supposed_answer(choice))
    return certain


def _first_foe(choice: Choice) -> str | None:
    """Of those that an attack's area leaves to be picked."""
    if not (isinstance(choice, Pick) and choice.kind == "target" and isinstance(choice.verb, MakeAttack)):
        return None
    assert choice.scope
    me, fighters = choice.scope.me, choice.scope.battle.fighters
    return next((name for name in choice.options if name in fighters and me.opposes(fighters[name])), None)


def _note_moves_to_aim(seen: Forecast, trial: Table, after_dice: bool) -> None:
    """One step can push several in turn. Each is foreseen with those before it left where they stand."""
    first = trial.choice
    assert first
    if not isinstance(first.verb, Push):
        seen.lines.append(Line(f"Then: {first.prompt}"))
        return
    for most_told in _PERILS_TOLD if len(trial.battle.fighters) <= _CROWD else _PERILS_TOLD_IN_A_CROWD:
        trace = trial.choice
        if not (isinstance(trace, Trace) and trace.verb is first.verb and trace.scope and trace.mover):
            break
        assert isinstance(trace.way, Shove)
        lines, sketch = foresee_shove(first.verb, trace.scope, trace.mover, trace.way, after_dice, most_told)
        seen.lines += lines
        seen.sketch.add(sketch)
        trial.answer(None)


def _foretell(event: events.Event, battle: Battle) -> Line | None:
    if isinstance(event, events.Triggered) and battle.active and battle[event.who].team != battle.active.team:
        return Line(f"Sets off {battle[event.who].name}'s {battle.content.condition(event.condition).name}", "harm")
    return tell(event, battle) if isinstance(event, _TELLING) else None


def _note_roll(seen: Forecast, trial: Table, roll: Roll) -> int | None:
    """The face with which to go on past it. Every Tooth is taken to miss, which only matters after the first Cast."""
    if roll.cast is None:
        face = _face_to_pass(trial, roll, is_between_casts=bool(seen.odds))
        words = sentence(left_to_chance(roll)).rstrip(".")
        if (line := Line(f"{words} comes first" if face and not seen.odds else words, "harm")) not in seen.lines:
            seen.lines.append(line)
        return face
    if roll.scope and not roll.cast.faces:
        seen.odds.append(_odds(roll.scope, roll.cast))
        seen.targets += [roll.cast.target.id] if roll.cast.target else []
        if (reply := Line(defenders_reply(roll.cast), "harm")).text and reply not in seen.lines:
            seen.lines.append(reply)
    return 1 if len(seen.odds) < _MOST_CASTS else None


def _face_to_pass(trial: Table, roll: Roll, is_between_casts: bool) -> int | None:
    """Of the lowest and the highest, the one that leads to a Cast with the least on the way, if either does."""
    if is_for_a_chasm(roll):
        return None
    if is_between_casts:
        # Trying them would take over a frame, and a high Chance Die does nothing.
        return roll.sides if roll.sides == _CHANCE_DIE else None
    happenings = {}
    for face in (roll.sides, 1):
        with closing(trial.trial()) as further:
            further.answer([face] * roll.count)
            if isinstance(further.choice, Roll) and further.choice.cast:
                happenings[face] = sum(not isinstance(event, events.Rolled) for event in further.events)
                if not happenings[face]:
                    break
    return min(happenings, key=happenings.__getitem__, default=None)


def first_choice(table: Table, deed: Deed) -> tuple[Choice, Battle] | None:
    """What an action would ask past its offers, if it asks before anything happens; with the copy that it is about."""
    trial = table.trial()
    trial.answer(deed)
    _decline_offers(trial)
    choice = trial.choice
    untouched = all(isinstance(event, events.Used) for event in trial.events)
    return (choice, trial.battle) if choice and untouched else None
