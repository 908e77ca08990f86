"""Where to move: to a square from which the next step works, or else toward one, however far."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.moving import anchors
from rules.board.paths import ANY_DISTANCE, Path, Walk
from rules.board.squares import Square, around, column_row, distance, footprint
from rules.effects.definitions import Step, Verb
from rules.effects.scope import Formula, Scope
from rules.effects.verbs.attacks import Use
from rules.effects.verbs.base import Directed
from rules.effects.verbs.flow import Do, Either, Repeat
from rules.effects.verbs.movement import Rush, Teleport
from rules.gambits.stakes import Errand, Stakes

if TYPE_CHECKING:
    from rules.gambits.appraisal import Appraiser

_SPOTS_WEIGHED, _SPOTS_TRIED = 4, 12
_DETOUR = 6


class Purpose(NamedTuple):
    """What a fighter means to do once it has moved."""

    worth: Callable[[], float]
    """Of doing it from wherever the fighter now stands."""
    reach: int
    lined_up: bool = False
    for_allies: bool = False


class Footing(NamedTuple):
    worth: float
    """Over staying put and doing nothing."""
    square: Square
    path: Path = ()
    why: str = ""


def moves_self(verb: Verb) -> bool:
    return isinstance(verb, Rush | Teleport) and verb.is_on_self


@contextmanager
def standing_on(battle: Battle, fighter: Fighter, square: Square) -> Iterator[None]:
    at, left_from = fighter.at, fighter.left_from
    battle.place(fighter, square)
    try:
        yield
    finally:
        battle.place(fighter, at)
        fighter.left_from = left_from


def purpose_of(appraiser: Appraiser, steps: tuple[Step, ...], scope: Scope) -> Purpose:
    return Purpose(lambda: appraiser.steps(steps, scope), *_reach(steps, scope))


def _reach(steps: tuple[Step, ...], scope: Scope, depth: int = 0) -> tuple[int, bool, bool]:
    """How far off the first aimed step can work, whether it needs a straight line, and whether it is for allies."""
    lead = 0
    for step in steps if depth < 4 else ():
        verb = step.verb
        inner: tuple[Step, ...] = ()
        if isinstance(verb, Use) and not step.by:
            inner = next((scope.battle.content.action(deed.action).do for deed in verb.deeds(scope)), ())
        elif isinstance(verb, Do | Repeat | Either):
            inner = (
                verb.steps
                if isinstance(verb, Do)
                else verb.do
                if isinstance(verb, Repeat)
                else next(iter(verb.options.values()))
            )
        if inner:
            reach, lined_up, for_allies = _reach(inner, scope, depth + 1)
            return lead + reach, lined_up, for_allies
        if moves_self(verb) and isinstance(verb, Rush | Teleport):
            lead += verb.squares.of(scope) if verb.squares else 4
            if isinstance(verb, Rush) and (verb.through or verb.rams):
                return lead - (not verb.rams), verb.straight, False
        elif isinstance(verb, Directed) and (aim := verb.target):
            size = getattr(aim, aim.shape).of(scope) if aim.shape else 0
            printed = (
                aim.range.of(scope)
                if isinstance(aim.range, Formula)
                else 99
                if aim.range in ("sight", "battlefield")
                else not size
            )
            return (
                lead + printed + size,
                (aim.shape == "line" or aim.range == "close") and not lead,
                aim.noun in ("ally", "friend"),
            )
        elif isinstance(verb, Directed) and verb.who and {"enemies", "allies", "friends"} & verb.who.mentions:
            radius = next(
                (int(word) for word in sorted(verb.who.mentions) if word.isdecimal()),
                1 if "adjacent" in verb.who.mentions else 99,
            )
            return lead + radius, False, "enemies" not in verb.who.mentions
    return 99, False, False


def _promise(stakes: Stakes, mover: Fighter, squares: list[Square], purposes: list[Purpose]) -> dict[Square, float]:
    """A quick guess at how well the purposes would go from each square; those with no hope are left out."""
    board, promise, among = stakes.battle.board, dict[Square, float](), set(squares)
    for purpose in purposes:
        marks = [each for each in (stakes.friends if purpose.for_allies else stakes.foes) if each is not mover]
        for mark in sorted(marks, key=lambda mark: distance(mark.at, mover.at))[:6]:
            worth = 0.3 + (stakes.healing(mark, 2) if purpose.for_allies else stakes.harm(mark, 2, True)) / 2
            reach, level = purpose.reach + mover.span[0] - 1, stakes.battle.level(mark)
            behind = {
                2 * mark.at - friend.at
                for friend in stakes.friends
                if friend is not mover and distance(friend.at, mark.at) == 1
            }
            near = (
                among
                if reach > 8
                else among.intersection(square for part in mark.squares for square in around(part, reach))
            )
            for square in near:
                guess = worth + 0.3 * (board.top(square) > level) + 0.5 * (square in behind)
                if purpose.lined_up and not _is_lined_up(square, mark.at):
                    guess -= 1
                if reach == 1 and abs(board.top(square) - level) > 1:
                    guess -= 2
                earlier = promise.get(square)
                promise[square] = guess if earlier is None else max(guess, earlier) + 0.2 * (reach > 1)
    return promise


def _is_lined_up(one: Square, other: Square) -> bool:
    across, down = (abs(here - there) for here, there in zip(column_row(one), column_row(other), strict=True))
    return not across or not down or across == down


def choose_footing(
    stakes: Stakes,
    mover: Fighter,
    squares: list[Square],
    purposes: list[Purpose],
    en_route: Callable[[Square], float] = lambda _: 0,
    tries: int = _SPOTS_TRIED,
) -> tuple[Footing, bool]:
    """The best of the squares, or of staying; and whether a purpose can be served from there."""
    battle, here, errand = stakes.battle, mover.at, stakes.errand(mover)
    squares = [
        here,
        *(square for square in squares if not battle.board.is_chasm(square) and square in battle.board),
    ]
    promise = _promise(stakes, mover, squares, purposes)
    homes = [square for square in squares if errand and square in errand.squares]
    hopeful = sorted({here, *promise, *homes}) if promise else squares
    spots = stakes.spots(mover, hopeful, errand)
    ranked = sorted(hopeful, key=lambda square: 0.01 * distance(square, here) - spots[square] - promise.get(square, 0))
    best, served, weighed = Footing(-ANY_DISTANCE, here), False, 0
    for square in dict.fromkeys((here, *ranked[:tries])):
        with standing_on(battle, mover, square):
            gain = max([0, *(purpose.worth() for purpose in purposes)]) if square in promise or square == here else 0
        worth = gain + spots[square] - spots[here] + (0.02 if square == here else en_route(square))
        if worth > best.worth:
            best, served = Footing(worth, square), gain > 0
        weighed += gain > 0 or not promise
        if weighed > min(tries, _SPOTS_WEIGHED):
            break
    why = errand.why if errand and best.square in errand.squares and here not in errand.squares else ""
    return best._replace(why=why), served


def plan_walk(
    appraiser: Appraiser, mover: Fighter, walk: Walk, purposes: list[Purpose], further: int = 0,
    on_the_way: Callable[[Path], float] | None = None,
) -> Footing:  # fmt: skip
    """`further` is the Speed of the moves that are to follow this one before any purpose is served."""
    stakes = appraiser.stakes
    whole = replace(walk, speed=walk.speed + further) if further and walk.speed else walk
    whole.perils = _perils(stakes, mover)
    ends = whole.ends()

    def en_route(square: Square) -> float:
        path = whole.route(square)
        return _toll(stakes, mover, whole, path) + (on_the_way(path) if on_the_way else 0)

    best, served = choose_footing(stakes, mover, [end for end in ends if end not in walk.dead_ends], purposes, en_route)
    if on_the_way:
        past = sorted(ends, key=lambda end: min((distance(end, foe.at) for foe in stakes.foes), default=0))[
            :_SPOTS_TRIED
        ]
        best = max([best, *(Footing(en_route(end), end) for end in past)], key=lambda footing: footing.worth)
        served = served or best.worth > 0.5
    errand = stakes.errand(mover)
    away = errand if errand and best.square not in errand.squares else None
    idle = not (served or (errand and not away))
    called = away and 0.6 * away.worth > best.worth
    if (idle or called) and (approach := _approach(stakes, mover, walk, away, purposes)):
        return approach
    return best._replace(path=_as_far_as(walk, whole.route(best.square)))


def _perils(stakes: Stakes, mover: Fighter) -> dict[Square, int]:
    battle = stakes.battle
    traps = (thing for thing in battle.in_play() if not thing.solid and thing.team != mover.team and not thing.carries)
    bad = (square for square in battle.fields if stakes.ground(mover, square) < 0)
    return dict.fromkeys(anchors(mover, (*bad, *(square for trap in traps for square in trap.squares))), 1)


def _toll(stakes: Stakes, mover: Fighter, walk: Walk, path: Path) -> float:
    return stakes.harm(mover, walk.harm(path)) - 0.005 * len(path)


def _as_far_as(walk: Walk, path: Path) -> Path:
    """The longest start of a path that this one move can take."""
    return next((path[:length] for length in range(len(path), 0, -1) if not walk.fault(path[:length])), ())


def _approach(
    stakes: Stakes, mover: Fighter, walk: Walk, errand: Errand | None, purposes: list[Purpose]
) -> Footing | None:
    """Set out for the errand or the nearest foe, round whatever is in the way."""
    board = stakes.battle.board
    if not walk.speed or walk.straight or walk.only is not None or walk.away_from:
        return None
    if errand:
        goals = anchors(mover, errand.squares)
    else:
        shy = mover.style in ("sharpshooter", "witch", "medium") and all(
            purpose.reach == 99 or purpose.for_allies for purpose in purposes
        )
        if not stakes.foes or (shy and any(distance(foe.at, mover.at) <= 5 for foe in stakes.foes)):
            return None
        beside = (
            near
            for foe in stakes.foes
            for part in foe.squares
            for near in around(part, 1)
            if near in board and abs(board.top(near) - stakes.battle.level(foe)) <= 1
        )
        goals = anchors(mover, beside)
    for closed in (walk.closed, frozenset[Square]()):
        far = replace(walk, speed=ANY_DISTANCE, closed=closed, dead_ends=frozenset(), perils=_perils(stakes, mover))
        for spent, ring in far.rings():
            if found := sorted(
                square for square in ring & goals if (far.can_stay(square) or not closed) and not board.is_chasm(square)
            ):
                far.speed = spent + _DETOUR
                path = _as_far_as(walk, far.route(found[0]))
                while path and stakes.ground(mover, path[-1]) < -1:
                    path = _as_far_as(walk, path[:-1])
                worth = (0.6 * errand.worth if errand else 0.5) + _toll(stakes, mover, walk, path) / 4
                return Footing(worth, path[-1], path, errand.why if errand else "to close in") if path else None
    return None


def on_the_way(appraiser: Appraiser, verb: Verb, mover: Fighter, scope: Scope) -> Callable[[Path], float] | None:
    """What a move's own steps are worth along a path, for one that does more than move."""
    if not isinstance(verb, Rush) or not (verb.through or verb.rams or verb.midway or verb.each_square):
        return None
    battle, rush = appraiser.battle, verb

    def worth(path: Path) -> float:
        met = [
            each
            for each in battle.on(part for square in path for part in footprint(square, mover.span))
            if each is not mover
        ]
        total = sum(appraiser.steps(rush.through, scope.on(each)) for each in met)
        total += 0.9 * sum(
            -appraiser.stakes.care(each) for each in met if mover.opposes(each) and (rush.rams or rush.each_square)
        )
        if path and (rush.midway or rush.each_square) and path[-1] in battle.board:
            with standing_on(battle, mover, path[-1]):
                total += max(0, appraiser.steps(rush.midway or rush.each_square, scope))
        return total

    return worth


def appraise_move(appraiser: Appraiser, verb: Verb, scope: Scope, rest: tuple[Step, ...]) -> float:
    """What a move and the steps after it are worth; a rougher search than `plan_walk`, for use inside other plans."""
    assert isinstance(verb, Rush | Teleport)
    mover, stakes = scope.me, appraiser.stakes
    passing = on_the_way(appraiser, verb, mover, scope)
    purpose = purpose_of(appraiser, rest, scope)
    if not mover.in_play or (purpose.reach == 99 and not passing):
        return 0.15 + purpose.worth()
    tries = 2 if appraiser.depth > 1 else 3
    if isinstance(verb, Teleport):
        return choose_footing(stakes, mover, verb.options(mover, scope), [purpose], tries=tries)[0].worth
    walk = verb.walk(mover, scope)
    if not passing:
        return choose_footing(stakes, mover, walk.ends(), [purpose], tries=tries)[0].worth
    past = sorted(walk.ends(), key=lambda end: min((distance(end, foe.at) for foe in stakes.foes), default=0))[:6]
    return max([0, *(passing(walk.route(end)) for end in past)]) + purpose.worth()
