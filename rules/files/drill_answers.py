"""Turns the words of a drill's step into answers to the rules' Choices."""

from collections import deque
from typing import Any

from rules.battle.battle import Battle
from rules.battle.choices import Act, Choice, Confirm, Pick, PickKind, Refused, Trace
from rules.board.areas import Area
from rules.board.shoves import Shove
from rules.board.squares import (
    DIRECTIONS,
    SIDES,
    Square,
    column_row,
    footprint,
    heading,
    name_of,
    parse_square,
    side_between,
    straight_away,
)
from rules.effects.verbs.flow import Either
from rules.effects.words import short
from rules.files.drill_checks import Failed
from rules.files.drills import DrillStep
from rules.files.nodes import as_word

_PASS = ("pass", "done")
_YES_NO = {"yes": True, "true": True, "no": False, "false": False}


class Script:
    def __init__(self, step: DrillStep, battle: Battle, guess: int = 0) -> None:
        """Where the answers go straight to a target, `guess` is which option of an `either` to try."""
        self.battle, self.guess = battle, guess
        self.has_more_to_try = False
        self.answers = deque(step.answers)
        self.reactions, self.tokens = list(step.reactions), dict(step.tokens)
        self.insisted: list[Any] = []
        self.moves = step.kind in ("stride", "rush")
        self.names_its_choices = step.kind == "use"
        self._takes_all = False

    def insist(self, answer: Any) -> None:
        """The answer that a step such as `stride` or `attack` has for its own first Choice."""
        self.insisted.append(answer)

    def has_say(self, choice: Choice) -> bool:
        """Whether the drill, and not the scorer, answers this in a `gambit` step."""
        return _is_pick_of(choice, "tokens")

    def finish(self) -> None:
        if self.insisted and self.moves and self.insisted[0]:
            raise Refused("it cannot move")
        if unused := [*self.answers, *self.reactions]:
            raise Failed(f"expected a Choice for '{unused[0]}' to answer, got none")

    def answer(self, choice: Choice) -> Any:
        if isinstance(choice, Confirm):
            return self._confirm(choice)
        if _is_pick_of(choice, "tokens"):
            return self.tokens.pop(choice.by.id, 0) if choice.by else 0
        if isinstance(choice, Act) and choice.kind == "pause":
            return None
        if self.insisted and len(self.battle.resolving) == 1 and not _is_pick_of(choice, "origin"):
            answer = self.insisted.pop()
            # One that teleports in place of moving is asked only where to.
            return answer[-1] if self.moves and answer and isinstance(choice, Pick) else answer
        if not self.answers:
            return self._unsaid(choice)
        if self.answers[0] in _PASS:
            self.answers.popleft()
            return None
        if isinstance(choice, Trace):
            return _path(choice, self.answers.popleft())
        options = choice.deeds if isinstance(choice, Act) else choice.options if isinstance(choice, Pick) else ()
        for names_for in (_names_for, self._nicknames_for):
            for option in sorted(options, key=_is_clipped):
                if self.answers[0] in names_for(option, choice):
                    self.answers.popleft()
                    return option
        if len(options) == 1 and not _is_pick_of(choice, "target"):
            return options[0]
        if isinstance(choice.verb, Either) and self._is_on_the_field(self.answers[0]):
            self.has_more_to_try |= self.guess + 1 < len(options)
            return options[min(self.guess, len(options) - 1)]
        raise Refused(
            f"'{self.answers[0]}' is not an answer to '{choice.prompt}', which takes {_some_of(options, choice)}"
        )

    def _nicknames_for(self, option: Any, choice: Choice) -> list[str]:
        """A fighter also goes by its squares, and a square or an area by whoever is there."""
        if isinstance(option, Area):
            is_burst = option.origin.squares[0] in option.shape
            return [each.id for each in self.battle.on(option.origin.squares if is_burst else option.shape)]
        if not _is_pick_of(choice, "target"):
            return []
        if isinstance(option, str):
            return list(map(name_of, self.battle[option].squares))
        return [each.id for each in self.battle.on([option])]

    def _unsaid(self, choice: Choice) -> Any:
        """With no answer left, nothing optional is done; but a `use` does what it can only have been meant for."""
        if isinstance(choice, Trace):
            return _straight_away(choice)
        if not isinstance(choice, Pick):
            return None
        if (choice.kind in ("amount", "option") and not choice.optional) or choice.kind == "origin":
            return choice.options[0]
        fighters = [option for option in choice.options if isinstance(option, str)]
        if choice.picked:
            return fighters[0] if fighters and self._takes_all else None
        self._takes_all = self.names_its_choices and 1 < len(fighters) <= _most_targets(choice)
        if len(fighters or choice.options) == 1 or self._takes_all or not self.names_its_choices:
            return (fighters or choice.options)[0]
        raise Failed(f"expected an answer to '{choice.prompt}' ({_some_of(choice.options, choice)}), got none")

    def _is_on_the_field(self, answer: str | tuple[str, ...]) -> bool:
        squares = map(name_of, self.battle.board.ground)
        return isinstance(answer, tuple) or answer in self.battle.fighters or answer in DIRECTIONS or answer in squares

    def _confirm(self, choice: Confirm) -> bool:
        if short(choice.key or "") in self.reactions:
            self.reactions.remove(short(choice.key))
            return True
        return _YES_NO[str(self.answers.popleft())] if self.answers and self.answers[0] in _YES_NO else False


def _is_pick_of(choice: Choice, kind: PickKind) -> bool:
    return isinstance(choice, Pick) and choice.kind == kind


def _is_clipped(option: Any) -> bool:
    """A blast that hangs over the north or west edge is named by the same square as the whole one beside it."""
    return isinstance(option, Area) and not _has_a_name(option.shape[0])


def _has_a_name(square: Square) -> bool:
    return min(column_row(square)) >= 0


def _most_targets(pick: Pick) -> int:
    aiming = pick.aiming if pick.kind == "target" else None
    return aiming.most() or 0 if aiming and aiming.aim.count != "chosen" else 0


def _straight_away(trace: Trace) -> tuple[int, ...] | None:
    """For a push that is all there is to its action, such as a Shove."""
    way, scope = trace.way, trace.scope
    if not (isinstance(way, Shove) and way.force == "push" and scope and scope.action):
        return None
    if [step.verb for step in scope.battle.content.action(scope.action).do] != [trace.verb]:
        return None
    path = way.toward(straight_away(way.source, footprint(way.start, way.gait.span))[1])
    return None if way.fault(path) else path


def _path(choice: Trace, answer: str | tuple[str, ...]) -> tuple[int, ...]:
    way = choice.way
    try:
        if isinstance(answer, tuple):
            return tuple(map(parse_square, answer))
        if answer in DIRECTIONS and isinstance(way, Shove):
            return way.toward(DIRECTIONS[answer])
        if parse_square(answer) not in way.ends():
            raise Refused(f"'{choice.prompt}' cannot get to {answer}")
        return way.route(parse_square(answer))
    except ValueError:
        raise Refused(f"'{answer}' is not a path for '{choice.prompt}'") from None


def _names_for(option: Any, choice: Choice) -> list[str]:
    """A line goes by its direction or any square, a burst by its origin, a blast by its north-west square."""
    if isinstance(choice, Act):
        return [short(option.action)]
    if isinstance(option, Area):
        origin, first, last = option.origin.squares[0], option.shape[0], option.shape[-1]
        if origin in option.shape:
            return [name_of(origin)]
        if len(option.shape) == option.extent:
            way = heading(first, last) or heading(origin, first)
            return [*(name for name, each in DIRECTIONS.items() if each == way), *map(name_of, option.shape)]
        return [name_of(next(filter(_has_a_name, option.shape), first))]
    if isinstance(option, tuple):
        return [
            f"{name_of(at)}-{name}"
            for at in option
            for name, way in SIDES.items()
            if side_between(at, at + way) == option
        ]
    if isinstance(option, int) and not _is_pick_of(choice, "amount"):
        return [name_of(option)]
    return [as_word(str(option)), short(str(option))]


def _some_of(options: Any, choice: Choice) -> str:
    return ", ".join(dict.fromkeys(_names_for(option, choice)[0] for option in list(options)[:12]))
