"""Targets and areas: what a step can be aimed at, and the Choices that aim it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.battle.attack import Attack, reach_of
from rules.battle.choices import Pick, PickKind, Trace
from rules.battle.fighter import Fighter
from rules.battle.ground import is_worked_by
from rules.battle.hooks import changes, group, has
from rules.battle.moving import bound_to
from rules.battle.pool import NO_MOST
from rules.battle.reach import (
    Gaze,
    Thing,
    apart,
    catches,
    in_range,
    is_adjacent,
    is_close,
    origin_of,
    squares_of,
)
from rules.board import areas
from rules.board.areas import Area, Snake
from rules.board.board import HIGHEST, LOWEST
from rules.board.squares import SIDES, Side, Square, around, side_between
from rules.effects.definitions import Count, Form, Verb
from rules.effects.scope import Formula, Group, Number, Resolving, Scope, Test
from rules.effects.words import plural

Noun = Literal["any", "fighter", "enemy", "ally", "friend", "object", "square"]
Shape = Literal["burst", "blast", "line", "path"]
_NOUNS: dict[Noun, str] = {
    "any": "target",
    "fighter": "fighter",
    "enemy": "enemy",
    "ally": "ally",
    "friend": "ally",
    "object": "object",
    "square": "square",
}
_SHAPES: tuple[Shape, ...] = ("burst", "blast", "line", "path")


class Aim(Form):
    """One noun with how many, a range, and perhaps an area: `{enemy: 1, range: 4}`, `{burst: 1, range: 3}`."""

    any: Count | Number | None = None
    """Fighters and objects; for an attack, walls too. An area with no noun takes all of these."""
    fighter: Count | Number | None = None
    enemy: Count | Number | None = None
    ally: Count | Number | None = None
    friend: Count | Number | None = None
    """An ally or the fighter itself."""
    object: Count | Number | None = None
    square: Count | Number | None = None
    range: Literal["adjacent", "close", "sight", "battlefield"] | Number | None = None
    """Adjacent where none is given; for an area, how far off its origin can be."""
    burst: Number | None = None
    blast: Number | None = None
    line: Number | None = None
    path: Number | None = None
    self_: bool = False
    """Whether the fighter can pick itself."""
    where: Test | None = None
    """A test that each, as `it`, must pass."""
    from_: Group | None = None
    """The origin, where that is not the fighter."""

    @property
    def noun(self) -> Noun:
        return next((noun for noun in _NOUNS if getattr(self, noun) is not None), "any")

    @property
    def count(self) -> Count | Number | None:
        count: Count | Number | None = getattr(self, self.noun)
        return count

    @property
    def shape(self) -> Shape | None:
        return next((shape for shape in _SHAPES if getattr(self, shape) is not None), None)

    def faults(self) -> Iterable[str]:
        if sum(getattr(self, noun) is not None for noun in _NOUNS) > 1:
            yield f"name only one of {', '.join(_NOUNS)}"
        if sum(getattr(self, shape) is not None for shape in _SHAPES) > 1:
            yield f"name only one of {', '.join(_SHAPES)}"

    def __str__(self) -> str:
        noun, count, shape = _NOUNS[self.noun], self.count or ("all" if self.shape else 1), self.shape
        near = f"{self.range or 'adjacent'} " if not shape and self.range in (None, "adjacent", "close") else ""
        many = {
            "1": f"1 {near}{noun}",
            "all": f"all {near}{plural(noun)}",
            "chosen": f"any chosen {near}{plural(noun)}",
        }
        text = many.get(str(count), f"up to {count} {near}{plural(noun)}")
        text += " (this fighter counts)" * (self.noun == "friend" or self.self_)
        place = {"sight": "in sight", "battlefield": "on the battlefield"}.get(
            str(self.range), f"in range {self.range}"
        )
        if shape:
            text += f" in {shape} {getattr(self, shape)}" + (f" placed {place}" if self.range else "")
        elif not near:
            text += f" {place}"
        return text + (f" from {self.from_}" if self.from_ else "") + (f" where {self.where}" if self.where else "")


class Aimed(NamedTuple):
    things: tuple[Thing, ...] = ()
    sides: tuple[Side, ...] = ()
    squares: tuple[Square, ...] = ()
    """All that the area reaches."""


class Aiming:
    """An Aim from one origin, as the battle stands. The Choice, the legality check and the scorer share it."""

    def __init__(self, aim: Aim, scope: Scope, attack: Attack | None = None, origin: Thing | None = None) -> None:
        self.aim, self.battle, self.me, self.attack = aim, scope.battle, scope.me, attack
        self.scope = scope
        self.about = replace(scope, attack=attack, cast=None, actor=scope.me)
        self.origin: Thing = self.me if origin is None else origin
        self.shape = aim.shape
        self.size = getattr(aim, self.shape).of(scope) if self.shape else 0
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
        return reach_of(self.about, printed.of(self.scope), borrowed=self.origin is not self.me)

    @property
    def gaze(self) -> Gaze:
        self._gaze = self._gaze or Gaze(self.battle, self.me, self.origin, self.about)
        return self._gaze

    def origins(self) -> list[Thing]:
        if self.aim.from_:
            return list(self.aim.from_.of(self.scope))
        lent = [rider.changes["origins"].of(self.about) for rider in self.scope.riders if "origins" in rider.changes]
        others = (
            *group(self.battle, self.me, "origins", self.about),
            *(thing for each in lent for thing in each),
        )
        return list(dict.fromkeys((self.me, *others)))

    def from_(self, origin: Thing) -> Aiming:
        return self if origin is self.origin else Aiming(self.aim, self.scope, self.attack, origin)

    def is_near(self, thing: Thing) -> bool:
        battle, printed = self.battle, self.aim.range
        if self.reach == NO_MOST or thing is self.origin:
            return True
        if isinstance(printed, Formula):
            melee = self.attack is not None and self.attack.reach == "melee"
            return in_range(battle, self.origin, thing, self.reach, gains_from_height=not melee)
        return (is_close if printed == "close" else is_adjacent)(battle, self.origin, thing)

    def can_reach(self, thing: Thing) -> bool:
        return self.is_near(thing) and (self.aim.range == "battlefield" or self.gaze.sees(thing))

    def fits(self, thing: Thing) -> bool:
        """Whether it is the kind of thing that is wanted, and may be targeted at all."""
        if isinstance(thing, Fighter):
            me, noun = self.me, self.aim.noun
            wanted = {
                "any": True,
                "fighter": not thing.is_object,
                "enemy": me.opposes(thing),
                "ally": me.sides_with(thing),
                "friend": thing is me or me.sides_with(thing),
                "object": thing.is_object,
                "square": False,
            }[noun]
            own_blast = self.shape and (self.aim.range or self.origin is not me)
            if not wanted or (thing is me and noun != "friend" and not own_blast and not self.aim.self_):
                return False
            if not is_valid_target(self.about, thing) and thing is not me:
                return False
        return self.aim.where is None or bool(self.aim.where.of(self.about.about(thing)))

    def squares_in_reach(self) -> list[Square]:
        board, reach = self.battle.board, self.reach
        radius = reach + (HIGHEST - LOWEST if isinstance(self.aim.range, Formula) else 1)
        near = (
            board.ground
            if radius > 30
            else sorted({sq for own in squares_of(self.origin) for sq in around(own, radius)})
        )
        return [square for square in near if square in board.ground and self.can_reach(square)]

    def candidates(self) -> list[Thing]:
        """Every fighter, object or square that can be picked, where there is no area."""
        if self.aim.noun == "square":
            return list(filter(self.fits, self.squares_in_reach()))
        fighters = self.battle.in_play() if self.scope.confined is None else self.scope.confined
        return [
            thing
            for thing in fighters
            if isinstance(thing, Fighter) and thing.in_play
            if self.is_near(thing) and self.fits(thing) and self.can_reach(thing)
        ]

    def owed(self) -> list[Fighter]:
        """Those of whom a provoked attack must include one."""
        if not self.attack or self.shape or self.attack.reach == "area":
            return []
        return bound_to(self.battle, self.me, "must-target")

    def first_picks(self) -> list[Thing]:
        owed = self.owed()
        return [thing for thing in self.candidates() if not owed or thing in owed]

    def scenery(self) -> list[Side | Square]:
        """The walls, ladders and edges that an attack could strike, and the ground that it could change."""
        board, attack = self.battle.board, self.attack
        if not attack or self.aim.noun != "any" or self.owed() or self.scope.confined is not None or self.aim.where:
            return []
        sides = [*board.walls, *board.ladders]
        if board.edge_durability is not None:
            rim = (
                (square, square + way)
                for square in self.squares_in_reach() + list(self.me.squares)
                for way in SIDES.values()
            )
            sides += [side_between(*pair) for pair in rim if pair[1] not in board and not board.is_chasm(pair[1])]
        ground = (square for square in board.terrain if apart(self.origin, square) <= self.reach + HIGHEST - LOWEST)
        worked = (square for square in ground if is_worked_by(self.battle, attack.element, square))
        bare = [square for square in worked if square not in self.battle.bodies and self.can_reach(square)]
        if changes("cannot-target", self.me, replace(self.about, targets=())):
            return []
        return [*(side for side in dict.fromkeys(sides) if self._can_strike(side)), *sorted(bare)]

    def _can_strike(self, side: Side) -> bool:
        near, far = sorted(side, key=lambda square: (apart(self.origin, square), square not in self.battle.board))
        if apart(self.origin, far) > self.reach or near not in self.battle.board:
            return False
        return near in squares_of(self.origin) or self.can_reach(near)

    def areas_from(self, start: Thing) -> list[Area]:
        """Every burst, blast or line from one origin."""
        origin = origin_of(self.battle, start)
        if self.shape == "burst":
            return [areas.burst(origin, self.size)]
        found = (areas.blasts if self.shape == "blast" else areas.lines)(origin, self.size)
        return [area for area in found if not self.battle.board.ground.keys().isdisjoint(area.shape)]

    def snake_from(self, start: Thing) -> Snake:
        return Snake(self.battle.board, origin_of(self.battle, start), self.size)

    def caught(self, area: Area) -> list[Thing]:
        """What can be targeted in an area, in the order that a line or path meets it."""
        board = self.gaze.board if self.attack else self.battle.board
        if self.aim.noun == "square":
            return list(filter(self.fits, area.squares(board)))
        inside = [thing for thing in self.battle.on(area.shape) if catches(self.battle, area, thing, board)]
        inside.sort(key=lambda thing: min(area.shape.index(part) for part in thing.squares if part in area.shape))
        return [thing for thing in inside if self.fits(thing)]

    def most(self) -> int | None:
        """How many can be picked; None where all are taken without asking."""
        count = self.aim.count or ("all" if self.shape else None)
        return count.of(self.scope) if isinstance(count, Formula) else {"all": None, "chosen": NO_MOST, None: 1}[count]

    def hindrance(self) -> str | None:
        if self.shape:
            return None
        for origin in self.origins():
            aiming = self.from_(origin)
            if aiming.first_picks() or aiming.scenery():
                return None
        if owed := self.owed():
            return f"provoked: must attack {owed[0].name}"
        return f"no {_NOUNS[self.aim.noun]} in reach" + (f" where {self.aim.where}" if self.aim.where else "")


def is_valid_target(about: Scope, target: Fighter) -> bool:
    return not changes("cannot-target", about.me, replace(about, targets=(target,), actor=about.me), target)


def name_for(thing: Thing) -> str | Square:
    return thing.id if isinstance(thing, Fighter) else thing


def take_aim(aim: Aim, scope: Scope, verb: Verb, attack: Attack | None = None) -> Resolving[Aimed]:
    """Ask for whatever the Aim leaves open. Declining gives no targets."""

    def pick(kind: PickKind, prompt: str, options: list[object], picked: tuple[object, ...] = ()) -> Pick:
        return Pick(
            by=scope.seat,
            prompt=prompt,
            optional=True,
            scope=scope,
            verb=verb,
            kind=kind,
            options=options,
            picked=picked,
        )

    aiming = Aiming(aim, scope, attack)
    origins = aiming.origins()
    if len(origins) > 1 and not aim.shape:
        origins = [origin for origin in origins if aiming.from_(origin).first_picks()] or origins[:1]
    if len(origins) > 1:
        answer = yield pick("origin", "Choose the origin", list(map(name_for, origins)))
        origins = [origin for origin in origins if name_for(origin) == answer]
    if not origins:
        return Aimed()
    aiming = scope.names[" aiming"] = aiming.from_(origins[0])
    if attack:
        attack.origin = aiming.origin
    area = None
    if aim.shape:
        start: Thing | None = aiming.origin
        if aim.range and aim.shape == "burst":
            bursts = [aiming.areas_from(square)[0] for square in aiming.squares_in_reach()]
            area = yield pick("area", "Place the burst", list(bursts))
        elif aim.range:
            start = yield pick("square", f"Choose where the {aim.shape} starts from", list(aiming.squares_in_reach()))
        if start is not None and aim.shape == "path":
            snake = aiming.snake_from(start)
            path = yield Trace(by=scope.seat, prompt="Lay the path", optional=True, scope=scope, verb=verb, way=snake)
            area = path and snake.area(path)
        elif start is not None and not (aim.range and aim.shape == "burst"):
            area = yield pick("area", f"Place the {aim.shape}", list(aiming.areas_from(start)))
        if not area:
            return Aimed()
    things, most = aiming.caught(area) if area else aiming.candidates(), aiming.most()
    board = scope.battle.board
    squares = tuple(area.squares(aiming.gaze.board if attack and aiming.gaze.board.ground else board)) if area else ()
    if most is None:
        return Aimed(
            tuple(things),
            tuple(area.walls(board)) if area and attack and aiming.gaze.board is board else (),
            squares,
        )
    picked: list[object] = []
    scenery, owed = [] if area else aiming.scenery(), aiming.owed()
    while len(picked) < most:
        allowed = [thing for thing in things if picked or not owed or thing in owed]
        options = [option for option in (*map(name_for, allowed), *scenery) if option not in picked]
        prompt = f"Choose {'another' if picked else 'the'} {_NOUNS[aim.noun]}"
        if not options or (answer := (yield pick("target", prompt, list(options), tuple(picked)))) is None:
            break
        picked.append(answer)
    chosen = (scope.battle[each] if isinstance(each, str) else each for each in picked if not isinstance(each, tuple))
    return Aimed(tuple(chosen), tuple(each for each in picked if isinstance(each, tuple)), squares)  # type: ignore[arg-type]
