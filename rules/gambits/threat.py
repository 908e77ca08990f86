"""The chance that the enemies' next Gambits could reach each square."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cache, partial, reduce
from itertools import chain, takewhile
from operator import or_
from typing import NamedTuple

from rules.battle import actions
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.fulmination import gambits_of, spelled_out
from rules.battle.scenario import WARD, tagged
from rules.battle.ways import plan_walk
from rules.board.squares import Square, footprint
from rules.effects.definitions import Step, Verb
from rules.effects.entries import GambitStep
from rules.effects.scope import Scope
from rules.effects.verbs.movement import Rush, Teleport
from rules.effects.words import Manner
from rules.gambits.coverage import Coverage
from rules.gambits.outset import outsets
from rules.gambits.purposes import Extent, distance_of, extent_of, is_only_movement, moves_self
from rules.gambits.slipping import by_slipping
from rules.pausing import Pausing

_ALOFT = frozenset({"rush", "flies"})
_PLACES = 14
"""Of decimals, so that the chances of all the rows come to exactly 1."""


class _Move(NamedTuple):
    """How far some steps could take a fighter."""

    speed: int = 0
    ease: frozenset[str] = frozenset()
    """`rush` if any is one, and the switches of each, which are taken to hold for all."""
    landings: tuple[Square, ...] = ()
    """Where a teleport of any length could put it."""

    def then(self, other: "_Move") -> "_Move":
        return _Move(self.speed + other.speed, self.ease | other.ease, self.landings + other.landings)

    def outruns(self, other: "_Move") -> bool:
        return self.speed >= other.speed and self.ease >= other.ease and other.landings in ((), self.landings)


class _Blow(NamedTuple):
    move: _Move
    extent: Extent

    def outreaches(self, other: "_Blow") -> bool:
        """Whether it reaches all that the other does."""
        own, theirs = self.extent, other.extent
        return own.is_boundless or (
            own.reach - own.spread >= theirs.reach - theirs.spread
            and own.spread >= theirs.spread
            and own.gains_from_height >= theirs.gains_from_height
            and own.is_unblocked >= theirs.is_unblocked
            and not theirs.is_boundless
            and self.move.outruns(other.move)
        )


def _telling(blows: Iterable[_Blow]) -> list[_Blow]:
    """Those that none of the others outreaches."""
    kept: list[_Blow] = []
    for blow in blows:
        if not any(other.outreaches(blow) for other in kept):
            kept = [*(other for other in kept if not blow.outreaches(other)), blow]
    return kept


def _move_of(steps: tuple[Step, ...], scope: Scope) -> _Move:
    first, *later = [_leg_of(step.verb, scope) for step in steps] or [_Move()]
    # Where a later teleport could land hangs on where the first leg ends.
    return reduce(_Move.then, (leg for leg in later if not leg.landings), first)


def _leg_of(verb: Verb, scope: Scope) -> _Move:
    if isinstance(verb, Teleport) and not verb.squares:
        return _Move(landings=tuple(verb.options(scope.me, scope)))
    if isinstance(verb, Rush):
        return _Move(distance_of(verb, scope), frozenset((verb.manner, *verb.with_)) - {"stride"})
    return _Move(distance_of(verb, scope), _ALOFT)


def _is_a_run_up(scope: Scope, step: Step) -> bool:
    """A move of some length that aims at nothing itself."""
    is_endless = isinstance(step.verb, Teleport) and not step.verb.squares
    return moves_self(step.verb) and not is_endless and not extent_of((step,), scope)


def _blow_of(steps: tuple[Step, ...], scope: Scope) -> _Blow | None:
    """What follows a run-up is aimed from where that ends."""
    run_up = tuple(takewhile(partial(_is_a_run_up, scope), steps))
    extent = extent_of(steps[len(run_up) :], scope)
    return extent and _Blow(_move_of(run_up, scope), extent)


def _lunge(battle: Battle, enemy: Fighter, step: GambitStep) -> tuple[list[_Blow], _Move]:
    """The hostile options of a step, and the move that it could be instead.

    A step that would do nothing becomes a Stride, so a blow counts as one.
    """
    options = [battle.content.action(key) for key in spelled_out(enemy, step)]
    scope_for = partial(actions.scope_for, battle, enemy)
    aimed = [blow for action in options if (blow := _blow_of(action.do, scope_for(action)))]
    moves = [*filter(is_only_movement, options), *[battle.content.action(actions.STRIDE)] * bool(aimed)]
    hostile = [blow for blow in aimed if blow.extent.seeks == "foes"]
    return hostile, _move_of(moves[0].do, scope_for(moves[0])) if moves else _Move()


def _blows(row: Iterable[tuple[list[_Blow], _Move]]) -> Iterator[_Blow]:
    so_far = _Move()
    for blows, move in row:
        yield from (_Blow(so_far.then(run_up), extent) for run_up, extent in blows)
        so_far = so_far.then(move)


def _by_chance(rows: list[tuple[float, int]]) -> dict[float, int]:
    """The squares that some row reaches, by the chance of such a row. Each is given with its own and its squares."""
    found = {0.0: reduce(or_, (squares for _, squares in rows), 0)}
    for share, by_row in rows:
        before, found = found, defaultdict(int)
        for chance, squares in before.items():
            for total, part in ((chance, squares & ~by_row), (chance + share, squares & by_row)):
                if part:
                    found[total] |= part
    return found


class Threat:
    """For one Fulmination of each enemy added."""

    def __init__(self, battle: Battle, coverage: Coverage) -> None:
        self.battle, self._coverage = battle, coverage
        self.chances: dict[Square, float] = {}

    def adding(self, enemy: Fighter) -> Pausing[None]:
        if not (table := gambits_of(self.battle, enemy)):
            return
        reached = []
        for chance, battle in outsets(self.battle, enemy):
            yield
            lunge = cache(partial(_lunge, battle, battle[enemy.id]))
            rows = {faces: _telling(_blows(map(lunge, row))) for faces, row in table.rows.items()}
            by_blow = yield from self._reach_of(battle, battle[enemy.id], set().union(*rows.values()))
            reached += [
                (chance * (high - low + 1) / table.die, reduce(or_, map(by_blow.__getitem__, blows), 0))
                for (low, high), blows in rows.items()
            ]
        chances = self.chances
        for chance, squares in _by_chance(reached).items():
            yield
            missing = round(1 - chance, _PLACES)
            for square in self._coverage.squares(squares):
                chances[square] = 1 - missing * (1 - chances.get(square, 0))

    def _stands(self, battle: Battle, enemy: Fighter, move: _Move) -> Pausing[dict[Square, int]]:
        """The least Speed that brings some part of it to each square that would bear it.

        The highest and farthest come first, since they leave the others the least to add.
        """
        board = self.battle.board
        manner: Manner = "rush" if "rush" in move.ease else "stride"
        walk = plan_walk(battle, enemy, manner, move.speed, move.ease - {manner})
        on_foot = {at: walk.costs[at] for at in (walk.start, *sorted(walk.ends(), key=walk.costs.__getitem__))}
        costs: dict[Square, int] = {}
        for ends in chain([on_foot], by_slipping(battle, enemy, walk, manner)):
            for at, cost in ends.items():
                for part in footprint(at, enemy.span):
                    if part in board.bearing and cost <= costs.get(part, cost):
                        costs[part] = cost
            yield
        return {at: costs[at] for at in sorted(costs, key=board.tops.__getitem__)[::-1]}

    def _reach_of(self, battle: Battle, enemy: Fighter, blows: set[_Blow]) -> Pausing[dict[_Blow, int]]:
        longest = {blow.move.ease: blow.move for blow in sorted(blows)}
        stands = {}
        for ease, move in longest.items():
            stands[ease] = yield from self._stands(battle, enemy, move)
        found: dict[_Blow, int] = {}
        for blow in sorted(blows):
            (speed, ease, landings), lesser = blow.move, [other for other in found if blow.outreaches(other)]
            alike = (move for move, extent in lesser if extent == blow.extent and move.ease == ease)
            spent = max((move.speed for move in alike), default=-1)
            farther = [*(at for at, cost in stands[ease].items() if spent < cost <= speed), *landings]
            covered = reduce(or_, map(found.__getitem__, lesser), 0)
            found[blow] = yield from self._coverage.reached(farther, blow.extent, covered)
        return found


def coverage_of(battle: Battle) -> Coverage:
    return Coverage(battle.board, frozenset(square for ward in tagged(battle, WARD) for square in ward.squares))


def threat(battle: Battle, enemies: Iterable[Fighter]) -> dict[Square, float]:
    found = Threat(battle, coverage_of(battle))
    for enemy in enemies:
        deque(found.adding(enemy), maxlen=0)
    return found.chances
