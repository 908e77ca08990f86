"""The long way to an errand or a foe: round whatever is in the way, or through it where there is no way round."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rules.battle.abilities import ability
from rules.battle.fighter import Fighter
from rules.battle.reach import apart
from rules.battle.ways import anchors, bound_to, plan_walk
from rules.board.paths import ANY_DISTANCE, Path, Walk
from rules.board.squares import Side, Square, around, footprint, side_between
from rules.gambits.objective import Errand
from rules.gambits.stakes import Stakes

_HARM_PRICE, _PRICE_OF_A_LIFE = 4, 40
"""The Speed that is spent to avoid a point of harm, at the least; and to avoid the loss of all HP."""
_PATIENCE = 600
"""How many squares are looked at for a way round other fighters, who will have moved by the end of a longer one."""
_LONG_PATIENCE = 1500
"""And how many for a way round cliffs, where there may be none on the whole of a vast map."""


class Way(NamedTuple):
    path: Path
    obstacle: Side | Fighter | None = None
    """The first wall or object that has to be broken."""


def _quarry(stakes: Stakes, mover: Fighter) -> list[Fighter]:
    """Whom a fighter goes after when it has nobody in reach."""
    owed = bound_to(stakes.battle, mover, "must-target")
    return owed or stakes.objective.prizes or stakes.objective.intruders or stakes.foes


def goals_of(stakes: Stakes, mover: Fighter, errand: Errand | None) -> set[Square]:
    battle, tops = stakes.battle, stakes.battle.board.tops
    if errand:
        return anchors(mover, errand.squares)
    beside: set[Square] = set()
    for foe in _quarry(stakes, mover):
        level = battle.level(foe)
        near = (square for part in foe.squares for square in around(part, 1))
        beside.update(square for square in near if square in tops and abs(tops[square] - level) <= 1)
    return anchors(mover, beside)


def harm_price(mover: Fighter) -> int:
    return max(_HARM_PRICE, _PRICE_OF_A_LIFE // mover.hp if mover.hp > 0 else 0)


def _ever_bolder(walk: Walk, stride: int) -> Iterator[tuple[Walk, int]]:
    """As things stand; then as if nobody were in the way; then as if no wall were; then as if no climb were too high.

    Each comes with how many squares are worth looking at.
    """
    far = replace(walk, speed=max(walk.speed, stride), dead_ends=frozenset(), leashes=())
    yield far, _PATIENCE if far.closed else _LONG_PATIENCE
    for speed, patience in ((far.speed, _LONG_PATIENCE), (ANY_DISTANCE, ANY_DISTANCE)):
        yield (alone := replace(far, speed=speed, closed=frozenset(), taken=frozenset())), patience
        if walk.board.walls:
            yield replace(alone, board=walk.board.without_walls, gait=walk.gait._replace(cuts_corners=False)), patience


def find_way(stakes: Stakes, mover: Fighter, walk: Walk, goals: set[Square]) -> Way | None:
    board = walk.board
    goals = {square for square in goals if square in board and not board.is_chasm(square)}
    price = harm_price(mover)
    for far, patience in _ever_bolder(walk, ability(stakes.battle, mover, "spd")):
        if (path := far.route_toward(goals, price, patience)) is not None:
            return Way(path, None if far.closed else _first_obstacle(stakes, mover, walk, path))
    return None


def _first_obstacle(stakes: Stakes, mover: Fighter, walk: Walk, path: Path) -> Side | Fighter | None:
    for start, to in zip((walk.start, *path), path, strict=False):
        crossed = (side_between(part, part + to - start) for part in footprint(start, mover.span))
        if wall := next((side for side in crossed if side in walk.board.walls), None):
            return wall
        if to in walk.closed:
            there = stakes.battle.on(footprint(to, mover.span))
            return next((thing for thing in there if thing.is_object and stakes.care(thing) <= 0), None)
    return None


def obstacle_before(stakes: Stakes, fighter: Fighter) -> Side | Fighter | None:
    """What a fighter that has come up against a wall or an object has to break to get anywhere."""
    battle = stakes.battle
    is_at_object = any(thing.is_object and apart(thing, fighter) <= 1 for thing in battle.in_play())
    if not is_at_object and battle.board.beside_walls.isdisjoint(fighter.squares):
        return None
    walk = plan_walk(battle, fighter, "stride", ability(battle, fighter, "spd"))
    way = find_way(stakes, fighter, walk, goals_of(stakes, fighter, stakes.objective.errand(fighter)))
    return way.obstacle if way else None
