"""What an effect knows as it runs."""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from rules.battle.fighter import Fighter, Held
from rules.board.squares import Square
from rules.effects.syntax import Tree
from rules.effects.wording.voice import Voice

if TYPE_CHECKING:
    from rules.battle.attack import Attack, Cast
    from rules.battle.battle import Battle
    from rules.battle.choices import Choice
    from rules.effects.definitions import Modifier, Step

T = TypeVar("T")
Resolving = Generator["Choice", Any, T]
"""A rule being resolved: it yields each Choice and is sent the answer."""

Things = tuple[Fighter | Square, ...]


class Moment(Struct):
    """Something that is happening, for triggers to answer. `moments.WHENS` lists the kinds."""

    when: str
    subject: Fighter | None = None
    other: Fighter | None = None
    amount: int = 0
    words: tuple[str, ...] = ()
    """What sort of thing it is: `rush`, `push`, `true`, `fire`, a condition's key and its sort."""
    names: dict[str, Any] | None = None
    attack: Attack | None = None
    cast: Cast | None = None
    cancelled: bool = False


class Attacks(Struct):
    """What one action or trigger has done by way of attacking. Its nested steps share it."""

    made: bool = False
    unanswered: Attack | None = None
    """The last attack, until the reactions that wait for the steps following from it have fired."""


# What a Choice is about, for whoever weighs it. These go in `Scope.names`, where no label can be spelled so.
PLACING = " placing"
"""The fighter for whom a square is being picked."""
MIDWAY = " midway"
"""The fighter on whose path a point is being picked."""
FACES = " faces"
"""The dice that `roll` last threw."""


class Scope(Struct):
    battle: Battle
    me: Fighter
    """Who is doing it: `self`, in a formula."""
    targets: Things = ()
    it: Things = ()
    names: dict[str, Any] = field(default_factory=dict)
    """What earlier steps chose or found. Nested steps share it."""
    held: Held | None = None
    moment: Moment | None = None
    attack: Attack | None = None
    cast: Cast | None = None
    actor: Fighter | None = None
    """While a modifier is weighed, who is doing the thing that it might change."""
    origin: Things = ()
    """While a target is weighed, where the effect comes from."""
    chooser: Fighter | None = None
    """Who makes the choices, where that is not `me`."""
    confined: Things | None = None
    """The only targets that a granted action may pick."""
    riders: tuple[Modifier, ...] = ()
    """Modifiers that a granted action's attacks carry."""
    rest: tuple[Step, ...] = ()
    """The steps still to come, for whoever weighs a Choice."""

    action: str = ""
    """The key of the action whose steps these are."""
    granted: bool = False
    """Whether that action costs no Beats because another called for it."""
    attacks: Attacks = field(default_factory=Attacks)

    @property
    def has_aimed_at_nothing(self) -> bool:
        """Every aimed step leaves its `area` among the names, even an empty one."""
        return "area" in self.names and not self.targets

    def on(self, target: Fighter | Square) -> Scope:
        """The same scope with one target, and that target's Cast."""
        cast = self.attack.cast_against(target) if self.attack else None
        return replace(self, targets=(target,), cast=cast or self.cast)

    def as_now(self) -> Scope:
        """The same scope, deaf to whatever is bound from here on."""
        return replace(self, names=dict(self.names))

    def about(self, thing: Fighter | Square) -> Scope:
        return replace(self, it=(thing,))

    @property
    def seat(self) -> Fighter:
        return self.chooser or self.me


Membership = Callable[[Scope, Fighter | Square], bool]


def membership_of(group: Callable[[Scope], Any]) -> Membership:
    return lambda scope, thing: thing in group(scope)


Sieve = Callable[[Scope, Things], Things]


def sieve_of(test: Callable[[Scope], Any]) -> Sieve:
    return lambda scope, things: tuple([thing for thing in things if test(scope.about(thing))])


class Formula(Generic[T]):
    """A number, a test or a group that content works out as it runs, with the words for its card."""

    def __init__(
        self, of: Callable[[Scope], T], tree: Tree, mentions: frozenset[str] = frozenset(), is_test: bool = False
    ) -> None:
        self.of = of
        self.includes: Membership = membership_of(of)
        """For a group: whether something is in it."""
        self.sifts: Sieve = sieve_of(of)
        """For a test: those of some things that pass it, each as `it`."""
        self.tree = tree
        self.mentions = mentions
        self.is_test = is_test
        self.fixed = tree.fixed
        """Its value, if that never changes."""

    @cached_property
    def text(self) -> str:
        return Voice().test(self.tree) if self.is_test else Voice().any(self.tree)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"


def fixed(value: int) -> Formula[int]:
    return Formula(lambda _: value, Tree("literal", "number", fixed=value))


Number = Annotated[Formula[int], "number"]
Test = Annotated[Formula[object], "test"]
Group = Annotated[Formula[Things], "group"]
Anything = Annotated[Formula[Any], "any"]
ONE = fixed(1)
