"""Forced movement, against a walk through the rulings one square at a time."""

from rules.battle.choices import resolve
from rules.battle.forcing import force_along, plan_shove
from rules.board.squares import gap
from tests.rules.positions import DIRECTIONS, Position, battle_of, by_chance, check, distance, name, plus

HP = 40
INTO_THE_CHASM = 66


def pushed(position, target, way, left, brink_roll):
    """Where the target ends, the HP that each fighter loses, and whether a chasm was rolled for."""
    at, lost, hardened = target.at, dict.fromkeys((body.id for body in position.bodies), 0), False
    while left:
        to = plus(at, way)
        barred = position.has_wall(at, to) or (all(way) and position.is_corner_barred(at, to))
        if not barred and (position.has(to, "chasm") or (to not in position.ground and position.edges == "chasm")):
            lost[target.id] += 6 * (brink_roll >= INTO_THE_CHASM)
            return (None if brink_roll >= INTO_THE_CHASM else at), lost, True
        barred = barred or to not in position.ground or position.has(to, "blocking", "hindering")
        rise = 0 if barred else position.top(to) - position.top(at)
        if barred or rise > left or position.body_on(to):
            lost[target.id] += 1
            if not barred and rise <= left:
                lost[position.body_on(to).id] += 1
            break
        swims = position.has(at, "swimmable") and position.has(to, "swimmable")
        lost[target.id] += -rise * (rise <= -3 and not swims) + position.has(to, "burning")
        lost[target.id] += position.has(to, "dangerous") and not hardened
        at, left, hardened = to, left - max(1, rise), hardened or position.has(to, "dangerous")
    return at, lost, False


@by_chance(50)
def test_a_push_goes_straight_away_until_something_stops_it(chance):
    position = Position(chance, fighters=8)
    position.edges = chance.choice(("wall", "chasm"))
    for body in position.bodies:
        body.extra = {"hp": HP}
    drills = []
    for word, way in DIRECTIONS.items() if len(position.bodies) > 1 else ():
        target, pusher = chance.sample(position.bodies, 2)
        squares, roll = chance.randint(1, 5), chance.choice((INTO_THE_CHASM - 1, INTO_THE_CHASM))
        push = {"push": target.id, "by": pusher.id, "squares": squares, "toward": word}
        if distance([plus(target.at, way)], pusher.squares) <= distance(target.squares, pusher.squares):
            drills.append(position.drill([push | {"refused": True}]))
            continue
        at, lost, rolled = pushed(position, target, way, squares, roll)
        after = {id_: {"hp": HP - damage} for id_, damage in lost.items()}
        after[target.id]["at"] = at and name(at)
        drills.append(position.drill([push, {"expect": after}], d100=[roll] * rolled))
    check(*drills)


@by_chance(60)
def test_no_forced_movement_stacks_bodies_buries_them_or_runs_long(chance):
    position = Position(chance, sizes=(1, 1, 2))
    position.edges = chance.choice(("wall", "chasm"))
    battle = battle_of(position)
    for _ in range(12):
        if len(battle.in_play()) < 2:
            break
        target, by = chance.sample(battle.in_play(), 2)
        force, squares, before = chance.choice(("push", "pull", "slide")), chance.randint(1, 4), target.squares
        shove = plan_shove(battle, target, force, squares, by.squares)
        path = shove.route(chance.choice(shove.ends())) if shove.ends() else ()
        assert shove.fault(path) is None
        resolve(force_along(battle, target, by, shove, path), lambda roll: dice(chance, roll))
        taken = [square for fighter in battle.in_play() for square in fighter.squares]
        assert len(taken) == len(set(taken))
        assert not any(battle.board.terrain_at(square) & {"blocking", "hindering"} for square in taken)
        if target.in_play:
            assert gap(target.squares[:1], before[:1]) <= squares
            assert not all(map(battle.board.is_chasm, target.squares))
            farther = gap(target.squares, by.squares) - gap(before, by.squares) if by.in_play else 0
            assert {"push": farther >= 0, "pull": farther <= 0, "slide": True}[force]


def dice(chance, roll):
    return [chance.randint(1, roll.sides) for _ in range(roll.count)]
