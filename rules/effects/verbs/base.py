"""What the verbs that act on someone share."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from rules.battle.choices import Pick
from rules.battle.fighter import Fighter
from rules.battle.hooks import eludes
from rules.battle.reach import squares_of
from rules.battle.wholes import counted_once
from rules.board.paths import Path
from rules.board.squares import Square
from rules.effects.aim import Aiming
from rules.effects.definitions import Verb
from rules.effects.scope import MIDWAY, PLACING, Group, Resolving, Scope, Things
from rules.effects.taking_aim import take_aim
from rules.effects.targets import Aim
from rules.effects.wording.grammar import possessive
from rules.effects.wording.voice import Voice
from rules.effects.wording.writer import Writer

W = TypeVar("W", bound=str)


class Directed(Verb):
    """A verb with subjects: a `target` to choose, or `who` by formula, or else the last step's targets."""

    reflexive: ClassVar[bool] = False
    """Whether it acts on the fighter itself, not the last targets, when it names neither."""

    target: Aim | None = None
    who: Group | None = None

    def settled(self, scope: Scope) -> Things:
        """The subjects, once any target has been chosen."""
        if self.who:
            return tuple(thing for thing in self.who.of(scope) if not _is_missed(thing, scope))
        return (scope.me,) if self.reflexive and not self.target else scope.targets

    def subjects(self, scope: Scope) -> Resolving[Things]:
        if self.target:
            aimed = yield from take_aim(self.target, scope, self)
            scope.targets, scope.cast = aimed.things, None
            scope.names["area"] = aimed.squares
        return self.settled(scope)

    def each(self, scope: Scope, things: Things) -> Iterator[tuple[Fighter, Scope]]:
        """Each fighter that is still in the battle, and the scope in which to work out its amounts."""
        for thing in counted_once(scope.battle, things, scope.me):
            if isinstance(thing, Fighter) and thing.is_standing:
                yield thing, (scope.on(thing) if thing in scope.targets else scope).about(thing)

    def run(self, scope: Scope) -> Resolving[bool | None]:
        for fighter, inner in self.each(scope, (yield from self.subjects(scope))):
            yield from self.affect(fighter, inner)
        return None

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        raise NotImplementedError

    def hindrance(self, scope: Scope) -> str | None:
        if self.target:
            return Aiming(self.target, scope).hindrance()
        return (
            None
            if self.settled(scope)
            else Voice().test(self.who.tree, holds=False)
            if self.who
            else "there is no target"
        )

    def whom(self, writer: Writer) -> str:
        if self.target:
            return writer.aim(self.target)
        if self.is_on_self:
            return writer.myself
        return writer.group(self.who) if self.who else writer.targets

    def ground(self, writer: Writer) -> str:
        """The subjects, for a verb that works on their squares."""
        whom = writer.voice.me if self.is_on_self else self.whom(writer)
        return (
            whom
            if "square" in whom or whom in ("it", "them")
            else f"{possessive(whom)} square"
            if whom.count(" ") < 2
            else f"the ground under {whom}"
        )

    @property
    def reaches_out(self) -> bool:
        return not self.is_on_self

    @property
    def is_on_self(self) -> bool:
        return not self.target and (self.who.tree.op == "self" if self.who else self.reflexive)


def _is_missed(thing: Fighter | Square, scope: Scope) -> bool:
    return isinstance(thing, Fighter) and eludes(thing, scope) and thing not in scope.targets


def ground_of(things: Things) -> list[Square]:
    return list(dict.fromkeys(square for thing in things for square in squares_of(thing)))


def pick_square(
    scope: Scope, verb: Verb, prompt: str, options: list[Square], subject: Fighter
) -> Resolving[Square | None]:
    """One of the squares for `subject` to appear on. With only one there is nothing to ask."""
    if len(options) < 2:
        return next(iter(options), None)
    scope.names[PLACING] = subject
    square: Square | None = yield Pick(
        by=scope.seat, prompt=prompt, optional=True, kind="square", options=options, scope=scope, verb=verb
    )
    del scope.names[PLACING]
    return square


def pick_midway(scope: Scope, verb: Verb, mover: Fighter, path: Path) -> Resolving[Square | None]:
    """The square of a move at which its `midway` steps happen."""
    squares = list(dict.fromkeys(square for square in (mover.at, *path) if square in scope.battle.board))
    scope.names[MIDWAY] = mover
    prompt = "Choose the point in the move"
    square: Square | None = yield Pick(
        by=scope.seat, prompt=prompt, optional=True, kind="square", options=squares, scope=scope, verb=verb
    )
    del scope.names[MIDWAY]
    return square


def pick_word(scope: Scope, verb: Verb, prompt: str, options: list[W], optional: bool = False) -> Resolving[W | None]:
    if len(options) < 2 and not (optional and options):
        return next(iter(options), None)
    word: W | None = yield Pick(
        by=scope.seat,
        prompt=prompt,
        optional=optional,
        kind="option",
        options=options,
        scope=scope,
        verb=verb,
    )
    return word
