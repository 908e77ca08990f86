"""The entries of the book: kinds of fighter and object, templates, Disciplines and items."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Protocol

from msgspec import field

from rules.effects.definitions import Action, Condition, Form
from rules.effects.scope import Test
from rules.effects.words import (
    Ability,
    ActionKey,
    ConditionKey,
    Look,
    Rank,
    Role,
    Style,
    TemplateKey,
    Word,
)

Faces = Annotated[tuple[int, int], "faces"]
GambitStep = Annotated[tuple[ActionKey, ...], "either"]
"""One action, or several of which the enemy takes one."""


class Gambits(Form):
    """A Gambit table."""

    name: str = ""
    die: int
    rows: dict[Faces, tuple[GambitStep, ...]]
    """A step can be `shove or stride`."""
    barred: dict[Faces, Test] = field(default_factory=dict)
    """Faces that are rolled again while the test holds."""

    def faults(self) -> list[str]:
        faces = sorted(face for low, high in self.rows for face in range(low, high + 1))
        whole = self.die > 0 and faces == list(range(1, self.die + 1))
        return [] if whole else [f"the rows should cover each face from 1 to {self.die} once; mend their numbers"]


class Entry(Form):
    """What any entry can define for itself. Its own names hide those of the core rules."""

    key: str = ""
    name: str = ""
    format: int = 1
    traits: dict[Word, Condition] = field(default_factory=dict)
    """Held from the start."""
    has: tuple[ConditionKey, ...] = ()
    """Conditions defined elsewhere that are held for the whole battle."""
    actions: dict[Word, Action] = field(default_factory=dict)
    conditions: dict[Word, Condition] = field(default_factory=dict)
    summons: dict[Word, Kind] = field(default_factory=dict)
    picks: dict[Word, Options] = field(default_factory=dict)
    """Choices made before the battle."""
    picked: tuple[Word, ...] = ()
    """Which options of its templates it has, unless the map says otherwise."""

    def faults(self) -> list[str]:
        """A fighter's cards are always generated, so that they cannot drift from what happens."""
        worded = [name for name, each in (self.traits | self.conditions).items() if each.gist]
        is_object = isinstance(self, Kind) and self.role == "object"
        return [] if is_object else [f"'{name}' has a gist, which only an object can; remove it" for name in worded]


class Kind(Entry):
    """A type of enemy, summon or object."""

    role: Role = "npc"
    style: Style = "raider"
    origin: str = "base"
    rank: Rank = "standard"
    ranked: bool = False
    """Whether the abilities already count the rank."""
    templates: tuple[TemplateKey, ...] = ()
    tags: tuple[Word, ...] = ()
    """Words for the filter `is`, beside its own name, Origin, templates, role, rank and Style."""
    abilities: dict[Literal["hp", "brv", "fth", "pos", "res", "spd"], tuple[int, ...]] = field(default_factory=dict)
    """One number, or one for each Arc. A summon has its summoner's, and 4 HP, where none is given."""
    size: float = 1
    span: tuple[int, int] | None = None
    """Its columns and rows, where it is not square."""
    solid: bool = True
    """Whether it keeps others out of its squares."""
    height: int | Literal["sheer"] | None = None
    """Makes an object blocking terrain."""
    carries: bool = False
    """Whether those who stand on it move with it."""
    played: bool = False
    """Whether a summon has Fulminations of its own, played by its side."""
    double: bool = False
    """Whether a summon is a second body of its summoner, with the same actions, conditions, limits and HP."""
    look: Look = field(default_factory=dict)
    art: str = ""
    """An object's picture in sprites/objects."""
    violences: dict[Word, Action] = field(default_factory=dict)
    gambits: tuple[Gambits, ...] = ()
    """A table for each Phase."""


class Template(Entry):
    """Traits laid over any kind of enemy."""

    rank: Rank | None = None
    includes: tuple[TemplateKey, ...] = ()
    tags: tuple[Word, ...] = ()


class Options(Form):
    """Conditions of which some are picked before the battle and held throughout."""

    count: int = 1
    of: tuple[ConditionKey, ...]
    random: bool = False
    """Whether the seed picks where nobody has; otherwise the first are taken."""


class Technique(Action):
    """An action that a Kadungganan learns. An Enlightenment is one too."""

    prerequisites: tuple[Word, ...] = ()
    passive: ConditionKey | None = None
    """A condition held while it is equipped."""
    also: tuple[ActionKey, ...] = ()
    """Further actions that it teaches."""


class ReadyMade(Form):
    """The Kadungganan of this Discipline that a table can play at once."""

    name: str
    look: Look = field(default_factory=dict)
    favours: tuple[Ability, ...]
    """The abilities that its points go to, round and round."""
    anting_anting: tuple[Word, ...] = ()
    """Those that it gains at Legend 1, 3, 5 and 7."""


class Discipline(Entry):
    """What a Kadungganan practises."""

    style: Style
    hp: int
    violences: dict[Word, Action]
    techniques: dict[Word, Technique]
    enlightenment: dict[Word, Technique]
    ready_made: ReadyMade


class Content(Protocol):
    """Where a battle looks its definitions up."""

    def action(self, key: str) -> Action: ...
    def condition(self, key: str) -> Condition: ...
    def kind(self, key: str) -> Kind: ...
    def template(self, key: str) -> Template: ...
    def discipline(self, key: str) -> Discipline: ...
    def technique(self, name: str) -> Technique: ...
    def names(self, shelf: str) -> list[str]: ...
    def items(self, owner: str) -> Mapping[str, Any]: ...
