"""Moving by choice, teleporting, and forced movement."""

from typing import Any, ClassVar

from rules.battle.abilities import ability
from rules.battle.choices import Pick, Trace
from rules.battle.events import Moved
from rules.battle.fighter import Fighter
from rules.battle.forcing import collide, force_along, plan_shove, struck_by
from rules.battle.harm import has_room
from rules.battle.moving import (
    anchors,
    displace,
    enter,
    holding_formation,
    landings,
    plan_walk,
    switches_for,
    teleport,
    travel,
)
from rules.battle.reach import apart
from rules.battle.triggers import fire, run
from rules.board.paths import Path, Walk
from rules.board.shoves import Force, Shove
from rules.board.squares import AROUND, Square, around, footprint, gap
from rules.board.steps import Obstacle
from rules.effects.cards import Writer
from rules.effects.definitions import Step, Verb
from rules.effects.knobs import SWITCHES
from rules.effects.scope import ONE, Group, Moment, Number, Resolving, Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.attacks import Switch
from rules.effects.verbs.base import Directed, ground_of, pick_square
from rules.effects.words import Manner, listed


def _pick_midway(scope: Scope, verb: Verb, mover: Fighter, path: Path) -> Resolving[Square | None]:
    """The square of a move at which its `midway` steps happen."""
    squares = list(dict.fromkeys(square for square in (mover.at, *path) if square in scope.battle.board))
    scope.names[" midway"] = mover
    prompt = "Choose the point in the move"
    square: Square | None = yield Pick(
        by=scope.seat, prompt=prompt, optional=True, kind="square", options=squares, scope=scope, verb=verb
    )
    del scope.names[" midway"]
    return square


class Rush(Directed):
    """Move with no terrain surcharge, setting off no fighter's reaction. Binds `moved`, `trail`, `vacated`,
    `passed`, `rammed` and `speed-left`."""

    word = "rush"
    shorthand = "squares"
    reflexive = True
    manner: ClassVar[Manner] = "rush"

    squares: Number | None = None
    """Its SPD, where none is given."""
    straight: bool = False
    with_: tuple[Switch, ...] = ()
    away_from: Group | None = None
    toward: Group | None = None
    to: Group | None = None
    """The squares on which it may end."""
    keeping: Group | None = None
    """A formation: the move must end with those of it that were joined by a chain of adjacent ones still joined."""
    rams: bool = False
    """Whether it may end by running into an enemy, and stop short of it."""
    through: tuple[Step, ...] = ()
    """Run with each body moved through as the target."""
    each_square: tuple[Step, ...] = ()
    midway: tuple[Step, ...] = ()
    """Run once, at a chosen point."""

    def speed(self, mover: Fighter, scope: Scope) -> int:
        return self.squares.of(scope) if self.squares else ability(scope.battle, mover, "spd")

    def walk(self, mover: Fighter, scope: Scope) -> Walk:
        speed = self.speed(mover, scope)
        limits: dict[str, Any] = {"straight": self.straight}
        if self.away_from:
            limits["away_from"] = tuple(ground_of(self.away_from.of(scope)))
        if self.to:
            limits["only"] = anchors(mover, ground_of(self.to.of(scope)))
        if self.toward and (goal := tuple(ground_of(self.toward.of(scope)))):
            now = gap(mover.squares, goal)
            nearer = {at for at in around(mover.at, speed) if gap(footprint(at, mover.span), goal) < now}
            limits["only"] = nearer & limits.get("only", nearer)
        if self.keeping:
            unbroken = holding_formation(scope.battle, mover, fighters_in(self.keeping.of(scope)), speed)
            limits["only"] = unbroken & limits.get("only", unbroken)
        return plan_walk(scope.battle, mover, self.manner, speed, self.with_, self.rams, **limits)

    def hindrance(self, scope: Scope) -> str | None:
        if self.target:
            return super().hindrance(scope)
        if scope.rest:
            return None
        for mover, inner in self.each(scope, self.settled(scope)):
            if mover.in_play and (
                self.walk(mover, inner).ends() or switches_for(scope.battle, mover, self.manner)("teleports")
            ):
                return None
        return "there is nowhere to move" if self.who else f"{scope.me.name} cannot move"

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        battle = scope.battle
        scope.names |= {"moved": 0, "trail": (), "passed": (), "rammed": (), "speed-left": 0}
        if not fighter.in_play:
            return
        speed = self.speed(fighter, scope)
        if speed <= 0 or (yield from fire(battle, Moment("moving", fighter, None, speed, (self.manner,)))).cancelled:
            return
        if not fighter.in_play:
            return
        if switches_for(battle, fighter, self.manner)("teleports"):
            yield from _teleport(scope, self, fighter, landings(battle, fighter, speed))
            return
        walk = self.walk(fighter, scope)
        seat = fighter if fighter.takes_turns and fighter.team == scope.seat.team else scope.seat
        prompt = f"{self.word.capitalize()} up to {speed}" + f" with {fighter.name}" * (fighter is not seat)
        asking = Trace(by=seat, prompt=prompt, optional=True, scope=scope, verb=self, way=walk, mover=fighter)
        path: Path = (walk.ends() and (yield asking)) or ()
        yield from self._go(fighter, scope, walk, path)

    def _go(self, mover: Fighter, scope: Scope, walk: Walk, path: Path) -> Resolving[None]:
        stop = (yield from _pick_midway(scope, self, mover, path)) if self.midway else None

        def on_step(square: Square, bodies: list[Fighter]) -> Resolving[None]:
            nonlocal stop
            for body in bodies if self.through else ():
                yield from run(self.through, scope.on(body))
            yield from run(self.each_square, scope)
            if square == stop:
                stop = None
                yield from run(self.midway, scope)

        if stop == mover.at:
            stop = None
            yield from run(self.midway, scope)
        if mover.squares[:1] == (walk.start,):
            journey = yield from travel(scope.battle, mover, self.manner, walk, path, on_step)
            scope.names |= {"moved": len(journey.trail), "trail": journey.trail, "vacated": (walk.start,)}
            scope.names |= {
                "passed": journey.passed,
                "rammed": journey.rammed,
                "speed-left": walk.speed - journey.spent,
            }

    def text(self, writer: Writer) -> str:
        text = self.word.capitalize() + (f" {writer.number(self.squares)}" if self.squares else " up to SPD")
        text = text if self.is_on_self else f"have {self.whom(writer)} {text}"
        text += " in a straight line" * self.straight + f" away from {self.away_from}" * bool(self.away_from)
        text += f" toward {self.toward}" * bool(self.toward) + f", ending on {self.to}" * bool(self.to)
        text += f", with {listed([SWITCHES[switch] for switch in self.with_])}" * bool(self.with_)
        text += f", never breaking the line of {self.keeping}" * bool(self.keeping)
        text += ", and may end by running into an enemy" * self.rams
        for steps, when in (
            (self.through, "for each moved through"),
            (self.each_square, "on each square"),
            (self.midway, "at any one point"),
        ):
            text += f"; {when}, {writer.clause(steps, 'that one' if steps is self.through else None)}" if steps else ""
        return text


class Stride(Rush):
    """Move, paying for terrain. Otherwise as `rush`."""

    word = "stride"
    manner = "stride"


def _teleport(scope: Scope, verb: Verb, mover: Fighter, options: list[Square]) -> Resolving[None]:
    square = yield from pick_square(scope, verb, f"Teleport {mover.name}", options, mover)
    if square is not None:
        scope.names["vacated"] = mover.squares
        yield from teleport(scope.battle, mover, square)


class Teleport(Directed):
    """Vanish, and appear on a free square within `squares`, or among `to`, or both. Binds `vacated`."""

    word = "teleport"
    shorthand = "squares"
    reflexive = True

    squares: Number | None = None
    to: Group | None = None

    def options(self, mover: Fighter, scope: Scope) -> list[Square]:
        if not mover.in_play or mover.height is not None:
            return []
        among = set(ground_of(self.to.of(scope))) if self.to else None
        return landings(scope.battle, mover, self.squares.of(scope) if self.squares else None, among)

    def hindrance(self, scope: Scope) -> str | None:
        if self.target or scope.rest or any(self.options(*each) for each in self.each(scope, self.settled(scope))):
            return super().hindrance(scope)
        return "there is nowhere to teleport"

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        yield from _teleport(scope, self, fighter, self.options(fighter, scope))

    def text(self, writer: Writer) -> str:
        text = "teleport" + ("" if self.is_on_self else f" {self.whom(writer)}")
        return (
            text + (f" {writer.number(self.squares)}" if self.squares else "") + f" to one of {self.to}" * bool(self.to)
        )


class Swap(Directed):
    """Change places, which is teleporting."""

    word = "swap"
    shorthand = "who"

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        battle, me = scope.battle, scope.me
        if fighter is me or not (fighter.in_play and me.in_play) or fighter.height is not None:
            return
        pairs = ((me, me.at, fighter.at), (fighter, fighter.at, me.at))
        for mover, _, _ in pairs:
            battle.place(mover, None)
        fits = all(has_room(battle, mover, to, climbs=True) or me.span == fighter.span for mover, _, to in pairs)
        for mover, start, _ in pairs:
            battle.place(mover, start)
        for mover, _, to in pairs if fits else ():
            displace(battle, mover, to, "teleport")
        for mover, start, _ in pairs if fits else ():
            yield from fire(battle, Moment("teleported", mover, names={"last-square": (start,)}))

    def text(self, writer: Writer) -> str:
        return f"swap places with {self.whom(writer)}"


class Push(Directed):
    """Force each straight away, up to `squares`. Binds `moved`, `trail`, `vacated`, `collided` and `struck`."""

    word = "push"
    shorthand = "squares"
    force: ClassVar[Force] = "push"

    squares: Number = ONE
    from_: Group | None = None
    """What it is pushed from or pulled toward, where that is not the fighter; the nearest, of several."""
    to: Group | None = None
    """The only squares that it may be sent through."""
    midway: tuple[Step, ...] = ()

    def shove(self, fighter: Fighter, scope: Scope) -> Shove | None:
        sources = self.from_.of(scope) if self.from_ else (scope.me,)
        squares = self.squares.of(scope)
        if not fighter.in_play or squares <= 0 or not sources:
            return None
        source = min(sources, key=lambda thing: apart(thing, fighter))
        shove = plan_shove(scope.battle, fighter, self.force, squares, tuple(ground_of((source,))))
        shove.only = anchors(fighter, ground_of(self.to.of(scope))) if self.to else None
        return shove

    def run(self, scope: Scope) -> Resolving[None]:
        scope.names |= {"moved": 0, "trail": (), "collided": (), "struck": ()}
        for fighter, inner in self.each(scope, (yield from self.subjects(scope))):
            # One forced movement cannot go on smashing the same two together.
            if fighter not in scope.names["struck"] and (shove := self.shove(fighter, inner)) and shove.ends():
                yield from self._force(fighter, inner, shove)

    def _force(self, fighter: Fighter, scope: Scope, shove: Shove) -> Resolving[None]:
        prompt = f"{self.word.capitalize()} {fighter.name} up to {shove.squares}"
        path = yield Trace(
            by=scope.seat, prompt=prompt, optional=True, scope=scope, verb=self, way=shove, mover=fighter
        )
        stop = (yield from _pick_midway(scope, self, fighter, shove.outcome(path or ()).path)) if self.midway else None

        def on_step(square: Square) -> Resolving[None]:
            if square == stop:
                yield from run(self.midway, scope.on(fighter))

        yield from on_step(fighter.at)
        if path and fighter.squares[:1] == (shove.start,):
            shoved = yield from force_along(scope.battle, fighter, scope.me, shove, path, on_step)
            names = scope.names
            names |= {
                "moved": len(shoved.trail),
                "trail": shoved.trail,
                "vacated": footprint(shove.start, fighter.span),
            }
            names |= {
                "collided": names["collided"] + (fighter,) * shoved.collided,
                "struck": names["struck"] + shoved.struck,
            }

    def text(self, writer: Writer) -> str:
        text = f"{self.word} {self.whom(writer)} by {writer.number(self.squares)}"
        text += f" {'toward' if self.force == 'pull' else 'away from'} {self.from_}" * bool(self.from_)
        text += f" through {self.to}" * bool(self.to)
        return text + (f"; at any one point, {writer.clause(self.midway)}" if self.midway else "")


class Pull(Push):
    """Force each nearer with every step. Otherwise as `push`."""

    word = "pull"
    force = "pull"


class Slide(Push):
    """Force each any way at all. Otherwise as `push`."""

    word = "slide"
    force = "slide"


class Hurtle(Verb):
    """Go straight on along a `heading`, never uphill, until something stops it. The `plough` steps run with each
    body in the way as the target and `aside` bound; if they clear the way it goes on, and if not it collides."""

    word = "hurtle"

    heading: Number
    plough: tuple[Step, ...] = ()

    def run(self, scope: Scope) -> Resolving[None]:
        battle, me, way = scope.battle, scope.me, self.heading.of(scope)
        forcer = next(iter(fighters_in((scope.moment.other,))), me) if scope.moment and scope.moment.other else me
        ploughed: list[Fighter] = []
        while me.in_play and way in AROUND:
            move = plan_shove(battle, me, "slide", 1, me.squares).step(me.at, way, 1)
            uphill = not isinstance(move, Obstacle) and not move.into_chasm
            if uphill and battle.board.footing(footprint(me.at + way, me.span)) > battle.level(me):
                move = Obstacle("rise")
            if not isinstance(move, Obstacle):
                yield from enter(battle, me, me.at + way, move, "forced", forcer)
            elif move.kind == "body" and (
                fresh := [body for body in struck_by(battle, me, move) if body not in ploughed]
            ):
                ploughed += fresh
                for body in fresh:
                    line = {square + way * count for square in me.squares for count in range(-1, me.span[0] + 3)}
                    scope.names["aside"] = tuple(
                        square for square in around(body.at, body.span[0]) if square not in line
                    )
                    inner = scope.on(body)
                    inner.chooser = forcer
                    yield from run(self.plough, inner)
            else:
                battle.emit(Moved(who=me.id, to=me.at, how="push", cause=battle.cause))
                yield from collide(battle, me, forcer, way, move)
                return

    def text(self, writer: Writer) -> str:
        ploughing = f"; for each body in the way, {writer.clause(self.plough, 'that one')}" if self.plough else ""
        return f"go straight on {self.heading} until something stops it{ploughing}"
