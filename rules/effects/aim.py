"""What a `target` can reach, as the battle stands."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass

from msgspec.structs import replace

from rules.battle.attack import Attack, reach_of
from rules.battle.fighter import Fighter
from rules.battle.ground import worked_by
from rules.battle.hooks import changes, group, has, total
from rules.battle.index import hooks_for
from rules.battle.pool import NO_MOST
from rules.battle.reach import (
    Gaze,
    Thing,
    apart,
    catches,
    in_range,
    is_adjacent,
    is_close,
    level_of,
    origin_of,
    squares_of,
    within,
)
from rules.battle.ways import owed_targets
from rules.board import areas
from rules.board.areas import Area, Snake
from rules.board.board import HIGHEST, LOWEST, WIDEST_BOX
from rules.board.paths import Path
from rules.board.squares import DIRECTIONS, SIDES, Side, Square, around, side_between
from rules.effects.definitions import Trigger
from rules.effects.scope import Formula, Scope, Things
from rules.effects.targets import NOUNS, Aim, Quarry
from rules.effects.words import Element

FEW_ORIGINS = 50
_IS_A: dict[Quarry, Callable[[Fighter, Fighter], bool]] = {
    "any": lambda me, thing: True,
    "fighter": lambda me, thing: not thing.is_object,
    "enemy": Fighter.opposes,
    "ally": Fighter.is_ally_of,
    "friend": lambda me, thing: thing is me or me.sides_with(thing),
    "object": lambda me, thing: thing.is_object,
    "square": lambda me, thing: False,
}


@dataclass
class _KeptSnake(Snake):
    over: Set[Square] = frozenset()

    def next_squares(self, path: Path) -> list[Square]:
        return [square for square in super().next_squares(path) if square in self.over]


class Aiming:
    """An Aim from one origin, as the battle stands. The Choice, the legality check and the scorer share it."""

    def __init__(self, aim: Aim, scope: Scope, attack: Attack | None = None, origin: Thing | None = None) -> None:
        self.aim, self.battle, self.me, self.attack = aim, scope.battle, scope.me, attack
        self.scope = scope
        self.origin: Thing = self.me if origin is None else origin
        self.about = replace(scope, attack=attack, cast=None, actor=scope.me, origin=(self.origin,))
        self.shape = aim.shape
        self.size = (
            getattr(aim, self.shape).of(scope) + total(self.battle, self.me, "area", self.about) if self.shape else 0
        )
        self.reach = self._reach()
        self._gaze: Gaze | None = None

    def _reach(self) -> int:
        printed, attack = self.aim.range, self.attack
        if printed in ("sight", "battlefield") or (attack and "endless-range" in attack.switches):
            return NO_MOST
        if not isinstance(printed, Formula):
            return NO_MOST if not self.shape and has(self.battle, self.me, "endless-range", self.about) else 1
        if attack:
            attack.range = printed.of(self.scope)
        borrowed = self.origin is not self.me
        about = replace(self.about, origin=(self.origin,)) if borrowed else self.about
        return reach_of(about, printed.of(self.scope), borrowed)

    @property
    def gaze(self) -> Gaze:
        self._gaze = self._gaze or Gaze(self.battle, self.me, self.origin, self.about)
        return self._gaze

    def origins(self) -> list[Thing]:
        if self.aim.from_:
            return list(self.aim.from_.of(self.scope))
        is_boundless = self.aim.range == "battlefield" and not self.attack
        if is_boundless or not (self.scope.riders or hooks_for(self.battle, "origins", self.me)):
            return [self.me]
        lent = [rider.changes["origins"].of(self.about) for rider in self.scope.riders if "origins" in rider.changes]
        others = (
            *group(self.battle, self.me, "origins", self.about),
            *(thing for each in lent for thing in each),
        )
        return list(dict.fromkeys((self.me, *(self._near_someone(others) if len(others) > FEW_ORIGINS else others))))

    def _near_someone(self, origins: Things) -> Iterable[Thing]:
        """Without the squares from which no fighter could be reached, since whole terrains can be origins."""
        radius = self.from_(origins[-1]).reach + self.size + (HIGHEST - LOWEST) * isinstance(self.aim.range, Formula)
        if self.aim.noun == "square" or radius > WIDEST_BOX:
            return origins
        near = set().union(*(around(at, radius) for each in self.battle.in_play() for at in each.squares))
        return [origin for origin in origins if origin in near or isinstance(origin, Fighter)]

    def from_(self, origin: Thing) -> Aiming:
        return self if origin is self.origin else Aiming(self.aim, self.scope, self.attack, origin)

    @property
    def farthest(self) -> int:
        """Nothing farther off than this is near."""
        if not isinstance(self.aim.range, Formula):
            return self.reach + (0 if isinstance(self.origin, int) else total(self.battle, self.origin, "adjacency"))
        if self.attack and self.attack.reach == "melee":
            return self.reach
        return self.reach + max(0, level_of(self.battle, self.origin) - self.battle.board.lowest)

    def is_near(self, thing: Thing) -> bool:
        battle, printed = self.battle, self.aim.range
        if self.reach == NO_MOST or thing is self.origin:
            return True
        if isinstance(printed, Formula):
            melee = self.attack is not None and self.attack.reach == "melee"
            return in_range(battle, self.origin, thing, self.reach, gains_from_height=not melee)
        return (is_close if printed == "close" else is_adjacent)(battle, self.origin, thing)

    def can_reach(self, thing: Thing) -> bool:
        return self.is_near(thing) and self._is_seen(thing)

    def _is_seen(self, thing: Thing) -> bool:
        return self.aim.range == "battlefield" or self.gaze.sees(thing)

    def fits(self, thing: Thing, area: Area | None = None) -> bool:
        """Whether it is the kind of thing that is wanted, and may be targeted at all."""
        if isinstance(thing, Fighter):
            me, noun = self.me, self.aim.noun
            if noun in ("enemy", "ally") and self.scope.seat.opposes(me):
                # One who commands an enemy can turn it on anyone.
                noun = "fighter"
            wanted = _IS_A[noun](me, thing)
            own_blast = self.shape and (self.aim.range or self.origin is not me)
            is_me = thing is me or thing.id in me.other_bodies
            if not wanted or (is_me and noun != "friend" and not own_blast and not self.aim.self_):
                return False
            about = replace(self.about, origin=area.origin.squares) if area and self.aim.range else self.about
            if not is_valid_target(about, thing) and thing is not me:
                return False
        return self.aim.where is None or bool(self.aim.where.of(self.about.about(thing)))

    def _fitting(self, squares: list[Square]) -> list[Thing]:
        return list(self.aim.where.sifts(self.about, tuple(squares)) if self.aim.where else squares)

    def _squares_near(self) -> list[Square]:
        return self.battle.board.near(squares_of(self.origin), self.farthest)

    def squares_in_reach(self) -> list[Square]:
        near = self._squares_near()
        return near if self.aim.range == "battlefield" else list(filter(self.can_reach, near))

    def candidates(self) -> list[Thing]:
        """Every fighter, object or square that can be picked, where there is no area."""
        if self.aim.noun == "square":
            return self._fitting(self.squares_in_reach())
        return list(filter(self.can_pick, self.on_offer()))

    def on_offer(self) -> list[Fighter]:
        """The fighters and objects that could be picked, if they were in reach and of the right kind."""
        if (confined := self.scope.confined) is None:
            return within(self.battle, self.origin, self.farthest)
        return [thing for thing in confined if isinstance(thing, Fighter) and thing.in_play]

    def can_pick(self, thing: Thing) -> bool:
        return self.is_near(thing) and self.fits(thing) and self._is_seen(thing)

    def can_still_strike(self, thing: Thing) -> bool:
        """One who was picked, and may have slipped out of range, out of sight or into hiding."""
        return self.can_reach(thing) and (not isinstance(thing, Fighter) or is_valid_target(self.about, thing))

    def owed(self) -> list[Fighter]:
        """Those of whom a provoked attack must include one."""
        if not self.attack or self.shape or self.attack.reach == "area":
            return []
        return owed_targets(self.battle, self.me)

    def first_picks(self) -> list[Thing]:
        return list(filter(self.can_pick, self.first_offer()))

    def can_pick_any(self) -> bool:
        return any(map(self.can_pick, self.first_offer()))

    def first_offer(self) -> Sequence[Thing]:
        """What the first pick has to be among."""
        offer, owed = self._squares_near() if self.aim.noun == "square" else self.on_offer(), self.owed()
        return [thing for thing in offer if thing in owed] if owed else offer

    def scenery(self) -> list[Side | Square]:
        """The walls, ladders and edges that an attack could strike, and the ground that it could change."""
        board, attack = self.battle.board, self.attack
        if not attack or self.aim.noun != "any" or self.owed() or self.scope.confined is not None:
            return []
        near = self._squares_near()
        beside = board.beside_walls.intersection(near)
        sides = [side for side in (*board.walls, *board.ladders) if not beside.isdisjoint(side)] if beside else []
        if board.edge_durability is not None:
            rim = (
                (square, square + way)
                for square in self.squares_in_reach() + list(self.me.squares)
                for way in SIDES.values()
            )
            sides += [side_between(*pair) for pair in rim if pair[1] not in board and not board.is_chasm(pair[1])]
        elements = {attack.element, *self._other_elements()}
        worked = {square for element in elements for square in worked_by(self.battle, element, near)}
        bare = [square for square in worked if square not in self.battle.bodies and self.can_pick(square)]
        if changes("cannot-target", self.me, replace(self.about, targets=())):
            return []
        return [*(side for side in dict.fromkeys(sides) if self._can_strike(side)), *sorted(bare)]

    def _other_elements(self) -> Iterator[Element]:
        """Those that the attack could be given once its target is picked."""
        for hook in hooks_for(self.battle, "attacking", self.me):
            if hook.bearer == self.me.id and isinstance(hook.rule, Trigger):
                yield from (element for step in hook.rule.do for element in step.verb.elements_given())

    def _can_strike(self, side: Side) -> bool:
        near, far = sorted(side, key=lambda square: (apart(self.origin, square), square not in self.battle.board))
        if apart(self.origin, far) > self.reach or near not in self.battle.board:
            return False
        return (near in squares_of(self.origin) or self.can_reach(near)) and any(map(self.fits, side))

    def areas_from(self, start: Thing) -> list[Area]:
        """Every burst, blast or line from one origin."""
        origin = origin_of(self.battle, start)
        if self.shape == "burst":
            return [areas.burst(origin, self.size)]
        found: Sequence[Area] = (areas.blasts if self.shape == "blast" else areas.lines)(origin, self.size)
        if toward := self.aim.toward:
            found = [
                area
                for area in found
                if area.shape[0] - DIRECTIONS[toward] in origin.squares
                and area.shape[-1] - area.shape[0] == DIRECTIONS[toward] * (len(area.shape) - 1)
            ]
        ground = self.battle.board.ground.keys()
        return [area for area in found if not ground.isdisjoint(area.shape) and self.is_allowed(area)]

    def snake_from(self, start: Thing) -> Snake:
        board, origin = self.battle.board, origin_of(self.battle, start)
        if not self.aim.over:
            return Snake(board, origin, self.size)
        over = {square for thing in self.aim.over.of(self.scope) for square in squares_of(thing)}
        return _KeptSnake(board, origin, self.size, over=over)

    def is_allowed(self, area: Area) -> bool:
        """A granted action's area has to catch one of those that it was granted against."""
        return self.scope.confined is None or any(thing in self.scope.confined for thing in self.caught(area))

    def _can_catch_confined(self) -> bool:
        if self.shape == "path" or self.aim.range:
            reach = self.size + (self.reach if self.aim.range else 0)
            return any(apart(self.origin, thing) <= reach for thing in self.scope.confined or ())
        return any(map(self.is_allowed, self.areas_from(self.origin)))

    @property
    def is_unstoppable(self) -> bool:
        """Whether its area goes through walls and blocking terrain."""
        return self.attack is not None and self.gaze.board is not self.battle.board

    def covered(self, area: Area) -> list[Square]:
        board = self.battle.board
        if self.is_unstoppable:
            return [square for square in area.shape if square in board and area.spans(board.ground[square])]
        return area.squares(board)

    def caught(self, area: Area) -> list[Thing]:
        """What can be targeted in an area, in the order that a line or path meets it."""
        battle = self.battle
        if self.aim.noun == "square":
            return self._fitting(self.covered(area))
        inside = [
            thing
            for thing in battle.on(area.shape)
            if (area.spans(battle.level(thing)) if self.is_unstoppable else catches(battle, area, thing))
        ]
        inside.sort(key=lambda thing: min(area.shape.index(part) for part in thing.squares if part in area.shape))
        return [thing for thing in inside if self.fits(thing, area)]

    def most(self) -> int | None:
        """How many can be picked; None where all are taken without asking."""
        count = self.aim.count or ("all" if self.shape else None)
        return count.of(self.scope) if isinstance(count, Formula) else {"all": None, "chosen": NO_MOST, None: 1}[count]

    def hindrance(self) -> str | None:
        if self.shape:
            free = self.scope.confined is None or any(self.from_(each)._can_catch_confined() for each in self.origins())
            return None if free else "the target is out of reach"
        for origin in self.origins():
            aiming = self.from_(origin)
            if aiming.can_pick_any() or aiming.scenery():
                return None
        if owed := self.owed():
            return f"provoked: must attack {owed[0].name}"
        return f"no {NOUNS[self.aim.noun]} in reach" + (f" where {self.aim.where}" if self.aim.where else "")


def is_valid_target(about: Scope, target: Fighter) -> bool:
    return not changes("cannot-target", about.me, replace(about, targets=(target,), actor=about.me), target)


def may_turn_to(scope: Scope, target: Fighter) -> bool:
    """Whether the chooser's own conditions allow it. To pick an object or one's own summon is not to target it."""
    me = scope.me
    if target is me or target.is_object or target.owner == me.id:
        return True
    return not has(scope.battle, me, "cannot-target", replace(scope, targets=(target,), actor=me))


def name_for(thing: Thing) -> str | Square:
    return thing.id if isinstance(thing, Fighter) else thing
