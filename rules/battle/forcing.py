"""Pushes, pulls and slides, and the collisions that end them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rules.battle.battle import Battle
from rules.battle.choices import Confirm
from rules.battle.events import Collided, Noted
from rules.battle.fighter import Fighter
from rules.battle.harm import deal_hits, hit_side
from rules.battle.hooks import has
from rules.battle.index import hooks_for
from rules.battle.moving import enter, step_clear, tell_of_move, tracks
from rules.battle.triggers import fire
from rules.battle.ways import bodies_in_the_way, gait_of, lets_pass, switches_for
from rules.battle.wholes import counted_once
from rules.board.gaits import Move
from rules.board.paths import Path
from rules.board.shoves import Force, Shove
from rules.board.squares import SIDES, Square, footprint, side_between
from rules.board.steps import Obstacle
from rules.effects.scope import Moment, Resolving, Scope


class _Obstacles:
    """The squares of the bodies that would stop one who is forced. A shove comes near only a few."""

    def __init__(self, battle: Battle, mover: Fighter) -> None:
        self.battle, self.mover, self.bodies = battle, mover, bodies_in_the_way(battle, mover)

    def __contains__(self, square: Any) -> bool:
        battle, mover, name = self.battle, self.mover, self.bodies.get(square)
        if name is None or name == mover.id or lets_pass(battle, battle[name], mover):
            return False
        return battle[name].is_object or not has(battle, mover, "barges")


def plan_shove(battle: Battle, target: Fighter, force: Force, squares: int, source: tuple[Square, ...]) -> Shove:
    gait = gait_of(battle, target, "forced", switches_for(battle, target, "forced"))
    return Shove(battle.board, target.at, force, squares, source, gait, _Obstacles(battle, target))


def is_rooted(battle: Battle, target: Fighter, by: Fighter) -> bool:
    about = Scope(battle, target, (target,), moment=Moment("being-forced", target, by), actor=by)
    return target.height is not None or bool(target.rides) or has(battle, target, "cannot-be-moved", about)


class Shoved(NamedTuple):
    trail: Path = ()
    collided: bool = False
    struck: tuple[Fighter, ...] = ()
    left: int = 0
    """The squares of the movement that were not used."""
    held_firm: bool = False


def force_along(
    battle: Battle,
    target: Fighter,
    by: Fighter,
    shove: Shove,
    path: Path,
    on_step: Callable[[Square], Resolving[None]] | None = None,
) -> Resolving[Shoved]:
    """Force a body along a path that has no fault, unless it holds its ground."""
    if not path or not (yield from _gives_way(battle, target, by, shove.force, path)):
        return Shoved(held_firm=bool(path))
    trail: list[Square] = []
    left, struck, is_told = shove.squares, None, False

    def step(start: Square, to: Square) -> Move | Obstacle:
        """Planned afresh, since whatever was set off on the way may have changed the way."""
        return plan_shove(battle, target, shove.force, left, shove.source).step(start, to - start, left)

    def tell_how_far() -> None:
        if trail and target.in_play and not is_told:
            tell_of_move(battle, target, shove.force, [shove.start, *trail])

    for start, to in zip((shove.start, *path), path, strict=False):
        if left <= 0 or target.squares[:1] != (start,) or (trail and is_rooted(battle, target, by)):
            break
        move = step(start, to)
        if not isinstance(move, Obstacle) and hooks_for(battle, "leaving", target):
            ahead = footprint(to, target.span)
            leaving = Moment("leaving", target, by, words=("forced",), names={"next-square": ahead})
            if (yield from fire(battle, leaving)).cancelled or target.squares[:1] != (start,):
                break
            move = step(start, to)
        if isinstance(move, Obstacle):
            if move.kind != "brink":
                tell_how_far()
                struck, is_told = (yield from collide(battle, target, by, to - start, move)), True
            break
        if has(battle, target, "barges") and (ahead := _bodies_ahead(battle, target, to)):
            struck = (*(struck or ()), *(yield from collide(battle, target, by, to - start, Obstacle("body", ahead))))
            if target.squares[:1] != (start,):
                break
        left -= move.cost
        if not (yield from enter(battle, target, to, move, "forced", shove.gait, by)):
            break
        trail.append(to)
        if on_step:
            yield from on_step(to)
    if trail:
        step_clear(battle, target, [shove.start, *trail])
    tell_how_far()
    names = {**tracks(target, shove.start, trail), "collided": (target,) if struck is not None else ()}
    yield from fire(battle, Moment("forced", target, by, len(trail), (shove.force,), names))
    return Shoved(tuple(trail), struck is not None, struck or (), left)


def _bodies_ahead(battle: Battle, mover: Fighter, to: Square) -> tuple[Square, ...]:
    entered = (square for square in footprint(to, mover.span) if square not in mover.squares)
    return tuple(square for square in entered if square in battle.bodies)


def _gives_way(battle: Battle, target: Fighter, by: Fighter, force: Force, path: Path) -> Resolving[bool]:
    stays = is_rooted(battle, target, by)
    if not stays and has(battle, target, "stands-firm"):
        prompt = f"Let {by.name} {force} {target.name}"
        stays = not (yield Confirm(by=target, prompt=prompt, key="stability", scope=Scope(battle, target, actor=by)))
    if stays:
        battle.emit(Noted(text=f"{target.name} does not budge", who=target.id))
        return False
    moment = yield from fire(
        battle, Moment("being-forced", target, by, len(path), (force,), {"heading": path[0] - target.at})
    )
    return not moment.cancelled and target.in_play


def struck_by(battle: Battle, mover: Fighter, obstacle: Obstacle) -> tuple[Fighter, ...]:
    """The fighters and objects that share a collision."""
    aboard = battle.on(mover.squares) if mover.carries else [mover]
    there = [other for other in battle.on(obstacle.squares) if other not in aboard]
    if obstacle.kind == "body":
        return tuple(other for other in there if other.solid and not other.rides)
    return tuple(other for other in there if other.height is not None) if obstacle.kind == "terrain" else ()


def collide(
    battle: Battle, mover: Fighter, by: Fighter, direction: int, obstacle: Obstacle
) -> Resolving[tuple[Fighter, ...]]:
    struck = struck_by(battle, mover, obstacle)
    ids = tuple(other.id for other in struck)
    battle.emit(Collided(who=mover.id, direction=direction, struck=ids, obstacle=obstacle.kind))
    bodies: list[Fighter | None] = [body for body in counted_once(battle, struck, mover) if isinstance(body, Fighter)]
    moments = [Moment("collides", mover, other, 1, (obstacle.kind,), {"forcer": (by,)}) for other in bodies or [None]]
    for moment in moments:
        yield from fire(battle, moment)
    if felt := [moment for moment in moments if not moment.cancelled]:
        worst = max(felt, key=lambda moment: moment.amount)
        parties = ((mover, worst.amount, worst), *((each.other, 1, each) for each in felt if each.other))
        # Settled before any is hurt, since one who breaks may have been sparing the other.
        hurt = [(party, hits) for party, hits, moment in parties if not _is_spared(battle, party, by, moment)]
        for party, hits in hurt:
            yield from deal_hits(battle, party, hits, by, "collision", cause="a collision")
        for side in (*obstacle.walls, *_stretches(battle, obstacle)):
            hit_side(battle, side, 1)
    return struck


def _is_spared(battle: Battle, party: Fighter, by: Fighter, collision: Moment) -> bool:
    about = Scope(battle, party, names={"forcer": (by,)}, moment=collision, actor=by)
    return has(battle, party, "unhurt-by-collisions", about)


def _stretches(battle: Battle, obstacle: Obstacle) -> list[tuple[Square, Square]]:
    beyond = obstacle.squares if obstacle.kind == "edge" else ()
    inside = ((square, square + way) for square in beyond for way in SIDES.values())
    return [side_between(*pair) for pair in inside if pair[1] in battle.board]
