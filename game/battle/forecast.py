"""What an answer would lead to, found by giving it on a copy. The real dice are never drawn."""

from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from game.battle.perils import foresee_shove
from game.battle.prospects import prospects
from rules.battle import events
from rules.battle.attack import Cast
from rules.battle.battle import Battle
from rules.battle.choices import Act, Choice, Confirm, Deed, Pick, Roll, Trace
from rules.battle.fighter import Fighter
from rules.battle.foresight import chance_of_defeat
from rules.battle.moving import BRINK_CHANCE
from rules.battle.story import Line, tell
from rules.battle.table import Table
from rules.board.paths import Path
from rules.board.shoves import Shove
from rules.board.squares import Square
from rules.effects.verbs.movement.forced import Push
from rules.gambits.autopilot import Autopilot

_MOST_ANSWERS = 60
_MOST_CASTS = 6
_TELLING = (events.Hurt, events.Healed, events.Gained, events.Collided, events.Defeated, events.WallHit, events.Granted)


@dataclass
class Odds:
    title: str
    teeth: int
    guard: int
    reasons: list[str]
    chances: list[float]
    defeat: float
    critical: float
    """The chance of bringing a Kadungganan to 0 HP."""


@dataclass
class Forecast:
    odds: list[Odds] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    ghosts: dict[str, Square] = field(default_factory=dict)
    path: Path = ()
    """Of a push that is still to be aimed, from the square that it starts on."""
    collisions: list[tuple[Square, Square]] = field(default_factory=list)
    """Where a body would stop, and the square that it would be driven against."""
    targets: list[str] = field(default_factory=list)
    refusal: str = ""
    """Why what is pointed at cannot be chosen."""

    def send(self, mover: Fighter, shove: Shove, path: Path) -> None:
        outcome = shove.outcome(path)
        self.ghosts |= {mover.id: outcome.path[-1]} if outcome.path else {}
        if outcome.struck:
            stop = len(outcome.path)
            self.collisions.append(((shove.start, *path)[stop], path[stop]))


def _odds(cast: Cast) -> Odds:
    chances, target = cast.pool.odds(), cast.target
    title = f"{cast.attack.name} on {target.name if target else 'the wall'}"
    defeat = chance_of_defeat(chances, target) if target else 0
    critical = sum(chances[target.hp + target.block :]) if target and target.is_hardy and target.hp else 0
    return Odds(title, cast.pool.teeth, cast.pool.guard, list(cast.reasons), chances, defeat, critical)


def _bystanders_answer(choice: Choice) -> Any:
    """Enemies react as they would; the table is taken to add nothing."""
    if choice.by and choice.by.team == "enemy" and choice.scope:
        return Autopilot().answer(choice)
    if isinstance(choice, Pick) and not choice.optional:
        return choice.options[0]
    return False if isinstance(choice, Confirm) else None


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
        start = len(trial.events)
        if isinstance(asked, Trace) and asked.mover and answer:
            if isinstance(asked.way, Shove):
                seen.send(asked.mover, asked.way, answer)
            else:
                seen.ghosts[asked.mover.id] = answer[-1]
        trial.answer(answer)
    certain: int | None = None
    for _ in range(_MOST_ANSWERS):
        choice = trial.choice
        if choice is None or (isinstance(choice, Act) and choice.kind != "granted"):
            break
        if isinstance(choice, Roll):
            certain = len(trial.events) if certain is None else certain
            if not _note_roll(seen, choice):
                break
            trial.answer([1] * choice.count)
        elif isinstance(choice, Trace) and not (choice.by and choice.by.team == "enemy"):
            _note_what_is_next(seen, choice, after_dice=certain is not None)
            break
        else:
            if certain is None and (offer := _offer_in(choice)) and offer not in seen.lines:
                seen.lines.append(offer)
            trial.answer(_bystanders_answer(choice))
    happened = trial.events[start:certain]
    seen.lines[:0] = [line for event in happened if (line := _foretell(event, trial.battle))]
    if isinstance(asked, Trace) and asked.mover and not isinstance(asked.way, Shove) and certain is None:
        seen.lines += prospects(trial.battle, trial.battle[asked.mover.id])
    return seen


def _note_what_is_next(seen: Forecast, trace: Trace, after_dice: bool) -> None:
    if not (isinstance(trace.verb, Push) and isinstance(trace.way, Shove) and trace.scope and trace.mover):
        seen.lines.append(Line(f"Then: {trace.prompt}"))
        return
    lines, shove, path = foresee_shove(trace.verb, trace.scope, trace.mover, trace.way, after_dice)
    seen.lines += lines
    if shove:
        seen.send(trace.mover, shove, path)
        seen.path = (shove.start, *path)


def _foretell(event: events.Event, battle: Battle) -> Line | None:
    if isinstance(event, events.Triggered) and battle.active and battle[event.who].team != battle.active.team:
        return Line(f"Sets off {battle[event.who].name}'s {battle.content.condition(event.condition).name}", "harm")
    return tell(event, battle) if isinstance(event, _TELLING) else None


def _note_roll(seen: Forecast, roll: Roll) -> bool:
    """Say whether to go on past it. Every die is taken to miss, which only matters after the first Cast."""
    if roll.cast is None:
        brink = roll.sides == 100 and "chasm" in roll.prompt
        seen.lines.append(
            Line(
                f"{100 - BRINK_CHANCE}% to fall into the chasm" if brink else f"A d{roll.sides} for {roll.prompt}",
                "harm",
            )
        )
        return False
    if roll.prompt == "Attack Teeth" and not roll.cast.faces:
        seen.odds.append(_odds(roll.cast))
        seen.targets += [roll.cast.target.id] if roll.cast.target else []
    return len(seen.odds) < _MOST_CASTS


def first_choice(table: Table, deed: Deed) -> tuple[Choice, Battle] | None:
    """What an action would ask past its offers, if it asks before anything happens; with the copy that it is about."""
    trial = table.trial()
    trial.answer(deed)
    _decline_offers(trial)
    choice = trial.choice
    untouched = all(isinstance(event, events.Used) for event in trial.events)
    return (choice, trial.battle) if choice and untouched else None
