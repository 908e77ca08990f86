"""A move by choice under rules that look at the whole path, which the board's own search knows nothing of."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Self

from rules.board.gaits import DIFFICULT
from rules.board.paths import Move, Path, Walk
from rules.board.squares import Square


@dataclass
class BoundWalk(Walk):
    no_retracing: bool = False
    spared: bool = False
    """Whether the first square of difficult or dangerous terrain is still to be ignored."""

    def _plain(self, **changes: Any) -> Walk:
        return Walk(**{field.name: getattr(self, field.name) for field in fields(Walk)} | changes)

    @cached_property
    def _unhindered(self) -> Walk:
        return self._plain(gait=self.gait._replace(ignored=self.gait.ignored | DIFFICULT | {"dangerous"}))

    def moves(self, path: Path) -> list[Move]:
        moves = super().moves(path)
        for index, easy in enumerate(self._unhindered.moves(path) if self.spared else ()):
            if easy != moves[index]:
                return [*moves[:index], easy, *moves[index + 1 :]]
        return moves

    @cached_property
    def _stretch(self) -> dict[Square, Path]:
        """The ways to squares that are in reach only because a hazard is ignored."""
        if not (self.spared and self.speed):
            return {}
        longer = self._plain(speed=self.speed + 1)
        routes = {end: longer.route(end) for end in longer.ends() if longer.costs[end] > self.speed}
        return {end: path for end, path in routes.items() if self.cost(path) <= self.speed}

    @cached_property
    def costs(self) -> dict[Square, int]:
        return self._plain().costs | dict.fromkeys(self._stretch, self.speed)

    def route(self, end: Square) -> Path:
        return self._stretch.get(end) or super().route(end)

    def quick_route(self, end: Square) -> Path:
        # The board's own search cannot retrace an ignored hazard.
        return self._stretch.get(end) or super().quick_route(end)

    def after(self, begun: Path) -> Self:
        return replace(super().after(begun), spared=self.spared and self.moves(begun) == super().moves(begun))

    def fault(self, path: Path) -> str | None:
        if self.no_retracing and len({self.start, *path}) <= len(path):
            return "it cannot enter a square twice"
        return super().fault(path)
