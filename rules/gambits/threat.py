"""The chance that the enemies' next Gambits could reach each square."""

from collections.abc import Iterator
from functools import cache

from rules.battle import actions
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.fulmination import gambits_of, spelled_out
from rules.battle.moving import plan_walk
from rules.board.board import Board
from rules.board.sight import field_of_view
from rules.board.squares import Square, column_row, footprint
from rules.effects.entries import GambitStep
from rules.gambits.purposes import Extent, distance_of, extent_of, is_only_movement


class _Coverage:
    """Sets of squares as the bits of an int, a row after a row, so that joining hundreds of them is cheap."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.bit = {square: 1 << index for index, square in enumerate(board.ground)}
        self.levels: dict[int, int] = {}
        for square, bit in self.bit.items():
            self.levels[board.top(square)] = self.levels.get(board.top(square), 0) | bit
        self.seen, self.in_range = cache(self._seen), cache(self._in_range)
        self._rows = cache(lambda top, bottom: sum(1 << board.columns * row for row in range(top, bottom + 1)))

    def _seen(self, stand: Square) -> int:
        return sum(map(self.bit.__getitem__, field_of_view(self.board, stand, self.board.top(stand))))

    def _box(self, stand: Square, radius: int) -> int:
        (column, row), board = column_row(stand), self.board
        left, right = max(0, column - radius), min(board.columns - 1, column + radius)
        return ((2 << right) - (1 << left)) * self._rows(max(0, row - radius), min(board.rows - 1, row + radius))

    def _in_range(self, stand: Square, reach: int, gains_from_height: bool) -> int:
        own, covered = self.board.top(stand), 0
        for level, squares in self.levels.items():
            if gains_from_height and level < own:
                covered |= squares & self._box(stand, reach + own - level)
            elif abs(level - own) <= reach:
                covered |= squares & self._box(stand, reach)
        return covered

    def reached(self, stands: list[Square], extent: Extent, covered: int) -> int:
        for stand in stands:
            if (near := self.in_range(stand, extent.reach, extent.gains_from_height)) & ~covered:
                covered |= near & self.seen(stand)
        return covered


def _blows(battle: Battle, enemy: Fighter, row: tuple[GambitStep, ...]) -> Iterator[tuple[int, Extent]]:
    """For each hostile step, the Speed that the steps before it could spend and how far it reaches.

    A step that would do nothing becomes a Stride, so an earlier blow counts as one.
    """
    speed, stride = 0, battle.content.action(actions.STRIDE)
    for step in row:
        options = [battle.content.action(key) for key in spelled_out(enemy, step)]
        moves = [action for action in options if is_only_movement(action)]
        aimed = [extent_of(action.do, actions.scope_for(battle, enemy, action)) for action in options]
        yield from ((speed, extent) for extent in aimed if extent and extent.seeks == "foes")
        for action in (moves or [stride] * any(aimed))[:1]:
            speed += distance_of(action.do[0].verb, actions.scope_for(battle, enemy, action))


def threat(battle: Battle, enemies: list[Fighter]) -> dict[Square, float]:
    """For one Fulmination of each. An area counts as reaching whatever it could be laid on."""
    board = battle.board
    coverage, safety = _Coverage(board), dict.fromkeys(board.ground, 1.0)
    for enemy in enemies:
        if not (enemy.in_play and (table := gambits_of(battle, enemy))):
            continue
        rows = [(high - low + 1, list(_blows(battle, enemy, row))) for (low, high), row in table.rows.items()]
        walk = plan_walk(battle, enemy, "stride", max((speed for _, blows in rows for speed, _ in blows), default=0))
        # The farthest stands come first, since they leave the nearer ones nothing to add.
        stands = [
            pair for pair in reversed(walk.costs.items()) if walk.can_stay(pair[0]) and not board.is_chasm(pair[0])
        ]
        masks = []
        for faces, blows in rows:
            covered = 0
            for speed, extent in blows:
                parts = [
                    part for at, cost in stands if cost <= speed for part in footprint(at, enemy.span) if part in board
                ]
                covered = coverage.reached(parts, extent, covered)
            masks.append((faces / table.die, covered))
        for square, bit in coverage.bit.items():
            safety[square] *= 1 - sum([chance for chance, covered in masks if covered & bit])
    return {square: 1 - safe for square, safe in safety.items() if safe < 1 - 1e-9 and not board.is_sheer(square)}
