"""Forced movement."""

from typing import ClassVar

from msgspec.structs import replace

from rules.battle.choices import Trace
from rules.battle.fighter import Fighter
from rules.battle.forcing import collide, force_along, plan_shove, struck_by
from rules.battle.moving import enter, is_resumed, step_clear, tell_of_move, tracks
from rules.battle.reach import apart
from rules.battle.runaway import count_work
from rules.battle.triggers import run
from rules.battle.ways import anchors
from rules.board.paths import Path
from rules.board.shoves import Force, Shove
from rules.board.squares import AROUND, DIAGONALS, Square, around_any, footprint, heading
from rules.board.steps import Obstacle
from rules.effects.definitions import Step, Verb
from rules.effects.scope import ONE, Group, Number, Resolving, Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.base import Directed, ground_of, pick_midway
from rules.effects.wording.writer import Writer


def _plainest(shove: Shove, wanted: set[Square]) -> Path:
    """The shortest way that strikes nothing and ends wholly where it is wanted; and one that keeps off diagonals."""

    def oddness(path: Path) -> tuple[bool, bool, int, bool]:
        overhangs = not wanted.issuperset(footprint(path[-1], shove.gait.span))
        return bool(shove.outcome(path).struck), overhangs, len(path), path[0] - shove.start in DIAGONALS

    return min(map(shove.route, shove.ends()), key=oddness)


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
    must: bool = False
    """Whether it has to be moved if it can be: declining takes the plainest way, and a lone way is not asked about."""
    midway: tuple[Step, ...] = ()

    def shove(self, fighter: Fighter, scope: Scope, left: int | None = None) -> Shove | None:
        sources = self.from_.of(scope) if self.from_ else (scope.me,)
        squares = self.squares.of(scope) if left is None else left
        if not fighter.in_play or squares <= 0 or not sources:
            return None
        source = min(sources, key=lambda thing: apart(thing, fighter))
        shove = plan_shove(scope.battle, fighter, self.force, squares, tuple(ground_of((source,))))
        shove.only = anchors(fighter, ground_of(self.to.of(scope))) if self.to else None
        return shove

    def run(self, scope: Scope) -> Resolving[None]:
        things = yield from self.subjects(scope)
        # Its own formulas are read as things stood, so that `push: moved` means the last step's.
        before = scope.as_now()
        scope.names |= {"moved": 0, "trail": (), "trail-end": (), "collided": (), "struck": ()}
        for fighter, inner in self.each(scope, things):
            terms = replace(inner, names=before.names)
            # One forced movement cannot go on smashing the same two together.
            shove = None if fighter in scope.names["struck"] else self.shove(fighter, terms)
            while shove and shove.ends():
                count_work(scope.battle)
                left = yield from self._force(fighter, inner, shove)
                shove = self.shove(fighter, terms, left) if is_resumed(scope.battle, fighter) else None

    def _path(self, fighter: Fighter, scope: Scope, shove: Shove) -> Resolving[Path]:
        ends = shove.ends()
        path: Path | None = None
        if not self.must or len(ends) > 1:
            prompt = f"{self.word.capitalize()} {fighter.name} up to {shove.squares}"
            path = yield Trace(
                by=scope.seat, prompt=prompt, optional=True, scope=scope, verb=self, way=shove, mover=fighter
            )
        if path or not self.must:
            return path or ()
        return _plainest(shove, set(ground_of(self.to.of(scope)) if self.to else ()))

    def _force(self, fighter: Fighter, scope: Scope, shove: Shove) -> Resolving[int]:
        """Returns the squares left unused."""
        path = yield from self._path(fighter, scope, shove)
        stop = (yield from pick_midway(scope, self, fighter, shove.outcome(path).path)) if self.midway else None

        def on_step(square: Square) -> Resolving[None]:
            nonlocal stop
            if square == stop:
                stop = None
                yield from run(self.midway, scope.on(fighter))

        yield from on_step(fighter.at)
        if path and fighter.squares[:1] == (shove.start,):
            shoved = yield from force_along(scope.battle, fighter, scope.me, shove, path, on_step)
            names = scope.names
            names |= {"moved": len(shoved.trail), **tracks(fighter, shove.start, shoved.trail)}
            names |= {
                "collided": names["collided"] + (fighter,) * shoved.collided,
                "struck": names["struck"] + shoved.struck,
            }
            return shoved.left
        return 0

    def text(self, writer: Writer) -> str:
        whom = self.whom(writer)
        text = f"{self.word} {whom}{' by' * (whom.count(' ') > 2)} {writer.counted(self.squares, 'square')}"
        writer.voice = writer.voice.calling(**{"how-moved": "slid" if self.force == "slide" else f"{self.force}ed"})
        if self.from_:
            text += f" {'toward' if self.force == 'pull' else 'away from'} {writer.group(self.from_, 'some')}"
        text += f", only through {writer.group(self.to, 'plural')}" if self.to else ""
        return text + (f"; at any one point on the way, {writer.clause(self.midway)}" if self.midway else "")


class Pull(Push):
    """Force each nearer with every step. Otherwise as `push`."""

    word = "pull"
    force = "pull"


class Slide(Push):
    """Force each any way at all. Otherwise as `push`."""

    word = "slide"
    force = "slide"


class Collide(Directed):
    """Collide with each, without moving or being stopped."""

    word = "collide"
    shorthand = "who"

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        me = scope.me
        if me.in_play and fighter.in_play:
            way = heading(me.at, fighter.at) or heading(me.left_from or me.at, me.at)
            yield from collide(scope.battle, me, me, way, Obstacle("body", fighter.squares))

    def text(self, writer: Writer) -> str:
        return f"collide with {self.whom(writer)}"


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
        trail = list(me.squares[:1])
        while me.in_play and way in AROUND:
            shove = plan_shove(battle, me, "slide", 1, me.squares)
            move = shove.step(me.at, way, 1)
            uphill = not isinstance(move, Obstacle) and not move.into_chasm
            if uphill and battle.board.footing(footprint(me.at + way, me.span)) > battle.level(me):
                move = Obstacle("rise")
            if not isinstance(move, Obstacle):
                trail.append(me.at + way)
                yield from enter(battle, me, me.at + way, move, "forced", shove.gait, forcer)
            elif move.kind == "body" and (
                fresh := [body for body in struck_by(battle, me, move) if body not in ploughed]
            ):
                ploughed += fresh
                for body in fresh:
                    line = {square + way * count for square in me.squares for count in range(-1, me.span[0] + 3)}
                    scope.names["aside"] = tuple(sorted(around_any(body.squares, body.span[0]) - line))
                    inner = scope.on(body)
                    inner.chooser = forcer
                    yield from run(self.plough, inner)
            else:
                if me.at != trail[0]:
                    tell_of_move(battle, me, "push", trail)
                yield from collide(battle, me, forcer, way, move)
                break
        step_clear(battle, me, trail)

    def text(self, writer: Writer) -> str:
        ploughing = f"; for each body in the way, {writer.clause(self.plough, 'it')}" if self.plough else ""
        return f"keep going the same way until stopped{ploughing}"
