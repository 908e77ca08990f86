"""Moving by choice."""

from typing import Any, ClassVar

from msgspec.structs import replace

from rules.battle.abilities import ability
from rules.battle.actions import STRIDE
from rules.battle.choices import Trace
from rules.battle.fighter import Fighter
from rules.battle.forcing import collide
from rules.battle.harm import crowds
from rules.battle.moving import Journey, is_resumed, tracks, travel
from rules.battle.runaway import count_work
from rules.battle.triggers import answering, fire, run
from rules.battle.ways import anchors, holding_formation, landings, plan_walk, switches_for
from rules.battle.wholes import whole_of
from rules.board.paths import Path, Walk
from rules.board.squares import AROUND, Square, around, distance, footprint, gap
from rules.board.steps import Obstacle
from rules.effects.definitions import Step, Verb
from rules.effects.scope import Group, Moment, Number, Resolving, Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.attacks import Switch
from rules.effects.verbs.base import Directed, ground_of, pick_midway, pick_square
from rules.effects.verbs.movement.teleporting import teleport_to_one_of
from rules.effects.wording.grammar import possessive
from rules.effects.wording.modifiers import riders
from rules.effects.wording.writer import Writer
from rules.effects.words import Manner


class Rush(Directed):
    """Move with no terrain surcharge, setting off no fighter's reaction. Binds `moved`, `trail`, `vacated`,
    `passed`, `rammed` and `speed-left`. A teleport that takes its place binds `moved` and `vacated` too."""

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
    must: bool = False
    """Whether it has to move if it can: declining takes the first way."""
    rams: bool = False
    """Whether it may end by running into an enemy, and stop short of it."""
    through: tuple[Step, ...] = ()
    """Run with each body moved through as the target."""
    again: bool = False
    """Whether `through` runs once more for a body that it has left and comes back to."""
    each_square: tuple[Step, ...] = ()
    midway: tuple[Step, ...] = ()
    """Run once, at a chosen point; or after a teleport or anything else that takes the move's place."""

    def speed(self, mover: Fighter, scope: Scope) -> int:
        return self.squares.of(scope) if self.squares else ability(scope.battle, mover, "spd")

    def _collides(self, mover: Fighter, scope: Scope) -> bool:
        return (
            self.manner == "rush"
            and not self.rams
            and "collides" in switches_for(scope.battle, mover, "rush", self.with_)
        )

    def walk(self, mover: Fighter, scope: Scope, speed: int | None = None) -> Walk:
        speed = self.speed(mover, scope) if speed is None else speed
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
        return plan_walk(
            scope.battle, mover, self.manner, speed, self.with_, self.rams or self._collides(mover, scope), **limits
        )

    def hindrance(self, scope: Scope) -> str | None:
        if self.target:
            return super().hindrance(scope)
        if scope.rest or self.midway:
            return None
        for mover, inner in self.each(scope, self.settled(scope)):
            if mover.in_play and (self.walk(mover, inner).goes_anywhere() or self._has_another_way(mover, inner)):
                return None
        return "there is nowhere to move" if self.who else f"{scope.me.name} cannot move"

    def _moving(self, mover: Fighter, scope: Scope, speed: int) -> Moment:
        is_granted = scope.granted or scope.action != STRIDE
        return Moment("moving", mover, None, speed, (self.manner, *["granted"] * is_granted))

    def _has_another_way(self, mover: Fighter, scope: Scope) -> bool:
        """Whether it teleports instead, or has a reaction to moving that could take it somewhere."""
        switches = switches_for(scope.battle, mover, self.manner)
        reactions = answering(scope.battle, self._moving(mover, scope, self.speed(mover, scope)))
        return "cannot-move" not in switches and (
            "teleports" in switches or any(each.may and own.me is mover for each, own in reactions)
        )

    def run(self, scope: Scope) -> Resolving[None]:
        things = yield from self.subjects(scope)
        before = scope.as_now()
        for fighter, inner in self.each(scope, things):
            yield from self._move(fighter, inner, replace(inner, names=before.names))

    def _move(self, fighter: Fighter, scope: Scope, before: Scope) -> Resolving[None]:
        """Its own formulas are read in `before`, so that `rush: moved` means the last step's."""
        battle = scope.battle
        scope.names |= {"moved": 0, "trail": (), "trail-end": (), "passed": (), "rammed": (), "speed-left": 0}
        if not fighter.in_play:
            return
        speed = self.speed(fighter, before)
        if speed <= 0:
            return
        if "cannot-move" in switches_for(battle, fighter, self.manner):
            # Nothing can take the place of a move that is forbidden, but its `midway` steps still happen.
            yield from self._leg(fighter, scope, self.walk(fighter, before, speed), None)
            return
        start = fighter.at
        moment = yield from fire(battle, self._moving(fighter, scope, speed))
        if moment.cancelled or not fighter.in_play:
            yield from self._after_another_way(fighter, scope, start)
            return
        # A trigger may have changed the fighter's SPD, or the length of this one move.
        speed = max(0, self.speed(fighter, before) + moment.amount - speed)
        if "teleports" in switches_for(battle, fighter, self.manner):
            start = fighter.at
            yield from teleport_to_one_of(scope, self, fighter, landings(battle, fighter, speed))
            yield from self._after_another_way(fighter, scope, start)
            return
        so_far = yield from self._leg(fighter, scope, self.walk(fighter, before, speed), None)
        while is_resumed(battle, fighter) and (speed := scope.names["speed-left"]) > 0:
            count_work(battle)
            so_far = yield from self._leg(fighter, scope, self.walk(fighter, before, speed), so_far)

    def _after_another_way(self, mover: Fighter, scope: Scope, start: Square) -> Resolving[None]:
        """A teleport, or whatever else took the move's place, stands for it. It has no trail, and its end is midway."""
        if mover.in_play:
            if mover.at != start:
                scope.names |= {**tracks(mover, start, (mover.at,)), "moved": distance(start, mover.at), "trail": ()}
            yield from run(self.midway, scope)

    def _leg(self, fighter: Fighter, scope: Scope, walk: Walk, so_far: Journey | None) -> Resolving[Journey | None]:
        seat = fighter if fighter.takes_turns and fighter.team == scope.seat.team else scope.seat
        prompt = f"{self.word.capitalize()} up to {walk.speed}" + f" with {fighter.name}" * (fighter is not seat)
        asking = Trace(by=seat, prompt=prompt, optional=True, scope=scope, verb=self, way=walk, mover=fighter)
        path: Path = ((yield asking) if walk.goes_anywhere() else None) or ()
        if self.must and not path and (ends := [end for end in walk.ends() if end != walk.start]):
            path = walk.route(ends[0])
        return (yield from self._go(fighter, scope, walk, path, so_far))

    def _go(
        self, mover: Fighter, scope: Scope, walk: Walk, path: Path, so_far: Journey | None
    ) -> Resolving[Journey | None]:
        stop = (yield from pick_midway(scope, self, mover, path)) if self.midway else None
        inside = [mover]
        met = {whole_of(scope.battle, body) for body in (so_far.passed if so_far else ())}

        def on_step(square: Square, bodies: list[Fighter]) -> Resolving[None]:
            nonlocal stop, inside
            if self.again:
                before, inside = inside, scope.battle.on(mover.squares)
                bodies = [body for body in inside if body not in before]
            for body in bodies if self.through else ():
                if (whole := whole_of(scope.battle, body)) not in met or self.again:
                    met.add(whole)
                    yield from run(self.through, scope.on(body))
            yield from run(self.each_square, scope)
            if square == stop:
                stop = None
                yield from run(self.midway, scope)

        if stop == mover.at:
            stop = None
            yield from run(self.midway, scope)
        if mover.squares[:1] != (walk.start,):
            return so_far
        journey = yield from travel(scope.battle, mover, self.manner, walk, path, on_step, so_far)
        scope.names |= {"moved": len(journey.trail), **tracks(mover, journey.start, journey.trail)}
        scope.names |= {"passed": journey.passed, "rammed": journey.rammed, "speed-left": journey.left}
        if journey.rammed and mover.in_play and self._collides(mover, scope):
            struck = Obstacle("body", journey.rammed[0].squares)
            yield from collide(scope.battle, mover, mover, path[-1] - (walk.start, *path)[-2], struck)
        return journey

    def text(self, writer: Writer) -> str:
        text = writer.squares(self.word.capitalize(), self.squares) if self.squares else self.word.capitalize()
        text += f" up to {possessive(writer.voice.me if self.is_on_self else 'it')} SPD" * (not self.squares)
        text = text if self.is_on_self else f"have {self.whom(writer)} {text}"
        text += " in a straight line" * self.straight
        for group, phrase in (
            (self.away_from, " away from {}"),
            (self.toward, " toward {}"),
            (self.to, ", ending on {}"),
        ):
            text += phrase.format(writer.group(group, "some")) if group else ""
        text += riders(writer, self.with_) + ", keeping the formation unbroken" * bool(self.keeping)
        text += ", which may end by ramming an enemy" * self.rams + " (no staying put)" * self.must
        writer.voice = writer.voice.calling(**{"how-moved": "moved"})
        for steps, when in (
            (self.through, "for each fighter moved through" + ", each time" * self.again),
            (self.each_square, "on each square"),
            (self.midway, "at any one point on the way"),
        ):
            text += f"; {when}, {writer.clause(steps, 'it' if steps is self.through else None)}" if steps else ""
        return text


class Stride(Rush):
    """Move, paying for terrain. Otherwise as `rush`."""

    word = "stride"
    manner = "stride"


class March(Verb):
    """The fighter and all of `with` Rush 1 the same way at once. Only a way that all can take is offered."""

    word = "march"
    shorthand = "with_"

    with_: Group

    def ranks(self, scope: Scope) -> list[Fighter]:
        return [each for each in dict.fromkeys((scope.me, *fighters_in(self.with_.of(scope)))) if each.in_play]

    def ways(self, scope: Scope) -> list[int]:
        battle, ranks = scope.battle, self.ranks(scope)
        ways = list(AROUND) if scope.me.in_play else []
        for fighter in ranks:
            walk = plan_walk(battle, fighter, "rush", 1)
            steps = {to for to, move in walk.moves_from(fighter.at) if move.cost <= walk.speed and not move.into_chasm}
            ways = [
                way
                for way in ways
                if fighter.at + way in steps
                and not crowds(
                    fighter, [each for each in battle.on(at + way for at in fighter.squares) if each not in ranks]
                )
            ]
        return ways

    def hindrance(self, scope: Scope) -> str | None:
        return None if self.ways(scope) else "there is no way that all can move"

    def run(self, scope: Scope) -> Resolving[None]:
        battle, me, ranks = scope.battle, scope.me, self.ranks(scope)
        options = sorted(me.at + way for way in self.ways(scope))
        if (square := (yield from pick_square(scope, self, "Move the formation", options, me))) is None:
            return
        way = square - me.at
        for fighter in sorted(ranks, key=lambda fighter: -fighter.at * way):
            walk = fighter.in_play and plan_walk(battle, fighter, "rush", 1)
            if walk and not walk.fault((fighter.at + way,)):
                yield from travel(battle, fighter, "rush", walk, (fighter.at + way,))

    def text(self, writer: Writer) -> str:
        return f"Rush 1 together with {writer.group(self.with_)}, all the same way"
