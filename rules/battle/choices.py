"""What the rules ask. A player, an enemy's scorer, the dice and a drill all answer the same Choices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from rules.board.areas import Snake
from rules.board.paths import Walk
from rules.board.shoves import Shove

if TYPE_CHECKING:
    from rules.battle.attack import Cast
    from rules.battle.fighter import Fighter
    from rules.effects.aim import Aiming
    from rules.effects.definitions import Step, Verb
    from rules.effects.scope import Resolving, Scope

T = TypeVar("T")


class Refused(Exception):
    """An answer that the rules do not allow. Nothing has changed."""


class Deed(NamedTuple):
    """An action that someone could take, with the upgrades paid for."""

    who: str
    action: str
    upgrades: tuple[str, ...] = ()


@dataclass(kw_only=True)
class Choice:
    by: Fighter | None
    """Who decides; None for the whole table."""
    prompt: str
    optional: bool = False
    """Whether None is an answer."""
    scope: Scope | None = None
    verb: Verb | None = None
    """With `scope`, what the answer is for."""
    aiming: Aiming | None = None
    """Where it is part of taking aim."""
    refresh: Callable[[Any], None] | None = None
    """Is given the Choice, and brings it up to date after one of the Umalagad's changes."""

    def fault(self, answer: Any) -> str | None:
        """Why the answer is not allowed, or None if it is."""
        if answer is None:
            return None if self.optional else "this choice has to be made"
        return self._fault(answer)

    def _fault(self, answer: Any) -> str | None:
        raise NotImplementedError


PickKind = Literal["next", "target", "origin", "square", "side", "area", "option", "amount", "tokens"]


@dataclass(kw_only=True)
class Pick(Choice):
    """One of a list: fighters' ids, squares, sides, areas, words or numbers, as `kind` says."""

    kind: PickKind
    options: Sequence[Any]
    picked: tuple[Any, ...] = ()
    """What was taken before, when several are picked one by one."""

    def _fault(self, answer: Any) -> str | None:
        return None if answer in self.options else "that is not one of the options"


@dataclass(kw_only=True)
class Confirm(Choice):
    """True or False: a reaction, or a step that may be left out."""

    key: str
    """The condition or action that offers it."""
    steps: tuple[Step, ...] = ()
    reaction: bool = False

    def _fault(self, answer: Any) -> str | None:
        return None if isinstance(answer, bool) else "the answer is yes or no"


@dataclass(kw_only=True)
class Trace(Choice):
    """A path: for a mover to walk, for a body to be forced along, or for an area to snake down."""

    way: Walk | Shove | Snake
    mover: Fighter | None = None

    def _fault(self, answer: Any) -> str | None:
        return self.way.fault(answer) if isinstance(answer, tuple) else "the answer is a path of squares"


@dataclass(kw_only=True)
class Act(Choice):
    """A Deed, or None to end the Fulmination or let the moment pass."""

    deeds: Sequence[Deed]
    """Without upgrades, and whether or not they can be taken now."""
    hindrance: Callable[[Deed], str | None]
    kind: Literal["turn", "gambit", "granted", "pause"] = "turn"

    def _fault(self, answer: Any) -> str | None:
        if not isinstance(answer, Deed) or Deed(answer.who, answer.action) not in self.deeds:
            return "that action is not on offer"
        return self.hindrance(answer)


@dataclass(kw_only=True)
class Roll(Choice):
    """The faces of `count` dice."""

    sides: int
    count: int
    cast: Cast | None = None
    chance: int = 0
    """Where all that matters of a die is whether it shows this or less."""

    def _fault(self, answer: Any) -> str | None:
        if len(answer) == self.count and all(1 <= face <= self.sides for face in answer):
            return None
        return f"that is not {self.count}d{self.sides}"


def until_a_roll(
    resolving: Resolving[T],
    answer: Callable[[Choice], Any],
    throw: Callable[[Roll], Sequence[int] | None] = lambda _: None,
) -> Roll | T:
    """Run a rule, on a copy of the battle, to its end or the first Roll for which `throw` has no faces."""
    with closing(resolving):
        try:
            choice = next(resolving)
            while True:
                if not isinstance(choice, Roll):
                    choice = resolving.send(answer(choice))
                elif (faces := throw(choice)) is not None:
                    choice = resolving.send(list(faces))
                else:
                    return choice
        except StopIteration as stop:
            result: T = stop.value
            return result


def resolve(resolving: Resolving[T], answer: Callable[[Choice], Any]) -> T:
    """Run a rule to its end. Raises Refused, part of the way through, at an answer that is not allowed."""
    try:
        choice = next(resolving)
        while True:
            given = answer(choice)
            if fault := choice.fault(given):
                raise Refused(fault)
            choice = resolving.send(given)
    except StopIteration as stop:
        result: T = stop.value
        return result
