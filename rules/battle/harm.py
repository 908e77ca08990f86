"""Hits, damage, healing and Defeat."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations

from rules.battle.battle import Battle
from rules.battle.conditions import lapse
from rules.battle.events import Defeated, Healed, Hurt, WallHit
from rules.battle.fighter import Fighter, Held
from rules.battle.hooks import aimed_at, dying_hooks, has, total, values
from rules.battle.loans import give_back
from rules.battle.triggers import fire
from rules.board.paths import Gait, Walk
from rules.board.squares import Side, Square, around, distance, footprint
from rules.board.steps import SHORTEST_FALL
from rules.effects.scope import Moment, Resolving, Scope
from rules.effects.words import ELEMENTS

_SHORT_WAY = 3


def is_immune(battle: Battle, fighter: Fighter, about: Scope, words: tuple[str, ...]) -> bool:
    switches = ("immune", *(f"immune-to-{word}" for word in words if word in ELEMENTS))
    return any(has(battle, fighter, switch, about) for switch in switches) and not has(battle, fighter, "no-immunity")


def deal_hits(
    battle: Battle, target: Fighter, count: int, by: Fighter | None, *words: str, cause: str = ""
) -> Resolving[int]:
    """Hits outside an attack. With the word `true` they skip every Defend. Returns the damage done."""
    if count <= 0 or not target.is_standing:
        return 0
    moment = Moment("suffering", target, by, count, words)
    about = Scope(battle, target, (target,), moment=moment, actor=by)
    if is_immune(battle, target, about, words) or (by and has(battle, by, "harmless", about)):
        count = 0
    elif "true" not in words and not aimed_at(battle, target, "only-true-hits", about):
        count = max(0, count - total(battle, target, "protection", about))
        spent = min(count, target.defends)
        target.defends -= spent
        count -= spent
        if count < moment.amount:
            yield from fire(battle, _echo(moment, "defended", moment.amount - count))
    moment.amount = count
    return (yield from suffer(battle, moment, cause=cause))


def suffer(battle: Battle, blow: Moment, blockable: bool = True, cause: str = "") -> Resolving[int]:
    """Damage that has got past every Defend: Block takes it first, then HP."""
    target, cause = blow.subject, cause or battle.cause
    assert target
    if blow.amount > 0 and "fall" not in blow.words:
        yield from fire(battle, blow)
    damage = 0 if blow.cancelled else max(0, blow.amount)
    if not target.is_standing:
        return 0
    blocked = min(damage, target.block) if blockable else 0
    target.block -= blocked
    due = min(damage - blocked, _losable(battle, target))
    lost = yield from _loss(battle, _echo(blow, "losing-hp", due))
    if not target.is_standing:
        return 0
    if lost != due:
        damage = blocked + lost
    before, target.hp = target.hp, max(0, target.hp - lost)
    battle.share(target)
    if blow.cast:
        blow.cast.hp_lost = before - target.hp
    element = next((word for word in ELEMENTS if word in blow.words), None)
    battle.emit(Hurt(who=target.id, damage=damage, blocked=blocked, hp=target.hp, element=element, cause=cause))
    if damage:
        deathblow = before == 0 and damage > blocked and blow.attack is not None
        hurt = _echo(blow, "hurt", damage)
        hurt.words += ("true",) * bool(blow.cast and blow.cast.pool.true_hits and blow.cast.as_it_lies.hits)
        with _reeling(battle, target):
            yield from fire(battle, hurt)
            yield from _reel(battle, blow, before, deathblow)
    return damage


def _losable(battle: Battle, fighter: Fighter) -> int:
    return max(0, fighter.hp - max([0, *values(battle, fighter, "hp-floor")]))


def _loss(battle: Battle, moment: Moment) -> Resolving[int]:
    """The HP that is really lost, once anything that could spare it has had its say."""
    if moment.amount > 0:
        yield from fire(battle, moment)
    return 0 if moment.cancelled else moment.amount


def _echo(blow: Moment, when: str, amount: int = 0) -> Moment:
    return Moment(when, blow.subject, blow.other, amount, blow.words, None, blow.attack, blow.cast)


@contextmanager
def _reeling(battle: Battle, fighter: Fighter) -> Iterator[None]:
    outer = battle.reeling
    battle.reeling = (*outer, fighter.id)
    try:
        yield
    finally:
        battle.reeling = outer


def _reel(battle: Battle, blow: Moment, hp_before: int, deathblow: bool = False) -> Resolving[None]:
    """Whatever follows from a loss of HP."""
    target = blow.subject
    assert target
    if target.is_staggered and 2 * hp_before > target.max_hp + 1 and (target.hp or target.is_hardy):
        yield from fire(battle, _echo(blow, "staggered"))
    if target.hp == 0 < hp_before:
        yield from fire(battle, _echo(blow, "downed"))
    if target.hp == 0 and target.is_standing and not target.is_double and (deathblow or not target.is_hardy):
        falling = yield from fire(battle, _echo(blow, "falling"))
        if not falling.cancelled and target.hp == 0:
            yield from defeat(battle, target, blow.other, blow)


def _rise(battle: Battle, fighter: Fighter, by: Fighter | None) -> Resolving[None]:
    """For one who comes to be Staggered by no loss of HP, such as one who was felled at a blow and gets up."""
    if fighter.hp and fighter.is_staggered:
        yield from fire(battle, Moment("staggered", fighter, by))


def set_hp(battle: Battle, target: Fighter, hp: int, by: Fighter | None) -> Resolving[None]:
    """Change HP outright, which is neither damage nor healing."""
    if hp < target.hp:
        due = min(target.hp - hp, _losable(battle, target))
        lost = yield from _loss(battle, Moment("losing-hp", target, by, due, ("outright",)))
        hp = target.hp - lost
    before, target.hp = target.hp, max(0, min(target.max_hp, hp))
    battle.share(target)
    if target.hp > before:
        battle.emit(Healed(who=target.id, amount=target.hp - before, hp=target.hp, cause=battle.cause))
        if not (before or target.is_hardy):
            yield from _rise(battle, target, by)
    elif target.hp < before:
        battle.emit(Hurt(who=target.id, damage=before - target.hp, blocked=0, hp=target.hp, cause=battle.cause))
        with _reeling(battle, target):
            yield from _reel(battle, Moment("hurt", target, by), before)


def set_full_hp(battle: Battle, target: Fighter, full: int, hp: int, by: Fighter | None) -> Resolving[None]:
    """A greater full HP can leave it Staggered though it has lost nothing."""
    was_staggered, is_a_loss = target.is_staggered, hp < target.hp
    target.max_hp = max(1, full)
    yield from set_hp(battle, target, hp, by)
    if not (was_staggered or is_a_loss):
        yield from _rise(battle, target, by)


def suffer_fall(battle: Battle, fighter: Fighter, levels: int, by: Fighter | None = None) -> Resolving[None]:
    if has(battle, fighter, "unhurt-by-falls"):
        return
    blow = Moment("suffering", fighter, by, levels, ("fall", "true"))
    yield from suffer(battle, blow, blockable=False, cause=f"a fall of {levels}")


def heal(battle: Battle, target: Fighter, amount: int, by: Fighter | None) -> Resolving[int]:
    if amount <= 0 or not target.is_standing:
        return 0
    moment = yield from fire(battle, Moment("healing", target, by, amount))
    healed = 0 if moment.cancelled else min(moment.amount, target.max_hp - target.hp)
    if healed > 0:
        yield from set_hp(battle, target, target.hp + healed, by)
        yield from fire(battle, Moment("healed", target, by, healed))
    return healed


def defeat(
    battle: Battle, fighter: Fighter, by: Fighter | None, blow: Moment | None = None, saying: str = ""
) -> Resolving[None]:
    if not fighter.is_standing:
        return
    squares = fighter.squares
    if fighter.is_double:
        battle.part(fighter)
        fighter.gone_for_good = True
    fighter.defeated, fighter.hp = True, 0
    turn, was_over = battle.turn, bool(battle.turn and battle.turn.over)
    climbers = [(other, battle.level(other)) for other in battle.on(squares) if fighter.height and other is not fighter]
    take_out_of_play(battle, fighter)
    battle.emit(Defeated(who=fighter.id, at=squares[0] if squares else None, saying=saying, cause=battle.cause))
    moment = _echo(blow or Moment("", fighter, by), "defeated")
    moment.names = {"last-square": squares}
    yield from fire(battle, moment, dying_hooks(battle, squares, fighter))
    for climber, level in climbers:
        if climber.in_play and (drop := level - battle.level(climber)) >= SHORTEST_FALL:
            yield from suffer_fall(battle, climber, drop)

    def dies_with_it(bearer: Fighter | None, held: Held) -> bool:
        if held.source != fighter.id:
            return False
        condition = battle.content.condition(held.key)
        if not fighter.defeated:
            return bearer is not None and condition.sort == "mark"
        if bearer is None:
            return held.lasts != "battle" or bool(condition.sustain)
        return held.lasts.startswith("source-") or condition.sort == "mark"

    if fighter.defeated:
        fighter.returns = False
        give_back(battle, fighter)
    yield from lapse(battle, dies_with_it)
    if fighter.defeated:
        return
    if turn and turn.who == fighter.id and fighter.in_play:
        turn.over = was_over
    yield from _rise(battle, fighter, by)


def take_out_of_play(battle: Battle, fighter: Fighter) -> None:
    battle.place(fighter, None)
    fighter.rides = None
    if battle.turn and battle.turn.who == fighter.id:
        battle.turn.over = True
    for rider in battle.in_play():
        if rider.rides == fighter.id:
            rider.rides = None
            battle.place(rider, room_to_alight(battle, rider))


def has_room(
    battle: Battle, fighter: Fighter, at: Square, climbs: bool = False, leaving: Fighter | None = None
) -> bool:
    """Whether it could be set down there: on open ground, astride no wall, and in nobody's way.

    With `climbs`, as where it has stood before, it can be on top of blocking terrain or partly over a chasm. One who
    is `leaving` is not in its way.
    """
    board, squares = battle.board, footprint(at, fighter.span)
    footing = [square for square in squares if not board.is_chasm(square)] if climbs else squares
    if not footing or not all(map(board.is_standable if climbs else board.is_open, footing)):
        return False
    if len(squares) > 1 and not board.walls.keys().isdisjoint(combinations(squares, 2)):
        return False
    bodies = battle.bodies
    if not fighter.solid or not (names := {bodies[square] for square in squares if square in bodies}):
        return True
    if leaving:
        return not crowds(fighter, [other for other in battle.on(squares) if other is not leaving])
    # Those on record mostly settle it, without a search for any who share their squares.
    return not (crowds(fighter, [battle[name] for name in names]) or crowds(fighter, battle.on(squares)))


def crowds(fighter: Fighter, company: list[Fighter]) -> bool:
    """Whether the company leaves it no room. Four of Size 1/2 fit in a square."""
    others = [
        other for other in company if other.solid and other.height is None and not other.rides and other is not fighter
    ]
    return bool(others) and (fighter.size >= 1 or len(others) > 3 or any(other.size >= 1 for other in others))


def room_to_alight(battle: Battle, rider: Fighter) -> Square | None:
    """The nearest room that is through no wall and up or down no cliff, if there is any close by."""
    walk, level = Walk(battle.board, rider.at, _SHORT_WAY, Gait(rider.span, pays_surcharges=False)), battle.level(rider)
    near = [at for at in sorted(walk.costs) if has_room(battle, rider, at) and abs(battle.board.top(at) - level) <= 1]
    if near and not has_room(battle, rider, rider.at, climbs=True):
        return min(near, key=lambda square: distance(square, rider.at))
    return nearest_room(battle, rider, rider.at)


def nearest_room(battle: Battle, fighter: Fighter, wanted: Square) -> Square | None:
    """`wanted` if it fits there, or else the nearest square where it does, the first in reading order."""
    if has_room(battle, fighter, wanted, climbs=True):
        return wanted
    for squares in (around(wanted, 2), battle.board.ground):
        free = [square for square in squares if has_room(battle, fighter, square)]
        if free:
            return min(free, key=lambda square: distance(square, wanted))
    return None


def hit_side(battle: Battle, side: Side, hits: int) -> None:
    """Wear down the wall, ladder or stretch of the map's edge on a side."""
    board = battle.board
    if hits <= 0:
        return
    if side in board.walls:
        battle.board = board.with_wall(side, board.walls[side] - hits)
        battle.emit(WallHit(side=side, what="wall", broke=side not in battle.board.walls))
    elif side in board.ladders:
        battle.board = board.with_ladder(side, board.ladders[side] - hits)
        battle.emit(WallHit(side=side, what="ladder", broke=side not in battle.board.ladders))
    elif board.edge_durability is not None and (beyond := [square for square in side if square not in board]):
        battle.board = board.with_edge_hit(beyond[0], hits)
        battle.emit(WallHit(side=side, what="edge", broke=battle.board.is_chasm(beyond[0])))
