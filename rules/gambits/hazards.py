"""What a path costs the one who walks it: terrain, fields, traps, and the reactions that it sets off."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.battle.fighter import Fighter
from rules.battle.index import hooks_for
from rules.battle.ways import anchors
from rules.board.paths import Path, Walk
from rules.board.squares import Square, around
from rules.effects.definitions import Trigger
from rules.gambits.posts import in_field
from rules.gambits.purposes import radius_of
from rules.gambits.stakes import Stakes

_ANYONE_HOSTILE = frozenset(("enemies", "fighters", "everything"))
_STEP = 0.005
"""So that of two squares that are alike the nearer is taken."""
_RUIN = 100
"""More than any square is worth, since the mover would not live to use it."""


class _Ambush(NamedTuple):
    """A trigger that is taken to cost 1 HP, once in a move."""

    when: str
    squares: set[Square] | None
    """Where the mover sets it off; None for anywhere."""

    def is_sprung(self, start: Square, path: Path) -> bool:
        met = {"leaving": (start, *path[:-1]), "enters": path, "moved": path[-1:]}[self.when]
        return self.squares is None or not self.squares.isdisjoint(met)


def _harm_of_the_ground(walk: Walk, path: Path) -> int:
    return walk.harm(path) - sum(square in walk.perils for square in path)


class Hazards:
    def __init__(self, stakes: Stakes, mover: Fighter, walk: Walk) -> None:
        self.stakes, self.mover = stakes, mover
        self._ambushes = list(self._lying_in_wait("stride" if walk.gait.pays_surcharges else "rush"))
        battle = stakes.battle
        self._fields = anchors(mover, (square for square in battle.fields if in_field(battle, mover, square) < 0))
        watched = (square for ambush in self._ambushes for square in ambush.squares or ())
        self.perils = dict.fromkeys((*self._fields, *watched), 1)
        """For a Walk to steer round."""

    def _lying_in_wait(self, manner: str) -> Iterator[_Ambush]:
        battle, mover = self.stakes.battle, self.mover
        for when in ("leaving", "enters", "moved"):
            for hook in hooks_for(battle, when, mover):
                trigger = hook.rule
                if not (hook.bearer and isinstance(trigger, Trigger) and manner in trigger.moves and trigger.do):
                    continue
                bearer = battle[hook.bearer]
                if bearer is mover and hook.condition.is_harmful and not trigger.who:
                    yield _Ambush(when, None)
                elif bearer.in_play and bearer.team != mover.team and trigger.who:
                    radius = radius_of(trigger.who)
                    if radius is not None and not _ANYONE_HOSTILE.isdisjoint(trigger.who.mentions):
                        yield _Ambush(
                            when, anchors(mover, (at for own in bearer.squares for at in around(own, radius)))
                        )

    def could_kill(self, walk: Walk, path: Path) -> bool:
        return self._is_deadly(walk, path) or 0 < self.mover.hp <= self._harm(walk, path) - self.mover.block

    def toll(self, walk: Walk, path: Path) -> float:
        """What it is worth, below 0, to take a path."""
        if not path:
            return 0
        if self._is_deadly(walk, path):
            return -_RUIN
        harm = self._harm(walk, path)
        # A scratch is worth an attack, and half its life is not.
        dread = 1 + harm / max(1, self.mover.hp + self.mover.block)
        return dread * self.stakes.harm(self.mover, harm) - _STEP * len(path)

    def _harm(self, walk: Walk, path: Path) -> int:
        sprung = sum(ambush.is_sprung(walk.start, path) for ambush in self._ambushes)
        return _harm_of_the_ground(walk, path) + (not self._fields.isdisjoint(path)) + sprung

    def _is_deadly(self, walk: Walk, path: Path) -> bool:
        """Whether the ground alone would leave the mover no HP. Block does not soak up a fall."""
        mover, fallen = self.mover, sum(move.fall for move in walk.moves(path))
        return 0 < mover.hp <= max(fallen, _harm_of_the_ground(walk, path) - mover.block)
