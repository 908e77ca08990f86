"""The whole state of a battle, as plain data."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from copy import copy
from typing import TYPE_CHECKING

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from rules.battle.events import Event
from rules.battle.fighter import Fighter, Held
from rules.board.board import Board
from rules.board.squares import Square, footprint
from rules.effects.entries import Content
from rules.effects.words import Period, Result, Team

if TYPE_CHECKING:
    from rules.battle.index import Bearing, Filed, Hook, Index
    from rules.battle.scenario import Scenario


class Turn(Struct, omit_defaults=True):
    """The Fulmination under way."""

    who: str
    spent: int = 0
    """Beats."""
    over: bool = False
    face: int | None = None
    """What the Gambit Die showed."""
    row: tuple[tuple[str, ...], ...] = ()
    """The steps of the Gambit still to come."""
    spare: int = 0
    """The Beats that the row leaves unspent."""
    last_targets: tuple[str, ...] = ()
    """Those of the fighter's last action, leaving out any that another action or a trigger called for."""


class Rhythm(Struct, omit_defaults=True):
    strike: int = 0
    open: bool = False
    """Whether the Strike has begun and not yet ended."""
    team: Team = "enemy"
    """Who Fulminates next."""
    gone: tuple[str, ...] = ()
    """Who has Fulminated in this Strike, in order."""
    queue: tuple[str, ...] = ()
    """Who Fulminates before the Rhythm goes on: the rest of a band of Minions, or one given a turn."""
    shared: tuple[str, int] | None = None
    """A band of Minions and the face that its Gambit Die showed."""
    fulminations: int = 0
    sent: str = ""
    """Whom the Umalagad has put at the head of the queue."""


class Indexes(Struct):
    """What `index.py` keeps. No part is changed once made, so copies of a battle share the parts."""

    filed: dict[str, Filed] = field(default_factory=dict)
    bearing: dict[str, Bearing] = field(default_factory=dict)
    """Both by a fighter's id."""
    surroundings: dict[str, Filed] = field(default_factory=dict)
    wide: Index | None = None
    """None after any change."""
    last_wide: Index | None = None
    changed: dict[str, Index] = field(default_factory=dict)
    """What each fighter that has changed since gave to `last_wide`. Most changes leave that the same."""


class Battle(Struct, kw_only=True, eq=False):
    """
    `copy` takes a snapshot. Nothing in one is changed in place but the fighters, the turn, the Rhythm
    and the tallies, so the rest is shared.
    """

    content: Content
    board: Board
    scenario: Scenario | None = None
    weather: str = "clear"
    fighters: dict[str, Fighter] = field(default_factory=dict)
    fields: dict[Square, Held] = field(default_factory=dict)
    satchel: tuple[str, ...] = ()
    """The warband's consumables."""
    rhythm: Rhythm = field(default_factory=Rhythm)
    turn: Turn | None = None
    tallies: dict[Period, dict[str, int]] = field(default_factory=dict)
    """Counts that are wiped when their period ends."""
    seed: int = 0
    rolls: int = 0
    """How many times the seeded dice have been thrown."""
    result: Result | None = None

    listener: Callable[[Event], object] | None = None
    heeds: Callable[[Hook, Fighter], bool] | None = None
    """On a copy that is asked one narrow question: which triggers, and whose, are worth firing."""
    resolving: tuple[tuple[object, str, str], ...] = ()
    """The actions and triggers under way, outermost first: the rule, whose it is, and its name."""
    pondering: tuple[str, ...] = ()
    """The names of the modifiers and actions being weighed, each for the sake of the one before."""
    reeling: tuple[str, ...] = ()
    """Those whose loss of HP is being answered. One left with none is Defeated only after that."""
    indexes: Indexes = field(default_factory=Indexes)
    _bodies: dict[Square, str] | None = None

    def copy(self) -> Battle:
        twin = copy(self)
        twin.fighters = {name: fighter.__copy__() for name, fighter in self.fighters.items()}
        twin.rhythm, twin.turn = copy(self.rhythm), copy(self.turn)
        twin.tallies = {period: dict(counts) for period, counts in self.tallies.items()}
        twin.indexes = replace(self.indexes, filed=dict(self.indexes.filed), bearing=dict(self.indexes.bearing))
        twin.listener = None
        return twin

    def keepsake(self, earlier: Battle | None) -> Battle:
        """A copy that nobody will change, and that can so share with an earlier one each fighter who is the same."""
        twin = self.copy()
        for name, before in earlier.fighters.items() if earlier else ():
            if name in twin.fighters and astuple(before) == astuple(twin.fighters[name]):
                twin.fighters[name] = before
        return twin

    def __getitem__(self, name: str) -> Fighter:
        return self.fighters[name]

    def emit(self, event: Event) -> None:
        if self.listener:
            self.listener(event)

    @property
    def cause(self) -> str:
        return self.resolving[-1][2] if self.resolving else ""

    @property
    def sky(self) -> str:
        """The core weather that the present one looks like: an entry's own names it with `icon`."""
        return (self.content.condition(self.weather).icon or "clear") if "/" in self.weather else self.weather

    @property
    def active(self) -> Fighter | None:
        return self.fighters[self.turn.who] if self.turn else None

    def in_play(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.squares]

    def standing(self, team: Team) -> list[Fighter]:
        """The Kadungganan or enemies proper that are still in the battle, with no summon or object."""
        return [
            fighter
            for fighter in self.fighters.values()
            if fighter.team == team and fighter.role in ("kadungganan", "npc") and fighter.is_standing
        ]

    def on(self, squares: Iterable[Square]) -> list[Fighter]:
        """Everything that stands on any of the squares."""
        wanted = set(squares)
        return [fighter for fighter in self.fighters.values() if not wanted.isdisjoint(fighter.squares)]

    @property
    def bodies(self) -> dict[Square, str]:
        """Who takes up each square that is taken."""
        if self._bodies is None:
            self._bodies = {
                square: fighter.id
                for fighter in self.fighters.values()
                if fighter.solid and fighter.height is None and not fighter.rides
                for square in fighter.squares
            }
        return self._bodies

    def level(self, fighter: Fighter) -> int:
        """The Elevation of its feet."""
        if fighter.height is not None:
            return max(self.board.ground[square] for square in fighter.squares)
        squares = fighter.squares
        return self.board.tops[squares[0]] if len(squares) == 1 else self.board.footing(squares)

    def place(self, fighter: Fighter, at: Square | None) -> None:
        """Put it on a square, or take it out of play, and set nothing off."""
        before = fighter.squares
        if before:
            fighter.left_from = before[0]
        fighter.squares = () if at is None else footprint(at, fighter.span)
        self._bodies = None
        if fighter.height is not None:
            self.board = self.board.with_blocks(before, None)
            if fighter.height:
                self.board = self.board.with_blocks(fighter.squares, fighter.height)
            else:
                self.board = self.board.with_terrain(fighter.squares, add=["blocking"])

    def add(self, fighter: Fighter, at: Square | None = None) -> Fighter:
        self.fighters[fighter.id] = fighter
        self.reindex(fighter)
        self.place(fighter, at)
        return fighter

    def discharge(self, fighter: Fighter) -> None:
        """Undo `add`, for one that never found a place."""
        del self.fighters[fighter.id]
        self.reindex(fighter)

    def reindex(self, fighter: Fighter | None = None) -> None:
        """Call after changing a fighter's conditions, the weather or the fields."""
        if fighter:
            self._forget(fighter)
            self.share(fighter)
        else:
            self.indexes.wide = self.indexes.last_wide = None
            self.indexes.bearing.clear()

    def _forget(self, fighter: Fighter) -> None:
        indexes = self.indexes
        filed = indexes.filed.pop(fighter.id, None)
        indexes.wide, indexes.changed = None, {fighter.id: filed.wide if filed else {}} | indexes.changed
        indexes.bearing.pop(fighter.id, None)

    def share(self, fighter: Fighter) -> None:
        """Give its other bodies its HP and its conditions. A double keeps the traits of its own kind besides."""

        def its_own(body: Fighter, held: Held) -> bool:
            traits = self.content.kind(body.kind).traits.values() if body.is_double else ()
            return any(trait.key == held.key for trait in traits)

        for body in map(self.fighters.__getitem__, fighter.other_bodies):
            shared = (held for held in fighter.conditions if not its_own(fighter, held))
            body.conditions = (*(held for held in body.conditions if its_own(body, held)), *shared)
            body.hp, body.max_hp = fighter.hp, fighter.max_hp
            self._forget(body)

    def join(self, double: Fighter, fighter: Fighter) -> None:
        """Make a summon another body of its summoner."""
        double.other_bodies, fighter.other_bodies = (fighter.id,), (*fighter.other_bodies, double.id)
        double.violences, double.techniques, double.style = fighter.violences, fighter.techniques, fighter.style
        self.reindex(fighter)

    def part(self, double: Fighter) -> None:
        """Undo `join`."""
        fighter, double.other_bodies = self[double.soul], ()
        fighter.other_bodies = tuple(name for name in fighter.other_bodies if name != double.id)

    def tally(self, period: Period, key: str) -> int:
        counts = self.tallies.get(period)
        return counts.get(key, 0) if counts else 0

    def count(self, period: Period, key: str, amount: int = 1) -> None:
        counts = self.tallies.setdefault(period, {})
        counts[key] = counts.get(key, 0) + amount

    def throw(self, sides: int, count: int) -> tuple[int, ...]:
        """The seeded dice. Their whole state is `seed` and `rolls`, so a snapshot holds it."""
        self.rolls += 1
        # Only `random()` is promised to give the same numbers in every version of Python.
        chance = random.Random(f"{self.seed}:{self.rolls}").random
        return tuple(int(chance() * sides) + 1 for _ in range(count))
