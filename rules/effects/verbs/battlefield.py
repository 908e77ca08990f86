"""Changing the ground, the walls, the fields and the weather."""

from collections.abc import Iterable
from itertools import starmap

from msgspec import field

from rules.battle.battle import Battle
from rules.battle.choices import Pick
from rules.battle.conditions import clear_fields, new_held
from rules.battle.events import GroundChanged
from rules.battle.ground import clear_terrain, lay_field, lay_terrain, set_weather
from rules.battle.harm import hit_side
from rules.board.board import LOWEST, Terrain
from rules.board.squares import SIDES, Side, Square, side_between
from rules.effects.definitions import Verb
from rules.effects.scope import ONE, Anything, Number, Resolving, Scope
from rules.effects.verbs.base import Directed, ground_of
from rules.effects.verbs.conditions import memory_of
from rules.effects.wording.writer import Writer
from rules.effects.words import ConditionKey, Label, Lasts, listed


class OnGround(Directed):
    """A verb that works on the squares under its subjects."""

    def squares(self, scope: Scope) -> Resolving[list[Square]]:
        return [square for square in ground_of((yield from self.subjects(scope))) if square in scope.battle.board]


class LayTerrain(OnGround):
    """Add or remove terrain. Nothing that bars a square is laid under someone."""

    word = "terrain"
    shorthand = "add"

    add: tuple[Terrain, ...] = ()
    remove: tuple[Terrain, ...] = ()

    def run(self, scope: Scope) -> Resolving[None]:
        squares = yield from self.squares(scope)
        clear_terrain(scope.battle, squares, self.remove)
        for terrain in self.add:
            yield from lay_terrain(scope.battle, squares, terrain)

    def text(self, writer: Writer) -> str:
        ground, added, removed = self.ground(writer), listed(list(self.add)), listed(list(self.remove))
        if added and removed:
            text = f"turn {ground} from {removed} into {added} terrain"
        else:
            text = (
                f"turn {ground} into {added} terrain"
                if added
                else f"clear {removed if len(self.remove) < 6 else 'all'} terrain from {ground}"
            )
        return text.replace("tall-grass", "tall grass")


class Elevate(OnGround):
    """Raise or lower squares `by` some levels, or set them `to` one."""

    word = "elevate"
    shorthand = "by"

    by: Number = ONE
    to: Number | None = None

    def run(self, scope: Scope) -> Resolving[None]:
        battle, squares = scope.battle, (yield from self.squares(scope))
        ground = battle.board.ground
        levels = {square: self.to.of(scope) if self.to else ground[square] + self.by.of(scope) for square in squares}
        if levels:
            battle.board = battle.board.with_ground(levels)
            battle.emit(GroundChanged(squares=tuple(squares), change="elevation", cause=battle.cause))
            yield from lay_terrain(battle, [square for square in squares if levels[square] < LOWEST], "chasm")

    def text(self, writer: Writer) -> str:
        if self.to:
            return f"set {self.ground(writer)} to Elevation {writer.number(self.to)}"
        levels = writer.counted(self.by, "level")
        return f"{'lower' if levels.startswith('-') else 'raise'} {self.ground(writer)} by {levels.lstrip('-')}"


class Wall(OnGround):
    """Put up walls on chosen sides of the squares; each after the first joins those before. Binds `walls-built`."""

    word = "wall"
    shorthand = "who"

    count: Number = ONE
    durability: Number = ONE
    remove: bool = False
    """Whether it takes down every wall and ladder on a side of the squares instead."""

    def run(self, scope: Scope) -> Resolving[None]:
        battle, squares = scope.battle, (yield from self.squares(scope))
        if self.remove:
            for side, durability in (*battle.board.walls.items(), *battle.board.ladders.items()):
                if side[0] in squares or side[1] in squares:
                    hit_side(battle, side, durability)
            return
        scope.names["walls-built"] = 0
        for _ in range(self.count.of(scope)):
            options, prompt = _open_sides(battle, squares), "Choose the side for a wall"
            asking = Pick(
                by=scope.seat, prompt=prompt, optional=True, kind="side", options=options, scope=scope, verb=self
            )
            if not options or (side := (yield asking)) is None:
                return
            battle.board = battle.board.with_wall(side, self.durability.of(scope))
            scope.names["walls-built"] += 1
            battle.emit(GroundChanged(squares=side, change="wall", cause=battle.cause))
            squares = [
                *side,
                *(square + way for square in side for way in SIDES.values() if abs(way) != side[1] - side[0]),
            ]

    def hindrance(self, scope: Scope) -> str | None:
        if (reason := super().hindrance(scope)) or self.remove or self.target:
            return reason
        return None if _open_sides(scope.battle, ground_of(self.settled(scope))) else "there is no room for a wall"

    def text(self, writer: Writer) -> str:
        if self.remove:
            return f"take down the walls and ladders beside {self.whom(writer)}"
        place = writer.group(self.who, "some") if self.who and not self.is_on_self else self.whom(writer)
        joined = "wall" if self.count.fixed == 1 else "joined wall"
        return f"put up {writer.counted(self.count, joined)} of Durability {self.durability} beside {place}"


def _open_sides(battle: Battle, squares: Iterable[Square]) -> list[Side]:
    """Those that have no wall, and would not cut a body in two."""
    board, bodies = battle.board, battle.bodies
    inner = ((at, at + way) for at in squares for way in SIDES.values() if at in board and at + way in board)
    sides = sorted(set(starmap(side_between, inner)) - board.walls.keys())
    return [side for side in sides if side[0] not in bodies or bodies[side[0]] != bodies.get(side[1])]


class Field(OnGround):
    """Lay a field, in place of any older one there. Its rules bear on whoever stands in it, as `self`. For the
    empty squares of an area too, aim it with `square: all`."""

    word = "field"
    shorthand = "kind"

    kind: ConditionKey
    lasts: Lasts | None = None
    remember: dict[Label, Anything] = field(default_factory=dict)

    def run(self, scope: Scope) -> Resolving[None]:
        battle, squares = scope.battle, (yield from self.squares(scope))
        new = new_held(battle, self.kind, 1, scope.me, self.lasts, memory_of(self.remember, scope))
        if squares:
            lay_field(battle, squares, new)

    def text(self, writer: Writer) -> str:
        return (
            f"lay the field {writer.condition(self.kind)} on {self.ground(writer)} {writer.lasting(self.lasts)}".strip()
        )


class Dispel(Verb):
    """End the fighter's fields of a kind; with none named, the field whose trigger this is."""

    word = "dispel"
    shorthand = "kind"

    kind: ConditionKey | None = None

    def run(self, scope: Scope) -> Resolving[None]:
        mine = (self.kind, scope.me.id)
        clear_fields(scope.battle, lambda held: (held.key, held.source) == mine if self.kind else held == scope.held)
        yield from ()

    def text(self, writer: Writer) -> str:
        return f"end {writer.condition(self.kind, explained=False) if self.kind else 'this field'}"


class Weather(Verb):
    """Change the weather."""

    word = "weather"
    shorthand = "to"

    to: ConditionKey

    def run(self, scope: Scope) -> Resolving[None]:
        set_weather(scope.battle, self.to)
        yield from ()

    def text(self, writer: Writer) -> str:
        return f"change the weather to {writer.condition(self.to)}"
