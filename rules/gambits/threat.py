"""The chance that the enemies' next Gambits could reach each square."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cache, partial, reduce
from operator import or_
from typing import NamedTuple

from rules.battle import actions
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.fulmination import gambits_of, spelled_out
from rules.battle.scenario import WARD, tagged
from rules.battle.ways import plan_walk
from rules.board.squares import Square, footprint
from rules.effects.definitions import Action, Verb
from rules.effects.entries import GambitStep
from rules.effects.scope import Scope
from rules.effects.verbs.movement import Rush, Teleport
from rules.gambits.coverage import Coverage
from rules.gambits.outset import outsets
from rules.gambits.purposes import Extent, distance_of, extent_of, is_only_movement
from rules.pausing import Pausing

_STRIDING, _RUSHING, _ALOFT = range(3)
_PLACES = 14
"""Of decimals, so that the chances of all the rows come to exactly 1."""


class _Move(NamedTuple):
    """How far some steps could take a fighter."""

    speed: int = 0
    ease: int = _STRIDING
    """That of the easiest of them, which is taken for all."""
    landings: tuple[Square, ...] = ()
    """Where a teleport of any length could put it."""

    def then(self, other: "_Move") -> "_Move":
        return _Move(self.speed + other.speed, max(self.ease, other.ease), self.landings + other.landings)

    def outruns(self, other: "_Move") -> bool:
        return self.speed >= other.speed and self.ease >= other.ease and other.landings in ((), self.landings)


class _Blow(NamedTuple):
    move: _Move
    extent: Extent

    def outreaches(self, other: "_Blow") -> bool:
        """Whether it reaches all that the other does."""
        own, theirs = self.extent, other.extent
        return own.is_boundless or (
            own.reach >= theirs.reach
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


def _move_of(battle: Battle, enemy: Fighter, action: Action) -> _Move:
    scope = actions.scope_for(battle, enemy, action)
    first, *later = (_leg_of(step.verb, scope) for step in action.do)
    # Where a later teleport could land hangs on where the first leg ends.
    return reduce(_Move.then, (leg for leg in later if not leg.landings), first)


def _leg_of(verb: Verb, scope: Scope) -> _Move:
    if isinstance(verb, Teleport) and not verb.squares:
        return _Move(landings=tuple(verb.options(scope.me, scope)))
    if isinstance(verb, Rush) and "flies" not in verb.with_:
        return _Move(distance_of(verb, scope), _STRIDING if verb.manner == "stride" else _RUSHING)
    return _Move(distance_of(verb, scope), _ALOFT)


def _lunge(battle: Battle, enemy: Fighter, step: GambitStep) -> tuple[list[Extent], _Move]:
    """How far each hostile option of a step reaches, and the move that the step could be instead.

    A step that would do nothing becomes a Stride, so a blow counts as one.
    """
    options = [battle.content.action(key) for key in spelled_out(enemy, step)]
    aimed = [extent_of(action.do, actions.scope_for(battle, enemy, action)) for action in options]
    moves = [*filter(is_only_movement, options), *[battle.content.action(actions.STRIDE)] * any(aimed)]
    hostile = [extent for extent in aimed if extent and extent.seeks == "foes"]
    return hostile, _move_of(battle, enemy, moves[0]) if moves else _Move()


def _blows(row: Iterable[tuple[list[Extent], _Move]]) -> Iterator[_Blow]:
    so_far = _Move()
    for extents, move in row:
        yield from (_Blow(so_far, extent) for extent in extents)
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
    """For one Fulmination of each enemy added. An area counts as reaching whatever it could be laid on."""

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

    def _stands(self, battle: Battle, enemy: Fighter, move: _Move) -> dict[Square, int]:
        """The least Speed that brings some part of it to each square that would bear it.

        The highest and farthest come first, since they leave the others the least to add.
        """
        board, granted = self.battle.board, ["flies"] if move.ease == _ALOFT else []
        walk = plan_walk(battle, enemy, "stride" if move.ease == _STRIDING else "rush", move.speed, granted)
        costs: dict[Square, int] = {}
        for at in (walk.start, *sorted(walk.ends(), key=walk.costs.__getitem__)):
            for part in footprint(at, enemy.span):
                if part in board.bearing:
                    costs.setdefault(part, walk.costs[at])
        return {at: costs[at] for at in sorted(costs, key=board.tops.__getitem__)[::-1]}

    def _reach_of(self, battle: Battle, enemy: Fighter, blows: set[_Blow]) -> Pausing[dict[_Blow, int]]:
        longest = {blow.move.ease: blow.move for blow in sorted(blows)}
        stands = {}
        for ease, move in longest.items():
            stands[ease] = self._stands(battle, enemy, move)
            yield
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
